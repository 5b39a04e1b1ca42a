// Worker threads. They are simulated: each takes its turn at a system, from the lowest stage to the highest.
#include "base/text.h"
#include "ecs/api/calls.h"
#include "ecs/pipeline/internal.h"

bool workers_set(ecs_world *world, int32_t count, bool as_tasks) {
    worker_pool *pool = &pipelines_of(world)->workers;
    if (count == ecs_stage_count(world) && as_tasks == pool->are_tasks) return false;
    bool had_threads = pool->count;
    ecs_set_stage_count(world, 1);
    if (count > 1) ecs_set_stage_count(world, count);
    pool->count = count > 1 ? count : 0;
    pool->are_tasks = as_tasks;
    pool->has_started |= count > 1;
    return had_threads;
}

bool workers_are_tasks(ecs_world *world) { return pipelines_of(world)->workers.are_tasks; }

int32_t workers_running(ecs_world *world) {
    const worker_pool *pool = &pipelines_of(world)->workers;
    return pool->are_tasks ? 0 : pool->count;
}

void workers_require_one_per_stage(ecs_world *world) {
    const worker_pool *pool = &world->pipelines->workers;
    int32_t stages = ecs_stage_count(world);
    // Tasks are started anew in each frame, one for each stage.
    if (stages == 1 || (pool->count && (pool->are_tasks || pool->count == stages))) return;
    stop_aborted(
        CODE_WRONG_MODE,
        format_string("Use %s() in place of %s(), or run the systems by hand.", ecs_call_name("set_threads", 0),
                      ecs_call_name("set_stage_count", 0)),
        "a pipeline waits for a thread on each of the world's %d stages, and flecs crashes or hangs without them",
        stages);
}
