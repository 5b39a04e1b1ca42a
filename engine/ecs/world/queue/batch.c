// A batch: all of one entity's commands, applied as one move when the merge reaches the first of them.
#include "ecs/storage/entity_index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/value.h"
#include "ecs/world/component.h"
#include "ecs/world/entity.h"
#include "ecs/world/queue/queue.h"
#include "ecs/world/transition.h"

void ecs_batch_fold(ecs_batch *batch, ecs_command *command) {
    // An emplaced value cannot be default-constructed first, so it waits for its own turn.
    if (command->kind == ECS_CMD_EMPLACE) return;
    if (command->kind == ECS_CMD_CLEAR) {
        ecs_ids_append(&batch->diff.removed, batch->table->ids, batch->table->id_count);
        batch->diff.remove_flags |= batch->table->flags & ECS_REMOVE_FLAGS;
        batch->table = batch->world->root;
    } else {
        batch->table = ecs_follow_edge(batch->table, command->id, command->kind == ECS_CMD_REMOVE, &batch->diff);
    }
    command->fate = ECS_FOLDED;
    command->only_notifies = command->kind == ECS_CMD_ADD_MODIFIED;
}

// The chain's next command that is part of the batch, or NULL.
static ecs_command *next_in_batch(ecs_command *commands, const ecs_command *command) {
    return command->next && commands[command->next].kind != ECS_CMD_DELETE ? &commands[command->next] : NULL;
}

static void report_batch(ecs_world *world, ecs_command *commands, ecs_command *first) {
    if (!ecs_listener) return;
    VEC(int32_t) numbers = {0};
    for (const ecs_command *command = first; command; command = next_in_batch(commands, command))
        VEC_PUSH(numbers, command->number);
    ECS_REPORT(world, BATCH, .entity = first->entity, .commands = numbers.items, .count = numbers.count);
    VEC_FREE(numbers);
}

// Finds the final table. False if one of the commands makes the entity the dependant of something deleted.
static bool plan(ecs_batch *batch, ecs_command *first) {
    for (ecs_command *command = first; command; command = next_in_batch(batch->commands, command)) {
        const ecs_record *record = ecs_record_of(batch->world, command->id);
        bool deletes_entity = false;
        here = command->position;
        if (record && (record->flags & ECS_ID_DONT_FRAGMENT)) continue;
        if (ecs_survives_deletions(batch->world, command, &deletes_entity))
            ecs_run.build->fold(batch, command);
        else
            command->fate = ECS_DROPPED;
        if (deletes_entity) return false;
    }
    if (ecs_run.build->planned) ecs_run.build->planned(batch);
    return true;
}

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
static void apply(ecs_batch *batch, ecs_command *first) {
    ecs_world *world = batch->world;
    ecs_id entity = first->entity;
    ecs_diff *diff = &batch->diff;
    here = first->position;
    ecs_hold(world);
    ecs_commit(world, entity, batch->table, &(ecs_diff){.removed = diff->removed, .remove_flags = diff->remove_flags},
               (ecs_arrival){0});
    ecs_let_go(world);

    if ((diff->add_flags & ECS_ID_SPARSE) && ecs_add_sparse_ids(ecs_rows_of(world, entity), &diff->added, 0))
        diff->add_flags |= ECS_WATCH_ADD;
    for (ecs_command *command = first; command; command = next_in_batch(batch->commands, command))
        if (command->fate == ECS_FOLDED && command->value) write_value(world, command);
    if (!ecs_is_alive(world, entity)) return;

    here = first->position;
    if (ecs_run.build->written) ecs_run.build->written(batch, entity);
    if (ecs_slot_of(world, entity)->flags & ECS_IS_ANCESTOR) ecs_tell_queries(world, &diff->added);
    ecs_hold(world);
    ecs_announce_added(ecs_rows_of(world, entity), batch->start, diff, (ecs_arrival){.in_batch = true});
    ecs_let_go(world);
}

void ecs_run_batch(ecs_world *world, ecs_command *commands, const ecs_chain *chain) {
    ecs_command *first = &commands[chain->first];
    if (first->kind == ECS_CMD_DELETE) return;
    ecs_table *start = ecs_slot_of(world, chain->entity)->table;
    ecs_batch batch = {.world = world, .commands = commands, .start = start, .table = start};
    report_batch(world, commands, first);
    if (plan(&batch, first)) {
        apply(&batch, first);
    } else {
        for (ecs_command *command = first; command; command = next_in_batch(commands, command))
            command->fate = ECS_DROPPED;
        ecs_delete_now(world, chain->entity);
    }
    ecs_diff_free(&batch.diff);
    VEC_FREE(batch.regained);
    ecs_report_end(world);
}
