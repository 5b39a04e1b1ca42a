// flecs::iter: one result at a time, and what the program can ask about it.
#include "ecs/storage.h"
#include "native/flecs/query/internal.h"

#include <string.h>

static const char iter_tag;

BoundIter *iter_at(LangPtr object) { return bind_state_at(object, &iter_tag); }

LangPtr iter_object(BoundIter *iter) {
    if (iter->object) return iter->object;
    iter->object = lang_alloc(sizeof(BindObject));
    iter->handle = lang_handle(iter, &iter_tag);
    bind_put_object(iter->object, bind_world_handle(iter->it->world), iter->handle);
    return iter->object;
}

static void unlock(BoundIter *iter) {
    if (iter->locked) ecs_table_unlock(iter->locked);
    iter->locked = NULL;
}

void iter_finish(BoundIter *iter) {
    static const char cause[] = "belonged to a callback that returned";
    unlock(iter);
    lang_kill(iter->object, cause);
    lang_kill(iter->handle, cause);
}

LangPtr bind_iter_open(query_iter *it) {
    return iter_object(
        heap_copy(&(BoundIter){.it = it, .is_single = true, .advanced = true, .in_each = true}, sizeof(BoundIter)));
}

void bind_iter_close(LangPtr object) {
    BoundIter *iter = iter_at(object);
    iter_finish(iter);
    heap_free(iter);
}

// ---- Advancing

static void require_unfinished(const BoundIter *iter, const char *method) {
    if (!iter->finished || (!iter->it->table && !iter->it->count)) return;
    stop_aborted("An iterator is finished once next() has returned false. Call fini() only to leave the loop early.",
                 "%s() is called on an iterator that is finished", method);
}

static void next(LangCall *call) {
    BoundIter *iter = iter_at(call->self);
    require_unfinished(iter, "next");
    if (iter->in_each && !(iter->action && iter->action->run_function)) {
        stop_aborted("Use run() to write the loop yourself.",
                     "next() is called inside each(), which does the iterating");
    }
    unlock(iter);
    bool has_result = iter->is_single ? !iter->advanced : query_next(iter->it);
    iter->advanced = true;
    iter->finished = !has_result;
    if (has_result && iter->it->table) ecs_table_lock(iter->locked = iter->it->table);
    call->result.u = has_result;
}

static void fini(LangCall *call) {
    BoundIter *iter = iter_at(call->self);
    require_unfinished(iter, "fini");
    unlock(iter);
    iter->finished = true;
    if (!iter->is_single) query_end(iter->it);
}

void require_advanced(const BoundIter *iter, const char *method) {
    if (iter->advanced) return;
    stop_aborted(iter->in_each ? "A system with no terms has no results." : "Put it inside while (it.next()) { ... }.",
                 "%s() is called before it.next() has found a result", method);
}

static void each(LangCall *call) {
    BoundIter *iter = iter_at(call->self);
    require_advanced(iter, "each");
    if (!iter->action || !iter->action->row_callback) {
        stop_aborted("Give run() two callbacks: the loop, and then the one for each entity.",
                     "it.each() has no callback to call");
    }
    call_for_rows(iter, iter->action->row_callback, iter->action->each.object);
}

// ---- The result

enum {
    COUNT,
    SKIP,
    CHANGED,
    GROUP,
    ROWS,
    FIELD_COUNT,
    TERM_INDEX,
    DELTA,
    SYSTEM_DELTA,
    CONTEXT,
    PARAM,
    TABLE,
    OTHER_TABLE,
    OFFSET,
    SYSTEM,
    EVENT,
    EVENT_ID
};

