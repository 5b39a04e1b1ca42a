#include <flecs.h>

int main() {
    flecs::world world;
    auto name = world.entity("Ship").name();
    auto copy = name; // error here: cannot be copied
}
