#include "native/flecs/query/rows.h"

#include "native/flecs/query/row_loop.h"
#include "native/flecs/value/cell.h"
#include "native/flecs/value/types.h"

#include <string.h>

// ---- Checking

LangType *const *template_components(LangType *instance, int *count) {
    LangType *pack = instance->items[0];
    *count = pack->count;
    return pack->count ? pack->items : instance->items;
}

static LangType *without_reference(LangType *type) {
    return type->kind == TYPE_LVALUE_REF || type->kind == TYPE_RVALUE_REF ? type->target : type;
}

// The argument that stands for a component.
static LangType *describe_field(RowCallback *callback, int index, LangType *component) {
    callback->components[index] = component;
    component = without_reference(component);
    bool is_optional = component->kind == TYPE_POINTER;
    LangType *named = is_optional ? component->target : component, *actual = bind_actual(named);
    bool is_tag = lang_is_empty(actual), is_pair = actual != named->plain;
    callback->fields[index].size = is_tag ? 0 : lang_size(actual);
    callback->fields[index].how = is_optional ? PASS_POINTER : is_tag ? PASS_TAG : is_pair ? PASS_PAIR : PASS_REFERENCE;
    callback->has_words |= !is_optional && (is_tag || is_pair);
    if (is_optional) return lang_derive(TYPE_POINTER, named->is_const ? lang_const(actual) : actual);
    return lang_derive(is_tag || is_pair ? TYPE_RVALUE_REF : TYPE_LVALUE_REF, named);
}

_Noreturn static void stop_unfit(LangType *callable, LangType **fields, int count) {
    LangType *signature = lang_signature(callable);
    const char *hint =
        "Its parameters follow the components between < and >, in order. One that is const there must be const here, and a tag is taken by value. Terms added by with() are not passed.";
    if (signature && signature->count && lang_is(lang_bare(signature->items[0]), "flecs::iter") &&
        (signature->count == 1 || lang_bare(signature->items[1])->kind > TYPE_ULLONG)) {
        hint =
            "Add the row after the iterator, as in (flecs::iter &it, size_t row, ...); or use run() to loop over whole tables.";
    }
    Text expected = {0};
    for (int i = 0; i < count; i++) {
        LangType *shown = fields[i]->kind == TYPE_RVALUE_REF ? fields[i]->target : fields[i];
        text_format(&expected, i ? ", %s" : "%s", lang_type_name(shown));
    }
    stop_with_error(
        CODE_NO_MATCHING_CALL, hint,
        "this callback must take (%s), optionally after a flecs::entity, or after a flecs::iter & and a size_t",
        text_string(&expected));
}

static LangType *const *parameter_components(LangType *callable, int *count) {
    LangType *signature = lang_signature(callable);
    *count = signature ? signature->count : 0;
    if (!*count) return NULL;
    LangType *lead = lang_bare(signature->items[0]);
    int skipped = lead == lang_bare(bind_known(BIND_ENTITY)) ? 1 : lang_is(lead, "flecs::iter") ? 2 : 0;
    *count = *count > skipped ? *count - skipped : 0;
    return signature->items + skipped;
}

RowCallback *check_row_callback(LangType *callable, LangType *const *components, int count, bool stops) {
    callable = without_reference(callable);
    if (!components) components = parameter_components(callable, &count);
    if (count > QUERY_MAX_TERMS)
        stop_with_error(CODE_INVALID_QUERY, NULL, "a query can have at most %d terms", QUERY_MAX_TERMS);
    RowCallback *callback = NEW(RowCallback);
    LangType *args[QUERY_MAX_TERMS + 2];
    callback->count = count;
    callback->stops = stops;
    for (int i = 0; i < count; i++) args[2 + i] = describe_field(callback, i, components[i]);
    for (int lead = LEADS_WITH_ENTITY; lead <= LEADS_WITH_NOTHING; lead++) {
        int first = lead == LEADS_WITH_ENTITY ? 1 : lead == LEADS_WITH_ITER ? 0 : 2;
        args[0] = bind_known(BIND_ITER_REF);
        args[1] = bind_known(lead == LEADS_WITH_ENTITY ? BIND_ENTITY : BIND_SIZE);
        if (!lang_callable(callable, args + first, count + 2 - first)) continue;
        callback->lead = lead;
        if (lead == LEADS_WITH_ENTITY) callback->entity = lang_describe_temporary(lang_bare(args[1]));
        LangFunction *adapted =
            lang_adapt(callable, args + first, count + 2 - first, stops ? lang_basic(TYPE_BOOL) : NULL);
        callback->function = lang_shortcut(adapted, callback->entity ? 1 : -1);
        return callback;
    }
    stop_unfit(callable, args + 2, count);
}

LangFunction *check_run_callback(LangType *callable) {
    LangType *iter = bind_known(BIND_ITER_REF);
    callable = without_reference(callable);
    if (lang_callable(callable, &iter, 1)) return lang_adapt(callable, &iter, 1, NULL);
    stop_with_error(
        CODE_NO_MATCHING_CALL,
        "Loop with while (it.next()), and get the components with it.field<T>(0), it.field<U>(1) and so on.",
        "the callback of run() must take a flecs::iter & and nothing else");
}

// ---- Calling

// What a reference parameter gets for a field that has no value. As in flecs, only using it is a mistake.
static LangPtr missing_value(void) {
    LangPtr nothing = lang_alloc(1);
    lang_kill(nothing, "stands for a term that has no value here (take a pointer for an optional one), as passed");
    return nothing;
}

