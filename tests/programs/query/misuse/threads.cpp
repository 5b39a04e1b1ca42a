// Steps have one order, so there is one thread.
#include <flecs.h>
#include <iostream>


int main() {
    flecs::world world;
    world.set_threads(4); // error here: not supported here
    std::cout << "END\n";
}
