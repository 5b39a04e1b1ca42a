// Systems, timers, and the pipeline that orders systems into a frame and merges their commands between them.
#pragma once

#include "ecs/api/query.h"

typedef struct ecs_system ecs_system;

// Called once per run of the system, with an iterator that has not been advanced yet.
typedef void (*system_action)(ecs_system *system, query_iter *it);

typedef struct {
    ecs_id phase; // 0: in no pipeline phase
    float interval;
    int32_t rate;
    ecs_id tick_source;
    bool immediate, multi_threaded;
    system_action action;
    void (*deleted)(void *context);
    void *context;
} system_desc;

struct ecs_system {
    ecs_id entity;
    ecs_query *query;
    system_desc desc;
    ecs_id tick_source; // 0: it runs every time
    bool has_group;
    uint64_t group;
    int64_t last_frame; // the frame in which a pipeline last ran it, counted from 1
};

// The values of the built-in components Timer, RateFilter and TickSource, laid out as in flecs.
typedef struct {
    float timeout, time, overshoot;
    int32_t fired_count;
    bool active, single_shot;
} ecs_timer;
typedef struct {
    ecs_id source;
    int32_t rate, tick_count;
    float time_elapsed;
} ecs_rate_filter;
typedef struct {
    bool tick;
    float time_elapsed;
} ecs_tick_source;

// Time is simulated: a frame without a given delta time lasts 1 / target_fps, or 1/60 s.
typedef struct {
    float delta_time, delta_time_raw, time_scale, target_fps;
    double world_time, world_time_raw;
    int64_t frame_count, systems_ran, pipeline_builds, merge_count;
    bool in_frame, should_quit;
} ecs_clock;

// The system's entity is query->entity, or a new one. Returns 0 with the reason in *refusal if flecs would refuse it.
ecs_id system_create(ecs_world *world, const query_desc *query, const system_desc *desc, query_refusal *refusal);
ecs_system *system_of_entity(ecs_world *world, ecs_id entity); // NULL if it is not a system

// A run of a system. Of a multi_threaded system it is the share of `worker`, if there are several `workers`.
typedef struct {
    float delta_time;
    void *param;
    int32_t worker, workers;
    bool has_thread; // the pipeline's workers have; one that the program names has not
} system_call;
void system_run(ecs_world *world, ecs_id entity, system_call call);

// Gives the world a stage and a thread for each of `count` workers. With less than 2 it has one stage, and no threads.
// True if that ends threads that it had.
bool workers_set(ecs_world *world, int32_t count, bool as_tasks);
bool workers_are_tasks(ecs_world *world);
int32_t workers_running(ecs_world *world); // between frames too, which tasks are not; 0 without threads

ecs_id pipeline_create(ecs_world *world, const query_desc *query, query_refusal *refusal);
void pipeline_set(ecs_world *world, ecs_id pipeline);
ecs_id pipeline_get(ecs_world *world);
void pipeline_run(ecs_world *world, ecs_id pipeline, float delta_time); // 0: the current pipeline
bool pipeline_progress(ecs_world *world, float delta_time);             // false once should_quit is set

void systems_drop_empty_tags(ecs_world *world); // of those that a table has matched by now

ecs_clock *pipeline_clock(ecs_world *world);
float frame_begin(ecs_world *world, float delta_time);
void frame_end(ecs_world *world);
typedef struct {
    void (*run)(ecs_world *world, void *context);
    void *context;
} frame_action;
void frame_run_after(ecs_world *world, frame_action action); // once, when this frame ends

void timer_set_interval(ecs_world *world, ecs_id entity, float interval);
void timer_set_timeout(ecs_world *world, ecs_id entity, float timeout);
float timer_get_timeout(ecs_world *world, ecs_id entity);
void timer_set_rate(ecs_world *world, ecs_id entity, int32_t rate, ecs_id source);
void timer_set_active(ecs_world *world, ecs_id entity, bool active); // starting also rewinds it
