// Systems and observers, and their builders.
#pragma once

/// Flags for `observer_flags()`.
constexpr unsigned EcsObserverYieldOnCreate = 256;
constexpr unsigned EcsObserverYieldOnDelete = 512;

namespace flecs {

[[native(run_system)]] void __run_system(world_t *, entity_t, int worker, int workers, float delta_time, void *param);

/// What `system.run()` gives. It runs the system as it is destroyed.
struct system_runner_fluent {
    world_t *stage_;
    entity_t id_;
    int worker_, workers_;
    float delta_time_;
    void *param_;

    ~system_runner_fluent() { __run_system(stage_, id_, worker_, workers_, delta_time_, param_); }

    /// Runs it on a stage.
    Self &stage(flecs::world &stage) { return stage_ = stage.c_ptr(), *this; }

    /// As in flecs, these change nothing.
    Self &offset(int offset) { return *this; }
    Self &limit(int limit) { return *this; }
};

/// A query and a callback, which a pipeline runs each frame.
struct system : entity {
    /// Runs the system now, and then merges what it has queued.
    system_runner_fluent run(float delta_time = 0, void *param = nullptr) const {
        return {world_, id_, 0, 0, delta_time, param};
    }

    /// The same for one worker's share of the rows, if the system is `multi_threaded`.
    system_runner_fluent run_worker(int worker, int workers, float delta_time = 0, void *param = nullptr) const {
        return {world_, id_, worker, workers, delta_time, param};
    }

    /// Limits it to one group of its query.
    [[native(set_system_group)]] Self &set_group(unsigned long group);
    template <class Group> [[native(set_system_group)]] Self &set_group();

    /// Runs it when a timer ticks.
    [[native(set_tick_source)]] void set_tick_source(entity_t source);
    template <class T> [[native(set_tick_source)]] void set_tick_source();
};

/// A query and a callback, which is called when an event matches.
struct observer : entity {};

/// Describes a system. `each` or `run` makes it.
template <class... C> struct system_builder : __builder {
    system_builder(world_t *world, const char *name = nullptr) : __builder(flecs::world(world).system<C...>(name)) {}

    /// Makes the system. It calls back for each matching entity, and what the callback does is queued.
    template <class F> [[native(build_system_each), checked_by(check_system_each)]] flecs::system each(F &&callback);
    template <class F>
    [[native(build_system_each), checked_by(check_system_each)]] flecs::system run_each(F &&callback);

    /// Makes the system. It calls back once per run, with an iterator to loop over.
    template <class F> [[native(build_system), checked_by(check_run_action)]] flecs::system run(F &&callback);
    template <class F, class G>
    [[native(build_system), checked_by(check_run_each_action)]] flecs::system run(F &&loop, G &&each);

    /// The phase that it runs in, `flecs::OnUpdate` by default. With 0 it runs only by hand.
    [[native(builder_phase)]] Self &kind(entity_t phase);
    template <class Phase> [[native(builder_phase)]] Self &kind();
    template <class E>
    requires(__is_enum(E)) [[native(builder_phase_constant)]] Self &kind(E phase);

    /// The world is not readonly while it runs, and there is a merge before and after it.
    [[native(builder_immediate)]] Self &immediate(bool value = true);

    /// Shares its rows among the workers that `set_threads` has started.
    [[native(builder_multi_threaded)]] Self &multi_threaded(bool value = true);

    /// Runs it at most once per so many seconds.
    [[native(builder_interval)]] Self &interval(float seconds);

    /// Runs it on every nth frame, or on every nth tick of a source.
    [[native(builder_rate)]] Self &rate(int rate);
    [[native(builder_rate_of_source)]] Self &rate(entity_t source, int rate);

    /// Runs it when a timer ticks.
    [[native(builder_tick_source)]] Self &tick_source(entity_t source);
    template <class T> [[native(builder_tick_source)]] Self &tick_source();
};

/// Describes an observer. `each` or `run` makes it.
template <class... C> struct observer_builder : __builder {
    observer_builder(world_t *world, const char *name = nullptr)
        : __builder(flecs::world(world).observer<C...>(name)) {}

    /// Makes the observer. It calls back for each entity of a matching event.
    template <class F> [[native(build_observer), checked_by(check_each_action)]] flecs::observer each(F &&callback);
    template <class F> [[native(build_observer), checked_by(check_each_action)]] flecs::observer run_each(F &&callback);

    /// Makes the observer. It calls back once per matching event, with an iterator to loop over.
    template <class F> [[native(build_observer), checked_by(check_run_action)]] flecs::observer run(F &&callback);
    template <class F, class G>
    [[native(build_observer), checked_by(check_run_each_action)]] flecs::observer run(F &&loop, G &&each);

    /// Adds an event to listen for, such as `flecs::OnSet`.
    [[native(builder_event)]] Self &event(entity_t event);
    template <class Event> [[native(builder_event)]] Self &event();

    /// Also calls back for what already matches when the observer is made; for `OnRemove`, when it is deleted.
    [[native(builder_yield_existing)]] Self &yield_existing(bool value = true);
    [[native(builder_observer_flags)]] Self &observer_flags(flags32_t flags);
};

[[members_of(world)]] struct world_members {
    /// Starts a system for the entities that have these components.
    template <class... C> [[native(begin_builder)]] system_builder<C...> system(const char *name = nullptr) const;

    /// The system that an entity is.
    flecs::system system(const flecs::entity &entity) const { return flecs::system(world_, entity); }

    /// Starts an observer for the entities that have these components.
    template <class... C> [[native(begin_builder)]] observer_builder<C...> observer(const char *name = nullptr) const;

    /// The observer that an entity is.
    flecs::observer observer(const flecs::entity &entity) const { return flecs::observer(world_, entity); }
};

[[members_of(system_builder, observer_builder)]] struct either_builder_members {
    /// A pointer for `it.ctx()`.
    [[native(builder_context)]] Self &ctx(void *context);
    template <class F>
    void iter(F &&) = delete (
        "outdated-api|`iter` is the name from before flecs v4|Use `run`, and loop inside it with while (it.next()).");
};

[[members_of(system, observer)]] struct either_members {
    Self() {}
    Self(world_t *world, entity_t id) : flecs::entity(world, id) {}

    /// The pointer for `it.ctx()`.
    [[native(runner_context)]] void *ctx() const;
    [[native(set_runner_context)]] Self &ctx(void *context);

    /// Its query.
    [[native(runner_query)]] flecs::query<> query() const;

    /// Replaces its callback.
    template <class F> [[native(replace_action), checked_by(check_replaced_each)]] Self &each(F &&callback);
    template <class F> [[native(replace_action), checked_by(check_replaced_each)]] Self &run_each(F &&callback);
    template <class F>
    requires(__is_callable(F, flecs::iter &))
        [[native(replace_action), checked_by(check_run_action)]] Self &run(F &&callback);
};

} // namespace flecs
