// Deferring: the modes in which operations are queued, and how a command joins the queue.
#include "ecs/world/queue/queue.h"

#include "ecs/api/observer.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/value.h"
#include "ecs/storage/verify.h"
#include "ecs/world/queue/waiting.h"
#include "ecs/world/types.h"

#include <string.h>

bool ecs_is_deferred(const ecs_world *world) {
    if (!ecs_run.build->only_stages_queue) return ecs_stage_in_use(world)->defer > 0;
    return ecs_given_stage(world) || ecs_is_held(world);
}

bool ecs_is_world_deferred(const ecs_world *world) {
    return ecs_run.build->only_stages_queue ? ecs_is_deferred(world) : ecs_main_stage(world)->defer > 0;
}

bool ecs_is_defer_suspended(const ecs_world *world) { return ecs_stage_in_use(world)->defer < 0; }

bool ecs_defer_begin(ecs_world *world) {
    ecs_require_world(world);
    ecs_stage *stage = ecs_stage_in_use(world);
    return stage->defer >= 0 && ++stage->defer == 1;
}

bool ecs_stage_defer_end(ecs_stage *stage, ecs_merge_cause cause) {
    if (stage->defer < 0) return false;
    if (!stage->defer)
        stop_aborted(CODE_WRONG_MODE,
                     in_language("Call defer_end() once for each defer_begin().",
                                 "Call ecs_defer_end() once for each ecs_defer_begin()."),
                     in_language("defer_end was called, but the world is not deferred",
                                 "ecs_defer_end was called, but the world is not deferred"));
    if (--stage->defer || stage->queue->is_merging) return false;
    if (stage->queue->commands.count) ecs_merge(stage, cause);
    return true;
}

bool ecs_defer_end(ecs_world *world, ecs_merge_cause cause) {
    ecs_require_world(world);
    return ecs_stage_defer_end(ecs_stage_in_use(world), cause);
}

void ecs_defer_suspend(ecs_world *world) {
    ecs_stage *stage = ecs_stage_in_use(world);
    if (stage->defer <= 0)
        stop_aborted(
            CODE_WRONG_MODE,
            in_language(
                "Suspend only between defer_begin() and defer_end(), and resume before suspending again.",
                "Suspend only between ecs_defer_begin() and ecs_defer_end(), and resume before suspending again."),
            in_language("defer_suspend was called, but the world is %s",
                        "ecs_defer_suspend was called, but the world is %s"),
            stage->defer ? "suspended already" : "not deferred");
    stage->defer = -stage->defer;
}

void ecs_defer_resume(ecs_world *world) {
    ecs_stage *stage = ecs_stage_in_use(world);
    if (stage->defer >= 0)
        stop_aborted(CODE_WRONG_MODE,
                     in_language("Call defer_resume() once after each defer_suspend().",
                                 "Call ecs_defer_resume() once after each ecs_defer_suspend()."),
                     in_language("defer_resume was called, but deferring is not suspended",
                                 "ecs_defer_resume was called, but deferring is not suspended"));
    stage->defer = -stage->defer;
}

struct ecs_pause {
    struct ecs_queue queue;
    ecs_stage main, *through;
    bool readonly, is_threaded;
};

ecs_pause *ecs_pause_queue(ecs_world *world) {
    ecs_require_world(world);
    ecs_stage *stage = ecs_main_stage(world);
    if (!stage->defer && !world->readonly && !ecs_given_stage(world)) return NULL;
    ecs_pause *pause = NEW(ecs_pause);
    *pause = (ecs_pause){*stage->queue, *stage, ecs_through, world->readonly, world->is_threaded};
    *stage->queue = (struct ecs_queue){0};
    stage->defer = 0;
    ecs_through = NULL;
    world->readonly = world->is_threaded = false;
    return pause;
}

ecs_pause *ecs_pause_main_queue(ecs_world *world) {
    ecs_pause *pause = ecs_pause_queue(world);
    // Where only stages queue, the main stage is paused by going round it.
    if (pause && !(ecs_run.build->only_stages_queue && pause->through == ecs_main_stage(world)))
        ecs_through = pause->through;
    return pause;
}

void ecs_unpause_queue(ecs_world *world, ecs_pause *pause) {
    if (!pause) return;
    ecs_stage *stage = ecs_main_stage(world);
    ecs_purge_queue(stage->queue);
    *stage->queue = pause->queue;
    stage->defer = pause->main.defer;
    stage->scope = pause->main.scope;
    stage->with = pause->main.with;
    ecs_through = pause->through;
    world->readonly = pause->readonly;
    world->is_threaded = pause->is_threaded;
    heap_free(pause);
}

void ecs_operation_begin(ecs_world *world, const char *name, ecs_id entity, ecs_id id) {
    spend(10);
    ecs_report_on(world, ECS_REPORT_OPERATION, entity, id, name);
}

