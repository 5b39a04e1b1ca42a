// A table's rows: appending, moving and swap-removing them, and the special members and hooks that this calls.
//
// Hooks run while a row is half moved, and a program can make them change storage at once. Whatever would disturb a
// row in that state, where flecs would corrupt its tables, stops the run.
#include "ecs/storage/rows.h"

#include "ecs/api/calls.h"
#include "ecs/storage/callbacks.h"
#include "ecs/storage/column.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/reachable.h"
#include "ecs/storage/read.h"
#include "ecs/storage/sparse.h"
#include "ecs/storage/table.h"
#include "ecs/storage/value.h"

ecs_rows ecs_rows_of(ecs_world *world, ecs_id entity) {
    const ecs_slot *slot = ecs_slot_of(world, entity);
    if (!slot)
        stop_aborted(CODE_UNSAFE_CHANGE,
                     "Do not delete an entity from a hook or observer of an operation that is still writing to it.",
                     "%s was deleted in the middle of an operation on it", ecs_label(world, entity));
    return (ecs_rows){slot->table, slot->row, 1};
}

bool ecs_rows_hold(ecs_rows rows, const ecs_id *entities) {
    for (int32_t i = 0; i < rows.count; i++)
        if (rows.offset + i >= rows.table->count || rows.table->entities[rows.offset + i] != entities[i]) return false;
    return true;
}

void ecs_require_unlocked(const ecs_table *table, ecs_id entity) {
    if (!table->locks) return;
    stop_aborted(CODE_UNSAFE_CHANGE, ecs_how_to_queue(),
                 "the table [%s] is locked, since it is being iterated or its observers are running, so %s%s",
                 ecs_ids_text(table->world, table->ids, table->id_count),
                 entity ? ecs_label(table->world, entity) : "its rows",
                 entity ? " cannot be moved into or out of it" : " cannot change");
}

static _Noreturn void stop_disturbed(const ecs_table *table) {
    stop_aborted(
        CODE_UNSAFE_CHANGE,
        ecs_run.build->only_stages_queue
            ? ecs_how_to_queue()
            : in_language("Do not call defer_suspend() inside a hook or an observer; let the change be queued.",
                          "Do not call ecs_defer_suspend() inside a hook or an observer; let the change be queued."),
        "the table [%s] was changed while one of its rows was moving, which corrupts storage in flecs",
        ecs_ids_text(table->world, table->ids, table->id_count));
}

static void require_at_rest(const ecs_table *table) {
    ecs_require_unlocked(table, 0);
    if (table->moving || table->dead) stop_disturbed(table);
}

// Returns the value in its new place: the same one, or a new one that leaves `value` moved-from.
static ecs_value *transfer(ecs_value *value, bool must_copy, ecs_cause_kind why, ecs_id by) {
    if (value->type->builtin_hooks || (!must_copy && !ecs_type_moves_by_code(value->type))) {
        ecs_value_relocate(value, why, by);
        return value;
    }
    ecs_value *moved = ecs_value_new(value->type, value->entity, value->id, ECS_IN_TABLE);
    value->rewritten = false;
    ecs_value_construct_from(moved, value, true);
    return moved;
}

static void transfer_in_place(ecs_table *table, int column, int32_t row, ecs_cause_kind why, ecs_id by) {
    ecs_value *old = table->columns[column].cells[row];
    if (!old) return;
    // Whoever is moving a row holds on to its cells, so those are only marked as relocated.
    if (table->moving || !old->constructed) {
        ecs_value_relocate(old, why, by);
        return;
    }
    table->locks++;
    ecs_value *moved = table->columns[column].cells[row] = transfer(old, false, why, by);
    if (moved != old) {
        ecs_value_discard(old, why, by);
        ecs_column_seat(&table->columns[column], row, moved);
    }
    table->locks--;
}

