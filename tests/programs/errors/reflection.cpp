#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.component<Position>().member<int>("x"); // error here: not supported here
}
