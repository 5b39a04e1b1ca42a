// Systems and observers, and their builders.
#include "native/flecs/query/internal.h"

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
    if (action->run_function) call_run(&iter, action->run_function, action->run.object);
    while (!action->run_function && action->row_callback && query_next(it))
        call_for_rows(&iter, action->row_callback, action->each.object);
    iter_finish(&iter);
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

// The data of a method that takes callbacks: which it takes, and what it belongs to.
enum { TAKES_RUN = 1, TAKES_EACH = 2, OF_OBSERVER = 4, OF_BUILDER = 8 };

// A system builder with no components of its own takes them from the callback, as does a finished system or observer.
static bool takes_components_from_callback(const LangCall *call) {
    return !(call->data & OF_BUILDER) || (call->data == (TAKES_EACH | OF_BUILDER) && !call->self_type->items[0]->count);
}

static void check_action(LangCall *call) {
    Action *checked = *call->cache = NEW(Action);
    if (call->data & TAKES_RUN) checked->run_function = check_run_callback(call->types[0]);
    if (!(call->data & TAKES_EACH)) return;
    int count = 0;
    LangType *const *components =
        takes_components_from_callback(call) ? NULL : template_components(call->self_type, &count);
    checked->row_callback = check_row_callback(call->types[call->count - 1], components, count, false);
}

static Action make_action(const LangCall *call, LangPtr context) {
    Action action = *(const Action *)*call->cache;
    action.context = context;
    action.position = here;
    if (action.run_function) action.run = bind_keep(call, 0);
    if (action.row_callback) action.each = bind_keep(call, call->count - 1);
    return action;
}

// ---- Builders

static void begin(LangCall *call) {
    Builder *builder = construct_builder(call->result.p, bind_world_at(call->self));
    builder->system.phase = ECS_ON_UPDATE;
    name_builder(builder, bind_text(call->args[0]));
    add_component_terms(builder, call->targs[0]->items, call->targs[0]->count, false);
}

static void build(LangCall *call) {
    if (!call->args) {
        check_action(call);
        return;
    }
    Builder *builder = builder_at(call->self);
    Action *action = NEW(Action);
    *action = make_action(call, builder->context);
    if (action->row_callback && takes_components_from_callback(call)) {
        add_component_terms(builder, action->row_callback->components, action->row_callback->count, true);
    }
    const char *what = call->data & OF_OBSERVER ? "observer" : "system";
    if (ecs_is_readonly(builder->world)) {
        stop_aborted("Make it before progress(), or from a system that is immediate().",
                     "the %s is made while the world is readonly, as it is inside a system", what);
    }
    const query_desc *query = begin_definition(builder, what);
    const char *refusal = NULL;
    ecs_id entity;
    builder->system.action = run_system;
    builder->observer.callback = run_observer;
    builder->system.deleted = builder->observer.deleted = drop_action;
    builder->system.context = builder->observer.context = action;
    if (call->data & OF_OBSERVER)
        entity = ecs_observer_create(builder->world, query, &builder->observer, &refusal);
    else
        entity = system_create(builder->world, query, &builder->system, &refusal);
    ecs_define_end(builder->world, entity, NULL);
    if (!entity) warn_refused(what, refusal);
    bind_put_entity(call->result.p, builder->world, entity);
}

static void add_event(Builder *builder, ecs_id event) {
    int count = 0;
    while (count < ECS_MAX_EVENTS && builder->observer.events[count]) count++;
    if (count == ECS_MAX_EVENTS) stop_aborted(NULL, "an observer can have at most %d events", ECS_MAX_EVENTS);
    builder->observer.events[count] = event;
}

static void set_phase(Builder *builder, ecs_id phase) {
    builder->system.phase = phase;
    if (phase != ECS_ON_ADD && phase != ECS_ON_SET && phase != ECS_ON_REMOVE && phase != ECS_MONITOR) return;
    const char *event = ecs_identifier(builder->world, phase, ECS_NAME);
    warn(format_string("Since flecs v3 that is an observer's job: use world.observer<T>().event(flecs::%s).", event),
         "%s is an event, not a phase, so this system never runs", event);
}

enum { PHASE, MULTI_THREADED, IMMEDIATE, INTERVAL, RATE, TICK_SOURCE, CONTEXT, EVENT, YIELD_EXISTING, OBSERVER_FLAGS };

static void set_option(LangCall *call) {
    Builder *builder = builder_at(call->self);
    system_desc *system = &builder->system;
    LangValue value =
        call->count ? call->args[call->count - 1] : (LangValue){.u = bind_component(builder->world, call->targs[0])};
    switch (call->data) {
    case PHASE:
        set_phase(builder,
                  call->targ_count && call->count ? bind_constant(builder->world, call->targs[0], value.i) : value.u);
        break;
    case MULTI_THREADED: system->multi_threaded = value.u; break;
    case IMMEDIATE: system->immediate = value.u; break;
    case INTERVAL: system->interval = (float)value.f; break;
    case RATE:
        system->rate = (int32_t)value.i;
        if (call->count == 2) system->tick_source = call->args[0].u;
        break;
    case TICK_SOURCE: system->tick_source = value.u; break;
    case CONTEXT: builder->context = value.p; break;
    case EVENT: add_event(builder, value.u); break;
    case YIELD_EXISTING: builder->observer.yield_existing = value.u; break;
    default:
        builder->observer.yield_on_create |= value.u >> 8 & 1;
        builder->observer.yield_on_delete |= value.u >> 9 & 1;
    }
    call->result.p = call->self;
}

