// An index is used again
// The next entity gets it, with the version one higher.
#include <flecs.h>
#include <stdio.h>

typedef struct { float x, y; } Position;

void print_type(ecs_world_t *world, const char *when,
                ecs_entity_t e) {
    char *type = ecs_type_str(world, ecs_get_type(world, e));
    printf("%s: [%s]\n", when, type ? type : "");
    ecs_os_free(type);
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Position);

    ecs_entity_t a = ecs_new(world);
    print_type(world, "new", a);
    ecs_set_name(world, a, "A");
    print_type(world, "named", a);
    ecs_set(world, a, Position, {1, 2});
    print_type(world, "with Position", a);

    ecs_entity_t b = ecs_entity(world, {.name = "B"});
    ecs_set(world, b, Position, {3, 4});
    ecs_entity_t c = ecs_entity(world, {.name = "C"});
    ecs_set(world, c, Position, {5, 6});

    ecs_delete(world, a);
    ecs_entity_t d = ecs_entity(world, {.name = "D"});

    bool same = (uint32_t)d == (uint32_t)a;
    printf("D has A's index: %d\n", same);
    printf("version of a: %u\n", ecs_get_version(a));
    printf("version of d: %u\n", ecs_get_version(d));
    printf("a is alive: %d\n", ecs_is_alive(world, a));
    printf("d is alive: %d\n", ecs_is_alive(world, d));

    ecs_iter_t it = ecs_each(world, Position);
    while (ecs_each_next(&it)) {
        Position *p = ecs_field(&it, Position, 0);
        for (int i = 0; i < it.count; i++)
            printf("row %s %g %g\n",
                ecs_get_name(world, it.entities[i]),
                p[i].x, p[i].y);
    }
    printf("END\n");
    return ecs_fini(world);
}
