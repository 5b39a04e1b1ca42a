// Frames do not nest.
#include <flecs.h>
#include <iostream>


int main() {
    flecs::world world;
    world.system().run([&](flecs::iter &) {
        world.progress(); // aborts here: frame
    });
    world.progress();
    std::cout << "END\n";
}
