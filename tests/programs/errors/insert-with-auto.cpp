#include <flecs.h>

int main() {
    flecs::world world;
    world.entity().insert([](auto &value) {}); // error here: Name each component
}
