// The fields of a result: flecs::field, and the methods of flecs::iter that take a field's index.
#include "ecs/storage.h"
#include "native/flecs/query/internal.h"

#include <string.h>

// The bytes of a flecs::field. `table` is null unless the values are a column's.
typedef struct {
    LangPtr first, table;
    ecs_id id;
    uint64_t count;
    int32_t offset, stride;
} Field;

static const char counts_from_zero[] =
    "Fields count from 0, in the order of the terms. Before flecs v4 they counted from 1.";

static int checked_field(const query_iter *it, LangValue index) {
    if (index.i >= 0 && index.i < it->field_count) return (int)index.i;
    stop_aborted(counts_from_zero, "there is no field %d: the query has %d", (int)index.i, it->field_count);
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
        stop_aborted(field && it->ids[field - 1] == wanted ? counts_from_zero
                                                           : "Fields are numbered in the order of the terms, from 0.",
                     "field %d is %s, not %s", field, ecs_label(it->world, id), ecs_label(it->world, wanted));
    }
    if (!type->is_const && is_readonly(it, field)) {
        stop_aborted(format_string("Ask for <const %s>, or mark the term inout().", lang_type_name(type)),
                     "field %d, %s, is read-only: its term is const, or is not about the iterated entity itself", field,
                     ecs_label(it->world, id));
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
    return (Field){bind_pointer(field_value(it, field, 0)),
                   is_shared ? 0 : bind_table_handle(it->world, it->table),
                   it->ids[field],
                   is_shared ? 1 : (uint64_t)it->count,
                   it->offset,
                   0};
}

static void get_field(LangCall *call) {
    const BoundIter *iter = iter_at(call->self);
    const query_iter *it = iter->it;
    int field = open_field(call, iter);
    if (iter->in_each && !it->sources[field]) {
        stop_aborted(format_string("Use it.field_at<T>(%d, row).", field),
                     "field() gives a whole column, so it cannot be used inside each()");
    }
    if (is_sparse(it, field) && it->set_fields >> field & 1) {
        stop_aborted(format_string("Use it.field_at<T>(%d, row).", field),
                     "%s is sparse, so its values are not in a column", ecs_label(it->world, it->ids[field]));
    }
    Field made = field_of(it, field);
    memcpy(lang_result(call), &made, sizeof made);
}

static void check_element(LangPtr first, uint64_t count, uint64_t index, bool is_shared) {
    if (!first) {
        stop_aborted("Test it.is_set(index) first if the term is optional. Tags have no value.",
                     "the field has no value in this result");
    }
    if (index < count) return;
    stop_aborted(
        is_shared
            ? "Test it.is_self(index). A singleton, or a value from a parent or a prefab, is one value for all rows: use [0]."
            : "Rows count from 0, up to it.count() - 1.",
        "row %lld is out of range: the field has %d value%s", (long long)index, (int)count, count == 1 ? "" : "s");
}

static void get_field_at(LangCall *call) {
    const BoundIter *iter = iter_at(call->self);
    const query_iter *it = iter->it;
    int field = open_field(call, iter);
    uint64_t row = it->sources[field] && is_sparse(it, field) ? 0 : call->args[1].u;
    call->result.p = bind_pointer(field_value(it, field, row < (uint64_t)it->count ? (int32_t)row : 0));
    check_element(call->result.p, it->sources[field] ? 1 : (uint64_t)it->count, row, it->sources[field]);
}

