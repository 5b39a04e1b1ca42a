// Why the ECS does what it does, from the code that decides. Reports say what happens; reasons are told only to
// whoever asks, and make no step.
#pragma once

#include "ecs/api/pipeline.h"

typedef enum {
    ECS_SYNC_NONE,
    ECS_SYNC_WRITE, // `writer` declares that it writes `written` through the queue, and this system uses `read`
    ECS_SYNC_AFTER_IMMEDIATE,
    ECS_SYNC_IMMEDIATE,
    ECS_SYNC_THREADS, // one of two neighbours is multi-threaded
} ecs_sync_cause;

typedef struct {
    ecs_sync_cause cause;
    ecs_id writer, written, read; // but for a write, `writer` is the active system before this one
} ecs_sync;

// The systems between two merges make a stretch. An immediate system is a stretch of its own.
typedef struct {
    ecs_system *system;
    uint64_t group; // in the built-in pipeline, the depth of its phase
    bool is_active; // an idle system is not run, but can still cause a merge
    bool starts_stretch;
    ecs_sync sync; // why it asks for a merge before its turn
} scheduled_system;

typedef enum {
    ECS_REASON_DOOMED, // the cleanup of `id` is going to delete `entity`; flag: it is delete_with, and no policy

    // The program asks an entity for an id; flag: it has it; value: what a get finds.
    ECS_REASON_GET,
    ECS_REASON_HAS,

    ECS_REASON_REFUSED,    // text: why flecs refuses a query; entity: the one that it was to be, or 0
    ECS_REASON_QUERY_MADE, // query
    ECS_REASON_QUERY_GONE,
    ECS_REASON_ITERATION, // query: one begins
    ECS_REASON_RESULT,    // query, it
    // query: its iteration is limited to the group `id`; to the variable `count` being `entity`; or to some of its rows
    ECS_REASON_GROUP,
    ECS_REASON_VARIABLE,
    ECS_REASON_ROWS,

    ECS_REASON_SCHEDULE,    // query: the pipeline's; systems, count; flag: it is not as it was last time
    ECS_REASON_IDLE,        // query: that of a system that the pipeline passes over, since no table has matched
    ECS_REASON_WAITING,     // query: that of a system whose tick source, `entity`, has not ticked
    ECS_REASON_STRETCH_END, // the pipeline has merged the queue, which may have been empty
    ECS_REASON_BY_HAND,     // query: that of a system which is about to be run outside any pipeline
    ECS_REASON_FRAME_BEGIN, // the clock does not show it yet
    ECS_REASON_FRAME_END,
} ecs_reason_kind;

typedef struct {
    ecs_reason_kind kind;
    ecs_world *world;
    ecs_id entity, id;
    ecs_query *query;
    const query_iter *it;
    const scheduled_system *systems;
    const ecs_value *value;
    const char *text;
    int32_t count;
    bool flag;
} ecs_reason;

extern void (*ecs_reason_listener)(const ecs_reason *reason);

#define ECS_REASON(world_, kind_, ...)                                                                                 \
    do {                                                                                                               \
        if (ecs_reason_listener)                                                                                       \
            ecs_reason_listener(&(ecs_reason){.kind = ECS_REASON_##kind_, .world = (world_), __VA_ARGS__});            \
    } while (0)
void ecs_reason_about(ecs_query *query, ecs_reason_kind kind);

// Tells the schedule that the current pipeline would follow now. Runs nothing.
void pipeline_tell_schedule(ecs_world *world);

// ---- Asking a query. None of these changes the world, or what a later iteration gives.

typedef enum {
    TERM_UNTESTED, // it has no source, or stands in braces, or needs a variable that a failed term should have bound
    TERM_PASSED,
    TERM_FAILED,
} term_outcome;

typedef struct {
    term_outcome outcome; // every term of an or-chain has that of the chain
    bool is_found;        // the source has the id: so an optional term is set, and a Not term fails
    bool is_toggled;      // the toggle bit decided
    ecs_id id;            // the one that was found, or else sought
    ecs_id source;        // whom the term was tried on, or 0 if on every table
    ecs_id holder;        // the ancestor of the source that has the id, or 0
} term_verdict;

typedef struct {
    term_verdict terms[QUERY_MAX_TERMS];
    ecs_id variables[QUERY_MAX_VARIABLES]; // the first values that satisfy the terms that pass, or 0
} query_verdict;

// Tries each term on a living entity, together with those that have passed before it. With 0, on every table.
void query_explain(ecs_query *query, ecs_id entity, query_verdict *verdict);
// The tag for which the query leaves the entity out whatever its terms say, such as Prefab, or 0.
ecs_id query_hiding_tag(const ecs_query *query, ecs_id entity);
bool query_has_entity(ecs_query *query, ecs_id entity);
// Calls `each` with what an iteration would give now, and with the empty tables that match, until it returns false.
void query_preview(ecs_query *query, bool (*each)(const query_iter *it, void *context), void *context);
