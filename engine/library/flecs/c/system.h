// Systems, observers, events, pipelines and timers, in C.
#pragma once

/// Describes a system.
struct ecs_system_desc_t {
    int _canary;
    ecs_entity_t entity;
    ecs_query_desc_t query;
    ecs_entity_t phase;
    ecs_iter_action_t callback;
    ecs_run_action_t run;
    void *ctx;
    ecs_ctx_free_t ctx_free;
    void *callback_ctx;
    ecs_ctx_free_t callback_ctx_free;
    void *run_ctx;
    ecs_ctx_free_t run_ctx_free;
    float interval;
    int rate;
    ecs_entity_t tick_source;
    bool multi_threaded, immediate;
};

/// Describes an observer.
struct ecs_observer_desc_t {
    int _canary;
    ecs_entity_t entity;
    ecs_query_desc_t query;
    ecs_entity_t events[8];
    bool yield_existing;
    ecs_iter_action_t callback;
    ecs_run_action_t run;
    void *ctx;
    ecs_ctx_free_t ctx_free;
    void *callback_ctx;
    ecs_ctx_free_t callback_ctx_free;
    void *run_ctx;
    ecs_ctx_free_t run_ctx_free;
    ecs_flags32_t flags_;
};

/// What a system or an observer was made with.
struct ecs_system_t {
    ecs_query_t *query;
    ecs_iter_action_t action, callback;
    ecs_run_action_t run;
    void *ctx, *callback_ctx, *run_ctx;
    ecs_ctx_free_t ctx_free, callback_ctx_free, run_ctx_free;
};
using ecs_observer_t = ecs_system_t;

void __replace_context(void *&kept, ecs_ctx_free_t &kept_release, void *context, ecs_ctx_free_t release) {
    if (kept && kept_release && kept != context) kept_release(kept);
    if (release || kept != context) kept_release = release;
    kept = context;
}

// Takes over what a description gives. A callback and a run function that are not given together replace each other.
template <class D> void __update(ecs_system_t *made, const D *desc) {
    if (desc->callback || desc->run) made->action = made->callback = desc->callback, made->run = desc->run;
    if (desc->ctx) __replace_context(made->ctx, made->ctx_free, desc->ctx, desc->ctx_free);
    if (desc->callback_ctx || (desc->run && !desc->callback))
        __replace_context(made->callback_ctx, made->callback_ctx_free, desc->callback_ctx, desc->callback_ctx_free);
    if (desc->run_ctx || (desc->callback && !desc->run))
        __replace_context(made->run_ctx, made->run_ctx_free, desc->run_ctx, desc->run_ctx_free);
}

// The C++ callback that stands for the C ones. The system or observer owns it.
struct __action {
    ecs_system_t *made;
    bool is_observer;

    __action(bool observes) : made(new ecs_system_t()), is_observer(observes) {}
    __action(Self &&other) : made(std::exchange(other.made, nullptr)), is_observer(other.is_observer) {}
    ~__action() {
        for (int i = 0; made && i < 3; i++) __replace_context((&made->ctx)[i], (&made->ctx_free)[i], nullptr, nullptr);
        if (made) __drop(made->query);
        __release(made, "belonged to a system or observer that was deleted");
    }
    void operator()(flecs::iter &result) const {
        ecs_iter_t it = __started(result, made->query);
        it.param = result.param() == made ? made->ctx : result.param();
        it.ctx = made->ctx;
        it.callback_ctx = made->callback_ctx;
        it.run_ctx = made->run_ctx;
        it.callback = made->callback;
        if (made->run || is_observer)
            (made->run ? made->run : it.callback)(&it);
        else if (!__is_repeat(&it))
            while (ecs_iter_next(&it)) it.callback(&it);
        if (!is_observer) __interrupted_by = it.interrupted_by;
    }
};

[[native(iter_is_repeat)]] bool __is_repeat(const ecs_iter_t *);

template <class B, class D> ecs_entity_t __build(ecs_world_t *world, B &builder, const D *desc) {
    flecs::__require(desc->callback || desc->run, "invalid-argument", "neither `.callback` nor `.run` is given",
                     "Give it one of them.");
    __action action(__is_same(D, ecs_observer_desc_t));
    ecs_system_t *made = action.made;
    __update(made, desc);
    auto built = __describe(builder, desc->query, desc->entity).ctx(made).run(std::move(action));
    if (built.id() && built.is_alive()) made->query = __held(world, built.query(), desc->query);
    return built;
}

/// Makes a system. Gives 0, with a warning, if flecs would refuse it.
#define ecs_system(world, ...) ecs_system_init(world, &(ecs_system_desc_t)__VA_ARGS__)
ecs_entity_t ecs_system_init(ecs_world_t *world, const ecs_system_desc_t *desc) {
    flecs::system_builder<> builder(world);
    builder.kind(desc->phase).interval(desc->interval).rate(desc->tick_source, desc->rate);
    return __build(world, builder.immediate(desc->immediate).multi_threaded(desc->multi_threaded), desc);
}

