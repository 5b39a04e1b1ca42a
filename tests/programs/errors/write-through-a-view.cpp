#include <flecs.h>

struct Frozen {};

int main() {
    flecs::world world;
    flecs::entity_view view = world.entity();
    view.add<Frozen>(); // error here: read-only
}
