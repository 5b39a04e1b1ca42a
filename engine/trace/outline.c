// A whole run in a few numbers for each frame, and its division into windows that can be recorded one at a time.
#include "base/frames.h"
#include "trace/bulk_steps.h"

#include <string.h>

enum { MAX_NAMES = 10000, MAX_WAITING_COMMANDS = 50000 };

static void end_window(Outline *outline) {
    Json *json = &outline->windows;
    json_number(json, "last", (uint64_t)recorder.step_count - 1);
    json_number(json, "depth", (uint64_t)outline->least_depth);
    json_number(json, "observers", (uint64_t)outline->observers);
    json_raw(json, "}");
}

static void begin_window(Outline *outline) {
    Json *json = &outline->windows;
    int next_command = recorder.first_command + recorder.commands.count;
    int command = recorder.waiting_commands || recorder.open_merges ? recorder.first_command : next_command;
    bool is_cut = next_command - command > MAX_WAITING_COMMANDS;
    json_open(json, NULL, "{");
    json_number(json, "first", (uint64_t)recorder.step_count);
    json_number(json, "printed", recorder.printed);
    json_number(json, "command", (uint64_t)(is_cut ? next_command - MAX_WAITING_COMMANDS : command));
    json_flag(json, "queueCut", is_cut);
    json_open(json, "inside", "[");
    for (int depth = 0; depth < recorder.depth && depth < recorder.path.count; depth++)
        json_number(json, NULL, (uint64_t)recorder.path.items[depth].number);
    json_raw(json, "]");
    outline->window_start = recorder.step_count;
    outline->least_depth = recorder.depth;
    outline->observers = 0;
}

// A window starts from a snapshot, which must hold no change that has yet to be reported. A hook runs in mid-move.
static bool may_begin_window(int kind, int steps_so_far) {
    int wanted = recorder.settings.outline;
    if (screen.title ? recorder.starts_frame : kind == ECS_REPORT_FRAME) return true;
    if (steps_so_far < 2 * wanted || recorder.is_tearing_down) return false;
    if (kind != STEP_STATEMENT && kind != ECS_REPORT_SYSTEM && kind != ECS_REPORT_COMMAND) return false;
    for (int i = 0; i < recorder.openings.count && steps_so_far < LIMIT_STEPS_DEFAULT; i++)
        if (recorder.openings.items[i].kind == ECS_REPORT_HOOK || recorder.openings.items[i].defining) return false;
    return true;
}

// These kinds of definition are flecs's own upkeep, and make nothing that the program names.
static bool is_housekeeping(const char *what) {
    return !strcmp(what, "system activity") || !strcmp(what, "startup pipeline") ||
           !strcmp(what, "finished pipeline") || !strcmp(what, "description");
}

static void note_name(Outline *outline, const ecs_report *report) {
    bool is_definition = report->kind == ECS_REPORT_DEFINE;
    if (!*report->text || (is_definition && is_housekeeping(report->text))) return;
    // Systems and components keep their place in the list, however many entities are named before them.
    if (outline->name_count++ >= (is_definition ? 2 * MAX_NAMES : MAX_NAMES)) return;
    Json *json = &outline->names;
    int work = work_left;
    json_open(json, NULL, "{");
    if (is_definition)
        write_label(json, "name", report->world, report->entity);
    else
        json_string(json, "name", report->text);
    json_string(json, "what", is_definition ? report->text : "entity");
    json_entity(json, "entity", report->entity);
    json_number(json, "world", (uint64_t)ecs_world_serial(report->world));
    json_number(json, "step", (uint64_t)recorder.step_count);
    json_raw(json, "}");
    work_left = work;
}

void outline_make_room_for_line(void) {
    while (recorder.outline.lines.size <= (size_t)here.line) json_bytes(&recorder.outline.lines, "", 1);
}

void outline_step(int kind, const ecs_report *report) {
    Outline *outline = &recorder.outline;
    int steps_so_far = recorder.step_count - outline->window_start;
    if (!recorder.step_count) begin_window(outline);
    if (steps_so_far >= recorder.settings.outline && may_begin_window(kind, steps_so_far)) {
        window_end();
        if (recorder.settings.is_preview) stop_interrupted();
        end_window(outline);
        begin_window(outline);
    }
    outline_count(kind, report ? report->entity : 0);
    if (recorder.starts_frame) {
        outline->frame_start = recorder.step_count;
        outline->is_in_frame = true;
    }
    if (!report) return;
    outline->observers += kind == ECS_REPORT_OBSERVER;
    if (kind == ECS_REPORT_NAME || kind == ECS_REPORT_DEFINE) note_name(outline, report);
}

void outline_frame_ended(void) {
    Outline *outline = &recorder.outline;
    json_open(&outline->frames, NULL, "[");
    json_number(&outline->frames, NULL, (uint64_t)outline->frame_start);
    json_number(&outline->frames, NULL, (uint64_t)recorder.step_count - 1);
    json_number(&outline->frames, NULL, outline->digest);
    json_raw(&outline->frames, "]");
    outline->digest = 0;
    outline->is_in_frame = false;
}

void outline_diagnostic(int index) {
    Json *json = &recorder.outline.diagnostics;
    json_open(json, NULL, "[");
    json_number(json, NULL, (uint64_t)index);
    json_number(json, NULL, (uint64_t)recorder.step_count);
    json_raw(json, "]");
}

void outline_write(Json *json) {
    Outline *outline = &recorder.outline;
    if (screen.title ? screen_is_unfinished() : outline->is_in_frame) outline_frame_ended();
    if (recorder.step_count) end_window(outline);
    json_open(json, "outline", "{");
    json_number(json, "steps", (uint64_t)recorder.step_count);
    json_list(json, "frames", &outline->frames);
    json_number(json, "digest", outline->digest);
    json_list(json, "windows", &outline->windows);
    json_list(json, "names", &outline->names);
    json_number(json, "nameCount", (uint64_t)outline->name_count);
    json_list(json, "diagnostics", &outline->diagnostics);
    json_open(json, "kinds", "[");
    if (outline->kinds >> ECS_REPORT_WORLD_CREATED & 1) outline->kinds &= ~((uint64_t)1 << ECS_REPORT_WORLD_ENDING);
    for (int kind = 0; kind < STEP_KIND_COUNT; kind++)
        if (outline->kinds >> kind & 1) json_string(json, NULL, step_kind_name(kind));
    json_raw(json, "],\"lines\":[");
    for (size_t line = 1; line < outline->lines.size; line++)
        if (outline->lines.bytes[line]) json_number(json, NULL, line);
    json_raw(json, "]}");
}

void outline_release(void) {
    Outline *outline = &recorder.outline;
    Json *buffers[] = {&outline->frames, &outline->windows, &outline->names, &outline->diagnostics, &outline->lines};
    for (size_t i = 0; i < sizeof buffers / sizeof *buffers; i++) json_free(buffers[i]);
}
