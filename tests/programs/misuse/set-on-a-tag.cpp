#include <flecs.h>

struct Frozen {};

int main() {
    flecs::world world;
    world.entity().set<Frozen>({}); // aborts here: is a tag
}
