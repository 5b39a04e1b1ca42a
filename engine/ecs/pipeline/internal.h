// What the files of this folder share.
#pragma once

#include "ecs/api/reasons.h"
#include "ecs/storage/layout.h"

typedef VEC(scheduled_system) schedule;

typedef struct {
    int32_t count; // with the main thread; 0 without threads
    bool are_tasks;
    bool has_started; // flecs never forgets it, so multi_threaded systems keep their limits on one thread too
} worker_pool;

typedef struct {
    frame_action action;
    int32_t stage;
} waiting_action;

typedef struct pipeline_state {
    Map systems, schedules; // by entity; a pipeline is an entity with a schedule
    ecs_system timers[3];   // the built-in systems, which have no query
    ecs_id current;
    ecs_clock clock;
    int simulated_frames;
    VEC(waiting_action) after_frame; // by stage
    worker_pool workers;
} pipeline_state;

pipeline_state *pipelines_of(ecs_world *world);
// Runs a pipeline's system: on every worker if `is_shared`, and else on the main thread.
void system_invoke(ecs_world *world, ecs_system *system, float delta_time, bool is_shared);
void workers_require_one_per_stage(ecs_world *world);
// Brings a pipeline's schedule up to date with its query. Returns whether it has changed.
bool schedule_update(ecs_query *query, schedule *current);
void schedule_make(ecs_query *query, schedule *made); // the same from scratch, and with no effect on the world
bool timers_exist(ecs_world *world, ecs_id builtin_system);
void timers_advance(ecs_world *world, ecs_id builtin_system, float delta_time);
