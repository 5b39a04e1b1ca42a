// A stage's command queue. The functions that take a world use the queue of the stage in use.
//
// The commands of one entity that can be batched form a chain, in queue order. A merge takes the whole queue; what is
// queued meanwhile goes to a fresh one, which is merged next.
#pragma once

#include "ecs/api/world.h"
#include "ecs/storage/callbacks.h"
#include "ecs/storage/edge.h"
#include "ecs/storage/stage.h"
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
    int32_t first, last; // positions in the queue. A batch that ends early moves `first` to the command that ended it.
    Map removals;        // the set of ids and wildcards that wait to be removed, with 0 for a clear
} ecs_chain;

typedef struct {
    ecs_command_kind kind;
    const char *operation;
    ecs_id entity, id;
    ecs_value *value;
    void *details; // the text of ECS_CMD_NAME, the ecs_event_desc of ECS_CMD_EVENT
    bool flag;     // ECS_CMD_CLONE copies values

    int32_t number;
    int32_t previous, next; // the positions of its neighbours in its chain, or -1
    ecs_chain *chain;
    Position position;
    ecs_actor author;
    // What its batch has left for it.
    ecs_fate fate;
    bool only_notifies;
    int32_t undone_by; // the number of the later command that took its id away again, or -1
} ecs_command;

struct ecs_queue {
    VEC(ecs_command) commands;
    Map chains; // by entity index
    int32_t reported_count;
    bool is_merging;
};

static inline bool ecs_command_adds(const ecs_command *command) { return command->kind <= ECS_CMD_EMPLACE; }

// Opens ECS_REPORT_ENQUEUE and returns the command's number. `in_place` is a value that goes to storage instead.
int32_t ecs_queue_open(ecs_world *world, ecs_command command, ecs_value *in_place);
void ecs_queue_command(ecs_world *world, ecs_command command);
// Queues the command and returns true if the world is deferred.
bool ecs_queue_if_deferred(ecs_world *world, ecs_command_kind kind, const char *operation, ecs_id entity, ecs_id id);
// NULL if none of the entity's commands waits.
ecs_chain *ecs_chain_of(const ecs_world *world, ecs_id entity);
void ecs_command_free(ecs_command *command);
void ecs_purge_queue(struct ecs_queue *queue);
bool ecs_stage_defer_end(ecs_stage *stage, ecs_merge_cause cause);

// ---- hold.c, where only stages queue

// Whether the code that is running is the engine's own, in the middle of an operation.
bool ecs_is_held(const ecs_world *world);
// Merges what waits in the stage's current queue, whatever operation is in progress.
void ecs_flush(ecs_stage *stage, ecs_merge_cause cause);

// ---- merge.c, batch.c

void ecs_merge(ecs_stage *stage, ecs_merge_cause cause);
// False if the command's id names a deleted entity. Its own entity is then deleted if that is the policy.
bool ecs_survives_deletions(ecs_world *world, const ecs_command *command, bool *deletes_entity);
// Applies the chain's commands from its `first` on, as far as one batch goes.
void ecs_run_batch(ecs_world *world, ecs_command *commands, ecs_chain *chain);
