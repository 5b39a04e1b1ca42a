// The fields of a result: their values, flecs::field, and the questions that take a field's index.
#include "lang/inspect.h"
#include "native/flecs/query/iter.h"
#include "native/flecs/value/cell.h"
#include "native/flecs/value/types.h"

#include <string.h>

// The bytes of a flecs::field: a table's column, one shared value, or an array whose items lie `stride` bytes apart.
typedef struct {
    LangPtr first;
    uint64_t count;
    int32_t is_column, stride;
} Field;

static const char counts_from_zero[] =
    "Fields count from 0, in the order of the terms. Before flecs v4 they counted from 1.";

// Like flecs, this gives the value of a field that is not set only because it is toggled off, or is sparse.
static bool may_have_value(const query_iter *it, int field) {
    if (field >= it->field_count) return false;
    for (int i = 0; !(it->set_fields >> field & 1); i++) {
        if (!it->query || i == it->query->term_count) return false;
        const query_term *term = &it->query->terms[i];
        if (term->field == field && term->traits & (TERM_TOGGLE | TERM_SPARSE) && term_matches_this(term) &&
            !(term->source.flags & REF_UP))
            break;
    }
    return true;
}

ecs_value *field_value(const query_iter *it, int field, int32_t row) {
    if (!may_have_value(it, field)) return NULL;
    if (it->sources[field]) return ecs_stored_value(it->world, it->sources[field], it->ids[field]);
    if (row >= it->count) return NULL;
    if (it->entities && !it->table) return ecs_stored_value(it->world, it->entities[row], it->ids[field]);
    return it->table ? ecs_table_value(it->table, it->offset + row, it->ids[field]) : NULL;
}

void check_field_size(const query_iter *it, int field, uint32_t size) {
    const ecs_value *value = field_value(it, field, 0);
    LangType *type = value ? bind_type_of(value->type) : NULL;
    if (!type || lang_size(type) == size || (it->query && !(it->query->data_fields >> field & 1))) return;
    stop_aborted(CODE_INVALID_FIELD, "Ask for the type that the term matches.",
                 "field %d holds %s, which has %d bytes, and is read as a type of %u", field,
                 ecs_label(it->world, it->ids[field]), (int)lang_size(type), size);
}

int checked_field(const query_iter *it, LangValue index) {
    if (index.i >= 0 && index.i < it->field_count) return (int)index.i;
    stop_aborted(CODE_INVALID_FIELD, counts_from_zero, "there is no field %d: the query has %d", (int)index.i,
                 it->field_count);
}

// As flecs does, this takes the field's index for a term's, which is off after an or-chain.
static bool is_readonly(const query_iter *it, int field) {
    if (!it->query) return false;
    const query_term *term = &it->query->terms[field];
    return term->access == ACCESS_READ ||
           (term->access == ACCESS_DEFAULT && (!term_matches_this(term) || !(term->source.flags & REF_SELF)));
}

static bool is_sparse(const query_iter *it, int field) { return it->query && it->query->sparse_fields >> field & 1; }

static void check_type(const query_iter *it, int field, LangType *type) {
    ecs_id id = it->ids[field], wanted = id & ECS_PAIR ? id : bind_component(it->world, type);
    if (id != wanted) {
        stop_aborted(CODE_INVALID_FIELD,
                     field && it->ids[field - 1] == wanted ? counts_from_zero
                                                           : "Fields are numbered in the order of the terms, from 0.",
                     "field %d is %s, not %s", field, ecs_label(it->world, id), ecs_label(it->world, wanted));
    }
    if (!type->is_const && is_readonly(it, field)) {
        stop_aborted(
            CODE_INVALID_FIELD, format_string("Ask for <const %s>, or mark the term inout().", lang_type_name(type)),
            "field %d, %s, is read-only: its term is const, or its value comes from another entity, such as a parent or a singleton",
            field, ecs_label(it->world, id));
    }
    check_field_size(it, field, lang_size(bind_actual(type)));
}

static int open_field(const LangCall *call, const BoundIter *iter) {
    require_advanced(iter, "field");
    spend(15);
    int field = checked_field(iter->it, call->args[0]);
    if (call->targ_count) check_type(iter->it, field, call->targs[0]);
    return field;
}

static Field field_of(const query_iter *it, int field) {
    bool is_shared = it->sources[field];
    return (Field){.first = bind_pointer(field_value(it, field, 0)),
                   .count = is_shared ? 1 : (uint64_t)it->count,
                   .is_column = !is_shared && it->table};
}

void native_field(LangCall *call) {
    const BoundIter *iter = take_iter(call);
    const query_iter *it = iter->it;
    int field = open_field(call, iter);
    if (iter->in_each && !it->sources[field]) {
        stop_aborted(CODE_INVALID_ITERATOR, format_string("Use it.field_at<T>(%d, row).", field),
                     "field() gives a whole column, so it cannot be used inside each()");
    }
    if (is_sparse(it, field) && it->set_fields >> field & 1) {
        stop_aborted(CODE_INVALID_FIELD, format_string("Use it.field_at<T>(%d, row).", field),
                     "%s is sparse, so its values are not in a column", ecs_label(it->world, it->ids[field]));
    }
    Field made = field_of(it, field);
    memcpy(lang_result(call), &made, sizeof made);
}

