// Calls the program's callbacks with the rows of a result.
#pragma once

#include "native/flecs/query/iter.h"

// How a callback of each() or find() is called for one row.
typedef struct RowCallback {
    LangFunction *function;
    LangTemporary *entity; // if it leads with one
    enum { LEADS_WITH_ENTITY, LEADS_WITH_ITER, LEADS_WITH_NOTHING } lead;
    bool stops;     // it returns true to stop
    bool has_words; // a field is a tag or a flecs::pair, whose object is one word
    int count;
    LangType *components[QUERY_MAX_TERMS]; // as in the query's template arguments
    struct {
        enum { PASS_REFERENCE, PASS_POINTER, PASS_TAG, PASS_PAIR } how;
        uint32_t size; // 0 if there is no value to pass
    } fields[QUERY_MAX_TERMS];
} RowCallback;

// Checks the callable, and stops with an error if it does not fit. With `components` NULL they come from its
// parameters.
RowCallback *check_row_callback(LangType *callable, LangType *const *components, int count, bool stops);
LangFunction *check_run_callback(LangType *callable);
LangType *const *template_components(LangType *instance, int *count);

// Returns the entity at which a callback that stops did so, or 0.
ecs_id call_for_rows(BoundIter *iter, const RowCallback *callback, LangPtr callable);
void call_run(BoundIter *iter, LangFunction *function, LangPtr callable);
