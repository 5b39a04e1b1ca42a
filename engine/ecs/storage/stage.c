// What anyone may ask about a stage. world/queue/stages.c makes, merges and frees them.
#include "ecs/storage/stage.h"

#include "ecs/api/build.h"

ecs_stage *ecs_through;

ecs_stage *ecs_stage_for_callback(const ecs_world *world, ecs_stage *stage) {
    return !stage && ecs_build_in_use()->only_stages_queue ? ecs_main_stage(world) : stage;
}

ecs_stage *ecs_given_stage(const ecs_world *world) {
    return ecs_through && ecs_through->world == world ? ecs_through : NULL;
}

int32_t ecs_stage_count(const ecs_world *world) { return world->hides_stages ? 1 : world->stages.count; }

ecs_stage *ecs_stage_at(const ecs_world *world, int32_t id) {
    int32_t count = ecs_stage_count(world);
    if (id < 0 || id >= count)
        stop_aborted(CODE_OUT_OF_RANGE,
                     in_language("Stages count from 0. Make more with set_stage_count() or set_threads().",
                                 "Stages count from 0. Make more with ecs_set_stage_count() or ecs_set_threads()."),
                     "there is no stage %d: the world has %d", id, count);
    return world->stages.items[id];
}

int32_t ecs_stage_number(const ecs_stage *stage) { return stage->number; }
bool ecs_stage_is_freed(const ecs_stage *stage) { return stage->is_freed; }
void *ecs_stage_host(const ecs_stage *stage) { return stage->host; }
void ecs_stage_set_host(ecs_stage *stage, void *host) { stage->host = host; }

bool ecs_is_threaded(const ecs_world *world) { return world->is_threaded; }

void ecs_require_one_thread(const ecs_world *world, const char *what, const char *hint) {
    if (world->is_threaded) stop_aborted(CODE_WRONG_MODE, hint, "%s while the world runs on several threads", what);
}
