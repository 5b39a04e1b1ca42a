#include "api.h"

#include "base/heap.h"
#include "native/flecs/host.h"
#include "trace/trace.h"

static TraceSettings request;
static const ecs_build *build;

static void check_and_run(void) {
    ecs_start(&(ecs_options){build, request.reverse_observers, trace_on_report});
    bind_start();
    lang_check(request.source, request.source_size, &bind_host);
    lang_run(&trace_listener);
}

const char *engine_trace(const char *source, size_t size, int flags, int max_steps) {
    build = flags & ENGINE_PRE_FIX ? &ecs_pre_fix : &ecs_post_fix;
    request = (TraceSettings){
        .source = source,
        .source_size = size,
        .build = flags & ENGINE_PRE_FIX ? "pre-fix" : "post-fix",
        .reverse_observers = flags & ENGINE_REVERSE_OBSERVERS,
        .snapshot = flags & ENGINE_SNAPSHOT,
        .max_steps = max_steps < 0             ? LIMIT_STEPS_DEFAULT
                     : max_steps > LIMIT_STEPS ? LIMIT_STEPS
                                               : max_steps,
        .render = bind_render,
        .report_owned_writes = bind_report_owned_writes,
        .probe = bind_probe,
        .entity_in = bind_entity_in,
    };
    trace_start(&request);
    run_guarded(check_and_run);
    const char *json = trace_finish();
    heap_release();
    return json;
}

void engine_release(void) { trace_release(); }
