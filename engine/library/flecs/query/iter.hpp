// flecs::iter: one result at a time, and what the program can ask about it.
#pragma once

namespace flecs {

/// The results of a query, one table at a time; and what a system or an observer is called with.
struct iter {
    world_t *world_;
    void *state_;

    /// Goes to the next result. Call it until it returns false.
    [[native(iter_next)]] bool next();

    /// Ends the iteration early.
    [[native(iter_fini)]] void fini();

    /// Calls the second callback of `run(loop, each)` for the rows of this result.
    [[native(iter_each)]] void each();

    /// The number of rows in this result.
    [[native(iter_count)]] size_t count() const;

    /// `for (auto row : it)` counts from 0 to `count() - 1`.
    __row begin() const { return {0}; }
    __row end() const { return {__rows()}; }
    [[native(iter_rows)]] size_t __rows() const;

    /// The entity in a row.
    [[native(iter_entity)]] flecs::entity entity(size_t row) const;

#if FLECS_VERSION_MINOR == 1
    /// In 4.1: the world. Inside a system, what is done to it is queued.
    flecs::world world() const { return flecs::world(world_); }
#endif

    /// The system or observer that is running.
    [[native(iter_system)]] flecs::entity system() const;

    /// The event that an observer is called for.
    [[native(iter_event)]] flecs::entity event() const;

    /// The component or pair that the event is about.
    [[native(iter_event_id)]] flecs::id event_id() const;

    /// The term of the observer that the event is about.
    [[native(iter_term_index)]] signed char term_index() const;

    /// The length of this frame, in seconds.
    [[native(iter_delta)]] float delta_time() const;

    /// The time since the system last ran, which differs from `delta_time` if it has an interval or a rate.
    [[native(iter_system_delta)]] float delta_system_time() const;

    /// The pointer that was given to `ctx()`.
    [[native(iter_context)]] void *ctx();
    template <class T> [[native(iter_context)]] T *ctx();

    /// The event's payload, or the pointer that was given to the system's `run()`.
    [[native(iter_param)]] void *param();
    template <class T> [[native(iter_param)]] T *param();
    [[native(iter_table)]] table_t *__table() const;
    [[native(iter_other_table)]] table_t *__other_table() const;
    [[native(iter_offset)]] int __offset() const;

    /// The table of this result.
    flecs::table table() const { return flecs::table(world_, __table()); }

    /// In an observer, the table that the entity comes from or goes to.
    flecs::table other_table() const { return flecs::table(world_, __other_table()); }

    /// The ids of this result's table.
    flecs::type type() const { return flecs::type(world_, __table()); }

    /// The rows of this result.
    flecs::table_range range() const { return flecs::table_range(world_, __table(), __offset(), int(__rows())); }

    /// The number of fields. The terms of an or-chain share one.
    [[native(iter_field_count)]] int field_count() const;

    /// The entity that a query variable stands for in this result.
    [[native(iter_variable)]] flecs::entity get_var(int index) const;
    [[native(iter_named_variable)]] flecs::entity get_var(const char *name) const;

    /// The group that this result is in.
    [[native(iter_group)]] unsigned long group_id() const;

    /// Whether this table has changed since the query last iterated it.
    [[native(iter_changed)]] bool changed();

    /// Says that nothing was written to this result, so that it does not count as changed.
    [[native(iter_skip)]] void skip();

    /// The ids, sources and entities of this result, as text.
    [[native(iter_text)]] flecs::string str() const;
};

struct __row {
    size_t row_;

    [[native(row_read)]] size_t operator*() const;
    [[native(row_differs)]] bool operator!=(const Self &) const;
    [[native(row_advance)]] void operator++();
};

} // namespace flecs
