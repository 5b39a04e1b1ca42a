// Stages and worker threads.
#pragma once

namespace flecs {

[[members_of(world)]] struct world_members {
    /// Gives the world so many stages, each with a command queue of its own.
    [[native(set_stage_count)]] void set_stage_count(int count) const;
    [[native(stage_count)]] int get_stage_count() const;

    /// One of the world's stages. What is done through it in readonly mode waits in its queue.
    Self get_stage(int id) const { return Self(__stage(id)); }
    [[native(get_stage)]] world_t *__stage(int id) const;

    /// A new stage that always queues, and is merged only by `merge`. It is freed with its last copy.
    Self async_stage() const { return Self(__new_stage()); }
    [[native(new_stage)]] world_t *__new_stage() const;

    /// Applies what waits in this stage's queue.
    [[native(merge_stage)]] void merge() const;

    /// Whether this is a stage rather than the world itself.
    [[native(is_stage)]] bool is_stage() const;

    /// The stage's id: 0 for the world itself, and -1 for an async stage.
    [[native(stage_id)]] int get_stage_id() const;

    /// The world that this stage belongs to.
    Self get_world() const { return Self(world_ ? __real_world() : nullptr); }
    [[native(real_world)]] world_t *__real_world() const;

    /// Whether the world is in readonly mode. One of its stages is readonly when the world is not.
    [[native(stage_is_readonly)]] bool is_readonly() const;

    /// Shares the rows of `multi_threaded` systems among so many workers. Here they run one after another.
    [[native(set_threads)]] void set_threads(int count) const;
    [[native(set_task_threads)]] void set_task_threads(int count) const;
    [[native(stage_count)]] int get_threads() const;
    [[native(using_task_threads)]] bool using_task_threads() const;
};

} // namespace flecs