static void describe(LangCall *call) {
    static const char *const methods[] = {"count", "skip", "changed", "group_id"};
    BoundIter *iter = iter_at(call->self);
    query_iter *it = iter->it;
    LangValue *result = &call->result;
    if (call->data <= GROUP) require_advanced(iter, methods[call->data]);
    switch (call->data) {
    case SKIP: it->skipped = true; break;
    case CHANGED: result->u = query_result_changed(it); break;
    case GROUP:
        if (query_result_group(it, &result->u)) break;
        stop_aborted("Build the query with group_by(), and without order_by().",
                     "group_id() is called on a result that is in no group");
    case COUNT:
    case ROWS: result->i = it->count; break;
    case FIELD_COUNT: result->i = it->field_count; break;
    case TERM_INDEX: result->i = it->term_index; break;
    case DELTA: result->f = it->delta_time; break;
    case SYSTEM_DELTA: result->f = it->delta_system_time; break;
    case CONTEXT: result->p = iter->action ? iter->action->context : 0; break;
    case PARAM: result->p = iter->is_single ? bind_pointer(it->param) : iter->param; break;
    case OFFSET: result->i = it->offset; break;
    case TABLE:
    case OTHER_TABLE:
        result->p = bind_table_handle(it->world, call->data == TABLE ? it->table : it->other_table);
        break;
    default:
        bind_put_entity(result->p, it->world,
                        call->data == SYSTEM  ? it->system
                        : call->data == EVENT ? it->event
                                              : it->event_id);
    }
}

int32_t checked_row(const query_iter *it, uint64_t row) {
    if (row < (uint64_t)it->count) return (int32_t)row;
    stop_aborted(it->count || it->table ? "Rows count from 0, up to it.count() - 1."
                                        : "There are none before it.next(), and none if no term is about $this.",
                 "row %lld is out of range: the result has %d", (long long)row, it->count);
}

static void entity(LangCall *call) {
    const query_iter *it = iter_at(call->self)->it;
    bind_put_entity(call->result.p, it->world, query_entity(it, checked_row(it, call->args[0].u)));
}

static void get_variable(LangCall *call) {
    const query_iter *it = iter_at(call->self)->it;
    const char *name = call->data ? bind_text(call->args[0]) : NULL;
    int64_t index = !it->query ? -1 : !call->data ? call->args[0].i : name ? query_find_variable(it->query, name) : -1;
    if (index < 0 || index >= it->query->variable_count) {
        stop_aborted("Use a name that a term has after a $, without the $.", "the query has no such variable%s%s",
                     name ? " as " : "", name ? name : "");
    }
    bind_put_entity(call->result.p, it->world, query_variable(it, (int32_t)index));
}

static void add_line(Text *text, const char *label, const query_iter *it, int what) {
    for (int i = 0; i < it->field_count; i++) {
        text_add(text, i ? "," : label);
        if (what == 2)
            text_add(text, it->set_fields >> i & 1 ? "true" : "false");
        else
            text_add(text,
                     what ? ecs_path(it->world, 0, it->sources[i], ".", NULL) : ecs_id_text(it->world, it->ids[i]));
    }
    if (it->field_count) text_add_char(text, '\n');
}

static void to_string(LangCall *call) {
    const BoundIter *iter = iter_at(call->self);
    const query_iter *it = iter->it;
    Text text = {0};
    add_line(&text, "id:  ", it, 0);
    add_line(&text, "src: ", it, 1);
    add_line(&text, "set: ", it, 2);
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
    bind_return_string(call, iter->advanced ? text_string(&text) : NULL);
}

// ---- for (auto row : it)

enum { ROW_READ, ROW_DIFFERS, ROW_ADVANCE };

static uint64_t row_at(LangPtr object) {
    uint64_t row;
    memcpy(&row, lang_read(object, sizeof row), sizeof row);
    return row;
}

static void step_row(LangCall *call) {
    uint64_t row = row_at(call->self), following = row + 1;
    if (call->data == ROW_ADVANCE)
        memcpy(lang_write(call->self, sizeof row), &following, sizeof row);
    else
        call->result.u = call->data == ROW_READ ? row : row != row_at(call->args[0].p);
}

