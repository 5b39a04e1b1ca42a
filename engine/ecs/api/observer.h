// Observers and events. An observer is a query, the events that it is checked on, and a callback.
#pragma once

#include "ecs/api/query.h"

enum { ECS_MAX_EVENTS = 8 };
typedef struct {
    ecs_id events[ECS_MAX_EVENTS]; // ends with 0 unless full
    ecs_id parent;                 // of the observer's entity, or 0
    bool yield_existing, yield_on_create, yield_on_delete;
    void (*callback)(void *context, query_iter *it); // `it` holds one result; it->param is the event's
    void (*deleted)(void *context);                  // may be NULL
    void *context;
} ecs_observer_desc;

// The observer's entity is query->entity, or a new one. Returns 0 with the reason in *refusal if flecs would refuse it.
ecs_id ecs_observer_create(ecs_world *world, const query_desc *query, const ecs_observer_desc *desc,
                           query_refusal *refusal);
// Both give NULL if `entity` is not an observer. The callback and context may be changed; the events may not.
ecs_query *ecs_observer_query(ecs_world *world, ecs_id entity);
ecs_observer_desc *ecs_observer_settings(ecs_world *world, ecs_id entity);

typedef struct {
    ecs_id event;
    const ecs_id *ids; // none: the event is about the entity as a whole
    int32_t id_count;
    ecs_id entity;    // or else rows of a table
    ecs_table *table; // count 0: from `offset` to its end
    int32_t offset, count;
    // The payload, or NULL. Observers find an `ecs_value *` in it->param: this one, or the queue's copy of it.
    ecs_value *payload;
    bool move_payload; // ecs_enqueue may move from it
} ecs_event_desc;
void ecs_emit(ecs_world *world, const ecs_event_desc *desc);
void ecs_enqueue(ecs_world *world, const ecs_event_desc *desc);
