#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.trigger<Position>(); // error here: `observer`
}
