// Change detection needs a cache.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };

int main() {
    flecs::world world;
    world.query<Position>().changed(); // aborts here: detect_changes
    std::cout << "END\n";
}
