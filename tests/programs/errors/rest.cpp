#include <flecs.h>

int main() {
    flecs::world world;
    world.set<flecs::Rest>({}); // error here: not supported here
}
