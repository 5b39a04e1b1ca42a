// A whole world, read from the ECS's storage.
#include "ecs/storage.h"
#include "trace/recorder.h"

// A run can stop while a row is arriving, before its move is a step.
static int settled_rows(const ecs_table *table) { return table->count - (table->arriving != 0); }

static void write_tables(Json *json, ecs_world *world) {
    json_open(json, "tables", "[");
    for (int i = 0; i < world->tables.count; i++) {
        ecs_table *table = world->tables.items[i];
        if (!settled_rows(table)) continue;
        json_open(json, NULL, "{");
        json_number(json, "table", (uint64_t)catalog_table(table));
        json_entities(json, "rows", table->entities, settled_rows(table));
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
    for (int i = 0; i < world->tables.count; i++) {
        const ecs_table *table = world->tables.items[i];
        for (const ecs_column *column = table->columns; column != table->columns + table->column_count; column++) {
            if ((column->id == ecs_pair(ECS_IDENTIFIER, ECS_NAME)) != names) continue;
            for (int row = 0; row < settled_rows(table); row++) {
                const ecs_value *cell = column->cells[row];
                const char *text = !cell ? NULL : names ? cell->as.identifier.text : value_text(cell);
                if (text) write_entry(json, world, table->entities[row], names ? 0 : column->id, text);
            }
        }
    }
}

static void write_sparse(Json *json, ecs_world *world, bool values) {
    for (int i = 0; i < world->sparse_records.count; i++) {
        const ecs_record *record = world->sparse_records.items[i];
        for (int row = 0; row < record->sparse.count && !ecs_is_wildcard(record->id); row++) {
            const ecs_sparse_entry *entry = &record->sparse.items[row];
            if (values && !entry->value) continue;
            write_entry(json, world, entry->entity, record->id, values ? value_text(entry->value) : NULL);
        }
    }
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
    json_entities(draft, "free", world->free_ids.items, world->free_ids.count);

    json_open(json, key, "{");
    json_bytes(json, draft->bytes, draft->size);
    json_raw(json, "}");
    // Parsed, its many small arrays take several times the memory that steps of that size do.
    recorder.snapshot_bytes += draft->size * 8;
}

void snapshot_end(RecordedWorld *world) {
    if (!world->ended && recorder.settings.snapshot && world->json.size)
        snapshot_write(&world->json, "end", world->world);
    world->ended = true;
}
