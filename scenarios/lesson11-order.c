// Hooks and observers, in order
// What runs around set, add, remove and delete.
#include <flecs.h>
#include <stdio.h>

typedef struct { float x, y; } Position;
typedef struct { float x, y; } Velocity;
ECS_CTOR(Position, ptr, { ptr->x = ptr->y = 0; })

void told(ecs_iter_t *it, const char *what) {
    Position *p = ecs_field(it, Position, 0);
    for (int i = 0; i < it->count; i++)
        printf("  %s %g\n", what, p[i].x);
}

void on_add(ecs_iter_t *it) { told(it, "on_add hook"); }
void on_set(ecs_iter_t *it) { told(it, "on_set hook"); }
void on_remove(ecs_iter_t *it) {
    told(it, "on_remove hook");
}

void Added(ecs_iter_t *it) { told(it, "OnAdd"); }
void Changed(ecs_iter_t *it) { told(it, "OnSet"); }
void Removed(ecs_iter_t *it) { told(it, "OnRemove"); }

void StartsMoving(ecs_iter_t *it) {
    for (int i = 0; i < it->count; i++)
        printf("  %s starts moving\n",
            ecs_get_name(it->world, it->entities[i]));
}

void Crash(ecs_iter_t *it) {
    Position *p = ecs_field(it, Position, 0);
    for (int i = 0; i < it->count; i++)
        printf("  %s collided at %g\n",
            ecs_get_name(it->world, it->entities[i]),
            p[i].x);
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Position);
    ECS_COMPONENT(world, Velocity);
    ECS_TAG(world, Collided);

    ecs_set_hooks(world, Position, {
        .ctor = ecs_ctor(Position),
        .on_add = on_add,
        .on_set = on_set,
        .on_remove = on_remove
    });

    ECS_OBSERVER(world, Added, EcsOnAdd, Position);
    ECS_OBSERVER(world, Changed, EcsOnSet, Position);
    ECS_OBSERVER(world, Removed, EcsOnRemove, Position);
    ECS_OBSERVER(world, StartsMoving, EcsOnAdd,
        Position, Velocity);
    ECS_OBSERVER(world, Crash, Collided, Position);

    ecs_entity_t ship =
        ecs_entity(world, {.name = "Ship"});
    printf("set, new\n");
    ecs_set(world, ship, Position, {10, 20});
    printf("set, existing\n");
    ecs_set(world, ship, Position, {30, 40});
    printf("set Velocity\n");
    ecs_set(world, ship, Velocity, {1, 1});
    printf("emit\n");
    ecs_emit(world, &(ecs_event_desc_t){
        .event = Collided,
        .ids = &(ecs_type_t){&ecs_id(Position), 1},
        .entity = ship
    });
    printf("remove\n");
    ecs_remove(world, ship, Position);

    ecs_entity_t rock =
        ecs_entity(world, {.name = "Rock"});
    printf("add\n");
    ecs_add(world, rock, Position);
    printf("destruct\n");
    ecs_delete(world, rock);
    printf("END\n");
    return ecs_fini(world);
}
