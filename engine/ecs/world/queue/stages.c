// The lives of stages, and readonly mode, in which all of a world's stages queue.
#include "base/limits.h"
#include "base/text.h"
#include "ecs/api/calls.h"
#include "ecs/query/lifecycle.h"
#include "ecs/storage/entity_index.h"
#include "ecs/world/queue/queue.h"

#include <stdio.h>

static ecs_stage *new_stage(ecs_world *world, int32_t number) {
    ecs_stage *stage = NEW(ecs_stage);
    spend(100);
    *stage = (ecs_stage){.world = world, .number = number, .queue = NEW(struct ecs_queue)};
    return stage;
}

static void free_stage(ecs_stage *stage) {
    if (stage->queue->commands.count)
        stop_aborted(CODE_WRONG_MODE, format_string("Call %s() on it first.", ecs_call_name("merge", 0)),
                     "a stage is freed while commands wait in its queue");
    stage->is_freed = true;
}

void ecs_set_stage_count(ecs_world *world, int32_t count) {
    if (count < 1)
        stop_aborted(CODE_INVALID_ARGUMENT, "A world needs at least one.", "a world cannot have %d stages", count);
    if (count > LIMIT_STAGES)
        stop_at_limit(CODE_SIZE_LIMIT, "Use one for each core.", "%d stages or threads are over the limit of %d", count,
                      LIMIT_STAGES);
    while (world->stages.count > count) free_stage(VEC_POP(world->stages));
    while (world->stages.count < count) {
        ecs_stage *stage = new_stage(world, world->stages.count);
        VEC_PUSH(world->stages, stage);
    }
}

ecs_stage *ecs_async_stage_new(ecs_world *world) {
    ecs_stage *stage = new_stage(world, -++world->async_stages_made);
    stage->defer = !ecs_run.build->only_stages_queue;
    return stage;
}

void ecs_async_stage_free(ecs_stage *stage) {
    if (!ecs_stage_is_async(stage))
        stop_aborted(CODE_INVALID_ARGUMENT, "Free only a stage that ecs_stage_new() has returned.",
                     "stage %d belongs to the world, and cannot be freed", stage->number);
    free_stage(stage);
}

static void finish_merge(ecs_world *world) {
    if (world->merge_count) ++*world->merge_count;
    if (world->queries && !world->readonly) query_refresh_caches(world);
}

static _Noreturn void stop_not_deferred(void) {
    Diagnostic *error = NEW(Diagnostic);
    *error = (Diagnostic){CODE_WRONG_MODE, .remedy.version = "4.2",
                          .hint = "Merge an async stage, or one that has been deferred. Only from flecs 4.2 on do the "
                                  "world's own stages always queue."};
    snprintf(error->message, sizeof error->message, "%s is called on a stage that is not deferred",
             ecs_call_name("merge", 0));
    stop_aborted_with(error);
}

void ecs_stage_merge(ecs_stage *stage) {
    if (ecs_run.build->only_stages_queue) {
        ecs_flush(stage, ECS_MERGE_STAGE);
        finish_merge(stage->world);
        return;
    }
    if (!stage->defer) stop_not_deferred();
    if (stage->defer != 1)
        stop_aborted(CODE_WRONG_MODE, "End or resume what was begun on the stage first.",
                     "%s is called on a stage that is %s", ecs_call_name("merge", 0),
                     stage->defer > 1 ? "deferred more than once" : "suspended");
    ecs_stage_defer_end(stage, ECS_MERGE_STAGE);
    finish_merge(stage->world);
    if (ecs_stage_is_async(stage)) stage->defer++;
}

// ---- Readonly mode

bool ecs_is_readonly(const ecs_world *world) { return world->readonly; }

bool ecs_readonly_begin(ecs_world *world, bool is_threaded) {
    ecs_require_world(world);
    for (int32_t id = 0; id < ecs_stage_count(world) && !ecs_run.build->only_stages_queue; id++) {
        ecs_stage *stage = world->stages.items[id];
        if (stage->defer)
            stop_aborted(
                CODE_WRONG_MODE,
                in_language(
                    "Call progress() and readonly_begin() outside systems, observers and defer blocks.",
                    "Call ecs_progress() and ecs_readonly_begin() outside systems, observers and defer blocks."),
                "the world cannot enter readonly mode, as it does to run systems, while %s is deferred",
                id ? format_string("its stage %d", id) : "it");
        stage->defer = 1;
    }
    bool was_readonly = world->readonly;
    world->readonly = true;
    world->is_threaded = is_threaded;
    return was_readonly;
}

void ecs_readonly_end(ecs_world *world, ecs_merge_cause cause) {
    if (!world->readonly)
        stop_aborted(CODE_WRONG_MODE,
                     in_language("Call readonly_end() once after each readonly_begin().",
                                 "Call ecs_readonly_end() once after each ecs_readonly_begin()."),
                     in_language("readonly_end was called, but the world is not in readonly mode",
                                 "ecs_readonly_end was called, but the world is not in readonly mode"));
    world->readonly = world->is_threaded = false;
    for (int32_t id = 0; id < ecs_stage_count(world); id++) {
        ecs_stage *stage = world->stages.items[id];
        if (ecs_run.build->only_stages_queue) {
            ecs_flush(stage, cause);
            continue;
        }
        if (!stage->defer)
            stop_aborted(CODE_WRONG_MODE, "Leave the world's stages to be merged by the end of readonly mode.",
                         "readonly mode ends, but stage %d is not deferred: it has been merged already, or is new", id);
        ecs_stage_defer_end(stage, cause);
    }
    finish_merge(world);
}
