// Turns the ECS's reports into steps.
#include "base/heap.h"
#include "trace/bulk_steps.h"

#include <string.h>

enum {
    OPENS = 1,    // an ECS_REPORT_END follows
    CHANGE = 2,   // a change to storage, which a definition folds into its own step
    DETAIL = 4,   // left out of a definition
    CALLBACK = 8, // runs the program's code, so it is recorded during teardown as well
};

// step_fields.c has the fields of each.
static const struct {
    const char *kind;
    uint8_t traits;
} step_of[] = {
    [ECS_REPORT_WORLD_CREATED] = {"world", 0},
    [ECS_REPORT_WORLD_ENDING] = {"world", OPENS},
    [ECS_REPORT_CREATE] = {"create", CHANGE},
    [ECS_REPORT_DELETE] = {"delete", CHANGE},
    [ECS_REPORT_MOVE] = {"move", CHANGE},
    [ECS_REPORT_ROW_DELETE] = {"row-delete", CHANGE},
    [ECS_REPORT_REORDER] = {"reorder", CHANGE},
    [ECS_REPORT_SPARSE_ADD] = {"sparse-add", CHANGE},
    [ECS_REPORT_SPARSE_REMOVE] = {"sparse-remove", CHANGE},
    [ECS_REPORT_TOGGLE] = {"toggle", CHANGE},
    [ECS_REPORT_NAME] = {"name", CHANGE},
    [ECS_REPORT_CONSTRUCT] = {"construct", CHANGE},
    [ECS_REPORT_WRITE] = {"write", CHANGE},
    [ECS_REPORT_MUTATE] = {"mutate", CHANGE},
    [ECS_REPORT_OPERATION] = {"operation", OPENS | DETAIL},
    [ECS_REPORT_NO_OP] = {"no-op", DETAIL},
    [ECS_REPORT_STALE] = {"stale", DETAIL},
    [ECS_REPORT_DEFINE] = {"define", OPENS | DETAIL},
    [ECS_REPORT_HOOK] = {"hook", OPENS | CALLBACK},
    [ECS_REPORT_OBSERVER] = {"observer", OPENS | CALLBACK},
    [ECS_REPORT_OBSERVER_SKIPPED] = {"observer-skipped", DETAIL},
    [ECS_REPORT_ENQUEUE] = {"enqueue", OPENS},
    [ECS_REPORT_QUEUED_VALUE] = {"queued-value", 0},
    [ECS_REPORT_SHARED_VALUE] = {"shared-value", 0},
    [ECS_REPORT_MERGE] = {"merge", OPENS},
    [ECS_REPORT_BATCH] = {"batch", OPENS},
    [ECS_REPORT_COMMAND] = {"command", OPENS},
    [ECS_REPORT_FRAME] = {"frame", OPENS},
    [ECS_REPORT_SYSTEM] = {"system", OPENS},
    [ECS_REPORT_WORKER] = {"worker", OPENS},
    [ECS_REPORT_SHARE] = {"share", 0},
};

const char *step_kind_name(int kind) {
    static const char *const others[] = {"statement", "output", "warning", "abort", "read", "draw"};
    return kind >= STEP_STATEMENT     ? others[kind - STEP_STATEMENT]
           : kind < COUNT_OF(step_of) ? step_of[kind].kind
                                      : NULL;
}

uint64_t trace_kind_bits(const char *name) {
    uint64_t bits = 0;
    for (int kind = 0; kind < STEP_KIND_COUNT; kind++)
        if (step_kind_name(kind) && !strcmp(step_kind_name(kind), name)) bits |= (uint64_t)1 << kind;
    return bits;
}

uint64_t opening_kinds(void) {
    uint64_t bits = (uint64_t)1 << STEP_STATEMENT;
    for (int kind = 0; kind < COUNT_OF(step_of); kind++)
        if (step_of[kind].traits & OPENS && kind != ECS_REPORT_DEFINE) bits |= (uint64_t)1 << kind;
    return bits;
}

void write_world(Json *json, const ecs_world *world) {
    if (ecs_world_serial(world)) json_number(json, "world", (uint64_t)ecs_world_serial(world));
}

static void write_causes(Json *json, const ecs_report *report) {
    Causes causes = causes_of(report);
    if (!causes.count) return;
    json_open(json, "causedBy", "[");
    for (int i = 0; i < causes.count; i++) json_number(json, NULL, (uint64_t)causes.items[i]->command);
    json_raw(json, "]");
}

void write_report(Json *json, const ecs_report *report) {
    write_world(json, report->world);
    write_causes(json, report);
    write_step_fields(json, report);
    say_report(report);
    step_end();
}

static void record(const ecs_report *report) {
    Position position = here;
    if (is_inside(ECS_REPORT_BATCH)) {
        Causes causes = causes_of(report);
        if (causes.count) here = causes.items[0]->position;
    }
    Json *json = step_begin(report->kind, report);
    if (json) write_report(json, report);
    here = position;
}

static void record_definition(ecs_report report, const char *what) {
    report.kind = ECS_REPORT_DEFINE;
    report.text = what;
    recorder.folded.size = recorder.folded_end;
    recorder.folded_end = 0;
    catalog_describe(report.world, report.entity, what);
    record(&report);
    recorder.folded.size = 0;
}

// Something that has a step of its own has interrupted a definition, which therefore takes more than one.
void record_folded_changes(void) { record_definition(recorder.folded_about, recorder.folded_about.text); }

