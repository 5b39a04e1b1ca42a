// Checks the invariants at the head of layout.h. Only test builds do, after every operation.
#include "ecs/storage/verify.h"

#include "ecs/storage/edge.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/record.h"
#include "ecs/storage/sparse.h"
#include "ecs/storage/table.h"

#include <assert.h>

#ifdef ECS_VERIFY

static void verify_listings(const ecs_table *table) {
    for (int i = 0; i < table->listing_count; i++) {
        const ecs_listing *listing = &table->listings[i];
        const ecs_record *record = listing->record;
        assert(!record->dead && ecs_record_of(table->world, record->id) == record);
        assert(listing->position < record->tables.count && record->tables.items[listing->position] == table);
        assert((listing->position < record->queryable) == !(table->flags & ECS_TABLE_HIDDEN));
        assert(record->id == ecs_child_of(0) || i < table->id_count || ecs_table_has(table, record->id));
    }
    for (int at = 0; at < table->id_count; at++) {
        assert(!at || table->ids[at - 1] < table->ids[at]);
        assert(ecs_record_of(table->world, table->ids[at]) == table->listings[at].record);
    }
}

static void verify_row(const ecs_table *table, int32_t row) {
    ecs_world *world = table->world;
    ecs_id entity = table->entities[row];
    const ecs_slot *slot = ecs_slot_of(world, entity);
    assert(ecs_is_alive(world, entity) && slot->table == table && slot->row == row);
    assert(!(slot->flags & ECS_IS_MOVING));
    for (int c = 0; c < table->column_count; c++) {
        const ecs_value *value = table->columns[c].cells[row];
        assert(value && value->constructed && !value->released && value->place == ECS_IN_TABLE);
        assert(value->entity == entity && value->id == table->columns[c].id && value->type == table->columns[c].type);
        assert(value->column == &table->columns[c] && value->row == row);
        assert(!value->bytes || value->bytes == value->column->bytes + (size_t)row * (size_t)value->type->size);
    }
    for (int at = 0; (table->flags & ECS_ID_SPARSE) && at < table->id_count; at++) {
        const ecs_record *record = table->listings[at].record;
        assert(!(record->flags & ECS_ID_SPARSE) || ecs_sparse_find(record, entity));
    }
}

static void verify_edges(const ecs_table *table) {
    for (const ecs_edge *edge = table->incoming; edge; edge = edge->next) {
        assert(edge->to == table && !edge->from->dead && *edge->link == edge);
        assert(map_get(edge->removes ? &edge->from->remove_edges : &edge->from->add_edges, edge->id) == edge);
    }
}

static void verify_sparse(const ecs_record *record) {
    assert(record->sparse_positions.count == record->sparse.count);
    for (int i = 0; i < record->sparse.count; i++) {
        const ecs_sparse_entry *entry = &record->sparse.items[i];
        assert(ecs_sparse_find(record, entry->entity) == entry);
        assert(!entry->value || (!entry->value->released && entry->value->entity == entry->entity));
    }
}

void ecs_verify(ecs_world *world) {
    // A check takes time in proportion to the world, so a large one is checked less often.
    enum { CHECKED_ALWAYS = 300 };
    int size = (int)world->names_by_owner.count / 2 + world->tables.count + (world->pages.count - 5) * 100;
    if (world->life != ECS_RUNNING || (size > CHECKED_ALWAYS && world->verify_countdown-- > 0)) return;
    world->verify_countdown = size / 4;
    int work = work_left, rows = 0, alive = 0;
    for (int i = 0; i < world->tables.count; i++) {
        const ecs_table *table = world->tables.items[i];
        // An operation can end within another, which then checks for both.
        if (table->moving) return;
    }
    for (int i = 0; i < world->tables.count; i++) {
        const ecs_table *table = world->tables.items[i];
        assert(!table->dead && table->position == i && !table->arriving && table->count <= table->capacity);
        rows += table->count;
        if (table->flags & ECS_TABLE_BUILTIN) continue;
        verify_listings(table);
        verify_edges(table);
        int32_t ancestors = 0;
        for (int32_t row = 0; row < table->count; row++) {
            verify_row(table, row);
            ancestors += (ecs_slot_of(world, table->entities[row])->flags & ECS_IS_ANCESTOR) != 0;
        }
        assert(ancestors == table->ancestors);
    }
    for (int i = 0; i < world->sparse_records.count; i++) verify_sparse(world->sparse_records.items[i]);
    for (int i = 0; i < world->free_ids.count; i++) {
        const ecs_slot *slot = ecs_any_slot(world, world->free_ids.items[i]);
        assert(slot->exists && !slot->table && slot->version == ecs_version(world->free_ids.items[i]));
    }
    for (int i = 0; i < world->pages.capacity; i++) {
        const ecs_slot *page = world->pages.slots[i].value;
        for (int s = 0; page && s < ECS_PAGE_SLOTS; s++) alive += page[s].table != NULL;
    }
    assert(rows == alive);
    work_left = work;
}

#endif
