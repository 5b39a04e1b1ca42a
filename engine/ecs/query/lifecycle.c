// Making and deleting queries, and what a world knows of them.
#include "ecs/query/lifecycle.h"

#include "ecs/query/internal.h"
#include "ecs/storage/record.h"

static void lock_ids(const ecs_query *query, int change) {
    for (int i = 0; i < query->term_count; i++) {
        if (!term_has_no_source(&query->terms[i])) ecs_lock_id(query->world, query->terms[i].id, change);
    }
}

ecs_query *query_of_entity(ecs_world *world, ecs_id entity) {
    return world->queries ? map_get(&world->queries->by_entity, entity) : NULL;
}

// flecs takes note of every `set` of a component that some query reads from a fixed entity.
static void watch_fixed_sources(const ecs_query *query) {
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        if (term->source.flags & REF_ENTITY && term->id < ECS_LOW_ID_END) query->world->set_is_watched[term->id] = true;
    }
}

static const char *compile(ecs_query *query, const query_desc *desc) {
    query_desc *parsed = NULL;
    const char *error = NULL;
    if (desc->expression) {
        desc = parsed = heap_copy(desc, sizeof *desc);
        error = parse_expression(query->world, parsed, &query->plan->names);
    }
    // The terms end at the first that names nothing.
    while (query->term_count < desc->term_count &&
           (desc->terms[query->term_count].id || ref_is_set(&desc->terms[query->term_count].first))) {
        query->term_count++;
    }
    query->terms = heap_copy(desc->terms, (size_t)(query->term_count + !query->term_count) * sizeof(query_term));
    if (!error) error = resolve_terms(query);
    if (!error) error = declare_variables(query);
    if (!error) error = cache_create(query, desc);
    if (!error) error = make_plans(query);
    heap_free(parsed);
    return error;
}

ecs_query *query_compile(ecs_world *world, const query_desc *desc, query_refusal *refusal) {
    if (!world->queries) world->queries = NEW(query_registry);
    if (query_of_entity(world, desc->entity)) {
        stop_aborted(CODE_NAME_CONFLICT, "Give each query and system a name of its own.",
                     "%s is already a query or a system", ecs_label(world, desc->entity));
    }
    spend(250);
    ecs_query *query = NEW(ecs_query);
    *query = (ecs_query){.world = world, .stage = ecs_given_stage(world), .entity = desc->entity};
    query->plan = NEW(query_plan);
    query->flags = desc->flags & (QUERY_OF_SYSTEM | QUERY_BUILT_IN | (QUERY_HAS_THIS - 1));
    query->plan->callbacks = desc->callbacks;
    query->plan->context = desc->context;
    refusal->reason = compile(query, desc);
    refusal->unknown_name = query->plan->unknown_name;
    if (refusal->reason) return NULL;

    if ((query->cache || query->entity) && world->readonly) {
        stop_aborted(
            CODE_WRONG_MODE,
            "Make it before the first frame, and keep it. Only a query that is neither named nor cached can be made here.",
            "a cached or named query cannot be created while the world is readonly, as it is inside a system");
    }
    lock_ids(query, 1);
    watch_fixed_sources(query);
    return query;
}

void query_start(ecs_query *query) {
    if (query->cache) cache_start(query);
    if (query->entity) map_put(&query->world->queries->by_entity, query->entity, query);
    ecs_reason_about(query, ECS_REASON_QUERY_MADE);
}

ecs_query *query_take_from_entity(ecs_world *world, ecs_id entity) {
    ecs_query *query = query_of_entity(world, entity);
    if (query) map_put(&world->queries->by_entity, entity, NULL);
    return query;
}

void query_destroy(ecs_query *query) {
    if (query->deleted) return;
    ecs_reason_about(query, ECS_REASON_QUERY_GONE);
    query->deleted = true;
    lock_ids(query, -1);
    if (query->cache) cache_destroy(query);
    if (query->plan->callbacks.query_deleted) query->plan->callbacks.query_deleted(query->plan->context);
}

void query_release(ecs_query *query) {
    query_plan *plan = query->plan;
    query_destroy(query);
    search_free(plan->spare);
    for (int i = 0; i < plan->names.count; i++) heap_free(plan->names.items[i]);
    VEC_FREE(plan->names);
    VEC_FREE(plan->steps);
    heap_free(plan->fixed_versions);
    heap_free(plan);
    heap_free((void *)query->variable_names);
    heap_free(query->terms);
    heap_free(query);
}
