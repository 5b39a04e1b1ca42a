// Where the world has no deferred mode, the main stage has a stack of queues. An operation through the world sets the
// current one aside and starts its own, which it merges as it ends; what waited before goes on waiting.
//
// The main stage's `defer` then counts only the engine's own holds. They bind the code that took them, at `level`, and
// not the program that it calls, whose operations through the world take effect at once.
#include "ecs/storage/entity_index.h"
#include "ecs/world/queue/queue.h"

struct ecs_outer_hold {
    int32_t defer, level;
    bool set_queue_aside;
    struct ecs_queue queue;
};

static void push(ecs_stage *stage, bool sets_queue_aside) {
    VEC_PUSH(ecs_run.holds, (struct ecs_outer_hold){stage->defer, stage->level, sets_queue_aside, *stage->queue});
    if (sets_queue_aside) *stage->queue = (struct ecs_queue){0};
    stage->defer = 0;
    stage->level = ecs_run.callbacks;
}

static void pop(ecs_stage *stage, ecs_merge_cause cause) {
    if (VEC_LAST(ecs_run.holds).set_queue_aside && stage->queue->commands.count) ecs_merge(stage, cause);
    const struct ecs_outer_hold *outer = &VEC_POP(ecs_run.holds);
    if (outer->set_queue_aside) *stage->queue = outer->queue;
    stage->defer = outer->defer;
    stage->level = outer->level;
}

bool ecs_is_held(const ecs_world *world) {
    const ecs_stage *stage = ecs_main_stage(world);
    return stage->defer > 0 && (stage->level == ecs_run.callbacks || world->life >= ECS_ENDING);
}

void ecs_hold(ecs_world *world) {
    if (!ecs_run.build->only_stages_queue) {
        ecs_defer_begin(world);
        return;
    }
    ecs_require_world(world);
    ecs_stage *stage = ecs_main_stage(world);
    // A merge sees to what its own commands set off, so that a long chain of them does not nest.
    bool is_command = stage->queue->is_merging && stage->level == ecs_run.callbacks;
    if (!ecs_is_held(world)) push(stage, !is_command && !ecs_given_stage(world));
    stage->defer++;
}

void ecs_let_go(ecs_world *world) {
    if (!ecs_run.build->only_stages_queue)
        ecs_defer_end(world, ECS_MERGE_OPERATION);
    else if (!--ecs_main_stage(world)->defer)
        pop(ecs_main_stage(world), ECS_MERGE_OPERATION);
}

void ecs_merge_and_hold(ecs_world *world) {
    if (!ecs_run.build->only_stages_queue) {
        ecs_let_go(world);
        ecs_hold(world);
    } else if (ecs_main_stage(world)->defer == 1 && !ecs_given_stage(world)) {
        ecs_flush(ecs_main_stage(world), ECS_MERGE_OPERATION);
    }
}

void ecs_drop_hold(ecs_world *world) {
    ecs_purge_queue(ecs_main_stage(world)->queue);
    if (!ecs_run.build->only_stages_queue) return;
    ecs_let_go(world);
    ecs_purge_queue(ecs_main_stage(world)->queue);
}

ecs_suspension ecs_suspend_hold(ecs_world *world) {
    ecs_stage *through = ecs_through;
    if (ecs_run.build->only_stages_queue) ecs_through = NULL;
    ecs_stage *stage = ecs_stage_in_use(world);
    int32_t defer = stage->defer;
    if (defer > 0) stage->defer = -defer;
    return (ecs_suspension){stage, through, defer};
}

void ecs_resume_hold(ecs_suspension suspension) {
    suspension.stage->defer = suspension.defer;
    ecs_through = suspension.through;
}

void ecs_flush(ecs_stage *stage, ecs_merge_cause cause) {
    if (!stage->queue->commands.count) return;
    ecs_stage *main = ecs_main_stage(stage->world);
    push(main, stage != main);
    ecs_merge(stage, cause);
    pop(main, ECS_MERGE_FOLLOW_UP);
}

void ecs_systems_begin(ecs_world *world) {
    if (ecs_run.build->only_stages_queue)
        push(ecs_main_stage(world), !world->readonly && !ecs_given_stage(world));
    else
        ecs_defer_begin(world);
}

void ecs_systems_end(ecs_world *world) {
    if (ecs_run.build->only_stages_queue)
        pop(ecs_main_stage(world), ECS_MERGE_SYSTEM);
    else
        ecs_defer_end(world, ECS_MERGE_SYSTEM);
}
