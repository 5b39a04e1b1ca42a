// Follows what is in progress, so that any change can be put down to a line, a system or observer, and a frame.
#include "trace/inquiry/internal.h"

Scope *innermost_scope(void) {
    static Scope outside;
    return inquiry.scopes.count ? &VEC_LAST(inquiry.scopes) : &outside;
}

static Origin fresh_origin(ecs_world *world) {
    FrameCount frames = frames_of(world);
    Origin origin = {
        {.position = here, .step = current_step(), .frames_done = frames.done, .in_frame = frames.in_frame}};
    for (int i = inquiry.scopes.count; i--;) {
        const Scope *scope = &inquiry.scopes.items[i];
        ecs_report_kind kind = scope->report.kind;
        if (kind != ECS_REPORT_SYSTEM && kind != ECS_REPORT_OBSERVER && kind != ECS_REPORT_HOOK) continue;
        origin.act.actor_kind = (uint8_t)kind;
        origin.act.actor = kind == ECS_REPORT_HOOK ? scope->report.id : scope->report.subject;
        if (kind != ECS_REPORT_SYSTEM) origin.trigger = scope->origin.act;
        break;
    }
    return origin;
}

Origin origin_of_command(ecs_world *world, int command) {
    const Origin *queued = map_get(&inquiry.commands, (uint64_t)command);
    return queued ? *queued : fresh_origin(world);
}

Origin origin_now(ecs_world *world, ecs_id id, bool removes) {
    const Scope *scope = innermost_scope();
    ecs_report_kind kind = scope->report.kind;
    if (kind == ECS_REPORT_OPERATION || kind == ECS_REPORT_ENQUEUE || kind == ECS_REPORT_COMMAND) return scope->origin;
    const ecs_effect *effect = kind == ECS_REPORT_BATCH ? effect_behind(&scope->report, id, removes) : NULL;
    return effect ? origin_of_command(world, effect->command) : fresh_origin(world);
}

Origin origin_of(const ecs_report *report) {
    bool is_batched = innermost_scope()->report.kind == ECS_REPORT_BATCH;
    if (is_batched && report->kind == ECS_REPORT_WRITE && report->command >= 0)
        return origin_of_command(report->world, report->command);
    return origin_now(report->world, report->id, is_removal(report));
}

const Origin *next_waiting(int *number) {
    if (*number < inquiry.first_waiting) *number = inquiry.first_waiting - 1;
    while (inquiry.commands.count && ++*number <= inquiry.last_waiting) {
        const Origin *origin = map_get(&inquiry.commands, (uint64_t)*number);
        if (origin) return origin;
    }
    return NULL;
}

static void note_line(const ecs_report *report, const Origin *origin) {
    bool is_call = report->kind == ECS_REPORT_OBSERVER;
    bool is_asked = is_asked_line(origin->act.position) || is_asked_line(origin->trigger.position);
    if (!is_asked || inquiry.asked.topic != TOPIC_MATCHES) return;
    Runner *observer = is_call ? runner_of(report->query) : NULL;
    bool *is_told = observer ? &observer->is_heard : &inquiry.line_is_seen;
    if (*is_told) return;
    *is_told = true;
    Json *json = finding_begin("line", report->world);
    if (observer) json_entity(json, "observer", report->subject);
    json_origin(json, "origin", report->world, origin);
    finding_end();
}

static Origin origin_of_opening(const ecs_report *report) {
    Origin origin = origin_of(report);
    if (report->kind == ECS_REPORT_COMMAND) {
        Origin *queued = map_get(&inquiry.commands, (uint64_t)report->command);
        map_put(&inquiry.commands, (uint64_t)report->command, NULL);
        if (queued) origin = *queued;
        heap_free(queued);
    } else if (report->kind == ECS_REPORT_OPERATION || report->kind == ECS_REPORT_ENQUEUE) {
        // One inside another is flecs's own doing, and the outer one is the program's.
        if (!origin.act.operation) {
            origin.act.operation = report->text;
            origin.act.entity = report->entity;
            origin.act.id = report->id;
            if (report->id) origin.act.id_number = catalog_id(report->world, report->id);
        }
    }
    if (report->kind == ECS_REPORT_ENQUEUE) {
        origin.act.queued = true;
        origin.act.command = report->command;
        origin.act.in_place = report->flag;
        origin.act.stage = ecs_stage_number(report->stage);
        if (!inquiry.commands.count) inquiry.first_waiting = report->command;
        inquiry.last_waiting = report->command;
        map_put(&inquiry.commands, (uint64_t)report->command, heap_copy(&origin, sizeof origin));
    }
    return origin;
}

