// Pointers to component values, which dangle when the ECS moves the value.
#include "lang/threads.h"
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
    if (cell->pointer) return cell->pointer;
    cell->pointer = lang_view(cell->bytes, (uint32_t)value->type->size, cell);
    lang_place(cell->pointer, cell->bytes, ecs_value_address(value));
    return cell->pointer;
}

ecs_value *bind_owned_value(ecs_world *world, ecs_id entity, ecs_id id) {
    return ecs_owns(world, entity, id) ? ecs_get(world, entity, id) : NULL;
}

static bool is_shared_as_stored(const ecs_type *type) {
    return (type->component >= ECS_TICK_SOURCE && type->component <= ECS_RATE_FILTER) ||
           ecs_is_type_summary(type->component);
}

// The program sees a copy of the values that the ECS's invariants rest on, and the others themselves.
static BindCell *mirror_builtin(ecs_value *value) {
    ecs_type *type = value->type;
    BindCell *cell = value->object;
    if (!cell) {
        cell = value->object = heap_alloc(sizeof *cell + (size_t)type->size + sizeof(Identifier));
        cell->bytes = value->bytes ? value->bytes : (uint8_t *)(cell + 1);
        cell->value = value;
    }
    type->ops = &bind_value_ops;
    if (is_shared_as_stored(type)) {
        cell->bytes = (uint8_t *)&value->as;
    } else if (type->component == ECS_IDENTIFIER) {
        const char *text = value->as.identifier.text;
        Identifier identifier = {bind_identifier_text(text), text ? (int32_t)strlen(text) : 0, 0};
        memcpy(cell->bytes, &identifier, sizeof identifier);
    } else if (type->component == ECS_COMPONENT || type->component == ECS_PARENT) {
        memcpy(cell->bytes, &value->as, sizeof(ecs_id));
    }
    return cell;
}

static void share(ecs_value *value, BindCell *cell) {
    ecs_world *world = value->type->world;
    const ecs_value *name = ecs_stored_value(world, value->entity, ecs_pair(ECS_IDENTIFIER, ECS_NAME));
    cell->shared = true;
    cell->holder = name ? bind_lasting_text(name->as.identifier.text) : 0;
    lang_watch(bind_quiet_pointer(value), value->type->host || is_shared_as_stored(value->type));
}

static LangPtr shared_pointer(ecs_value *value) {
    if (!value) return 0;
    BindCell *cell = value->object;
    if (cell && !cell->bytes) return cell->pointer;
    if (!value->type->host) cell = mirror_builtin(value);
    if (!cell->shared) share(value, cell);
    bind_follow_owner(cell);
    return cell->pointer;
}

LangPtr bind_pointer(ecs_value *value) {
    LangPtr pointer = shared_pointer(value);
    lang_note_given(pointer);
    return pointer;
}

void bind_cell_written(void *cell) {
    ecs_value *value = ((BindCell *)cell)->value;
    if (value->type && value->type->nontrivial) bind_accept_owner(cell);
    ecs_value_written(value);
    // Nobody listens again once recording has stopped, so later writes may take the quick way.
    if (!ecs_listener) lang_watch(((BindCell *)cell)->pointer, false);
}

LangPtr bind_cell_neighbour(void *cell, int32_t distance) {
    ecs_value *value = ecs_value_beside(((BindCell *)cell)->value, distance);
    const BindCell *beside = value ? value->object : NULL;
    return beside && beside->shared && bind_pointer_lasts(value) ? beside->pointer : shared_pointer(value);
}

const ecs_value *bind_value_of_view(const void *owner) { return ((const BindCell *)owner)->value; }

void bind_note_write(const ecs_value *value) {
    if (value->type->host) lang_note_write(bind_quiet_pointer((ecs_value *)value), (uint32_t)value->type->size);
}

void bind_probe(const ecs_value *value, uint64_t *words) {
    lang_probe_words(shared_pointer((ecs_value *)value), words);
}

LangPart bind_part_of(const ecs_value *value) {
    const BindCell *cell = value ? value->object : NULL;
    return cell && value->type->host ? lang_part(value->type->host, cell->bytes, cell) : (LangPart){0};
}
