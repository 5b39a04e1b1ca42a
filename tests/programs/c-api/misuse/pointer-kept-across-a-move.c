#include <flecs.h>

typedef struct { float x, y; } Position;
typedef struct { int hp; } Health;

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Position);
    ECS_COMPONENT(world, Health);
    ecs_entity_t e = ecs_insert(world, ecs_value(Position, {1, 2}));
    Position *p = ecs_get_mut(world, e, Position);
    ecs_add(world, e, Health);
    p->x = 3; // aborts here: moved to another table with its entity on line 12
    return ecs_fini(world);
}
