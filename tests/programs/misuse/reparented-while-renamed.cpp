#include <flecs.h>

int main() {
    flecs::world world;
    flecs::entity parent = world.entity(), child = world.entity("Orc");
    world.defer_begin();
    child.child_of(parent).set_name("OrcChief"); // aborts here: its new name is still queued
    world.defer_end();
}