/// Declares a variable and `ecs_id(function)`, and makes a system of the function, for the terms that follow.
#define ECS_SYSTEM(world, function, phase, ...)                                                                        \
    ecs_entity_t ecs_id(function) = __define_system(world, 0, #function, function, phase, #__VA_ARGS__),               \
                 function = ecs_id(function)
#define ECS_SYSTEM_DECLARE(function) ecs_entity_t ecs_id(function)
#define ECS_SYSTEM_DEFINE(world, function, phase, ...)                                                                 \
    ecs_id(function) = __define_system(world, ecs_id(function), #function, function, phase, #__VA_ARGS__)
ecs_entity_t __define_system(ecs_world_t *world, ecs_entity_t id, const char *name, ecs_iter_action_t callback,
                             ecs_entity_t phase, const char *terms) {
    ecs_system_desc_t desc = {
        .entity = __named(world, id, name), .query = {.expr = terms}, .phase = phase, .callback = callback};
    return __required(ecs_system_init(world, &desc), name);
}

/// A system's query, callbacks and contexts; and a change to those that are given.
const ecs_system_t *ecs_system_get(const ecs_world_t *world, ecs_entity_t system) {
    return ecs_has_id(world, system, ecs_pair(FLECS_IDEcsPolyID_, EcsSystem))
               ? (ecs_system_t *)flecs::system((ecs_world_t *)world, system).ctx()
               : nullptr;
}
ecs_entity_t ecs_system_update(ecs_world_t *world, ecs_entity_t id, const ecs_system_desc_t *desc) {
    flecs::system system(world, id);
    __update((ecs_system_t *)system.ctx(), desc);
    if (desc->interval) system.interval(desc->interval);
    if (desc->rate)
        system.rate(desc->rate, desc->tick_source);
    else if (desc->tick_source)
        system.set_tick_source(desc->tick_source);
    __set_modes(world, id, desc->immediate, desc->multi_threaded);
    return id;
}
[[native(set_system_modes)]] void __set_modes(ecs_world_t *, ecs_entity_t, bool immediate, bool multi_threaded);

/// Runs a system now, and then merges what it has queued. Gives the `interrupted_by` that it has set, or 0.
ecs_entity_t ecs_run(ecs_world_t *world, ecs_entity_t system, float delta_time, void *param) {
    return ecs_run_worker(world, system, 0, 0, delta_time, param);
}

/// The same for one worker's share of the rows, if the system is `multi_threaded`.
ecs_entity_t ecs_run_worker(ecs_world_t *world, ecs_entity_t system, int worker, int workers, float delta_time,
                            void *param) {
    __interrupted_by = 0;
    flecs::__run_system(world, system, worker, workers, delta_time, param);
    return __interrupted_by;
}
ecs_entity_t __interrupted_by;

/// Limits a system to one group of its query.
[[native(set_system_group)]] void ecs_system_set_group(ecs_world_t *world, ecs_entity_t system, unsigned long group);

/// Makes an observer. Gives 0, with a warning, if flecs would refuse it.
#define ecs_observer(world, ...) ecs_observer_init(world, &(ecs_observer_desc_t)__VA_ARGS__)
ecs_entity_t ecs_observer_init(ecs_world_t *world, const ecs_observer_desc_t *desc) {
    flecs::observer_builder<> builder(world);
    for (int i = 0; i < 8 && desc->events[i]; i++) builder.event(desc->events[i]);
    return __build(world, builder.yield_existing(desc->yield_existing).observer_flags(desc->flags_), desc);
}

/// Declares a variable and `ecs_id(function)`, and makes an observer of the function, for an event and the terms that
/// follow.
#define ECS_OBSERVER(world, function, event, ...)                                                                      \
    ecs_entity_t ecs_id(function) = __define_observer(world, 0, #function, function, event, #__VA_ARGS__),             \
                 function = ecs_id(function)
#define ECS_OBSERVER_DECLARE(function) ecs_entity_t ecs_id(function)
#define ECS_OBSERVER_DEFINE(world, function, event, ...)                                                               \
    ecs_id(function) = __define_observer(world, ecs_id(function), #function, function, event, #__VA_ARGS__)
ecs_entity_t __define_observer(ecs_world_t *world, ecs_entity_t id, const char *name, ecs_iter_action_t callback,
                               ecs_entity_t event, const char *terms) {
    ecs_observer_desc_t desc = {
        .entity = __named(world, id, name), .query = {.expr = terms}, .events = {event}, .callback = callback};
    return __required(ecs_observer_init(world, &desc), name);
}

/// An observer's query, callbacks and contexts; and a change to those that are given.
const ecs_observer_t *ecs_observer_get(const ecs_world_t *world, ecs_entity_t observer) {
    return ecs_has_id(world, observer, ecs_pair(FLECS_IDEcsPolyID_, EcsObserver))
               ? (ecs_observer_t *)flecs::observer((ecs_world_t *)world, observer).ctx()
               : nullptr;
}
ecs_entity_t ecs_observer_update(ecs_world_t *world, ecs_entity_t id, const ecs_observer_desc_t *desc) {
    __update((ecs_observer_t *)flecs::observer(world, id).ctx(), desc);
    return id;
}

/// Describes a custom event: its ids, and an entity or some rows of a table.
struct ecs_event_desc_t {
    ecs_entity_t event;
    const ecs_type_t *ids;
    ecs_table_t *table;
    int offset, count;
    ecs_entity_t entity;
    void *param;
    const void *const_param;
    void *observable;
};

flecs::event_builder __event(ecs_world_t *world, const ecs_event_desc_t *desc) {
    flecs::event_builder event(world, desc->event);
    for (int i = 0; desc->ids && i < desc->ids->count; i++) event.id(desc->ids->array[i]);
    event.entity(desc->entity).table(desc->table, desc->offset, desc->count);
    return desc->param ? event.ctx(desc->param) : event.ctx(desc->const_param);
}

/// Calls the event's observers now, even while deferred.
void ecs_emit(ecs_world_t *world, ecs_event_desc_t *desc) { __event(world, desc).emit(); }

/// Queues the event, with a copy of its payload. When not deferred, this is `ecs_emit`.
void ecs_enqueue(ecs_world_t *world, ecs_event_desc_t *desc) { __event(world, desc).enqueue(); }

/// Describes a pipeline: a query for systems, whose first term is `EcsSystem`.
struct ecs_pipeline_desc_t {
    ecs_entity_t entity;
    ecs_query_desc_t query;
};

/// Makes a pipeline.
#define ecs_pipeline(world, ...) ecs_pipeline_init(world, &(ecs_pipeline_desc_t)__VA_ARGS__)
#define ECS_PIPELINE(world, name, ...)                                                                                 \
    ecs_entity_t name = __define_pipeline(world, 0, #name, #__VA_ARGS__), ecs_id(name) = name
#define ECS_PIPELINE_DEFINE(world, name, ...) ecs_id(name) = name = __define_pipeline(world, name, #name, #__VA_ARGS__)
ecs_entity_t ecs_pipeline_init(ecs_world_t *world, const ecs_pipeline_desc_t *desc) {
    auto builder = flecs::world(world).pipeline();
    return __describe(builder, desc->query, desc->entity).build();
}
ecs_entity_t __define_pipeline(ecs_world_t *world, ecs_entity_t id, const char *name, const char *terms) {
    ecs_pipeline_desc_t desc = {__named(world, id, name), {.expr = terms}};
    return __required(ecs_pipeline_init(world, &desc), name);
}

/// The pipeline that `ecs_progress` runs.
[[native(set_pipeline)]] void ecs_set_pipeline(ecs_world_t *world, ecs_entity_t pipeline);
[[native(get_pipeline)]] ecs_entity_t ecs_get_pipeline(const ecs_world_t *world);

/// Runs a pipeline's systems, without advancing the clock.
[[native(run_pipeline)]] void ecs_run_pipeline(ecs_world_t *world, ecs_entity_t pipeline, float delta_time);

flecs::timer __timer(ecs_world_t *world, ecs_entity_t id) { return flecs::timer(world, id ? id : ecs_new(world)); }

/// Makes a system or a timer, or with 0 a new timer, tick every so many seconds, once after so many, or on every nth
/// tick of a source.
ecs_entity_t ecs_set_interval(ecs_world_t *world, ecs_entity_t timer, float seconds) {
    return __timer(world, timer).interval(seconds);
}
ecs_entity_t ecs_set_timeout(ecs_world_t *world, ecs_entity_t timer, float seconds) {
    return __timer(world, timer).timeout(seconds);
}
ecs_entity_t ecs_set_rate(ecs_world_t *world, ecs_entity_t timer, int rate, ecs_entity_t source) {
    return __timer(world, timer).rate(rate, source);
}
[[native(get_timeout)]] float ecs_get_interval(const ecs_world_t *world, ecs_entity_t timer);
[[native(get_timeout)]] float ecs_get_timeout(const ecs_world_t *world, ecs_entity_t timer);

/// Starts a timer from 0, stops it, or winds it back.
[[native(start_timer)]] void ecs_start_timer(ecs_world_t *world, ecs_entity_t timer);
[[native(stop_timer)]] void ecs_stop_timer(ecs_world_t *world, ecs_entity_t timer);
void ecs_reset_timer(ecs_world_t *world, ecs_entity_t timer) {
    flecs::entity(world, timer).get_mut<flecs::Timer>().time = 0;
}

/// Runs a system when a timer ticks.
[[native(set_tick_source)]] void ecs_set_tick_source(ecs_world_t *world, ecs_entity_t system, ecs_entity_t source);
