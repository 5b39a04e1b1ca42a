#include <flecs.h>

struct Frozen {};

int main() {
    flecs::world world;
    world.id<Frozen>().first(); // aborts here: not a pair
}
