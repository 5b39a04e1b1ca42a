// Which steps are recorded, when not all are. Every step is numbered all the same, as in a full record.
#include "base/heap.h"
#include "base/source.h"
#include "trace/bulk_steps.h"

#include <string.h>

// Definitions and waiting commands that a window brings along.
enum { MAX_EARLIER_STEPS = 300000 };

// A step that was passed over turns out to have a recorded one inside it. Its values are gone by now, and so are
// its variables unless they were set aside.
static void write_ancestors(void) {
    Position position = here;
    int depth = recorder.depth;
    for (recorder.depth = 0; recorder.depth < depth && recorder.depth < recorder.path.count; recorder.depth++) {
        Ancestor *ancestor = &recorder.path.items[recorder.depth];
        if (ancestor->is_recorded) continue;
        ancestor->is_recorded = true;
        here = ancestor->position;
        Json *json = step_open(ancestor->kind, ancestor->number);
        if (!json) break;
        ancestor->report.value = NULL;
        ancestor->report.entities = NULL;
        if (ancestor->kind == STEP_STATEMENT)
            write_ancestor_statement(json, ancestor->call, set_aside_for(recorder.depth, ancestor->number));
        else
            write_report(json, &ancestor->report);
    }
    here = position;
    recorder.depth = depth;
}

void window_begin(void) {
    if (recorder.stretch != BEFORE_WINDOW) return;
    recorder.stretch = IN_WINDOW;
    recorder.outlines = false;
    settle_merge_cause(ECS_MERGE_FRAME_END);
    Json *json = &recorder.window;
    json_number(json, "first", (uint64_t)recorder.step_count);
    json_number(json, "printed", recorder.printed);
    json_open(json, "earlier", "[");
    json_bytes(json, recorder.steps.bytes + recorder.steps_start, recorder.steps_end - recorder.steps_start);
    json_raw(json, "]");
    recorder.steps.size = recorder.steps_end = recorder.steps_start;
    recorder.recorded_count = 0;
    for (int i = 0; i < recorder.worlds.count; i++)
        if (!recorder.worlds.items[i].ended) snapshot_start(&recorder.worlds.items[i]);
}

void window_end(void) {
    if (recorder.stretch != IN_WINDOW) return;
    recorder.stretch = AFTER_WINDOW;
    if (!numbers_every_step()) stop_recording();
    if (recorder.settings.selection.has_steps) stop_finished();
}

static bool begins_window(void) {
    const TraceSelection *selection = &recorder.settings.selection;
    if (selection->has_steps) return recorder.step_count >= selection->first;
    return recorder.starts_frame && recorder.frames_begun >= selection->first;
}

static bool is_needed_later(int kind, const ecs_report *report) {
    const TraceSelection *selection = &recorder.settings.selection;
    if (kind == STEP_STATEMENT) set_aside_if_outside_flecs();
    if (recorder.depth < selection->inside_count && selection->inside[recorder.depth] == recorder.step_count)
        return !set_aside_for(recorder.depth, recorder.step_count);
    if (!report || recorder.recorded_count > MAX_EARLIER_STEPS) return false;
    if (kind == ECS_REPORT_DEFINE) return strcmp(report->text, "system activity") != 0;
    if (!selection->has_steps) return false;
    if (kind == ECS_REPORT_BATCH) return report->count && report->commands[0] >= selection->command;
    bool is_of_command = kind == ECS_REPORT_ENQUEUE || kind == ECS_REPORT_QUEUED_VALUE || kind == ECS_REPORT_COMMAND;
    return is_of_command && report->command >= selection->command;
}

static bool concerns(const ecs_report *report, ecs_id entity) {
    if (short_entity(report->entity) == entity) return true;
    for (int i = 0; report->entities && i < report->count; i++)
        if (short_entity(report->entities[i]) == entity) return true;
    return false;
}

static bool is_in_call(void) {
    for (int i = 0; i < recorder.openings.count; i++)
        if (recorder.openings.items[i].kind == ECS_REPORT_OBSERVER ||
            recorder.openings.items[i].kind == ECS_REPORT_HOOK)
            return true;
    return false;
}

static bool passes_filter(int kind, const ecs_report *report) {
    const TraceSelection *selection = &recorder.settings.selection;
    if (selection->unwanted_kinds >> kind & 1 && !(selection->takes_calls && is_in_call())) return false;
    if (recorder.step_count < selection->from) return false;
    if (selection->line && here.line != selection->line) return false;
    if (selection->line && strcmp(sources.files[here.file].name, selection->file) != 0) return false;
    return !selection->entity ||
           (report && concerns(report, selection->entity) && ecs_world_serial(report->world) == selection->world);
}

bool select_step(int kind, const ecs_report *report) {
    const TraceSelection *selection = &recorder.settings.selection;
    if (recorder.outlines) outline_step(kind, report);
    if (selection->has_steps && recorder.step_count > selection->last) window_end();
    if (recorder.stretch == BEFORE_WINDOW && begins_window()) {
        write_ancestors();
        window_begin();
    }
    bool is_wanted = recorder.stretch == BEFORE_WINDOW ? is_needed_later(kind, report)
                                                       : recorder.stretch == IN_WINDOW && passes_filter(kind, report);
    if (is_wanted && (recorder.stretch == BEFORE_WINDOW || selection->sifts)) write_ancestors();
    if (!(recorder.opening_kinds >> kind & 1)) return is_wanted;
    Ancestor *step = note_ancestor(kind, is_wanted);
    if (report) step->report = *report;
    return is_wanted;
}

int end_of_counting(void) {
    const TraceSettings *settings = &recorder.settings;
    if (recorder.selects ? recorder.stretch == IN_WINDOW : !settings->inquiry) return 0;
    int end = LIMIT_STEPS_NUMBERED - 1;
    lower(&end, settings->stop_at_step);
    if (recorder.outlines) lower(&end, recorder.outline.window_start + 2 * settings->outline);
    if (!settings->selection.has_steps) return end;
    lower(&end, settings->selection.first);
    for (int depth = 0; depth < settings->selection.inside_count; depth++)
        if (settings->selection.inside[depth] >= recorder.step_count) lower(&end, settings->selection.inside[depth]);
    return end;
}

void frame_step_ended(void) {
    const TraceSelection *selection = &recorder.settings.selection;
    if (recorder.outlines) outline_frame_ended();
    if (selection->has_frames && recorder.frames_begun >= selection->last) window_end();
}
