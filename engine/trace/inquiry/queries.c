// What each query matches at the moment that is asked about, and why.
#include "trace/inquiry/internal.h"

#include <string.h>

enum {
    MAX_RUNNERS = 2000,
    MAX_LOOKS = 8, // at one query in one frame
    MAX_LIMITS = 200,
    MAX_ANCESTORS = 16,
};

Runner *runner_of(const ecs_query *query) { return map_get(&inquiry.runner_by_query, (uintptr_t)query); }

// A query that is no entity, and is made again and again by one line, counts as one.
static uint64_t place_of(const ecs_query *query, ecs_id entity) {
    uint64_t place = (entity * 31 + (uint64_t)ecs_world_serial(query->world)) * 31 + hash_bytes(&here, sizeof here);
    for (int i = 0; i < query->term_count; i++) place = place * 31 + query->terms[i].id + query->terms[i].source.id;
    return place;
}

Runner *add_runner(ecs_query *query, ecs_id entity, int kind) {
    static const char *const kinds[] = {"query", "system", "pipeline", "observer"};
    Runner *runner = map_get(&inquiry.runner_by_place, place_of(query, entity));
    if (!runner && !entity && inquiry.runners.count >= MAX_RUNNERS) return NULL;
    if (!runner) {
        runner =
            heap_copy(&(Runner){.world = query->world, .entity = entity, .number = inquiry.runners.count, .kind = kind},
                      sizeof *runner);
        VEC_PUSH(inquiry.runners, runner);
        map_put(&inquiry.runner_by_place, place_of(query, entity), runner);
        Json *json = finding_begin("query", query->world);
        json_number(json, "query", (uint64_t)runner->number);
        json_string(json, "what", kinds[kind]);
        if (entity) json_entity(json, "entity", entity);
        json_position(json, here);
        json_flag(json, "builtIn", query->flags & QUERY_BUILT_IN);
        json_terms(json, query);
        finding_end();
    }
    runner->query = query;
    map_put(&inquiry.runner_by_query, (uintptr_t)query, runner);
    return runner;
}

// The first target at each level, which is the only one for an exclusive relationship.
static void write_ancestry(Json *json, ecs_world *world, const query_term *term, const term_verdict *verdict) {
    ecs_id line[MAX_ANCESTORS + 1] = {verdict->source};
    int count = 0;
    bool is_transitive = term->traits & TERM_TRANSITIVE && term->source.flags & REF_SELF && !verdict->holder;
    ecs_id relationship = is_transitive ? term->first.id : term->source.flags & REF_UP ? term->traverse : ECS_IS_A;
    json_flag(json, "transitive", is_transitive);
    while (count < MAX_ANCESTORS && line[count] != verdict->holder && ecs_is_alive(world, line[count]) &&
           (line[count + 1] = ecs_target(world, line[count], relationship, 0)))
        count++;
    json_entities(json, "ancestors", line + 1, count);
    // A prefab may have what its instance lacks, where the id is not inherited or the term says self.
    if (!is_transitive && !(term->source.flags & REF_UP) && !verdict->is_found && count &&
        ecs_table_find(ecs_table_of(world, line[1]), verdict->id, 0) >= 0)
        json_entity(json, "prefabHas", line[1]);

    json_open(json, "facts", "[");
    json_facts(json, world, verdict->source, verdict->id);
    // What an entity has in place of the pair that is sought.
    if ((is_transitive || !verdict->is_found) && ecs_is_pair(verdict->id) && !ecs_is_wildcard(verdict->id))
        json_facts(json, world, verdict->source, ecs_pair(ecs_first(verdict->id), ECS_WILDCARD));
    if (!is_transitive && term->source.flags & REF_UP) {
        json_facts(json, world, verdict->source, ecs_pair(relationship, ECS_WILDCARD));
        for (int i = 1; !verdict->holder && i <= count; i++) json_facts(json, world, line[i], verdict->id);
    }
    if (verdict->holder) json_facts(json, world, verdict->holder, verdict->id);
    json_raw(json, "]");
}

