// A system is a query and an action.
// The system or pipeline that the entity was, if any, goes with its query.
#include "ecs/api/entity.h"
#include "ecs/api/queue.h"
#include "ecs/pipeline/internal.h"
#include "ecs/storage/stage.h"

static void forget(ecs_world *world, ecs_id entity) {
    ecs_system *system = system_of_entity(world, entity);
    map_put(&world->pipelines->systems, entity, NULL);
    map_put(&world->pipelines->schedules, entity, NULL);
    if (system && system->desc.deleted) system->desc.deleted(system->desc.context);
}

pipeline_state *pipelines_of(ecs_world *world) {
    if (world->pipelines) return world->pipelines;
    pipeline_state *state = world->pipelines = NEW(pipeline_state);
    world->query_entity_lost = forget;
    world->merge_count = &state->clock.merge_count;
    state->current = ECS_BUILTIN_PIPELINE;
    state->clock.time_scale = 1;
    for (int i = 0; i < COUNT_OF(state->timers); i++) state->timers[i].entity = ECS_PROGRESS_TIMERS + (ecs_id)i;
    return state;
}

ecs_system *system_of_entity(ecs_world *world, ecs_id entity) {
    return world->pipelines ? map_get(&world->pipelines->systems, entity) : NULL;
}

static void attach(ecs_world *world, ecs_system *system) {
    const system_desc *desc = &system->desc;
    map_put(&pipelines_of(world)->systems, system->entity, system);
    if (desc->phase) {
        ecs_add(world, system->entity, desc->phase);
        ecs_add(world, system->entity, ecs_pair(ECS_DEPENDS_ON, desc->phase));
    }
    if (desc->interval != 0) timer_set_interval(world, system->entity, desc->interval);
    if (desc->rate) timer_set_rate(world, system->entity, desc->rate, desc->tick_source);
    // A tick source that is given with an interval takes its place.
    else if (desc->tick_source)
        system->tick_source = desc->tick_source;
}

ecs_id system_create(ecs_world *world, const query_desc *query, const system_desc *desc, query_refusal *refusal) {
    ecs_define_begin(world, "system");
    query_desc *own = heap_copy(query, sizeof *query);
    ecs_id entity = own->entity = query->entity ? query->entity : ecs_entity_init(world, &(ecs_entity_desc){0});
    own->flags |= QUERY_OF_SYSTEM;
    ecs_bind_poly(world, entity, ECS_SYSTEM);
    ecs_query *made = NULL;
    if (desc->interval != 0 && desc->rate) {
        *refusal = (query_refusal){"it has both an interval and a rate"};
        ECS_REASON(world, REFUSED, .entity = entity, .text = refusal->reason);
    } else {
        made = query_create(world, own, refusal);
    }
    heap_free(own);
    if (made)
        attach(world, heap_copy(&(ecs_system){.entity = entity, .query = made, .desc = *desc}, sizeof(ecs_system)));
    else
        ecs_delete(world, entity);
    ecs_define_end(world, entity, made);
    return made ? entity : 0;
}

// The system's tick source if it has ticked, and else NULL.
static const ecs_tick_source *tick_of(ecs_world *world, const ecs_system *system) {
    if (!ecs_is_alive(world, system->tick_source)) {
        stop_aborted(CODE_NOT_ALIVE,
                     in_language("Delete the system first, or stop() the timer instead.",
                                 "Delete the system first, or stop the timer with ecs_stop_timer() instead."),
                     "the tick source of the system %s is not alive", ecs_label(world, system->entity));
    }
    const ecs_value *value = ecs_get(world, system->tick_source, ECS_TICK_SOURCE);
    const ecs_tick_source *source = value ? (const void *)value->as.words : NULL;
    if (source && source->tick) return source;
    ECS_REASON(world, WAITING, .query = system->query, .entity = system->tick_source);
    return NULL;
}

// A system's turn in a frame, or a run by hand.
typedef struct {
    ecs_system *system;
    bool is_timed;
    float elapsed; // since its last tick, if it is timed
} system_turn;

