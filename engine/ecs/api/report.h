// What the ECS tells its listener, as it happens. A change to storage is reported just after it is made.
// A report marked "opens" is followed by what it causes, and then by an ECS_REPORT_END (unless the run stops).
#pragma once

#include "base/diagnostic.h"
#include "ecs/api/value.h"

typedef enum {
    ECS_REPORT_END,
    ECS_REPORT_WORLD_CREATED, // the built-in entities are in place; making them is not reported
    ECS_REPORT_WORLD_ENDING,  // opens; teardown is about to begin

    // Changes to storage.
    ECS_REPORT_CREATE,     // entity, table, row, flag: the index is recycled
    ECS_REPORT_DELETE,     // entity
    ECS_REPORT_MOVE,       // entity, table, row, from
    ECS_REPORT_ROW_DELETE, // entity, table, row, other: the entity that fills the gap, or 0
    ECS_REPORT_REORDER,    // table
    ECS_REPORT_SPARSE_ADD, // entity, id
    ECS_REPORT_SPARSE_REMOVE,
    ECS_REPORT_TOGGLE,    // entity, id, flag: enabled
    ECS_REPORT_NAME,      // entity, text: "" when the name goes. Names get no CONSTRUCT or WRITE.
    ECS_REPORT_CONSTRUCT, // entity, id, value
    ECS_REPORT_WRITE,     // entity, id, value, command (or -1), other: the prefab or clone source, or 0
    ECS_REPORT_MUTATE,    // entity, id, value: from ecs_value_written

    ECS_REPORT_OPERATION, // opens; text: the method's name; entity, id and event where they apply
    ECS_REPORT_NO_OP,     // entity, id, flag: present
    ECS_REPORT_STALE,     // entity, other: who has its index now, or 0; flag: an operation used it
    // Opens; text: "component", "observer", "system"... Its END has the entity, and for an observer or system the
    // query, and for an observer its events in entities/count. These can nest.
    ECS_REPORT_DEFINE,
    ECS_REPORT_HOOK, // opens; text: "on_add"...; reason: an ecs_hook_kind; entity, id, value
    // Opens; subject: the observer; event, id, entity (the first; the source if the term has a fixed one), entities,
    // count, value (or NULL), other: the parent or prefab that the event came from, peers.
    ECS_REPORT_OBSERVER,
    ECS_REPORT_OBSERVER_SKIPPED, // as OBSERVER; reason: an ecs_skip_reason; query, term: the one that failed, or -1

    // Opens; command, stage, text: the method's name; entity, id, event, value (or NULL), flag: it goes to storage at
    // once.
    ECS_REPORT_ENQUEUE,
    ECS_REPORT_QUEUED_VALUE, // command, entity, id, value: from ecs_value_written
    ECS_REPORT_SHARED_VALUE, // command, entity, id, value: an ensure is given the value that waits with that command
    ECS_REPORT_MERGE,        // opens; stage, reason: an ecs_merge_cause; count
    // Opens; entity, commands, count. If it ends early, command: the one that brings back the id that `by` took away.
    // Otherwise both are -1. effects, effect_count: they last until its END.
    ECS_REPORT_BATCH,
    // Opens; command, text, entity, id, reason: an ecs_fate; by: the command of its batch that undid it, or -1.
    ECS_REPORT_COMMAND,

    ECS_REPORT_FRAME,  // opens; count: the frame's number; delta_time
    ECS_REPORT_SYSTEM, // opens; subject: the system; other: its phase, or 0; stage, or NULL if it runs on several
    ECS_REPORT_WORKER, // opens; subject: the system; worker, workers, stage; flag: it has a thread of its own
    // A worker's part of a result: worker, workers, entities, count; table (or NULL), row: the first.
    ECS_REPORT_SHARE,
} ecs_report_kind;

typedef enum {
    ECS_SKIP_TERM,
    ECS_SKIP_DISABLED,
    ECS_SKIP_ENTITY_HIDDEN, // the entity is a prefab, or disabled
    ECS_SKIP_ALREADY_CALLED,
    ECS_SKIP_MONITOR_UNCHANGED,
} ecs_skip_reason;

typedef enum {
    ECS_APPLIED,
    ECS_FOLDED,
    ECS_DROPPED,
    ECS_PASSED_ON, // its stage is merged while the world is deferred, so it is queued again there
} ecs_fate;

// An id that one command of a batch adds or takes away, by name or along with another.
typedef struct {
    ecs_id id;
    int32_t command;
    Position position;
    bool removes;
    bool lasts; // no later effect undoes it, and the entity was otherwise before the batch
} ecs_effect;

typedef struct ecs_report {
    ecs_report_kind kind;
    ecs_world *world;
    ecs_id entity, id, other, subject, event;
    const ecs_stage *stage;
    ecs_table *table, *from;
    ecs_value *value;
    const char *text;
    const ecs_id *entities;
    const int32_t *commands;
    const ecs_effect *effects;
    const struct ecs_query *query;
    int32_t row, count, effect_count, peers, term, reason, worker, workers;
    int32_t command, by; // commands are numbered from 0, over all the worlds of a run
    float delta_time;
    bool flag;
} ecs_report;

extern void (*ecs_listener)(const ecs_report *report);
// Replaces the listener, as when recording stops.
void ecs_set_listener(void (*listener)(const ecs_report *report));

// Set by whoever is about to call the program once for one row of several. The listener takes it, and leaves 0.
extern ecs_id ecs_called_for;
extern ecs_world *ecs_called_in;

// ECS_REPORT(world, MOVE, .entity = e, ...). Costs one test when nobody listens.
#define ECS_REPORT(world_, kind_, ...)                                                                                 \
    do {                                                                                                               \
        if (ecs_listener) ecs_listener(&(ecs_report){.kind = ECS_REPORT_##kind_, .world = (world_), __VA_ARGS__});     \
    } while (0)

// The common ones as functions, which take less code.
void ecs_report_on(ecs_world *world, ecs_report_kind kind, ecs_id entity, ecs_id id, const char *text);
void ecs_report_end(ecs_world *world);
// Bracket the making of a component, system, query or the like. `query` may be NULL.
void ecs_define_begin(ecs_world *world, const char *what);
void ecs_define_end(ecs_world *world, ecs_id entity, const struct ecs_query *query);
// Reports STALE if `entity` has been deleted. For is_alive and is_valid as the program calls them.
void ecs_report_if_stale(ecs_world *world, ecs_id entity);
