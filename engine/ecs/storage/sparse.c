// Sparse storage: values kept by entity, outside the tables, so that they never move.
#include "ecs/storage/sparse.h"

#include "ecs/api/read.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/owner.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/value.h"

static int32_t position_of(const ecs_record *record, ecs_id entity) {
    return (int32_t)(intptr_t)map_get(&record->sparse_positions, ecs_index(entity)) - 1;
}

static void set_position(ecs_record *record, ecs_id entity, int32_t position) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the map holds numbers
    map_put(&record->sparse_positions, ecs_index(entity), (void *)(intptr_t)(position + 1));
}

ecs_sparse_entry *ecs_sparse_find(const ecs_record *record, ecs_id entity) {
    int32_t position = position_of(record, entity);
    return position < 0 ? NULL : &record->sparse.items[position];
}

static ecs_sparse_entry *add_entry(ecs_record *record, ecs_id entity) {
    set_position(record, entity, record->sparse.count);
    ecs_sparse_entry *entry = VEC_ADD(record->sparse);
    entry->entity = entity;
    return entry;
}

static void remove_entry(ecs_record *record, ecs_id entity) {
    int32_t position = position_of(record, entity);
    VEC_FREE(record->sparse.items[position].targets);
    ecs_sparse_entry last = VEC_POP(record->sparse);
    record->sparse.items[position] = last;
    set_position(record, last.entity, position);
    set_position(record, entity, -1);
}

// An entity's holdings are sorted by serial, so that deleting it need not search every DontFragment id there is.
static void note_holding(ecs_world *world, ecs_record *record, ecs_id entity, bool is_held) {
    if (!record->unfragmented_serial) return;
    ecs_records *held = map_get(&world->holdings, ecs_index(entity));
    if (!held) map_put(&world->holdings, ecs_index(entity), held = NEW(ecs_records));
    int at = 0;
    for (int end = held->count; at < end;) {
        int middle = (at + end) / 2;
        if (held->items[middle]->unfragmented_serial < record->unfragmented_serial)
            at = middle + 1;
        else
            end = middle;
    }
    spend((held->count - at) / 64);
    if (is_held)
        *VEC_INSERT(*held, at) = record;
    else if (at < held->count && held->items[at] == record)
        VEC_REMOVE(*held, at);
    if (held->count) return;
    VEC_FREE(*held);
    heap_free(held);
    map_put(&world->holdings, ecs_index(entity), NULL);
}

ecs_records ecs_unfragmented_of(const ecs_world *world, ecs_id entity) {
    const ecs_records *held = map_get(&world->holdings, ecs_index(entity));
    ecs_records records = {0};
    for (int i = held ? held->count : 0; i--;) VEC_PUSH(records, held->items[i]);
    spend(records.count);
    return records;
}

bool ecs_sparse_has(const ecs_record *record, ecs_id entity) {
    if (!ecs_is_pair_of(record->id, ECS_WILDCARD)) return position_of(record, entity) >= 0;
    for (const ecs_record *pair = record; (pair = pair->next[ECS_SAME_SECOND]);)
        if (position_of(pair, entity) >= 0) return true;
    return false;
}

ecs_value *ecs_sparse_value(ecs_world *world, const ecs_record *record, ecs_id entity) {
    const ecs_sparse_entry *entry = ecs_sparse_find(record, entity);
    if (!entry || !entry->targets.count) return entry ? entry->value : NULL;
    record = ecs_record_of(world, ecs_pair(ecs_first(record->id), entry->targets.items[0]));
    entry = record ? ecs_sparse_find(record, entity) : NULL;
    return entry ? entry->value : NULL;
}

// The record of (R, *), which keeps each entity's targets, if `record` is that of a DontFragment (R, T).
static ecs_record *family_of(const ecs_world *world, const ecs_record *record) {
    if (!ecs_is_pair(record->id) || ecs_is_wildcard(record->id)) return NULL;
    ecs_record *family = ecs_record_of(world, ecs_any_of(ecs_first(record->id)));
    return family && (family->flags & ECS_ID_DONT_FRAGMENT) ? family : NULL;
}

static void forget_target(ecs_world *world, const ecs_record *record, ecs_id entity) {
    ecs_record *family = family_of(world, record);
    ecs_sparse_entry *entry = family ? ecs_sparse_find(family, entity) : NULL;
    if (!entry) return;
    if (!ecs_ids_drop(&entry->targets, ecs_get_alive(world, ecs_second(record->id))))
        for (int i = entry->targets.count; i--;)
            if (ecs_index(entry->targets.items[i]) == ecs_second(record->id)) VEC_REMOVE(entry->targets, i);
    if (!entry->targets.count) remove_entry(family, entity);
}

static void drop(ecs_world *world, ecs_record *record, ecs_id entity, ecs_cause_kind why) {
    const ecs_sparse_entry *entry = ecs_sparse_find(record, entity);
    if (entry && entry->value) ecs_value_destruct(entry->value);
    if (!(entry = ecs_sparse_find(record, entity))) return;
    ecs_value *value = entry->value;
    entity = entry->entity;
    remove_entry(record, entity);
    note_holding(world, record, entity, false);
    forget_target(world, record, entity);
    ecs_report_on(world, ECS_REPORT_SPARSE_REMOVE, entity, record->id, NULL);
    if (value) ecs_value_release(value, why, entity);
}

static void announce_and_remove(ecs_world *world, ecs_record *record, ecs_id entity, ecs_cause_kind why) {
    if (!record || position_of(record, entity) < 0) return;
    world->owner->losing_unfragmented(world, entity, record->id);
    ecs_sparse_remove(world, record, entity, why);
}

