// Making, finding and deleting tables. Their rows are in rows.c.
#include "ecs/storage/table.h"
#include "ecs/storage/callbacks.h"

#include "ecs/storage/edge.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/owner.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/trait_flags.h"

#include <string.h>

enum {
    PASSED_TO_TABLES = ECS_ID_SPARSE | ECS_ID_ORDERED | ECS_WATCH_ADD | ECS_WATCH_REMOVE | ECS_WATCH_SET |
                       ECS_WATCH_TABLE_CREATE | ECS_WATCH_TABLE_DELETE,
};

static int32_t first_not_below(const ecs_table *table, ecs_id id) {
    int32_t low = 0, high = table->id_count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (table->ids[middle] < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int32_t ecs_table_find(const ecs_table *table, ecs_id id, int32_t from) {
    if (!ecs_is_wildcard(id) && !ecs_is_pair_of(id, ECS_FLAG)) {
        int32_t at = first_not_below(table, id);
        return at >= from && at < table->id_count && table->ids[at] == id ? at : -1;
    }
    spend((table->id_count - from) / 8);
    for (int32_t at = from; at < table->id_count; at++)
        if (ecs_id_matches(table->ids[at], id)) return at;
    return -1;
}

bool ecs_table_has(const ecs_table *table, ecs_id id) { return ecs_table_find(table, id, 0) >= 0; }

ecs_column *ecs_table_column(const ecs_table *table, ecs_id id) {
    int32_t at = table->column_count ? ecs_table_find(table, id, 0) : -1;
    return at < 0 || table->listings[at].column < 0 ? NULL : &table->columns[table->listings[at].column];
}

ecs_id ecs_table_parent(const ecs_table *table) {
    return table->flags & ECS_TABLE_CHILD_OF ? ecs_second(table->ids[first_not_below(table, ecs_child_of(0))]) : 0;
}

ecs_table *ecs_table_of(ecs_world *world, ecs_id entity) {
    ecs_require_alive(world, entity, "table");
    return ecs_slot_of(world, entity)->table;
}

void ecs_table_lock(ecs_table *table) {
    if (table && !table->world->readonly) table->locks++;
}

void ecs_table_unlock(ecs_table *table) {
    if (table && !table->world->readonly && --table->locks < 0)
        stop_aborted(CODE_WRONG_MODE, "Pair each unlock with an earlier lock.",
                     "a table was unlocked more often than it was locked");
}

static uint32_t flags_for_id(ecs_world *world, ecs_id id) {
    if (ecs_is_pair_of(id, ECS_CHILD_OF))
        return ECS_TABLE_CHILD_OF | (ecs_second(id) == ECS_FLECS_CORE ? ECS_TABLE_BUILTIN : 0) |
               (ecs_has_quietly(world, ecs_second(id), ECS_MODULE) ? ECS_TABLE_MODULE : 0);
    if (ecs_is_pair_of(id, ECS_IS_A)) return ECS_TABLE_IS_A;
    if (id == ECS_PARENT) return ECS_TABLE_PARENT | ECS_TABLE_MODULE;
    if (id <= ECS_TREE_SPAWNER || id == ECS_MODULE || ecs_is_pair_of(id, ECS_POLY)) return ECS_TABLE_MODULE;
    if (id >= ECS_PREFAB && id <= ECS_NOT_QUERYABLE) return ECS_TABLE_PREFAB << (id - ECS_PREFAB);
    if (id == ECS_NAME_PAIR) return ECS_TABLE_NAME;
    return id & ECS_TOGGLE ? ECS_TABLE_TOGGLE : 0;
}

static void list_in(ecs_table *table, ecs_record *record) {
    ecs_listing *listing = &table->listings[table->listing_count++];
    *listing = (ecs_listing){.record = record, .column = -1, .base_stamp = -1};
    ecs_record_list(listing, table);
    // In flecs (ChildOf, 0) is older than every observer, so it never learns that (ChildOf, *) is watched.
    if (record->id != ecs_child_of(0)) table->flags |= record->flags & PASSED_TO_TABLES;
}

static void add_listing(ecs_table *table, ecs_id id) {
    ecs_record *record = ecs_record_ensure(table->world, id);
    // A wildcard that several ids match has just had this table put in one of two places.
    if (record->tables.count && VEC_LAST(record->tables) == table) return;
    if (record->queryable && record->tables.items[record->queryable - 1] == table) return;
    list_in(table, record);
}

static void add_wildcard_listings(ecs_table *table, ecs_id id) {
    if (ecs_is_pair(id)) {
        add_listing(table, ecs_any_of(ecs_first(id)));
        if (!ecs_is_value_pair(id)) add_listing(table, ecs_any_to(ecs_second(id)));
        add_listing(table, ecs_any_of(ECS_WILDCARD));
    } else if (id & ECS_ID_FLAGS) {
        if (id & ECS_PAIR) add_listing(table, ecs_pair(ECS_FLAG, ecs_first(id)));
        add_listing(table, ecs_pair(ECS_FLAG, ecs_second(id)));
    }
}

static void add_columns(ecs_table *table) {
    for (int i = 0; i < table->id_count; i++) {
        const ecs_record *record = table->listings[i].record;
        if (record->type && !(record->flags & ECS_ID_SPARSE)) table->listings[i].column = table->column_count++;
    }
    table->columns = NEW_ARRAY(ecs_column, table->column_count);
    for (int i = 0; i < table->id_count; i++) {
        const ecs_listing *listing = &table->listings[i];
        if (listing->column >= 0)
            table->columns[listing->column] =
                (ecs_column){.id = table->ids[i], .type = listing->record->type, .table = table};
    }
}

static uint64_t hash_of(const ecs_id *ids, int32_t count) {
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) hash = ((hash ^ hash >> 32) + ids[i]) * 0x9E3779B97F4A7C15;
    return hash;
}

ecs_table *ecs_table_for(ecs_world *world, const ecs_id *sorted, int32_t count) {
    size_t size = (size_t)count * sizeof *sorted;
    uint64_t hash = hash_of(sorted, count);
    spend(count);
    for (ecs_table *table = map_get(&world->tables_by_hash, hash); table; table = table->same_hash)
        if (table->id_count == count && (!count || !memcmp(table->ids, sorted, size))) return table;

    ecs_require_writable(world);
    // The records come first, since making one may stop the run.
    int32_t plain = 0;
    while (plain < count && !(sorted[plain] & ECS_ID_FLAGS)) plain++;
    ecs_listing *listings = NEW_ARRAY(ecs_listing, plain + 3 * (count - plain) + 3);
    for (int i = 0; i < count; i++)
        if ((listings[i].record = ecs_record_ensure(world, sorted[i]))->flags & ECS_ID_DONT_FRAGMENT &&
            !ecs_is_pair(sorted[i]))
            stop_aborted(CODE_TRAIT_VIOLATION, "Add the DontFragment trait before the component is used.",
                         "%s is DontFragment, so no table can hold it", ecs_label(world, sorted[i]));
    spend(100 + 30 * plain + 100 * (count - plain));
    ecs_table *table = NEW(ecs_table);
    *table = (ecs_table){
        .world = world,
        .ids = heap_copy(sorted, size),
        .id_count = count,
        .listings = listings,
        .serial = world->table_serial++,
        .position = world->tables.count,
        .same_hash = map_get(&world->tables_by_hash, hash),
    };
    VEC_PUSH(world->tables, table);
    map_put(&world->tables_by_hash, hash, table);
    for (int i = 0; i < count; i++) {
        if (sorted[i] >= ECS_BUILTIN_END && i < plain) continue;
        table->flags |= flags_for_id(world, sorted[i]);
        table->traits |= ecs_trait_flag(sorted[i]);
    }
    for (int i = 0; i < count; i++) list_in(table, listings[i].record);
    if (plain) add_listing(table, ECS_WILDCARD);
    for (int i = plain; i < count; i++) add_wildcard_listings(table, sorted[i]);
    if (!(table->flags & (ECS_TABLE_CHILD_OF | ECS_TABLE_PARENT))) add_listing(table, ecs_child_of(0));
    table->flags |= ecs_record_ensure(world, ECS_ANY)->flags & PASSED_TO_TABLES;
    add_columns(table);
    world->owner->table_created(table);
    return table;
}

void ecs_table_free(ecs_table *table) {
    ecs_delete_edges(table);
    for (int i = 0; i < table->column_count; i++) {
        heap_free(table->columns[i].cells);
        heap_free(table->columns[i].bytes);
        heap_free(table->columns[i].notes);
    }
    heap_free(table->columns);
    heap_free(table->listings);
    heap_free(table->entities);
    ecs_retire(table->ids);
    *table = (ecs_table){.world = table->world, .serial = table->serial, .locks = table->locks, .dead = true};
}

void ecs_table_delete(ecs_table *table) {
    ecs_world *world = table->world;
    ecs_require_unlocked(table, 0);
    world->owner->table_deleting(table);
    if (table->dead || table->count) return;
    for (int i = 0; i < table->listing_count; i++) ecs_record_unlist(&table->listings[i]);

    uint64_t hash = hash_of(table->ids, table->id_count);
    ecs_table *first = map_get(&world->tables_by_hash, hash), **link = &first;
    while (*link != table) link = &(*link)->same_hash;
    *link = table->same_hash;
    map_put(&world->tables_by_hash, hash, first);

    ecs_table *last = VEC_POP(world->tables);
    last->position = table->position;
    world->tables.items[last->position] = last;
    ecs_table_free(table);
}

void ecs_require_writable(const ecs_world *world) {
    if (!world->readonly) return;
    if (ecs_run.build->only_stages_queue && !ecs_given_stage(world))
        stop_aborted(
            CODE_WRONG_MODE,
            ecs_run.merges
                ? "What observers queue is merged as soon as they have run. Queue what sets them off, as enqueue does."
                : in_language("Queue it through it.stage() or entity.stage(it), or make the system immediate.",
                              "Queue it through it->stage, or make the system immediate."),
            "this goes through the world and so is not queued, but the world is readonly, as it is inside a system");
    stop_aborted(
        CODE_WRONG_MODE, "Make the system immediate, or do this outside systems.",
        "this cannot be queued, and storage cannot change at once while the world is readonly, as it is inside a system");
}