static void close_scope(const ecs_report *end) {
    if (innermost_scope()->has_worker) {
        innermost_scope()->has_worker = false;
        return;
    }
    Scope scope = VEC_POP(inquiry.scopes);
    if (scope.report.kind == ECS_REPORT_SYSTEM) write_system_run(&scope);
    if (!end->query || !end->count) return;
    Runner *observer = add_runner((ecs_query *)end->query, end->entity, RUNNER_OBSERVER);
    for (int i = 0; observer && i < end->count; i++) observer->hears_set |= end->entities[i] == ECS_ON_SET;
}

// Each stage that has commands reports a merge of its own.
static void note_merge(const ecs_report *merge) {
    bool follows_another = inquiry.merged && merge->reason != ECS_MERGE_SYSTEM && ecs_stage_number(merge->stage) > 0;
    inquiry.merged = merge->count + (follows_another ? inquiry.merged : 0);
    if (!follows_another) inquiry.merged_at = current_step();
}

void origins_on_report(const ecs_report *report) {
    switch (report->kind) {
    case ECS_REPORT_END: close_scope(report); return;
    case ECS_REPORT_WORKER: innermost_scope()->has_worker = true; return;
    case ECS_REPORT_MUTATE:
        if (inquiry.asked.line) {
            Origin origin = fresh_origin(report->world);
            note_line(report, &origin);
        }
        return;
    case ECS_REPORT_MERGE:
        if (report->reason == ECS_MERGE_SYNC_POINT || report->reason == ECS_MERGE_FRAME_END ||
            (report->reason == ECS_MERGE_SYSTEM && innermost_scope()->report.kind != ECS_REPORT_SYSTEM))
            note_merge(report);
        break;
    case ECS_REPORT_OPERATION:
    case ECS_REPORT_DEFINE:
    case ECS_REPORT_HOOK:
    case ECS_REPORT_OBSERVER:
    case ECS_REPORT_ENQUEUE:
    case ECS_REPORT_BATCH:
    case ECS_REPORT_COMMAND:
    case ECS_REPORT_FRAME:
    case ECS_REPORT_SYSTEM: break;
    default: return;
    }
    Scope scope = {*report, origin_of_opening(report)};
    scope.report.commands = NULL;
    if (report->kind == ECS_REPORT_OBSERVER || scope.origin.act.operation) note_line(report, &scope.origin);
    VEC_PUSH(inquiry.scopes, scope);
}

static void open_act(Json *json, const char *key, ecs_world *world, const Act *act) {
    json_open(json, key, "{");
    json_position(json, act->position);
    json_number(json, "step", (uint64_t)act->step);
    json_number(json, act->in_frame ? "frame" : "afterFrame", (uint64_t)act->frames_done + act->in_frame);
    if (act->operation) json_string(json, "operation", act->operation);
    if (act->entity) json_entity(json, "entity", act->entity);
    if (act->id) json_number(json, "id", (uint64_t)act->id_number);
    json_flag(json, "queued", act->queued);
    if (act->queued) json_number(json, "command", (uint64_t)act->command);
    if (act->actor_kind == ECS_REPORT_HOOK)
        json_id(json, "hookOf", world, act->actor);
    else if (act->actor_kind)
        json_entity(json, act->actor_kind == ECS_REPORT_SYSTEM ? "system" : "observer", act->actor);
}

void json_origin(Json *json, const char *key, ecs_world *world, const Origin *origin) {
    open_act(json, key, world, &origin->act);
    if (origin->trigger.operation) {
        open_act(json, "trigger", world, &origin->trigger);
        json_raw(json, "}");
    }
    json_raw(json, "}");
}
