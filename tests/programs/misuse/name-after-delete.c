#include <flecs.h>
#include <stdio.h>

int main(void) {
    ecs_world_t *world = ecs_init();
    ecs_entity_t ship = ecs_entity(world, {.name = "Ship"});
    const char *name = ecs_get_name(world, ship);
    ecs_delete(world, ship);
    printf("%s is gone\n", name); // aborts here: a name that flecs freed with its entity
}
