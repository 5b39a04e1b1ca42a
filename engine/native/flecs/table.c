// Tables, their types and their columns.
#include "native/flecs/call.h"
#include "native/flecs/value/cell.h"

#include <string.h>

// The object's table, or else the next argument. NULL for null.
static BindTable *take_any_table(LangCall *call) {
    BindObject held = call->self_type ? bind_object_at(call->self) : (BindObject){.handle = take_value(call).p};
    if (held.handle && call->self_type) bind_world(held.world);
    BindTable *state = bind_table_state(held.handle);
    if (state && ecs_table_is_deleted(state->table))
        stop_aborted(CODE_NOT_ALIVE, "Ask the entity for its table again.",
                     "this table was deleted, along with an id that it held");
    return state;
}

static ecs_table *take_table(LangCall *call) {
    BindTable *state = take_any_table(call);
    if (!state)
        stop_aborted(CODE_INVALID_ARGUMENT, "A query that matches no entities has no table.", "this table is null");
    return state->table;
}

// ---- Types

void native_table_text(LangCall *call) {
    const BindTable *state = take_any_table(call);
    const ecs_table *table = state ? state->table : NULL;
    give_string(call,
                table ? ecs_ids_text(ecs_table_world(table), ecs_table_ids(table), ecs_table_id_count(table)) : NULL);
}

void native_table_id_count(LangCall *call) {
    const BindTable *state = take_any_table(call);
    call->result.i = state ? ecs_table_id_count(state->table) : 0;
}

void native_table_ids(LangCall *call) {
    BindTable *state = take_any_table(call);
    if (state && !state->ids) state->ids = bind_copy_ids(ecs_table_ids(state->table), ecs_table_id_count(state->table));
    call->result.p = state ? state->ids : 0;
}

// The layout of ecs_type_t.
typedef struct {
    LangPtr ids;
    int32_t count, padding;
} IdList;

void native_table_type(LangCall *call) {
    BindTable *state = take_any_table(call);
    if (state && !state->type) {
        int32_t count = ecs_table_id_count(state->table);
        IdList list = {bind_copy_ids(ecs_table_ids(state->table), count), count};
        memcpy(lang_write(state->type = lang_alloc(sizeof list), sizeof list), &list, sizeof list);
    }
    call->result.p = state ? state->type : 0;
}

void native_type_text(LangCall *call) {
    ecs_world *world = take_world(call);
    IdList list = {0};
    if (call->args[0].p) memcpy(&list, lang_read(call->args[0].p, sizeof list), sizeof list);
    size_t size = heap_size_of((uint32_t)list.count, sizeof(ecs_id));
    ecs_id *ids = heap_copy(lang_read(list.ids, size), size);
    give_string(call, ecs_ids_text(world, ids, list.count));
    heap_free(ids);
}

static void table_type_index(LangCall *call, IdReader read_id) {
    ecs_table *table = take_table(call);
    call->result.i = ecs_table_find(table, read_id(call, ecs_table_world(table)), 0);
}
ID_NATIVES(table_type_index)

static void table_has(LangCall *call, IdReader read_id) {
    table_type_index(call, read_id);
    call->result.u = call->result.i >= 0;
}
ID_NATIVES(table_has)

void native_table_depth(LangCall *call) {
    ecs_table *table = take_table(call);
    call->result.i = ecs_table_depth(table, take_id(call, ecs_table_world(table)));
}

static void follow_edge(LangCall *call, bool removes) {
    ecs_world *world = take_world(call);
    const BindTable *state = take_any_table(call);
    ecs_table *table = state ? state->table : ecs_table_at(world, 0);
    ecs_id id = take_value(call).u;
    call->result.p = bind_table_handle(id ? ecs_table_after(table, id, removes) : table);
}

void native_table_with(LangCall *call) { follow_edge(call, false); }
void native_table_without(LangCall *call) { follow_edge(call, true); }

// ---- Rows

