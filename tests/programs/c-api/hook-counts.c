// One call of a hook serves all the values of an operation.
#include <flecs.h>
#include <stdio.h>

typedef struct { int id; } Mesh;
typedef struct { int n; } Other;
static int made;

static void list(const char *what, const Mesh *meshes, int count) {
    printf("%s", what);
    for (int i = 0; i < count; i++) printf(" %d", meshes[i].id);
    puts("");
}
static void construct(void *values, int32_t count, const ecs_type_info_t *type) {
    for (int i = 0; i < count; i++) ((Mesh *)values)[i].id = ++made;
    list("ctor", values, count);
}
static void destruct(void *values, int32_t count, const ecs_type_info_t *type) { list("dtor", values, count); }
static void move(void *to, void *from, int32_t count, const ecs_type_info_t *type) {
    list("move", from, count);
    for (int i = 0; i < count; i++) ((Mesh *)to)[i] = ((Mesh *)from)[i], ((Mesh *)from)[i].id = 0;
}
static void notify(ecs_iter_t *it) {
    for (int i = 0; i < it->count; i++) printf("%d", ecs_is_alive(it->world, it->entities[i]));
    list(it->event == EcsOnAdd ? " on_add" : it->event == EcsOnSet ? " on_set" : " on_remove", ecs_field(it, Mesh, 0), it->count);
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Mesh);
    ECS_COMPONENT(world, Other);
    ecs_set_hooks(world, Mesh, {.ctor = construct, .dtor = destruct, .move = move, .on_add = notify, .on_set = notify, .on_remove = notify});
    ecs_bulk_new(world, Mesh, 4);
    puts("growing");
    ecs_new_w(world, Mesh);
    puts("with values");
    Mesh given[] = {{70}, {80}};
    ecs_bulk_init(world, &(ecs_bulk_desc_t){.count = 2, .ids = {ecs_id(Mesh), ecs_id(Other)}, .data = (void *[]){given, NULL}});
    puts("merging tables");
    ecs_remove_all(world, ecs_id(Other));
    puts("deleting");
    ecs_delete_with(world, ecs_id(Mesh));
    puts("END");
    return ecs_fini(world);
}
