// Phases order systems
// First by phase, and then by order of creation.
#include <flecs.h>
#include <iostream>

struct Position { float x; };
struct Velocity { float x; };

int main() {
    flecs::world world;

    world.system<const Position>("Draw")
        .kind(flecs::OnStore)
        .each([](const Position& p) {
            std::cout << "  Draw at " << p.x << "\n";
        });
    world.system<Position, const Velocity>("Move")
        .each([](flecs::iter& it, size_t, Position& p,
                 const Velocity& v) {
            p.x += v.x * it.delta_time();
            std::cout << "  Move to " << p.x << "\n";
        });
    world.system<Velocity>("Thrust")
        .kind(flecs::PreUpdate)
        .each([](Velocity& v) {
            v.x += 10;
            std::cout << "  Thrust to " << v.x << "\n";
        });

    world.entity("Ship")
        .set<Position>({0}).set<Velocity>({0});

    for (int frame = 1; frame <= 2; frame++) {
        std::cout << "frame " << frame << "\n";
        world.progress(0.5f);
    }
}
