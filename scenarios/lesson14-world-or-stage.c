// The world, or a stage
// In flecs 4.2 the handle decides whether a change waits.
#include <flecs.h>
#include <stdio.h>

ECS_TAG_DECLARE(Lit);

void show(const char *when, ecs_world_t *world, ecs_entity_t lamp) {
    printf("%s: %s is %s\n", when, ecs_get_name(world, lamp), ecs_has(world, lamp, Lit) ? "lit" : "dark");
}

void Ignite(ecs_iter_t *it) {
    for (int i = 0; i < it->count; i++) {
        ecs_add(it->stage, it->entities[i], Lit);
        show("in the system", it->world, it->entities[i]);
    }
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_TAG_DEFINE(world, Lit);
    ECS_TAG(world, Spark);
    ecs_entity_t hall = ecs_entity(world, {.name = "Hall"});
    ecs_entity_t porch = ecs_entity(world, {.name = "Porch"});
    ecs_entity_t cellar = ecs_entity(world, {.name = "Cellar"});
    ecs_add(world, cellar, Spark);

    ecs_world_t *stage = ecs_get_stage(world, 0);
    ecs_add(stage, hall, Lit);
    ecs_add(world, porch, Lit);
    show("before the merge", world, hall);
    show("before the merge", world, porch);
    ecs_merge(stage);
    show("after the merge", world, hall);

    ECS_SYSTEM(world, Ignite, EcsOnUpdate, Spark);
    ecs_progress(world, 0);
    show("after the frame", world, cellar);
    return ecs_fini(world);
}
