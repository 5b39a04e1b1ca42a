// Each stage has its own mode and scope, and a stage that is merged into a deferred world passes its commands on.
#include <flecs.h>
#include <stdio.h>

ECS_TAG_DECLARE(Lit);
ECS_TAG_DECLARE(Warm);

void Warms(ecs_iter_t *it) {
    printf("  %s is lit; the first lamp is warm: %d\n", ecs_get_name(it->world, it->entities[0]),
           ecs_has(it->world, ecs_lookup(it->world, "first"), Warm));
    ecs_add(it->world, it->entities[0], Warm);
}

void Where(ecs_iter_t *it) { printf("startup sees %d stage\n", ecs_get_stage_count(it->world)); }

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_TAG_DEFINE(world, Lit);
    ECS_TAG_DEFINE(world, Warm);
    ECS_OBSERVER(world, Warms, EcsOnAdd, Lit);
    ecs_entity_t first = ecs_entity(world, {.name = "first"}), second = ecs_entity(world, {.name = "second"});
    ecs_set_stage_count(world, 2);

    for (int id = 0; id < 2; id++) {
        printf("through stage %d\n", id);
        ecs_world_t *stage = ecs_get_stage(world, id);
        ecs_defer_begin(stage);
        printf("  the world is deferred: %d\n", ecs_is_deferred(world));
        ecs_set_scope(stage, first);
        printf("  the world has a scope: %d\n", ecs_get_scope(world) != 0);
        ecs_set_scope(stage, 0);
        const char *name = id ? "later" : "sooner";
        ecs_entity(stage, {.name = name});
        printf("  a new name is found: %d\n", ecs_lookup(world, name) != 0);
        ecs_add(stage, first, Lit);
        ecs_add(stage, second, Lit);
        ecs_merge(stage);
        ecs_remove_all(world, Lit);
        ecs_remove_all(world, Warm);
    }

    ecs_world_t *loader = ecs_stage_new(world);
    ecs_add(loader, second, Lit);
    ecs_defer_begin(world);
    ecs_merge(loader);
    printf("merged into a deferred world: %d\n", ecs_has(world, second, Lit));
    ecs_defer_end(world);
    ecs_stage_free(loader);

    ecs_set_stage_count(world, 1);
    ecs_set_threads(world, 3);
    ecs_system(world, {.phase = EcsOnStart, .callback = Where, .multi_threaded = true});
    ecs_progress(world, 1);
    puts("END");
    return ecs_fini(world);
}
