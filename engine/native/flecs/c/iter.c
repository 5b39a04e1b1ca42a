// ecs_iter_t. The program reads its fields, so each result is written out into it.
#include "native/flecs/query/query.h"
#include "native/flecs/value/cell.h"
#include "native/flecs/value/types.h"

#include <string.h>

// The start of ecs_iter_t.
typedef struct {
    LangPtr world, state, real_world, entities, ids, sources, records, table, other_table;
    ecs_id system, event, event_id;
    LangPtr values[2]; // of a hook: its fields
    int32_t offset, count;
    uint32_t set_fields, ref_fields, row_fields, up_fields;
    float delta_time, delta_system_time;
    int8_t field_count, term_index;
    int32_t frame_offset;
} ShownIter;

// An iteration that the program has started itself, and must finish.
typedef struct OpenIter {
    BoundIter iter;
    query_iter it;
    BoundQuery *query; // or else the tables that have `id`, or the one result `listed`
    ecs_id id, *listed;
    int32_t next_table, listed_count;
    Position started;
    int place; // in its world's list
} OpenIter;

static void stop_if_unfinished(ecs_world *world, void *unused) {
    (void)unused;
    const BindWorld *state = bind_world_state(world);
    for (int i = 0; i < state->open_iterators.count; i++) {
        if (!state->open_iterators.items[i]->query) continue;
        here = state->open_iterators.items[i]->started;
        stop_aborted(CODE_INVALID_ITERATOR,
                     "Call its `next` until that returns false, or call ecs_iter_fini before leaving early.",
                     "this iterator is left unfinished, which flecs reports when the world is destroyed");
    }
}

static OpenIter *open_iteration(LangCall *call, ecs_world *world) {
    BindWorld *state = bind_world_state(world);
    OpenIter *open = NEW(OpenIter);
    if (!state->open_iterators.capacity) ecs_at_end(world, stop_if_unfinished, NULL);
    open->place = state->open_iterators.count;
    VEC_PUSH(state->open_iterators, open);
    open->started = here;
    open->it.world = world;
    open->it.stage = ecs_given_stage(world);
    open->iter = (BoundIter){.it = &open->it, .is_open = true};
    iter_object(&open->iter);
    bind_put_object(call->result.p, bind_world_handle(world), open->iter.handle);
    return open;
}

static void close_iteration(OpenIter *open) {
    BindWorld *state = bind_world_state(open->it.world);
    OpenIter *last = VEC_POP(state->open_iterators);
    state->open_iterators.items[last->place = open->place] = last;
    iter_end_blocks(&open->iter, "belonged to an iterator that finished");
    if (open->query) query_end(&open->it);
    unpin_query(open->query);
    heap_free(open->listed);
    heap_free(open);
}

void native_iterate_query(LangCall *call) {
    BoundQuery *bound = take_query(call);
    if (bind_world(take_value(call).p) != bound->query->world)
        stop_aborted(CODE_INVALID_ARGUMENT, NULL, "the query belongs to another world");
    if (!ecs_through) ecs_through = bound->query->stage;
    OpenIter *open = open_iteration(call, bound->query->world);
    open->query = bound;
    bound->pins++;
    query_begin_through(&open->it, bound->query, ecs_through);
}

static OpenIter *iterate_id(LangCall *call, ecs_id id) {
    OpenIter *open = open_iteration(call, bind_world(call->args[0].p));
    if (!id) stop_aborted(CODE_INVALID_ARGUMENT, NULL, "the id 0 cannot be iterated");
    open->it.ids[0] = open->id = id;
    open->it.field_count = open->it.set_fields = 1;
    return open;
}

void native_iterate_id(LangCall *call) { iterate_id(call, call->args[1].u); }

void native_iterate_children(LangCall *call) {
    OpenIter *open = iterate_id(call, ecs_pair(call->args[1].u, call->args[2].u));
    ecs_world *world = open->it.world;
    if (!ecs_id_is_ordered(world, open->id) && !ecs_id_is_sparse(world, open->id)) return;
    open->listed = ecs_children(world, call->args[1].u, call->args[2].u, &open->listed_count);
    open->id = 0;
}

static bool next_table(OpenIter *open) {
    query_iter *it = &open->it;
    if (!open->id) {
        it->entities = open->listed;
        return (it->count = open->next_table++ ? 0 : open->listed_count);
    }
    do it->table = ecs_table_with(it->world, open->id, open->next_table++), spend(1);
    while (it->table && !ecs_table_count(it->table));
    if (!it->table) return false;
    int at = ecs_table_find(it->table, open->id, 0);
    it->ids[0] = at < 0 ? open->id : ecs_table_ids(it->table)[at];
    return (it->count = ecs_table_count(it->table));
}

