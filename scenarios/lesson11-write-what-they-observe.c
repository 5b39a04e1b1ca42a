// Observers that write what they observe
// They fight with the caller's own value.
#include <flecs.h>
#include <stdio.h>

typedef struct { int value; } Health;
ECS_CTOR(Health, ptr, { ptr->value = 0; })
ECS_COMPONENT_DECLARE(Health);

typedef struct { int value; } Shield;
ECS_CTOR(Shield, ptr, { ptr->value = 0; })
ECS_COMPONENT_DECLARE(Shield);

void DefaultHealth(ecs_iter_t *it) {
    for (int i = 0; i < it->count; i++)
        ecs_set(it->world, it->entities[i], Health, {100});
}

void WatchHealth(ecs_iter_t *it) {
    Health *health = ecs_field(it, Health, 0);
    for (int i = 0; i < it->count; i++)
        printf("WatchHealth sees %d\n", health[i].value);
}

void WatchShield(ecs_iter_t *it) {
    Shield *shield = ecs_field(it, Shield, 0);
    for (int i = 0; i < it->count; i++)
        printf("WatchShield sees %d\n", shield[i].value);
}

void ResetShield(ecs_iter_t *it) {
    Shield *shield = ecs_field(it, Shield, 0);
    for (int i = 0; i < it->count; i++) {
        printf("ResetShield sees %d\n", shield[i].value);
        ecs_entity_t e = it->entities[i];
        if (shield[i].value != 100)
            ecs_set(it->world, e, Shield, {100});
    }
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT_DEFINE(world, Health);
    ecs_set_hooks(world, Health, {.ctor = ecs_ctor(Health)});
    ECS_COMPONENT_DEFINE(world, Shield);
    ecs_set_hooks(world, Shield, {.ctor = ecs_ctor(Shield)});

    ECS_OBSERVER(world, DefaultHealth, EcsOnAdd, Health);
    ECS_OBSERVER(world, WatchHealth, EcsOnSet, Health);
    ECS_OBSERVER(world, WatchShield, EcsOnSet, Shield);
    ECS_OBSERVER(world, ResetShield, EcsOnSet, Shield);

    ecs_entity_t a = ecs_entity(world, {.name = "A"});
    ecs_set(world, a, Health, {50});
    printf("A ends with %d\n",
        ecs_get(world, a, Health)->value);

    ecs_entity_t b = ecs_entity(world, {.name = "B"});
    ecs_set(world, b, Shield, {50});
    printf("B ends with %d\n",
        ecs_get(world, b, Shield)->value);
    printf("END\n");
    return ecs_fini(world);
}
