// Queries, in C.
#pragma once

/// How a system uses a field, from which a pipeline finds its sync points.
enum ecs_inout_kind_t { EcsInOutDefault, EcsInOutNone, EcsInOutFilter, EcsInOut, EcsIn, EcsOut };

/// How a term counts towards a match.
enum ecs_oper_kind_t { EcsAnd, EcsOr, EcsNot, EcsOptional, EcsAndFrom, EcsOrFrom, EcsNotFrom };

/// Whether a query keeps a list of the tables that it matches.
enum ecs_query_cache_kind_t { EcsQueryCacheDefault, EcsQueryCacheAuto, EcsQueryCacheAll, EcsQueryCacheNone };

/// A flag for the `id` of a term's `src`, `first` or `second`.
#define EcsSelf flecs::Self
#define EcsUp flecs::Up
#define EcsCascade flecs::Cascade
#define EcsDesc flecs::Desc
#define EcsIsVariable flecs::IsVariable
#define EcsIsEntity flecs::IsEntity
#define EcsIsName flecs::IsName
#define ECS_TERM_REF_ID(ref) ((ref)->id << 8 >> 8)

/// One of the three places in `first(src, second)`: an id with flags, or a name.
struct ecs_term_ref_t {
    ecs_entity_t id;
    const char *name;
};

/// One condition of a query.
struct ecs_term_t {
    ecs_id_t id;
    ecs_term_ref_t src, first, second;
    ecs_entity_t trav;
    short inout, oper;
    signed char field_index;
};

/// The type of a function that sorts or groups a query's results.
using ecs_order_by_action_t = int (*)(ecs_entity_t, const void *, ecs_entity_t, const void *);
using ecs_group_by_action_t = unsigned long (*)(ecs_world_t *, ecs_table_t *, ecs_id_t, void *);
using ecs_group_create_action_t = void *(*)(ecs_world_t *, unsigned long, void *);
using ecs_group_delete_action_t = void (*)(ecs_world_t *, unsigned long, void *, void *);

/// Describes a query.
struct ecs_query_desc_t {
    int _canary;
    ecs_term_t terms[32];
    const char *expr;
    ecs_query_cache_kind_t cache_kind;
    ecs_flags32_t flags;
    ecs_order_by_action_t order_by_callback;
    ecs_entity_t order_by;
    ecs_id_t group_by;
    ecs_group_by_action_t group_by_callback;
    ecs_group_create_action_t on_group_create;
    ecs_group_delete_action_t on_group_delete;
    void *group_by_ctx;
    ecs_ctx_free_t group_by_ctx_free;
    void *ctx, *binding_ctx;
    ecs_ctx_free_t ctx_free, binding_ctx_free;
    ecs_entity_t entity;
};

/// Finds the entities that match a list of terms.
struct ecs_query_t {
    flecs::query<> __query;
    ecs_world_t *world, *real_world;
    ecs_entity_t entity;
    ecs_term_t *terms;
    signed char term_count, field_count;
    void *ctx, *binding_ctx;
    ecs_ctx_free_t __ctx_free, __binding_ctx_free;
};

template <class B> B &__describe(B &builder, const ecs_query_desc_t &desc, ecs_entity_t entity) {
    __set_terms(&builder, desc.terms, entity);
    builder.expr(desc.expr).query_flags(desc.flags).cache_kind(flecs::query_cache_kind_t(desc.cache_kind));
    if (desc.order_by_callback) builder.order_by(desc.order_by, desc.order_by_callback);
    if (!desc.group_by && !desc.group_by_callback) return builder;
    builder.group_by(desc.group_by, desc.group_by_callback).group_by_ctx(desc.group_by_ctx, desc.group_by_ctx_free);
    return builder.on_group_create(desc.on_group_create).on_group_delete(desc.on_group_delete);
}
[[native(set_terms)]] void __set_terms(flecs::__builder *, const ecs_term_t *terms, ecs_entity_t entity);
[[native(copy_terms)]] ecs_term_t *__copy_terms(const ecs_query_t *);

ecs_query_t *__held(ecs_world_t *world, const flecs::query<> &query, const ecs_query_desc_t &desc) {
    if (!query) return nullptr;
    auto held = new ecs_query_t{query, world, __real_world(world), query.entity()};
    held->terms = __copy_terms(held);
    held->term_count = query.term_count();
    held->field_count = query.field_count();
    memcpy(&held->ctx, &desc.ctx, 4 * sizeof(void *));
    return held;
}

