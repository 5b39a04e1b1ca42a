// Deferring: the modes in which operations wait in a command queue. Each stage has its own; the world uses stage 0's.
#pragma once

#include "ecs/api/value.h"

// What a merge is reported as caused by.
typedef enum {
    ECS_MERGE_DEFER_END,
    ECS_MERGE_OPERATION, // an operation ends, and its hooks or observers queued something
    ECS_MERGE_SYSTEM,    // a system that was run by hand, or an immediate one, ends
    ECS_MERGE_SYNC_POINT,
    ECS_MERGE_FRAME_END,
    ECS_MERGE_READONLY_END,
    ECS_MERGE_STAGE,     // the program asks for it
    ECS_MERGE_FOLLOW_UP, // commands queued during the merge before
} ecs_merge_cause;

bool ecs_defer_begin(ecs_world *world); // true if the world was not deferred before
bool ecs_defer_end(ecs_world *world, ecs_merge_cause cause);
void ecs_defer_suspend(ecs_world *world);
void ecs_defer_resume(ecs_world *world);
// Around a system that is run by hand, or an immediate one: what it queues is merged as it ends.
void ecs_systems_begin(ecs_world *world);
void ecs_systems_end(ecs_world *world);
bool ecs_is_deferred(const ecs_world *world);
// The world itself, whatever stage the call is given; but as ecs_is_deferred where the world has no such mode.
bool ecs_is_world_deferred(const ecs_world *world);
bool ecs_is_defer_suspended(const ecs_world *world);
bool ecs_readonly_begin(ecs_world *world, bool is_threaded); // true if it was readonly already
void ecs_readonly_end(ecs_world *world, ecs_merge_cause cause);
bool ecs_is_readonly(const ecs_world *world);

// Between these two, operations take effect at once, whatever the mode or stage; the queues wait untouched.
typedef struct ecs_pause ecs_pause;
ecs_pause *ecs_pause_queue(ecs_world *world);
ecs_pause *ecs_pause_main_queue(ecs_world *world); // the same, but a stage other than 0 goes on queuing
void ecs_unpause_queue(ecs_world *world, ecs_pause *pause);
