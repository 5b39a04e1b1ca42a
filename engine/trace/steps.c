// The part that all steps share, and the limits on how many are recorded.
#include "base/source.h"
#include "trace/recorder.h"

#include <string.h>

Recorder recorder;

void steps_flush(void) {
    if (recorder.unshown_output.count) record_output(false);
    if (recorder.folded_end) record_folded_changes();
}

static void stop_recording(void) {
    recorder.truncated = true;
    recorder.truncated_at = here;
    trace_listener = (LangListener){.output = trace_listener.output};
    // A snapshot still needs to hear of worlds.
    if (!recorder.settings.snapshot) ecs_set_listener(NULL);
}

Json *step_begin(const char *kind) {
    if (recorder.truncated) return NULL;
    if (recorder.settings.inquiry) return recorder.step_count++, NULL;
    Json *json = &recorder.steps;
    size_t size = json->size + recorder.ids.size + recorder.tables.size + recorder.snapshot_bytes;
    if (recorder.step_count >= recorder.settings.max_steps || size > recorder.byte_limit) {
        stop_recording();
        return NULL;
    }
    recorder.sentence.count = 0;
    json_open(json, NULL, "\n{");
    json_string(json, "kind", kind);
    json_number(json, "line", here.line > 0 ? (uint64_t)here.line : 1);
    if (here.file) json_string(json, "file", sources.files[here.file].name);
    json_number(json, "depth", (uint64_t)recorder.depth);
    return json;
}

void step_end(void) {
    json_string(&recorder.steps, "text", text_string(&recorder.sentence));
    json_raw(&recorder.steps, "}");
    recorder.steps_end = recorder.steps.size;
    recorder.step_count++;
}

bool is_inside(ecs_report_kind kind) { return recorder.openings.count && VEC_LAST(recorder.openings).kind == kind; }

void say(const char *words) { text_add(&recorder.sentence, words); }

void say_clipped(const char *words, size_t size, size_t limit) {
    text_add_bytes(&recorder.sentence, words, size > limit ? limit - (size_t)utf8_unfinished(words, limit) : size);
    if (size > limit) say("…");
}

void say_number(uint64_t number) {
    if (number > 9) say_number(number / 10);
    text_add_char(&recorder.sentence, (char)('0' + number % 10));
}
