// An operation holds the queue while it runs, so that what hooks and observers do waits for its end.
#pragma once

#include "ecs/api/queue.h"

static inline void ecs_hold(ecs_world *world) { ecs_defer_begin(world); }
void ecs_let_go(ecs_world *world);
void ecs_merge_and_hold(ecs_world *world);
void ecs_operation_begin(ecs_world *world, const char *name, ecs_id entity, ecs_id id);
void ecs_operation_end(ecs_world *world);
