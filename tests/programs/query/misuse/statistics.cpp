// Of the world's statistics only the clock is kept.
#include <flecs.h>
#include <iostream>


int main() {
    flecs::world world;
    std::cout << world.get_info()->table_count; // aborts here: not supported here
    std::cout << "END\n";
}
