// A batch: a run of one entity's commands, applied as one move when the merge reaches the first of them.
// It lists every add and remove that changes the table on the way, and cancels none against another.
#include "ecs/storage/entity_index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/table.h"
#include "ecs/storage/value.h"
#include "ecs/world/component.h"
#include "ecs/world/entity.h"
#include "ecs/world/queue/queue.h"
#include "ecs/world/transition.h"

typedef struct {
    ecs_world *world;
    ecs_command *commands; // the whole queue
    ecs_command *first;
    ecs_command *ender; // the command before which the batch ends early, or NULL
    ecs_table *start, *table;
    ecs_diff diff;
    Map removers;            // from an id to the last command that took it away
    VEC(ecs_effect) effects; // only for a listener
} ecs_batch;

// The chain's next command that is part of the batch, or NULL.
static ecs_command *next_in(const ecs_batch *batch, const ecs_command *command) {
    ecs_command *next = command->next < 0 ? NULL : &batch->commands[command->next];
    return next && next != batch->ender && next->kind != ECS_CMD_DELETE ? next : NULL;
}

// ---- Planning: the final table, and the ids that come and go on the way

static bool brings_back_an_id(const ecs_batch *batch, const ecs_command *command) {
    return ecs_command_adds(command) && batch->removers.count && ecs_table_has(batch->start, command->id) &&
           !ecs_table_has(batch->table, command->id);
}

static void note_effect(ecs_batch *batch, const ecs_command *command, ecs_id id, bool removes) {
    if (ecs_listener) VEC_PUSH(batch->effects, (ecs_effect){id, command->number, command->position, removes});
}

// Follows the command's edge from the table that the batch has reached, and lists what that changes.
static void fold(ecs_batch *batch, ecs_command *command) {
    ecs_ids *removed = &batch->diff.removed;
    int32_t listed = removed->count, added = batch->diff.added.count;
    if (command->kind == ECS_CMD_CLEAR) {
        ecs_ids_append(removed, batch->table->ids, batch->table->id_count);
        batch->diff.remove_flags |= batch->table->flags & ECS_REMOVE_FLAGS;
        batch->table = batch->world->root;
    } else {
        batch->table = ecs_follow_edge(batch->table, command->id, command->kind == ECS_CMD_REMOVE, &batch->diff);
    }
    for (; listed < removed->count; listed++) {
        map_put(&batch->removers, removed->items[listed], command);
        note_effect(batch, command, removed->items[listed], true);
    }
    for (; added < batch->diff.added.count; added++) note_effect(batch, command, batch->diff.added.items[added], false);
    command->fate = ECS_FOLDED;
    command->only_notifies = command->kind == ECS_CMD_ADD_MODIFIED;
}

// False if one of the commands makes the entity the dependant of something deleted.
static bool plan(ecs_batch *batch) {
    for (ecs_command *command = batch->first; command; command = next_in(batch, command)) {
        const ecs_record *record = ecs_record_of(batch->world, command->id);
        if (record && (record->flags & ECS_ID_DONT_FRAGMENT)) continue;
        here = command->position;
        bool deletes_entity = false;
        if (!ecs_survives_deletions(batch->world, command, &deletes_entity)) {
            command->fate = ECS_DROPPED;
            if (!deletes_entity) continue;
            // The entity's end is all that the batch does, and this command's doing.
            batch->effects.count = 0;
            note_effect(batch, command, command->id, false);
            return false;
        }
        // An emplaced value cannot be default-constructed first, so it waits for its own turn.
        if (command->kind == ECS_CMD_EMPLACE) continue;
        if (ecs_run.build->batch_ends_at_return && brings_back_an_id(batch, command)) {
            batch->ender = command;
            break;
        }
        fold(batch, command);
    }
    return true;
}

static void note_undone_commands(const ecs_batch *batch) {
    for (ecs_command *command = batch->first; command; command = next_in(batch, command)) {
        if (command->fate != ECS_FOLDED || !ecs_command_adds(command)) continue;
        const ecs_command *remover = map_get(&batch->removers, command->id);
        if (remover && !ecs_table_has(batch->table, command->id)) command->undone_by = remover->number;
    }
}

static void mark_lasting_effects(const ecs_batch *batch) {
    Map later = {0};
    for (int i = batch->effects.count; i--;) {
        ecs_effect *effect = &batch->effects.items[i];
        effect->lasts = !map_get(&later, effect->id) && ecs_table_has(batch->start, effect->id) == effect->removes;
        map_put(&later, effect->id, effect);
    }
    map_free(&later);
}

static void report(const ecs_batch *batch) {
    if (!ecs_listener) return;
    mark_lasting_effects(batch);
    VEC(int32_t) numbers = {0};
    for (const ecs_command *command = batch->first; command; command = next_in(batch, command))
        VEC_PUSH(numbers, command->number);
    const ecs_command *ender = batch->ender, *remover = ender ? map_get(&batch->removers, ender->id) : NULL;
    here = batch->first->position;
    ECS_REPORT(batch->world, BATCH, .entity = batch->first->entity, .commands = numbers.items, .count = numbers.count,
               .id = ender ? ender->id : 0, .command = ender ? ender->number : -1, .by = remover ? remover->number : -1,
               .effects = batch->effects.items, .effect_count = batch->effects.count);
    VEC_FREE(numbers);
}

// ---- Three ways in which a value outlives its remove, in flecs before and after the fix

