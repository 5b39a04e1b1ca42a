#include <flecs.h>

typedef struct { float x, y; } Position;
typedef struct { int hp; } Health;

void heal(ecs_world_t *world, ecs_entity_t e) {
    ecs_set(world, e, Health, {10}); // error here: ECS_COMPONENT_DECLARE(Health)
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Position);
    ECS_COMPONENT(world, Health);
    ecs_entity_t e = ecs_insert(world, ecs_value(Position, {1, 2}));
    heal(world, e);
    return ecs_fini(world);
}
