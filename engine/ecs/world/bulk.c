// Many entities with the same ids.
#include "ecs/api/entity.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/table.h"
#include "ecs/storage/value.h"
#include "ecs/world/component.h"
#include "ecs/world/queue/hold.h"
#include "ecs/world/transition.h"

static void create_rows(ecs_table *table, const ecs_bulk_desc *desc) {
    ecs_world *world = table->world;
    ecs_require_unlocked(table, 0);
    ecs_rows_reserve(table, table->count + desc->count, 0);
    for (ecs_id *entity = desc->entities; entity < desc->entities + desc->count; entity++) {
        bool recycled = false;
        if (*entity && (ecs_slot_of(world, *entity) || *entity >> 48))
            stop_aborted(CODE_INVALID_ARGUMENT, "Pass ids that are not in use, or leave them out to get new ones.",
                         "%s cannot be made in bulk: it is alive already, or is no entity", ecs_label(world, *entity));
        if (*entity)
            recycled = ecs_take_this_index(world, *entity);
        else
            *entity = ecs_take_index(world, &recycled);
        ecs_row_create(table, *entity, recycled);
    }
}

// False if they must be moved one by one.
static bool move_column_in(ecs_rows rows, const ecs_bulk_desc *desc, int32_t index) {
    ecs_value *given = &desc->values[(size_t)index * (size_t)desc->count];
    ecs_column *column =
        given->type && ecs_rows_hold(rows, desc->entities) ? ecs_table_column(rows.table, desc->ids[index]) : NULL;
    if (!column) return false;
    ecs_value **from = NEW_ARRAY(ecs_value *, rows.count);
    for (int32_t row = 0; row < rows.count; row++) from[row] = given + row;
    rows.table->locks++;
    bool is_moved = ecs_values_move(column->cells + rows.offset, from, rows.count, false);
    rows.table->locks--;
    heap_free((void *)from);
    return is_moved;
}

static void move_values_in(ecs_world *world, const ecs_bulk_desc *desc, ecs_rows rows) {
    for (int32_t i = 0; i < desc->id_count; i++) {
        bool is_moved = move_column_in(rows, desc, i);
        for (int32_t row = 0; row < desc->count; row++) {
            ecs_value *from = &desc->values[i * desc->count + row];
            ecs_value *value = from->type ? ecs_own_value(world, desc->entities[row], desc->ids[i]) : NULL;
            if (value && value->id == ECS_PARENT) value = ecs_before_replace(world, value, from);
            if (!value) continue;
            if (!is_moved) ecs_value_assign(value, from, true);
            ecs_value_report(ECS_REPORT_WRITE, value, -1, 0);
            if (value->place == ECS_IN_SPARSE) ecs_announce_set(world, value->entity, value->id);
        }
    }
}

void ecs_bulk_create(ecs_world *world, const ecs_bulk_desc *desc) {
    ecs_require_world(world);
    ecs_table *table = desc->table ? desc->table : world->root;
    bool is_given = table != world->root;
    ecs_diff diff = is_given ? ecs_diff_of_all(table, false) : (ecs_diff){0};
    if (is_given && !desc->announces_table) diff.add_flags &= ECS_ID_SPARSE;
    if (is_given && desc->announces_table && (table->flags & ECS_TABLE_IS_A)) diff.add_flags |= ECS_WATCH_ADD;
    for (int32_t i = 0; !is_given && i < desc->id_count; i++) {
        ecs_require_id(world, desc->ids[i], "bulk_init");
        table = ecs_follow_edge(table, desc->ids[i], false, &diff);
    }
    if (table != world->root) ecs_require_writable(world);
    ecs_operation_begin(world, "bulk_init", 0, desc->id_count ? desc->ids[0] : 0);
    ecs_hold(world);
    ecs_rows rows = {table, table->count, desc->count};
    create_rows(table, desc);
    ecs_rows_construct(table, rows.offset, rows.count, true);
    // Where no id is in the table and no value is given, flecs forgets the DontFragment ones.
    if (rows.count && (table->id_count || desc->values))
        ecs_announce_added(rows, NULL, &diff, (ecs_arrival){.value_follows = desc->values != NULL});
    if (rows.count && desc->values) {
        move_values_in(world, desc, rows);
        ecs_announce_columns(rows, desc->entities);
    }
    ecs_let_go(world);
    if (!is_given) ecs_diff_free(&diff);
    ecs_operation_end(world);
}
