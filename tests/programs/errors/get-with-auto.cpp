#include <flecs.h>

int main() {
    flecs::world world;
    world.entity().get([](auto &value) {}); // error here: Name each component
}
