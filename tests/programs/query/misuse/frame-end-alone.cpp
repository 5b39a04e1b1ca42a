// frame_end needs frame_begin.
#include <flecs.h>
#include <iostream>


int main() {
    flecs::world world;
    world.frame_end(); // aborts here: none is in progress
    std::cout << "END\n";
}