// False if the system has to wait. Otherwise the caller ends the report.
static bool begin_turn(system_turn *turn, ecs_system *system, const ecs_stage *stage) {
    ecs_world *world = system->query->world;
    const ecs_tick_source *tick = system->tick_source ? tick_of(world, system) : NULL;
    if (system->tick_source && !tick) return false;
    *turn = (system_turn){system, tick != NULL, tick ? tick->time_elapsed : 0};
    ECS_REPORT(world, SYSTEM, .subject = system->entity, .other = ecs_target(world, system->entity, ECS_DEPENDS_ON, 0),
               .stage = stage);
    return true;
}

// `stage` is NULL for a system that is given the world itself, as an immediate one is.
static void iterate(const system_turn *turn, ecs_stage *stage, system_call call) {
    ecs_system *system = turn->system;
    ecs_world *world = system->query->world;
    bool is_share = call.workers > 1 && system->desc.multi_threaded;
    if (is_share)
        ECS_REPORT(world, WORKER, .subject = system->entity, .worker = call.worker, .workers = call.workers,
                   .stage = stage ? stage : ecs_main_stage(world), .flag = call.has_thread);
    ecs_stage *through = ecs_through;
    query_iter *it = NEW(query_iter);
    query_begin_through(it, system->query, ecs_stage_for_callback(world, stage));
    it->locks_tables = !stage;
    it->delta_time = call.delta_time;
    it->delta_system_time = turn->is_timed ? turn->elapsed : call.delta_time;
    it->param = call.param;
    it->thread = call.has_thread ? call.worker : 0;
    if (system->has_group) query_set_group(it, system->group);
    // Where no term has a source there are no rows to share, and every worker has the one result.
    if (is_share && (system->query->flags & QUERY_MATCH_NOTHING))
        it->is_repeat = call.worker && system->query->term_count;
    else if (is_share)
        query_set_worker(it, call.worker, call.workers);
    system->desc.action(system, it);
    query_end(it);
    heap_free(it);
    ecs_through = through;
    if (is_share) ecs_report_end(world);
}

void system_invoke(ecs_world *world, ecs_system *system, float delta_time, bool is_shared) {
    ecs_clock *clock = &world->pipelines->clock;
    int32_t workers = is_shared ? ecs_stage_count(world) : 1;
    system_turn turn;
    bool runs = begin_turn(&turn, system, workers > 1 ? NULL : ecs_main_stage(world));
    for (int32_t worker = 0; runs && worker < workers; worker++) {
        ecs_stage *stage = ecs_stage_at(world, worker);
        // Only the main thread is told the time that run_pipeline was given.
        system_call call = {worker ? clock->delta_time : delta_time, NULL, worker, workers, true};
        iterate(&turn, system->desc.immediate ? NULL : stage, call);
    }
    if (runs) ecs_report_end(world);
    clock->systems_ran += workers;
}

void system_run(ecs_world *world, ecs_id entity, system_call call) {
    ecs_system *system = system_of_entity(world, entity);
    if (!system)
        stop_aborted(CODE_INVALID_ARGUMENT, NULL, "%s cannot be run, since it is not a system",
                     ecs_label(world, entity));
    if (system->query) ecs_reason_about(system->query, ECS_REASON_BY_HAND);
    ecs_stage *stage = ecs_stage_in_use(world);
    bool is_async = ecs_stage_is_async(stage);
    if (is_async)
        warn(
            CODE_FLECS_QUIRK, "Run it on one of the world's own stages.",
            "flecs gives a system that is run on an async stage the world itself, so that stage queues none of its changes");
    nest();
    ecs_systems_begin(world);
    system_turn turn;
    if (begin_turn(&turn, system, is_async ? ecs_main_stage(world) : stage)) {
        iterate(&turn, is_async ? NULL : stage, call);
        ecs_report_end(world);
    }
    ecs_systems_end(world);
    unnest();
}
