#include <flecs.h>

int main() {
    flecs::world world;
    world.entity().observe([] {}); // error here: cannot be deduced
}
