// Events on their way to observers.
#pragma once

#include "ecs/api/observer.h"
#include "ecs/storage/id.h"

typedef struct {
    ecs_id event;
    ecs_rows rows;
    ecs_table *other;   // the table that the entities come from, or go to
    bool value_follows; // as in ecs_arrival
    bool about_table;
    ecs_value *payload;
    ecs_stage *stage; // the one that a custom event was sent through, which its observers are given; or NULL
    // Filled in on the way.
    ecs_id id;
    ecs_id source;    // the ancestor that has the id, or 0 for the entities themselves
    bool goes_down;   // the table had ancestors when the event began; a prefab's children may be made later
    bool is_override; // it stands for OnSet, whatever `event` says
    int32_t serial;   // lets an observer with several terms be called once for all the ids of an event
} ecs_event;

// Where a term looks for its id.
enum { ECS_ON_SELF, ECS_ON_SELF_OR_UP, ECS_ON_UP, ECS_LOOKS };

// One term of one observer, or else a reaction of the engine itself.
typedef struct {
    struct ecs_observer *observer;
    void (*react)(const ecs_event *event, ecs_id entity);
    ecs_id id, traverse;
    uint32_t hidden; // a reaction ignores tables with these flags
    int8_t term, looks;
    bool is_negated, is_gone;
    ecs_id fixed_source; // if set, it hears only of this entity
    int64_t rank;        // watches are called from the lowest to the highest
} ecs_watch;

typedef VEC(ecs_watch *) ecs_watches; // by rank

// All who watch one event on one id or wildcard.
typedef struct {
    ecs_watches watches[ECS_LOOKS]; // of any entity
    Map by_source[ECS_LOOKS];       // from an entity to the ecs_watches that hear only of it
    int32_t totals[ECS_LOOKS];      // of both
    int32_t count;                  // also counts terms that merely traverse this id
} ecs_audience;

typedef struct {
    ecs_audience *items[ECS_MAX_PATTERNS];
    int count;
} ecs_audiences;

struct ecs_events {
    Map by_event; // of maps from an id to its audience
    int32_t serial;
    int64_t last_rank;
    bool has_table_observers; // or has had
};

ecs_audience *ecs_count_watcher(ecs_world *world, ecs_id event, ecs_id id, int32_t change);
// For a new observer, whose watches count up from it, or for a reaction.
int64_t ecs_next_rank(ecs_world *world, bool is_observer);
void ecs_watch_add(ecs_world *world, ecs_watch *watch, ecs_id event);
void ecs_watch_remove(ecs_world *world, ecs_watch *watch, ecs_id event);
uint32_t ecs_watch_flags(const ecs_world *world, ecs_id id);
ecs_audiences ecs_audiences_of(const ecs_world *world, ecs_id event, ecs_id id);
// Calls, in each audience, the watches that look in `first` and then those that look in `second` (-1 for none).
// `traverse` is the relationship that the event has come along, or 0.
void ecs_notify(const ecs_event *event, const ecs_audiences *audiences, int first, int second, ecs_id traverse);
void ecs_emit_now(const ecs_event *original, const ecs_id *ids, int32_t id_count);
void ecs_emit_described(ecs_world *world, const ecs_event_desc *desc);
void ecs_free_events(ecs_world *world);
