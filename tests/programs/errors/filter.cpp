#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.filter<Position>(); // error here: `query`
}
