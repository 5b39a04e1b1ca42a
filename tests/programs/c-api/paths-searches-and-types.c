// Giving a path to a named entity, searching a table, and the life of a type.
#include <flecs.h>
#include <stdio.h>

typedef struct { int value; } Health;

void release(void *context) { printf("released %s\n", (char *)context); }
void Seen(ecs_iter_t *it) { printf("yields %s\n", ecs_get_name(it->world, it->entities[0])); }
void Replacement(ecs_iter_t *it) { puts("the later hook"); }

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Health);
    ecs_set_hooks(world, Health, {.ctx = "Health", .ctx_free = release});
    ecs_set_hooks(world, Health, {.on_set = Seen});
    ecs_set_hooks(world, Health, {.on_set = Replacement});
    ECS_TAG(world, Near);
    ECS_PREFAB(world, Base, Health);
    ecs_set(world, Base, Health, {1});
    ECS_ENTITY(world, Ship, Near);
    ecs_add_path(world, Ship, 0, "fleet.Flagship");
    char *path = ecs_get_path(world, Ship);
    puts(path);
    ecs_os_free(path);

    ecs_add_pair(world, Ship, Near, Base);
    ecs_entity_t source;
    int at = ecs_search_relation(world, ecs_get_table(world, Ship), 0, ecs_id(Health), Near, EcsUp, &source, NULL, NULL);
    printf("%d %d %d\n", at, source == Base, ecs_table_get_target(world, ecs_get_table(world, Ship), Near, 0) == Base);
    printf("%d %d\n", ecs_id_from_str(world, "(Near, @10)") == ecs_value_pair(Near, 10), ecs_id_is_valid(world, ecs_pair(Near, 0)));

    // Only an observer of a bare id yields prefabs.
    ecs_entity_t bare = ecs_observer(world, {.query.terms = {{ecs_id(Health)}}, .events = {EcsOnAdd}, .yield_existing = true, .callback = Seen});
    ecs_delete(world, ecs_observer(world, {.query.expr = "Health", .events = {EcsOnAdd}, .yield_existing = true, .callback = Seen}));
    ecs_delete(world, bare);

    ecs_remove_pair(world, ecs_id(Health), EcsOnDelete, EcsPanic);
    ecs_delete(world, ecs_id(Health));
    ecs_entity_t bytes = ecs_new(world);
    ecs_set(world, bytes, EcsComponent, {3, 1});
    printf("%d %d\n", ecs_get_type_info(world, ecs_id(Health)) == NULL, ecs_get_type_info(world, bytes)->size);
    ecs_readonly_begin(world, false);
    long merges = ecs_get_world_info(world)->merge_count_total;
    ecs_readonly_end(world);
    printf("%ld\nEND\n", ecs_get_world_info(world)->merge_count_total - merges);
    return ecs_fini(world);
}
