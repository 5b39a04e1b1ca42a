// Stages. Each has a command queue, a deferred mode, a scope and a `with` of its own. A world has one or more, which
// merge together in the order of their ids. An async stage is none of those: it is always deferred, and merges alone.
#pragma once

#include "ecs/api/value.h"

// The stage that the program has made its present call through, or NULL if it has given the world itself. This decides
// whether an operation is queued, and where. The host sets it before each operation; whoever calls the program in the
// middle of one puts it back afterwards.
extern ecs_stage *ecs_through;

// `ecs_through`, if that is a stage of this world; else NULL.
ecs_stage *ecs_given_stage(const ecs_world *world);

// What an observer, a hook or an immediate system works through: `stage` or the world itself (NULL), but the main stage
// in place of the world where only stages queue.
ecs_stage *ecs_stage_for_callback(const ecs_world *world, ecs_stage *stage);

int32_t ecs_stage_count(const ecs_world *world);
void ecs_set_stage_count(ecs_world *world, int32_t count);
ecs_stage *ecs_stage_at(const ecs_world *world, int32_t id); // stops the run if there is none

ecs_stage *ecs_async_stage_new(ecs_world *world);
void ecs_async_stage_free(ecs_stage *stage); // its struct stays, so that a later use can be reported
void ecs_stage_merge(ecs_stage *stage);

// A world's own stages count up from 0, and its async stages down from -1.
int32_t ecs_stage_number(const ecs_stage *stage);
static inline bool ecs_stage_is_async(const ecs_stage *stage) { return ecs_stage_number(stage) < 0; }
bool ecs_stage_is_freed(const ecs_stage *stage);
void *ecs_stage_host(const ecs_stage *stage); // the host's own; NULL at first
void ecs_stage_set_host(ecs_stage *stage, void *host);

// Whether several threads may be using the world, as they do while a multi_threaded system runs.
bool ecs_is_threaded(const ecs_world *world);
// Stops the run if so. `what` completes "... while the world runs on several threads".
void ecs_require_one_thread(const ecs_world *world, const char *what, const char *hint);
