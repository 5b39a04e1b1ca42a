// A small host for the ECS's tests: components that hold one int, and a log of all that the program could see.
#pragma once

#include "base/text.h"
#include "ecs/ecs.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/record.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/sparse.h"
#include "ecs/storage/table.h"
#include "support/check.h"

#include <assert.h>

typedef struct {
    int number;
    bool is_constructed;
} cell;

enum {
    WITH_CONSTRUCTOR = 1 << ECS_CONSTRUCT,
    WITH_ALL_MEMBERS = (1 << ECS_COPY_BYTES) - 1, // each of which is logged
};

static ecs_world *world;
static Text seen;
static int live_cells;
static ecs_cause last_cause; // of the latest relocation or release

static inline int *number_in(const ecs_value *value) { return &((cell *)value->object)->number; }

static inline void host_allocate(ecs_value *value) {
    value->object = NEW(cell);
    *number_in(value) = -1;
    live_cells++;
}

static inline void host_apply(ecs_value_op op, ecs_value *to, ecs_value *from) {
    static const char *const names[] = {"ctor", "dtor", "copy=", "move=", "copy", "move", "bytes", "zero"};
    cell *target = to->object;
    if (to->type->nontrivial == WITH_ALL_MEMBERS) {
        bool constructs =
            op == ECS_CONSTRUCT || op == ECS_ZERO_BYTES || op == ECS_COPY_CONSTRUCT || op == ECS_MOVE_CONSTRUCT;
        assert(constructs != target->is_constructed);
        target->is_constructed = op != ECS_DESTRUCT;
        text_format(&seen, "%s ", names[op]);
    }
    if (op != ECS_DESTRUCT) target->number = from ? *number_in(from) : 0;
}

static inline void host_relocate(ecs_value *value, const ecs_cause *cause) {
    (void)value;
    last_cause = *cause;
}

static inline void host_release(ecs_value *value, const ecs_cause *cause) {
    assert(!((cell *)value->object)->is_constructed);
    last_cause = *cause;
    heap_free(value->object);
    live_cells--;
}

static inline void host_reseat(ecs_value *value) { assert(value->column && value->bytes); }

static const ecs_value_ops host_ops = {host_allocate, host_reseat, host_apply, NULL, host_relocate, host_release};

static inline void start_with(ecs_options options) {
    seen = (Text){0};
    live_cells = 0;
    ecs_start(&options);
    world = ecs_world_new();
}

static inline void start(void) { start_with((ecs_options){.build = &ecs_pre_fix}); }

// What has been logged since the last call.
static inline const char *take_seen(void) {
    const char *text = text_string(&seen);
    seen = (Text){0};
    return text;
}

static inline ecs_id named(const char *name) { return ecs_entity_init(world, &(ecs_entity_desc){.name = name}); }

static inline ecs_id component_with(const char *name, uint8_t nontrivial) {
    ecs_id entity = ecs_entity_init(world, &(ecs_entity_desc){.name = name, .low_id = true});
    return ecs_component_init(world, entity,
                              &(ecs_type){.size = 4, .alignment = 4, .nontrivial = nontrivial, .ops = &host_ops});
}

static inline ecs_id component(const char *name) { return component_with(name, WITH_CONSTRUCTOR); }

static inline void set(ecs_id entity, ecs_id id, int number) {
    ecs_set(world, entity, id, &(ecs_value){.object = &(cell){number, true}}, ECS_SET_COPY);
}

// -1 if the entity lacks it.
static inline int get(ecs_id entity, ecs_id id) {
    const ecs_value *value = ecs_get(world, entity, id);
    return value ? *number_in(value) : -1;
}

static inline const char *type_of(ecs_id entity) {
    const ecs_table *table = ecs_table_of(world, entity);
    return ecs_ids_text(world, table->ids, table->id_count);
}

// Logs "OnSet(A Foo 50) ".
static inline void log_event(void *context, query_iter *it) {
    for (int row = 0; row < it->count; row++) {
        ecs_id entity = query_entity(it, row), source = it->sources[it->term_index];
        text_format(&seen, "%s%s(%s %s", context ? (const char *)context : "", ecs_label(world, it->event),
                    ecs_label(world, entity), ecs_label(world, it->event_id));
        const ecs_value *value =
            ecs_type_of(world, it->event_id) ? ecs_get(world, source ? source : entity, it->event_id) : NULL;
        if (value && value->object) text_format(&seen, " %d", *number_in(value));
        text_add(&seen, ") ");
    }
}

static inline ecs_id observe_terms(const query_term *terms, int count, ecs_observer_desc desc) {
    query_desc query = {.term_count = count};
    memcpy(query.terms, terms, (size_t)count * sizeof *terms);
    if (!desc.callback) desc.callback = log_event;
    query_refusal refusal = {0};
    ecs_id observer = ecs_observer_create(world, &query, &desc, &refusal);
    if (!observer) stop_with_error(CODE_INVALID_QUERY, NULL, "%s", refusal.reason);
    return observer;
}

static inline ecs_id observe(ecs_id id, ecs_observer_desc desc) {
    return observe_terms(&(query_term){.id = id}, 1, desc);
}

static inline void observe_all(ecs_id id) {
    observe(id, (ecs_observer_desc){.events = {ECS_ON_ADD, ECS_ON_REMOVE, ecs_type_of(world, id) ? ECS_ON_SET : 0}});
}

static inline bool log_hook(void *context, const ecs_hook_call *call) {
    text_format(&seen, "%s(%s %d) ", (const char *)context, ecs_label(world, call->entity), *number_in(call->value));
    return true;
}

static inline void hook_all(ecs_id id) {
    ecs_set_hook(world, id, ECS_HOOK_ADD, (ecs_hook){log_hook, "on_add", NULL});
    ecs_set_hook(world, id, ECS_HOOK_SET, (ecs_hook){log_hook, "on_set", NULL});
    ecs_set_hook(world, id, ECS_HOOK_REMOVE, (ecs_hook){log_hook, "on_remove", NULL});
}

static inline void defer_end(void) { ecs_defer_end(world, ECS_MERGE_DEFER_END); }