typedef struct {
    bool value_before, add_after, value_after;
} around_remove;

static around_remove commands_around(const ecs_batch *batch, const ecs_command *remover, ecs_id id) {
    around_remove found = {0};
    for (const ecs_command *command = batch->first; command; command = next_in(batch, command)) {
        spend(1);
        if (command->id != id || !ecs_command_adds(command)) continue;
        found.value_before |= command < remover && command->value && command->fate == ECS_FOLDED;
        found.add_after |= command > remover;
        found.value_after |= command > remover && command->value;
    }
    return found;
}

static void warn_if_value_survives(const ecs_batch *batch, ecs_id id, const ecs_command *remover) {
    ecs_world *world = batch->world;
    const ecs_record *record = ecs_record_of(world, id);
    if (!record || !record->type) return;
    bool is_sparse = record->flags & ECS_ID_SPARSE;
    here = remover->position;
    if (!ecs_table_has(batch->table, id)) {
        if (is_sparse)
            warn(CODE_FLECS_QUIRK,
                 "A later add finds that value in place of a new one. Use set to add the component again.",
                 "this batch adds and removes the Sparse component %s, and flecs leaves its value behind",
                 ecs_label(world, id));
        return;
    }
    around_remove commands = commands_around(batch, remover, id);
    const char *hint = "Set the value that the component should have, or merge the queue after the remove.";
    if (commands.value_before && !commands.value_after)
        warn(CODE_FLECS_QUIRK, hint,
             "the queued value of %s survives this remove in flecs, since the same batch adds the component again",
             ecs_label(world, id));
    else if (!is_sparse && !commands.add_after && ecs_table_has(batch->start, id))
        warn(CODE_FLECS_QUIRK, hint,
             "%s keeps its old value in flecs although it is removed here, since the same batch brings it back "
             "through IsA or With",
             ecs_label(world, id));
}

static void warn_of_surviving_values(const ecs_batch *batch) {
    Map seen = {0}; // an id is listed once for each time that it comes back
    for (int i = 0; i < batch->diff.added.count; i++) {
        ecs_id id = batch->diff.added.items[i];
        ecs_command *remover = map_get(&batch->removers, id);
        if (!remover || map_get(&seen, id)) continue;
        map_put(&seen, id, remover);
        warn_if_value_survives(batch, id, remover);
    }
    map_free(&seen);
}

// ---- Applying

static void write_value(ecs_world *world, ecs_command *command) {
    ecs_value *queued = command->value;
    here = command->position;
    ecs_value *stored = ecs_before_replace(world, ecs_own_value(world, command->entity, command->id), queued);
    if (!stored) return;
    ecs_value_assign(stored, queued, true);
    ecs_value_report(ECS_REPORT_WRITE, stored, command->number, 0);
    if (ecs_type_runs(queued->type, ECS_MOVE_ASSIGN)) ecs_value_destruct(queued);
    ecs_value_release(queued, ECS_MERGED, command->entity);
    command->value = NULL;
    command->only_notifies = command->kind == ECS_CMD_SET;
}

// Only the move and OnAdd hold the queue: in between, hooks take effect at once, as in flecs.
static void apply(ecs_batch *batch) {
    ecs_world *world = batch->world;
    ecs_id entity = batch->first->entity;
    ecs_diff *diff = &batch->diff;
    here = batch->first->position;
    ecs_hold(world);
    ecs_commit(world, entity, batch->table, &(ecs_diff){.removed = diff->removed, .remove_flags = diff->remove_flags},
               (ecs_arrival){0});
    ecs_let_go(world);

    if ((diff->add_flags & ECS_ID_SPARSE) && ecs_add_sparse_ids(ecs_rows_of(world, entity), &diff->added, 0))
        diff->add_flags |= ECS_WATCH_ADD;
    for (ecs_command *command = batch->first; command; command = next_in(batch, command))
        if (command->fate == ECS_FOLDED && command->value) write_value(world, command);
    if (!ecs_is_alive(world, entity)) return;

    here = batch->first->position;
    if (ecs_slot_of(world, entity)->flags & ECS_IS_ANCESTOR) ecs_tell_queries(world, &diff->added);
    ecs_hold(world);
    ecs_announce_added(ecs_rows_of(world, entity), batch->start, diff, (ecs_arrival){.in_batch = true});
    ecs_let_go(world);
}

void ecs_run_batch(ecs_world *world, ecs_command *commands, ecs_chain *chain) {
    ecs_command *first = &commands[chain->first];
    if (first->kind == ECS_CMD_DELETE) return;
    ecs_table *start = ecs_slot_of(world, chain->entity)->table;
    ecs_batch batch = {.world = world, .commands = commands, .first = first, .start = start, .table = start};
    bool survives = plan(&batch);
    Position last_planned = here;
    report(&batch);
    if (!survives) {
        for (ecs_command *command = first; command; command = next_in(&batch, command)) command->fate = ECS_DROPPED;
        here = last_planned;
        ecs_delete_now(world, chain->entity);
    } else {
        if (batch.removers.count) {
            note_undone_commands(&batch);
            warn_of_surviving_values(&batch);
        }
        apply(&batch);
    }
    if (batch.ender) chain->first = (int32_t)(batch.ender - commands);
    ecs_diff_free(&batch.diff);
    map_free(&batch.removers);
    ecs_report_end(world);
    VEC_FREE(batch.effects);
}
