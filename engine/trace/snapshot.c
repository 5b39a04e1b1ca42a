// A whole world, read from the ECS's storage.
#include "base/heap.h"
#include "trace/recorder.h"

#include <string.h>

static void write_tables(Json *json, ecs_world *world) {
    json_open(json, "tables", "[");
    ecs_table *table;
    for (int i = 0; (table = ecs_table_at(world, i)); i++) {
        if (!ecs_table_reported_count(table)) continue;
        json_open(json, NULL, "{");
        json_number(json, "table", (uint64_t)catalog_table(table));
        json_entities(json, "rows", ecs_table_entities(table), ecs_table_reported_count(table));
        json_raw(json, "}");
    }
    json_raw(json, "]");
}

// [entity, id, text], without the parts that are 0 or NULL.
static void write_entry(Json *json, ecs_world *world, ecs_id entity, ecs_id id, const char *text) {
    json_open(json, NULL, "[");
    json_entity(json, NULL, entity);
    if (id) json_number(json, NULL, (uint64_t)catalog_id(world, id));
    if (text) json_string(json, NULL, text);
    json_raw(json, "]");
}

static void write_column(Json *json, ecs_world *world, const ecs_table *table, int column, bool names) {
    ecs_id id = ecs_table_column_id(table, column);
    if ((id == ecs_pair(ECS_IDENTIFIER, ECS_NAME)) != names) return;
    for (int row = 0; row < ecs_table_reported_count(table); row++) {
        const ecs_value *cell = ecs_table_cell(table, column, row);
        if (!cell) continue;
        const char *text = names ? cell->as.identifier.text : value_text(cell);
        if (text) write_entry(json, world, ecs_table_entities(table)[row], names ? 0 : id, text);
    }
}

// Either the names, or all other values.
static void write_columns(Json *json, ecs_world *world, bool names) {
    const ecs_table *table;
    for (int i = 0; (table = ecs_table_at(world, i)); i++)
        for (int column = 0; column < ecs_table_column_count(table); column++)
            write_column(json, world, table, column, names);
}

static void write_sparse(Json *json, ecs_world *world, bool values) {
    for (ecs_sparse_cursor at = {0}; ecs_next_sparse(world, &at);)
        if (!values || at.value) write_entry(json, world, at.entity, at.id, values ? value_text(at.value) : NULL);
}

static void write_past(Json *json, const RecordedWorld *past) {
    ecs_world *world = past->world;
    json_open(json, "internal", "[");
    for (int i = 0; i < past->internal.capacity; i++)
        if (past->internal.slots[i].value) json_entity(json, NULL, past->internal.slots[i].key);
    json_raw(json, "],\"toggledOff\":[");
    for (int i = 0; i < past->toggles.capacity; i++) {
        const ToggledId *toggled = past->toggles.slots[i].value;
        if (toggled && ecs_is_alive(world, toggled->entity) && ecs_owns(world, toggled->entity, toggled->id) &&
            !ecs_is_enabled(world, toggled->entity, toggled->id))
            write_entry(json, world, toggled->entity, toggled->id, NULL);
    }
    json_raw(json, "]");
}

void snapshot_notice(const ecs_report *report, bool folded) {
    RecordedWorld *past = recorded(report->world);
    if (report->kind == ECS_REPORT_WORLD_CREATED) {
        int32_t count;
        ecs_id *built_in = ecs_alive_entities(report->world, &count);
        for (int i = 0; i < count; i++) map_put(&past->internal, built_in[i], past->world);
        heap_free(built_in);
    }
    if (report->kind == ECS_REPORT_CREATE && folded) map_put(&past->internal, report->entity, past->world);
    if (report->kind == ECS_REPORT_DELETE) map_put(&past->internal, report->entity, NULL);
    if (report->kind != ECS_REPORT_TOGGLE) return;
    // By index, so that a later holder takes the entry over.
    ToggledId toggled = {ecs_index(report->entity), report->id};
    uint64_t key = hash_bytes(&toggled, sizeof toggled);
    toggled.entity = report->entity;
    heap_free(map_get(&past->toggles, key));
    map_put(&past->toggles, key, report->flag ? NULL : heap_copy(&toggled, sizeof toggled));
}

static void write_snapshot(RecordedWorld *recorded_world, const char *key, bool with_past) {
    ecs_world *world = recorded_world->world;
    Json *json = &recorded_world->json;
    int work = work_left;
    work_left = LIMIT_WORK;
    // Written aside, so that a stop on the way leaves `json` whole.
    Json *draft = &recorder.snapshot_draft;
    draft->size = 0;
    write_tables(draft, world);
    json_open(draft, "names", "[");
    write_columns(draft, world, true);
    json_raw(draft, "],\"values\":[");
    write_columns(draft, world, false);
    write_sparse(draft, world, true);
    json_raw(draft, "],\"sparse\":[");
    write_sparse(draft, world, false);
    json_raw(draft, "]");
    int32_t free_count;
    const ecs_id *free_ids = ecs_free_ids(world, &free_count);
    json_entities(draft, "free", free_ids, free_count);
    if (with_past) write_past(draft, recorded_world);

    json_open(json, key, "{");
    json_bytes(json, draft->bytes, draft->size);
    json_raw(json, "}");
    // Parsed, its many small arrays take several times the memory that steps of that size do.
    recorder.snapshot_bytes += draft->size * 8;
    work_left = work;
}

void snapshot_start(RecordedWorld *world) { write_snapshot(world, "start", world->internal.count); }

// Of the worlds that end before a window, only the last can still be in view.
static void keep_for_window(RecordedWorld *world) {
    for (int i = 0; i < recorder.worlds.count; i++) json_free(&recorder.worlds.items[i].json);
    recorder.snapshot_bytes = 0;
    snapshot_start(world);
}

static void write_if_long(Json *json, ecs_world *world, ecs_id entity, ecs_id id, const ecs_value *value) {
    if (value && value->type->host && json->size < LIMIT_LONG_VALUES_BYTES && strstr(value_text(value), CUT_MARK))
        write_entry(json, world, entity, id, whole_value_text(value));
}

// The final values that steps show only in part, so that two runs can be compared.
static void write_long_values(Json *json, ecs_world *world) {
    Json *draft = &recorder.snapshot_draft;
    int work = work_left;
    work_left = LIMIT_WORK;
    draft->size = 0;
    const ecs_table *table;
    for (int i = 0; (table = ecs_table_at(world, i)); i++)
        for (int column = 0; column < ecs_table_column_count(table); column++)
            for (int row = 0; row < ecs_table_reported_count(table); row++)
                write_if_long(draft, world, ecs_table_entities(table)[row], ecs_table_column_id(table, column),
                              ecs_table_cell(table, column, row));
    for (ecs_sparse_cursor at = {0}; ecs_next_sparse(world, &at);)
        write_if_long(draft, world, at.entity, at.id, at.value);
    json_list(json, "longValues", draft);
    work_left = work;
}

void snapshot_end(RecordedWorld *world) {
    if (world->ended) return;
    if (recorder.stretch == BEFORE_WINDOW) keep_for_window(world);
    if (recorder.has_cut_value && !recorder.truncated && recorder.stretch == IN_WINDOW && world->json.size)
        write_long_values(&world->json, world->world);
    if (recorder.settings.snapshot && world->json.size) write_snapshot(world, "end", false);
    world->ended = true;
    map_free(&world->internal);
}
