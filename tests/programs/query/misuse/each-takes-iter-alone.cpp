// each() passes a row with the iterator.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };

int main() {
    flecs::world world;
    world.system<Position>().each([](flecs::iter &, Position &) {}); // error here: size_t row
    std::cout << "END\n";
}
