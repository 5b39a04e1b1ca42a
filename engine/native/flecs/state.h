// What the natives remember during a run. Each group of fields belongs to the file that is named beside it.
#pragma once

#include "base/map.h"
#include "lang/lang.h"

// Types that natives compare with, or hand to callbacks.
typedef enum { BIND_ENTITY, BIND_ITER_REF, BIND_SIZE, BIND_WORLD, BIND_KNOWN_COUNT } BindKnown;

typedef struct {
    Map worlds, tables, texts; // handles.c: by handle, and by hash
    Map identifiers;           // names.c: the program's copy of each text that it has asked for, by the ECS's
    LangPtr newest_world;
    LangType *known[BIND_KNOWN_COUNT];
    struct BoundIter *newest_iter; // query/iter.c
    struct BoundIter *held_iters;  // query/iter.c: a list of those that the program has an object for, newest first
    int slot_count;                // value/types.c
    Map causes;                    // value/lifetime.c
    int applying;                  // special members of components in progress
    Map owners, lookers;           // value/owned.c, as are the rest
    uint32_t looker, looked_at;
    uint64_t unshown;
    bool charges_looks;
    Text look;
} BindState;

extern BindState bind_state;
