// Turns what happens in storage into events, and into news for the queries.
#include "ecs/world/storage_owner.h"

#include "ecs/query/lifecycle.h"
#include "ecs/storage/rows.h"
#include "ecs/world/observer.h"
#include "ecs/world/query_entity.h"
#include "ecs/world/queue/hold.h"

static void emit_table_event(ecs_table *table, ecs_id event, uint32_t flag) {
    if (!(table->flags & flag) || table->world->life == ECS_STARTING) return;
    if (table->world->life > (event == ECS_ON_TABLE_CREATE ? ECS_QUITTING : ECS_RUNNING)) return;
    ecs_hold(table->world);
    // Unless the program observes tables, the event matters only for what the pairs reach.
    int32_t first = 0;
    while (!table->world->events->has_table_observers && first < table->id_count && !(table->ids[first] & ECS_PAIR))
        first++;
    ecs_emit_now(&(ecs_event){.event = event, .rows = {table, 0, 0}, .about_table = true}, table->ids + first,
                 table->id_count - first);
    ecs_let_go(table->world);
}

static void table_created(ecs_table *table) {
    query_table_created(table->world, table);
    emit_table_event(table, ECS_ON_TABLE_CREATE, ECS_WATCH_TABLE_CREATE);
}

static void table_deleting(ecs_table *table) {
    emit_table_event(table, ECS_ON_TABLE_DELETE, ECS_WATCH_TABLE_DELETE);
    if (!table->dead && !table->count) query_table_deleted(table->world, table);
}

static void losing_unfragmented(ecs_world *world, ecs_id entity, ecs_id id) {
    ecs_rows rows = ecs_rows_of(world, entity);
    ecs_emit_now(&(ecs_event){.event = ECS_ON_REMOVE, .rows = rows, .other = rows.table}, &id, 1);
}

static void poly_destroyed(ecs_value *poly) {
    if (ecs_second(poly->id) == ECS_OBSERVER)
        ecs_observer_delete(poly->as.pointer);
    else
        query_entity_deleted(poly->type->world, poly->entity);
}

const ecs_storage_owner ecs_world_as_owner = {ecs_watch_flags, table_created, table_deleting, losing_unfragmented,
                                              poly_destroyed};
