#include <flecs.h>

int main() {
    flecs::world world;
    world.ensure(world.entity()); // error here: `make_alive`
}
