#include <flecs.h>

int main() {
    flecs::world world;
    ecs_script_run(world, "a.flecs", ""); // error here: not supported here
}