// ---- Finished systems and observers

typedef struct {
    ecs_world *world;
    ecs_system *system; // NULL for an observer
    ecs_query *query;
    Action *action;
} Runner;

static Runner runner_of(const LangCall *call) {
    ecs_world *world = bind_world_at(call->self);
    ecs_id entity = bind_entity_at(call->self).id;
    ecs_require_alive(world, entity, "use");
    bool is_observer = lang_is(call->self_type, "flecs::observer");
    ecs_system *system = is_observer ? NULL : system_of_entity(world, entity);
    if (system) return (Runner){world, system, system->query, system->desc.context};
    const ecs_observer_desc *observer = is_observer ? ecs_observer_settings(world, entity) : NULL;
    if (observer && observer->callback == run_observer)
        return (Runner){world, NULL, ecs_observer_query(world, entity), observer->context};
    stop_aborted(NULL, "%s is not %s", ecs_label(world, entity), is_observer ? "an observer" : "a system");
}

static void replace_action(LangCall *call) {
    if (!call->args) {
        check_action(call);
        return;
    }
    Action *action = runner_of(call).action, old = *action;
    *action = make_action(call, old.context);
    drop_action(&old);
    call->result.p = call->self;
}

enum { RUN, GET_CONTEXT, SET_CONTEXT, QUERY, SET_GROUP, SET_TICK_SOURCE };

static void use(LangCall *call) {
    Runner runner = runner_of(call);
    uint64_t value = call->targ_count ? bind_component(runner.world, call->targs[0])
                     : call->count    ? call->args[0].u
                                      : 0;
    switch (call->data) {
    case RUN: {
        LangPtr param = call->args[1].p;
        bind_count_manual_run(runner.world, 1);
        system_run(runner.world, runner.system->entity, (float)call->args[0].f, param ? &param : NULL);
        bind_count_manual_run(runner.world, -1);
        break;
    }
    case GET_CONTEXT: call->result.p = runner.action->context; break;
    case QUERY: construct_query(call->result.p, runner.world, runner.query, false, NULL); break;
    case SET_TICK_SOURCE: runner.system->tick_source = value; break;
    case SET_GROUP:
        runner.system->has_group = true;
        runner.system->group = value;
        call->result.p = call->self;
        break;
    default:
        if (value) runner.action->context = value;
        call->result.p = call->self;
    }
}

static const LangEntry global_scope[] = {
    /// Flags for `observer_flags()`.
    {"constexpr unsigned EcsObserverYieldOnCreate = 256"},
    {"constexpr unsigned EcsObserverYieldOnDelete = 512"},
};

static const LangEntry flecs_scope[] = {
    /// A query and a callback, which a pipeline runs each frame.
    {"struct system : entity {}"},
    /// A query and a callback, which is called when an event matches.
    {"struct observer : entity {}"},
    /// Describes a system. `each` or `run` makes it.
    {"template<class... C> struct system_builder : __builder {}"},
    /// Describes an observer. `each` or `run` makes it.
    {"template<class... C> struct observer_builder : __builder {}"},
};

static const LangEntry world_scope[] = {
    /// Starts a system for the entities that have these components.
    {"template<class... C> system_builder<C...> system(const char *name = nullptr) const", begin},
    /// The system that an entity is.
    {"flecs::system system(const flecs::entity &entity) const { return flecs::system(world_, entity); }"},
    /// Starts an observer for the entities that have these components.
    {"template<class... C> observer_builder<C...> observer(const char *name = nullptr) const", begin},
    /// The observer that an entity is.
    {"flecs::observer observer(const flecs::entity &entity) const { return flecs::observer(world_, entity); }"},
};

