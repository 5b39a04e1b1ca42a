// What the program's `get` and `has` find on the asked line, and which waiting commands they do not see.
#include "trace/inquiry/internal.h"

enum { MAX_PLAIN_READS = 4, MAX_READS = 40, MAX_WAITING = 8 };

typedef struct Reads {
    int plain_count, count;
    Map awaited;      // the commands that a read has not seen, while they wait
    VEC(int) applied; // those that have left the queue since a system last ran
    int merged_at;
} Reads;

static bool is_asked(ecs_world *world, ecs_id entity) {
    const Asked *asked = &inquiry.asked;
    if (asked->topic != TOPIC_READS || (asked->entity && entity != asked_entity(world))) return false;
    if (asked->step) return current_statement().step + 1 == asked->step;
    return is_asked_line(here) && (!asked->frame || frame_of(world) == asked->frame);
}

// A command without an id clears or deletes its entity.
static bool concerns(const Act *command, const ecs_reason *read) {
    return command->entity == read->entity && !command->in_place &&
           (!command->id || ecs_id_matches(command->id, read->id) || ecs_id_matches(read->id, command->id));
}

void reads_on_reason(const ecs_reason *reason) {
    if (!is_asked(reason->world, reason->entity)) return;
    Reads *reads = inquiry.reads ? inquiry.reads : (inquiry.reads = NEW(Reads));
    const Origin *waiting[MAX_WAITING], *command;
    int count = 0;
    for (int number = -1; reads->count < MAX_READS && count < MAX_WAITING && (command = next_waiting(&number));)
        if (concerns(&command->act, reason)) waiting[count++] = command;
    if (!count && reads->plain_count++ >= MAX_PLAIN_READS) return;
    reads->count++;

    Origin origin = origin_now(reason->world, 0, false);
    introduce(reason->world, reason->entity);
    Json *json = finding_begin("read", reason->world);
    json_entity(json, "entity", reason->entity);
    json_id(json, "id", reason->world, reason->id);
    json_string(json, "operation", reason->kind == ECS_REASON_GET ? "get" : "has");
    json_flag(json, "found", reason->flag);
    if (reason->value) json_string(json, "value", value_text(reason->value));
    json_origin(json, "origin", reason->world, &origin);
    json_open(json, "waiting", "[");
    for (int i = 0; i < count; i++) {
        json_origin(json, NULL, reason->world, waiting[i]);
        map_put(&reads->awaited, (uint64_t)waiting[i]->act.command, reads);
    }
    json_raw(json, "]");
    finding_end();
}

// What comes next tells where the merge stands: before a system, or at the end of a frame.
static void write_applied(Reads *reads, const ecs_report *next) {
    for (int i = 0; i < reads->applied.count; i++) {
        Json *json = finding_begin("applied", next->world);
        json_number(json, "command", (uint64_t)reads->applied.items[i]);
        json_number(json, "merge", (uint64_t)reads->merged_at);
        json_position(json, here);
        if (next->kind == ECS_REPORT_SYSTEM) json_entity(json, "before", next->subject);
        json_flag(json, "endsFrame",
                  next->kind == ECS_REPORT_END && innermost_scope()->report.kind == ECS_REPORT_FRAME);
        finding_end();
    }
    reads->applied.count = 0;
}

static bool has_passed(ecs_world *world) {
    const Asked *asked = &inquiry.asked;
    if (asked->step) return recorder.step_count > asked->step && !inquiry.scopes.count;
    return asked->frame && recorder.worlds.count == 1 && frame_of(world) > asked->frame;
}

void reads_on_report(const ecs_report *report) {
    Reads *reads = inquiry.reads ? inquiry.reads : (inquiry.reads = NEW(Reads));
    if (report->kind == ECS_REPORT_MERGE && !reads->applied.count) reads->merged_at = current_step();
    if (report->kind == ECS_REPORT_COMMAND && map_get(&reads->awaited, (uint64_t)report->command)) {
        map_put(&reads->awaited, (uint64_t)report->command, NULL);
        VEC_PUSH(reads->applied, report->command);
    }
    const Scope *ending = report->kind == ECS_REPORT_END ? innermost_scope() : NULL;
    bool is_between_systems = inquiry.scopes.count > 1 && ending && ending[-1].report.kind == ECS_REPORT_FRAME;
    bool ends_other_merge = ending && ending->report.kind == ECS_REPORT_MERGE && !is_between_systems;
    if (report->kind == ECS_REPORT_SYSTEM || ends_other_merge || (ending && ending->report.kind == ECS_REPORT_FRAME))
        write_applied(reads, report);
    if (inquiry.asked.brief && !reads->awaited.count && !reads->applied.count && has_passed(report->world))
        stop_finished();
}
