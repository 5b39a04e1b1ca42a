#include "native/flecs/query/rows.h"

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
        callback->function =
            lang_adapt(callable, args + first, count + 2 - first, stops ? lang_basic(TYPE_BOOL) : NULL);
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

// The scratch block holds the flecs::entity, and then one word for each field, for a tag or a flecs::pair.
static void fill_fields(const query_iter *it, const RowCallback *callback, const int32_t *columns, int32_t row,
                        LangPtr scratch, LangValue *args) {
    for (int i = 0; i < callback->count; i++) {
        ecs_value *value = NULL;
        if (callback->fields[i].size &&
            (columns[i] < 0 || !(value = ecs_table_cell(it->table, columns[i], it->offset + row))))
            value = field_value(it, i, row);
        int how = callback->fields[i].how;
        args[i].p = value ? bind_pointer_quickly(value) : how == PASS_REFERENCE ? missing_value() : 0;
        if (how != PASS_TAG && how != PASS_PAIR) continue;
        LangPtr word = lang_offset(scratch, (int64_t)(sizeof(BindEntity) + (size_t)i * sizeof(LangPtr)));
        memcpy(lang_write(word, sizeof(LangPtr)), &args[i].p, sizeof(LangPtr));
        args[i].p = word;
    }
}

static _Noreturn void stop_without_entity(const BoundIter *iter) {
    if (iter->action) here = iter->action->position;
    stop_aborted(
        CODE_INVALID_QUERY,
        "Leave out that parameter. Every term is a singleton or has a src(), so there is no entity to iterate.",
        "the callback takes a flecs::entity, but the query matches no entities");
}

// Checks the size of each field that has a value, and finds its column once for all rows.
static void find_columns(query_iter *it, const RowCallback *callback, int32_t *columns) {
    for (int i = 0; i < callback->count; i++) {
        if (callback->fields[i].size) check_field_size(it, i, callback->fields[i].size);
        columns[i] = own_column(it, i);
    }
}

ecs_id call_for_rows(BoundIter *iter, const RowCallback *callback, LangPtr callable) {
    query_iter *it = iter->it;
    ecs_table *table = it->table;
    // A result without $this has no rows, and the callback is called once.
    int32_t rows = it->count || table ? it->count : 1;
    if (callback->lead == LEADS_WITH_ENTITY && rows && !it->count) stop_without_entity(iter);
    nest();
    // `args` is the iterator, then the entity or the row, then the fields. A callback takes them from `first` on, with
    // the callable just before. The columns share the allocation.
    LangValue *storage = NEW_ARRAY(LangValue, 3 + 2 * callback->count), *args = storage + 1;
    int32_t *columns = (int32_t *)(args + 2 + callback->count);
    find_columns(it, callback, columns);
    LangPtr scratch = lang_alloc(sizeof(BindEntity) + (size_t)callback->count * sizeof(LangPtr));
    int first = callback->lead == LEADS_WITH_ENTITY ? 1 : callback->lead == LEADS_WITH_ITER ? 0 : 2;
    if (!first) args[0].p = iter_object(iter);
    iter->in_each = true;
    // flecs never starts the iterator of a system that matches nothing.
    if (iter->is_single || !iter->action || !(it->query->flags & QUERY_MATCH_NOTHING)) iter->advanced = true;
    ecs_table *locked = table_to_lock(it);
    ecs_table_lock(locked);
    LangPtr world = bind_stage_handle(it->world, it->stage);
    ecs_id found = 0;
    for (int32_t row = 0; row < rows && !found; row++) {
        spend(2 + callback->count);
        if (first == 1) bind_put_object(scratch, world, query_entity(it, row));
        args[1].u = first == 1 ? scratch : (uint64_t)row;
        fill_fields(it, callback, columns, row, scratch, args + 2);
        if (ecs_listener && it->count) ecs_called_for = query_entity(it, row);
        args[first - 1].p = callable;
        LangValue result = lang_invoke_listed(callback->function, args + first - 1, 0);
        if (callback->stops && result.u) found = query_entity(it, row);
    }
    ecs_table_unlock(locked);
    ecs_through = it->stage;
    lang_kill(scratch, "was an argument of a callback that returned");
    heap_free(storage);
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