static void destruct_cells(ecs_column *column, int32_t count) {
    if (ecs_values_destruct(column->cells, count)) return;
    for (int32_t row = 0; row < count; row++) ecs_value_destruct(column->cells[row]);
}

// As C's hooks do it: each for all the values, and then the next.
static void move_in_phases(ecs_value **to, ecs_value **from, int32_t count) {
    bool constructs = !to[0]->type->lacks_move_constructor;
    if (!constructs && !ecs_values_construct(to, count))
        for (int32_t row = 0; row < count; row++) ecs_value_construct(to[row]);
    if (ecs_values_move(to, from, count, constructs)) return;
    for (int32_t row = 0; row < count; row++)
        (constructs ? ecs_value_construct_from : ecs_value_assign)(to[row], from[row], true);
}

static void transfer_column(ecs_table *table, int c, ecs_cause_kind why, ecs_id by) {
    ecs_column *column = &table->columns[c];
    ecs_type *type = column->type;
    int32_t count = table->count;
    if (!type->moves_in_phases || table->moving || !count || !column->cells[count - 1] ||
        !ecs_type_moves_by_code(type)) {
        for (int32_t row = 0; row < count; row++) transfer_in_place(table, c, row, why, by ? by : table->entities[row]);
        return;
    }
    // A hook steps from each new value to the next, so they stand in a column of their own while it runs.
    ecs_column *fresh = heap_copy(column, sizeof *column);
    ecs_value **moved = fresh->cells = NEW_ARRAY(ecs_value *, count);
    fresh->bytes = heap_alloc(heap_size_of((size_t)count, (size_t)type->size));
    fresh->room = count;
    fresh->allocation = (uint32_t)++ecs_run.column_count;
    table->locks++;
    for (int32_t row = 0; row < count; row++)
        ecs_column_seat(fresh, row, ecs_value_new(type, table->entities[row], column->id, ECS_IN_TABLE));
    move_in_phases(moved, column->cells, count);
    destruct_cells(column, count);
    for (int32_t row = 0; row < count; row++) {
        ecs_value *old = column->cells[row];
        column->cells[row] = moved[row];
        ecs_value_discard(old, why, by ? by : table->entities[row]);
        ecs_column_seat(column, row, moved[row]);
    }
    table->locks--;
    heap_free((void *)moved);
    heap_free(fresh->bytes);
    heap_free(fresh);
}

// Columns double, from two rows, as flecs's do: a program can see when its values are moved.
void ecs_rows_reserve(ecs_table *table, int32_t count, ecs_id by) {
    if (count <= table->capacity) return;
    spend(50 * table->count * table->column_count);
    while (table->capacity < count) table->capacity = table->capacity ? table->capacity * 2 : 2;
    table->entities = heap_resize(table->entities, heap_size_of((size_t)table->capacity, sizeof(ecs_id)));
    for (int c = 0; c < table->column_count; c++) {
        ecs_column *column = &table->columns[c];
        column->cells = heap_resize(column->cells, heap_size_of((size_t)table->capacity, sizeof(ecs_value *)));
        column->allocation = (uint32_t)++ecs_run.column_count;
    }
    for (int c = 0; c < table->column_count; c++) transfer_column(table, c, ECS_COLUMN_GREW, by);
}

// The steps show OnRemove before the move, although flecs has reserved the new row by then.
static void report_arrival(ecs_table *table) {
    ecs_id entity = table->arriving;
    if (!entity) return;
    table->arriving = 0;
    ECS_REPORT(table->world, MOVE, .entity = entity, .table = table, .row = table->count - 1,
               .from = ecs_slot_of(table->world, entity)->table);
}

static int32_t append(ecs_table *table, ecs_id entity) {
    ecs_require_unlocked(table, entity);
    if (table->dead) stop_disturbed(table);
    report_arrival(table);
    ecs_rows_reserve(table, table->count + 1, entity);
    spend(50 + 10 * table->column_count + table->id_count);
    int32_t row = table->count++;
    table->entities[row] = entity;
    for (int c = 0; c < table->column_count; c++) table->columns[c].cells[row] = NULL;
    table->changes++;
    return row;
}