static void note_target(ecs_world *world, const ecs_record *record, ecs_id entity) {
    ecs_record *family = family_of(world, record);
    if (!family) return;
    ecs_id target = ecs_get_alive(world, ecs_second(record->id));
    ecs_sparse_entry *entry = ecs_sparse_find(family, entity);
    if (entry && (record->flags & ECS_ID_EXCLUSIVE) && entry->targets.items[0] != target) {
        ecs_id replaced = ecs_pair(ecs_first(record->id), entry->targets.items[0]);
        announce_and_remove(world, ecs_record_of(world, replaced), entity, ECS_REMOVED);
        entry = ecs_sparse_find(family, entity);
    }
    if (position_of(record, entity) >= 0) ecs_ids_insert(&(entry ? entry : add_entry(family, entity))->targets, target);
}

static void construct_value(ecs_world *world, ecs_value *value) {
    ecs_rows rows = ecs_rows_of(world, value->entity);
    ecs_id base = ecs_search_up(rows.table, rows.offset, value->id, ECS_IS_A);
    ecs_value *inherited = base ? ecs_own_value(world, base, value->id) : NULL;
    if (inherited)
        ecs_value_construct_from(value, inherited, false);
    else
        ecs_value_construct(value);
    ecs_value_report(inherited ? ECS_REPORT_WRITE : ECS_REPORT_CONSTRUCT, value, -1, inherited ? base : 0);
}

bool ecs_sparse_add(ecs_world *world, ecs_record *record, ecs_id entity, ecs_first_state state) {
    if (!(record->flags & ECS_ID_SPARSE) || record->dead) return false;
    ecs_sparse_entry *entry = ecs_sparse_find(record, entity);
    bool is_new = !entry, is_unfragmented = (record->flags & ECS_ID_DONT_FRAGMENT) != 0;
    if (is_new) {
        if (!record->sparse.capacity) VEC_PUSH(world->sparse_records, record);
        note_holding(world, record, entity, true);
        entry = add_entry(record, entity);
        if (record->type) entry->value = ecs_value_new(record->type, entity, record->id, ECS_IN_SPARSE);
        if (is_unfragmented) ecs_any_slot(world, entity)->flags |= ECS_HAS_UNFRAGMENTED;
        ecs_report_on(world, ECS_REPORT_SPARSE_ADD, entity, record->id, NULL);
    }
    ecs_value *value = entry->value;
    // flecs can leave an entry behind for an index, which its next owner then finds.
    entry->entity = entity;
    if (value) value->entity = entity;
    note_target(world, record, entity);
    if (value && !value->released && (is_new || state == ECS_RAW)) {
        if (state == ECS_ZEROED) ecs_value_zero(value);
        if (state == ECS_CONSTRUCTED)
            construct_value(world, value);
        else
            ecs_value_report(ECS_REPORT_CONSTRUCT, value, -1, 0);
        value->constructed = true;
        value->awaits_emplace = state == ECS_RAW;
        ecs_call_hook(ECS_HOOK_ADD, value, NULL, NULL, 0);
    }
    return is_new && is_unfragmented;
}

// `pattern` 0 stands for every id.
static void remove_holdings(ecs_world *world, ecs_id entity, ecs_id pattern, ecs_cause_kind why) {
    ecs_records held = ecs_unfragmented_of(world, entity);
    for (int i = 0; i < held.count; i++)
        if (!pattern || ecs_id_matches(held.items[i]->id, pattern))
            announce_and_remove(world, held.items[i], entity, why);
    VEC_FREE(held);
}

void ecs_sparse_remove(ecs_world *world, ecs_record *record, ecs_id entity, ecs_cause_kind why) {
    if (ecs_is_wildcard(record->id)) {
        remove_holdings(world, entity, record->id, why);
        return;
    }
    const ecs_sparse_entry *entry = ecs_sparse_find(record, entity);
    if (entry) ecs_call_hook(ECS_HOOK_REMOVE, entry->value, NULL, NULL, 0);
    drop(world, record, entity, why);
}

void ecs_sparse_clear(ecs_world *world, ecs_record *record, ecs_cause_kind why) {
    for (int i = 0; (record->flags & ECS_ID_DONT_FRAGMENT) && i < record->sparse.count; i++)
        ecs_call_hook(ECS_HOOK_REMOVE, record->sparse.items[i].value, NULL, NULL, 0);
    for (int i = 0; i < record->sparse.count; i++)
        if (record->sparse.items[i].value) ecs_value_destruct(record->sparse.items[i].value);
    while (record->sparse.count) {
        ecs_id entity = VEC_LAST(record->sparse).entity;
        if (ecs_is_wildcard(record->id))
            remove_entry(record, entity);
        else
            drop(world, record, entity, why);
    }
}

void ecs_remove_unfragmented(ecs_world *world, ecs_id entity, ecs_cause_kind why) {
    ecs_slot *slot = ecs_any_slot(world, entity);
    if (!(slot->flags & ECS_HAS_UNFRAGMENTED)) return;
    remove_holdings(world, entity, 0, why);
    slot->flags &= (uint8_t)~ECS_HAS_UNFRAGMENTED;
}

ecs_id ecs_unfragmented_id(const ecs_world *world, ecs_id entity, int32_t index) {
    ecs_records held = ecs_unfragmented_of(world, entity);
    ecs_id id = index < held.count ? held.items[index]->id : 0;
    VEC_FREE(held);
    return id;
}
