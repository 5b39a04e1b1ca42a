#include <flecs.h>

int main() {
    flecs::world world;
    ecs_new_w_id(world, flecs::Prefab); // error here: not supported here
}
