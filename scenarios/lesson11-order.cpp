// Hooks and observers, in order
// What runs around set, add, remove and destruct.
#include <flecs.h>
#include <iostream>

struct Position { float x = 0, y = 0; };
struct Velocity { float x = 0, y = 0; };
struct Collided {};

int main() {
    flecs::world world;

    world.component<Position>()
        .on_add([](Position& p) {
            std::cout << "  on_add hook " << p.x << "\n";
        })
        .on_set([](Position& p) {
            std::cout << "  on_set hook " << p.x << "\n";
        })
        .on_remove([](Position& p) {
            std::cout << "  on_remove hook "
                << p.x << "\n";
        });

    world.observer<Position>("Added").event(flecs::OnAdd)
        .each([](Position& p) {
            std::cout << "  OnAdd " << p.x << "\n";
        });
    world.observer<Position>("Changed")
        .event(flecs::OnSet)
        .each([](Position& p) {
            std::cout << "  OnSet " << p.x << "\n";
        });
    world.observer<Position>("Removed")
        .event(flecs::OnRemove)
        .each([](Position& p) {
            std::cout << "  OnRemove " << p.x << "\n";
        });
    world.observer<Position, Velocity>("StartsMoving")
        .event(flecs::OnAdd)
        .each([](flecs::entity e, Position&, Velocity&) {
            std::cout << "  " << e.name()
                << " starts moving\n";
        });
    world.observer<Position>("Crash").event<Collided>()
        .each([](flecs::entity e, Position& p) {
            std::cout << "  " << e.name()
                << " collided at " << p.x << "\n";
        });

    auto ship = world.entity("Ship");
    std::cout << "set, new\n";
    ship.set<Position>({10, 20});
    std::cout << "set, existing\n";
    ship.set<Position>({30, 40});
    std::cout << "set Velocity\n";
    ship.set<Velocity>({1, 1});
    std::cout << "emit\n";
    world.event<Collided>().id<Position>()
        .entity(ship).emit();
    std::cout << "remove\n";
    ship.remove<Position>();

    auto rock = world.entity("Rock");
    std::cout << "add\n";
    rock.add<Position>();
    std::cout << "destruct\n";
    rock.destruct();
    std::cout << "END\n";
}
