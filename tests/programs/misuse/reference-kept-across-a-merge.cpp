#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.defer_begin();
    Position &p = world.entity().ensure<Position>();
    world.defer_end();
    p.x = 1; // aborts here: in the command queue
}
