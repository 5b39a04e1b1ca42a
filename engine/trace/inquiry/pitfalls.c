// The pitfalls that only the matcher can confirm. Both are suspected during a frame, and settled as it ends.
#include "trace/inquiry/internal.h"

typedef struct Suspect {
    Runner *runner; // the system that has missed a queued write, or the observer that has not heard of one in place
    ecs_id entity, id;
    Origin origin;
    bool matched, had; // at the system's turn
} Suspect;

static uint64_t key_of(uint64_t a, uint64_t b) { return hash_bytes((uint64_t[]){a, b}, 2 * sizeof a); }

// One finding for a system and a writer, or for an observer and a line.
static uint64_t topic_of(const Runner *runner, const Act *act) {
    return key_of((uint64_t)runner->number,
                  runner->kind == RUNNER_SYSTEM ? act->actor : (uint64_t)act->position.line << 8 | act->position.file);
}

static const query_term *term_for(const ecs_query *query, ecs_id entity, ecs_id id) {
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        bool is_about = term_matches_this(term) ? term->source.flags & REF_SELF : term->source.id == entity;
        if (is_about && term->access != ACCESS_FILTER && ecs_id_matches(id, term->id)) return term;
    }
    return NULL;
}

static bool has_now(ecs_world *world, ecs_id entity, ecs_id id) {
    if (ecs_is_pair(id)
            ? !ecs_get_alive(world, ecs_first(id)) || (!ecs_is_value_pair(id) && !ecs_get_alive(world, ecs_second(id)))
            : !ecs_is_alive(world, id))
        return false;
    return ecs_is_alive(world, entity) && !ecs_is_wildcard(id) && ecs_is_enabled(world, entity, id);
}

void suspect_missed_writes(Runner *reader) {
    ecs_world *world = reader->query->world;
    for (int i = 0; i < inquiry.suspects.count; i++)
        if (inquiry.suspects.items[i].runner == reader) inquiry.suspects.items[i].runner = NULL;
    if (!pipeline_clock(world)->in_frame) return;
    const Origin *origin;
    for (int number = -1; (origin = next_waiting(&number));) {
        const Act *act = &origin->act;
        if (act->actor_kind != ECS_REPORT_SYSTEM || act->actor == reader->entity || !act->id || !act->entity) continue;
        if (!term_for(reader->query, act->entity, act->id) || map_get(&inquiry.told, topic_of(reader, act))) continue;
        VEC_PUSH(inquiry.suspects,
                 (Suspect){reader, act->entity, act->id, *origin, query_has_entity(reader->query, act->entity),
                           has_now(world, act->entity, act->id)});
    }
}

static void suspect_unheard_write(const ecs_report *report) {
    const ecs_report *around = &innermost_scope()->report;
    // A hook or an observer that adjusts the value it is told about is part of that event.
    bool is_adjustment =
        around->kind == ECS_REPORT_HOOK || (around->kind == ECS_REPORT_OBSERVER && around->id == report->id);
    uint64_t cell = key_of(report->entity, report->id);
    if (is_adjustment) return;
    for (int i = 0; i < inquiry.runners.count; i++) {
        Runner *observer = inquiry.runners.items[i];
        ecs_query *query = observer->query;
        if (!observer->hears_set || !query || query->world != report->world) continue;
        const query_term *term = term_for(query, report->entity, report->id);
        if (!term || ecs_has(report->world, observer->entity, ECS_DISABLED)) continue;
        Origin origin = origin_now(report->world, report->id);
        if (origin.act.operation || map_get(&inquiry.told, topic_of(observer, &origin.act))) continue;
        if (term_matches_this(term) && !query_has_entity(query, report->entity)) continue;
        // The first write of a value stands for those after it, so that a loop leaves one suspect.
        uint64_t key = key_of(cell, topic_of(observer, &origin.act));
        if (map_get(&inquiry.unheard, key) && map_get(&inquiry.unheard, cell)) continue;
        map_put(&inquiry.unheard, key, observer);
        map_put(&inquiry.unheard, cell, observer);
        VEC_PUSH(inquiry.suspects, (Suspect){observer, report->entity, report->id, origin});
    }
}

void pitfalls_on_report(const ecs_report *report) {
    if (report->kind == ECS_REPORT_MUTATE) suspect_unheard_write(report);
    if (report->kind == ECS_REPORT_FRAME) settle_pitfalls(report->world);
    bool is_notice = report->kind == ECS_REPORT_OBSERVER || report->kind == ECS_REPORT_OBSERVER_SKIPPED;
    if (!is_notice || report->event != ECS_ON_SET) return;
    map_put(&inquiry.unheard, key_of(report->entity, report->id), NULL);
    for (int i = 1; i < report->count; i++) map_put(&inquiry.unheard, key_of(report->entities[i], report->id), NULL);
}

static bool is_confirmed(const Suspect *suspect, ecs_world *world) {
    if (!ecs_is_alive(world, suspect->entity)) return false;
    if (suspect->runner->kind == RUNNER_OBSERVER)
        return map_get(&inquiry.unheard, key_of(suspect->entity, suspect->id)) &&
               has_now(world, suspect->entity, suspect->id);
    return has_now(world, suspect->entity, suspect->id) != suspect->had &&
           query_has_entity(suspect->runner->query, suspect->entity) != suspect->matched;
}

void settle_pitfalls(ecs_world *world) {
    // A run that has stopped in the middle of a frame or a merge had more to do.
    bool is_interrupted = inquiry.commands.count;
    for (int i = 0; !is_interrupted && i < inquiry.suspects.count; i++) {
        const Suspect *suspect = &inquiry.suspects.items[i];
        Runner *runner = suspect->runner;
        if (!runner || !runner->query || runner->query->world != world) continue;
        uint64_t topic = topic_of(runner, &suspect->origin.act);
        if (map_get(&inquiry.told, topic) || !is_confirmed(suspect, world)) continue;
        map_put(&inquiry.told, topic, runner);
        Json *json = finding_begin(runner->kind == RUNNER_SYSTEM ? "missed-write" : "unheard-write", world);
        json_number(json, "query", (uint64_t)runner->number);
        json_entity(json, "entity", suspect->entity);
        json_id(json, "id", world, suspect->id);
        json_flag(json, "matched", suspect->matched);
        json_origin(json, "origin", world, &suspect->origin);
        finding_end();
    }
    inquiry.suspects.count = 0;
    map_free(&inquiry.unheard);
}
