// Frames, pipelines and timers.
#include "native/flecs/query/internal.h"

#include <stddef.h>

static void begin_pipeline(LangCall *call) {
    Builder *builder = construct_builder(call->result.p, bind_world_at(call->self));
    if (call->targ_count)
        builder->query.entity = bind_component(builder->world, call->targs[0]);
    else
        name_builder(builder, bind_text(call->args[0]));
}

static void build_pipeline(LangCall *call) {
    Builder *builder = builder_at(call->self);
    const char *refusal = NULL;
    ecs_id pipeline = pipeline_create(builder->world, begin_definition(builder, "pipeline"), &refusal);
    ecs_define_end(builder->world, pipeline, NULL);
    if (!pipeline) stop_aborted(NULL, "flecs refuses this pipeline: %s", refusal);
    bind_put_entity(call->result.p, builder->world, pipeline);
}

typedef struct {
    FunctionPointer function;
    LangPtr context;
} AfterFrame;

static void run_after_frame(ecs_world *world, void *context) {
    AfterFrame after = *(AfterFrame *)context;
    heap_free(context);
    call_function_pointer(after.function, (LangValue[]){{.p = bind_world_handle(world)}, {.p = after.context}});
}

enum {
    PROGRESS,
    FRAME_BEGIN,
    FRAME_END,
    AFTER_FRAME,
    RUN_PIPELINE,
    SET_PIPELINE,
    GET_PIPELINE,
    DELTA_TIME,
    TIME_SCALE,
    TARGET_FPS,
    RESET_CLOCK,
    QUIT,
    SHOULD_QUIT,
    INFO,
    THREADS
};

static void control(LangCall *call) {
    ecs_world *world = bind_world_at(call->self);
    ecs_clock *clock = pipeline_clock(world);
    LangValue *result = &call->result;
    ecs_id pipeline = call->targ_count ? bind_component(world, call->targs[0]) : call->count ? call->args[0].u : 0;
    bool has_number = call->count && call->types[call->count - 1]->kind == TYPE_FLOAT;
    float number = has_number ? (float)call->args[call->count - 1].f : 0;
    switch (call->data) {
    case PROGRESS: result->u = pipeline_progress(world, number); break;
    case FRAME_BEGIN: result->f = frame_begin(world, number); break;
    case FRAME_END: frame_end(world); break;
    case AFTER_FRAME: {
        AfterFrame after = {keep_function_pointer(call, 0), call->args[1].p};
        frame_run_after(world, (frame_action){run_after_frame, heap_copy(&after, sizeof after)});
        break;
    }
    case RUN_PIPELINE: pipeline_run(world, pipeline, number); break;
    case SET_PIPELINE: pipeline_set(world, pipeline); break;
    case GET_PIPELINE: bind_put_entity(result->p, world, pipeline_get(world)); break;
    case DELTA_TIME: result->f = clock->delta_time; break;
    case TIME_SCALE:
        if (ecs_is_readonly(world))
            stop_aborted("Set it between frames, or from a system that is immediate().",
                         "the time scale is set while the world is readonly");
        clock->time_scale = number;
        break;
    case TARGET_FPS: clock->target_fps = number; break;
    case RESET_CLOCK: clock->world_time = clock->world_time_raw = 0; break;
    case QUIT: clock->should_quit = true; break;
    case SHOULD_QUIT: result->u = clock->should_quit; break;
    case INFO: result->p = lang_view(clock, offsetof(ecs_clock, in_frame), NULL); break;
    default:
        if (call->args[0].i > 1)
            stop_aborted("With one thread the order of all steps is fixed.",
                         "running systems on several threads is not supported here");
    }
}

// Refused before running, where the count is written as a number.
static void set_threads(LangCall *call) {
    LangValue count;
    if (call->args)
        control(call);
    else if (lang_constant_arg(call, 0, &count) && count.i > 1)
        stop_with_error("Remove the call, and the systems run one after another.", "threads are not supported here");
}

enum { SET_INTERVAL, SET_TIMEOUT, GET_TIMEOUT, SET_RATE, START, STOP };

static void set_timer(LangCall *call) {
    ecs_world *world = bind_world_at(call->self);
    ecs_id timer = bind_entity_at(call->self).id;
    call->result.p = call->self;
    switch (call->data) {
    case SET_INTERVAL: timer_set_interval(world, timer, (float)call->args[0].f); break;
    case SET_TIMEOUT: timer_set_timeout(world, timer, (float)call->args[0].f); break;
    case GET_TIMEOUT: call->result.f = timer_get_timeout(world, timer); break;
    case SET_RATE: timer_set_rate(world, timer, (int32_t)call->args[0].i, call->args[1].u); break;
    default: timer_set_active(world, timer, call->data == START);
    }
}

static const LangEntry global_scope[] = {
    {"using ecs_world_info_t = flecs::world_info_t"},
};

