#include <flecs.h>

struct Frozen {};

int main() {
    flecs::world world;
    world.pair(world.pair<Frozen, Frozen>(), flecs::Wildcard); // aborts here: another pair
}
