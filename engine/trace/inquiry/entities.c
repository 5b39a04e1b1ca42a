// What each entity is called, how it came by its ids, and why it was deleted.
#include "trace/inquiry/internal.h"

#include <string.h>

// An entity that keeps changing a pair's target would otherwise leave a fact for each.
enum { MAX_FACTS = 64, MAX_INTRODUCED = 20000 };

typedef struct Doom {
    int id_number;        // of the id whose cleanup deletes the entity
    ecs_id first, second; // its halves
    bool is_delete_with;
    Origin origin;
} Doom;

static uint64_t index_key(const ecs_world *world, ecs_id entity) {
    return (uint64_t)ecs_world_serial(world) << 32 | ecs_index(entity);
}

static Known *find_known(const ecs_world *world, ecs_id entity) {
    Known *known = map_get(&inquiry.known, index_key(world, entity));
    return known && known->entity == entity ? known : NULL;
}

static Known *know(const ecs_world *world, ecs_id entity) {
    Known *known = map_get(&inquiry.known, index_key(world, entity));
    if (!known) map_put(&inquiry.known, index_key(world, entity), known = NEW(Known));
    if (known->entity == entity) return known;
    heap_free(known->name);
    heap_free(known->doom);
    VEC_FREE(known->facts);
    *known = (Known){entity, .made_at = current_step()};
    return known;
}

static void write_entity(ecs_world *world, const Known *known, const char *name, const char *fate) {
    Json *json = finding_begin("entity", world);
    json_entity(json, "entity", known->entity);
    json_string(json, "name", name);
    if (known->parent) json_entity(json, "parent", known->parent);
    if (known->entity >= ECS_BUILTIN_END || known->made_at) json_number(json, "made", (uint64_t)known->made_at);
    if (known->made_on.line) json_position(json, known->made_on);
    if (fate) json_flag(json, fate, true);
    finding_end();
}

void write_living_entities(ecs_world *world) {
    if (asked_entity(world)) introduce(world, asked_entity(world));
    int32_t count;
    ecs_id *alive = ecs_alive_entities(world, &count);
    for (int i = 0; i < count; i++) {
        const Known *known = find_known(world, alive[i]);
        const char *name = known && known->name ? known->name : ecs_identifier(world, alive[i], ECS_NAME);
        if (name) write_entity(world, known ? known : &(Known){alive[i]}, name, NULL);
    }
    heap_free(alive);
}

void introduce(ecs_world *world, ecs_id entity) {
    Known *known = find_known(world, entity);
    if (!known || known->name || known->is_introduced || !known->made_on.line) return;
    if (inquiry.introduced++ >= MAX_INTRODUCED) return;
    known->is_introduced = true;
    Json *json = finding_begin("unnamed", world);
    json_entity(json, "entity", entity);
    json_position(json, known->made_on);
    if (known->prefab) json_entity(json, "prefab", known->prefab);
    finding_end();
}

bool is_made_in_this_frame(ecs_world *world, ecs_id entity) {
    const Known *known = find_known(world, entity);
    return known && known->made_at > inquiry.frame_step;
}

// Without an entity to explain, only why a system or phase is disabled can be asked.
static bool needs_fact(ecs_id entity, ecs_id id) {
    bool asks_of_others = inquiry.asked.entity && inquiry.asked.topic == TOPIC_MATCHES;
    return asks_of_others || entity == inquiry.asked.entity || id == ECS_DISABLED || entity < ECS_LOW_ID_END;
}

static void keep_fact(ecs_world *world, ecs_id entity, Fact new) {
    Known *known = know(world, entity);
    new.id_number = catalog_id(world, new.id);
    for (int i = known->facts.count; i--;) {
        const Fact *fact = &known->facts.items[i];
        bool is_outdated = fact->id == new.id && (new.kind < FACT_ON || fact->kind >= FACT_ON);
        if (is_outdated && fact->kind == FACT_REMOVED && new.kind == FACT_ADDED &&entity == asked_entity(world))
            new.removal = heap_copy(&fact->origin, sizeof fact->origin);
        if (is_outdated || (known->facts.count >= MAX_FACTS && fact->kind == FACT_REMOVED && fact->id & ECS_PAIR)) {
            heap_free(fact->removal);
            VEC_REMOVE(known->facts, i);
        }
    }
    VEC_PUSH(known->facts, new);
}

