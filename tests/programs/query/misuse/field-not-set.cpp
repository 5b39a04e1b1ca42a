// An optional field has to be tested first.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };
struct Health { int value; };

int main() {
    flecs::world world;
    world.entity("a").set<Position>({1, 2}).set<Velocity>({3, 4});
    world.query<Position, Health *>().run([](flecs::iter &it) {
        while (it.next()) {
            std::cout << it.field<Health>(1)[0].value; // aborts here: is_set
        }
    });
    std::cout << "END\n";
}
