// A frame needs the queue for itself.
#include <flecs.h>
#include <iostream>


int main() {
    flecs::world world;
    world.defer_begin();
    world.progress(); // aborts here: deferred
    std::cout << "END\n";
}
