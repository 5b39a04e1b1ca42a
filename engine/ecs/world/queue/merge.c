// Merging: running the queue's commands, then those that they queued, until none is left.
// Whichever stage they come from, they run through the world itself. What their hooks and observers do is therefore
// queued on the main stage, and waits for the end of a merge only if that is the stage being merged.
// Where only stages queue, it is merged straight after the command that set it off.
// A loop in which each round queues more than the last meets this long before it meets LIMIT_OBSERVER_CHAIN.
#include "ecs/storage/entity_index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/value.h"
#include "ecs/storage/verify.h"
#include "ecs/world/cleanup.h"
#include "ecs/world/component.h"
#include "ecs/world/entity.h"
#include "ecs/world/event.h"
#include "ecs/world/names.h"
#include "ecs/world/queue/queue.h"
#include "ecs/world/transition.h"
#include "ecs/world/types.h"

enum { RUNAWAY_ROUNDS = 8, RUNAWAY_COMMANDS = 30000, RUNAWAY_GROWTH = 200 };

static bool is_deleted(const ecs_world *world, ecs_id index) {
    return ecs_exists(world, index) && !ecs_slot_of(world, index);
}

bool ecs_survives_deletions(ecs_world *world, const ecs_command *command, bool *deletes_entity) {
    ecs_id id = command->id;
    if (!(id & ECS_PAIR)) return !is_deleted(world, id);
    if (is_deleted(world, ecs_first(id))) return false;
    if (ecs_is_value_pair(id) || !is_deleted(world, ecs_second(id))) return true;
    const ecs_record *family = ecs_record_of(world, ecs_any_of(ecs_first(id)));
    uint32_t flags = family ? family->flags : 0;
    if ((flags & ECS_ID_TARGET_PANICS) && world->life == ECS_RUNNING) ecs_stop_panic(world, id);
    *deletes_entity = (flags & ECS_ID_TARGET_DELETES) != 0;
    return false;
}

static void run_write(ecs_world *world, ecs_command *command) {
    ecs_id entity = command->entity, id = command->id;
    ecs_value *queued = command->value;
    bool is_raw = false;
    if (command->kind == ECS_CMD_EMPLACE) ecs_emplace_now(world, entity, id, &is_raw);
    ecs_hold(world);
    ecs_value *stored = ecs_before_replace(world, ecs_ensure_now(world, entity, id), queued);
    if (stored) {
        if (is_raw) {
            ecs_value_construct_from(stored, queued, true);
            ecs_value_destruct(queued);
        } else {
            ecs_value_take(stored, queued);
        }
        stored->awaits_emplace = false;
        ecs_value_report(ECS_REPORT_WRITE, stored, command->number, 0);
        ecs_value_release(queued, ECS_MERGED, entity);
        command->value = NULL;
        ecs_mark_changed(world, entity, id);
        if (command->kind == ECS_CMD_SET) ecs_announce_set(world, entity, id);
    }
    ecs_let_go(world);
}

static void run_name(ecs_world *world, const ecs_command *command) {
    ecs_make_alive(world, command->entity);
    if (command->id && !ecs_is_alive(world, command->id)) {
        ecs_delete_now(world, command->entity);
        return;
    }
    if (command->id) ecs_change_now(world, command->entity, ecs_child_of(command->id), false);
    ecs_set_identifier_now(world, command->entity, ECS_NAME, command->details);
}

static void notify_if_present(ecs_world *world, const ecs_command *command) {
    if (ecs_own_value(world, command->entity, command->id)) ecs_modified_now(world, command->entity, command->id);
}

static void run(ecs_stage *stage, ecs_command *command) {
    ecs_world *world = stage->world;
    ecs_id entity = command->entity, id = command->id;
    switch (command->kind) {
    case ECS_CMD_ADD:
    case ECS_CMD_REMOVE:
        ecs_report_if_no_op(world, entity, id, command->kind == ECS_CMD_REMOVE);
        ecs_change_now(world, entity, id, command->kind == ECS_CMD_REMOVE);
        break;
    case ECS_CMD_ADD_MODIFIED:
        ecs_change_now(world, entity, id, false);
        notify_if_present(world, command);
        break;
    case ECS_CMD_SET:
    case ECS_CMD_ENSURE:
    case ECS_CMD_EMPLACE: run_write(world, command); break;
    case ECS_CMD_CLEAR: ecs_clear_now(world, entity); break;
    case ECS_CMD_DELETE: ecs_delete_now(world, entity); break;
    case ECS_CMD_MODIFIED: notify_if_present(world, command); break;
    case ECS_CMD_ENABLE:
    case ECS_CMD_DISABLE: ecs_toggle_now(world, entity, id, command->kind == ECS_CMD_ENABLE); break;
    case ECS_CMD_CLONE: ecs_clone_now(world, entity, id, command->flag); break;
    case ECS_CMD_NAME: run_name(world, command); break;
    case ECS_CMD_DELETE_WITH:
    case ECS_CMD_REMOVE_ALL:
        ecs_hold(world);
        ecs_clean_up(world, id, command->kind == ECS_CMD_DELETE_WITH ? ECS_DELETE : ECS_REMOVE);
        ecs_let_go(world);
        break;
    case ECS_CMD_EVENT:
        ecs_through = stage;
        ecs_emit_described(world, command->details);
        ecs_through = NULL;
        break;
    }
}

// Whether an entity that the command needs has been deleted since it was queued.
static bool comes_too_late(ecs_world *world, const ecs_command *command, bool *deletes_entity) {
    if (command->kind == ECS_CMD_NAME) return false;
    if (command->entity && !ecs_is_alive(world, command->entity)) return true;
    if (command->kind == ECS_CMD_CLONE) return !ecs_is_alive(world, command->id);
    return command->kind == ECS_CMD_ADD && !ecs_survives_deletions(world, command, deletes_entity);
}

