// An operator needs a term.
#include <flecs.h>
#include <iostream>


int main() {
    flecs::world world;
    world.query_builder().optional().build(); // aborts here: has none yet
    std::cout << "END\n";
}
