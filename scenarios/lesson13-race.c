// A race that you can see
// The workers add up gold in two ways, and one of them is a race.
#include <flecs.h>
#include <stdio.h>

typedef struct { int gold; } Mine;

int total = 0;
int mined[3];

void Collect(ecs_iter_t *it) {
    const Mine *mine = ecs_field(it, Mine, 0);
    int worker = ecs_stage_get_id(it->world);
    for (int i = 0; i < it->count; i++) {
        mined[worker] += mine[i].gold;
        total += mine[i].gold;
    }
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Mine);
    for (int i = 1; i <= 5; i++) {
        ecs_entity_t mine = ecs_new(world);
        ecs_set(world, mine, Mine, {10 * i});
    }

    ecs_system(world, {
        .entity = ecs_entity(world, {.name = "Collect"}),
        .phase = EcsOnUpdate,
        .query.expr = "[in] Mine",
        .callback = Collect,
        .multi_threaded = true
    });

    ecs_set_threads(world, 3);
    ecs_progress(world, 0);
    for (int worker = 0; worker < 3; worker++)
        printf("worker %d mined %d\n", worker, mined[worker]);
    return ecs_fini(world);
}
