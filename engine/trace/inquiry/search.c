// The moments at which an entity comes to meet the asked condition; or, with a line, at which the program reaches that
// line while the condition holds.
#include "trace/inquiry/condition.h"

#include <string.h>

// How many moments are listed on either side of the asked step. All of them are counted.
enum { MAX_LISTED = 200 };

typedef struct {
    ecs_world *world;
    ecs_id entity, id;
    int number, step, id_number;
    char *value;
    Origin origin;
    int depth; // of a construction that waits: the scopes that were open around its operation
} Hit;

typedef struct Search {
    Condition condition;
    Map names;      // from a component to its name in the condition, or to "" if it has none there
    Map components; // from a name to the component
    Map meeting;    // the Subjects that met the condition when they were last tried
    VEC(Hit) hits;
    // A component that `set` adds is constructed before it is written, and that first value is nobody's.
    VEC(Hit) constructions;
    int count, later_count;
    bool is_component[MAX_CONDITION_NODES], has_components;
} Search;

// Whom the condition is tried on.
typedef struct {
    ecs_world *world;
    ecs_id entity;
    const ecs_value *stored; // just now
    const LangLocal *locals;
    int local_count;
} Subject;

static Search *the_search(void) {
    if (inquiry.search) return inquiry.search;
    inquiry.search = NEW(Search);
    condition_start(&inquiry.search->condition);
    return inquiry.search;
}

// ---- Names

static uint64_t name_key(const ecs_world *world, const char *name) {
    return key_in(world, hash_bytes(name, strlen(name)));
}

static bool goes_by(const char *path, const char *name) {
    size_t path_length = strlen(path), length = strlen(name);
    return path_length >= length && !strcmp(path + path_length - length, name) &&
           (path_length == length || path[path_length - length - 1] == ':');
}

static const char *name_in_condition(const ecs_type *type) {
    Search *search = inquiry.search;
    const char *name = map_get(&search->names, key_in(type->world, type->component));
    if (name) return name;
    name = "";
    char *path = ecs_path(type->world, 0, type->component, "::", "");
    for (int i = 0; i < inquiry.asked.where_count; i++) {
        if (!is_name_node(&search->condition, i) || !goes_by(path, inquiry.asked.where[i].name)) continue;
        name = inquiry.asked.where[i].name;
        search->has_components = search->is_component[i] = true;
        map_put(&search->components, name_key(type->world, name), heap_copy(&type->component, sizeof(ecs_id)));
    }
    heap_free(path);
    map_put(&search->names, key_in(type->world, type->component), (void *)name);
    return name;
}

static int construction_of(const ecs_world *world, ecs_id entity, ecs_id id) {
    for (int i = inquiry.search->constructions.count; i--;) {
        const Hit *waiting = &inquiry.search->constructions.items[i];
        if (waiting->world == world && waiting->entity == entity && waiting->id == id) return i;
    }
    return -1;
}

// The entity's own, or one that it inherits, or the singleton.
static const ecs_value *find_component(const Subject *subject, const char *name) {
    ecs_world *world = subject->world;
    if (subject->stored && !strcmp(name_in_condition(subject->stored->type), name)) return subject->stored;
    const ecs_id *id = world ? map_get(&inquiry.search->components, name_key(world, name)) : NULL;
    if (!id || !ecs_is_alive(world, *id) || construction_of(world, subject->entity, *id) >= 0) return NULL;
    const ecs_value *value = ecs_is_alive(world, subject->entity) ? ecs_get(world, subject->entity, *id) : NULL;
    return value ? value : ecs_stored_value(world, *id, *id);
}

static LangPart find_name(int node, void *context) {
    const Subject *subject = context;
    const char *name = inquiry.asked.where[node].name;
    for (int i = subject->local_count; i--;)
        if (!strcmp(subject->locals[i].name, name))
            return lang_part(subject->locals[i].type, subject->locals[i].bytes, NULL);
    if (inquiry.search->is_component[node]) return recorder.settings.part_of(find_component(subject, name));
    return lang_global(name);
}

