// A query matches tables
// It picks whole tables, then walks their rows.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };
struct Frozen {};

int main() {
    flecs::world world;

    world.entity("Rock").set<Position>({0, 0});
    world.entity("Ship")
        .set<Position>({10, 0}).set<Velocity>({1, 0});
    world.entity("Comet")
        .set<Position>({20, 0}).set<Velocity>({5, 0})
        .add<Frozen>();
    world.entity("Probe")
        .set<Position>({30, 0}).set<Velocity>({2, 0});

    auto moving = world.query<Position, const Velocity>();

    moving.each([](flecs::entity e, Position& p,
                   const Velocity& v) {
        p.x += v.x;
        std::cout << e.name() << " moves to "
            << p.x << "\n";
    });

    moving.run([](flecs::iter& it) {
        while (it.next()) {
            std::cout << "a table of "
                << it.count() << "\n";
        }
    });
}
