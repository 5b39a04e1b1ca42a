// Which stage's queue, mode and scope an operation uses.
#pragma once

#include "ecs/storage/layout.h"

// The stage that stands in for the world itself, and that a merge's hooks and observers use.
static inline ecs_stage *ecs_main_stage(const ecs_world *world) { return world->stages.items[0]; }

static inline ecs_stage *ecs_stage_in_use(const ecs_world *world) {
    return ecs_through && ecs_through->world == world ? ecs_through : ecs_main_stage(world);
}