void json_check(Json *json, const char *key, ecs_query *query, ecs_id entity) {
    static const char *const outcomes[] = {"untested", "passed", "failed"};
    ecs_world *world = query->world;
    query_verdict *verdict = NEW(query_verdict);
    query_explain(query, entity, verdict);
    json_open(json, key, "{");
    ecs_id tag = entity ? query_hiding_tag(query, entity) : 0;
    if (tag) {
        json_id(json, "hiddenBy", world, tag);
        json_open(json, "facts", "[");
        json_facts(json, world, entity, tag);
        json_raw(json, "]");
    }
    json_open(json, "variables", "[");
    for (int i = 1; i < query->variable_count; i++) {
        if (!verdict->variables[i]) continue;
        json_open(json, NULL, "[");
        json_string(json, NULL, query->variable_names[i]);
        json_entity(json, NULL, verdict->variables[i]);
        json_raw(json, "]");
    }
    json_raw(json, "],\"terms\":[");
    for (int i = 0; i < query->term_count; i++) {
        const term_verdict *term = &verdict->terms[i];
        json_open(json, NULL, "{");
        json_string(json, "outcome", outcomes[term->outcome]);
        json_flag(json, "found", term->is_found);
        json_flag(json, "toggled", term->is_toggled);
        json_id(json, "id", world, term->id);
        if (term->holder) json_entity(json, "holder", term->holder);
        if (term->source) {
            json_entity(json, "source", term->source);
            json_flag(json, "gone", !ecs_is_alive(world, term->source));
            if (term->outcome && term->id) write_ancestry(json, world, &query->terms[i], term);
        }
        json_raw(json, "}");
    }
    json_raw(json, "]}");
    heap_free(verdict);
}

typedef struct {
    Json *json; // NULL to stop at the first result that has something
    ecs_id entity;
    Map seen;
    bool has_entity, has_any;
} Preview;

static bool preview_result(const query_iter *it, void *context) {
    Preview *preview = context;
    Json *json = preview->json;
    preview->has_any |= it->count || !(it->query->flags & QUERY_HAS_THIS);
    if (!json) return !preview->has_any;
    // A wildcard or a variable can give the same rows many times.
    uint64_t key = (uintptr_t)it->table + ((uint64_t)it->offset << 44) + ((uint64_t)it->count << 32) + 1;
    if ((!it->table && !it->count) || (it->table && map_get(&preview->seen, key))) return true;
    map_put(&preview->seen, key, preview);
    json_open(json, NULL, "{");
    if (it->table) json_number(json, "table", (uint64_t)catalog_table(it->table));
    json_open(json, "entities", "[");
    for (int row = 0; row < it->count; row++) {
        preview->has_entity |= query_entity(it, row) == preview->entity;
        json_entity(json, NULL, query_entity(it, row));
    }
    json_raw(json, "]}");
    return true;
}

void look_at(Runner *runner, const char *when) {
    ecs_query *query = runner->query;
    ecs_id entity = asked_entity(query->world);
    Json *json = finding_begin("look", query->world);
    json_number(json, "query", (uint64_t)runner->number);
    json_string(json, "when", when);
    Preview preview = {json, entity};
    json_open(json, "results", "[");
    query_preview(query, preview_result, &preview);
    json_raw(json, "]");
    map_free(&preview.seen);
    if (!preview.has_any) json_check(json, "nothing", query, 0);
    json_flag(json, "matches", preview.has_entity);
    if (entity && ecs_is_alive(query->world, entity)) json_check(json, "check", query, entity);
    ecs_query *pipeline = query_of_entity(query->world, pipeline_get(query->world));
    if (runner->kind == RUNNER_SYSTEM && pipeline && runner_of(pipeline) &&
        !query_has_entity(pipeline, runner->entity)) {
        json_number(json, "pipeline", (uint64_t)runner_of(pipeline)->number);
        json_check(json, "leftOut", pipeline, runner->entity);
    }
    finding_end();
    runner->looks++;
}