static const LangEntry flecs_scope[] = {
    /// What `world.get_info()` tells of the clock.
    {"struct world_info_t { float delta_time, delta_time_raw, time_scale, target_fps; double world_time_total, world_time_total_raw; long frame_count_total, systems_ran_total; }"},
    /// A query for systems, which runs them in order.
    {"template<class... C> struct pipeline : entity {}"},
    /// Describes a pipeline. Its first term must be `flecs::System`.
    {"template<class... C> struct pipeline_builder : __builder {}"},
    /// An entity that ticks, for systems to run by.
    {"struct timer : entity {}"},
};

static const LangEntry world_scope[] = {
    /// Runs one frame, and returns false once `quit()` has been called. With no time given, the frame lasts 1/60 s, or
    /// what `set_target_fps` says.
    {"bool progress(float delta_time = 0) const", control, PROGRESS},
    /// Makes `progress()` return false.
    {"void quit() const", control, QUIT},
    {"bool should_quit() const", control, SHOULD_QUIT},
    /// The length of the latest frame, in seconds.
    {"float delta_time() const", control, DELTA_TIME},
    /// Multiplies each frame's delta time.
    {"void set_time_scale(float scale) const", control, TIME_SCALE},
    /// Sets the length of a frame on the simulated clock. Nothing waits.
    {"void set_target_fps(float frames) const", control, TARGET_FPS},
    /// Sets the total time back to 0.
    {"void reset_clock() const", control, RESET_CLOCK},
    /// The frame count and the clock.
    {"const world_info_t *get_info() const", control, INFO},
    /// Brackets a frame in which the program runs systems itself.
    {"float frame_begin(float delta_time = 0) const", control, FRAME_BEGIN},
    {"void frame_end() const", control, FRAME_END},
    /// Calls a function once, when this frame ends.
    {"void run_post_frame(void (*action)(world_t *, void *), void *context) const", control, AFTER_FRAME},
    /// Starts a pipeline.
    {"pipeline_builder<> pipeline(const char *name = nullptr) const", begin_pipeline},
    {"template<class T> pipeline_builder<> pipeline() const", begin_pipeline},
    /// The pipeline that `progress()` runs.
    {"void set_pipeline(entity_t pipeline) const", control, SET_PIPELINE},
    {"template<class T> void set_pipeline() const", control, SET_PIPELINE},
    {"flecs::entity get_pipeline() const", control, GET_PIPELINE},
    /// Runs a pipeline's systems, without advancing the clock.
    {"void run_pipeline(entity_t pipeline, float delta_time = 0) const", control, RUN_PIPELINE},
    {"template<class T> void run_pipeline(float delta_time = 0) const", control, RUN_PIPELINE},
    /// Only one thread is supported.
    {"[[check]] void set_threads(int count) const", set_threads, THREADS},
    {"int get_threads() const { return 1; }"},
    /// A timer: a new one, a named one, or the one that an entity or a type is.
    {"flecs::timer timer() const { return flecs::timer(world_, flecs::entity(world_)); }"},
    {"flecs::timer timer(const char *name) const { return flecs::timer(world_, flecs::entity(world_, name)); }"},
    {"flecs::timer timer(entity_t entity) const { return flecs::timer(world_, entity); }"},
    {"template<class T> flecs::timer timer() const { return flecs::timer(world_, __id<T>(world_)); }"},
};

static const LangEntry builder_scope[] = {
    /// Makes the pipeline.
    {"flecs::pipeline<> build() const", build_pipeline},
};

static const LangEntry timer_scope[] = {
    {"Self() {}"},
    {"Self(world_t *world, entity_t id) : flecs::entity(world, id) {}"},
};

static const LangEntry ticking[] = {
    /// Ticks every so many seconds.
    {"Self &interval(float seconds)", set_timer, SET_INTERVAL},
    {"float interval()", set_timer, GET_TIMEOUT},
    /// Ticks once, after so many seconds.
    {"Self &timeout(float seconds)", set_timer, SET_TIMEOUT},
    {"float timeout()", set_timer, GET_TIMEOUT},
    /// Ticks on every nth frame, or on every nth tick of a source.
    {"Self &rate(int rate, entity_t source = 0)", set_timer, SET_RATE},
    /// Starts the timer from 0.
    {"void start()", set_timer, START},
    /// Stops the timer.
    {"void stop()", set_timer, STOP},
};

static const LangSection sections[] = {
    LANG_SECTION("", global_scope),
    LANG_SECTION("flecs", flecs_scope),
    LANG_SECTION("flecs::world", world_scope),
    LANG_SECTION("flecs::pipeline_builder", builder_scope),
    LANG_SECTION("flecs::timer", timer_scope),
    LANG_SECTION("flecs::timer flecs::system", ticking),
};
BIND_LIBRARY(bind_pipeline_library, sections);
