// A cache alone does not detect changes.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };

int main() {
    flecs::world world;
    world.entity("a").set<Position>({1, 2}).set<Velocity>({3, 4});
    world.query_builder<Position>().cached().build().changed(); // aborts here: detect_changes
    std::cout << "END\n";
}