// While the world is deferred, another stage's commands join its queue, but for those that flecs runs regardless.
static bool is_passed_on(const ecs_world *world, const ecs_command *command) {
    if (!ecs_is_deferred(world) || command->kind >= ECS_CMD_DELETE_WITH) return false;
    if (!command->value) return true;
    here = ecs_run.merge_position;
    stop_aborted(CODE_WRONG_MODE, "Merge the stage outside systems, observers and defer blocks.",
                 "a stage with a value of %s in its queue is merged while the world is deferred",
                 ecs_label(command->value->type->world, command->id));
}

static void pass_on(ecs_world *world, ecs_command *command) {
    ecs_queue_command(world, (ecs_command){.kind = command->kind,
                                           .operation = command->operation,
                                           .entity = command->entity,
                                           .id = command->id,
                                           .details = command->details,
                                           .flag = command->flag});
    command->details = NULL;
}

static void meet_fate(ecs_stage *stage, ecs_command *commands, int32_t position) {
    ecs_world *world = stage->world;
    ecs_command *command = &commands[position];
    ecs_chain *chain = command->chain;
    spend(15);
    here = command->position;
    bool starts_batch = chain && chain->first == position && command->next >= 0 && !ecs_main_stage(world)->defer;
    if (starts_batch && ecs_is_alive(world, command->entity)) {
        // Where only stages queue, each part of a batch has a queue of its own.
        stage->queue->is_merging = !ecs_run.build->only_stages_queue;
        ecs_run_batch(world, commands, chain);
        stage->queue->is_merging = true;
    }

    here = command->position;
    bool deletes_entity = false;
    if (command->fate == ECS_APPLIED && comes_too_late(world, command, &deletes_entity)) command->fate = ECS_DROPPED;
    if (command->fate == ECS_APPLIED && is_passed_on(world, command)) command->fate = ECS_PASSED_ON;
    if (command->number >= 0)
        ECS_REPORT(world, COMMAND, .command = command->number, .text = command->operation, .entity = command->entity,
                   .id = command->kind == ECS_CMD_CLONE ? 0 : command->id, .reason = (int32_t)command->fate,
                   .by = command->undone_by);
    if (deletes_entity)
        ecs_delete_now(world, command->entity);
    else if (command->fate == ECS_APPLIED)
        run(stage, command);
    else if (command->fate == ECS_PASSED_ON)
        pass_on(world, command);
    else if (command->only_notifies)
        notify_if_present(world, command);
    ecs_command_free(command);
    if (command->number >= 0) ecs_report_end(world);
}

// The observers and hooks that have queued commands lately, each once.
typedef struct {
    ecs_actor items[8];
    int32_t count;
} suspects;

static void note_authors(suspects *suspects, const struct ecs_queue *queue) {
    for (int i = 0; i < queue->commands.count && suspects->count < COUNT_OF(suspects->items); i++) {
        ecs_actor author = queue->commands.items[i].author;
        int known = 0;
        while (known < suspects->count &&
               (suspects->items[known].entity != author.entity || suspects->items[known].hook != author.hook))
            known++;
        if (author.entity && known == suspects->count) suspects->items[suspects->count++] = author;
    }
}

void ecs_merge(ecs_stage *stage, ecs_merge_cause cause) {
    ecs_world *world = stage->world;
    ecs_stage *through = ecs_through;
    Position position = ecs_run.merge_position = here;
    suspects suspects = {0};
    int first_count = stage->queue->commands.count;
    bool was_merging = stage->queue->is_merging;
    if (ecs_run.merges > LIMIT_NESTED_MERGES) {
        note_authors(&suspects, stage->queue);
        ecs_stop_endless(world, suspects.items, suspects.count);
    }
    nest();
    ecs_through = NULL;
    ecs_run.merges++;
    for (int round = 0; stage->queue->commands.count; round++) {
        struct ecs_queue taken = *stage->queue;
        int count = taken.commands.count;
        // Those who only started it off are no part of a cycle.
        if (round == RUNAWAY_ROUNDS / 2 || round == LIMIT_OBSERVER_CHAIN / 2) suspects.count = 0;
        if (round >= RUNAWAY_ROUNDS / 2) note_authors(&suspects, &taken);
        if (round > LIMIT_OBSERVER_CHAIN ||
            (round > RUNAWAY_ROUNDS && count > RUNAWAY_COMMANDS && count / RUNAWAY_GROWTH > first_count)) {
            here = taken.commands.items[0].position;
            ecs_stop_endless(world, suspects.items, suspects.count);
        }
        *stage->queue = (struct ecs_queue){.is_merging = true};
        map_free(&taken.chains);
        if (taken.reported_count)
            ECS_REPORT(world, MERGE, .reason = (int32_t)(round ? ECS_MERGE_FOLLOW_UP : cause),
                       .count = taken.reported_count, .stage = stage);
        for (int i = 0; i < count; i++) {
            if (ecs_run.build->only_stages_queue) ecs_flush(stage, ECS_MERGE_FOLLOW_UP);
            meet_fate(stage, taken.commands.items, i);
        }
        here = position;
        if (taken.reported_count) ecs_report_end(world);
        VEC_FREE(taken.commands);
        stage->queue->is_merging = was_merging;
    }
    ecs_run.merges--;
    ecs_through = through;
    unnest();
    if (ecs_run.callbacks || ecs_run.merges) return;
    ecs_forget_lost_types(world);
    ecs_verify(world);
}
