// A pipeline is a query for systems.
#include <flecs.h>
#include <iostream>

struct Enemy {};

int main() {
    flecs::world world;
    world.pipeline().with<Enemy>().build(); // aborts here: flecs::System
    std::cout << "END\n";
}
