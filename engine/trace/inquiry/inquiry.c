// Hands reports and reasons to the parts of an inquiry, and collects their findings.
#include "base/source.h"
#include "trace/inquiry/internal.h"

#include <string.h>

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
    json_number(json, "world", world ? (uint64_t)ecs_world_serial(world) : 0);
    json_number(json, "step", recorder.step_count ? (uint64_t)current_step() : 0);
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

uint64_t key_of(uint64_t a, uint64_t b) { return hash_bytes((uint64_t[]){a, b}, 2 * sizeof a); }
uint64_t key_in(const ecs_world *world, ecs_id id) { return key_of((uint64_t)ecs_world_serial(world), id); }

FrameCount frames_of(ecs_world *world) {
    if (screen.title) return (FrameCount){screen.drawn, screen.in_frame};
    const ecs_clock *clock = pipeline_clock(world);
    return (FrameCount){(int)clock->frame_count, clock->in_frame};
}

int frame_of(ecs_world *world) {
    FrameCount frames = frames_of(world);
    int frame = frames.done + frames.in_frame;
    if (frame > inquiry.highest_frame) inquiry.highest_frame = frame;
    return frame;
}

bool in_asked_frame(ecs_world *world) {
    return inquiry.asked.topic == TOPIC_MATCHES && inquiry.asked.frame && frame_of(world) == inquiry.asked.frame;
}

bool is_asked_line(Position position) {
    return inquiry.asked.line && position.line == inquiry.asked.line &&
           !strcmp(sources.files[position.file].name, inquiry.asked.file);
}