static void note_fact(const ecs_report *report, ecs_id id, int kind) {
    ecs_world *world = report->world;
    if (inquiry.asked.pitfalls && kind == FACT_ADDED && frame_of(world))
        map_put(&inquiry.added_in_frames, key_in(world, ecs_is_pair(id) ? ecs_first(id) : ecs_index(id)), world);
    if (needs_fact(report->entity, id))
        keep_fact(world, report->entity,
                  (Fact){id, .kind = kind, .origin = origin_now(world, id, kind == FACT_REMOVED)});
}

// No move will tell of what a batch takes away and brings back, or the other way round.
static void note_passing_effects(const ecs_report *batch) {
    for (int i = 0; i < batch->effect_count; i++) {
        const ecs_effect *effect = &batch->effects[i];
        if (effect->lasts || !needs_fact(batch->entity, effect->id)) continue;
        keep_fact(batch->world, batch->entity,
                  (Fact){effect->id, .kind = effect->removes ? FACT_REMOVED : FACT_ADDED,
                         .origin = origin_of_command(batch->world, effect->command)});
    }
}

static void note_difference(const ecs_report *report, const ecs_table *has, const ecs_table *lacks, int kind) {
    for (int i = 0; has && i < ecs_table_id_count(has); i++) {
        ecs_id id = ecs_table_ids(has)[i];
        if (lacks && ecs_table_find(lacks, id, 0) >= 0) continue;
        note_fact(report, id, kind);
        ecs_id target = kind == FACT_ADDED && ecs_is_pair(id) ? ecs_get_alive(report->world, ecs_second(id)) : 0;
        if (ecs_is_pair_of(id, ECS_CHILD_OF)) know(report->world, report->entity)->parent = target;
        if (ecs_is_pair_of(id, ECS_IS_A) && target) know(report->world, report->entity)->prefab = target;
    }
}

void json_facts(Json *json, ecs_world *world, ecs_id entity, ecs_id pattern) {
    static const char *const kinds[] = {"added", "removed", "on", "off", "queued"};
    const Known *known = find_known(world, entity);
    for (int i = 0, number = -1;; i++) {
        const Fact *fact = known && i < known->facts.count ? &known->facts.items[i] : NULL;
        const Origin *origin = fact ? &fact->origin : next_waiting(&number);
        if (!origin) return;
        ecs_id id = fact ? fact->id : origin->act.id;
        if (!id || !ecs_id_matches(id, pattern) || (!fact && origin->act.entity != entity)) continue;
        json_open(json, NULL, "{");
        json_string(json, "change", kinds[fact ? fact->kind : COUNT_OF(kinds) - 1]);
        json_entity(json, "entity", entity);
        json_number(json, "id", (uint64_t)(fact ? fact->id_number : origin->act.id_number));
        json_origin(json, "origin", world, origin);
        if (fact && fact->removal) json_origin(json, "removal", world, fact->removal);
        json_raw(json, "}");
    }
}

void note_doom(const ecs_reason *reason) {
    ecs_world *world = reason->world;
    Known *known = know(world, reason->entity);
    ecs_id id = reason->id;
    if (known->doom || !inquiry.asked.entity) return;
    known->doom = heap_copy(
        &(Doom){catalog_id(world, id), ecs_get_alive(world, ecs_is_pair(id) ? ecs_first(id) : ecs_index(id)),
                ecs_is_pair(id) ? ecs_get_alive(world, ecs_second(id)) : 0, reason->flag, origin_now(world, 0, false)},
        sizeof(Doom));
}

