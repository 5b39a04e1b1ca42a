// flecs::query, the views that iter(), set_var() and page() make of one, and world.each.
#pragma once

namespace flecs {

struct query_base {
    world_t *world_;
    void *state_;

    query_base() : world_(nullptr), state_(nullptr) {}
    [[native(copy_query)]] query_base(const Self &);
    [[native(assign_query)]] Self &operator=(const Self &);
    [[native(destroy_query)]] ~query_base();

    /// False for a query that is empty, or that flecs has refused to make.
    [[native(query_is_valid)]] operator bool() const;

    /// The number of matching entities.
    [[native(query_count)]] int count() const;

    /// Whether anything matches.
    [[native(query_is_true)]] bool is_true() const;

    /// The first matching entity, or the null entity.
    [[native(query_first)]] flecs::entity first() const;

    /// Calls back once with an iterator, to loop over with `while (it.next())`.
    template <class F> [[native(query_run), checked_by(check_query_run)]] void run(F &&callback) const;

    /// The entity of a cached or named query.
    [[native(query_entity)]] flecs::entity entity() const;

    /// Deletes a cached or named query.
    [[native(query_destruct)]] void destruct();

    /// Whether what the query reads has changed since it was last iterated. Needs `detect_changes()`.
    [[native(query_changed)]] bool changed() const;

    /// The query's terms.
    [[native(query_term_count)]] int term_count() const;
    [[native(query_field_count)]] int field_count() const;
    [[native(query_term)]] flecs::term term(int index) const;
    template <class F> void each_term(F &&callback) {
        for (int i = 0; i < term_count(); i++) {
            flecs::term t = term(i);
            callback(t);
        }
    }

    /// The index of a variable, or -1.
    [[native(query_find_variable)]] int find_var(const char *name) const;

    /// The query, written in the query language.
    [[native(query_text)]] flecs::string str() const;

    /// The groups that `group_by` has made.
    [[native(query_group_info)]] const query_group_info_t *group_info(unsigned long group) const;
    void *group_ctx(unsigned long group) const {
        auto info = group_info(group);
        return info ? info->ctx : nullptr;
    }
    __groups groups() const { return {*this, 0}; }
    [[native(query_group_at)]] const query_group_info_t *__group_at(int index) const;
};

/// Finds the entities that match a list of terms.
template <class... C> struct query : query_base {
    query() {}
    requires(sizeof...(C) == 0) query(const query_base &other) : query_base(other) {}

    /// A view in which a variable, or `this`, has a given value.
    template <class V, class T> iter_iterable<C...> set_var(V variable, const T &value) const {
        return iter().set_var(variable, value);
    }

    /// A view of one group.
    iter_iterable<C...> set_group(unsigned long group) const { return iter().set_group(group); }
    template <class Group> iter_iterable<C...> set_group() const { return iter().template set_group<Group>(); }

    /// Whether an entity, or a table, matches.
    bool has(entity_t entity) const { return iter().set_var(0, entity).is_true(); }
    bool has(const flecs::table &table) const { return iter().set_var("this", table).is_true(); }
    bool has(const flecs::table_range &rows) const { return iter().set_var("this", rows).is_true(); }
};

/// A query with variables set, or limited to a group or a page.
template <class... C> struct iter_iterable : query_base {
    /// Gives a variable, or `this`, a value.
    [[native(view_set_variable)]] Self &set_var(int variable, entity_t value);
    [[native(view_set_named_variable)]] Self &set_var(const char *name, entity_t value);
    Self &set_var(const char *name, table_t *table) { return __set_rows(name, table, 0, 0); }
    Self &set_var(const char *name, const flecs::table &table) { return __set_rows(name, table.get_table(), 0, 0); }
    Self &set_var(const char *name, const flecs::table_range &rows) {
        return __set_rows(name, rows.get_table(), rows.offset(), rows.count());
    }
    [[native(view_set_rows)]] Self &__set_rows(const char *name, table_t *table, int offset, int count);

    /// Limits the view to one group.
    [[native(view_group)]] Self &set_group(unsigned long group);
    template <class Group> [[native(view_group)]] Self &set_group();
    [[native(view_page)]] Self &__page(int offset, int limit);
    [[native(view_worker)]] Self &__worker(int index, int count);
};

/// A query for components that are all `DontFragment`. Here it is an ordinary query.
template <class... C> using sparse_query = query<C...>;

/// What `group_info()` tells of a group.
struct query_group_info_t {
    unsigned long id;
    int match_count, table_count;
    void *ctx;
};
struct __group {
    unsigned long first;
    void *second;
};

struct __groups {
    query_base query;
    int at;

    Self begin() const { return *this; }
    Self end() const { return *this; }
    bool operator!=(const Self &) const { return query.__group_at(at); }
    void operator++() { at++; }
    __group operator*() const {
        auto group = query.__group_at(at);
        return {group->id, group->ctx};
    }
};

[[members_of(query, iter_iterable)]] struct iterating_members {
    /// Calls back for each matching entity with its components, optionally after the entity, or an iterator and a row.
    template <class F> [[native(query_each), checked_by(check_query_each)]] void each(F &&callback) const;

    /// The first entity for which the callback returns true.
    template <class F> [[native(query_find), checked_by(check_query_find)]] flecs::entity find(F &&callback) const;

    /// A view of the query, on which variables or a group can be set. Given a stage, it iterates through that.
    [[native(query_view)]] iter_iterable<C...> iter(world_t *stage = nullptr) const;
    iter_iterable<C...> iter(flecs::iter &it) const { return iter(it.world_); }
    iter_iterable<C...> iter(const flecs::entity &entity) const { return iter(entity.world_); }
    template <class F>
    requires(!__is_convertible(F, world_t *) && !__is_convertible(F, flecs::entity) &&
             !__is_same(__bare(F), flecs::iter)) void iter(F &&) const =
        delete (
            "outdated-api|`iter` with a callback is from before flecs v4|Use `run`, and loop inside it with while (it.next()).");

    /// At most `limit` entities, after the first `offset`.
    iter_iterable<C...> page(int offset, int limit) const { return iter().__page(offset, limit); }

    /// One of `count` equal shares of each result.
    iter_iterable<C...> worker(int index, int count) const { return iter().__worker(index, count); }
};

[[members_of(world)]] struct world_members {
    /// Iterates the query that the callback's parameters make.
    template <class F> [[native(world_each), checked_by(check_world_each)]] void each(F &&callback) const;

    /// Calls back for each entity that owns a component or has an id, prefabs and disabled entities included.
    template <class T, class F>
    [[native(each_with_type), checked_by(check_each_with_type)]] void each(F &&callback) const;
    template <class F> [[native(each_with_id), checked_by(check_each_with_id)]] void each(id_t id, F &&callback) const;
};

} // namespace flecs
