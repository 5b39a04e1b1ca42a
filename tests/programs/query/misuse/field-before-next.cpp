// There is no result before next().
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };

int main() {
    flecs::world world;
    world.entity("a").set<Position>({1, 2}).set<Velocity>({3, 4});
    world.query<Position>().run([](flecs::iter &it) {
        it.field<Position>(0); // aborts here: it.next()
    });
    std::cout << "END\n";
}
