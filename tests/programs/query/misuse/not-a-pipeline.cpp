// set_pipeline needs a pipeline.
#include <flecs.h>
#include <iostream>


int main() {
    flecs::world world;
    world.set_pipeline(world.entity("Bob")); // aborts here: not a pipeline
    std::cout << "END\n";
}
