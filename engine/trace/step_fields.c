// The fields of each kind of step that the ECS reports, in the order in which they are written.
// docs/trace-format.md says what they mean. The fields that all steps have are in steps.c.
#include "base/heap.h"
#include "trace/recorder.h"

#include <math.h>

void write_label(Json *json, const char *key, ecs_world *world, ecs_id entity) {
    recorder.value.count = 0;
    label_entity(&recorder.value, world, entity, false);
    json_string(json, key, text_string(&recorder.value));
}

static void write_int(Json *json, const char *key, int number) { json_number(json, key, (uint64_t)number); }

// ---- Fields that several kinds have. Those named `optional` are left out if the report has none.

static void optional_entity(Json *json, const char *key, ecs_id entity) {
    if (entity) json_entity(json, key, entity);
}

static void optional_label(Json *json, const char *key, const ecs_report *report, ecs_id entity) {
    if (entity) write_label(json, key, report->world, entity);
}

static void optional_command(Json *json, const char *key, int command) {
    if (command >= 0) write_int(json, key, command);
}

static void optional_value(Json *json, const ecs_report *report) {
    if (report->value && !ecs_is_wildcard(report->id)) json_string(json, "value", value_text(report->value));
}

static void optional_entity_and_id(Json *json, const ecs_report *report) {
    optional_entity(json, "entity", report->entity);
    if (report->id) write_int(json, "id", catalog_id(report->world, report->id));
}

static void entity_and_id(Json *json, const ecs_report *report) {
    json_entity(json, "entity", report->entity);
    write_int(json, "id", catalog_id(report->world, report->id));
}

void write_entity_id_and_value(Json *json, const ecs_report *report) {
    entity_and_id(json, report);
    optional_value(json, report);
}

static void table_and_row(Json *json, const ecs_report *report) {
    write_int(json, "table", catalog_table(report->table));
    write_int(json, "row", report->row);
}

// ---- Storage

static void create_fields(Json *json, const ecs_report *report) {
    json_entity(json, "entity", report->entity);
    json_flag(json, "recycled", report->flag);
    table_and_row(json, report);
}

static void move_fields(Json *json, const ecs_report *report) {
    json_entity(json, "entity", report->entity);
    table_and_row(json, report);
    if (report->from) write_int(json, "from", catalog_table(report->from));
}

static void row_delete_fields(Json *json, const ecs_report *report) {
    json_entity(json, "entity", report->entity);
    table_and_row(json, report);
    optional_entity(json, "filledBy", report->other);
}

static void reorder_fields(Json *json, const ecs_report *report) {
    write_int(json, "table", catalog_table(report->table));
    json_entities(json, "rows", ecs_table_entities(report->table), ecs_table_count(report->table));
}

static void toggle_fields(Json *json, const ecs_report *report) {
    entity_and_id(json, report);
    json_open(json, "enabled", report->flag ? "true" : "false");
}

static void name_fields(Json *json, const ecs_report *report) {
    json_entity(json, "entity", report->entity);
    json_string(json, "name", report->text);
}

static void write_fields(Json *json, const ecs_report *report) {
    write_entity_id_and_value(json, report);
    optional_command(json, "command", report->command);
    optional_entity(json, "from", report->other);
}

static void mutate_fields(Json *json, const ecs_report *report) {
    write_entity_id_and_value(json, report);
    // A change that is folded into a definition shows no variables.
    if (json == &recorder.steps) write_changed_locals(json);
}

// ---- Operations, and what they call

static void operation_fields(Json *json, const ecs_report *report) {
    json_string(json, "operation", report->text);
    optional_entity_and_id(json, report);
    optional_label(json, "event", report, report->event);
}

static void no_op_fields(Json *json, const ecs_report *report) {
    entity_and_id(json, report);
    json_string(json, "reason", report->flag ? "present" : "absent");
}

static void stale_fields(Json *json, const ecs_report *report) {
    json_entity(json, "entity", report->entity);
    optional_entity(json, "current", report->other);
    json_flag(json, "check", !report->flag);
}

