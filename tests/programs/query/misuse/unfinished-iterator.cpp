// flecs notices at the end that an iterator was never finished.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };

int main() {
    flecs::world world;
    world.entity("a").set<Position>({1, 2}).set<Velocity>({3, 4});
    world.system<Position>().run([](flecs::iter &) {}); // aborts here: unfinished
    world.progress();
    std::cout << "END\n";
}
