// Turns the ECS's reports into steps.
#include "base/heap.h"
#include "trace/recorder.h"

#include <math.h>
#include <string.h>

enum {
    OPENS = 1,    // an ECS_REPORT_END follows
    CHANGE = 2,   // a change to storage, which a definition folds into its own step
    DETAIL = 4,   // left out of a definition
    CALLBACK = 8, // runs the program's code, so it is recorded during teardown as well
};

// The letters of `fields` are those of write_field.
static const struct {
    const char *kind, *fields;
    uint8_t traits;
} step_of[] = {
    [ECS_REPORT_WORLD_CREATED] = {"world", "a", 0},
    [ECS_REPORT_WORLD_ENDING] = {"world", "a", OPENS},
    [ECS_REPORT_CREATE] = {"create", "eRtr", CHANGE},
    [ECS_REPORT_DELETE] = {"delete", "e", CHANGE},
    [ECS_REPORT_MOVE] = {"move", "etrf", CHANGE},
    [ECS_REPORT_ROW_DELETE] = {"row-delete", "etro", CHANGE},
    [ECS_REPORT_REORDER] = {"reorder", "tw", CHANGE},
    [ECS_REPORT_SPARSE_ADD] = {"sparse-add", "ei", CHANGE},
    [ECS_REPORT_SPARSE_REMOVE] = {"sparse-remove", "ei", CHANGE},
    [ECS_REPORT_TOGGLE] = {"toggle", "ei?", CHANGE},
    [ECS_REPORT_NAME] = {"name", "eN", CHANGE},
    [ECS_REPORT_CONSTRUCT] = {"construct", "eiv", CHANGE},
    [ECS_REPORT_WRITE] = {"write", "eivco", CHANGE},
    [ECS_REPORT_MUTATE] = {"mutate", "eivL", CHANGE},
    [ECS_REPORT_OPERATION] = {"operation", "OeiE", OPENS | DETAIL},
    [ECS_REPORT_NO_OP] = {"no-op", "eip", DETAIL},
    [ECS_REPORT_STALE] = {"stale", "eok", DETAIL},
    [ECS_REPORT_DEFINE] = {"define", "eD", OPENS | DETAIL},
    [ECS_REPORT_HOOK] = {"hook", "Neiv", OPENS | CALLBACK},
    [ECS_REPORT_OBSERVER] = {"observer", "sEelivoP", OPENS | CALLBACK},
    [ECS_REPORT_OBSERVER_SKIPPED] = {"observer-skipped", "sEelivS", DETAIL},
    [ECS_REPORT_ENQUEUE] = {"enqueue", "cOeiEvI", OPENS},
    [ECS_REPORT_QUEUED_VALUE] = {"queued-value", "ceiv", 0},
    [ECS_REPORT_SHARED_VALUE] = {"shared-value", "ceiv", 0},
    [ECS_REPORT_MERGE] = {"merge", "M", OPENS},
    [ECS_REPORT_BATCH] = {"batch", "eB", OPENS},
    [ECS_REPORT_COMMAND] = {"command", "cOFei", OPENS},
    [ECS_REPORT_FRAME] = {"frame", "T", OPENS},
    [ECS_REPORT_SYSTEM] = {"system", "sh", OPENS},
};