// `table` NULL: the entity is about to lose its index.
static void point_slot(ecs_slot *slot, ecs_table *table, int32_t row) {
    int32_t is_ancestor = (slot->flags & ECS_IS_ANCESTOR) != 0;
    if (slot->table) slot->table->ancestors -= is_ancestor;
    if (table) table->ancestors += is_ancestor;
    slot->table = table;
    slot->row = row;
}

int32_t ecs_row_create(ecs_table *table, ecs_id entity, bool recycled) {
    int32_t row = append(table, entity);
    point_slot(ecs_any_slot(table->world, entity), table, row);
    ECS_REPORT(table->world, CREATE, .entity = entity, .table = table, .row = row, .flag = recycled);
    return row;
}

// A column's base is looked up again only when flecs would: once something above one of the IsA pairs has changed.
void ecs_refresh_bases(ecs_table *table) {
    if (!(table->flags & ECS_TABLE_IS_A)) return;
    bool is_stale = false;
    for (int at = -1; (at = ecs_table_find(table, ecs_any_of(ECS_IS_A), at + 1)) >= 0;) {
        int32_t stamp = ecs_reach_of(table->listings[at].record)->generation;
        is_stale |= stamp != table->listings[at].base_stamp;
        table->listings[at].base_stamp = stamp;
    }
    for (int c = 0; is_stale && c < table->column_count; c++)
        table->columns[c].base = ecs_search_up(table, 0, table->columns[c].id, ECS_IS_A);
}

// False if they must be constructed one by one.
static bool construct_together(ecs_column *column, int32_t row, int32_t count) {
    if (count < 2 || !column->type->moves_in_phases || !ecs_type_runs(column->type, ECS_CONSTRUCT)) return false;
    for (int32_t at = row; at < row + count; at++)
        ecs_column_seat(column, at, ecs_value_new(column->type, column->table->entities[at], column->id, ECS_IN_TABLE));
    ecs_values_construct(column->cells + row, count);
    for (int32_t at = row; at < row + count; at++) ecs_value_report(ECS_REPORT_CONSTRUCT, column->cells[at], -1, 0);
    return true;
}

static void construct_cells(ecs_table *table, int c, int32_t row, int32_t count, bool is_emplaced) {
    ecs_column *column = &table->columns[c];
    ecs_value *inherited = column->base && !is_emplaced ? ecs_own_value(table->world, column->base, column->id) : NULL;
    if (!inherited && !is_emplaced && construct_together(column, row, count)) return;
    for (int32_t at = row; at < row + count; at++) {
        ecs_value *value = ecs_value_new(column->type, table->entities[at], column->id, ECS_IN_TABLE);
        if (inherited)
            ecs_value_construct_from(value, inherited, false);
        else if (!is_emplaced)
            ecs_value_construct(value);
        value->constructed = true;
        value->awaits_emplace = is_emplaced;
        ecs_column_seat(column, at, value);
        ecs_value_report(inherited ? ECS_REPORT_WRITE : ECS_REPORT_CONSTRUCT, value, -1, inherited ? column->base : 0);
    }
    if (inherited) ecs_call_hook_on_rows(ECS_HOOK_SET, table, c, row, count);
}

void ecs_rows_construct(ecs_table *table, int32_t row, int32_t count, bool call_on_add) {
    ecs_refresh_bases(table);
    table->locks++;
    for (int c = 0; c < table->column_count; c++) {
        construct_cells(table, c, row, count, false);
        if (call_on_add) ecs_call_hook_on_rows(ECS_HOOK_ADD, table, c, row, count);
    }
    table->locks--;
}