static const LangEntry system_builder_scope[] = {
    {"Self(world_t *world, const char *name = nullptr) : __builder(flecs::world(world).system<C...>(name)) {}"},
    /// Makes the system. It calls back for each matching entity, and what the callback does is queued.
    {"template<class F> [[check]] flecs::system each(F &&callback)", build, OF_BUILDER | TAKES_EACH},
    {"template<class F> [[check]] flecs::system run_each(F &&callback)", build, OF_BUILDER | TAKES_EACH},
    /// Makes the system. It calls back once per run, with an iterator to loop over.
    {"template<class F> [[check]] flecs::system run(F &&callback)", build, OF_BUILDER | TAKES_RUN},
    {"template<class F, class G> [[check]] flecs::system run(F &&loop, G &&each)", build,
     OF_BUILDER | TAKES_RUN | TAKES_EACH},
    /// The phase that it runs in, `flecs::OnUpdate` by default. With 0 it runs only by hand.
    {"Self &kind(entity_t phase)", set_option, PHASE},
    {"template<class Phase> Self &kind()", set_option, PHASE},
    {"template<class E> requires(__is_enum(E)) Self &kind(E phase)", set_option, PHASE},
    /// The world is not readonly while it runs, and there is a merge before and after it.
    {"Self &immediate(bool value = true)", set_option, IMMEDIATE},
    /// Has the sync points of a threaded system. It still runs on one thread.
    {"Self &multi_threaded(bool value = true)", set_option, MULTI_THREADED},
    /// Runs it at most once per so many seconds.
    {"Self &interval(float seconds)", set_option, INTERVAL},
    /// Runs it on every nth frame, or on every nth tick of a source.
    {"Self &rate(int rate)", set_option, RATE},
    {"Self &rate(entity_t source, int rate)", set_option, RATE},
    /// Runs it when a timer ticks.
    {"Self &tick_source(entity_t source)", set_option, TICK_SOURCE},
    {"template<class T> Self &tick_source()", set_option, TICK_SOURCE},
};

static const LangEntry observer_builder_scope[] = {
    {"Self(world_t *world, const char *name = nullptr) : __builder(flecs::world(world).observer<C...>(name)) {}"},
    /// Makes the observer. It calls back for each entity of a matching event.
    {"template<class F> [[check]] flecs::observer each(F &&callback)", build, OF_BUILDER | OF_OBSERVER | TAKES_EACH},
    {"template<class F> [[check]] flecs::observer run_each(F &&callback)", build,
     OF_BUILDER | OF_OBSERVER | TAKES_EACH},
    /// Makes the observer. It calls back once per matching event, with an iterator to loop over.
    {"template<class F> [[check]] flecs::observer run(F &&callback)", build, OF_BUILDER | OF_OBSERVER | TAKES_RUN},
    {"template<class F, class G> [[check]] flecs::observer run(F &&loop, G &&each)", build,
     OF_BUILDER | OF_OBSERVER | TAKES_RUN | TAKES_EACH},
    /// Adds an event to listen for, such as `flecs::OnSet`.
    {"Self &event(entity_t event)", set_option, EVENT},
    {"template<class Event> Self &event()", set_option, EVENT},
    /// Also calls back for what already matches when the observer is made; for `OnRemove`, when it is deleted.
    {"Self &yield_existing(bool value = true)", set_option, YIELD_EXISTING},
    {"Self &observer_flags(flags32_t flags)", set_option, OBSERVER_FLAGS},
};

static const LangEntry either_builder[] = {
    /// A pointer for `it.ctx()`.
    {"Self &ctx(void *context)", set_option, CONTEXT},
    {"template<class F> void iter(F &&) = delete(\"`iter` is the name from before flecs v4|Use `run`, and loop inside it with while (it.next()).\")"},
};

static const LangEntry either[] = {
    {"Self() {}"},
    {"Self(world_t *world, entity_t id) : flecs::entity(world, id) {}"},
    /// The pointer for `it.ctx()`.
    {"void *ctx() const", use, GET_CONTEXT},
    {"Self &ctx(void *context)", use, SET_CONTEXT},
    /// Its query.
    {"flecs::query<> query() const", use, QUERY},
    /// Replaces its callback.
    {"template<class F> [[check]] Self &each(F &&callback)", replace_action, TAKES_EACH},
    {"template<class F> [[check]] Self &run_each(F &&callback)", replace_action, TAKES_EACH},
    {"template<class F> requires(__is_callable(F, flecs::iter &)) [[check]] Self &run(F &&callback)", replace_action,
     TAKES_RUN},
};

static const LangEntry system_scope[] = {
    /// Runs the system now, and then merges what it has queued.
    {"void run(float delta_time = 0, void *param = nullptr) const", use, RUN},
    /// Limits it to one group of its query.
    {"Self &set_group(unsigned long group)", use, SET_GROUP},
    {"template<class Group> Self &set_group()", use, SET_GROUP},
    /// Runs it when a timer ticks.
    {"void set_tick_source(entity_t source)", use, SET_TICK_SOURCE},
    {"template<class T> void set_tick_source()", use, SET_TICK_SOURCE},
};

static const LangSection sections[] = {
    LANG_SECTION("", global_scope),
    LANG_SECTION("flecs", flecs_scope),
    LANG_SECTION("flecs::world", world_scope),
    LANG_SECTION("flecs::system_builder", system_builder_scope),
    LANG_SECTION("flecs::observer_builder", observer_builder_scope),
    LANG_SECTION("flecs::system_builder flecs::observer_builder", either_builder),
    LANG_SECTION("flecs::system flecs::observer", either),
    LANG_SECTION("flecs::system", system_scope),
};
BIND_LIBRARY(bind_system_library, sections);
