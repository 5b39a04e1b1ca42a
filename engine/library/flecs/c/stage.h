// Stages and worker threads, in C.
#pragma once

/// Gives the world so many stages, each with a command queue of its own.
[[native(set_stage_count)]] void ecs_set_stage_count(ecs_world_t *world, int count);
[[native(stage_count)]] int ecs_get_stage_count(const ecs_world_t *world);

/// One of the world's stages. What is done through it in readonly mode waits in its queue.
[[native(get_stage)]] ecs_world_t *ecs_get_stage(const ecs_world_t *world, int id);

/// Makes or frees an async stage, which always queues, and is merged only by `ecs_merge`.
ecs_world_t *ecs_stage_new(ecs_world_t *world) {
    ecs_world_t *stage = __new_stage(world);
    flecs::__claim(stage);
    return stage;
}
[[native(new_stage)]] ecs_world_t *__new_stage(ecs_world_t *);
[[native(free_stage)]] void ecs_stage_free(ecs_world_t *stage);

/// Applies what waits in a stage's queue.
[[native(merge_stage)]] void ecs_merge(ecs_world_t *stage);

/// A stage's id: 0 for the world itself, and -1 for an async stage.
[[native(stage_id)]] int ecs_stage_get_id(const ecs_world_t *stage);

/// The world that a stage belongs to.
const ecs_world_t *ecs_get_world(const void *stage) { return __real_world((const ecs_world_t *)stage); }
[[native(real_world)]] ecs_world_t *__real_world(const ecs_world_t *);

/// Whether the world is in readonly mode. One of its stages is readonly when the world is not.
[[native(stage_is_readonly)]] bool ecs_stage_is_readonly(const ecs_world_t *world);

/// Shares the rows of `multi_threaded` systems among so many workers. Here they run one after another.
[[native(set_threads)]] void ecs_set_threads(ecs_world_t *world, int count);
[[native(set_task_threads)]] void ecs_set_task_threads(ecs_world_t *world, int count);
[[native(using_task_threads)]] bool ecs_using_task_threads(ecs_world_t *world);
