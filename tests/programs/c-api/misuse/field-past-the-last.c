#include <flecs.h>

typedef struct { float x, y; } Position;
typedef struct { int hp; } Health;

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Position);
    ECS_COMPONENT(world, Health);
    ecs_entity_t e = ecs_insert(world, ecs_value(Position, {1, 2}));
    ecs_query_t *q = ecs_query(world, { .terms = {{ ecs_id(Position) }} });
    ecs_iter_t it = ecs_query_iter(world, q);
    while (ecs_query_next(&it)) ecs_field(&it, Position, 1); // aborts here: there is no field 1
    return ecs_fini(world);
}
