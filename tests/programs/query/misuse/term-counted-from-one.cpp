// Terms count from 0.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };

int main() {
    flecs::world world;
    world.query_builder<Position, Velocity>().term_at(2).optional().build(); // aborts here: count from 0
    std::cout << "END\n";
}
