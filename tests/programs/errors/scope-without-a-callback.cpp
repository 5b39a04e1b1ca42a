#include <flecs.h>

int main() {
    flecs::world world;
    auto scoped = world.scope(world.entity()); // error here: `set_scope`
}
