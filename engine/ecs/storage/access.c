// How those outside the ECS read its storage, whose structs they do not see.
#include "ecs/storage/entity_index.h"
#include "ecs/storage/record.h"
#include "ecs/storage/sparse.h"
#include "ecs/storage/table.h"

ecs_id *ecs_alive_entities(ecs_world *world, int32_t *count) {
    ecs_ids alive = {0};
    for (uint32_t index = 1; index <= world->last_index; index++) {
        const ecs_slot *slot = ecs_slot_of(world, index);
        spend(1);
        if (slot) VEC_PUSH(alive, slot->table->entities[slot->row]);
    }
    *count = alive.count;
    return alive.items;
}

const ecs_id *ecs_free_ids(const ecs_world *world, int32_t *count) {
    *count = world->free_ids.count;
    return world->free_ids.items;
}

uint32_t ecs_id_trait_flags(const ecs_world *world, ecs_id id) {
    const ecs_record *record = ecs_record_of(world, id);
    uint32_t flags = record ? record->flags : 0;
    return (flags & (ECS_ID_SINGLETON - 1)) | (flags & ECS_ID_SPARSE ? 1 << 21 : 0) |
           (flags & ECS_ID_DONT_FRAGMENT ? 1 << 22 : 0) | (flags & ECS_ID_ORDERED ? 1 << 24 : 0) |
           (flags & ECS_ID_SINGLETON ? 1 << 25 : 0);
}

bool ecs_id_is_sparse(ecs_world *world, ecs_id id) { return ecs_traits_of(world, id) & ECS_ID_SPARSE; }
bool ecs_id_is_unfragmented(ecs_world *world, ecs_id id) { return ecs_traits_of(world, id) & ECS_ID_DONT_FRAGMENT; }
bool ecs_id_is_ordered(ecs_world *world, ecs_id id) { return ecs_traits_of(world, id) & ECS_ID_ORDERED; }

int32_t ecs_row_of(ecs_world *world, ecs_id entity) {
    ecs_require_alive(world, entity, "range");
    return ecs_slot_of(world, entity)->row;
}

ecs_table *ecs_table_at(const ecs_world *world, int32_t index) {
    return index < world->tables.count ? world->tables.items[index] : NULL;
}

int32_t ecs_count_tables_with(const ecs_world *world, ecs_id id) {
    const ecs_record *record = ecs_record_of(world, id);
    return record ? record->tables.count : 0;
}

ecs_table *ecs_table_with(const ecs_world *world, ecs_id id, int32_t index) {
    return index < ecs_count_tables_with(world, id) ? ecs_record_of(world, id)->tables.items[index] : NULL;
}

ecs_world *ecs_table_world(const ecs_table *table) { return table->world; }
int32_t ecs_table_serial(const ecs_table *table) { return table->serial; }
bool ecs_table_is_deleted(const ecs_table *table) { return table->dead; }
const ecs_id *ecs_table_ids(const ecs_table *table) { return table->ids; }
int32_t ecs_table_id_count(const ecs_table *table) { return table->id_count; }
const ecs_id *ecs_table_entities(const ecs_table *table) { return table->entities; }
int32_t ecs_table_count(const ecs_table *table) { return table->count; }
int32_t ecs_table_reported_count(const ecs_table *table) { return table->count - (table->arriving != 0); }
int32_t ecs_table_capacity(const ecs_table *table) { return table->capacity; }
int32_t ecs_table_changes(const ecs_table *table) { return table->changes; }
bool ecs_table_is_locked(const ecs_table *table) { return table->locks != 0; }
int32_t ecs_table_column_count(const ecs_table *table) { return table->column_count; }
ecs_id ecs_table_column_id(const ecs_table *table, int32_t column) { return table->columns[column].id; }
ecs_type *ecs_table_column_type(const ecs_table *table, int32_t column) { return table->columns[column].type; }

int32_t ecs_table_column_index(const ecs_table *table, ecs_id id) {
    const ecs_column *column = ecs_table_column(table, id);
    return column ? (int32_t)(column - table->columns) : -1;
}

ecs_value *ecs_table_cell(const ecs_table *table, int32_t column, int32_t row) {
    bool exists = column >= 0 && column < table->column_count && row >= 0 && row < table->count;
    return exists ? table->columns[column].cells[row] : NULL;
}

ecs_value *ecs_table_value(const ecs_table *table, int32_t row, ecs_id id) {
    if (row >= table->count) return NULL;
    int at = ecs_is_wildcard(id) ? ecs_table_find(table, id, 0) : -1;
    if (at >= 0) id = table->ids[at];
    const ecs_column *column = ecs_table_column(table, id);
    if (column) return column->cells[row];
    const ecs_record *record = ecs_record_of(table->world, id);
    const ecs_sparse_entry *entry = record ? ecs_sparse_find(record, table->entities[row]) : NULL;
    return entry ? entry->value : NULL;
}

ecs_value *ecs_stored_value(const ecs_world *world, ecs_id entity, ecs_id id) {
    const ecs_slot *slot = ecs_slot_of(world, entity);
    return slot ? ecs_table_value(slot->table, slot->row, id) : NULL;
}

bool ecs_next_sparse(const ecs_world *world, ecs_sparse_cursor *cursor) {
    for (; cursor->set < world->sparse_records.count; cursor->set++, cursor->position = 0) {
        const ecs_record *record = world->sparse_records.items[cursor->set];
        if (ecs_is_wildcard(record->id) || cursor->position >= record->sparse.count) continue;
        const ecs_sparse_entry *entry = &record->sparse.items[cursor->position++];
        cursor->entity = entry->entity;
        cursor->id = record->id;
        cursor->value = entry->value;
        return true;
    }
    return false;
}
