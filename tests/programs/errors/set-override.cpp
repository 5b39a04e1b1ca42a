#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.prefab().set_override<Position>({1, 2}); // error here: `set_auto_override`
}
