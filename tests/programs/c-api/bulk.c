// Entities made in bulk arrive together, and a column grows one hook at a time.
#include <flecs.h>
#include <stdio.h>

typedef struct { int value; } Health;

ECS_CTOR(Health, health, { health->value = 0; printf("ctor "); })
ECS_DTOR(Health, health, { printf("dtor(%d) ", health->value); })
ECS_MOVE(Health, to, from, { printf("move(%d) ", to->value = from->value); })

void Seen(ecs_iter_t *it) { printf("%s(%d) ", ecs_get_name(it->world, it->event), it->count); }

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Health);
    ecs_set_hooks(world, Health, {.ctor = ecs_ctor(Health), .dtor = ecs_dtor(Health), .move = ecs_move(Health)});
    ecs_observer(world, {.query.terms = {{ecs_id(Health)}}, .events = {EcsOnAdd, EcsOnSet}, .callback = Seen});
    void *data[] = {(Health[]){{1}, {2}}};
    const ecs_entity_t *made = ecs_bulk_init(world, &(ecs_bulk_desc_t){.count = 2, .ids = {ecs_id(Health)}, .data = data});
    ecs_table_t *table = ecs_get_table(world, made[0]);
    printf("\nids %d %d\n", (int)ecs_id(Health), (int)made[0]);
    ecs_bulk_new(world, Health, 3);
    puts("");
    ecs_new_w_table(world, table);
    ecs_defer_begin(world);
    ecs_bulk_new(world, Health, 2);
    ecs_defer_end(world);
    puts("");
    ecs_table_clear_entities(world, table);
    printf("%d\n", ecs_count(world, Health));
    ecs_delete_empty_tables(world, &(ecs_delete_empty_tables_desc_t){.clear_generation = 1});
    ecs_delete_empty_tables(world, &(ecs_delete_empty_tables_desc_t){.clear_generation = 1});
    printf("%d %d\n", ecs_table_size(table), ecs_id_in_use(world, ecs_id(Health)));
    ecs_delete_empty_tables(world, &(ecs_delete_empty_tables_desc_t){.delete_generation = 1});
    printf("%d\nEND\n", ecs_id_in_use(world, ecs_id(Health)));
    return ecs_fini(world);
}
