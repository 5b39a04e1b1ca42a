#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.component<Position>().add(flecs::DontInherit); // aborts here: OnInstantiate
}
