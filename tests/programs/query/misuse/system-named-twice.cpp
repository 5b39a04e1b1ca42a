// A name is one entity, and so one system.
#include <flecs.h>
#include <iostream>


int main() {
    flecs::world world;
    world.system("Move").run([](flecs::iter &) {});
    world.system("Move").run([](flecs::iter &) {}); // aborts here: already
    std::cout << "END\n";
}