static void write_visits(Runner *runner, ecs_world *world) {
    Json *json = finding_begin("visits", world);
    json_number(json, "query", (uint64_t)runner->number);
    json_open(json, "entities", "[");
    for (int i = 0; i < runner->visited.capacity; i++)
        if (runner->visited.slots[i].value) json_entity(json, NULL, runner->visited.slots[i].key);
    json_raw(json, "]");
    finding_end();
    map_free(&runner->visited);
}

void write_all_visits(ecs_world *world) {
    for (int i = 0; i < inquiry.runners.count; i++) {
        Runner *runner = inquiry.runners.items[i];
        if (runner->visited.count && runner->world == world) write_visits(runner, world);
    }
}

static bool is_looked_at(const Runner *runner, const ecs_world *world) {
    return runner->kind <= RUNNER_SYSTEM && runner->query && runner->query->world == world;
}

void look_at_all(ecs_world *world, const char *when) {
    for (int i = 0; i < inquiry.runners.count; i++) {
        Runner *runner = inquiry.runners.items[i];
        if (is_looked_at(runner, world) && (!inquiry.asked.frame || !runner->looks)) look_at(runner, when);
    }
}

void look_at_left_out(ecs_query *pipeline) {
    for (int i = 0; pipeline->entity == pipeline_get(pipeline->world) && i < inquiry.runners.count; i++) {
        Runner *runner = inquiry.runners.items[i];
        if (runner->kind != RUNNER_SYSTEM || runner->looks || !is_looked_at(runner, pipeline->world)) continue;
        if (!query_has_entity(pipeline, runner->entity)) look_at(runner, "passed");
    }
}

static bool list_entities(const query_iter *it, void *context) {
    Preview *preview = context;
    for (int row = 0; row < it->count; row++) {
        ecs_id entity = query_entity(it, row);
        if (!map_get(&preview->seen, entity)) json_entity(preview->json, NULL, entity);
        map_put(&preview->seen, entity, preview);
    }
    return true;
}

// The query is not the program's, so nobody hears of it.
void write_entities_of_query(ecs_world *world) {
    void (*listener)(const ecs_reason *) = ecs_reason_listener;
    ecs_reason_listener = NULL;
    query_desc *desc = NEW(query_desc);
    desc->expression = inquiry.asked.query;
    desc->cache_kind = CACHE_NONE;
    query_refusal refusal = {0};
    ecs_id scope = ecs_set_scope(world, 0);
    ecs_query *query = query_create(world, desc, &refusal);
    ecs_set_scope(world, scope);
    heap_free(desc);

    Preview preview = {finding_begin("entities", world)};
    json_flag(preview.json, "later", inquiry.step_is_past);
    if (!query) json_string(preview.json, "refusal", refusal.reason);
    if (!query && refusal.unknown_name) json_string(preview.json, "unknownName", refusal.unknown_name);
    if (query) json_terms(preview.json, query);
    json_open(preview.json, "entities", "[");
    if (query) query_preview(query, list_entities, &preview);
    json_raw(preview.json, "]");
    if (query && !preview.seen.count) json_check(preview.json, "nothing", query, 0);
    finding_end();
    for (int i = 0; i < preview.seen.capacity; i++)
        if (preview.seen.slots[i].value) introduce(world, preview.seen.slots[i].key);
    map_free(&preview.seen);
    if (query) query_release(query);
    ecs_reason_listener = listener;
}

static void note_iteration(Runner *runner) {
    ecs_query *query = runner->query;
    // The workers of a system share one turn.
    const Scope *scope = innermost_scope();
    if (scope->has_worker && scope->has_begun && scope->report.subject == runner->entity) return;
    runner->turns++;
    if (!innermost_scope()->has_begun) innermost_scope()->calls_before = recorder.calls_entered;
    innermost_scope()->has_begun = true;
    if (runner->kind == RUNNER_SYSTEM) {
        innermost_scope()->is_by_hand |= runner->is_by_hand;
        runner->is_by_hand = false;
        runner->last_frame = frame_of(query->world);
    }
    if (inquiry.asked.pitfalls && runner->kind == RUNNER_SYSTEM) {
        Preview preview = {0};
        if (!runner->has_matched) query_preview(query, preview_result, &preview);
        runner->has_matched |= preview.has_any;
        suspect_missed_writes(runner);
    }
    if (!in_asked_frame(query->world)) return;
    ecs_id entity = asked_entity(query->world);
    bool matches = entity && query_has_entity(query, entity);
    if (!runner->has_turn || (matches != runner->matched_last && runner->looks < MAX_LOOKS)) look_at(runner, "turn");
    runner->has_turn = true;
    runner->matched_last = matches;
}

