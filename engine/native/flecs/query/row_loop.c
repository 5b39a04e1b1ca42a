#include "native/flecs/query/row_loop.h"

// Going through a row's value and its cell to its pointer misses the processor's cache twice. So the pointer is noted
// beside the column, and is used for as long as it still views that row.
static void fill_fields(const RowCalls *calls, int32_t row) {
    const ecs_table *table = calls->it->table;
    int32_t table_row = calls->it->offset + row;
    for (int i = 0, count = calls->callback->count; i < count; i++) {
        const uint8_t *bytes = NULL;
        LangPtr *note = calls->columns[i] < 0 ? NULL : ecs_table_note(table, calls->columns[i], table_row, &bytes);
        calls->fields[i].p = note && lang_views(*note, bytes) ? *note : field_argument(calls, i, row, note);
    }
}

ecs_id call_for_each(RowCalls *calls, int32_t rows) {
    for (int32_t row = 0; row < rows; row++) {
        const RowCallback *callback = calls->callback;
        spend(2 + callback->count);
        if (callback->lead == LEADS_WITH_ENTITY) {
            if (row) calls->args[1].p = lang_renew_temporary(calls->args[1].p);
            calls->entity = (BindEntity){calls->world, query_entity(calls->it, row)};
        } else if (callback->lead == LEADS_WITH_ITER) {
            calls->args[2].i = row;
        }
        fill_fields(calls, row);
        if (ecs_listener && calls->it->count) {
            ecs_called_for = query_entity(calls->it, row);
            ecs_called_in = calls->it->world;
        }
        LangValue result = lang_call(callback->function, calls->args);
        ecs_id found = callback->stops && result.u ? query_entity(calls->it, row) : 0;
        if (found) return found;
    }
    return 0;
}