static ecs_slot *begin_leaving(ecs_world *world, ecs_id entity) {
    ecs_slot *slot = ecs_slot_of(world, entity);
    if (slot->flags & ECS_IS_MOVING) stop_disturbed(slot->table);
    slot->flags |= ECS_IS_MOVING;
    slot->table->moving++;
    return slot;
}

// Puts the last row's value in the gap, and returns what is left to release.
static ecs_value *fill_gap(ecs_column *column, int32_t gap, int32_t last, ecs_cause_kind why, ecs_id leaver) {
    ecs_value *old = column->cells[gap], *filler = column->cells[last];
    if (old && old->constructed && ecs_type_runs(column->type, ECS_MOVE_ASSIGN)) {
        ecs_value_relocate(old, why, leaver);
        old->entity = filler->entity;
        ecs_value_take(old, filler);
        column->cells[last] = old;
        ecs_value_release(filler, ECS_FILLED_GAP, leaver);
        return NULL;
    }
    if (old) ecs_value_destruct(old);
    ecs_value_relocate(filler, ECS_FILLED_GAP, leaver);
    ecs_column_seat(column, gap, filler);
    return old;
}

// Swap-removes a row. `to` is the table that the entity has moved to, or NULL if it is being deleted.
static void delete_row(ecs_table *table, int32_t row, const ecs_table *to) {
    ecs_world *world = table->world;
    ecs_id entity = table->entities[row];
    int32_t last = table->count - 1;
    ecs_id filler = row == last ? 0 : table->entities[last];
    ecs_require_unlocked(table, entity);
    if (filler && (ecs_slot_of(world, filler)->flags & ECS_IS_MOVING)) stop_disturbed(table);

    // The leftovers are released only after the last hook, which may still read the entity's name.
    VEC(ecs_value *) leftovers = {0};
    table->locks++;
    for (int c = 0; c < table->column_count; c++) {
        ecs_column *column = &table->columns[c];
        ecs_value *old = column->cells[row];
        if (!to) ecs_call_hook_on_rows(ECS_HOOK_REMOVE, table, c, row, 1);
        ecs_cause_kind why = !to ? ECS_DELETED : ecs_table_has(to, column->id) ? ECS_MOVED_TABLE : ECS_REMOVED;
        if (filler)
            old = fill_gap(column, row, last, why, entity);
        else if (old)
            ecs_value_destruct(old);
        if (old) VEC_PUSH(leftovers, old);
    }
    table->locks--;
    table->count--;
    table->changes++;
    if (filler) {
        table->entities[row] = filler;
        ecs_slot_of(world, filler)->row = row;
    }
    ECS_REPORT(world, ROW_DELETE, .entity = entity, .table = table, .row = row, .other = filler);
    for (int i = 0; i < leftovers.count; i++) {
        ecs_value *old = leftovers.items[i];
        ecs_value_release(old, !to ? ECS_DELETED : ecs_table_has(to, old->id) ? ECS_MOVED_TABLE : ECS_REMOVED, entity);
    }
    VEC_FREE(leftovers);
    ecs_columns_trim(table);
}

int32_t ecs_row_arrive(ecs_table *to, ecs_id entity) {
    ecs_require_unlocked(ecs_slot_of(to->world, entity)->table, entity);
    begin_leaving(to->world, entity);
    int32_t row = append(to, entity);
    to->arriving = entity;
    to->moving++;
    return row;
}

// Whether the program's code runs in the middle of this move, and so could tell the old row from the new.
static bool calls_hooks(const ecs_table *table, const ecs_table *other, ecs_hook_kind kind) {
    for (int c = 0; c < table->column_count; c++) {
        const ecs_column *column = &table->columns[c];
        if ((column->type->hooks[kind].call || (column->base && column->type->hooks[ECS_HOOK_SET].call)) &&
            !ecs_table_has(other, column->id))
            return true;
    }
    return false;
}

