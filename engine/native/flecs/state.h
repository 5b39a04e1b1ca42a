// What the natives remember during a run. Each group of fields belongs to the file that is named beside it.
#pragma once

#include "base/map.h"
#include "lang/lang.h"

enum { BIND_OWNER_COUNT = 8 }; // more than one callback usually has in hand

// Types that natives compare with, or hand to callbacks.
typedef enum { BIND_ENTITY, BIND_ITER_REF, BIND_SIZE, BIND_WORLD, BIND_KNOWN_COUNT } BindKnown;

// A component value with memory of its own, and a hash of its text when it was last reported.
typedef struct {
    struct BindCell *cell;
    uint64_t look;
} BindOwner;

typedef struct {
    Map worlds, tables, texts; // handles.c: by handle, and by hash
    Map identifiers;           // names.c: the program's copy of each text that it has asked for, by the ECS's
    LangPtr newest_world;
    LangType *known[BIND_KNOWN_COUNT];
    int slot_count;                     // value/types.c
    Map causes;                         // value/lifetime.c
    int applying;                       // special members of components in progress
    BindOwner owners[BIND_OWNER_COUNT]; // value/owned.c
    unsigned next_owner;
    bool charges_looks;
    Position compared_at;
    Text look;
} BindState;

extern BindState bind_state;
