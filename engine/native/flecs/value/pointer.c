// Pointers to component values, which dangle when the ECS moves the value.
#include "native/flecs/host.h"
#include "native/flecs/value/cell.h"

#include <string.h>

// The layout of flecs::Identifier.
typedef struct {
    LangPtr text;
    int32_t length, padding;
} Identifier;

LangPtr bind_quiet_pointer(ecs_value *value) {
    BindCell *cell = value->object;
    if (!cell->pointer) cell->pointer = lang_view(cell->bytes, (uint32_t)value->type->size, cell);
    return cell->pointer;
}

ecs_value *bind_owned_value(ecs_world *world, ecs_id entity, ecs_id id) {
    return ecs_owns(world, entity, id) ? ecs_get(world, entity, id) : NULL;
}

static bool is_clock(const ecs_type *type) {
    return type->component >= ECS_TICK_SOURCE && type->component <= ECS_RATE_FILTER;
}

// The program sees a copy of the values that the ECS's invariants rest on, and the timers themselves.
static BindCell *mirror_builtin(ecs_value *value) {
    ecs_type *type = value->type;
    BindCell *cell = value->object ? value->object : bind_new_cell(value, (size_t)type->size + sizeof(Identifier));
    type->ops = &bind_value_ops;
    if (is_clock(type)) {
        cell->bytes = (uint8_t *)&value->as;
    } else if (type->component == ECS_IDENTIFIER) {
        const char *text = value->as.identifier.text;
        Identifier identifier = {bind_lasting_text(text), text ? (int32_t)strlen(text) : 0, 0};
        memcpy(cell->bytes, &identifier, sizeof identifier);
    } else if (type->component == ECS_COMPONENT || type->component == ECS_PARENT) {
        memcpy(cell->bytes, &value->as, sizeof(ecs_id));
    }
    return cell;
}

// A hash of both, at its best in the high bits.
static uint64_t mix(uint64_t hash, int64_t part) { return ((hash ^ hash >> 32) + (uint64_t)part) * 0x9E3779B97F4A7C15; }

static void share(ecs_value *value, BindCell *cell) {
    ecs_world *world = value->type->world;
    const ecs_value *name = ecs_stored_value(world, value->entity, ecs_pair(ECS_IDENTIFIER, ECS_NAME));
    cell->shared = true;
    cell->holder = name ? bind_lasting_text(name->as.identifier.text) : 0;
    lang_watch(bind_quiet_pointer(value), value->type->host || is_clock(value->type));
    // An on_add hook sees the value before its entity has arrived in the table.
    cell->settled = value->place != ECS_IN_TABLE || ecs_stored_value(world, value->entity, value->id) == value;
    if (!cell->settled || value->place != ECS_IN_TABLE) return;
    const ecs_table *table = ecs_table_of(world, value->entity);
    uint64_t column =
        mix(mix(mix(value->id, ecs_world_serial(world)), ecs_table_serial(table)), ecs_table_capacity(table));
    lang_place(cell->pointer, (column >> 32 << 30 | 1ULL << 62) +
                                  (uint64_t)ecs_row_of(world, value->entity) * (uint64_t)value->type->size);
}

LangPtr bind_pointer(ecs_value *value) {
    if (!value) return 0;
    BindCell *cell = value->object;
    if (cell && !cell->bytes) return cell->pointer;
    if (!value->type->host) cell = mirror_builtin(value);
    if (!cell->settled) share(value, cell);
    bind_follow_owner(cell);
    return cell->pointer;
}

void bind_cell_written(void *cell) {
    bind_accept_owner(cell);
    ecs_value_written(((BindCell *)cell)->value);
}

LangPtr bind_cell_neighbour(void *cell, int32_t offset) {
    const ecs_value *value = ((BindCell *)cell)->value;
    ecs_world *world = value->type->world;
    if (value->place != ECS_IN_TABLE || !ecs_is_alive(world, value->entity)) return 0;
    const ecs_table *table = ecs_table_of(world, value->entity);
    int64_t size = value->type->size, at = ecs_row_of(world, value->entity) * size + offset;
    ecs_value *other =
        at < 0 ? NULL : ecs_table_cell(table, ecs_table_column_index(table, value->id), (int32_t)(at / size));
    return other ? lang_offset(bind_pointer(other), at % size) : 0;
}

void bind_probe(const ecs_value *value) { lang_probe(bind_pointer((ecs_value *)value)); }
