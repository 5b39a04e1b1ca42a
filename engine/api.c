#include "api.h"

#include "base/data.h"
#include "base/frames.h"
#include "base/heap.h"
#include "base/input.h"
#include "base/source.h"
#include "checkpoint.h"
#include "native/flecs/host.h"
#include "request.h"
#include "trace/diagnostics.h"

static Request request;
static Sources as_given;
static bool is_checked;

static void check(void) {
    const ecs_build *build = ecs_build_named(request.trace.build);
    if (!build) stop_with_error(CODE_INVALID_OPTION, NULL, "there is no build called %s", request.trace.build);
    check_data_size();
    ecs_start(&(ecs_options){build, request.trace.reverse_observers,
                             request.trace.inquiry ? inquiry_on_report : trace_on_report});
    bind_start(&request.lang);
    lang_check(&request.lang, bind_host());
    is_checked = true;
}

static void check_and_run(void) {
    input_start(&request.frames.input_length);
    frames_set_limit(request.frames);
    checkpoint_at_start(&request, false);
    if (!is_checked) {
        check();
        checkpoint_at_start(&request, true);
    }
    inquiry_before_run();
    lang_run(&trace_listener);
}

static bool is_refused_as_unsupported(void) {
    return run_result.status == RUN_ERROR && !is_checked &&
           run_result.diagnostics[run_result.diagnostic_count - 1].code == CODE_UNSUPPORTED;
}

// Changes the request, if the run has shown that it should have been made in another way.
static bool revise_request(void) {
    if (is_refused_as_unsupported() && !request.lang.postpones)
        request.lang.postpones = true;
    else if (frames_seem_endless())
        request.frames.looks_ahead = false;
    else
        return false;
    return true;
}

// Every attempt starts from the same call, as checkpoints need.
static void run(void) {
    as_given = sources;
    for (;;) {
        is_checked = false;
        trace_start(&request.trace);
        frames_start(request.frames);
        screen = (Screen){request.trace.inquiry ? inquiry_on_screen : trace_on_screen, .rate = 60};
        run_guarded(check_and_run);
        if (!revise_request()) return;
        trace_abandon();
        heap_release();
        sources = as_given;
    }
}

static void check_past_errors(void) {
    bind_start(&request.lang);
    lang_check(&request.lang, bind_host());
}

// A program that was refused is read once more, for everything else that stands in its way.
static LangBlockers *find_blockers(void) {
    static LangBlockers blockers;
    static RunResult first;
    if (run_result.status != RUN_ERROR || is_checked) return NULL;
    first = run_result;
    blockers = (LangBlockers){0};
    request.lang.blockers = &blockers;
    run_result.on_warning = NULL;
    run_guarded(check_past_errors);
    run_result = first;
    return &blockers;
}

const char *engine_trace(const char *source, size_t size, const Option *options) {
    request_read(&request, options);
    sources.files[0] = (SourceFile){"", source, size};
    TraceSettings *settings = &request.trace;
    settings->render = bind_render;
    settings->report_owned_writes = bind_report_owned_writes;
    settings->probe = bind_probe;
    settings->value_of_view = bind_value_of_view;
    settings->note_write = bind_note_write;
    settings->part_of = bind_part_of;
    settings->entity_in = bind_entity_in;
    settings->is_iterated = bind_is_iterated;
    settings->row_listed_at = bind_row_listed_at;
    run();
    diagnostics_prepare(find_blockers());
    const char *json = trace_finish();
    heap_release();
    sources.count = 0;
    return json;
}

void engine_release(void) { trace_release(); }
