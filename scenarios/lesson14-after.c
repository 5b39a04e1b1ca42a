// The same program for flecs 4.2
// Two bells are struck through a stage, and each strike queues a ring.
#include <flecs.h>
#include <stdio.h>

ECS_TAG_DECLARE(Ringing);

void Strike(ecs_iter_t *it) {
    for (int i = 0; i < it->count; i++) {
        printf("%s is struck\n", ecs_get_name(it->world, it->entities[i]));
        ecs_add(it->stage, it->entities[i], Ringing);
    }
}

void Ring(ecs_iter_t *it) {
    for (int i = 0; i < it->count; i++)
        printf("%s rings\n", ecs_get_name(it->world, it->entities[i]));
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_TAG(world, Struck);
    ECS_TAG_DEFINE(world, Ringing);
    ECS_OBSERVER(world, Strike, EcsOnAdd, Struck);
    ECS_OBSERVER(world, Ring, EcsOnAdd, Ringing);
    ecs_entity_t ding = ecs_entity(world, {.name = "Ding"});
    ecs_entity_t dong = ecs_entity(world, {.name = "Dong"});

    ecs_world_t *stage = ecs_get_stage(world, 0);
    ecs_add(stage, ding, Struck);
    ecs_add(stage, dong, Struck);
    ecs_merge(stage);
    return ecs_fini(world);
}
