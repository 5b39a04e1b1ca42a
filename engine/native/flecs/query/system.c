// Systems and observers, and their builders.
#include "lang/threads.h"
#include "native/flecs/query/builder.h"
#include "native/flecs/query/query.h"
#include "native/flecs/value/types.h"

// ---- Actions

static void drop_action(void *context) {
    Action *action = context;
    if (action->run_function) bind_drop(action->run);
    if (action->row_callback) bind_drop(action->each);
    action->run_function = NULL;
    action->row_callback = NULL;
}

static void run_system(ecs_system *system, query_iter *it) {
    const Action *action = system->desc.context;
    BoundIter iter = {.it = it, .action = action, .param = it->param ? *(LangPtr *)it->param : action->context};
    if (it->thread) lang_switch_thread(it->thread);
    if (action->run_function) call_run(&iter, action->run_function, action->run.object);
    while (!action->run_function && action->row_callback && !it->is_repeat && query_next(it))
        call_for_rows(&iter, action->row_callback, action->each.object);
    iter_finish(&iter);
    if (it->thread) lang_switch_thread(0);
}

static void run_observer(void *context, query_iter *it) {
    const Action *action = context;
    BoundIter iter = {.it = it, .action = action, .is_single = true};
    if (action->run_function)
        call_run(&iter, action->run_function, action->run.object);
    else if (action->row_callback)
        call_for_rows(&iter, action->row_callback, action->each.object);
    iter_finish(&iter);
}

// Leaves an action in the call's cache. `run` is the first argument, and `each` the last.
static void check_action(LangCall *call, bool has_run, bool has_each, bool takes_components_from_callback) {
    Action *checked = *call->cache = NEW(Action);
    if (has_run) checked->run_function = check_run_callback(call->types[0]);
    if (!has_each) return;
    int count = 0;
    LangType *const *components = takes_components_from_callback ? NULL : template_components(call->self_type, &count);
    checked->row_callback = check_row_callback(call->types[call->count - 1], components, count, false);
}

static bool has_no_components(const LangCall *call) { return !call->self_type->items[0]->count; }

void native_check_run_action(LangCall *call) { check_action(call, true, false, false); }
void native_check_each_action(LangCall *call) { check_action(call, false, true, false); }
void native_check_run_each_action(LangCall *call) { check_action(call, true, true, false); }
void native_check_system_each(LangCall *call) { check_action(call, false, true, has_no_components(call)); }
void native_check_replaced_each(LangCall *call) { check_action(call, false, true, true); }

static Action make_action(const LangCall *call, LangPtr context) {
    Action action = *(const Action *)*call->cache;
    action.context = context;
    action.position = here;
    if (action.run_function) action.run = bind_keep(call, 0);
    if (action.row_callback) action.each = bind_keep(call, call->count - 1);
    return action;
}

// ---- Builders

void native_begin_builder(LangCall *call) {
    Builder *builder = construct_builder(call->result.p, take_world(call));
    builder->system.phase = ECS_ON_UPDATE;
    builder->name = take_text_copy(call);
    add_component_terms(builder, call->targs[0]->items, call->targs[0]->count, false);
}

static Builder *take_with_action(LangCall *call) {
    Builder *builder = take_builder(call);
    Action action = make_action(call, builder->context);
    builder->system.action = run_system;
    builder->observer.callback = run_observer;
    builder->system.deleted = builder->observer.deleted = drop_action;
    builder->system.context = builder->observer.context = heap_copy(&action, sizeof action);
    return builder;
}

static const query_desc *begin_runner(Builder *builder, const char *what) {
    if (ecs_is_readonly(builder->world))
        stop_aborted(CODE_WRONG_MODE, "Make it before the first frame, or from an immediate system.",
                     "the %s cannot be created while the world is readonly, as it is inside a system", what);
    require_real_world(builder->world, what);
    return begin_definition(builder, what);
}

static ecs_id end_runner(const Builder *builder, const char *what, ecs_id entity, query_refusal refusal) {
    ecs_define_end(builder->world, entity, NULL);
    if (!entity) warn_refused(what, refusal);
    return entity;
}

ecs_id build_system(Builder *builder) {
    query_refusal refusal = {0};
    ecs_id entity = system_create(builder->world, begin_runner(builder, "system"), &builder->system, &refusal);
    return end_runner(builder, "system", entity, refusal);
}

ecs_id build_observer(Builder *builder) {
    query_refusal refusal = {0};
    ecs_id entity =
        ecs_observer_create(builder->world, begin_runner(builder, "observer"), &builder->observer, &refusal);
    return end_runner(builder, "observer", entity, refusal);
}

void native_build_system(LangCall *call) {
    Builder *builder = take_with_action(call);
    give_entity_of(call, builder->world, build_system(builder));
}

// A builder with no components of its own takes them from the callback.
void native_build_system_each(LangCall *call) {
    Builder *builder = take_with_action(call);
    const RowCallback *callback = ((const Action *)*call->cache)->row_callback;
    if (has_no_components(call)) add_component_terms(builder, callback->components, callback->count, true);
    give_entity_of(call, builder->world, build_system(builder));
}

