// What hooks see of the four queues
// The same queues, with hooks in place of observers.
#include <flecs.h>
#include <stdio.h>

typedef struct { int value; } Foo;
ECS_CTOR(Foo, ptr, { ptr->value = 0; })
ECS_COMPONENT_DECLARE(Foo);

bool watching = false;

void told(ecs_iter_t *it, const char *hook) {
    if (!watching) return;
    Foo *foo = ecs_field(it, Foo, 0);
    for (int i = 0; i < it->count; i++)
        printf("%s %s(%d)\n",
            ecs_get_name(it->world, it->entities[i]),
            hook, foo[i].value);
}

void on_add(ecs_iter_t *it) { told(it, "on_add"); }
void on_set(ecs_iter_t *it) { told(it, "on_set"); }
void on_remove(ecs_iter_t *it) { told(it, "on_remove"); }

ecs_entity_t with_foo(ecs_world_t *world, const char *name) {
    ecs_entity_t e = ecs_entity(world, {.name = name});
    ecs_set(world, e, Foo, {40});
    return e;
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT_DEFINE(world, Foo);
    ecs_set_hooks(world, Foo, {
        .ctor = ecs_ctor(Foo),
        .on_add = on_add,
        .on_set = on_set,
        .on_remove = on_remove
    });

    ecs_entity_t a = with_foo(world, "A");
    ecs_entity_t b = with_foo(world, "B");
    ecs_entity_t c = with_foo(world, "C");
    ecs_entity_t d = with_foo(world, "D");

    watching = true;
    ecs_defer_begin(world);
    ecs_remove(world, a, Foo);
    ecs_add(world, a, Foo);
    ecs_defer_end(world);

    ecs_defer_begin(world);
    ecs_remove(world, b, Foo);
    ecs_set(world, b, Foo, {50});
    ecs_remove(world, b, Foo);
    ecs_defer_end(world);

    ecs_defer_begin(world);
    ecs_remove(world, c, Foo);
    ecs_set(world, c, Foo, {50});
    ecs_defer_end(world);

    ecs_defer_begin(world);
    ecs_set(world, d, Foo, {50});
    ecs_remove(world, d, Foo);
    ecs_defer_end(world);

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