Statement current_statement(void) {
    int depth = recorder.frame_count - 1;
    return depth >= 0 && depth < inquiry.statements.count ? inquiry.statements.items[depth] : (Statement){0};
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

// At the asked step, as the asked frame gives way to the next, or at the end of the run.
static void answer_now(ecs_world *world, const char *when) {
    if (inquiry.asked.topic == TOPIC_ENTITIES) write_entities_of_query(world);
    if (inquiry.asked.topic == TOPIC_VALUE) write_last_change(world);
    if (inquiry.asked.topic != TOPIC_MATCHES) return;
    if (inquiry.asked.frame) return write_all_visits(world);
    pipeline_tell_schedule(world);
    look_at_all(world, when);
}

static bool settle_asked_frame(ecs_world *world) {
    uint64_t serial = (uint64_t)ecs_world_serial(world);
    if (!inquiry.asked.frame || frame_of(world) != inquiry.asked.frame || map_get(&inquiry.settled_worlds, serial))
        return false;
    map_put(&inquiry.settled_worlds, serial, world);
    answer_now(world, "frame-end");
    return true;
}

static void end_world(ecs_world *world) {
    settle_asked_frame(world);
    write_living_entities(world);
    Json *json = finding_begin("end", world);
    json_number(json, "frames", (uint64_t)frames_of(world).done);
    json_flag(json, "inFrame", screen.title ? screen_is_unfinished() : frames_of(world).in_frame);
    json_open(json, "pairs", "[");
    if (asked_entity(world)) json_facts(json, world, asked_entity(world), ecs_pair(ECS_WILDCARD, ECS_WILDCARD));
    json_raw(json, "]");
    finding_end();
    settle_pitfalls(world);
    write_totals(world);
    if (inquiry.asked.tables) write_tables(world);
    if (!inquiry.asked.frame && !inquiry.step_is_seen) answer_now(world, "end");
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
    bool is_about_moment = inquiry.asked.topic <= TOPIC_VALUE;
    return is_about_moment && inquiry.asked.step && !inquiry.step_is_seen && recorder.step_count >= inquiry.asked.step;
}

// Called just before anything can change what a query matches, and when an operation has ended.
static void look_if_step_is_due(ecs_world *world) {
    if (!is_step_due() || !is_settled() || ecs_world_serial(world) != inquiry.asked.world) return;
    inquiry.step_is_seen = true;
    answer_now(world, inquiry.step_is_past ? "later" : "step");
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
    if (inquiry.asked.pitfalls) nan_on_report(report);
    if (inquiry.asked.component) value_on_report(report);
    if (inquiry.asked.topic == TOPIC_READS) reads_on_report(report);
    origins_on_report(report);
    if (inquiry.asked.topic == TOPIC_SEARCH) search_on_report(report);
    if (report->kind == ECS_REPORT_END) look_if_step_is_due(report->world);
    if (report->kind == ECS_REPORT_WORLD_ENDING) end_world(report->world);
    work_left = left;
}

static void on_statement(void) {
    inquiry.record_statement();
    int left = lend_work();
    if (inquiry.statements.count < recorder.frame_count) VEC_RESIZE(inquiry.statements, recorder.frame_count);
    inquiry.statements.items[recorder.frame_count - 1] = (Statement){current_step(), here};
    if (inquiry.asked.pitfalls) map_put(&inquiry.reached, hash_bytes(&here, sizeof here), &inquiry);
    if (inquiry.asked.topic == TOPIC_SEARCH) search_on_statement();
    follow_if_due();
    work_left = left;
}

// Each world counts its own frames, and which of them a question is about may not be known yet.
static void begin_frame(ecs_world *world) {
    inquiry.frame_step = current_step();
    if (!settle_asked_frame(world) || !inquiry.asked.brief || inquiry.asked.topic > TOPIC_VALUE) return;
    for (int i = 0; i < recorder.worlds.count; i++)
        if (!has_ended(i) && !map_get(&inquiry.settled_worlds, (uint64_t)i)) return;
    stop_finished();
}

static void end_frame(ecs_world *world) {
    settle_pitfalls(world);
    if (!screen.title && in_asked_frame(world)) look_at_all(world, "frame-end");
}

// The window's frame is that of every world, and gives way to the next at once.
static void end_window_frame(void) {
    for (int i = 0; i < recorder.worlds.count; i++) {
        ecs_world *world = recorder.worlds.items[i].world;
        if (has_ended(i)) continue;
        if (in_asked_frame(world)) look_at_all(world, "frame-end");
        begin_frame(world);
    }
}

void inquiry_on_screen(ScreenEvent event, const DrawCall *drawn) {
    trace_on_screen(event, drawn);
    int left = lend_work();
    if (event == SCREEN_BEGUN) inquiry.frame_step = current_step();
    if (event == SCREEN_CALLED && drawn->kind != DRAW_UPLOAD) derive_arguments_if_asked(drawn->call);
    if (event == SCREEN_CALLED && drawn->kind == DRAW_END) end_window_frame();
    work_left = left;
}

static void on_reason(const ecs_reason *reason) {
    // flecs's own queries are made with the world, before anything is reported of it.
    int world = ecs_world_serial(reason->world);
    if (world >= recorder.worlds.count || has_ended(world)) return;
    int left = lend_work();
    if (reason->kind == ECS_REASON_QUERY_GONE || reason->kind == ECS_REASON_ITERATION)
        look_if_step_is_due(reason->world);
    switch (reason->kind) {
    case ECS_REASON_DOOMED: note_doom(reason); break;
    case ECS_REASON_GET:
    case ECS_REASON_HAS: reads_on_reason(reason); break;
    case ECS_REASON_FRAME_BEGIN:
        if (!screen.title) begin_frame(reason->world);
        break;
    case ECS_REASON_FRAME_END: end_frame(reason->world); break;
    default: reason->kind >= ECS_REASON_SCHEDULE ? pipeline_on_reason(reason) : queries_on_reason(reason);
    }
    work_left = left;
}

void inquiry_start(const Asked *asked) {
    json_free(&inquiry.findings);
    if (inquiry.is_following) lang_follow(NULL);
    inquiry = (Inquiry){.is_on = asked};
    ecs_reason_listener = asked ? on_reason : NULL;
    if (!asked) return;
    inquiry_set_aim(asked);
    inquiry.record_statement = trace_listener.statement;
    trace_listener.statement = on_statement;
}

void inquiry_set_aim(const Asked *asked) {
    inquiry.asked = *asked;
    inquiry.entity_to_follow = asked->entity;
    if (asked->topic == TOPIC_ORIGIN) inquiry.asked.entity = 0;
}

int inquiry_highest_frame(void) { return inquiry.highest_frame; }

void inquiry_before_run(void) { follow_if_due(); }

static void end_living_worlds(void) {
    for (int i = 0; i < recorder.worlds.count; i++)
        if (!has_ended(i)) end_world(recorder.worlds.items[i].world);
}

void inquiry_finish(Json *trace) {
    if (!inquiry.is_on) return;
    run_afterwards(write_hits);
    run_afterwards(end_living_worlds);
    inquiry.findings.size = inquiry.findings_end;
    json_list(trace, "findings", &inquiry.findings);
    json_flag(trace, "findingsCut", inquiry.is_cut);
    inquiry_start(NULL);
}
