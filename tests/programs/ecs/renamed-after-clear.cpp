// A child that is cleared and renamed in one batch loses its parent, and is found by its new name.
#include <cstdio>
#include <flecs.h>

int main() {
    flecs::world world;
    flecs::entity child = world.entity("Cub").child_of(world.entity("Bear"));
    world.defer_begin();
    child.clear();
    child.set_name("Stray cub");
    world.defer_end();
    printf("%s: %s\n", child.path().c_str(), child.type().str().c_str());
    printf("found: %d\n", world.lookup("Stray cub") == child);
    printf("END\n");
}
