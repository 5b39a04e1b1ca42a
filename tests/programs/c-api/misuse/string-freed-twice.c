#include <flecs.h>

typedef struct { float x, y; } Position;
typedef struct { int hp; } Health;

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Position);
    ECS_COMPONENT(world, Health);
    ecs_entity_t e = ecs_insert(world, ecs_value(Position, {1, 2}));
    char *text = ecs_type_str(world, ecs_get_type(world, e));
    ecs_os_free(text);
    ecs_os_free(text); // aborts here: Free it once
    return ecs_fini(world);
}
