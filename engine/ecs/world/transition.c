// An entity's passage from one set of ids to another: the move, and the events and sparse storage around it.
// Hooks can change the table, so each row is checked before it is read.
#include "ecs/world/transition.h"

#include "ecs/query/lifecycle.h"
#include "ecs/storage/ancestry.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/names/index.h"
#include "ecs/storage/reachable.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/sparse.h"
#include "ecs/storage/table.h"
#include "ecs/storage/value.h"
#include "ecs/world/event.h"
#include "ecs/world/hierarchy.h"

static ecs_id entity_at(ecs_rows rows, int i) {
    return i < rows.count && rows.offset + i < rows.table->count ? rows.table->entities[rows.offset + i] : 0;
}

bool ecs_add_sparse_ids(ecs_rows rows, const ecs_ids *ids, ecs_id emplaced) {
    ecs_world *world = rows.table->world;
    // In a batch the hooks are not deferred, and can move the entity.
    ecs_id only = rows.count == 1 ? entity_at(rows, 0) : 0;
    bool has_new = false;
    for (int i = 0; i < ids->count; i++) {
        ecs_record *record = ecs_record_of(world, ids->items[i]);
        for (int row = 0; record && row < rows.count; row++) {
            ecs_id entity = only ? only : entity_at(rows, row);
            if (ecs_is_alive(world, entity))
                has_new |= ecs_sparse_add(world, record, entity, ids->items[i] == emplaced ? ECS_RAW : ECS_CONSTRUCTED);
        }
    }
    return has_new;
}

// flecs asks whether the old table holds any entity with children. In a batch the entity has left it by then.
static bool updates_depths(ecs_table *from, ecs_table *to, ecs_arrival arrival) {
    int32_t before = from->flags & ECS_TABLE_CHILD_OF ? ecs_table_depth(from, ECS_CHILD_OF) : 0;
    return (!arrival.in_batch || from->ancestors) && before != ecs_table_depth(to, ECS_CHILD_OF);
}

void ecs_announce_added(ecs_rows rows, ecs_table *from, const ecs_diff *diff, ecs_arrival arrival) {
    if (!diff->added.count) return;
    uint32_t flags = diff->add_flags;
    ecs_invalidate_below(rows);
    for (int row = 0; (flags & ECS_DIFF_REPARENTS) && entity_at(rows, row); row++) {
        ecs_id entity = entity_at(rows, row);
        ecs_join_parent(rows.table->world, entity, from);
        if (from && updates_depths(from, rows.table, arrival))
            ecs_remember_depth(rows.table->world, entity, ecs_remembered_depth_below(rows.table->world, entity));
    }
    if (!arrival.in_batch && (flags & ECS_ID_SPARSE) && ecs_add_sparse_ids(rows, &diff->added, arrival.emplaced))
        flags |= ECS_WATCH_ADD;
    if (flags & ECS_WATCH_ADD)
        ecs_emit_now(
            &(ecs_event){.event = ECS_ON_ADD, .rows = rows, .other = from, .value_follows = arrival.value_follows},
            diff->added.items, diff->added.count);
}

static bool has_unfragmented(ecs_rows rows, const ecs_ids *ids) {
    for (int i = 0; i < ids->count; i++) {
        const ecs_record *record = ecs_record_of(rows.table->world, ids->items[i]);
        if (record && (record->flags & ECS_ID_DONT_FRAGMENT) && ecs_sparse_has(record, entity_at(rows, 0))) return true;
    }
    return false;
}

