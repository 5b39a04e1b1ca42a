#include <flecs.h>

int main() {
    flecs::world world;
    world.entity().emplace<flecs::Timer>(); // aborts here: not supported here
}
