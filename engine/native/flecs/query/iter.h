// An iterator as the program holds it, and the values of its fields.
#pragma once

#include "native/flecs/callbacks.h"

// What a system or an observer does.
typedef struct {
    BindClosure run, each;
    LangFunction *run_function; // NULL: each is called for all rows
    const struct RowCallback *row_callback;
    LangPtr context;
    Position position;
} Action;

typedef struct BoundIter {
    query_iter *it;
    LangPtr object, handle;          // the program's flecs::iter, made when it is first needed
    const BindObject *bytes;         // of `object`
    struct BoundIter *older, *newer; // of those that have an object
    const Action *action;
    LangPtr param;
    ecs_table *locked;
    bool is_single; // it has one result, which is filled in already
    bool advanced, finished, in_each;
    // For the C API.
    LangPtr ids, entities;  // what its ecs_iter_t points at
    LangPtr shown_entities; // `entities`, or else the table's own list
    int32_t table_changes;  // when the result was found
    bool is_open;           // the program has started it
} BoundIter;

// flecs locks a result's table only if it is iterated through the world itself.
static inline ecs_table *table_to_lock(const query_iter *it) {
    return it->stage && !it->locks_tables ? NULL : it->table;
}

BoundIter *take_iter(LangCall *call);
void require_advanced(const BoundIter *iter, const char *method);
LangPtr iter_object(BoundIter *iter);
void iter_end_blocks(BoundIter *iter, const char *cause);
void iter_finish(BoundIter *iter);

// A flecs::iter over a result that is filled in by hand (`query` may be NULL), valid until it is closed.
LangPtr bind_iter_open(query_iter *it);
void bind_iter_close(LangPtr object);

// ---- field.c
int checked_field(const query_iter *it, LangValue index);
ecs_value *field_value(const query_iter *it, int field, int32_t row);
void check_field_size(const query_iter *it, int field, uint32_t size);
