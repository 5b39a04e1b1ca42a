// The command queue, and the interface that each of its builds implements.
//
// The commands of one entity that can be batched form a chain, in queue order. A merge takes the whole queue; what is
// queued meanwhile goes to a fresh one, which is merged next.
#pragma once

#include "ecs/api/world.h"
#include "ecs/storage/callbacks.h"
#include "ecs/storage/edge.h"
#include "ecs/storage/reachable.h"
#include "ecs/world/queue/hold.h"

typedef enum {
    // These five add their id.
    ECS_CMD_ADD,
    ECS_CMD_ADD_MODIFIED, // a set whose value went to storage at once
    ECS_CMD_SET,
    ECS_CMD_ENSURE, // a value that nobody is told about
    ECS_CMD_EMPLACE,
    ECS_CMD_REMOVE,
    ECS_CMD_CLEAR,
    ECS_CMD_DELETE,
    // The rest are never chained.
    ECS_CMD_MODIFIED,
    ECS_CMD_ENABLE,
    ECS_CMD_DISABLE,
    ECS_CMD_CLONE, // `id` is the source
    ECS_CMD_NAME,  // `id` is the parent. It repeats what has been done or queued already, so it is not reported.
    ECS_CMD_DELETE_WITH,
    ECS_CMD_REMOVE_ALL,
    ECS_CMD_EVENT,
} ecs_command_kind;

typedef struct {
    ecs_id entity;
    int32_t first, last; // positions in the queue
    Map removals;        // from an id or wildcard (0 for clear) to 1 + the position of its last remove
    bool is_deleted;     // a batch stops at a delete, so later removes are not noted
    bool is_contested;   // some remove is followed by another command for the same id
} ecs_chain;

typedef struct {
    ecs_command_kind kind;
    const char *operation;
    ecs_id entity, id;
    ecs_value *value;
    void *details; // the text of ECS_CMD_NAME, the ecs_event_desc of ECS_CMD_EVENT
    bool flag;     // ECS_CMD_CLONE copies values

    int32_t number, next; // `next`: the position of the next in its chain, or 0
    ecs_chain *chain;
    Position position;
    ecs_actor author;
    // What its batch has left for it.
    ecs_fate fate;
    bool only_notifies;
    int32_t cancelled_by;
} ecs_command;

struct ecs_queue {
    VEC(ecs_command) commands;
    Map chains; // by entity index
    int32_t reported_count;
    bool is_merging;
};

// One entity's commands, on their way to a single move.
typedef struct {
    ecs_world *world;
    ecs_command *commands; // the whole queue
    ecs_table *start, *table;
    ecs_diff diff;
    ecs_reached_ids regained; // for a build to note ids that were removed and came back from a prefab
} ecs_batch;

struct ecs_build {
    const char *name;
    // Called as each command that can be batched is queued, before its chain notes it.
    void (*queued)(ecs_world *world, const ecs_command *command);
    // Whether a set or ensure of an id that the entity has goes straight to storage. `chain` may be NULL.
    bool (*writes_in_place)(const ecs_chain *chain, ecs_id id);
    // Called for each command of a batch, in order. One that is left as it is runs at its own place in the queue.
    void (*fold)(ecs_batch *batch, ecs_command *command);
    // Called once all are folded, and once the entity has moved and has its queued values. Either may be NULL.
    void (*planned)(ecs_batch *batch);
    void (*written)(ecs_batch *batch, ecs_id entity);
};

static inline bool ecs_command_adds(const ecs_command *command) { return command->kind <= ECS_CMD_EMPLACE; }

// Opens ECS_REPORT_ENQUEUE and returns the command's number. `in_place` is a value that goes to storage instead.
int32_t ecs_queue_open(ecs_world *world, ecs_command command, ecs_value *in_place);
void ecs_queue_command(ecs_world *world, ecs_command command);
// Queues the command and returns true if the world is deferred.
bool ecs_queue_if_deferred(ecs_world *world, ecs_command_kind kind, const char *operation, ecs_id entity, ecs_id id);
// The stored value that a deferred write goes to, or NULL if the value has to wait in the queue.
ecs_value *ecs_writable_value(ecs_world *world, ecs_id entity, ecs_id id);
// The position of the chain's last remove or clear that matches `id`, or -1.
int32_t ecs_last_removal(const ecs_chain *chain, ecs_id id);
void ecs_command_free(ecs_command *command);
void ecs_purge_queue(ecs_world *world);

// ---- merge.c, batch.c

void ecs_merge(ecs_world *world, ecs_merge_cause cause);
// False if the command's id names a deleted entity. Its own entity is then deleted if that is the policy.
bool ecs_survives_deletions(ecs_world *world, const ecs_command *command, bool *deletes_entity);
void ecs_run_batch(ecs_world *world, ecs_command *commands, const ecs_chain *chain);
// Follows the command's edge from batch->table, lists what that changes, and marks the command as folded.
void ecs_batch_fold(ecs_batch *batch, ecs_command *command);
