#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.get<Position>(); // aborts here: the singleton Position is absent
}
