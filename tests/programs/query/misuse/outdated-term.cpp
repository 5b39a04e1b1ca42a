// term<T>() has become with.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };

int main() {
    flecs::world world;
    world.query_builder().term<Position>().build(); // error here: with
    std::cout << "END\n";
}