// Both tables' columns are visited together, in the order of their ids.
static void move_cells(ecs_table *to, int32_t to_row, ecs_table *from, int32_t from_row, ecs_id emplaced) {
    ecs_id entity = to->entities[to_row];
    bool must_copy = calls_hooks(to, from, ECS_HOOK_ADD) || calls_hooks(from, to, ECS_HOOK_REMOVE);
    bool is_last = from_row == from->count - 1;
    ecs_value *name = NULL;
    for (int t = 0, f = 0; t < to->column_count || f < from->column_count;) {
        ecs_id to_id = t < to->column_count ? to->columns[t].id : UINT64_MAX;
        ecs_id from_id = f < from->column_count ? from->columns[f].id : UINT64_MAX;
        if (to_id < from_id) {
            construct_cells(to, t, to_row, 1, to_id == emplaced);
            ecs_call_hook_on_rows(ECS_HOOK_ADD, to, t++, to_row, 1);
            continue;
        }
        ecs_value *old = from->columns[f].cells[from_row], *moved = NULL;
        if (to_id == from_id) {
            moved = transfer(old, must_copy, ECS_MOVED_TABLE, entity);
            ecs_column_seat(&to->columns[t++], to_row, moved);
            // Until the move ends, the hooks of later columns find the entity without a name, as in flecs.
            if (to_id == ECS_NAME_PAIR) (name = moved)->constructed = false;
        } else {
            ecs_call_hook_on_rows(ECS_HOOK_REMOVE, from, f, from_row, 1);
        }
        if (is_last && moved != old) ecs_value_destruct(old);
        f++;
    }
    if (name) name->constructed = true;
}

void ecs_row_move(ecs_table *to, int32_t row, ecs_id entity, ecs_id emplaced) {
    ecs_world *world = to->world;
    ecs_slot *slot = ecs_slot_of(world, entity);
    ecs_table *from = slot->table;
    int32_t from_row = slot->row;
    if (to->arriving == entity) report_arrival(to);
    ecs_require_unlocked(from, entity);
    for (int at = -1; (to->flags & ECS_TABLE_TOGGLE) && ++at < to->id_count;)
        if ((to->ids[at] & ECS_TOGGLE) && !ecs_table_has(from, to->ids[at]))
            map_put(&to->listings[at].record->enabled, ecs_index(entity), NULL);
    ecs_refresh_bases(to);
    move_cells(to, row, from, from_row, emplaced);

    for (int c = 0; c < from->column_count; c++) {
        const ecs_column *kept = ecs_table_column(to, from->columns[c].id);
        ecs_value **old = &from->columns[c].cells[from_row];
        if (!kept) continue;
        if (kept->cells[row] == *old) *old = NULL;
        // A hook has written to the old row after its value was copied, so that write is lost.
        else if ((*old)->rewritten)
            ecs_value_report(ECS_REPORT_WRITE, kept->cells[row], -1, 0);
    }
    point_slot(slot, to, row);
    delete_row(from, from_row, to);
    slot->flags &= (uint8_t)~ECS_IS_MOVING;
    from->moving--;
    to->moving--;
}

void ecs_row_destroy(ecs_world *world, ecs_id entity) {
    ecs_slot *slot = begin_leaving(world, entity);
    ecs_table *table = slot->table;
    delete_row(table, slot->row, NULL);
    table->moving--;
    point_slot(slot, NULL, 0);
    ecs_free_index(world, entity);
}

// As flecs does for a whole table: every hook, and then every destructor.
void ecs_rows_destroy_values(ecs_table *table, ecs_cause_kind why) {
    table->locks++;
    for (int c = 0; c < table->column_count; c++) ecs_call_hook_on_rows(ECS_HOOK_REMOVE, table, c, 0, table->count);
    for (int c = 0; c < table->column_count; c++) destruct_cells(&table->columns[c], table->count);
    for (int32_t row = 0; row < table->count; row++) ecs_remove_unfragmented(table->world, table->entities[row], why);
    table->locks--;
}

