// An operation holds the queue while it runs, so that what hooks and observers do waits for its end.
#pragma once

#include "ecs/api/queue.h"
#include "ecs/api/stage.h"

void ecs_hold(ecs_world *world);
void ecs_let_go(ecs_world *world);
void ecs_merge_and_hold(ecs_world *world);
void ecs_drop_hold(ecs_world *world); // ends the world's last hold, and drops what waits

// Between these two, the engine's own operations take effect at once, and what they set off is still queued.
typedef struct {
    ecs_stage *stage, *through;
    int32_t defer;
} ecs_suspension;
ecs_suspension ecs_suspend_hold(ecs_world *world);
void ecs_resume_hold(ecs_suspension suspension);

void ecs_operation_begin(ecs_world *world, const char *name, ecs_id entity, ecs_id id);
void ecs_operation_end(ecs_world *world);