// ---- Showing a result

// What ecs_iter_t points at, in one block.
typedef struct {
    ecs_id ids[QUERY_MAX_TERMS], sources[QUERY_MAX_TERMS];
    LangPtr record_of[QUERY_MAX_TERMS];
    struct {
        int16_t index, count, column, unused;
    } records[QUERY_MAX_TERMS];
} ShownFields;

static void show_fields(const query_iter *it, LangPtr block) {
    ShownFields *shown = lang_write(block, sizeof *shown);
    for (int i = 0; i < it->field_count; i++) {
        ecs_id id = shown->ids[i] = it->ids[i], source = shown->sources[i] = it->sources[i];
        const ecs_table *table = !source                           ? it->table
                                 : ecs_is_alive(it->world, source) ? ecs_table_of(it->world, source)
                                                                   : NULL;
        int first = table ? ecs_table_find(table, id, 0) : -1, count = 0;
        for (int at = first; at >= 0; at = ecs_is_wildcard(id) ? ecs_table_find(table, id, at + 1) : -1) count++;
        shown->record_of[i] = count ? lang_offset(block, (char *)&shown->records[i] - (char *)shown) : 0;
        shown->records[i].index = (int16_t)first;
        shown->records[i].count = (int16_t)count;
        shown->records[i].column = (int16_t)(count ? ecs_table_column_index(table, ecs_table_ids(table)[first]) : -1);
    }
}

static LangPtr entities_of(BoundIter *iter) {
    const query_iter *it = iter->it;
    if (!it->count) return 0;
    if (!it->entities && !iter->is_single) return lang_offset(bind_table_entities(it->table), 8LL * it->offset);
    lang_kill(iter->entities, "was the list of entities of an earlier result");
    return iter->entities =
               bind_copy_ids(it->entities ? it->entities : ecs_table_entities(it->table) + it->offset, it->count);
}

static void show_result(BoundIter *iter, LangPtr object) {
    const query_iter *it = iter->it;
    ShownIter shown;
    spend(20);
    memcpy(&shown, lang_read(object, sizeof shown), sizeof shown);
    if (!iter->ids) iter->ids = lang_alloc(sizeof(ShownFields));
    show_fields(it, shown.ids = iter->ids);
    shown.sources = lang_offset(iter->ids, offsetof(ShownFields, sources));
    shown.records = lang_offset(iter->ids, offsetof(ShownFields, record_of));
    shown.real_world = bind_stage_handle(it->world, NULL);
    shown.entities = iter->shown_entities = entities_of(iter);
    shown.table = bind_table_handle(it->table);
    shown.other_table = bind_table_handle(it->other_table);
    shown.system = it->system;
    shown.event = it->event;
    shown.event_id = it->event_id;
    shown.frame_offset = it->query || iter->is_single ? it->frame_offset : shown.frame_offset + shown.count;
    shown.offset = it->offset;
    shown.count = it->count;
    shown.set_fields = it->set_fields;
    shown.up_fields = it->up_fields;
    shown.row_fields = it->query ? it->query->sparse_fields : 0;
    shown.ref_fields = shown.row_fields & it->set_fields;
    for (int i = 0; i < it->field_count; i++) shown.ref_fields |= (uint32_t)(it->sources[i] != 0) << i;
    if (iter->is_single) shown.ref_fields &= ~it->up_fields;
    shown.delta_time = it->delta_time;
    shown.delta_system_time = it->delta_system_time;
    shown.field_count = (int8_t)it->field_count;
    shown.term_index = (int8_t)it->term_index;
    memcpy(lang_write(object, sizeof shown), &shown, sizeof shown);
    iter->table_changes = it->table ? ecs_table_changes(it->table) : 0;
}

void native_show_result(LangCall *call) {
    LangPtr object = call->args[0].p;
    BoundIter *iter = take_iter(call);
    iter->advanced |= iter->is_single;
    show_result(iter, object);
}

// Unlike flecs::iter, this locks no table.
void native_next_result(LangCall *call) {
    LangPtr object = call->args[0].p;
    BoundIter *iter = take_iter(call);
    OpenIter *open = iter->is_open ? (OpenIter *)iter : NULL;
    query_iter *it = iter->it;
    if (iter->is_single) {
        call->result.u = !iter->finished;
        iter->finished = true;
        return;
    }
    if (it->table && iter->advanced && !iter->finished && iter->table_changes != ecs_table_changes(it->table))
        warn(
            CODE_UNSAFE_CHANGE, ecs_how_to_queue(),
            "entities were added to or removed from a table while it was iterated, so flecs may skip or repeat entities here");
    iter->advanced = true;
    iter->finished = !(call->result.u = open && !open->query ? next_table(open) : query_next(it));
    if (!iter->finished)
        show_result(iter, object);
    else if (open)
        close_iteration(open);
}

