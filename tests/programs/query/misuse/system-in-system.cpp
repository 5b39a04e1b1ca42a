// The world is readonly inside a system.
#include <flecs.h>
#include <iostream>


int main() {
    flecs::world world;
    world.system().run([&](flecs::iter &) {
        world.system().run([](flecs::iter &) {}); // aborts here: readonly
    });
    world.progress();
    std::cout << "END\n";
}
