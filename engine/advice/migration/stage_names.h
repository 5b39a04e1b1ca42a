// What a region's stage is called: its defer calls give way to a stage and a merge, and a callback has its own.
#pragma once

#include "advice/migration/regions.h"

typedef enum { HANDLE_NONE, HANDLE_ENTITY, HANDLE_WORLD, HANDLE_ITER, HANDLE_C_WORLD, HANDLE_C_ITER } HandleKind;

// What the parameter that starts here is. An entity that is taken by reference cannot be given a new handle: none.
HandleKind kind_of_parameter(const Word *first);

typedef enum {
    STAGE_ARGUMENT, // anything that entity.stage() takes
    STAGE_VALUE,    // a world, or a pointer to one
    STAGE_VARIABLE, // the same, but one that a reference can be bound to
} StageForm;

// The region's stage, to be written at `use`. What that needs is declared. NULL for a helper that is given no handle.
const char *stage_at(Site *site, Region *region, const Word *use, StageForm form);
// The world that a block's or a suspension's first call was made on.
const char *world_of_bracket(const Region *region);
// Replaces the calls that bracket a block or a suspension.
void rewrite_brackets(Site *site, const Regions *regions, Region *region);
