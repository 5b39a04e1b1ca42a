// A const component is passed as const.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };

int main() {
    flecs::world world;
    world.query<const Position>().each([](Position &) {}); // error here: const Position
    std::cout << "END\n";
}