static void check_element(LangPtr first, uint64_t count, uint64_t index, bool is_shared) {
    if (!first) {
        stop_aborted(CODE_INVALID_FIELD,
                     in_language("Test it.is_set(index) first if the term is optional. Tags have no value.",
                                 "Test ecs_field_is_set(it, index) first if the term is optional. Tags have no value."),
                     "the field has no value in this result");
    }
    if (index < count) return;
    stop_aborted(
        CODE_OUT_OF_RANGE,
        is_shared
            ? "Test it.is_self(index). A singleton, or a value from a parent or a prefab, is one value for all rows: use [0]."
            : in_language("Rows count from 0, up to it.count() - 1.", "Rows count from 0, up to it->count - 1."),
        "row %lld is out of range: the field has %d value%s", (long long)index, (int)count, count == 1 ? "" : "s");
}

void native_field_at(LangCall *call) {
    const BoundIter *iter = take_iter(call);
    const query_iter *it = iter->it;
    int field = open_field(call, iter);
    uint64_t row = it->sources[field] && is_sparse(it, field) ? 0 : call->args[1].u;
    call->result.p = bind_pointer(field_value(it, field, row < (uint64_t)it->count ? (int32_t)row : 0));
    check_element(call->result.p, it->sources[field] ? 1 : (uint64_t)it->count, row, it->sources[field]);
}

// A copy of the ids, so that it stays valid.
void native_iter_entities(LangCall *call) {
    const query_iter *it = take_iter(call)->it;
    Field made = {.first = lang_alloc((uint64_t)it->count * sizeof(ecs_id)),
                  .count = (uint64_t)it->count,
                  .stride = sizeof(ecs_id)};
    spend(it->count);
    for (int32_t row = 0; row < it->count; row++) {
        lang_store(lang_basic(TYPE_ULONG), lang_offset(made.first, (int64_t)row * made.stride),
                   (LangValue){.u = query_entity(it, row)});
    }
    memcpy(lang_result(call), &made, sizeof made);
}

static Field field_in(const LangCall *call) {
    Field field;
    memcpy(&field, lang_read(call->self, sizeof field), sizeof field);
    return field;
}

void native_field_first(LangCall *call) {
    call->result.p = field_in(call).first;
    check_element(call->result.p, 1, 0, false);
    lang_note_given(call->result.p);
}

void native_field_element(LangCall *call) {
    Field field = field_in(call);
    uint64_t index = call->args[0].u;
    check_element(field.first, field.count, index, !field.is_column && !field.stride);
    call->result.p = lang_offset(field.first, (int64_t)(index * (uint64_t)field.stride));
    // Once the first cell has gone, so has the column as the program knew it.
    BindCell *first = index && field.is_column ? lang_owner(field.first) : NULL;
    if (first) call->result.p = bind_cell_neighbour(first, (int32_t)index);
    if (!call->result.p)
        stop_aborted(CODE_UNSAFE_CHANGE, NULL, "row %d is no longer in the table that this field came from",
                     (int)index);
    lang_note_given(call->result.p);
}

// ---- Questions about one field

typedef struct {
    const query_iter *it;
    int index;
    ecs_id id, source;
    bool is_set;
} Asked;

// `method` is named if it needs a result.
static Asked take_field(LangCall *call, const char *method) {
    const BoundIter *iter = take_iter(call);
    const query_iter *it = iter->it;
    if (method) require_advanced(iter, method);
    int index = checked_field(it, take_value(call));
    return (Asked){it, index, it->ids[index], it->sources[index], it->set_fields >> index & 1};
}

void native_field_is_set(LangCall *call) { call->result.u = take_field(call, "is_set").is_set; }

void native_field_is_self(LangCall *call) { call->result.u = !take_field(call, NULL).source; }

void native_field_is_readonly(LangCall *call) {
    Asked field = take_field(call, "is_readonly");
    call->result.u = is_readonly(field.it, field.index);
}

void native_field_size(LangCall *call) {
    Asked field = take_field(call, NULL);
    call->result.i = query_field_size(field.it, field.index);
}

void native_field_column(LangCall *call) {
    Asked field = take_field(call, NULL);
    const ecs_table *table = field.source ? ecs_table_of(field.it->world, field.source) : field.it->table;
    call->result.i = field.is_set && table ? ecs_table_find(table, field.id, 0) : -1;
}

void native_field_source(LangCall *call) {
    Asked field = take_field(call, NULL);
    give_entity_of(call, field.it->world, field.source);
}

void native_field_id(LangCall *call) {
    Asked field = take_field(call, NULL);
    give_entity_of(call, field.it->world, field.id);
}

void native_field_pair(LangCall *call) {
    Asked field = take_field(call, NULL);
    if (!(field.id & ECS_PAIR))
        stop_aborted(CODE_INVALID_FIELD, "Use it.id() for any field.", "field %d is %s, which is not a pair",
                     field.index, ecs_label(field.it->world, field.id));
    give_entity_of(call, field.it->world, field.id);
}

// The nth target of the pair that the field has matched, or 0.
void native_field_target(LangCall *call) {
    Asked field = take_field(call, NULL);
    const ecs_table *table = field.it->table;
    if (!table || !field.is_set || !ecs_is_pair(field.id))
        stop_aborted(CODE_INVALID_FIELD, "Give it the field of a term such as with<Likes>(flecs::Any).",
                     "targets() needs a field that has matched a pair");
    int64_t at = ecs_table_find(table, field.id, 0);
    if (at >= 0 && (at += take_value(call).i) < ecs_table_id_count(table) &&
        ecs_id_matches(ecs_table_ids(table)[at], field.id))
        call->result.u = ecs_get_alive(field.it->world, ecs_second(ecs_table_ids(table)[at]));
}