void native_table_row_count(LangCall *call) { call->result.i = ecs_table_count(take_table(call)); }
void native_table_capacity(LangCall *call) { call->result.i = ecs_table_capacity(take_table(call)); }
void native_table_serial(LangCall *call) { call->result.i = ecs_table_serial(take_table(call)); }

void native_table_entities(LangCall *call) { call->result.p = bind_table_entities(take_table(call)); }

void native_table_lock(LangCall *call) { ecs_table_lock(take_table(call)); }

void native_table_unlock(LangCall *call) {
    ecs_table *table = take_table(call);
    if (!ecs_table_is_locked(table) && !ecs_is_readonly(ecs_table_world(table)))
        stop_aborted(CODE_WRONG_MODE, in_language("Call lock() first.", "Call ecs_table_lock() first."),
                     "this table is not locked");
    ecs_table_unlock(table);
}

// ---- Columns

static int32_t take_column(LangCall *call, const ecs_table *table) {
    LangValue column = take_value(call);
    if (column.u >= (uint64_t)ecs_table_column_count(table))
        stop_aborted(CODE_OUT_OF_RANGE, "Tags have no column; column_index gives -1 for them.",
                     "the table has no column %d", (int)column.i);
    return (int32_t)column.i;
}

// From the first row of the table, or of the flecs::table_range.
static void give_column(LangCall *call, const ecs_table *table, int32_t column) {
    int32_t row = 0;
    if (call->self_type && lang_is(call->self_type, "flecs::table_range"))
        memcpy(&row, lang_read(lang_offset(call->self, sizeof(BindObject)), sizeof row), sizeof row);
    call->result.p = bind_pointer(ecs_table_cell(table, column, row));
}

static void table_column_index(LangCall *call, IdReader read_id) {
    ecs_table *table = take_table(call);
    call->result.i = ecs_table_column_index(table, read_id(call, ecs_table_world(table)));
}
ID_NATIVES(table_column_index)

static void table_get(LangCall *call, IdReader read_id) {
    ecs_table *table = take_table(call);
    give_column(call, table, ecs_table_column_index(table, read_id(call, ecs_table_world(table))));
}
ID_NATIVES(table_get)

void native_table_column(LangCall *call) {
    ecs_table *table = take_table(call);
    give_column(call, table, take_column(call, table));
}

void native_table_column_from(LangCall *call) {
    ecs_table *table = take_table(call);
    int32_t column = take_column(call, table);
    call->result.p = bind_pointer(ecs_table_cell(table, column, (int32_t)take_value(call).i));
}

void native_table_column_count(LangCall *call) { call->result.i = ecs_table_column_count(take_table(call)); }

void native_table_column_size(LangCall *call) {
    ecs_table *table = take_table(call);
    call->result.i = ecs_table_column_type(table, take_column(call, table))->size;
}

void native_table_column_type_index(LangCall *call) {
    ecs_table *table = take_table(call);
    call->result.i = ecs_table_find(table, ecs_table_column_id(table, take_column(call, table)), 0);
}

void native_show_table(LangCall *call) {
    BindObject shown;
    memcpy(&shown, call->shown, sizeof shown);
    const ecs_table *table = map_get(&bind_state.tables, shown.handle);
    if (!table || ecs_table_is_deleted(table) || ecs_world_is_ending(ecs_table_world(table))) {
        text_add(call->text, table ? "deleted" : "null");
        return;
    }
    text_add_char(call->text, '[');
    for (int i = 0; i < ecs_table_id_count(table); i++) {
        if (i) text_add(call->text, ", ");
        bind_add_label(call->text, ecs_table_world(table), ecs_table_ids(table)[i]);
    }
    text_add_char(call->text, ']');
}

void native_clear_table(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_table *table = bind_table(take_value(call).p);
    if (!table || ecs_table_world(table) != world)
        stop_aborted(CODE_INVALID_ARGUMENT, NULL, "this call needs a table of this world");
    ecs_clear_table(table);
}

void native_age_empty_tables(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_age_empty_tables(world, (int32_t)call->args[0].i, (int32_t)call->args[1].i);
}