static void fold(const ecs_report *report, const char *what) {
    if (!recorder.folded_end)
        recorder.folded_about = (ecs_report){.world = report->world, .entity = report->entity, .text = what};
    int work = work_left;
    json_open(&recorder.folded, NULL, "{");
    json_string(&recorder.folded, "kind", step_of[report->kind].kind);
    write_step_fields(&recorder.folded, report);
    json_raw(&recorder.folded, "}");
    recorder.folded_end = recorder.folded.size;
    work_left = work;
}

// OnAdd runs before set writes, so whether such an observer reads its value is worth a step.
static void probe(const ecs_report *report) {
    bool is_watched = report->kind == ECS_REPORT_OBSERVER && report->event == ECS_ON_ADD && report->value;
    if (!is_watched && !recorder.probed.value) return;
    recorder.probed = is_watched ? *report : (ecs_report){0};
    recorder.settings.probe(recorder.probed.value, NULL);
}

void record_read(void) {
    ecs_report read = recorder.probed;
    steps_flush();
    Json *json = read.value ? step_begin(STEP_READ, &read) : NULL;
    if (!json) return;
    write_world(json, read.world);
    write_entity_id_and_value(json, &read);
    say_template(&read, "$s reads $e's $i, and finds $v.");
    step_end();
}

static void close_opening(const ecs_report *report) {
    Opening opening = VEC_POP(recorder.openings);
    heap_free(opening.batch);
    if (opening.kind == ECS_REPORT_OBSERVER) probe(report);
    if (opening.shown) {
        steps_flush();
        recorder.depth = opening.depth;
        recorder.open_merges -= opening.kind == ECS_REPORT_MERGE;
        if (opening.kind == ECS_REPORT_WORLD_ENDING) recorder.is_tearing_down = false;
        if (opening.kind == ECS_REPORT_FRAME) settle_merge_cause(ECS_MERGE_FRAME_END);
        if (opening.kind == ECS_REPORT_FRAME && !--recorder.open_frames && !screen.title) frame_step_ended();
    } else if (opening.kind == ECS_REPORT_DEFINE && report->entity && !recorded(report->world)->ended) {
        if (recorder.unshown_output.count) record_output(false);
        if (recorder.folded_end || report->query) record_definition(*report, opening.defining);
    }
}

static void follow_world(const ecs_report *report) {
    if (report->kind == ECS_REPORT_WORLD_ENDING) snapshot_end(recorded(report->world));
    if (report->kind != ECS_REPORT_WORLD_CREATED) return;
    VEC_ADD(recorder.worlds)->world = report->world;
    if (recorder.stretch == IN_WINDOW) snapshot_start(&VEC_LAST(recorder.worlds));
}

// Whether the frame goes on after its last merge.
static void follow_frame(const ecs_report *report) {
    if (report->kind != ECS_REPORT_FRAME && report->kind != ECS_REPORT_SYSTEM) return;
    bool goes_on = report->kind == ECS_REPORT_SYSTEM && is_inside(ECS_REPORT_FRAME);
    settle_merge_cause(goes_on ? ECS_MERGE_SYNC_POINT : ECS_MERGE_FRAME_END);
}

// It is a step of its own, on the line that the program is at.
static ALWAYS_INLINE bool is_plain_write(const ecs_report *report) {
    const Opening *around = recorder.openings.count ? &VEC_LAST(recorder.openings) : NULL;
    return !(around && (around->defining || around->kind == ECS_REPORT_BATCH)) && !recorded(report->world)->ended;
}

void trace_on_report(const ecs_report *report) {
    if (recorder.stopped) {
        follow_world(report);
        catalog_notice(report);
        return;
    }
    if (report->kind == ECS_REPORT_MUTATE && is_only_counted() && is_plain_write(report))
        return count_write(report->entity);
    if (report->kind == ECS_REPORT_END) {
        catalog_notice(report);
        close_opening(report);
        return;
    }
    // No statement need come between the program's last write and the end of its world.
    if (report->kind == ECS_REPORT_WORLD_ENDING) look_for_owned_writes(false);
    if (report->kind == ECS_REPORT_WORLD_CREATED) follow_world(report);
    follow_frame(report);
    int traits = step_of[report->kind].traits;
    const char *defining = recorder.openings.count ? VEC_LAST(recorder.openings).defining : NULL;
    if (report->kind == ECS_REPORT_DEFINE) defining = report->text;
    if (report->kind == ECS_REPORT_DEFINE && !strcmp(defining, "query")) recorder.has_queries = true;

    bool hidden = recorded(report->world)->ended && !(traits & CALLBACK);
    bool shown = !hidden && !(defining && (traits & (CHANGE | DETAIL)));
    if (shown) {
        steps_flush();
        if (report->kind == ECS_REPORT_FRAME && !recorder.open_frames++ && !screen.title) {
            recorder.frames_begun++;
            recorder.starts_frame = true;
        }
        record(report);
        recorder.open_merges += report->kind == ECS_REPORT_MERGE;
        recorder.is_tearing_down |= report->kind == ECS_REPORT_WORLD_ENDING;
    } else if (!hidden && (traits & CHANGE)) {
        fold(report, defining);
    }
    if (report->kind == ECS_REPORT_MUTATE) return;
    catalog_notice(report);
    if (recorder.selects) snapshot_notice(report, !shown);
    if (report->kind == ECS_REPORT_WORLD_ENDING) follow_world(report);
    if (report->kind == ECS_REPORT_OBSERVER) probe(report);
    if (!(traits & OPENS)) return;
    ecs_report *batch = report->kind == ECS_REPORT_BATCH && shown ? heap_copy(report, sizeof *report) : NULL;
    VEC_PUSH(recorder.openings, (Opening){shown ? NULL : defining, (uint8_t)report->kind, shown, recorder.depth, batch,
                                          report->world, report->subject});
    recorder.depth += shown;
}
