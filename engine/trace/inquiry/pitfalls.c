// The pitfalls that only the matcher can confirm. Both are suspected during a frame, and settled as it ends.
#include "trace/inquiry/internal.h"

#include <string.h>

typedef struct Suspect {
    Runner *runner; // the system that has missed a queued write, or the observer that has not heard of one in place
    ecs_id entity, id;
    Origin origin;
    bool matched, had; // at the system's turn
    bool is_new;       // the entity was made in this frame
    uint64_t changed_words;
} Suspect;

enum { COMPARED_BYTES = 256 };

// One finding for a system and a writer, or for an observer and a line.
static uint64_t topic_of(const Runner *runner, const Act *act) {
    return key_of((uint64_t)runner->number,
                  runner->kind == RUNNER_SYSTEM ? act->actor : (uint64_t)act->position.line << 10 | act->position.file);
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
        bool is_new = is_made_in_this_frame(world, act->entity);
        if (!term_for(reader->query, act->entity, act->id) || map_get(&inquiry.told, topic_of(reader, act) + is_new))
            continue;
        VEC_PUSH(inquiry.suspects,
                 (Suspect){reader, act->entity, act->id, *origin, query_has_entity(reader->query, act->entity),
                           has_now(world, act->entity, act->id), is_new});
    }
}

// The words in which a value differs from when this was last called for it; all of them, if that cannot be told.
static uint64_t note_change(const ecs_report *report) {
    LangPart part = recorder.settings.part_of(report->value);
    uint32_t size = (uint32_t)report->value->type->size;
    if (!part.bytes || size > COMPARED_BYTES) return UINT64_MAX;
    uint64_t key = key_of(key_in(report->world, ecs_index(report->entity)), key_of(report->id, size)), words = 0;
    uint8_t *before = map_get(&inquiry.heard_values, key);
    if (!before) return map_put(&inquiry.heard_values, key, heap_copy(part.bytes, size)), UINT64_MAX;
    for (uint32_t i = 0; i < size; i++)
        if (before[i] != part.bytes[i]) words |= lang_words(i, 1);
    memcpy(before, part.bytes, size);
    // What has changed may be memory that the value owns.
    return !words && report->value->type->nontrivial >> ECS_DESTRUCT & 1 ? UINT64_MAX : words;
}

static void suspect_unheard_write(const ecs_report *report, Runner *observer, uint64_t changed_words) {
    Origin origin = origin_of(report);
    if (origin.act.operation || map_get(&inquiry.told, topic_of(observer, &origin.act))) return;
    if (observer->read_words && !(changed_words & observer->read_words)) return;
    // The first write of a value stands for those after it, so that a loop leaves one suspect.
    uint64_t cell = key_of(report->entity, report->id), key = key_of(cell, topic_of(observer, &origin.act));
    if (map_get(&inquiry.unheard, key) && map_get(&inquiry.unheard, cell)) return;
    map_put(&inquiry.unheard, key, observer);
    map_put(&inquiry.unheard, cell, observer);
    VEC_PUSH(inquiry.suspects, (Suspect){observer, report->entity, report->id, origin, .changed_words = changed_words});
}

static void note_stored_value(const ecs_report *report) {
    const ecs_report *around = &innermost_scope()->report;
    // A hook or an observer that adjusts the value it is told about is part of that event.
    bool is_adjustment =
        around->kind == ECS_REPORT_HOOK || (around->kind == ECS_REPORT_OBSERVER && around->id == report->id);
    bool is_compared = false;
    uint64_t changed_words = 0;
    for (int i = 0; i < inquiry.runners.count; i++) {
        Runner *observer = inquiry.runners.items[i];
        ecs_query *query = observer->query;
        if (!observer->hears_set || !query || query->world != report->world) continue;
        const query_term *term = term_for(query, report->entity, report->id);
        if (!term) continue;
        if (!is_compared) changed_words = note_change(report);
        is_compared = true;
        if (report->kind != ECS_REPORT_MUTATE || is_adjustment || !changed_words) return;
        if (ecs_has(report->world, observer->entity, ECS_DISABLED)) continue;
        if (!term_matches_this(term) || query_has_entity(query, report->entity))
            suspect_unheard_write(report, observer, changed_words);
    }
}

// Learns which fields an OnSet observer reads. One that listens to several components is taken to read them all.
static void probe_observer(const ecs_report *report) {
    if (report->kind == ECS_REPORT_END && innermost_scope()->report.event == ECS_ON_SET && !recorder.probed.value)
        recorder.settings.probe(NULL, NULL);
    bool is_call = report->kind == ECS_REPORT_OBSERVER && report->event == ECS_ON_SET && report->value;
    Runner *observer = is_call ? runner_of(report->query) : NULL;
    uint32_t fields = observer ? observer->query->data_fields : 0;
    if (fields && !(fields & (fields - 1))) recorder.settings.probe(report->value, &observer->read_words);
}

void pitfalls_on_report(const ecs_report *report) {
    if (stores_value(report)) note_stored_value(report);
    if (report->kind == ECS_REPORT_FRAME) settle_pitfalls(report->world);
    probe_observer(report);
    bool is_notice = report->kind == ECS_REPORT_OBSERVER || report->kind == ECS_REPORT_OBSERVER_SKIPPED;
    if (!is_notice || report->event != ECS_ON_SET) return;
    map_put(&inquiry.unheard, key_of(report->entity, report->id), NULL);
    for (int i = 1; i < report->count; i++) map_put(&inquiry.unheard, key_of(report->entities[i], report->id), NULL);
}

static bool is_confirmed(const Suspect *suspect, ecs_world *world) {
    if (!ecs_is_alive(world, suspect->entity)) return false;
    // An observer that has read nothing yet may depend on any of the value.
    uint64_t read_words = suspect->runner->read_words ? suspect->runner->read_words : UINT64_MAX;
    if (suspect->runner->kind == RUNNER_OBSERVER)
        return suspect->changed_words & read_words && map_get(&inquiry.unheard, key_of(suspect->entity, suspect->id)) &&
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
        uint64_t topic = topic_of(runner, &suspect->origin.act) + suspect->is_new;
        if (map_get(&inquiry.told, topic) || !is_confirmed(suspect, world)) continue;
        map_put(&inquiry.told, topic, runner);
        introduce(world, suspect->entity);
        Json *json = finding_begin(runner->kind == RUNNER_SYSTEM ? "missed-write" : "unheard-write", world);
        json_number(json, "query", (uint64_t)runner->number);
        json_entity(json, "entity", suspect->entity);
        json_id(json, "id", world, suspect->id);
        json_flag(json, "matched", suspect->matched);
        json_flag(json, "isNew", suspect->is_new);
        json_origin(json, "origin", world, &suspect->origin);
        finding_end();
    }
    inquiry.suspects.count = 0;
    map_free(&inquiry.unheard);
}
