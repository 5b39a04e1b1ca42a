#include <flecs.h>

struct Frozen {};

int main() {
    flecs::world world;
    flecs::entity ship;
    ship.add<Frozen>(); // aborts here: belongs to no world
}