static bool meets(Subject subject) { return condition_holds(&inquiry.search->condition, find_name, &subject); }

// ---- Hits

static void add_hit(Hit hit, const ecs_value *value) {
    Search *search = inquiry.search;
    hit.number = search->count++;
    bool is_later = hit.step >= inquiry.asked.step;
    if (is_later && search->later_count++ >= MAX_LISTED) return;
    // Of the earlier ones, the very first stays, and those that are nearest.
    if (!is_later && search->hits.count > MAX_LISTED) {
        heap_free(search->hits.items[1].value);
        VEC_REMOVE(search->hits, 1);
    }
    if (hit.entity) introduce(hit.world, hit.entity);
    if (value) {
        const char *text = value_text(value);
        hit.value = heap_string(text, strlen(text));
        hit.id_number = catalog_id(hit.world, hit.id);
    }
    VEC_PUSH(search->hits, hit);
    if (inquiry.asked.brief && is_later) stop_finished();
}

static void set_meeting(ecs_world *world, ecs_id entity, bool is_meeting) {
    Map *meeting = &inquiry.search->meeting;
    heap_free(map_get(meeting, key_in(world, entity)));
    map_put(meeting, key_in(world, entity), is_meeting ? heap_copy(&(Subject){world, entity}, sizeof(Subject)) : NULL);
}

// Whether the entity meets the condition now, and did not before.
static bool comes_to_meet(ecs_world *world, ecs_id entity, const ecs_value *stored) {
    bool did = map_get(&inquiry.search->meeting, key_in(world, entity)), does = meets((Subject){world, entity, stored});
    if (did != does) set_meeting(world, entity, does);
    return does && !did && !inquiry.asked.line;
}

static bool is_operation(const Scope *scope) {
    ecs_report_kind kind = scope->report.kind;
    return kind == ECS_REPORT_OPERATION || kind == ECS_REPORT_COMMAND || kind == ECS_REPORT_BATCH;
}

static void settle_constructions(void) {
    Search *search = inquiry.search;
    int first = search->constructions.count;
    while (first && search->constructions.items[first - 1].depth >= inquiry.scopes.count) first--;
    if (first == search->constructions.count) return;
    int count = search->constructions.count - first;
    Hit *due = heap_copy(&search->constructions.items[first], (size_t)count * sizeof(Hit));
    search->constructions.count = first;
    for (int i = 0; i < count; i++) {
        const ecs_value *value = ecs_stored_value(due[i].world, due[i].entity, due[i].id);
        if (value && comes_to_meet(due[i].world, due[i].entity, value)) add_hit(due[i], value);
    }
    heap_free(due);
}

static void note_value(const ecs_report *report) {
    Search *search = inquiry.search;
    if (!report->value->type->host || !*name_in_condition(report->value->type)) return;
    Hit hit = {report->world, report->entity, report->id, .step = current_step()};
    int waiting = construction_of(report->world, report->entity, report->id);
    if (waiting >= 0) VEC_REMOVE(search->constructions, waiting);
    if (report->kind == ECS_REPORT_CONSTRUCT) {
        set_meeting(report->world, report->entity, false);
        for (hit.depth = inquiry.scopes.count; hit.depth && is_operation(&inquiry.scopes.items[hit.depth - 1]);)
            hit.depth--;
        hit.origin = origin_of(report);
        VEC_PUSH(search->constructions, hit);
    } else if (comes_to_meet(report->world, report->entity, report->value)) {
        hit.origin = origin_of(report);
        add_hit(hit, report->value);
    }
}

void search_on_report(const ecs_report *report) {
    Search *search = the_search();
    if (stores_value(report)) note_value(report);
    if (report->kind == ECS_REPORT_DELETE && search->meeting.count) set_meeting(report->world, report->entity, false);
    if (report->kind == ECS_REPORT_END) settle_constructions();
    if (report->kind == ECS_REPORT_WORLD_ENDING) search->constructions.count = 0;
}

