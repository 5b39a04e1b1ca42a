// A cache is an entity with components, which a readonly world cannot make.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };

int main() {
    flecs::world world;
    world.system().run([&](flecs::iter &) {
        world.query_builder<Position>().cached().build(); // aborts here: readonly
    });
    world.progress();
    std::cout << "END\n";
}