// The column whose cells are a field's values, if it is that simple; else -1.
static int32_t own_column(const query_iter *it, int field) {
    if (field >= it->field_count || !it->table || it->sources[field] || !(it->set_fields >> field & 1)) return -1;
    return ecs_table_column_index(it->table, it->ids[field]);
}

LangPtr field_argument(const RowCalls *calls, int field, int32_t row, LangPtr *note) {
    const query_iter *it = calls->it;
    int32_t column = calls->columns[field];
    ecs_value *cell = column < 0 ? NULL : ecs_table_cell(it->table, column, it->offset + row);
    if (cell) {
        LangPtr pointer = bind_pointer(cell);
        if (note && bind_pointer_lasts(cell)) *note = pointer;
        return pointer;
    }
    int how = calls->callback->fields[field].how;
    LangPtr value = calls->callback->fields[field].size ? bind_pointer(field_value(it, field, row)) : 0;
    if (how == PASS_REFERENCE) return value ? value : missing_value();
    if (how == PASS_POINTER) return value;
    LangPtr word = lang_offset(calls->words, field * (int64_t)sizeof value);
    memcpy(lang_write(word, sizeof value), &value, sizeof value);
    return word;
}

static _Noreturn void stop_without_entity(const BoundIter *iter) {
    if (iter->action) here = iter->action->position;
    stop_aborted(
        CODE_INVALID_QUERY,
        "Leave out that parameter. Every term is a singleton or has a src(), so there is no entity to iterate.",
        "the callback takes a flecs::entity, but the query matches no entities");
}

// Checks the size of each field that has a value, and finds its column once for all rows.
static void find_columns(RowCalls *calls) {
    for (int i = 0; i < calls->callback->count; i++) {
        uint32_t size = calls->callback->fields[i].size;
        if (size) check_field_size(calls->it, i, size);
        calls->columns[i] = size && calls->callback->fields[i].how != PASS_PAIR ? own_column(calls->it, i) : -1;
        if (calls->columns[i] >= 0) ecs_table_keep_notes(calls->it->table, calls->columns[i]);
    }
}

static RowCalls *begin_calls(BoundIter *iter, const RowCallback *callback, LangPtr callable) {
    size_t count = (size_t)callback->count;
    size_t leading = callback->lead == LEADS_WITH_ITER ? 3 : callback->lead == LEADS_WITH_ENTITY ? 2 : 1;
    RowCalls *calls = heap_alloc(sizeof *calls + (leading + count) * sizeof(LangValue) + count * sizeof(int32_t));
    calls->it = iter->it;
    calls->callback = callback;
    calls->fields = calls->args + leading;
    calls->columns = (int32_t *)(calls->fields + count);
    find_columns(calls);

    calls->world = bind_stage_handle(iter->it->world, iter->it->stage);
    if (callback->has_words) calls->words = lang_alloc(count * sizeof(LangPtr));
    calls->args[0].p = callable;
    if (callback->lead == LEADS_WITH_ENTITY) calls->args[1].p = lang_begin_temporary(callback->entity, &calls->entity);
    if (callback->lead == LEADS_WITH_ITER) calls->args[1].p = iter_object(iter);
    return calls;
}

static void end_calls(RowCalls *calls) {
    if (calls->callback->lead == LEADS_WITH_ENTITY) lang_end_temporary(calls->args[1].p);
    lang_kill(calls->words, "was an argument of a callback that returned");
    heap_free(calls);
}

ecs_id call_for_rows(BoundIter *iter, const RowCallback *callback, LangPtr callable) {
    query_iter *it = iter->it;
    ecs_table *table = it->table;
    // A result without $this has no rows, and the callback is called once.
    int32_t rows = it->count || table ? it->count : 1;
    if (callback->lead == LEADS_WITH_ENTITY && rows && !it->count) stop_without_entity(iter);
    nest();
    RowCalls *calls = begin_calls(iter, callback, callable);
    iter->in_each = true;
    // flecs never starts the iterator of a system that matches nothing.
    if (iter->is_single || !iter->action || !(it->query->flags & QUERY_MATCH_NOTHING)) iter->advanced = true;
    ecs_table *locked = table_to_lock(it);
    ecs_table_lock(locked);
    ecs_id found = call_for_each(calls, rows);
    ecs_table_unlock(locked);
    ecs_through = it->stage;
    end_calls(calls);
    unnest();
    return found;
}

static void stop_unfinished(ecs_world *world, void *position) {
    (void)world;
    here = *(Position *)position;
    stop_aborted(
        CODE_INVALID_ITERATOR,
        in_language("Call it.next() until it returns false, or call it.fini() before leaving early.",
                    "Call ecs_query_next(&it) until it returns false, or call ecs_iter_fini() before leaving early."),
        in_language(
            "this run() callback left its iterator unfinished, which flecs reports when the world is destroyed",
            "this .run callback left its iterator unfinished, which flecs reports when the world is destroyed"));
}

void call_run(BoundIter *iter, LangFunction *function, LangPtr callable) {
    query_iter *it = iter->it;
    Position position = iter->action ? iter->action->position : here;
    lang_invoke(function, callable, &(LangValue){.p = iter_object(iter)}, 0);
    if (iter->is_single || !it->search || it->query->flags & QUERY_MATCH_NOTHING) return;
    ecs_at_end(it->world, stop_unfinished, heap_copy(&position, sizeof position));
}
