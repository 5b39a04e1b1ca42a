// Who wins depends on the queue
// An OnAdd default of 100 meets a set to 50, three ways.
#include <flecs.h>
#include <stdio.h>

typedef struct { int value; } Health;
ECS_CTOR(Health, ptr, { ptr->value = 0; })
ECS_COMPONENT_DECLARE(Health);

void DefaultHealth(ecs_iter_t *it) {
    for (int i = 0; i < it->count; i++)
        ecs_set(it->world, it->entities[i], Health, {100});
}

void WatchHealth(ecs_iter_t *it) {
    Health *health = ecs_field(it, Health, 0);
    for (int i = 0; i < it->count; i++)
        printf("  %d\n", health[i].value);
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT_DEFINE(world, Health);
    ecs_set_hooks(world, Health, {.ctor = ecs_ctor(Health)});
    ECS_TAG(world, Angry);

    ECS_OBSERVER(world, DefaultHealth, EcsOnAdd, Health);
    ECS_OBSERVER(world, WatchHealth, EcsOnSet, Health);

    ecs_entity_t a = ecs_entity(world, {.name = "A"});
    ecs_entity_t b = ecs_entity(world, {.name = "B"});
    ecs_entity_t c = ecs_entity(world, {.name = "C"});

    printf("immediate\n");
    ecs_set(world, a, Health, {50});

    printf("queued alone\n");
    ecs_defer_begin(world);
    ecs_set(world, b, Health, {50});
    ecs_defer_end(world);

    printf("in a batch\n");
    ecs_defer_begin(world);
    ecs_set(world, c, Health, {50});
    ecs_add(world, c, Angry);
    ecs_defer_end(world);
    return ecs_fini(world);
}
