#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.entity().set([](Position &p) { p.x = 1; }); // error here: `insert`
}
