// A queue for each stage
// Two stages claim one castle, and a third waits to be asked.
#include <flecs.h>
#include <stdio.h>

typedef struct { int player; } Owner;

void Claimed(ecs_iter_t *it) {
    Owner *owner = ecs_field(it, Owner, 0);
    for (int i = 0; i < it->count; i++) {
        const char *name = ecs_get_name(it->world, it->entities[i]);
        printf("%s goes to player %d\n", name, owner[i].player);
    }
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Owner);
    ECS_OBSERVER(world, Claimed, EcsOnSet, Owner);
    ecs_entity_t castle = ecs_entity(world, {.name = "Castle"});
    ecs_entity_t mill = ecs_entity(world, {.name = "Mill"});

    ecs_set_stage_count(world, 2);
    ecs_world_t *low = ecs_get_stage(world, 0);
    ecs_world_t *high = ecs_get_stage(world, 1);
    ecs_world_t *later = ecs_stage_new(world);

    ecs_readonly_begin(world, false);
    ecs_set(later, mill, Owner, {3});
    ecs_set(high, castle, Owner, {2});
    ecs_set(low, castle, Owner, {1});
    ecs_readonly_end(world);

    printf("Mill has an owner: %d\n", ecs_has(world, mill, Owner));
    ecs_merge(later);
    ecs_stage_free(later);
    return ecs_fini(world);
}