void native_build_observer(LangCall *call) {
    Builder *builder = take_with_action(call);
    give_entity_of(call, builder->world, build_observer(builder));
}

static void set_phase(Builder *builder, ecs_id phase) {
    builder->system.phase = phase;
    if (phase != ECS_ON_ADD && phase != ECS_ON_SET && phase != ECS_ON_REMOVE && phase != ECS_MONITOR) return;
    const char *event = ecs_identifier(builder->world, phase, ECS_NAME);
    warn(CODE_LIKELY_MISTAKE,
         format_string(
             in_language(
                 "Since flecs v3 only observers are called for events: use world.observer<T>().event(flecs::%s).",
                 "Since flecs v3 only observers are called for events: use ECS_OBSERVER with Ecs%s."),
             event),
         "%s is an event, not a phase, so this system never runs", event);
}

void native_builder_phase(LangCall *call) {
    Builder *builder = take_builder(call);
    set_phase(builder, take_id(call, builder->world));
}

void native_builder_phase_constant(LangCall *call) {
    Builder *builder = take_builder(call);
    set_phase(builder, bind_constant(builder->world, call->targs[0], take_value(call).i));
}

void native_builder_multi_threaded(LangCall *call) { take_builder(call)->system.multi_threaded = call->args[0].u; }
void native_builder_immediate(LangCall *call) { take_builder(call)->system.immediate = call->args[0].u; }
void native_builder_interval(LangCall *call) { take_builder(call)->system.interval = (float)call->args[0].f; }
void native_builder_rate(LangCall *call) { take_builder(call)->system.rate = (int32_t)call->args[0].i; }
void native_builder_context(LangCall *call) { take_builder(call)->context = call->args[0].p; }
void native_builder_yield_existing(LangCall *call) { take_builder(call)->observer.yield_existing = call->args[0].u; }

void native_builder_tick_source(LangCall *call) {
    Builder *builder = take_builder(call);
    builder->system.tick_source = take_id(call, builder->world);
}

void native_builder_rate_of_source(LangCall *call) {
    native_builder_tick_source(call);
    native_builder_rate(call);
}

void native_builder_event(LangCall *call) {
    Builder *builder = take_builder(call);
    ecs_id event = take_id(call, builder->world);
    int count = 0;
    while (count < ECS_MAX_EVENTS && builder->observer.events[count]) count++;
    if (count == ECS_MAX_EVENTS)
        stop_aborted(CODE_INVALID_QUERY, NULL, "an observer can have at most %d events", ECS_MAX_EVENTS);
    builder->observer.events[count] = event;
}

void native_builder_observer_flags(LangCall *call) {
    ecs_observer_desc *observer = &take_builder(call)->observer;
    observer->yield_on_create |= call->args[0].u >> 8 & 1;
    observer->yield_on_delete |= call->args[0].u >> 9 & 1;
}

// ---- Finished systems and observers

typedef struct {
    ecs_world *world;
    ecs_system *system; // NULL for an observer
    ecs_query *query;
    Action *action;
} Runner;

static Runner take_runner(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id entity = take_entity(call);
    ecs_require_alive(world, entity, "use");
    bool is_observer = call->self_type && lang_is(call->self_type, "flecs::observer");
    ecs_system *system = is_observer ? NULL : system_of_entity(world, entity);
    if (system) return (Runner){world, system, system->query, system->desc.context};
    const ecs_observer_desc *observer = is_observer ? ecs_observer_settings(world, entity) : NULL;
    if (observer && observer->callback == run_observer)
        return (Runner){world, NULL, ecs_observer_query(world, entity), observer->context};
    stop_aborted(CODE_INVALID_ARGUMENT, NULL, "%s is not %s", ecs_label(world, entity),
                 is_observer ? "an observer" : "a system");
}

void native_replace_action(LangCall *call) {
    Action *action = take_runner(call).action, old = *action;
    *action = make_action(call, old.context);
    drop_action(&old);
}

void native_runner_context(LangCall *call) { call->result.p = take_runner(call).action->context; }

void native_set_runner_context(LangCall *call) {
    Action *action = take_runner(call).action;
    if (call->args[0].p) action->context = call->args[0].p;
}

void native_runner_query(LangCall *call) {
    Runner runner = take_runner(call);
    construct_query(call->result.p, runner.world, runner.query, false, NULL);
}

void native_run_system(LangCall *call) {
    Runner runner = take_runner(call);
    system_call run = {.worker = (int32_t)take_value(call).i};
    run.workers = (int32_t)take_value(call).i;
    run.delta_time = (float)take_value(call).f;
    LangPtr param = take_value(call).p;
    run.param = param ? &param : NULL;
    system_run(runner.world, runner.system->entity, run);
}

void native_set_system_group(LangCall *call) {
    Runner runner = take_runner(call);
    runner.system->group = take_id(call, runner.world);
    runner.system->has_group = true;
}

void native_set_tick_source(LangCall *call) {
    Runner runner = take_runner(call);
    runner.system->tick_source = take_id(call, runner.world);
}

// Turns on those that are true.
void native_set_system_modes(LangCall *call) {
    system_desc *desc = &take_runner(call).system->desc;
    desc->immediate |= call->args[0].u;
    desc->multi_threaded |= call->args[1].u;
}