void __drop(ecs_query_t *query) {
    if (query && query->__ctx_free) query->__ctx_free(query->ctx);
    if (query && query->__binding_ctx_free) query->__binding_ctx_free(query->binding_ctx);
    if (query) query->~ecs_query_t(), free(query->terms);
    __release(query, "was a query that was deleted");
}

/// Makes a query. Gives null, with a warning, if flecs would refuse it.
#define ecs_query(world, ...) ecs_query_init(world, &(ecs_query_desc_t)__VA_ARGS__)
ecs_query_t *ecs_query_init(ecs_world_t *world, const ecs_query_desc_t *desc) {
    flecs::query_builder<> builder(world);
    return __held(world, __describe(builder, *desc, desc->entity).build(), *desc);
}

/// Declares a variable, and makes a named query from the terms that follow.
#define ECS_QUERY(world, name, ...) ecs_query_t *name = __define_query(world, #name, #__VA_ARGS__)
#define ECS_QUERY_DECLARE(name) ecs_query_t *name
#define ECS_QUERY_DEFINE(world, name, ...) name = __define_query(world, #name, #__VA_ARGS__)
ecs_query_t *__define_query(ecs_world_t *world, const char *name, const char *terms) {
    ecs_query_desc_t desc = {.expr = terms, .entity = __named(world, 0, name)};
    return __required(ecs_query_init(world, &desc), name);
}
template <class T> T __required(T made, const char *name) {
    if (!made) __fail("invalid-query", "The warning on this line says why.", "%s cannot be made", name);
    return made;
}

/// Deletes a query.
void ecs_query_fini(ecs_query_t *query) {
    bool is_systems =
        query->entity && ecs_is_alive(query->world, query->entity) && ecs_system_get(query->world, query->entity);
    if (query->entity) ecs_delete(query->world, query->entity);
    if (!is_systems) __drop(query);
}

/// Starts to iterate a query.
ecs_iter_t ecs_query_iter(const ecs_world_t *world, const ecs_query_t *query) {
    return __started(__iterate(query, world), query);
}
[[native(iterate_query)]] flecs::iter __iterate(const ecs_query_t *, const ecs_world_t *);

/// Whether an entity matches. If so, `it` holds the result, and must be ended with `ecs_iter_fini`.
bool ecs_query_has(const ecs_query_t *query, ecs_entity_t e, ecs_iter_t *it) {
    *it = ecs_query_iter(query->world, query);
    ecs_iter_set_var(it, 0, e);
    return ecs_iter_next(it);
}

/// Whether anything matches.
[[native(query_is_true)]] bool ecs_query_is_true(const ecs_query_t *query);

/// How many results and entities match.
struct ecs_query_count_t {
    int results, entities;
};
ecs_query_count_t ecs_query_count(const ecs_query_t *query) {
    ecs_query_count_t count = {};
    for (ecs_iter_t it = ecs_query_iter(query->world, query); ecs_iter_next(&it); ecs_iter_skip(&it))
        count.results++, count.entities += it.count;
    return count;
}

/// Whether what the query reads has changed since it was last iterated. Needs `EcsQueryDetectChanges`.
[[native(query_changed)]] bool ecs_query_changed(ecs_query_t *query);

/// The index of a variable, or -1.
[[native(query_find_variable)]] int ecs_query_find_var(const ecs_query_t *query, const char *name);

/// The query, written in the query language. Free it with `ecs_os_free`.
[[native(query_text)]] char *ecs_query_str(const ecs_query_t *query);

/// What is known of a group that `group_by` has made.
using ecs_query_group_info_t = flecs::query_group_info_t;
[[native(query_group_info)]] const ecs_query_group_info_t *ecs_query_get_group_info(const ecs_query_t *query,
                                                                                    unsigned long group);
void *ecs_query_get_group_ctx(const ecs_query_t *query, unsigned long group) { return query->__query.group_ctx(group); }

/// Runs through a query's groups: `ecs_map_key` is the group's id.
using ecs_map_t = ecs_query_t;
struct ecs_map_iter_t {
    const ecs_query_t *__query;
    int __next;
};
const ecs_map_t *ecs_query_get_groups(const ecs_query_t *query) { return query; }
ecs_map_iter_t ecs_map_iter(const ecs_map_t *groups) { return {groups}; }
bool ecs_map_next(ecs_map_iter_t *it) { return it->__query->__query.__group_at(it->__next++); }
unsigned long ecs_map_key(const ecs_map_iter_t *it) { return it->__query->__query.__group_at(it->__next - 1)->id; }