static void define_fields(Json *json, const ecs_report *report) {
    json_entity(json, "entity", report->entity);
    json_string(json, "what", report->text);
    write_label(json, "name", report->world, report->entity);
    json_list(json, "changes", &recorder.folded);
    if (report->query) json_terms(json, report->query);
    if (!report->count) return;
    json_open(json, "events", "[");
    for (int i = 0; i < report->count; i++) write_label(json, NULL, report->world, report->entities[i]);
    json_raw(json, "]");
}

static void hook_fields(Json *json, const ecs_report *report) {
    json_string(json, "name", report->text);
    write_entity_id_and_value(json, report);
}

// What an observer is told of, whether it is then called or skipped.
static void event_fields(Json *json, const ecs_report *report) {
    write_label(json, "name", report->world, report->subject);
    json_entity(json, "observer", report->subject);
    optional_label(json, "event", report, report->event);
    json_entity(json, "entity", report->entity);
    if (report->count > 1 && report->entities) json_entities(json, "entities", report->entities, report->count);
    write_int(json, "id", catalog_id(report->world, report->id));
    optional_value(json, report);
}

static void observer_fields(Json *json, const ecs_report *report) {
    event_fields(json, report);
    optional_entity(json, "source", report->other);
    if (report->peers > 1) write_int(json, "peers", report->peers);
}

static void observer_skipped_fields(Json *json, const ecs_report *report) {
    static const char *const reasons[] = {
        [ECS_SKIP_TERM] = "term",
        [ECS_SKIP_DISABLED] = "disabled",
        [ECS_SKIP_ENTITY_HIDDEN] = "entity-hidden",
        [ECS_SKIP_ALREADY_CALLED] = "already-called",
        [ECS_SKIP_MONITOR_UNCHANGED] = "monitor-unchanged",
    };
    event_fields(json, report);
    json_string(json, "reason", reasons[report->reason]);
    if (report->reason != ECS_SKIP_TERM || report->term < 0) return;
    char *term = term_text(report->world, report->query, report->term);
    json_string(json, "term", term);
    heap_free(term);
    write_int(json, "termIndex", report->term);
}

// ---- The queue

static void optional_stage(Json *json, const ecs_report *report) {
    if (!names_stage(report)) return;
    json_integer(json, "stage", ecs_stage_number(report->stage));
    write_int(json, "stages", ecs_stage_count(report->world));
}

static void enqueue_fields(Json *json, const ecs_report *report) {
    optional_command(json, "command", report->command);
    operation_fields(json, report);
    optional_value(json, report);
    json_flag(json, "inPlace", report->flag);
    optional_stage(json, report);
}

static void waiting_value_fields(Json *json, const ecs_report *report) {
    optional_command(json, "command", report->command);
    optional_entity_and_id(json, report);
    optional_value(json, report);
}

static void merge_fields(Json *json, const ecs_report *report) {
    write_merge_cause(report->reason);
    write_int(json, "count", report->count);
    optional_stage(json, report);
}

static void write_removals(Json *json, const ecs_report *batch) {
    int count = 0;
    for (int i = 0; i < batch->effect_count; i++) {
        const ecs_effect *effect = &batch->effects[i];
        if (!effect->removes || !effect->lasts) continue;
        if (!count++) json_open(json, "removals", "[");
        json_open(json, NULL, "[");
        write_int(json, NULL, catalog_id(batch->world, effect->id));
        write_int(json, NULL, effect->command);
        json_raw(json, "]");
    }
    if (count) json_raw(json, "]");
}

static void batch_fields(Json *json, const ecs_report *report) {
    optional_entity(json, "entity", report->entity);
    json_open(json, "commands", "[");
    for (int i = 0; i < report->count; i++) write_int(json, NULL, report->commands[i]);
    json_raw(json, "]");
    optional_command(json, "endedBy", report->command);
    optional_command(json, "removedBy", report->by);
    write_removals(json, report);
}

