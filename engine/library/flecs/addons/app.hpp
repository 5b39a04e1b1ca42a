// The app addon: a main loop.
#pragma once

/// The type of a function that prepares the world, runs the whole loop, or runs one frame and gives 0 to go on.
using ecs_app_init_action_t = int (*)(ecs_world_t *);
using ecs_app_run_action_t = int (*)(ecs_world_t *, ecs_app_desc_t *);
using ecs_app_frame_action_t = int (*)(ecs_world_t *, const ecs_app_desc_t *);

/// Describes a main loop. `frames` 0 runs until `ecs_quit`.
struct ecs_app_desc_t {
    float target_fps, delta_time;
    int threads, frames;
    bool enable_rest, enable_stats;
    unsigned short port;
    int (*init)(ecs_world_t *);
    void *ctx;
};

ecs_app_run_action_t __run_action = nullptr;
ecs_app_frame_action_t __frame_action = nullptr;
template <class F> int __set_action(F &kept, F given) {
    if (kept && kept != given) return __refuse("the app already has such an action");
    return kept = given, 0;
}

/// Replaces the loop, or its frame. Each can be replaced once.
int ecs_app_set_run_action(ecs_app_run_action_t action) { return __set_action(__run_action, action); }
int ecs_app_set_frame_action(ecs_app_frame_action_t action) { return __set_action(__frame_action, action); }

/// Runs that loop, or one frame of it.
int ecs_app_run(ecs_world_t *world, ecs_app_desc_t *desc) {
    if (desc->target_fps) ecs_set_target_fps(world, desc->target_fps);
    if (desc->threads) ecs_set_threads(world, desc->threads);
    if (desc->enable_rest) __not_simulated("the REST server");
    if (desc->enable_stats) __not_simulated("the stats module");
    if (__run_action) return __run_action(world, desc);
    if (desc->init) desc->init(world);
    int status = 0, frames = desc->frames;
    if (__frame_action)
        for (int frame = 0; !status && (!frames || frame < frames); frame++) status = __frame_action(world, desc);
    else
        for (int frame = 0; (!frames || frame < frames) && ecs_progress(world, desc->delta_time); frame++) {
        }
    ecs_quit(world);
    return status == 1 ? 0 : status;
}
int ecs_app_run_frame(ecs_world_t *world, const ecs_app_desc_t *desc) {
    return __frame_action ? __frame_action(world, desc) : !ecs_progress(world, desc->delta_time);
}

namespace flecs {

/// Describes a main loop, which `run` runs until `quit()`, or for so many `frames`. It then lets go of the world.
struct app_builder {
    world_t *world_;
    ecs_app_desc_t desc_;

    Self &target_fps(float frames) { return desc_.target_fps = frames, *this; }
    Self &delta_time(float seconds) { return desc_.delta_time = seconds, *this; }
    Self &threads(int count) { return desc_.threads = count, *this; }
    Self &frames(int count) { return desc_.frames = count, *this; }
    Self &enable_rest(unsigned short port = 0) { return desc_.enable_rest = true, desc_.port = port, *this; }
    Self &enable_stats(bool on = true) { return desc_.enable_stats = on, *this; }
    Self &init(ecs_app_init_action_t action) { return desc_.init = action, *this; }
    Self &ctx(void *context) { return desc_.ctx = context, *this; }
    int run() {
        int status = ecs_app_run(world_, &desc_);
        if (ecs_should_quit(world_)) __release(world_);
        return status;
    }
};

[[members_of(world)]] struct world_members {
    /// Starts to describe a main loop, which takes the world over: this object is empty afterwards.
    app_builder app() {
        float frames = get_info()->target_fps;
        return {std::exchange(world_, nullptr), {frames ? frames : 60}};
    }
};

} // namespace flecs
