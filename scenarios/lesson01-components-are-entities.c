// Components are entities
// A component has a name, and takes tags and traits.
#include <flecs.h>
#include <stdio.h>

typedef struct { float x, y; } Position;
typedef struct { float x, y; } Velocity;

int main(void) {
    ecs_world_t *world = ecs_init();

    ECS_COMPONENT(world, Position);
    ecs_entity_t position = ecs_id(Position);
    printf("%s has size %d\n", ecs_get_name(world, position),
        ecs_get(world, position, EcsComponent)->size);

    ecs_add_id(world, position, EcsSparse);
    printf("sparse: %d\n",
        ecs_has_id(world, position, EcsSparse));

    ECS_TAG(world, Networked);
    ecs_add(world, position, Networked);
    ECS_COMPONENT(world, Velocity);
    ecs_query_t *query =
        ecs_query(world, {.terms = {{.id = Networked}}});
    ecs_iter_t it = ecs_query_iter(world, query);
    while (ecs_query_next(&it))
        for (int i = 0; i < it.count; i++)
            printf("%s is networked\n",
                ecs_get_name(world, it.entities[i]));
    ecs_query_fini(query);

    ecs_entity_t ship =
        ecs_entity(world, {.name = "Ship"});
    ecs_set(world, ship, Position, {1, 2});
    char *type =
        ecs_type_str(world, ecs_get_type(world, ship));
    printf("Ship: [%s]\n", type);
    ecs_os_free(type);
    printf("END\n");
    return ecs_fini(world);
}
