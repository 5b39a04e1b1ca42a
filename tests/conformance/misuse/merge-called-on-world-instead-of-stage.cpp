// Calling merge on the world, when the commands wait in an async stage, aborts.
#include <flecs.h>
#include <cstdio>

struct Texture { int width, height; };

int main() {
    flecs::world world;
    world.component<Texture>();
    flecs::entity grass = world.entity("grass");
    flecs::entity stone = world.entity("stone");
    flecs::world loader = world.async_stage();

    grass.mut(loader).set<Texture>({64, 64});
    loader.merge();
    printf("textures loaded: %d\n", world.count<Texture>());

    stone.mut(loader).set<Texture>({128, 32});
    world.merge(); // aborts here: needs a stage
    printf("textures loaded: %d\n", world.count<Texture>());
    printf("END\n");
}
