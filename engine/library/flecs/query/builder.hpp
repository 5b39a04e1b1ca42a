// What all builders share beyond their terms: caching, sorting and grouping; and flecs::query_builder itself.
#pragma once

/// Flags for `query_flags()`.
constexpr unsigned EcsQueryMatchPrefab = 2;
constexpr unsigned EcsQueryMatchDisabled = 4;
constexpr unsigned EcsQueryMatchEmptyTables = 8;
constexpr unsigned EcsQueryAllowUnresolvedByName = 64;
constexpr unsigned EcsQueryTableOnly = 128;
constexpr unsigned EcsQueryDetectChanges = 256;
constexpr unsigned EcsQueryGroupByOrdered = 512;
constexpr unsigned EcsQueryGroupByDesc = 1024;

namespace flecs {

struct __builder {
    world_t *world_;
    void *state_;

    __builder() {}
    [[native(copy_builder)]] __builder(const Self &);
    [[native(assign_builder)]] Self &operator=(const Self &);
    [[native(destroy_builder)]] ~__builder();
};

/// Describes a query, term by term.
template <class... C> struct query_builder : __builder {
    query_builder(world_t *world, const char *name = nullptr)
        : __builder(flecs::world(world).query_builder<C...>(name)) {}

    /// Makes the query.
    [[native(build_query)]] flecs::query<C...> build() const;

    /// Makes the query and iterates it once.
    template <class F> void each(F &&callback) { build().each(callback); }
};

/// Whether a query keeps a list of the tables that it matches.
enum query_cache_kind_t { QueryCacheDefault, QueryCacheAuto, QueryCacheAll, QueryCacheNone };

[[members_of(query_builder, system_builder, observer_builder, pipeline_builder)]] struct options_members {
    /// Adds terms written in the query language, such as `"Position, !Dead, (Likes, $who)"`.
    [[native(builder_expression)]] Self &expr(const char *expression);

    /// Keeps a list of the matching tables. Systems and named queries do so by default.
    [[native(builder_cached)]] Self &cached();
    [[native(builder_cache_kind)]] Self &cache_kind(query_cache_kind_t kind);

    /// Adds flags, such as `EcsQueryMatchPrefab`.
    [[native(builder_flags)]] Self &query_flags(flags32_t flags);

    /// Lets `changed()` be asked.
    [[native(builder_detect_changes)]] Self &detect_changes();

    /// Iterates in the order of a component. This sorts the rows of the tables themselves.
    template <class T>
    [[native(builder_order_by)]] Self &order_by(int (*compare)(entity_t, const T *, entity_t, const T *));
    [[native(builder_order_by)]] Self &order_by(entity_t component,
                                                int (*compare)(entity_t, const void *, entity_t, const void *));

    /// Puts the tables in groups: by the target of a relationship, or by what a function returns.
    template <class T> [[native(builder_group_by)]] Self &group_by();
    [[native(builder_group_by)]] Self &group_by(entity_t relationship);
    template <class T>
    [[native(builder_group_by_function)]] Self &group_by(unsigned long (*group_of)(world_t *, table_t *, id_t, void *));
    [[native(builder_group_by_function)]] Self &group_by(entity_t id,
                                                         unsigned long (*group_of)(world_t *, table_t *, id_t, void *));

    /// A pointer for the group functions.
    [[native(builder_group_context)]] Self &group_by_ctx(void *context, void (*release)(void *) = nullptr);

    /// Called when a group gets its first table. What it returns is the group's context.
    [[native(builder_on_group_create)]] Self &on_group_create(void *(*callback)(world_t *, unsigned long, void *));

    /// Called when a group goes.
    [[native(builder_on_group_delete)]] Self &on_group_delete(void (*callback)(world_t *, unsigned long, void *,
                                                                               void *));
};

[[members_of(world)]] struct world_members {
    /// Starts a query that needs more than a list of components.
    template <class... C>
    [[native(begin_query)]] flecs::query_builder<C...> query_builder(const char *name = nullptr) const;
    template <class... C>
    [[native(begin_query_of_entity)]] flecs::query_builder<C...> query_builder(const flecs::entity &entity) const;

    /// A query for the entities that have these components. `const` marks one as read-only, and `*` as optional.
    template <class... C> flecs::query<C...> query(const char *name = nullptr) const {
        return query_builder<C...>(name).build();
    }
    template <class... C> flecs::query<C...> query(const flecs::entity &entity) const {
        return query_builder<C...>(entity).build();
    }
};

} // namespace flecs