// ---- Breakpoints

// The entity whose row the innermost `each` callback is running for, or 0.
static ecs_id entity_at_hand(void) {
    for (int i = recorder.frame_count; i--;)
        if (recorder.frames.items[i].called_for) return recorder.frames.items[i].called_for;
    return 0;
}

// Outside an `each` callback any entity will do, so those that met the condition at their last write are tried.
static bool any_meets(Subject *subject) {
    const Map *meeting = &inquiry.search->meeting;
    for (int i = 0; meeting->count && i < meeting->capacity; i++) {
        const Subject *other = meeting->slots[i].value;
        if (!other || other->world != subject->world) continue;
        subject->entity = other->entity;
        if (meets(*subject)) return true;
    }
    return false;
}

void search_on_statement(void) {
    static LangLocal locals[LIMIT_SHOWN_LOCALS];
    if (!is_asked_line(here)) return;
    the_search();
    ecs_world *world = innermost_scope()->report.world;
    for (int i = 0; !world && i < recorder.worlds.count; i++)
        if (!recorder.worlds.items[i].ended) world = recorder.worlds.items[i].world;
    if (world && recorded(world)->ended) return;
    Subject subject = {world, entity_at_hand(), NULL, locals};
    if (inquiry.asked.where_count) subject.local_count = lang_locals(locals, LIMIT_SHOWN_LOCALS);
    if (!meets(subject) && (subject.entity || !any_meets(&subject))) return;
    Origin origin = world ? origin_now(world, 0, false) : (Origin){0};
    origin.act.position = here;
    origin.act.step = current_step();
    add_hit((Hit){world, subject.entity, .step = current_step(), .origin = origin}, NULL);
}

// ---- Findings

static void json_fault(Json *json, const ConditionFault *fault) {
    LangField field;
    json_open(json, "fault", "{");
    json_string(json, "kind", fault->kind);
    json_number(json, "node", (uint64_t)fault->node);
    json_string(json, "type", lang_type_name(fault->type->plain));
    json_open(json, "fields", "[");
    for (int i = 0; lang_field(fault->type, i, &field); i++)
        if (*field.name && *field.name != '_') json_string(json, NULL, field.name);
    json_raw(json, "]}");
}

static void json_hit(Json *json, const Hit *hit) {
    json_open(json, NULL, "{");
    json_number(json, "number", (uint64_t)hit->number);
    json_number(json, "step", (uint64_t)hit->step);
    json_number(json, "world", hit->world ? (uint64_t)ecs_world_serial(hit->world) : 0);
    if (hit->entity) json_entity(json, "entity", hit->entity);
    if (hit->value) json_number(json, "id", (uint64_t)hit->id_number), json_string(json, "value", hit->value);
    json_origin(json, "origin", hit->world, &hit->origin);
    json_raw(json, "}");
}

void write_hits(void) {
    if (inquiry.asked.topic != TOPIC_SEARCH) return;
    const Search *search = the_search();
    Json *json = finding_begin("search", NULL);
    json_number(json, "count", (uint64_t)search->count);
    json_flag(json, "hasComponents", search->has_components);
    if (search->condition.fault.kind) json_fault(json, &search->condition.fault);
    json_open(json, "unknown", "[");
    for (int i = 0; i < inquiry.asked.where_count; i++) {
        bool is_found =
            search->condition.is_found[i] || search->is_component[i] || lang_global(inquiry.asked.where[i].name).bytes;
        if (is_name_node(&search->condition, i) && !is_found) json_string(json, NULL, inquiry.asked.where[i].name);
    }
    json_raw(json, "],\"hits\":[");
    for (int i = 0; i < search->hits.count; i++) json_hit(json, &search->hits.items[i]);
    json_raw(json, "]");
    finding_end();
}
