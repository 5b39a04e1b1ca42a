#include "native/flecs/query/iter.h"

#include "native/flecs/host.h"
#include "native/flecs/query/rows.h"
#include "native/flecs/value/cell.h"

#include <string.h>

static const char iter_tag;

// Nearly every call is on the newest iterator's own object, which need not be looked up through its handle.
BoundIter *take_iter(LangCall *call) {
    LangPtr object = take_object(call);
    BoundIter *iter = bind_state.newest_iter;
    bool is_newest =
        iter && object == iter->object && lang_views(object, iter->bytes) && iter->bytes->handle == iter->handle;
    if (!is_newest) iter = bind_state_at(object, &iter_tag);
    ecs_through = iter->it->stage;
    return iter;
}

LangPtr iter_object(BoundIter *iter) {
    bind_state.newest_iter = iter;
    if (iter->object) return iter->object;
    iter->older = bind_state.held_iters;
    if (iter->older) iter->older->newer = iter;
    bind_state.held_iters = iter;
    iter->object = lang_alloc(sizeof(BindObject));
    iter->handle = lang_handle(iter, &iter_tag);
    bind_put_object(iter->object, bind_stage_handle(iter->it->world, iter->it->stage), iter->handle);
    iter->bytes = lang_read(iter->object, sizeof(BindObject));
    return iter->object;
}

static void unlock(BoundIter *iter) {
    if (iter->locked) ecs_table_unlock(iter->locked);
    iter->locked = NULL;
}

// The older ones are most likely iterations that the program has left unfinished.
enum { NEWEST_HELD = 8 };

bool bind_is_iterated(ecs_world *world, ecs_id entity) {
    const ecs_table *table = ecs_is_alive(world, entity) ? ecs_table_of(world, entity) : NULL;
    const BoundIter *iter = bind_state.held_iters;
    for (int i = 0; table && iter && i < NEWEST_HELD; i++, iter = iter->older)
        if (iter->it->table == table && !iter->finished) return true;
    return false;
}

ecs_id bind_row_listed_at(LangPtr item, ecs_world **world) {
    const BoundIter *iter = bind_state.held_iters;
    for (int i = 0; iter && i < NEWEST_HELD; i++, iter = iter->older) {
        uint64_t row = (item - iter->shown_entities) / sizeof(ecs_id);
        const void *listed =
            iter->shown_entities && row < (uint64_t)iter->it->count ? lang_peek(item, sizeof(ecs_id)) : NULL;
        if (!listed) continue;
        *world = iter->it->world;
        return lang_decode(lang_basic(TYPE_ULONG), listed).u;
    }
    return 0;
}

static void let_go(BoundIter *iter) {
    if (iter->older) iter->older->newer = iter->newer;
    if (iter->newer) iter->newer->older = iter->older;
    if (bind_state.held_iters == iter) bind_state.held_iters = iter->older;
    iter->older = iter->newer = NULL;
}

void iter_end_blocks(BoundIter *iter, const char *cause) {
    let_go(iter);
    if (bind_state.newest_iter == iter) bind_state.newest_iter = NULL;
    LangPtr blocks[] = {iter->object, iter->handle, iter->ids, iter->entities};
    for (int i = 0; i < COUNT_OF(blocks); i++) lang_kill(blocks[i], cause);
}

void iter_finish(BoundIter *iter) {
    unlock(iter);
    iter_end_blocks(iter, "belonged to a callback that returned");
}

LangPtr bind_iter_open(query_iter *it) {
    return iter_object(
        heap_copy(&(BoundIter){.it = it, .is_single = true, .advanced = true, .in_each = true}, sizeof(BoundIter)));
}

void bind_iter_close(LangPtr object) {
    BoundIter *iter = bind_state_at(object, &iter_tag);
    iter_finish(iter);
    heap_free(iter);
}

// ---- Advancing

static void require_unfinished(const BoundIter *iter, const char *method) {
    if (!iter->finished || (!iter->it->table && !iter->it->count)) return;
    stop_aborted(CODE_INVALID_ITERATOR,
                 "An iterator is finished once next() has returned false. Call fini() only to leave the loop early.",
                 "%s() is called on an iterator that is finished", method);
}

