#include "api.h"

#include "base/frames.h"
#include "base/heap.h"
#include "base/source.h"
#include "native/flecs/host.h"
#include "trace/diagnostics.h"
#include "trace/inquiry/inquiry.h"
#include "trace/trace.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    TraceSettings trace;
    LangOptions lang;
    FrameLimit frames;
    bool has_max_steps, is_checked;
} Request;

static Request request;

static void add_file(const char *name, const char *text, size_t size) {
    if (!sources.count) sources.count = 1;
    if (sources.count <= LIMIT_FILES) sources.files[sources.count++] = (SourceFile){name, text, size};
}

// Takes the next of the numbers in a text.
static int64_t take_number(const char **text) { return strtoll(*text, (char **)text, 10); }

static void set_frame_option(const char *name, const char *value) {
    if (!strcmp(name, "endAfterStop")) request.frames.ends_after_stop = true;
    bool is_for_endless = !strcmp(name, "stopEndlessAfter");
    if (!is_for_endless && strcmp(name, "stopAfterFrames") != 0) return;
    request.frames.applies = true;
    request.frames.count = request.trace.frame_limit = (int)take_number(&value);
    request.frames.looks_ahead = is_for_endless;
    request.frames.ends_after_stop |= is_for_endless;
}

static void set_selection_option(TraceSelection *selection, const char *name, const char *value) {
    if (!strcmp(name, "frames") || !strcmp(name, "window")) {
        *(*name == 'f' ? &selection->has_frames : &selection->has_steps) = true;
        selection->first = (int)take_number(&value);
        selection->last = (int)take_number(&value);
        selection->command = (int)take_number(&value);
        while (*value && selection->inside_count < LIMIT_NESTING)
            selection->inside[selection->inside_count++] = (int)take_number(&value);
    }
    if (!strcmp(name, "only")) {
        selection->sifts = true;
        selection->entity = (ecs_id)take_number(&value);
        selection->world = (int)take_number(&value);
        selection->line = (int)take_number(&value);
        selection->from = (int)take_number(&value);
        selection->takes_calls = take_number(&value);
    }
    if (!strcmp(name, "onlyFile")) selection->file = value;
    if (!strcmp(name, "onlyKind"))
        selection->unwanted_kinds =
            (selection->unwanted_kinds ? selection->unwanted_kinds : UINT64_MAX) & ~trace_kind_bits(value);
}

void engine_option(const char *name, const char *value, size_t size) {
    set_frame_option(name, value);
    set_selection_option(&request.trace.selection, name, value);
    if (!strcmp(name, "outline")) request.trace.outline = (int)strtol(value, NULL, 10);
    if (*name == '/') add_file(name + 1, value, size);
    if (!strcmp(name, "build")) request.trace.build = value;
    if (!strcmp(name, "observerOrder")) request.trace.reverse_observers = !strcmp(value, "reverse");
    if (!strcmp(name, "language")) request.lang.language = strcmp(value, "c") ? LANG_CPP : LANG_C;
    if (!strcmp(name, "inquiry")) request.trace.inquiry = value;
    if (!strcmp(name, "snapshot")) request.trace.snapshot = true;
    if (!strcmp(name, "include") && request.lang.folder_count < LIMIT_FILES)
        request.lang.folders[request.lang.folder_count++] = value;
    if (!strcmp(name, "maxSteps")) {
        long count = strtol(value, NULL, 10);
        request.trace.max_steps = count > LIMIT_STEPS ? LIMIT_STEPS : (int)count;
        request.has_max_steps = true;
    }
}

static void check_and_run(void) {
    const ecs_build *build = ecs_build_named(request.trace.build);
    if (!build) stop_with_error(CODE_INVALID_OPTION, NULL, "there is no build called %s", request.trace.build);
    ecs_start(&(ecs_options){build, request.trace.reverse_observers,
                             request.trace.inquiry ? inquiry_on_report : trace_on_report});
    bind_start();
    lang_check(&request.lang, &bind_host);
    request.is_checked = true;
    lang_run(&trace_listener);
}

static void run_once(void) {
    trace_start(&request.trace);
    frames_start(request.frames);
    run_guarded(check_and_run);
}

static void check_past_errors(void) {
    bind_start();
    lang_check(&request.lang, &bind_host);
}

// A program that was refused is read once more, for everything else that stands in its way.
static const LangBlockers *find_blockers(void) {
    static LangBlockers blockers;
    static RunResult first;
    if (run_result.status != RUN_ERROR || request.is_checked) return NULL;
    first = run_result;
    blockers.count = 0;
    request.lang.blockers = &blockers;
    run_result.on_warning = NULL;
    run_guarded(check_past_errors);
    run_result = first;
    return &blockers;
}

const char *engine_trace(const char *source, size_t size) {
    TraceSettings *settings = &request.trace;
    if (!sources.count) sources.count = 1;
    sources.files[0] = (SourceFile){"", source, size};
    if (!settings->build) settings->build = "post-fix";
    if (!request.has_max_steps)
        settings->max_steps = settings->outline || settings->selection.has_steps ? LIMIT_STEPS : LIMIT_STEPS_DEFAULT;
    settings->render = bind_render;
    settings->report_owned_writes = bind_report_owned_writes;
    settings->probe = bind_probe;
    settings->entity_in = bind_entity_in;
    static Sources given;
    if (request.frames.looks_ahead) given = sources;
    run_once();
    if (frames_seem_endless()) {
        trace_abandon();
        heap_release();
        sources = given;
        request.frames.looks_ahead = false;
        run_once();
    }
    diagnostics_prepare(find_blockers());
    const char *json = trace_finish();
    heap_release();
    request = (Request){0};
    sources.count = 0;
    return json;
}

void engine_release(void) { trace_release(); }
