// Frames, pipelines and timers.
#pragma once

using ecs_world_info_t = flecs::world_info_t;

namespace flecs {

/// What `world.get_info()` tells of the clock.
struct world_info_t {
    float delta_time, delta_time_raw, time_scale, target_fps;
    double world_time_total, world_time_total_raw;
    long frame_count_total, systems_ran_total, pipeline_build_count_total, merge_count_total;
};

/// A query for systems, which runs them in order.
template <class... C> struct pipeline : entity {};

/// Describes a pipeline. Its first term must be `flecs::System`.
template <class... C> struct pipeline_builder : __builder {
    /// Makes the pipeline.
    [[native(build_pipeline)]] flecs::pipeline<> build() const;
};

/// An entity that ticks, for systems to run by.
struct timer : entity {
    timer() {}
    timer(world_t *world, entity_t id) : flecs::entity(world, id) {}
};

[[members_of(world)]] struct world_members {
    /// Runs one frame, and returns false once `quit()` has been called. With no time given, the frame lasts 1/60 s, or
    /// what `set_target_fps` says.
    [[native(progress), loop_test]] bool progress(float delta_time = 0) const;

    /// Makes `progress()` return false.
    [[native(quit), way_out]] void quit() const;
    [[native(should_quit)]] bool should_quit() const;

    /// The length of the latest frame, in seconds.
    [[native(delta_time)]] float delta_time() const;

    /// Multiplies each frame's delta time.
    [[native(set_time_scale)]] void set_time_scale(float scale) const;

    /// Sets the length of a frame on the simulated clock. Nothing waits.
    [[native(set_target_fps)]] void set_target_fps(float frames) const;

    /// Sets the total time back to 0.
    [[native(reset_clock)]] void reset_clock() const;

    /// The frame count and the clock.
    [[native(world_info)]] const world_info_t *get_info() const;

    /// Brackets a frame in which the program runs systems itself.
    [[native(frame_begin)]] float frame_begin(float delta_time = 0) const;
    [[native(frame_end)]] void frame_end() const;

    /// Calls a function once, when this frame ends.
    [[native(after_frame)]] void run_post_frame(void (*action)(world_t *, void *), void *context) const;

    /// Starts a pipeline.
    [[native(begin_pipeline)]] pipeline_builder<> pipeline(const char *name = nullptr) const;
    template <class T> [[native(begin_pipeline_of_type)]] pipeline_builder<> pipeline() const;

    /// The pipeline that `progress()` runs.
    [[native(set_pipeline)]] void set_pipeline(entity_t pipeline) const;
    template <class T> [[native(set_pipeline)]] void set_pipeline() const;
    [[native(get_pipeline)]] flecs::entity get_pipeline() const;

    /// Runs a pipeline's systems, without advancing the clock.
    [[native(run_pipeline)]] void run_pipeline(entity_t pipeline, float delta_time = 0) const;
    template <class T> [[native(run_pipeline)]] void run_pipeline(float delta_time = 0) const;

    /// A timer: a new one, a named one, or the one that an entity or a type is.
    flecs::timer timer() const { return flecs::timer(world_, flecs::entity(world_)); }
    flecs::timer timer(const char *name) const { return flecs::timer(world_, flecs::entity(world_, name)); }
    flecs::timer timer(entity_t entity) const { return flecs::timer(world_, entity); }
    template <class T> flecs::timer timer() const { return flecs::timer(world_, __id<T>(world_)); }
};

[[members_of(timer, system)]] struct ticking_members {
    /// Ticks every so many seconds.
    [[native(set_interval)]] Self &interval(float seconds);
    [[native(get_timeout)]] float interval();

    /// Ticks once, after so many seconds.
    [[native(set_timeout)]] Self &timeout(float seconds);
    [[native(get_timeout)]] float timeout();

    /// Ticks on every nth frame, or on every nth tick of a source.
    [[native(set_rate)]] Self &rate(int rate, entity_t source = 0);

    /// Starts the timer from 0.
    [[native(start_timer)]] void start();

    /// Stops the timer.
    [[native(stop_timer)]] void stop();
};

} // namespace flecs