// Each link is an entity that goes because an entity in one of its ids does. The last of those is the one that the
// program deleted.
static void write_deletion(ecs_world *world, const Known *known) {
    Origin origin = origin_now(world, 0, false);
    Json *json = finding_begin("deletion", world);
    json_open(json, "chain", "[");
    Map seen = {0};
    while (known && known->doom && !map_get(&seen, known->entity)) {
        const Doom *doom = known->doom;
        origin = doom->origin;
        if (known->entity == origin.act.entity && !doom->is_delete_with && !origin.act.id) break;
        map_put(&seen, known->entity, world);
        const Known *second = doom->second ? find_known(world, doom->second) : NULL;
        bool by_target = doom->second && (doom->second == origin.act.entity || (second && second->doom));
        const Known *first = find_known(world, doom->first);
        by_target |= doom->second && doom->first != origin.act.entity && !(first && first->doom);
        json_open(json, NULL, "{");
        json_entity(json, "entity", known->entity);
        json_number(json, "id", (uint64_t)doom->id_number);
        if (!doom->is_delete_with) json_entity(json, "goesWith", by_target ? doom->second : doom->first);
        json_string(json, "policy", doom->is_delete_with ? "delete_with" : by_target ? "OnDeleteTarget" : "OnDelete");
        json_raw(json, "}");
        known = doom->is_delete_with ? NULL : by_target ? second : first;
    }
    map_free(&seen);
    json_raw(json, "]");
    json_origin(json, "origin", world, &origin);
    finding_end();
}

static void note_deletion(const ecs_report *report) {
    Known *known = know(report->world, report->entity);
    if (known->name) write_entity(report->world, known, known->name, "deleted");
    if (report->entity == asked_entity(report->world)) introduce(report->world, report->entity);
    if (report->entity == asked_entity(report->world)) write_deletion(report->world, known);
}

static void note_name(const ecs_report *report) {
    Known *known = know(report->world, report->entity);
    if (!*report->text || (known->name && !strcmp(known->name, report->text))) return;
    if (known->name) write_entity(report->world, known, known->name, "renamed");
    heap_free(known->name);
    known->name = heap_string(report->text, strlen(report->text));
}

static void note_creation(const ecs_report *report) {
    know(report->world, report->entity)->made_on = here;
    note_difference(report, report->table, NULL, FACT_ADDED);
    if (report->entity != asked_entity(report->world)) return;
    Origin origin = origin_now(report->world, 0, false);
    json_origin(finding_begin("creation", report->world), "origin", report->world, &origin);
    finding_end();
}

static void note_value(const ecs_report *report) {
    if (report->id == ECS_PARENT) know(report->world, report->entity)->parent = report->value->as.parent;
    if (report->entity != asked_entity(report->world) || recorder.step_count != inquiry.asked.step) return;
    const char *text = whole_value_text(report->value);
    json_string(finding_begin("value", report->world), "value", text);
    finding_end();
}

void entities_on_report(const ecs_report *report) {
    switch (report->kind) {
    case ECS_REPORT_CREATE: note_creation(report); break;
    case ECS_REPORT_DELETE: note_deletion(report); break;
    case ECS_REPORT_NAME: note_name(report); break;
    case ECS_REPORT_MOVE:
        if (inquiry.asked.tables) catalog_table(report->table);
        note_difference(report, report->from, report->table, FACT_REMOVED);
        note_difference(report, report->table, report->from, FACT_ADDED);
        break;
    case ECS_REPORT_BATCH: note_passing_effects(report); break;
    case ECS_REPORT_SPARSE_ADD: note_fact(report, report->id, FACT_ADDED); break;
    case ECS_REPORT_SPARSE_REMOVE: note_fact(report, report->id, FACT_REMOVED); break;
    case ECS_REPORT_TOGGLE: note_fact(report, report->id, report->flag ? FACT_ON : FACT_OFF); break;
    case ECS_REPORT_CONSTRUCT:
    case ECS_REPORT_WRITE:
    case ECS_REPORT_MUTATE: note_value(report); break;
    default: break;
    }
}
