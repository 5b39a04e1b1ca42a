// iter(callback) has become run.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };

int main() {
    flecs::world world;
    world.query<Position>().iter([](flecs::iter &, Position *) {}); // error here: run
    std::cout << "END\n";
}