void ecs_operation_end(ecs_world *world) {
    ecs_report_end(world);
    if (ecs_run.callbacks || ecs_run.merges || ecs_main_stage(world)->defer || ecs_main_stage(world)->queue->is_merging)
        return;
    ecs_forget_lost_types(world);
    ecs_free_retired();
    ecs_verify(world);
}

ecs_chain *ecs_chain_of(const ecs_world *world, ecs_id entity) {
    ecs_chain *chain = map_get(&ecs_stage_in_use(world)->queue->chains, ecs_index(entity));
    return chain && chain->entity == entity ? chain : NULL;
}

static void join_chain(ecs_world *world, ecs_command *command) {
    struct ecs_queue *queue = ecs_stage_in_use(world)->queue;
    int32_t position = queue->commands.count;
    ecs_chain *chain = ecs_chain_of(world, command->entity);
    if (chain) {
        command->previous = chain->last;
        queue->commands.items[chain->last].next = position;
    } else {
        chain = NEW(ecs_chain);
        chain->entity = command->entity;
        chain->first = position;
        map_put(&queue->chains, ecs_index(command->entity), chain);
    }
    chain->last = position;
    command->chain = chain;
}

int32_t ecs_queue_open(ecs_world *world, ecs_command command, ecs_value *in_place) {
    const ecs_stage *stage = ecs_stage_in_use(world);
    struct ecs_queue *queue = stage->queue;
    spend(15);
    command.previous = command.next = command.undone_by = -1;
    command.number = command.kind == ECS_CMD_NAME ? -1 : ecs_run.command_count++;
    command.position = here;
    if (ecs_run.actors.count) command.author = VEC_LAST(ecs_run.actors);
    if (command.value) command.value->command = command.number;
    if (command.kind <= ECS_CMD_DELETE) join_chain(world, &command);
    VEC_PUSH(queue->commands, command);
    if (command.number < 0) return -1;
    queue->reported_count++;

    const ecs_event_desc *event = command.kind == ECS_CMD_EVENT ? command.details : NULL;
    ECS_REPORT(world, ENQUEUE, .command = command.number, .text = command.operation, .entity = command.entity,
               .id = command.kind == ECS_CMD_CLONE ? 0 : command.id, .event = event ? event->event : 0,
               .value = in_place ? in_place : command.value, .flag = in_place != NULL, .stage = stage);
    if (command.kind == ECS_CMD_REMOVE || command.kind == ECS_CMD_CLEAR) ecs_removal_queued(world, &command);
    return command.number;
}

void ecs_queue_command(ecs_world *world, ecs_command command) {
    if (ecs_queue_open(world, command, NULL) >= 0) ecs_report_end(world);
}

bool ecs_queue_if_deferred(ecs_world *world, ecs_command_kind kind, const char *operation, ecs_id entity, ecs_id id) {
    if (!ecs_is_deferred(world)) return false;
    ecs_queue_command(world, (ecs_command){.kind = kind, .operation = operation, .entity = entity, .id = id});
    return true;
}

void ecs_enqueue(ecs_world *world, const ecs_event_desc *desc) {
    if (!ecs_is_deferred(world)) {
        ecs_emit(world, desc);
        return;
    }
    size_t ids_size = (size_t)desc->id_count * sizeof(ecs_id);
    ecs_event_desc *event = heap_alloc(sizeof *desc + ids_size);
    *event = *desc;
    if (ids_size) event->ids = memcpy(event + 1, desc->ids, ids_size);
    if (desc->payload) {
        ecs_type *type = ecs_type_of(world, desc->event);
        if (!type)
            stop_aborted(CODE_INVALID_ARGUMENT, "Use the payload's type as the event.",
                         "the event %s is not a component, so it cannot be queued with a payload",
                         ecs_label(world, desc->event));
        event->payload = ecs_value_new(type, desc->entity, desc->event, ECS_IN_TRANSIT);
        desc->payload->type = type;
        ecs_value_construct_from(event->payload, desc->payload, desc->move_payload);
    }
    ecs_queue_command(world, (ecs_command){.kind = ECS_CMD_EVENT,
                                           .operation = "enqueue",
                                           .entity = desc->entity,
                                           .id = desc->id_count ? desc->ids[0] : 0,
                                           .value = event->payload,
                                           .details = event});
}

void ecs_command_free(ecs_command *command) {
    ecs_value_discard(command->value, ECS_MERGED, command->entity);
    heap_free(command->details);
    if (!command->chain || command->next >= 0) return;
    map_free(&command->chain->removals);
    heap_free(command->chain);
}

void ecs_purge_queue(struct ecs_queue *queue) {
    while (queue->commands.count) {
        struct ecs_queue purged = *queue;
        *queue = (struct ecs_queue){0};
        for (int i = 0; i < purged.commands.count; i++) ecs_command_free(&purged.commands.items[i]);
        VEC_FREE(purged.commands);
        map_free(&purged.chains);
    }
}
