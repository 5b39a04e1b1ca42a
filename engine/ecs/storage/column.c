// Values move here without the program noticing. Telling it when flecs would have moved one is the work of rows.c.
// An array past this size grows by what is needed rather than with its table, and goes when its table is empty.
#include "ecs/storage/column.h"

#include <string.h>

enum { LARGE_BYTES = 1 << 20 };

static size_t bytes_for(const ecs_column *column, int32_t rows) {
    return heap_size_of((size_t)rows, (size_t)column->type->size);
}

static void point_at_row(ecs_column *column, int32_t row, ecs_value *value) {
    value->column = column;
    value->row = row;
    if (value->bytes) value->bytes = column->bytes + (size_t)row * (size_t)column->type->size;
    if (value->object) value->type->ops->reseat(value);
}

static void make_room(ecs_column *column) {
    const ecs_table *table = column->table;
    bool is_large = bytes_for(column, table->capacity) > LARGE_BYTES;
    column->room = is_large ? table->count + table->count / 4 : table->capacity;
    column->bytes = heap_resize(column->bytes, bytes_for(column, column->room));
    for (int32_t row = 0; row < table->count; row++) {
        ecs_value *value = column->cells[row];
        if (value && value->column == column) point_at_row(column, value->row, value);
    }
}

void ecs_column_seat(ecs_column *column, int32_t row, ecs_value *value) {
    if (value->bytes) {
        size_t size = (size_t)column->type->size;
        if (row >= column->room) make_room(column);
        spend((int)(size / 256));
        memmove(column->bytes + (size_t)row * size, value->bytes, size);
        if (!value->column) heap_free(value->bytes);
    }
    column->cells[row] = value;
    point_at_row(column, row, value);
}

void ecs_column_swap(ecs_column *column, int32_t a, int32_t b) {
    ecs_value *first = column->cells[a], *second = column->cells[b];
    if (first->bytes) first->bytes = heap_copy(first->bytes, (size_t)column->type->size);
    first->column = NULL;
    ecs_column_seat(column, a, second);
    ecs_column_seat(column, b, first);
}

void ecs_columns_trim(ecs_table *table) {
    for (int c = 0; !table->count && c < table->column_count; c++) {
        ecs_column *column = &table->columns[c];
        if (bytes_for(column, column->room) <= LARGE_BYTES) continue;
        heap_free(column->bytes);
        column->bytes = NULL;
        column->room = 0;
    }
}

void ecs_table_keep_notes(ecs_table *table, int32_t index) {
    ecs_column *column = &table->columns[index];
    if (column->note_count >= table->count) return;
    column->notes = heap_resize(column->notes, heap_size_of((size_t)table->capacity, sizeof *column->notes));
    column->note_count = table->capacity;
}

uint64_t *ecs_table_note(const ecs_table *table, int32_t index, int32_t row, const uint8_t **bytes) {
    const ecs_column *column = &table->columns[index];
    if (!column->bytes || row >= table->count || row >= column->note_count) return NULL;
    *bytes = column->bytes + (size_t)row * (size_t)column->type->size;
    return &column->notes[row];
}

ecs_value *ecs_value_beside(const ecs_value *value, int32_t distance) {
    const ecs_column *column = value->column;
    int64_t row = (int64_t)value->row + distance;
    return column && row >= 0 && row < column->table->count ? column->cells[row] : NULL;
}

uint64_t ecs_value_address(const ecs_value *value) {
    return value->column ? (uint64_t)value->column->allocation << 32 | bytes_for(value->column, value->row) : 0;
}
