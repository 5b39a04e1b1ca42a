// One component of one entity: what last changed it, and which of its numbers the asked step changes.
#include "trace/inquiry/internal.h"

#include <string.h>

enum { MAX_COMPARED = 20000, MAX_EXPLAINED = 12 };

typedef struct AskedValue {
    VEC(uint64_t) numbers;
    char *text, *text_before;
    Origin change, repeat;
    int changed_at, repeats; // the writes since then have changed nothing
    Origin rival;            // the change before, if it waited on another stage while this one was queued
    bool is_fresh;           // nothing has been written since it was constructed
} AskedValue;

// A walk over the value's numbers, which compares them with what they were.
typedef struct {
    AskedValue *value;
    Text *path; // only at the asked step
    int count;
    bool differs;
    VEC(NamedNumber) changed;
} Comparison;

static ecs_id asked_id(void) {
    return inquiry.asked.target ? ecs_pair(inquiry.asked.component, inquiry.asked.target) : inquiry.asked.component;
}

static bool compare_number(LangPart number, void *context) {
    Comparison *comparison = context;
    AskedValue *value = comparison->value;
    LangValue now = {0};
    lang_number(number, &now);
    if (lang_is_real(number.type) && now.f != now.f) now.u = UINT64_MAX;
    bool is_new = comparison->count == value->numbers.count;
    if (is_new) VEC_ADD(value->numbers);
    bool differs = is_new || value->numbers.items[comparison->count] != now.u;
    value->numbers.items[comparison->count++] = now.u;
    comparison->differs |= differs;
    Text *path = comparison->path;
    if (path && (differs || value->is_fresh) && comparison->changed.count < MAX_EXPLAINED)
        VEC_PUSH(comparison->changed, (NamedNumber){heap_string(text_string(path), (size_t)path->count), number});
    return comparison->count < MAX_COMPARED;
}

static bool waits(const Act *act) { return act->queued && !act->in_place; }

static bool beats(const Act *later, const AskedValue *value) {
    const Act *earlier = &value->change.act;
    return waits(earlier) && waits(later) && earlier->stage != later->stage && later->step < value->changed_at;
}

void value_on_report(const ecs_report *report) {
    if (!stores_value(report) || report->entity != asked_entity(report->world) || report->id != asked_id()) return;
    AskedValue *value = inquiry.value ? inquiry.value : (inquiry.value = NEW(AskedValue));
    bool is_asked = inquiry.asked.topic == TOPIC_ORIGIN && recorder.step_count == inquiry.asked.step;
    bool is_construction = report->kind == ECS_REPORT_CONSTRUCT;
    value->is_fresh = is_construction || (value->is_fresh && report->kind == ECS_REPORT_WRITE);
    Comparison comparison = {value, is_asked ? &(Text){0} : NULL};
    bool is_whole =
        lang_each_number(recorder.settings.part_of(report->value), comparison.path, compare_number, &comparison);
    if (is_asked) finish_with_derivation(report->world, comparison.changed.items, comparison.changed.count);
    value->numbers.count = comparison.count;

    const char *text = value_text(report->value);
    bool is_change =
        value->is_fresh || !is_whole || comparison.differs || !value->text || strcmp(text, value->text) != 0;
    value->is_fresh = is_construction;
    if (!is_change) {
        value->repeat = origin_of(report);
        value->repeats++;
        return;
    }
    heap_free(value->text_before);
    if (is_construction) heap_free(value->text);
    value->text_before = is_construction ? NULL : value->text;
    value->text = heap_string(text, strlen(text));
    Origin origin = origin_of(report);
    value->rival = !is_construction && beats(&origin.act, value) ? value->change : (Origin){0};
    value->change = origin;
    value->changed_at = current_step();
    value->repeats = 0;
}

static void json_change(Json *json, ecs_world *world, const AskedValue *value) {
    json_open(json, "change", "{");
    json_number(json, "step", (uint64_t)value->changed_at);
    json_string(json, "value", value->text);
    if (value->text_before) json_string(json, "before", value->text_before);
    json_flag(json, "constructed", value->is_fresh);
    json_origin(json, "origin", world, &value->change);
    if (value->rival.act.queued) {
        json_open(json, "beaten", "{");
        json_origin(json, "origin", world, &value->rival);
        json_integer(json, "stage", value->rival.act.stage);
        json_integer(json, "byStage", value->change.act.stage);
        json_raw(json, "}");
    }
    json_number(json, "repeats", (uint64_t)value->repeats);
    if (value->repeats) json_origin(json, "lastRepeat", world, &value->repeat);
    json_raw(json, "}");
}

static bool has_asked_id(ecs_world *world) {
    const Asked *asked = &inquiry.asked;
    return ecs_is_alive(world, asked->entity) && ecs_is_alive(world, asked->component) &&
           (!asked->target || ecs_is_alive(world, asked->target)) && ecs_has(world, asked->entity, asked_id());
}

// It may be a prefab's.
static const ecs_value *asked_value(ecs_world *world) {
    return has_asked_id(world) && ecs_type_of(world, asked_id()) ? ecs_get(world, inquiry.asked.entity, asked_id())
                                                                 : NULL;
}

void note_value_so_far(void) {
    int number = inquiry.asked.world;
    if (!inquiry.asked.entity || number >= recorder.worlds.count || recorder.worlds.items[number].ended) return;
    const ecs_value *stored = asked_value(recorder.worlds.items[number].world);
    if (!stored || stored->entity != inquiry.asked.entity) return;
    inquiry.value = NEW(AskedValue);
    lang_each_number(recorder.settings.part_of(stored), NULL, compare_number, &(Comparison){inquiry.value});
}

void write_last_change(ecs_world *world) {
    ecs_id entity = asked_entity(world), id = asked_id();
    if (!entity) return;
    bool is_alive = ecs_is_alive(world, entity), has = has_asked_id(world);
    const ecs_value *stored = asked_value(world);
    Json *json = finding_begin("last-change", world);
    json_flag(json, "alive", is_alive);
    json_flag(json, "has", has);
    if (stored && stored->entity != entity) json_entity(json, "holder", stored->entity);
    if (stored && stored->entity == entity && inquiry.value) json_change(json, world, inquiry.value);
    json_open(json, "facts", "[");
    json_facts(json, world, entity, id);
    json_raw(json, "]");
    finding_end();
}
