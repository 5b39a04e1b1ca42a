// Starts a recording, and puts the trace together when the run has ended.
#include "base/frames.h"
#include "base/heap.h"
#include "base/source.h"
#include "trace/diagnostics.h"
#include "trace/inquiry/inquiry.h"
#include "trace/recorder.h"

#include <stdio.h>
#include <string.h>

// Ordinary steps take half of this. It bounds a trace whose steps are few but huge.
enum { BYTES_PER_STEP = 320 };

LangListener trace_listener;

void trace_start(const TraceSettings *settings) {
    trace_release();
    recorder.settings = *settings;
    size_t allowed = (size_t)(settings->max_steps > LIMIT_STEPS_DEFAULT ? settings->max_steps : LIMIT_STEPS_DEFAULT);
    recorder.byte_limit = allowed * BYTES_PER_STEP < LIMIT_TRACE_BYTES ? allowed * BYTES_PER_STEP : LIMIT_TRACE_BYTES;
    const TraceSelection *selection = &settings->selection;
    if (selection->has_frames || (selection->has_steps && selection->first)) recorder.stretch = BEFORE_WINDOW;
    recorder.selects = selection->has_frames || selection->has_steps || selection->sifts || numbers_every_step();
    recorder.outlines = settings->gives_outline || (selection->has_steps && selection->first);
    recorder.opening_kinds = opening_kinds();
    trace_listener = program_listener();
    run_result.on_warning = record_diagnostic;
    ecs_called_for = 0;
    inquiry_start(settings->inquiry);

    Json *json = &recorder.steps;
    json_raw(json, "{\"version\":1");
    json_string(json, "build", settings->build);
    json_string(json, "observerOrder", settings->reverse_observers ? "reverse" : "registration");
    json_open(json, "steps", "[");
    recorder.steps_start = recorder.steps_end = json->size;
}

static void record_last_output(void) { record_output(true); }

static void record_ending(void) {
    steps_flush();
    if (run_result.status == RUN_OK || run_result.status == RUN_ERROR || !recorder.step_count) return;
    const Diagnostic *error = &run_result.diagnostics[run_result.diagnostic_count - 1];
    here = error->position;
    record_diagnostic(error);
}

static void snapshot_living_worlds(void) {
    for (int i = 0; i < recorder.worlds.count; i++) snapshot_end(&recorder.worlds.items[i]);
}

static void add_truncation_warning(void) {
    Diagnostic *warning = &run_result.diagnostics[run_result.diagnostic_count++];
    *warning = (Diagnostic){.code = CODE_RECORDING_STOPPED, .position = recorder.truncated_at};
    snprintf(warning->message, sizeof warning->message, "recording stopped at %s %d steps, and the program ran on",
             recorder.recorded_count < recorder.settings.max_steps ? "the trace's size limit, after" : "the limit of",
             recorder.recorded_count);
    snprintf(warning->hint, sizeof warning->hint,
             "The output is complete. To step further, make the program do less before this line.");
}

static void add_interruption_warning(void) {
    Diagnostic *warning = &run_result.diagnostics[run_result.diagnostic_count++];
    *warning = (Diagnostic){.code = CODE_INTERRUPTED, .position = here, .hint = "Nothing after this has run."};
    int frames = frames_done();
    snprintf(warning->message, sizeof warning->message,
             frames ? "the run was cut short after %d frame%s" : "the run was cut short", frames,
             frames == 1 ? "" : "s");
}

// A run for only an outline, or only pictures, has gathered what a window would need, and never come to one.
static void drop_unused_window(void) {
    settle_merge_cause(ECS_MERGE_FRAME_END);
    trace_abandon();
    recorder.steps_end = recorder.steps_start;
    recorder.stretch = AFTER_WINDOW;
}

static void write_worlds(Json *json) {
    json_open(json, "worlds", "[");
    int count = recorder.worlds.count;
    while (count && !recorder.worlds.items[count - 1].json.size) count--;
    for (int i = 0; i < count; i++) {
        static const char gone[] = "\"start\":{\"tables\":[],\"names\":[],\"values\":[],\"sparse\":[],\"free\":[]}";
        Json *world = &recorder.worlds.items[i].json;
        json_open(json, NULL, "{");
        if (!world->size) json_bytes(json, gone, sizeof gone - 1);
        json_bytes(json, world->bytes, world->size);
        json_raw(json, "}");
        json_free(world);
    }
    json_raw(json, "]");
}

const char *trace_finish(void) {
    static const char *const statuses[] = {"ok", "error", "aborted", "limit"};
    if (recorder.settings.selection.has_steps && recorder.settings.selection.first > LIMIT_STEPS_NUMBERED)
        drop_unused_window();
    bool was_interrupted = run_was_interrupted();
    if (was_interrupted) add_interruption_warning();
    // Each of these can stop again, if the run ended for lack of memory.
    void (*const last_parts[])(void) = {record_last_output, record_ending, window_begin, snapshot_living_worlds};
    for (int i = 0; i <= COUNT_OF(last_parts); i++) {
        settle_merge_cause(ECS_MERGE_FRAME_END);
        recorder.steps.size = recorder.steps_end;
        if (i < COUNT_OF(last_parts)) run_afterwards(last_parts[i]);
    }
    if (screen_is_unfinished()) picture_hand_over(false);
    if (recorder.truncated) add_truncation_warning();

    // The steps are by far the largest part, so the rest is written after them in their own buffer.
    Json *json = &recorder.steps;
    json_raw(json, "\n]");
    json_string(json, "status", statuses[run_result.status]);
    json_open(json, "output", "\"");
    json_bytes(json, recorder.output.bytes, recorder.output.size);
    json_raw(json, "\"");
    write_diagnostics(json);
    if (sources.files[0].is_c) json_string(json, "language", "c");
    json_open(json, "truncated", recorder.truncated ? "true" : "false");
    json_flag(json, "hasQueries", recorder.has_queries);
    inquiry_finish(json);
    json_list(json, "ids", &recorder.ids);
    json_list(json, "tables", &recorder.tables);
    write_worlds(json);
    if (frames_were_stopped()) json_number(json, "stoppedAfterFrames", (uint64_t)frames_allowed());
    if (was_interrupted) json_number(json, "interruptedAfterFrames", (uint64_t)frames_done());
    write_screen(json);
    json_flag(json, "sifted", recorder.settings.selection.sifts);
    if (recorder.window.size) {
        json_open(json, "window", "{");
        json_bytes(json, recorder.window.bytes, recorder.window.size);
        json_raw(json, "}");
    }
    if (recorder.settings.gives_outline) outline_write(json);
    json_bytes(json, "}", 2);
    return json->bytes;
}

void trace_abandon(void) {
    for (int i = 0; i < recorder.paused.count; i++) json_free(&recorder.paused.items[i].steps);
    recorder.paused.count = 0;
    for (int i = 0; i < recorder.worlds.count; i++) json_free(&recorder.worlds.items[i].json);
}

void trace_release(void) {
    Json *buffers[] = {&recorder.steps,  &recorder.ids,          &recorder.tables,
                       &recorder.output, &recorder.folded,       &recorder.snapshot_draft,
                       &recorder.window, &recorder.picture.bytes};
    outline_release();
    for (int depth = 0; depth < MAX_SET_ASIDE; depth++) json_free(&recorder.set_aside[depth].fields);
    for (int i = 0; i < COUNT_OF(buffers); i++) json_free(buffers[i]);
    memset(&recorder, 0, sizeof recorder);
}
