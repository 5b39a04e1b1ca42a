#include <flecs.h>

int main() {
    flecs::world world;
    auto fleet = world.entity();
    world.entity().child_of(fleet);
    fleet.children([](flecs::entity child) {
    child.destruct(); // aborts here: is locked
    });
}
