// Hands reports and reasons to the parts of an inquiry, and collects their findings.
#include "base/source.h"
#include "trace/inquiry/internal.h"

enum {
    MAX_FINDING_BYTES = 32 << 20,
    WORK_PER_NOTICE = 200 * 1000 * 1000,
};

Inquiry inquiry;

int current_step(void) { return recorder.step_count - 1; }

Json *finding_begin(const char *kind, ecs_world *world) {
    Json *json = &inquiry.findings;
    json->size = inquiry.findings_end;
    json_open(json, NULL, "{");
    json_string(json, "kind", kind);
    json_number(json, "world", (uint64_t)ecs_world_serial(world));
    json_number(json, "step", (uint64_t)current_step());
    return json;
}

void finding_end(void) {
    json_raw(&inquiry.findings, "}");
    inquiry.is_cut |= inquiry.findings.size > MAX_FINDING_BYTES;
    if (!inquiry.is_cut) inquiry.findings_end = inquiry.findings.size;
}

void json_position(Json *json, Position position) {
    json_number(json, "line", position.line > 0 ? (uint64_t)position.line : 1);
    if (position.file) json_string(json, "file", sources.files[position.file].name);
}

void json_id(Json *json, const char *key, ecs_world *world, ecs_id id) {
    if (id) json_number(json, key, (uint64_t)catalog_id(world, id));
}

bool in_asked_frame(ecs_world *world) {
    const ecs_clock *clock = pipeline_clock(world);
    return clock->in_frame && clock->frame_count + 1 == inquiry.asked.frame;
}

ecs_id asked_entity(const ecs_world *world) {
    return ecs_world_serial(world) == inquiry.asked.world ? inquiry.asked.entity : 0;
}

static bool has_ended(int world) { return map_get(&inquiry.ended_worlds, (uint64_t)world); }

static void write_tables(ecs_world *world) {
    Json *json = finding_begin("tables", world);
    json_open(json, "tables", "[");
    ecs_table *table;
    for (int i = 0; (table = ecs_table_at(world, i)); i++) {
        if (!ecs_table_count(table)) continue;
        json_open(json, NULL, "[");
        json_number(json, NULL, (uint64_t)catalog_table(table));
        json_number(json, NULL, (uint64_t)ecs_table_count(table));
        json_raw(json, "]");
    }
    json_raw(json, "]");
    finding_end();
}

static void end_world(ecs_world *world) {
    write_living_entities(world);
    Json *json = finding_begin("end", world);
    json_number(json, "frames", (uint64_t)pipeline_clock(world)->frame_count);
    json_open(json, "pairs", "[");
    if (asked_entity(world)) json_facts(json, world, asked_entity(world), ecs_pair(ECS_WILDCARD, ECS_WILDCARD));
    json_raw(json, "]");
    finding_end();
    settle_pitfalls(world);
    write_totals(world);
    if (inquiry.asked.tables) write_tables(world);
    if (!inquiry.asked.frame && !inquiry.step_is_seen) {
        pipeline_tell_schedule(world);
        look_at_all(world, "end");
    }
    map_put(&inquiry.ended_worlds, (uint64_t)ecs_world_serial(world), world);
}

// In the middle of an operation an entity can have two rows, or half of its values.
static bool is_settled(void) {
    for (int i = 0; i < inquiry.scopes.count; i++) {
        ecs_report_kind kind = inquiry.scopes.items[i].report.kind;
        if (kind != ECS_REPORT_FRAME && kind != ECS_REPORT_SYSTEM) return false;
    }
    return true;
}

static bool is_step_due(void) {
    return inquiry.asked.step && !inquiry.step_is_seen && recorder.step_count >= inquiry.asked.step;
}

// Called just before anything can change what a query matches, and when an operation has ended.
static void look_if_step_is_due(ecs_world *world) {
    if (!is_step_due() || !is_settled() || ecs_world_serial(world) != inquiry.asked.world) return;
    inquiry.step_is_seen = true;
    pipeline_tell_schedule(world);
    look_at_all(world, inquiry.step_is_past ? "later" : "step");
    if (inquiry.asked.brief) stop_finished();
}

// An inquiry's own work is not charged to the program, which therefore runs just as it does without one.
static int lend_work(void) {
    int left = work_left;
    work_left = WORK_PER_NOTICE;
    return left;
}

void inquiry_on_report(const ecs_report *report) {
    trace_on_report(report);
    if (has_ended(ecs_world_serial(report->world))) return;
    int left = lend_work();
    bool is_change = report->kind >= ECS_REPORT_CREATE && report->kind <= ECS_REPORT_MUTATE;
    if (report->kind != ECS_REPORT_END && !is_change) look_if_step_is_due(report->world);
    if (report->kind >= ECS_REPORT_DELETE && report->kind <= ECS_REPORT_TOGGLE)
        inquiry.step_is_past |= recorder.step_count > inquiry.asked.step && is_step_due();
    entities_on_report(report);
    if (inquiry.asked.pitfalls) pitfalls_on_report(report);
    if (inquiry.asked.pitfalls) races_on_report(report);
    origins_on_report(report);
    if (report->kind == ECS_REPORT_END) look_if_step_is_due(report->world);
    if (report->kind == ECS_REPORT_WORLD_ENDING) end_world(report->world);
    work_left = left;
}

static void end_frame(ecs_world *world) {
    settle_pitfalls(world);
    if (!in_asked_frame(world)) return;
    look_at_all(world, "frame-end");
    if (inquiry.asked.brief && ecs_world_serial(world) == inquiry.asked.world) stop_finished();
}

static void on_reason(const ecs_reason *reason) {
    // flecs's own queries are made with the world, before anything is reported of it.
    int world = ecs_world_serial(reason->world);
    if (world >= recorder.worlds.count || has_ended(world)) return;
    int left = lend_work();
    if (reason->kind == ECS_REASON_QUERY_GONE || reason->kind == ECS_REASON_ITERATION)
        look_if_step_is_due(reason->world);
    if (reason->kind == ECS_REASON_DOOMED)
        note_doom(reason);
    else if (reason->kind == ECS_REASON_FRAME_END)
        end_frame(reason->world);
    else if (reason->kind >= ECS_REASON_SCHEDULE)
        pipeline_on_reason(reason);
    else
        queries_on_reason(reason);
    work_left = left;
}

void inquiry_start(const Asked *asked) {
    json_free(&inquiry.findings);
    inquiry = (Inquiry){.is_on = asked};
    if (asked) inquiry.asked = *asked;
    ecs_reason_listener = asked ? on_reason : NULL;
}

static void end_living_worlds(void) {
    for (int i = 0; i < recorder.worlds.count; i++)
        if (!has_ended(i)) end_world(recorder.worlds.items[i].world);
}

void inquiry_finish(Json *trace) {
    if (!inquiry.is_on) return;
    run_afterwards(end_living_worlds);
    inquiry.findings.size = inquiry.findings_end;
    json_list(trace, "findings", &inquiry.findings);
    json_flag(trace, "findingsCut", inquiry.is_cut);
    inquiry_start(NULL);
}
