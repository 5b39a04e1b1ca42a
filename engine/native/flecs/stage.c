// Stages and worker threads.
#include "lang/threads.h"
#include "native/flecs/call.h"

void native_real_world(LangCall *call) { call->result.p = bind_stage_handle(take_world(call), NULL); }
void native_is_stage(LangCall *call) { call->result.u = ecs_given_stage(take_world(call)) != NULL; }
void native_stage_count(LangCall *call) { call->result.i = ecs_stage_count(take_world(call)); }

void native_stage_id(LangCall *call) {
    const ecs_stage *stage = ecs_given_stage(take_world(call));
    call->result.i = !stage ? 0 : ecs_stage_is_async(stage) ? -1 : ecs_stage_number(stage);
}

// Whether it is the wrong one to change things through: the world in readonly mode, or one of its stages outside it.
void native_stage_is_readonly(LangCall *call) {
    const ecs_world *world = take_world(call);
    const ecs_stage *stage = ecs_given_stage(world);
    call->result.u = stage ? !ecs_stage_is_async(stage) && !ecs_is_readonly(world) : ecs_is_readonly(world);
}

void native_get_stage(LangCall *call) {
    ecs_world *world = take_real_world(call, "get_stage");
    call->result.p = bind_stage_handle(world, ecs_stage_at(world, (int32_t)take_value(call).i));
}

void native_set_stage_count(LangCall *call) {
    ecs_world *world = take_real_world(call, "set_stage_count");
    int32_t count = (int32_t)take_value(call).i;
    if (count > 0 && count < workers_running(world))
        stop_aborted(CODE_WRONG_MODE, format_string("Call %s() instead.", ecs_call_name("set_threads", 0)),
                     "%s cannot take away a stage that has a thread", ecs_call_name("set_stage_count", 0));
    ecs_set_stage_count(world, count);
}

void native_new_stage(LangCall *call) {
    ecs_world *world = take_real_world(call, in_language("async_stage", "stage_new"));
    call->result.p = bind_stage_handle(world, ecs_async_stage_new(world));
}

static ecs_stage *take_stage(LangCall *call, const char *operation) {
    ecs_stage *stage = ecs_given_stage(take_world(call));
    if (!stage)
        stop_aborted(CODE_INVALID_ARGUMENT, "Call it on the stage that the commands were queued through.",
                     "%s needs a stage, but is given the world itself", ecs_call_name(operation, 0));
    return stage;
}

void native_free_stage(LangCall *call) { ecs_async_stage_free(take_stage(call, "stage_free")); }
void native_merge_stage(LangCall *call) { ecs_stage_merge(take_stage(call, "merge")); }

// ---- Threads

static void set_workers(LangCall *call, bool as_tasks) {
    ecs_world *world = take_real_world(call, as_tasks ? "set_task_threads" : "set_threads");
    int32_t count = (int32_t)take_value(call).i;
    if (ecs_is_readonly(world) && count != ecs_stage_count(world))
        stop_aborted(CODE_WRONG_MODE, "Change it between frames.",
                     "the number of threads cannot change while the world is readonly");
    if (workers_set(world, count, as_tasks)) lang_end_threads();
}

void native_set_threads(LangCall *call) { set_workers(call, false); }
void native_set_task_threads(LangCall *call) { set_workers(call, true); }
void native_using_task_threads(LangCall *call) { call->result.u = workers_are_tasks(take_world(call)); }