static void note_result(Runner *runner, const query_iter *it) {
    Scope *scope = innermost_scope();
    if (scope->report.kind == ECS_REPORT_SYSTEM && scope->report.subject == runner->entity) scope->visited += it->count;
    for (int row = 0; row < it->count && in_asked_frame(it->world); row++)
        map_put(&runner->visited, query_entity(it, row), runner);
}

static void note_limit(Runner *runner, const ecs_reason *reason) {
    if (!in_asked_frame(reason->world) || runner->limits++ >= MAX_LIMITS) return;
    Json *json = finding_begin("limit", reason->world);
    json_number(json, "query", (uint64_t)runner->number);
    json_position(json, here);
    if (reason->kind == ECS_REASON_GROUP) json_entity(json, "group", reason->id);
    if (reason->kind == ECS_REASON_VARIABLE)
        json_string(json, "variable", reason->query->variable_names[reason->count]);
    if (reason->entity) json_entity(json, "value", reason->entity);
    finding_end();
}

static void note_refusal(const ecs_reason *reason) {
    const ecs_report *around = &innermost_scope()->report;
    uint64_t key = key_of(reason->entity, hash_bytes(&here, sizeof here));
    if (map_get(&inquiry.told, key)) return;
    map_put(&inquiry.told, key, &inquiry);
    Json *json = finding_begin("refused", reason->world);
    json_string(json, "what", around->kind == ECS_REPORT_DEFINE ? around->text : "query");
    if (reason->entity) json_entity(json, "entity", reason->entity);
    json_position(json, here);
    json_string(json, "reason", reason->text);
    finding_end();
}

static void note_made(ecs_query *query) {
    const ecs_report *around = &innermost_scope()->report;
    const char *what = around->kind == ECS_REPORT_DEFINE ? around->text : "";
    bool is_pipeline = query->flags & QUERY_BUILT_IN || !strcmp(what, "pipeline");
    if (strcmp(what, "observer") != 0)
        add_runner(query, query->entity,
                   query->flags & QUERY_OF_SYSTEM ? RUNNER_SYSTEM
                   : is_pipeline                  ? RUNNER_PIPELINE
                                                  : RUNNER_QUERY);
}

// A query that is no entity goes with its handle, and so mostly just before the world does.
static void note_gone(Runner *runner, ecs_query *query) {
    map_put(&inquiry.runner_by_query, (uintptr_t)query, NULL);
    if (runner->query != query) return;
    bool is_about_end =
        inquiry.asked.topic == TOPIC_MATCHES && !inquiry.asked.frame && !inquiry.asked.step && !inquiry.asked.pitfalls;
    if (runner->kind == RUNNER_QUERY && is_about_end && !runner->looks) look_at(runner, "gone");
    if (runner->entity) {
        json_number(finding_begin("gone", query->world), "query", (uint64_t)runner->number);
        finding_end();
    }
    runner->query = NULL;
}

void queries_on_reason(const ecs_reason *reason) {
    if (reason->kind == ECS_REASON_REFUSED) return note_refusal(reason);
    Runner *runner = runner_of(reason->query);
    if (reason->kind == ECS_REASON_QUERY_MADE) note_made(reason->query);
    if (!runner) return;
    if (reason->kind == ECS_REASON_QUERY_GONE) note_gone(runner, reason->query);
    if (runner->kind > RUNNER_SYSTEM || runner->query != reason->query) return;
    if (reason->kind == ECS_REASON_ITERATION) note_iteration(runner);
    if (reason->kind == ECS_REASON_RESULT) note_result(runner, reason->it);
    if (reason->kind >= ECS_REASON_GROUP) note_limit(runner, reason);
}
