// Where defaults and clamps belong
// A constructor for the default, a hook for the range.
#include <flecs.h>
#include <stdio.h>

typedef struct { int value; } Health;
ECS_CTOR(Health, ptr, { ptr->value = 100; })

void clamp(ecs_iter_t *it) {
    Health *health = ecs_field(it, Health, 0);
    for (int i = 0; i < it->count; i++)
        if (health[i].value > 100) health[i].value = 100;
}

void WatchHealth(ecs_iter_t *it) {
    Health *health = ecs_field(it, Health, 0);
    for (int i = 0; i < it->count; i++)
        printf("WatchHealth sees %d\n", health[i].value);
}

void BossBar(ecs_iter_t *it) {
    Health *health = ecs_field(it, Health, 0);
    for (int i = 0; i < it->count; i++)
        printf("BossBar sees %d\n", health[i].value);
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Health);
    ECS_TAG(world, Boss);
    ecs_set_hooks(world, Health, {
        .ctor = ecs_ctor(Health),
        .on_set = clamp
    });

    ECS_OBSERVER(world, WatchHealth, EcsOnSet, Health);
    ECS_OBSERVER(world, BossBar, EcsOnSet, Health, Boss);

    ecs_entity_t orc =
        ecs_entity(world, {.name = "Orc"});
    ecs_add(world, orc, Health);
    printf("starts with %d\n",
        ecs_get(world, orc, Health)->value);
    ecs_set(world, orc, Health, {250});
    ecs_set(world, orc, Health, {50});

    ecs_add(world, orc, Boss);
    return ecs_fini(world);
}
