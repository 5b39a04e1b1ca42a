// The order of a pipeline's systems, and what becomes of each in the frame that is asked about.
#include "trace/inquiry/internal.h"

enum { MAX_PHASES = 64 };

static void write_scheduled(Json *json, ecs_world *world, const scheduled_system *entry) {
    static const char *const causes[] = {"", "write", "after-immediate", "immediate", "threads"};
    const ecs_system *system = entry->system;
    json_open(json, NULL, "{");
    json_entity(json, "system", system->entity);
    json_number(json, "group", entry->group);
    ecs_id phases[MAX_PHASES];
    int count = 0;
    for (ecs_id at = system->entity; count < MAX_PHASES && (at = ecs_target(world, at, ECS_DEPENDS_ON, 0));)
        phases[count++] = at;
    json_entities(json, "phases", phases, count);
    json_flag(json, "idle", !entry->is_active);
    json_flag(json, "startsStretch", entry->starts_stretch);
    json_flag(json, "immediate", system->desc.immediate);
    if (entry->sync.cause) {
        json_open(json, "sync", "{");
        json_string(json, "cause", causes[entry->sync.cause]);
        json_entity(json, "other", entry->sync.writer);
        json_id(json, "written", world, entry->sync.written);
        json_id(json, "read", world, entry->sync.read);
        json_raw(json, "}");
    }
    json_raw(json, "}");
}

static void write_schedule(const ecs_reason *reason) {
    Json *json = finding_begin("schedule", reason->world);
    const Runner *pipeline = runner_of(reason->query);
    if (pipeline) json_number(json, "query", (uint64_t)pipeline->number);
    json_flag(json, "sorted", query_is_sorted(reason->query));
    json_flag(json, "startup", reason->query->flags & QUERY_BUILT_IN && reason->query->entity != ECS_BUILTIN_PIPELINE);
    json_open(json, "systems", "[");
    for (int i = 0; i < reason->count; i++)
        if (reason->systems[i].system->query) write_scheduled(json, reason->world, &reason->systems[i]);
    json_raw(json, "]");
    finding_end();
}

static void json_real(Json *json, const char *key, float number) {
    char *text = format_string("%g", (double)number);
    json_string(json, key, text);
    heap_free(text);
}

static void write_tick_source(Json *json, ecs_world *world, ecs_id source) {
    const ecs_value *timer = ecs_stored_value(world, source, ECS_TIMER);
    const ecs_value *filter = ecs_stored_value(world, source, ECS_RATE_FILTER);
    json_entity(json, "tickSource", source);
    if (timer) {
        const ecs_timer *state = (const void *)timer->as.words;
        json_real(json, "timeout", state->timeout);
        json_real(json, "time", state->time);
        json_flag(json, "stopped", !state->active);
    }
    if (filter) {
        const ecs_rate_filter *state = (const void *)filter->as.words;
        json_number(json, "rate", (uint32_t)state->rate);
        json_number(json, "ticks", (uint32_t)state->tick_count);
        if (state->source) json_entity(json, "rateSource", state->source);
    }
}

static Json *begin_turn(ecs_world *world, ecs_id system, const char *outcome) {
    Json *json = finding_begin("turn", world);
    json_entity(json, "system", system);
    json_string(json, "outcome", outcome);
    return json;
}

void write_system_run(const Scope *scope) {
    const ecs_report *report = &scope->report;
    if (!in_asked_frame(report->world) || report->subject < ECS_BUILTIN_END) return;
    Json *json =
        begin_turn(report->world, report->subject, recorder.calls_entered != scope->calls_before ? "called" : "empty");
    json_number(json, "visited", (uint64_t)scope->visited);
    json_flag(json, "byHand", scope->is_by_hand);
    json_origin(json, "origin", report->world, &scope->origin);
    finding_end();
}

static void note_passed_over(const ecs_reason *reason) {
    Runner *runner = runner_of(reason->query);
    bool is_idle = reason->kind == ECS_REASON_IDLE;
    if (!runner) return;
    runner->turns += is_idle;
    bool is_by_hand = runner->is_by_hand;
    runner->is_by_hand = false;
    if (is_idle && inquiry.asked.pitfalls) suspect_missed_writes(runner);
    if (!in_asked_frame(reason->world)) return;
    Json *json = begin_turn(reason->world, runner->entity, is_idle ? "idle" : "waiting");
    json_flag(json, "byHand", is_by_hand);
    if (runner->last_frame) json_number(json, "lastFrame", (uint64_t)runner->last_frame);
    if (!is_idle) write_tick_source(json, reason->world, reason->entity);
    finding_end();
    if (!runner->looks) look_at(runner, "passed");
}

void pipeline_on_reason(const ecs_reason *reason) {
    if (reason->kind == ECS_REASON_STRETCH_END) end_stretch_of_races(reason->world);
    switch (reason->kind) {
    case ECS_REASON_SCHEDULE:
        if (inquiry.asked.frame ? in_asked_frame(reason->world)
                                : reason->flag && !inquiry.asked.pitfalls && inquiry.asked.topic == TOPIC_MATCHES)
            write_schedule(reason);
        if (in_asked_frame(reason->world)) look_at_left_out(reason->query);
        break;
    case ECS_REASON_STRETCH_END:
        if (in_asked_frame(reason->world)) {
            Json *json = finding_begin("merge", reason->world);
            json_number(json, "count", (uint64_t)inquiry.merged);
            if (inquiry.merged) json_number(json, "start", (uint64_t)inquiry.merged_at);
            finding_end();
        }
        inquiry.merged = 0;
        break;
    case ECS_REASON_BY_HAND:
        if (runner_of(reason->query)) runner_of(reason->query)->is_by_hand = true;
        break;
    default: note_passed_over(reason);
    }
}
