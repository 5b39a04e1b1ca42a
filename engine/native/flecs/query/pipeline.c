// Frames, pipelines and timers.
#include "base/frames.h"
#include "lang/threads.h"
#include "native/flecs/query/builder.h"

#include <stddef.h>

// ---- Pipelines

void native_begin_pipeline(LangCall *call) {
    Builder *builder = construct_builder(call->result.p, take_world(call));
    builder->name = take_text_copy(call);
}

void native_begin_pipeline_of_type(LangCall *call) {
    Builder *builder = construct_builder(call->result.p, take_world(call));
    builder->query.entity = take_id(call, builder->world);
}

void native_build_pipeline(LangCall *call) {
    Builder *builder = take_builder(call);
    query_refusal refusal = {0};
    ecs_id pipeline = pipeline_create(builder->world, begin_definition(builder, "pipeline"), &refusal);
    ecs_define_end(builder->world, pipeline, NULL);
    if (!pipeline) warn_refused("pipeline", refusal);
    give_entity_of(call, builder->world, pipeline);
}

void native_set_pipeline(LangCall *call) {
    ecs_world *world = take_real_world(call, "set_pipeline");
    pipeline_set(world, take_id(call, world));
}

void native_get_pipeline(LangCall *call) {
    ecs_world *world = take_world(call);
    give_entity_of(call, world, pipeline_get(world));
}

void native_run_pipeline(LangCall *call) {
    ecs_world *world = take_real_world(call, "run_pipeline");
    ecs_id pipeline = take_id(call, world);
    pipeline_run(world, pipeline, (float)take_value(call).f);
    if (workers_are_tasks(world)) lang_end_threads();
}

// ---- Frames

void native_progress(LangCall *call) {
    ecs_world *world = take_real_world(call, "progress");
    if (!call->is_discarded) frames_expect_answer();
    call->result.u = pipeline_progress(world, (float)take_value(call).f);
    if (workers_are_tasks(world)) lang_end_threads();
}

void native_frame_begin(LangCall *call) {
    ecs_world *world = take_real_world(call, "frame_begin");
    if (!frame_admit()) frames_end_run();
    call->result.f = frame_begin(world, (float)take_value(call).f);
}

void native_frame_end(LangCall *call) { frame_end(take_real_world(call, "frame_end")); }

typedef struct {
    LangFunction *function;
    LangPtr context;
} AfterFrame;

static void run_after_frame(ecs_world *world, void *context) {
    AfterFrame after = *(AfterFrame *)context;
    heap_free(context);
    call_function_pointer(after.function, (LangValue[]){{.p = bind_stage_handle(world, NULL)}, {.p = after.context}});
}

void native_after_frame(LangCall *call) {
    ecs_world *world = take_world(call);
    AfterFrame after = {.function = take_function(call)};
    after.context = take_value(call).p;
    frame_run_after(world, (frame_action){run_after_frame, heap_copy(&after, sizeof after)});
}

// ---- The clock

static ecs_clock *take_clock(LangCall *call) { return pipeline_clock(take_world(call)); }

void native_delta_time(LangCall *call) { call->result.f = take_clock(call)->delta_time; }
void native_quit(LangCall *call) { take_clock(call)->should_quit = true; }

void native_should_quit(LangCall *call) {
    frames_expect_answer();
    call->result.u = take_clock(call)->should_quit;
}

void native_world_info(LangCall *call) {
    call->result.p = lang_view(take_clock(call), offsetof(ecs_clock, in_frame), NULL);
}

void native_set_time_scale(LangCall *call) {
    ecs_world *world = take_world(call);
    if (ecs_is_readonly(world))
        stop_aborted(CODE_WRONG_MODE, "Set it between frames, or from an immediate system.",
                     "the time scale cannot be set while the world is readonly");
    require_real_world(world, "set_time_scale");
    pipeline_clock(world)->time_scale = (float)take_value(call).f;
}

void native_set_target_fps(LangCall *call) {
    ecs_clock *clock = pipeline_clock(take_real_world(call, "set_target_fps"));
    clock->target_fps = (float)take_value(call).f;
}

void native_reset_clock(LangCall *call) {
    ecs_clock *clock = take_clock(call);
    clock->world_time = clock->world_time_raw = 0;
}

// ---- Timers

static void set_seconds(LangCall *call, void (*set)(ecs_world *, ecs_id, float)) {
    ecs_world *world = take_world(call);
    ecs_id timer = take_entity(call);
    set(world, timer, (float)take_value(call).f);
}

void native_set_interval(LangCall *call) { set_seconds(call, timer_set_interval); }
void native_set_timeout(LangCall *call) { set_seconds(call, timer_set_timeout); }

void native_get_timeout(LangCall *call) {
    ecs_world *world = take_world(call);
    call->result.f = timer_get_timeout(world, take_entity(call));
}

void native_set_rate(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id timer = take_entity(call);
    timer_set_rate(world, timer, (int32_t)call->args[0].i, call->args[1].u);
}

static void set_active(LangCall *call, bool active) {
    ecs_world *world = take_world(call);
    timer_set_active(world, take_entity(call), active);
}

void native_start_timer(LangCall *call) { set_active(call, true); }
void native_stop_timer(LangCall *call) { set_active(call, false); }

void native_drop_empty_tags(LangCall *call) { systems_drop_empty_tags(take_world(call)); }
