// Fields count from 0.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };

int main() {
    flecs::world world;
    world.entity("a").set<Position>({1, 2}).set<Velocity>({3, 4});
    world.query<Position, Velocity>().run([](flecs::iter &it) {
        while (it.next()) {
            it.field<Position>(1); // aborts here: count from 0
        }
    });
    std::cout << "END\n";
}
