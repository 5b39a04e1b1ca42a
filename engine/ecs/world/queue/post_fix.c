// A model of the command queue of flecs 9062901: operations apply in order, a queued remove really removes, and a value
// that lived only in the queue is seen by nobody. Where no remove is followed by another command for the same id, a
// batch is exactly what it was before the fix.
#include "ecs/storage/table.h"
#include "ecs/world/queue/queue.h"

static bool follows_a_removal(const ecs_chain *chain, const ecs_command *command) {
    if (command->kind == ECS_CMD_CLEAR) return chain->removals.count > 0;
    for (int i = 0; ecs_is_wildcard(command->id) && i < chain->removals.capacity; i++) {
        spend(1);
        const MapSlot *removal = &chain->removals.slots[i];
        if (removal->value && ecs_id_matches(removal->key, command->id)) return true;
    }
    return ecs_last_removal(chain, command->id) >= 0;
}

static void queued(ecs_world *world, const ecs_command *command) {
    (void)world;
    ecs_chain *chain = command->chain;
    if (!chain->is_contested && !chain->is_deleted && command->kind != ECS_CMD_DELETE)
        chain->is_contested = follows_a_removal(chain, command);
}

static bool writes_in_place(const ecs_chain *chain, ecs_id id) { return ecs_last_removal(chain, id) < 0; }

// A batch removes an id once, and only if the entity had it.
static void fold_removal(ecs_batch *batch, ecs_command *command) {
    ecs_ids *removed = &batch->diff.removed;
    int kept = removed->count, listed = kept;
    ecs_batch_fold(batch, command);
    for (; listed < removed->count; listed++) {
        ecs_id id = removed->items[listed];
        bool is_new = ecs_table_has(batch->start, id);
        for (int i = 0; is_new && i < kept; i++) is_new = removed->items[i] != id;
        if (is_new) removed->items[kept++] = id;
    }
    removed->count = kept;
}

// The command itself is dropped, but what it does to other ids, through With, IsA or Exclusive, stays.
static void fold_cancelled(ecs_batch *batch, ecs_command *command, const ecs_command *removal) {
    ecs_ids *added = &batch->diff.added;
    int first = added->count;
    ecs_batch_fold(batch, command);
    for (int i = added->count; i-- > first;)
        if (added->items[i] == command->id) VEC_REMOVE(*added, i);
    command->fate = ECS_CANCELLED;
    command->cancelled_by = removal->number;
    command->only_notifies = false;
}

static void fold(ecs_batch *batch, ecs_command *command) {
    if (!command->chain->is_contested) {
        ecs_batch_fold(batch, command);
    } else if (!ecs_command_adds(command)) {
        fold_removal(batch, command);
    } else {
        int32_t removal = ecs_last_removal(command->chain, command->id);
        if (removal > command - batch->commands) fold_cancelled(batch, command, &batch->commands[removal]);
        // After the remove of an id that the entity had, a command leaves the batch.
        else if (removal < 0 || !ecs_table_has(batch->start, command->id))
            ecs_batch_fold(batch, command);
    }
}

const ecs_build ecs_post_fix = {"post-fix", queued, writes_in_place, fold};
