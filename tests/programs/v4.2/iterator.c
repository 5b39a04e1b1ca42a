// An iterator's stage and world in flecs 4.2, in a hook, an observer and an immediate system.
#include <flecs.h>
#include <stdio.h>

typedef struct { int value; } Hp;
ECS_TAG_DECLARE(Seen);
ECS_TAG_DECLARE(Hurt);

void Mark(ecs_iter_t *it) {
    ecs_add(it->stage, it->entities[0], Seen);
    printf("%d %d %d\n", ecs_is_stage(it->world), ecs_is_stage(it->stage), ecs_has(it->world, it->entities[0], Seen));
}

void Spawn(ecs_iter_t *it) {
    ecs_entity_t now = ecs_new_w_id(it->world, Hurt), later = ecs_new_w_id(it->stage, Hurt);
    printf("%d %d\n", ecs_has(it->world, now, Hurt), ecs_has(it->world, later, Hurt));
}

void Escape(ecs_iter_t *it) {
    ecs_add(it->world, it->entities[0], Hurt); // aborts here: is locked
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Hp);
    ECS_TAG_DEFINE(world, Seen);
    ECS_TAG_DEFINE(world, Hurt);
    ecs_set_hooks(world, Hp, {.on_set = Mark});
    ecs_entity_t e = ecs_insert(world, ecs_value(Hp, {3}));
    printf("%d %d\n", ecs_get(world, e, Hp)->value, ecs_has(world, e, Seen));

    ecs_system(world, {.phase = EcsOnUpdate, .run = Spawn, .immediate = true});
    ecs_progress(world, 0);
    printf("%d\n", ecs_count_id(world, Hurt));

    ECS_OBSERVER(world, Escape, EcsOnRemove, Seen);
    ecs_remove(world, e, Seen);
}
