// What the files of this folder share.
#pragma once

#include "ecs/api/reasons.h"
#include "ecs/storage/layout.h"

typedef VEC(scheduled_system) schedule;

typedef struct pipeline_state {
    Map systems, schedules; // by entity; a pipeline is an entity with a schedule
    ecs_system timers[3];   // the built-in systems, which have no query
    ecs_id current;
    ecs_clock clock;
    int simulated_frames;
    VEC(frame_action) after_frame;
} pipeline_state;

pipeline_state *pipelines_of(ecs_world *world);
void system_invoke(ecs_world *world, ecs_system *system, float delta_time, void *param);
// Brings a pipeline's schedule up to date with its query. Returns whether it has changed.
bool schedule_update(ecs_query *query, schedule *current);
void schedule_make(ecs_query *query, schedule *made); // the same from scratch, and with no effect on the world
bool timers_exist(ecs_world *world, ecs_id builtin_system);
void timers_advance(ecs_world *world, ecs_id builtin_system, float delta_time);
