// Only a query with an entity can be destructed.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };

int main() {
    flecs::world world;
    world.query<Position>().destruct(); // aborts here: neither cached nor named
    std::cout << "END\n";
}