static void command_fields(Json *json, const ecs_report *report) {
    static const char *const fates[] = {
        [ECS_APPLIED] = "applied",
        [ECS_FOLDED] = "folded",
        [ECS_DROPPED] = "dropped",
        [ECS_PASSED_ON] = "passed-on",
    };
    optional_command(json, "command", report->command);
    json_string(json, "operation", report->text);
    json_string(json, "fate", fates[report->reason]);
    optional_command(json, "by", report->by);
    optional_entity_and_id(json, report);
}

// ---- The pipeline

static void frame_fields(Json *json, const ecs_report *report) {
    write_int(json, "frame", report->count);
    // JSON has no infinity.
    recorder.value.count = 0;
    text_format(&recorder.value, "%g", isfinite(report->delta_time) ? (double)report->delta_time : 0);
    json_open(json, "deltaTime", text_string(&recorder.value));
}

static void system_fields(Json *json, const ecs_report *report) {
    write_label(json, "name", report->world, report->subject);
    json_entity(json, "system", report->subject);
    optional_label(json, "phase", report, report->other);
    optional_stage(json, report);
}

static void worker_and_count(Json *json, const ecs_report *report) {
    write_int(json, "worker", report->worker);
    write_int(json, "workers", report->workers);
}

static void worker_fields(Json *json, const ecs_report *report) {
    write_label(json, "name", report->world, report->subject);
    json_entity(json, "system", report->subject);
    worker_and_count(json, report);
    json_flag(json, "thread", report->flag);
    optional_stage(json, report);
}

static void share_fields(Json *json, const ecs_report *report) {
    worker_and_count(json, report);
    json_entities(json, "entities", report->entities, report->count);
    if (report->table) table_and_row(json, report);
}

void write_step_fields(Json *json, const ecs_report *report) {
    switch (report->kind) {
    case ECS_REPORT_END: break; // is no step
    case ECS_REPORT_WORLD_CREATED: json_string(json, "action", "create"); break;
    case ECS_REPORT_WORLD_ENDING: json_string(json, "action", "destroy"); break;
    case ECS_REPORT_CREATE: create_fields(json, report); break;
    case ECS_REPORT_DELETE: json_entity(json, "entity", report->entity); break;
    case ECS_REPORT_MOVE: move_fields(json, report); break;
    case ECS_REPORT_ROW_DELETE: row_delete_fields(json, report); break;
    case ECS_REPORT_REORDER: reorder_fields(json, report); break;
    case ECS_REPORT_SPARSE_ADD:
    case ECS_REPORT_SPARSE_REMOVE: entity_and_id(json, report); break;
    case ECS_REPORT_TOGGLE: toggle_fields(json, report); break;
    case ECS_REPORT_NAME: name_fields(json, report); break;
    case ECS_REPORT_CONSTRUCT: write_entity_id_and_value(json, report); break;
    case ECS_REPORT_WRITE: write_fields(json, report); break;
    case ECS_REPORT_MUTATE: mutate_fields(json, report); break;
    case ECS_REPORT_OPERATION: operation_fields(json, report); break;
    case ECS_REPORT_NO_OP: no_op_fields(json, report); break;
    case ECS_REPORT_STALE: stale_fields(json, report); break;
    case ECS_REPORT_DEFINE: define_fields(json, report); break;
    case ECS_REPORT_HOOK: hook_fields(json, report); break;
    case ECS_REPORT_OBSERVER: observer_fields(json, report); break;
    case ECS_REPORT_OBSERVER_SKIPPED: observer_skipped_fields(json, report); break;
    case ECS_REPORT_ENQUEUE: enqueue_fields(json, report); break;
    case ECS_REPORT_QUEUED_VALUE:
    case ECS_REPORT_SHARED_VALUE: waiting_value_fields(json, report); break;
    case ECS_REPORT_MERGE: merge_fields(json, report); break;
    case ECS_REPORT_BATCH: batch_fields(json, report); break;
    case ECS_REPORT_COMMAND: command_fields(json, report); break;
    case ECS_REPORT_FRAME: frame_fields(json, report); break;
    case ECS_REPORT_SYSTEM: system_fields(json, report); break;
    case ECS_REPORT_WORKER: worker_fields(json, report); break;
    case ECS_REPORT_SHARE: share_fields(json, report); break;
    }
}
