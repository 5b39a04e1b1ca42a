#include <flecs.h>

int main() {
    flecs::world world;
    ecs_script_run(world, "a.flecs", ""); // aborts here: not supported here
}
