#include <flecs.h>

struct Frozen {};

int main() {
    flecs::world world;
    auto ship = world.entity();
    world.reset();
    ship.add<Frozen>(); // aborts here: has been destroyed
}