void native_iter_next(LangCall *call) {
    BoundIter *iter = take_iter(call);
    require_unfinished(iter, "next");
    if (iter->in_each && !(iter->action && iter->action->run_function)) {
        stop_aborted(CODE_INVALID_ITERATOR, "Use run() to write the loop yourself.",
                     "next() is called inside each(), which does the iterating");
    }
    unlock(iter);
    bool has_result = iter->is_single ? !iter->advanced : query_next(iter->it);
    iter->advanced = true;
    iter->finished = !has_result;
    if (has_result) ecs_table_lock(iter->locked = table_to_lock(iter->it));
    call->result.u = has_result;
}

void native_iter_fini(LangCall *call) {
    BoundIter *iter = take_iter(call);
    require_unfinished(iter, "fini");
    unlock(iter);
    iter->finished = true;
    if (!iter->is_single) query_end(iter->it);
}

void require_advanced(const BoundIter *iter, const char *method) {
    if (iter->advanced) return;
    stop_aborted(CODE_INVALID_ITERATOR,
                 iter->in_each ? "A system with no terms has no results." : "Put it inside while (it.next()) { ... }.",
                 "%s() is called before it.next() has found a result", method);
}

void native_iter_each(LangCall *call) {
    BoundIter *iter = take_iter(call);
    require_advanced(iter, "each");
    if (!iter->action || !iter->action->row_callback) {
        stop_aborted(CODE_INVALID_ITERATOR, "Give run() two callbacks: the loop, and then the one for each entity.",
                     "it.each() has no callback to call");
    }
    call_for_rows(iter, iter->action->row_callback, iter->action->each.object);
}

// ---- The result

static query_iter *take_result(LangCall *call, const char *method) {
    BoundIter *iter = take_iter(call);
    require_advanced(iter, method);
    return iter->it;
}

void native_iter_count(LangCall *call) { call->result.i = take_result(call, "count")->count; }
void native_iter_skip(LangCall *call) { take_result(call, "skip")->skipped = true; }
void native_iter_changed(LangCall *call) { call->result.u = query_result_changed(take_result(call, "changed")); }

void native_iter_group(LangCall *call) {
    if (!query_result_group(take_result(call, "group_id"), &call->result.u))
        stop_aborted(CODE_INVALID_ITERATOR,
                     in_language("Build the query with group_by(), and without order_by().",
                                 "Give the query .group_by, and no .order_by."),
                     "group_id() is called on a result that is in no group");
}

void native_iter_is_repeat(LangCall *call) { call->result.u = take_iter(call)->it->is_repeat; }
void native_iter_rows(LangCall *call) { call->result.i = take_iter(call)->it->count; }
void native_iter_offset(LangCall *call) { call->result.i = take_iter(call)->it->offset; }
void native_iter_field_count(LangCall *call) { call->result.i = take_iter(call)->it->field_count; }
void native_iter_term_index(LangCall *call) { call->result.i = take_iter(call)->it->term_index; }
void native_iter_delta(LangCall *call) { call->result.f = take_iter(call)->it->delta_time; }
void native_iter_system_delta(LangCall *call) { call->result.f = take_iter(call)->it->delta_system_time; }
void native_iter_table(LangCall *call) { call->result.p = bind_table_handle(take_iter(call)->it->table); }
void native_iter_other_table(LangCall *call) { call->result.p = bind_table_handle(take_iter(call)->it->other_table); }

void native_iter_context(LangCall *call) {
    const BoundIter *iter = take_iter(call);
    call->result.p = iter->action ? iter->action->context : 0;
}

void native_iter_param(LangCall *call) {
    const BoundIter *iter = take_iter(call);
    call->result.p = iter->is_single ? bind_pointer(iter->it->param) : iter->param;
}

void native_iter_system(LangCall *call) {
    const query_iter *it = take_iter(call)->it;
    give_entity_of(call, it->world, it->system);
}