void ecs_announce_removed(ecs_rows rows, ecs_table *to, const ecs_diff *diff, ecs_cause_kind why) {
    const ecs_ids *removed = &diff->removed;
    ecs_table *table = rows.table;
    ecs_world *world = table->world;
    if (!removed->count || !entity_at(rows, 0)) return;
    if ((table->flags & ECS_TABLE_BUILTIN) && world->life < ECS_ENDING)
        stop_aborted(CODE_INVALID_ARGUMENT,
                     "Built-in entities cannot be deleted, cleared or lose an id. Make an entity of your own.",
                     "%s cannot be removed from the built-in entity %s", ecs_label(world, removed->items[0]),
                     ecs_label(world, entity_at(rows, 0)));
    ecs_invalidate_below(rows);
    for (int row = 0; (table->flags & (ECS_ID_ORDERED | ECS_TABLE_PARENT)) && entity_at(rows, row); row++)
        ecs_leave_parent(world, entity_at(rows, row), table, to);
    bool become_roots = (diff->remove_flags & ECS_DIFF_REPARENTS) && table != to && !(to->flags & ECS_TABLE_CHILD_OF);
    for (int row = 0; become_roots && table->ancestors && entity_at(rows, row); row++)
        ecs_remember_depth(world, entity_at(rows, row), 1);
    bool may_be_unfragmented = table == to || (diff->remove_flags & ECS_DIFF_UNFRAGMENTED);
    if ((diff->remove_flags & ECS_WATCH_REMOVE) || (may_be_unfragmented && has_unfragmented(rows, removed)))
        ecs_emit_now(&(ecs_event){.event = ECS_ON_REMOVE, .rows = rows, .other = to}, removed->items, removed->count);
    for (int i = 0; (diff->remove_flags & ECS_ID_SPARSE) && i < removed->count; i++) {
        ecs_record *record = ecs_record_of(world, removed->items[i]);
        if (!record || !(record->flags & ECS_ID_SPARSE)) continue;
        // A row that got away now would keep the id without its value.
        int32_t lock = !(record->flags & ECS_ID_DONT_FRAGMENT);
        table->locks += lock;
        for (int row = 0; entity_at(rows, row); row++) ecs_sparse_remove(world, record, entity_at(rows, row), why);
        table->locks -= lock;
    }
}

void ecs_tell_queries(ecs_world *world, const ecs_ids *changed) {
    for (int i = 0; world->queries && i < changed->count; i++) query_ancestor_changed(world, changed->items[i]);
}

void ecs_commit(ecs_world *world, ecs_id entity, ecs_table *to, const ecs_diff *diff, ecs_arrival arrival) {
    ecs_rows rows = ecs_rows_of(world, entity);
    ecs_table *from = rows.table;
    ecs_require_writable(world);
    if (from == to) {
        if (!(from->flags & ECS_TABLE_UNFRAGMENTED)) return;
        ecs_announce_added(rows, from, diff, arrival);
        ecs_announce_removed(rows, to, diff, ECS_REMOVED);
        return;
    }
    bool is_ancestor = (ecs_slot_of(world, entity)->flags & ECS_IS_ANCESTOR) != 0;
    int32_t row = ecs_row_arrive(to, entity);
    ecs_announce_removed(rows, to, diff, ECS_REMOVED);
    ecs_row_move(to, row, entity, arrival.emplaced);
    for (int32_t i = 0; i < diff->removed.count; i++)
        if (diff->removed.items[i] == ECS_NAME_PAIR) ecs_measure_name_again(world, entity);
    if (ecs_table_parent(from) != ecs_table_parent(to) || ((from->flags & ~to->flags) & ECS_TABLE_PARENT))
        ecs_parent_changed(world, entity, from);
    ecs_announce_added(ecs_rows_of(world, entity), from, diff, arrival);
    if (is_ancestor) {
        ecs_tell_queries(world, &diff->added);
        ecs_tell_queries(world, &diff->removed);
    }
}

void ecs_announce_set(ecs_world *world, ecs_id entity, ecs_id id) {
    ecs_value *value = ecs_own_value(world, entity, id);
    if (!ecs_call_hook(ECS_HOOK_VALIDATE, value, NULL, NULL, 0)) return;
    ecs_call_hook(ECS_HOOK_SET, value, NULL, NULL, 0);
    ecs_rows rows = ecs_rows_of(world, entity);
    if ((rows.table->flags & ECS_WATCH_SET) || (value && value->place == ECS_IN_SPARSE))
        ecs_emit_now(&(ecs_event){.event = ECS_ON_SET, .rows = rows}, &id, 1);
}

void ecs_announce_columns(ecs_rows rows, const ecs_id *entities) {
    for (int c = 0; c < rows.table->column_count; c++) {
        ecs_id id = rows.table->columns[c].id;
        if (rows.table->columns[c].type->hooks[ECS_HOOK_VALIDATE].call) {
            for (int i = 0; i < rows.count; i++) ecs_announce_set(rows.table->world, entities[i], id);
            continue;
        }
        bool takes_rows = rows.table->columns[c].type->hooks[ECS_HOOK_SET].takes_rows && ecs_rows_hold(rows, entities);
        if (takes_rows) ecs_call_hook_on_rows(ECS_HOOK_SET, rows.table, c, rows.offset, rows.count);
        for (int i = 0; !takes_rows && i < rows.count; i++)
            ecs_call_hook(ECS_HOOK_SET, ecs_own_value(rows.table->world, entities[i], id), NULL, NULL, 0);
        if (rows.table->flags & ECS_WATCH_SET) ecs_emit_now(&(ecs_event){.event = ECS_ON_SET, .rows = rows}, &id, 1);
    }
}
