#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.component<Position>().bit("x", 1); // aborts here: not supported here
}
