// pair() needs a field that is a pair.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };

int main() {
    flecs::world world;
    world.entity("a").set<Position>({1, 2}).set<Velocity>({3, 4});
    world.query<Position>().run([](flecs::iter &it) {
        while (it.next()) {
            it.pair(0); // aborts here: not a pair
        }
    });
    std::cout << "END\n";
}
