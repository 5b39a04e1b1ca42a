// A const term needs a const field.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };

int main() {
    flecs::world world;
    world.entity("a").set<Position>({1, 2}).set<Velocity>({3, 4});
    world.query<const Position>().run([](flecs::iter &it) {
        while (it.next()) {
            it.field<Position>(0); // aborts here: read-only
        }
    });
    std::cout << "END\n";
}
