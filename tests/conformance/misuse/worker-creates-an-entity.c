// A multi_threaded system may create an entity on one thread, but aborts once there are two.
#include <flecs.h>
#include <stdio.h>

typedef struct { int eggs; } Nest;
ECS_TAG_DECLARE(Chick);

void Hatch(ecs_iter_t *it) {
    Nest *nest = ecs_field(it, Nest, 0);
    for (int i = 0; i < it->count; i++) {
        nest[i].eggs--;
        ecs_entity_t chick = ecs_new(it->world); // aborts here: cannot be created
        ecs_add(it->world, chick, Chick);
    }
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Nest);
    ECS_TAG_DEFINE(world, Chick);
    ecs_insert(world, ecs_value(Nest, { 3 }));

    ecs_system(world, {
        .entity = ecs_entity(world, { .name = "Hatch", .add = ecs_ids(ecs_dependson(EcsOnUpdate)) }),
        .query.terms = {{ ecs_id(Nest) }},
        .callback = Hatch,
        .multi_threaded = true
    });

    ecs_progress(world, 1.0f);
    printf("one thread: %d chick\n", ecs_count(world, Chick));

    ecs_set_threads(world, 2);
    ecs_progress(world, 1.0f);
    printf("two threads: %d chicks\n", ecs_count(world, Chick));
    printf("END\n");
    return ecs_fini(world);
}
