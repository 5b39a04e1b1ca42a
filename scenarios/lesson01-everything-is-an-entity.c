// Nearly everything is an entity
// Tag six kinds of thing, and find them with one query.
#include <flecs.h>
#include <stdio.h>

typedef struct { float x, y; } Position;

void ASystem(ecs_iter_t *it) {}
void AnObserver(ecs_iter_t *it) {}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Position);
    ECS_TAG(world, Mine);

    ecs_query_t *query = ecs_query(world, {
        .entity = ecs_entity(world, {.name = "AQuery"}),
        .terms = {{.id = ecs_id(Position)}}
    });
    ECS_SYSTEM(world, ASystem, EcsOnUpdate, Position);
    ECS_OBSERVER(world, AnObserver, EcsOnSet, Position);
    ECS_TAG(world, Enemy);
    ECS_TAG(world, Likes);
    ECS_ENTITY(world, APrefab, Prefab);

    ecs_add(world, Enemy, Mine);
    ecs_add(world, Likes, Mine);
    ecs_add(world, APrefab, Mine);
    ecs_add(world, query->entity, Mine);
    ecs_add(world, ASystem, Mine);
    ecs_add(world, AnObserver, Mine);

    // A query skips prefabs unless it mentions them.
    ecs_query_t *mine = ecs_query(world, {.terms = {
        {.id = Mine},
        {.id = EcsPrefab, .oper = EcsOptional}
    }});
    ecs_iter_t it = ecs_query_iter(world, mine);
    while (ecs_query_next(&it))
        for (int i = 0; i < it.count; i++)
            printf("found %s\n",
                ecs_get_name(world, it.entities[i]));
    ecs_query_fini(mine);
    return ecs_fini(world);
}
