// A whole world, read from the ECS's storage.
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

// Either the names, or all other values.
static void write_columns(Json *json, ecs_world *world, bool names) {
    const ecs_table *table;
    for (int i = 0; (table = ecs_table_at(world, i)); i++)
        for (int column = 0; column < ecs_table_column_count(table); column++) {
            ecs_id id = ecs_table_column_id(table, column);
            if ((id == ecs_pair(ECS_IDENTIFIER, ECS_NAME)) != names) continue;
            for (int row = 0; row < ecs_table_reported_count(table); row++) {
                const ecs_value *cell = ecs_table_cell(table, column, row);
                const char *text = !cell ? NULL : names ? cell->as.identifier.text : value_text(cell);
                if (text) write_entry(json, world, ecs_table_entities(table)[row], names ? 0 : id, text);
            }
        }
}

static void write_sparse(Json *json, ecs_world *world, bool values) {
    for (ecs_sparse_cursor at = {0}; ecs_next_sparse(world, &at);)
        if (!values || at.value) write_entry(json, world, at.entity, at.id, values ? value_text(at.value) : NULL);
}

void snapshot_write(Json *json, const char *key, ecs_world *world) {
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

    json_open(json, key, "{");
    json_bytes(json, draft->bytes, draft->size);
    json_raw(json, "}");
    // Parsed, its many small arrays take several times the memory that steps of that size do.
    recorder.snapshot_bytes += draft->size * 8;
}

static void write_if_long(Json *json, ecs_world *world, ecs_id entity, ecs_id id, const ecs_value *value) {
    if (value && value->type->host && json->size < LIMIT_LONG_VALUES_BYTES && strstr(value_text(value), "…"))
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
    if (!world->ended && recorder.has_cut_value && !recorder.truncated && world->json.size)
        write_long_values(&world->json, world->world);
    if (!world->ended && recorder.settings.snapshot && world->json.size)
        snapshot_write(&world->json, "end", world->world);
    world->ended = true;
}
