// Workers share each table
// Three threads burn the last fuel of four trucks and two boats.
#include <flecs.h>
#include <stdio.h>

typedef struct { int left; } Fuel;
ECS_TAG_DECLARE(Stranded);

void Burn(ecs_iter_t *it) {
    Fuel *fuel = ecs_field(it, Fuel, 0);
    for (int i = 0; i < it->count; i++)
        if (--fuel[i].left == 0) ecs_add(it->world, it->entities[i], Stranded);
}

void Report(ecs_iter_t *it) {
    for (int i = 0; i < it->count; i++)
        printf("%s is stranded\n", ecs_get_name(it->world, it->entities[i]));
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Fuel);
    ECS_TAG(world, Floats);
    ECS_TAG_DEFINE(world, Stranded);
    const char *names[] = {"Truck1", "Truck2", "Truck3", "Truck4", "Boat1", "Boat2"};
    for (int i = 0; i < 6; i++) {
        ecs_entity_t e = ecs_entity(world, {.name = names[i]});
        if (i >= 4) ecs_add(world, e, Floats);
        ecs_set(world, e, Fuel, {1});
    }

    ecs_system(world, {
        .entity = ecs_entity(world, {.name = "Burn"}),
        .phase = EcsOnUpdate,
        .query.expr = "Fuel",
        .callback = Burn,
        .multi_threaded = true
    });
    ECS_OBSERVER(world, Report, EcsOnAdd, Stranded);

    ecs_set_threads(world, 3);
    ecs_progress(world, 0);
    return ecs_fini(world);
}
