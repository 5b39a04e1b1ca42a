// The part that all steps share, and the limits on how many are recorded.
#include "base/frames.h"
#include "base/source.h"
#include "trace/recorder.h"

#include <string.h>

Recorder recorder;

void steps_flush(void) {
    if (recorder.unshown_output.count) record_output(false);
    if (recorder.folded_end) record_folded_changes();
}

void stop_recording(void) {
    recorder.stopped = true;
    trace_listener = (LangListener){.output = trace_listener.output};
    // A snapshot still needs to hear of worlds.
    if (!recorder.settings.snapshot) ecs_set_listener(NULL);
}

Json *step_open(int kind, int number) {
    if (recorder.stopped || recorder.settings.inquiry) return NULL;
    Json *json = &recorder.steps;
    size_t size =
        recorder.paused_size + json->size + recorder.ids.size + recorder.tables.size + recorder.snapshot_bytes;
    bool is_early = recorder.stretch == BEFORE_WINDOW;
    if ((!is_early && recorder.recorded_count >= recorder.settings.max_steps) || size > recorder.byte_limit) {
        recorder.truncated = true;
        recorder.truncated_at = here;
        if (numbers_every_step())
            recorder.stretch = AFTER_WINDOW;
        else
            stop_recording();
        return NULL;
    }
    // Recording is free, so that a run meets the work limit at the same step whichever part of it is recorded.
    recorder.work_before_step = work_left;
    work_left = LIMIT_WORK;
    recorder.sentence.count = 0;
    json_open(json, NULL, is_early ? "{" : "\n{");
    json_string(json, "kind", step_kind_name(kind));
    if (is_early || recorder.settings.selection.sifts) json_number(json, "step", (uint64_t)number);
    json_number(json, "line", here.line > 0 ? (uint64_t)here.line : 1);
    if (here.file) json_string(json, "file", sources.files[here.file].name);
    json_number(json, "depth", (uint64_t)recorder.depth);
    return json;
}

Json *step_begin(int kind, const ecs_report *report) {
    if (recorder.stopped) return NULL;
    if (recorder.step_count == recorder.settings.stop_at_step) stop_interrupted();
    bool is_wanted = !recorder.selects || select_step(kind, report);
    recorder.starts_frame = false;
    if (++recorder.step_count == LIMIT_STEPS_NUMBERED)
        stop_at_limit(CODE_WORK_LIMIT, "Run fewer frames.", "the run is past the limit of %d million steps",
                      LIMIT_STEPS_NUMBERED / 1000000);
    recorder.counted_until = end_of_counting();
    return is_wanted ? step_open(kind, recorder.step_count - 1) : NULL;
}

void step_end(void) {
    json_string(&recorder.steps, "text", text_string(&recorder.sentence));
    json_raw(&recorder.steps, "}");
    recorder.steps_end = recorder.steps.size;
    recorder.recorded_count++;
    work_left = recorder.work_before_step;
}

bool is_inside(ecs_report_kind kind) { return recorder.openings.count && VEC_LAST(recorder.openings).kind == kind; }

void say(const char *words) { text_add(&recorder.sentence, words); }

void say_clipped(const char *words, size_t size, size_t limit) {
    text_add_bytes(&recorder.sentence, words, size > limit ? limit - (size_t)utf8_unfinished(words, limit) : size);
    if (size > limit) say("…");
}

void say_quoted(const char *text, size_t size, size_t limit) {
    say("\"");
    int start = recorder.sentence.count;
    say_clipped(text, size, limit);
    for (char *at = recorder.sentence.items + start; at < recorder.sentence.items + recorder.sentence.count; at++)
        if ((unsigned char)*at < ' ') *at = ' ';
    say("\"");
}

void say_number(uint64_t number) {
    if (number > 9) say_number(number / 10);
    text_add_char(&recorder.sentence, (char)('0' + number % 10));
}