void native_iter_event(LangCall *call) {
    const query_iter *it = take_iter(call)->it;
    give_entity_of(call, it->world, it->event);
}

void native_iter_event_id(LangCall *call) {
    const query_iter *it = take_iter(call)->it;
    give_entity_of(call, it->world, it->event_id);
}

void native_iter_entity(LangCall *call) {
    const query_iter *it = take_iter(call)->it;
    uint64_t row = take_value(call).u;
    if (row >= (uint64_t)it->count)
        stop_aborted(
            CODE_OUT_OF_RANGE,
            it->count || it->table
                ? in_language("Rows count from 0, up to it.count() - 1.", "Rows count from 0, up to it->count - 1.")
                : "A result has no rows before it.next(), or if no term has $this as its source.",
            "row %lld is out of range: the result has %d", (long long)row, it->count);
    give_entity_of(call, it->world, query_entity(it, (int32_t)row));
}

static void give_variable(LangCall *call, const query_iter *it, int64_t index, const char *name) {
    if (!it->query || index < 0 || index >= it->query->variable_count)
        stop_aborted(CODE_INVALID_QUERY, "Use a name that a term has after a $, without the $.",
                     "the query has no such variable%s%s", name ? " as " : "", name ? name : "");
    give_entity_of(call, it->world, query_variable(it, (int32_t)index));
}

void native_iter_variable(LangCall *call) {
    const query_iter *it = take_iter(call)->it;
    give_variable(call, it, take_value(call).i, NULL);
}

void native_iter_named_variable(LangCall *call) {
    const query_iter *it = take_iter(call)->it;
    const char *name = take_text(call);
    give_variable(call, it, it->query && name ? query_find_variable(it->query, name) : -1, name);
}

static const char *id_text(const query_iter *it, int field) { return ecs_id_text(it->world, it->ids[field]); }
static const char *source_text(const query_iter *it, int field) {
    return ecs_path(it->world, 0, it->sources[field], ".", NULL);
}
static const char *set_text(const query_iter *it, int field) { return it->set_fields >> field & 1 ? "true" : "false"; }

static void add_line(Text *text, const char *label, const query_iter *it,
                     const char *(*describe)(const query_iter *, int)) {
    for (int i = 0; i < it->field_count; i++) text_format(text, "%s%s", i ? "," : label, describe(it, i));
    if (it->field_count) text_add_char(text, '\n');
}

void native_iter_text(LangCall *call) {
    const BoundIter *iter = take_iter(call);
    const query_iter *it = iter->it;
    Text text = {0};
    add_line(&text, "id:  ", it, id_text);
    add_line(&text, "src: ", it, source_text);
    add_line(&text, "set: ", it, set_text);
    int listed = 0;
    for (int i = 1; it->query && i < it->query->variable_count; i++) {
        const char *name = it->query->variable_names[i];
        if (*name == '_' || *name == '*') continue;
        text_format(&text, "%s%s=%s", listed++ ? "," : "var: ", name,
                    ecs_path(it->world, 0, query_variable(it, i), ".", NULL));
    }
    if (listed) text_add_char(&text, '\n');
    if (it->count) text_add(&text, "this:\n");
    for (int row = 0; row < it->count; row++)
        text_format(&text, "    - %s\n", ecs_path(it->world, 0, query_entity(it, row), ".", NULL));
    give_string(call, iter->advanced ? text_string(&text) : NULL);
}

// ---- for (auto row : it)

static uint64_t row_at(LangPtr object) {
    uint64_t row;
    memcpy(&row, lang_read(object, sizeof row), sizeof row);
    return row;
}

void native_row_read(LangCall *call) { call->result.u = row_at(call->self); }
void native_row_differs(LangCall *call) { call->result.u = row_at(call->self) != row_at(call->args[0].p); }

void native_row_advance(LangCall *call) {
    uint64_t following = row_at(call->self) + 1;
    memcpy(lang_write(call->self, sizeof following), &following, sizeof following);
}
