// run() passes the iterator alone.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };

int main() {
    flecs::world world;
    world.system<Position>().run([](flecs::iter &, Position *) {}); // error here: it.field
    std::cout << "END\n";
}
