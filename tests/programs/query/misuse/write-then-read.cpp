// The pipeline would need a merge inside the system.
#include <flecs.h>
#include <iostream>

struct Health { int value; };

int main() {
    flecs::world world;
    world.system("Both").write<Health>().read<Health>().run([](flecs::iter &) {});
    world.progress(); // aborts here: read_write
    std::cout << "END\n";
}
