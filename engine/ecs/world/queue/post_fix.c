// A model of the command queue of flecs 9062901: operations apply in order, a queued remove really removes, and a value
// that lived only in the queue is seen by nobody. Where no remove is followed by another command for the same id, a
// batch is what it was before the fix, except that no removed value survives it.
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/table.h"
#include "ecs/storage/value.h"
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

static void fold_in_order(ecs_batch *batch, ecs_command *command) {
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

static void fold(ecs_batch *batch, ecs_command *command) {
    const ecs_ids *added = &batch->diff.added, *removed = &batch->diff.removed;
    int first = added->count;
    fold_in_order(batch, command);
    for (int i = first; ecs_is_pair_of(command->id, ECS_IS_A) && i < added->count; i++) {
        spend(removed->count / 4);
        bool was_removed = ecs_last_removal(command->chain, added->items[i]) >= 0;
        for (int at = 0; was_removed && at < removed->count; at++)
            if (removed->items[at] == added->items[i])
                VEC_PUSH(batch->regained, (ecs_reached){ecs_second(command->id), added->items[i]});
    }
    // A later value takes the prefab's place.
    for (int i = batch->regained.count; command->value && i--;)
        if (batch->regained.items[i].id == command->id) VEC_REMOVE(batch->regained, i);
}

// A sparse value that the batch adds and then removes is never made.
static void planned(ecs_batch *batch) {
    ecs_ids *added = &batch->diff.added;
    int kept = 0;
    for (int i = 0; i < added->count; i++) {
        ecs_id id = added->items[i];
        bool is_sparse = (ecs_traits_of(batch->world, id) & (ECS_ID_SPARSE | ECS_ID_DONT_FRAGMENT)) == ECS_ID_SPARSE;
        if (!is_sparse || ecs_table_has(batch->table, id)) added->items[kept++] = id;
    }
    added->count = kept;
}

// An id that was removed and came back through IsA has the prefab's value.
static void written(ecs_batch *batch, ecs_id entity) {
    ecs_world *world = batch->world;
    for (int i = 0; i < batch->regained.count; i++) {
        ecs_id id = batch->regained.items[i].id, base = ecs_get_alive(world, batch->regained.items[i].source);
        if (base && !ecs_own_value(world, base, id)) base = ecs_search_up(ecs_table_of(world, base), 0, id, ECS_IS_A);
        ecs_value *own = ecs_own_value(world, entity, id), *inherited = ecs_own_value(world, base, id);
        if (!own || !inherited) continue;
        ecs_value_assign(own, inherited, false);
        ecs_value_report(ECS_REPORT_WRITE, own, -1, base);
    }
}

const ecs_build ecs_post_fix = {"post-fix", queued, writes_in_place, fold, planned, written};
