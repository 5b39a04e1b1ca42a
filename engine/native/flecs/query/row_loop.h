// The loop over the rows of one result, which rows.c prepares. It stands apart because it is compiled for speed.
#pragma once

#include "native/flecs/query/rows.h"

typedef struct {
    query_iter *it;
    const RowCallback *callback;
    BindEntity entity; // the bytes of the first argument, if it is one
    LangPtr world;
    LangPtr words;    // a block with a word for each field, for a tag or a flecs::pair
    int32_t *columns; // of each field whose argument is a pointer to its cell; else -1
    LangValue *fields;
    LangValue args[]; // the callable, the leading arguments, and then the fields
} RowCalls;

// Returns the entity at which a callback that stops did so, or 0.
ecs_id call_for_each(RowCalls *calls, int32_t rows);
// In rows.c. Finds any field's argument, and writes it in `note`, if that is given and it will do for later calls.
LangPtr field_argument(const RowCalls *calls, int field, int32_t row, LangPtr *note);