// A copy of the ids, so that it stays valid.
static void get_entities(LangCall *call) {
    const query_iter *it = iter_at(call->self)->it;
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

static void get_element(LangCall *call) {
    Field field;
    memcpy(&field, lang_read(call->self, sizeof field), sizeof field);
    uint64_t index = call->count ? call->args[0].u : 0;
    check_element(field.first, call->count ? field.count : 1, index, !field.table && !field.stride);
    call->result.p = lang_offset(field.first, (int64_t)(index * (uint64_t)field.stride));
    // Once the first cell has gone, so has the column as the program knew it.
    if (!index || !field.table || !lang_alive(field.first)) return;
    const ecs_table *table = bind_table(field.table);
    const ecs_column *column = ecs_table_column(table, field.id);
    uint64_t row = (uint64_t)field.offset + index;
    if (!column || row >= (uint64_t)table->count) stop_aborted(NULL, "row %d has left the field's table", (int)index);
    call->result.p = bind_pointer(column->cells[row]);
}

enum { IS_SET, IS_READONLY, IS_SELF, SIZE, COLUMN, SOURCE, ID, PAIR, TARGET };

static ecs_id nth_target(const query_iter *it, int field, int64_t nth) {
    if (!it->table || !(it->set_fields >> field & 1) || !ecs_is_pair(it->ids[field])) {
        stop_aborted("Give it the field of a term such as with<Likes>(flecs::Any).",
                     "targets() needs a field that has matched a pair");
    }
    int64_t at = ecs_table_find(it->table, it->ids[field], 0);
    if (at < 0 || (at += nth) >= it->table->id_count || !ecs_id_matches(it->table->ids[at], it->ids[field])) return 0;
    return ecs_get_alive(it->world, ecs_second(it->table->ids[at]));
}

static void describe_field(LangCall *call) {
    const BoundIter *iter = iter_at(call->self);
    const query_iter *it = iter->it;
    if (call->data <= IS_READONLY) require_advanced(iter, call->data == IS_SET ? "is_set" : "is_readonly");
    int field = checked_field(it, call->args[0]);
    ecs_id id = it->ids[field], source = it->sources[field];
    bool is_set = it->set_fields >> field & 1;
    LangValue *result = &call->result;
    switch (call->data) {
    case IS_SET: result->u = is_set; break;
    case IS_READONLY: result->u = is_readonly(it, field); break;
    case IS_SELF: result->u = !source; break;
    case SIZE: {
        const ecs_type *type = ecs_type_of(it->world, id);
        result->i = type ? type->size : 0;
        break;
    }
    case COLUMN: {
        const ecs_table *table = source ? ecs_table_of(it->world, source) : it->table;
        result->i = is_set && table ? ecs_table_find(table, id, 0) : -1;
        break;
    }
    case TARGET: result->u = nth_target(it, field, call->args[1].i); break;
    default:
        if (call->data == PAIR && !(id & ECS_PAIR))
            stop_aborted("Use it.id() for any field.", "field %d is %s, which is not a pair", field,
                         ecs_label(it->world, id));
        bind_put_entity(result->p, it->world, call->data == SOURCE ? source : id);
    }
}

static const LangEntry flecs_scope[] = {
    /// The values of one field, for the rows of a result.
    {"struct untyped_field { void *first_; table_t *table_; id_t id_; size_t count_; int offset_, stride_; }"},
    {"template<class T> struct field : untyped_field { static_assert(!__is_empty(T), \"a tag has no values, so it has no field|Use it.is_set() or it.id() to learn about its term.\"); }"},
    {"template<class T> using __value = __if(__is_const(T), const __actual<T>, __actual<T>)"},
};

static const LangEntry untyped_field_scope[] = {
    /// A pointer to the value in a row.
    {"void *operator[](size_t row) const", get_element},
};

static const LangEntry field_scope[] = {
    /// The same as `it.field<T>(index)`.
    {"Self(flecs::iter &it, int index) : untyped_field(it.field<T>(index)) {}"},
    /// The value in a row. A field that is shared from another entity has only row 0.
    {"T &operator[](size_t row) const", get_element},
    /// The first value, which for a shared field is the only one.
    {"T &operator*() const", get_element},
    {"T *operator->() const", get_element},
};

static const LangEntry iter_scope[] = {
    /// The values of a field. Fields count from 0; a read-only one needs a const type.
    {"template<class T> flecs::field<__value<T>> field(signed char index) const", get_field},
    {"untyped_field field(signed char index) const", get_field},
    /// The value of a field in one row. Works inside `each`, and for sparse components.
    {"template<class T> __value<T> &field_at(signed char index, size_t row) const", get_field_at},
    {"void *field_at(signed char index, size_t row) const", get_field_at},
    /// The ids of this result's entities.
    {"flecs::field<const entity_t> entities() const", get_entities},
    /// Whether an optional term has matched.
    {"bool is_set(signed char index) const", describe_field, IS_SET},
    /// Whether a field is the iterated entity's own, rather than shared from another.
    {"bool is_self(signed char index) const", describe_field, IS_SELF},
    /// Whether a field may only be read.
    {"bool is_readonly(signed char index) const", describe_field, IS_READONLY},
    /// The size of a field's type, in bytes.
    {"size_t size(signed char index) const", describe_field, SIZE},
    /// Where a field's id is in its table's type.
    {"int column_index(signed char index) const", describe_field, COLUMN},
    /// The entity that a shared field comes from, or the null entity.
    {"flecs::entity src(signed char index) const", describe_field, SOURCE},
    /// The id that a field has matched, with wildcards filled in.
    {"flecs::id id(signed char index) const", describe_field, ID},
    {"flecs::id pair(signed char index) const", describe_field, PAIR},
    {"entity_t __nth_target(signed char index, int nth) const", describe_field, TARGET},
    /// Calls back with each target of the pair that a field has matched.
    {"template<class F> void targets(signed char index, F &&callback) { for (int i = 0; entity_t t = __nth_target(index, i); i++) { flecs::entity e(world_, t); callback(e); } }"},
};

static const LangSection sections[] = {
    LANG_SECTION("flecs", flecs_scope),
    LANG_SECTION("flecs::untyped_field", untyped_field_scope),
    LANG_SECTION("flecs::field", field_scope),
    LANG_SECTION("flecs::iter", iter_scope),
};
BIND_LIBRARY(bind_field_library, sections);
