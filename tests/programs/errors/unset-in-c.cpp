#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.observer<Position>().event(EcsUnSet); // error here: `EcsOnRemove`
}