static const LangEntry flecs_scope[] = {
    /// The results of a query, one table at a time; and what a system or an observer is called with.
    {"struct iter { world_t *world_; void *state_; }"},
    {"struct __row { size_t row_; }"},
};

static const LangEntry row_scope[] = {
    {"size_t operator*() const", step_row, ROW_READ},
    {"bool operator!=(const Self &) const", step_row, ROW_DIFFERS},
    {"void operator++()", step_row, ROW_ADVANCE},
};

static const LangEntry iter_scope[] = {
    /// Goes to the next result. Call it until it returns false.
    {"bool next()", next},
    /// Ends the iteration early.
    {"void fini()", fini},
    /// Calls the second callback of `run(loop, each)` for the rows of this result.
    {"void each()", each},
    /// The number of rows in this result.
    {"size_t count() const", describe, COUNT},
    /// `for (auto row : it)` counts from 0 to `count() - 1`.
    {"__row begin() const { return {0}; }"},
    {"__row end() const { return {__rows()}; }"},
    {"size_t __rows() const", describe, ROWS},
    /// The entity in a row.
    {"flecs::entity entity(size_t row) const", entity},
    /// The world. Inside a system, what is done to it is queued.
    {"flecs::world world() const { return flecs::world(world_); }"},
    /// The system or observer that is running.
    {"flecs::entity system() const", describe, SYSTEM},
    /// The event that an observer is called for.
    {"flecs::entity event() const", describe, EVENT},
    /// The component or pair that the event is about.
    {"flecs::id event_id() const", describe, EVENT_ID},
    /// The term of the observer that the event is about.
    {"signed char term_index() const", describe, TERM_INDEX},
    /// The length of this frame, in seconds.
    {"float delta_time() const", describe, DELTA},
    /// The time since the system last ran, which differs from `delta_time` if it has an interval or a rate.
    {"float delta_system_time() const", describe, SYSTEM_DELTA},
    /// The pointer that was given to `ctx()`.
    {"void *ctx()", describe, CONTEXT},
    {"template<class T> T *ctx()", describe, CONTEXT},
    /// The event's payload, or the pointer that was given to the system's `run()`.
    {"void *param()", describe, PARAM},
    {"template<class T> T *param()", describe, PARAM},
    {"table_t *__table() const", describe, TABLE},
    {"table_t *__other_table() const", describe, OTHER_TABLE},
    {"int __offset() const", describe, OFFSET},
    /// The table of this result.
    {"flecs::table table() const { return flecs::table(world_, __table()); }"},
    /// In an observer, the table that the entity comes from or goes to.
    {"flecs::table other_table() const { return flecs::table(world_, __other_table()); }"},
    /// The ids of this result's table.
    {"flecs::type type() const { return flecs::type(world_, __table()); }"},
    /// The rows of this result.
    {"flecs::table_range range() const { return flecs::table_range(world_, __table(), __offset(), int(__rows())); }"},
    /// The number of fields. The terms of an or-chain share one.
    {"int field_count() const", describe, FIELD_COUNT},
    /// The entity that a query variable stands for in this result.
    {"flecs::entity get_var(int index) const", get_variable},
    {"flecs::entity get_var(const char *name) const", get_variable, true},
    /// The group that this result is in.
    {"unsigned long group_id() const", describe, GROUP},
    /// Whether this table has changed since the query last iterated it.
    {"bool changed()", describe, CHANGED},
    /// Says that nothing was written to this result, so that it does not count as changed.
    {"void skip()", describe, SKIP},
    /// The ids, sources and entities of this result, as text.
    {"flecs::string str() const", to_string},
};

static const LangSection sections[] = {
    LANG_SECTION("flecs", flecs_scope),
    LANG_SECTION("flecs::__row", row_scope),
    LANG_SECTION("flecs::iter", iter_scope),
};
BIND_LIBRARY(bind_iter_library, sections);
