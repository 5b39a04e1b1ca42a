#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.component<Position>().on_set([](int x, int y, int z) {}); // error here: (flecs::entity, Position&)
}
