// Nothing calls quit().
#include <flecs.h>
#include <iostream>


int main() {
    flecs::world world;
    while (world.progress()) {} // limit here: quit()
    std::cout << "END\n";
}