const char *step_kind_name(int kind) {
    static const char *const others[] = {"statement", "output", "warning", "abort", "read"};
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

static const char *const skip_reasons[] = {"term", "disabled", "entity-hidden", "already-called", "monitor-unchanged"};
static const char *const fates[] = {"applied", "folded", "dropped"};
static const char *const merge_causes[] = {"defer-end", "operation-end", "system-end", "sync-point",
                                           "frame-end", "readonly-end",  "nested"};

void write_label(Json *json, const char *key, ecs_world *world, ecs_id entity) {
    recorder.value.count = 0;
    label_entity(&recorder.value, world, entity, false);
    json_string(json, key, text_string(&recorder.value));
}

static void write_term_text(Json *json, const char *key, const ecs_report *report, int index) {
    char *text = term_text(report->world, report->query, index);
    json_string(json, key, text);
    heap_free(text);
}

static void write_definition(Json *json, const ecs_report *report) {
    json_string(json, "what", report->text);
    write_label(json, "name", report->world, report->entity);
    json_list(json, "changes", &recorder.folded);
    if (report->query) json_terms(json, report->query);
    if (!report->count) return;
    json_open(json, "events", "[");
    for (int i = 0; i < report->count; i++) write_label(json, NULL, report->world, report->entities[i]);
    json_raw(json, "]");
}

static const char *key_of_other(ecs_report_kind kind) {
    if (kind == ECS_REPORT_ROW_DELETE) return "filledBy";
    return kind == ECS_REPORT_WRITE ? "from" : kind == ECS_REPORT_STALE ? "current" : "source";
}

// A merge that gives a later system something to match turns out not to have ended the frame. Its cause, for which
// there is room, is then corrected.
static void write_cause(Json *json, int cause) {
    json_string(json, "cause", merge_causes[cause]);
    if (cause != ECS_MERGE_FRAME_END) return;
    json_raw(json, " ");
    recorder.frame_end_cause = json->size;
}

static void correct_cause(const ecs_report *report) {
    static const char corrected[] = "sync-point\"";
    size_t end = recorder.frame_end_cause;
    recorder.frame_end_cause = 0;
    if (end && end <= recorder.steps_end && report->kind == ECS_REPORT_SYSTEM && is_inside(ECS_REPORT_FRAME))
        memcpy(recorder.steps.bytes + end - strlen(corrected), corrected, sizeof corrected - 1);
}

static void write_field(Json *json, const ecs_report *report, char field) {
    ecs_world *world = report->world;
    bool is_optional = report->kind == ECS_REPORT_OPERATION || report->kind >= ECS_REPORT_ENQUEUE;
    switch (field) {
    case 'e':
        if (report->entity || !is_optional) json_entity(json, "entity", report->entity);
        break;
    case 'i':
        if (report->id || !is_optional) json_number(json, "id", (uint64_t)catalog_id(world, report->id));
        break;
    case 'o':
        if (report->other) json_entity(json, key_of_other(report->kind), report->other);
        break;
    case 'v':
        if (report->value && !ecs_is_wildcard(report->id)) json_string(json, "value", value_text(report->value));
        break;
    case 'c':
        if (report->command >= 0) json_number(json, "command", (uint64_t)report->command);
        break;
    case 'f':
        if (report->from) json_number(json, "from", (uint64_t)catalog_table(report->from));
        break;
    case 'E':
        if (report->event) write_label(json, "event", world, report->event);
        break;
    case 'h':
        if (report->other) write_label(json, "phase", world, report->other);
        break;
    case 'l':
        if (report->count > 1 && report->entities) json_entities(json, "entities", report->entities, report->count);
        break;
    case 'P':
        if (report->peers > 1) json_number(json, "peers", (uint64_t)report->peers);
        break;
    case 's':
        write_label(json, "name", world, report->subject);
        json_entity(json, report->kind == ECS_REPORT_SYSTEM ? "system" : "observer", report->subject);
        break;
    case 'S':
        json_string(json, "reason", skip_reasons[report->reason]);
        if (report->reason == ECS_SKIP_TERM && report->term >= 0) {
            write_term_text(json, "term", report, report->term);
            json_number(json, "termIndex", (uint64_t)report->term);
        }
        break;
    case 'M':
        write_cause(json, report->reason);
        json_number(json, "count", (uint64_t)report->count);
        break;
    case 'B':
        json_open(json, "commands", "[");
        for (int i = 0; i < report->count; i++) json_number(json, NULL, (uint64_t)report->commands[i]);
        json_raw(json, "]");
        if (report->command < 0) break;
        json_number(json, "endedBy", (uint64_t)report->command);
        json_number(json, "removedBy", (uint64_t)report->by);
        break;
    case 'F':
        json_string(json, "fate", fates[report->reason]);
        if (report->by >= 0) json_number(json, "by", (uint64_t)report->by);
        break;
    case 'T':
        json_number(json, "frame", (uint64_t)report->count);
        recorder.value.count = 0;
        text_format(&recorder.value, "%g", isfinite(report->delta_time) ? (double)report->delta_time : 0);
        json_open(json, "deltaTime", text_string(&recorder.value));
        break;
    case 't': json_number(json, "table", (uint64_t)catalog_table(report->table)); break;
    case 'r': json_number(json, "row", (uint64_t)report->row); break;
    case 'w': json_entities(json, "rows", ecs_table_entities(report->table), ecs_table_count(report->table)); break;
    case 'a': json_string(json, "action", report->kind == ECS_REPORT_WORLD_CREATED ? "create" : "destroy"); break;
    case 'p': json_string(json, "reason", report->flag ? "present" : "absent"); break;
    case '?': json_open(json, "enabled", report->flag ? "true" : "false"); break;
    case 'L':
        if (json == &recorder.steps) write_changed_locals(json);
        break;
    case 'R': json_flag(json, "recycled", report->flag); break;
    case 'I': json_flag(json, "inPlace", report->flag); break;
    case 'k': json_flag(json, "check", !report->flag); break;
    case 'N': json_string(json, "name", report->text); break;
    case 'O': json_string(json, "operation", report->text); break;
    default: write_definition(json, report); break;
    }
}

static void write_fields(Json *json, const ecs_report *report) {
    for (const char *field = step_of[report->kind].fields; *field; field++) write_field(json, report, *field);
}

static void write_world(Json *json, const ecs_world *world) {
    if (ecs_world_serial(world)) json_number(json, "world", (uint64_t)ecs_world_serial(world));
}

void write_report(Json *json, const ecs_report *report) {
    write_world(json, report->world);
    write_fields(json, report);
    say_report(report);
    step_end();
}

static void record(const ecs_report *report) {
    Json *json = step_begin(report->kind, report);
    if (json) write_report(json, report);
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
    write_fields(&recorder.folded, report);
    json_raw(&recorder.folded, "}");
    recorder.folded_end = recorder.folded.size;
    work_left = work;
}

// OnAdd runs before set writes, so whether such an observer reads its value is worth a step.
static void probe(const ecs_report *report) {
    bool is_watched = report->kind == ECS_REPORT_OBSERVER && report->event == ECS_ON_ADD && report->value;
    if (!is_watched && !recorder.probed.value) return;
    recorder.probed = is_watched ? *report : (ecs_report){0};
    recorder.settings.probe(recorder.probed.value);
}

void record_read(void) {
    ecs_report read = recorder.probed;
    steps_flush();
    Json *json = read.value ? step_begin(STEP_READ, &read) : NULL;
    if (!json) return;
    write_world(json, read.world);
    for (const char *field = "eiv"; *field; field++) write_field(json, &read, *field);
    say_template(&read, "$s reads $e's $i, and finds $v.");
    step_end();
}

static void close_opening(const ecs_report *report) {
    Opening opening = VEC_POP(recorder.openings);
    if (opening.kind == ECS_REPORT_OBSERVER) probe(report);
    if (opening.shown) {
        steps_flush();
        recorder.depth = opening.depth;
        recorder.open_merges -= opening.kind == ECS_REPORT_MERGE;
        if (opening.kind == ECS_REPORT_WORLD_ENDING) recorder.is_tearing_down = false;
        if (opening.kind == ECS_REPORT_FRAME && !--recorder.open_frames) frame_step_ended();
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

void trace_on_report(const ecs_report *report) {
    if (recorder.stopped) {
        follow_world(report);
        catalog_notice(report);
        return;
    }
    if (report->kind == ECS_REPORT_END) {
        catalog_notice(report);
        close_opening(report);
        return;
    }
    if (report->kind == ECS_REPORT_WORLD_CREATED) follow_world(report);
    if (report->kind == ECS_REPORT_FRAME || report->kind == ECS_REPORT_SYSTEM) correct_cause(report);
    int traits = step_of[report->kind].traits;
    const char *defining = recorder.openings.count ? VEC_LAST(recorder.openings).defining : NULL;
    if (report->kind == ECS_REPORT_DEFINE) defining = report->text;
    if (report->kind == ECS_REPORT_DEFINE && !strcmp(defining, "query")) recorder.has_queries = true;

    bool hidden = recorded(report->world)->ended && !(traits & CALLBACK);
    bool shown = !hidden && !(defining && (traits & (CHANGE | DETAIL)));
    if (shown) {
        steps_flush();
        if (report->kind == ECS_REPORT_FRAME) recorder.frames_begun += !recorder.open_frames++;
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
    VEC_PUSH(recorder.openings, (Opening){shown ? NULL : defining, (uint8_t)report->kind, shown, recorder.depth});
    recorder.depth += shown;
}