// Takes the rows away from the last to the first, so that no gap is left to fill.
static void drop_rows(ecs_table *table, ecs_cause_kind why) {
    spend(table->count * (1 + table->column_count));
    while (table->count) {
        int32_t row = --table->count;
        ECS_REPORT(table->world, ROW_DELETE, .entity = table->entities[row], .table = table, .row = row);
        for (int c = 0; c < table->column_count; c++)
            if (table->columns[c].cells[row])
                ecs_value_release(table->columns[c].cells[row], why, table->entities[row]);
    }
    table->changes++;
    table->ancestors = 0;
    ecs_columns_trim(table);
}

void ecs_rows_destroy(ecs_table *table) {
    require_at_rest(table);
    int32_t count = table->count;
    ecs_invalidate_below((ecs_rows){table, 0, count});
    ecs_rows_destroy_values(table, ECS_DELETED);
    drop_rows(table, ECS_DELETED);
    for (int32_t row = 0; row < count; row++) ecs_free_index(table->world, table->entities[row]);
}

void ecs_rows_merge(ecs_table *to, ecs_table *from) {
    ecs_world *world = to->world;
    require_at_rest(from);
    require_at_rest(to);
    int32_t first = to->count, count = from->count;
    // An empty table takes over the other's columns whole, so no value moves.
    ecs_rows_reserve(to, first ? first + count : from->capacity, 0);
    for (int32_t row = 0; row < count; row++) append(to, from->entities[row]);
    from->locks++;
    to->locks++;
    for (int c = 0; c < from->column_count; c++) {
        ecs_column *kept = ecs_table_column(to, from->columns[c].id);
        if (kept && first) transfer_column(from, c, ECS_MOVED_TABLE, 0);
        if (kept && !first) {
            uint32_t allocation = from->columns[c].allocation;
            from->columns[c].allocation = kept->allocation;
            kept->allocation = allocation;
        }
        if (!kept) destruct_cells(&from->columns[c], count);
        for (int32_t row = 0; kept && row < count; row++)
            ecs_column_seat(kept, first + row, from->columns[c].cells[row]);
    }
    from->locks--;
    to->locks--;
    for (int32_t row = 0; row < count; row++) {
        point_slot(ecs_slot_of(world, from->entities[row]), to, first + row);
        for (int c = 0; c < to->column_count; c++) ecs_table_column(from, to->columns[c].id)->cells[row] = NULL;
        ECS_REPORT(world, MOVE, .entity = from->entities[row], .table = to, .row = first + row, .from = from);
    }
    for (int c = 0; c < to->column_count; c++) to->columns[c].changes++;
    drop_rows(from, ECS_REMOVED);
}

void ecs_table_swap_rows(ecs_table *table, int32_t a, int32_t b) {
    require_at_rest(table);
    if (a == b) return;
    ecs_id first = table->entities[a], second = table->entities[b];
    table->locks++;
    for (int c = 0; c < table->column_count; c++) {
        ecs_value *x = table->columns[c].cells[a], *y = table->columns[c].cells[b];
        ecs_value_relocate(x, ECS_ROWS_SORTED, second);
        ecs_value_relocate(y, ECS_ROWS_SORTED, first);
        if (!ecs_type_runs(x->type, ECS_MOVE_ASSIGN)) {
            ecs_column_swap(&table->columns[c], a, b);
            continue;
        }
        ecs_value *spare = ecs_value_new(x->type, first, x->id, ECS_IN_TRANSIT);
        ecs_value_construct_from(spare, x, true);
        x->entity = second;
        y->entity = first;
        ecs_value_assign(x, y, true);
        ecs_value_take(y, spare);
        ecs_value_release(spare, ECS_ROWS_SORTED, first);
    }
    table->locks--;
    table->entities[a] = second;
    table->entities[b] = first;
    ecs_slot_of(table->world, first)->row = b;
    ecs_slot_of(table->world, second)->row = a;
    table->changes++;
}
