// What the command queue merges away
// Four queues of remove, add and set, and their events.
#include <flecs.h>
#include <stdio.h>

typedef struct { int value; } Foo;
ECS_CTOR(Foo, ptr, { ptr->value = 0; })
ECS_COMPONENT_DECLARE(Foo);

ecs_entity_t a, b, c, d;

void told(ecs_iter_t *it, const char *event) {
    Foo *foo = ecs_field(it, Foo, 0);
    for (int i = 0; i < it->count; i++)
        printf("%s %s(%d)\n",
            ecs_get_name(it->world, it->entities[i]),
            event, foo[i].value);
}

void Added(ecs_iter_t *it) { told(it, "OnAdd"); }
void Changed(ecs_iter_t *it) { told(it, "OnSet"); }
void Removed(ecs_iter_t *it) { told(it, "OnRemove"); }

void QueueA(ecs_iter_t *it) {
    ecs_remove(it->world, a, Foo);
    ecs_add(it->world, a, Foo);
}
void QueueB(ecs_iter_t *it) {
    ecs_remove(it->world, b, Foo);
    ecs_set(it->world, b, Foo, {50});
    ecs_remove(it->world, b, Foo);
}
void QueueC(ecs_iter_t *it) {
    ecs_remove(it->world, c, Foo);
    ecs_set(it->world, c, Foo, {50});
}
void QueueD(ecs_iter_t *it) {
    ecs_set(it->world, d, Foo, {50});
    ecs_remove(it->world, d, Foo);
}

ecs_entity_t with_foo(ecs_world_t *world, const char *name) {
    ecs_entity_t e = ecs_entity(world, {.name = name});
    ecs_set(world, e, Foo, {40});
    return e;
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT_DEFINE(world, Foo);
    ecs_set_hooks(world, Foo, {.ctor = ecs_ctor(Foo)});

    a = with_foo(world, "A");
    b = with_foo(world, "B");
    c = with_foo(world, "C");
    d = with_foo(world, "D");

    ECS_OBSERVER(world, Added, EcsOnAdd, Foo);
    ECS_OBSERVER(world, Changed, EcsOnSet, Foo);
    ECS_OBSERVER(world, Removed, EcsOnRemove, Foo);

    ECS_SYSTEM(world, QueueA, 0, 0);
    ecs_run(world, QueueA, 0, NULL);
    ECS_SYSTEM(world, QueueB, 0, 0);
    ecs_run(world, QueueB, 0, NULL);
    ECS_SYSTEM(world, QueueC, 0, 0);
    ecs_run(world, QueueC, 0, NULL);
    ECS_SYSTEM(world, QueueD, 0, 0);
    ecs_run(world, QueueD, 0, NULL);

    ecs_entity_t all[] = {a, b, c, d};
    for (int i = 0; i < 4; i++) {
        const Foo *foo = ecs_get(world, all[i], Foo);
        printf("%s ends ", ecs_get_name(world, all[i]));
        if (foo) printf("with %d\n", foo->value);
        else printf("without Foo\n");
    }
    printf("END\n");
    return ecs_fini(world);
}