void native_end_results(LangCall *call) {
    BoundIter *iter = take_iter(call);
    iter->finished = true;
    if (iter->is_open)
        close_iteration((OpenIter *)iter);
    else if (!iter->is_single)
        query_end(iter->it);
}

// ---- Before the first result

static query_iter *take_unstarted(LangCall *call) {
    const BoundIter *iter = take_iter(call);
    if (iter->advanced || !iter->it->query)
        stop_aborted(CODE_INVALID_ITERATOR, "Do this straight after ecs_query_iter.",
                     "this call needs a query's iterator that has not been advanced yet");
    return iter->it;
}

void native_iter_set_variable(LangCall *call) {
    query_iter *it = take_unstarted(call);
    query_set_variable(it, (int32_t)call->args[0].i, call->args[1].u);
}

void native_iter_set_table(LangCall *call) {
    query_iter *it = take_unstarted(call);
    if (!call->args[1].p) stop_aborted(CODE_INVALID_ARGUMENT, NULL, "a variable is given a null table");
    query_set_range(it, (int32_t)call->args[0].i, (query_range){bind_table(call->args[1].p)});
}

void native_iter_set_group(LangCall *call) {
    query_iter *it = take_unstarted(call);
    query_set_group(it, call->args[0].u);
}

void native_iter_set_page(LangCall *call) {
    query_iter *it = take_unstarted(call);
    query_set_page(it, (int32_t)call->args[0].i, (int32_t)call->args[1].i);
}

void native_iter_set_worker(LangCall *call) {
    query_iter *it = take_unstarted(call);
    query_set_worker(it, (int32_t)call->args[0].i, (int32_t)call->args[1].i);
}

// ---- Fields

// flecs compares only the sizes, so another type of the same size gets a warning.
static void check_field_type(const LangCall *call, const query_iter *it, int field, uint64_t size) {
    const ecs_type *type = ecs_type_of(it->world, it->ids[field]);
    LangType *wanted = call->targ_count ? call->targs[0]->plain : NULL, *stored = bind_type_of(type);
    const char *hint = "Fields count from 0, in the order of the terms. Before flecs v4 they counted from 1.";
    if (!type || (it->query && !(it->query->data_fields >> field & 1))) return;
    if ((uint64_t)type->size != size)
        stop_aborted(CODE_INVALID_FIELD, hint, "field %d is %s, which has %d bytes, and is read as %s, which has %d",
                     field, ecs_label(it->world, it->ids[field]), type->size,
                     wanted ? lang_type_name(wanted) : "a type", (int)size);
    if (wanted && stored && stored != wanted && stored->kind == TYPE_CLASS && wanted->kind == TYPE_CLASS)
        warn(CODE_INVALID_FIELD, hint, "field %d is %s, and is read as %s", field, ecs_label(it->world, it->ids[field]),
             lang_type_name(wanted));
}

static void give_field(LangCall *call, bool by_row) {
    ShownIter shown;
    memcpy(&shown, lang_read(call->args[0].p, sizeof shown), sizeof shown);
    const BoundIter *iter = take_iter(call);
    const query_iter *it = iter->it;
    require_advanced(iter, "ecs_field");
    bool is_incoming = shown.values[1] && call->args[1].i == 1;
    int field = is_incoming ? 0 : checked_field(it, call->args[1]);
    int64_t row = by_row ? call->args[2].i : 0;
    check_field_type(call, it, field, call->args[0].u);
    if (!by_row && (shown.row_fields & it->set_fields) >> field & 1)
        stop_aborted(CODE_INVALID_FIELD, format_string("Use ecs_field_at(it, T, %d, row).", field),
                     "%s is sparse, so its values are not in a column", ecs_label(it->world, it->ids[field]));
    if (row && (row < 0 || row >= it->count))
        stop_aborted(CODE_OUT_OF_RANGE, "Rows count from 0, up to it->count - 1.",
                     "row %d is out of range: the result has %d", (int)row, it->count);
    call->result.p = shown.values[0] ? shown.values[is_incoming] : bind_pointer(field_value(it, field, (int32_t)row));
}

void native_field_values(LangCall *call) { give_field(call, false); }
void native_field_value_at(LangCall *call) { give_field(call, true); }
