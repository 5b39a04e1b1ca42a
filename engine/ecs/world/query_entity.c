// A cached or named query is an entity, and goes with it.
#include "ecs/world/query_entity.h"

#include "ecs/api/entity.h"
#include "ecs/api/reasons.h"
#include "ecs/query/lifecycle.h"

static void attach_to_entity(ecs_query *query) {
    ecs_world *world = query->world;
    ecs_id entity = query->entity;
    for (int i = 0; i < query->term_count; i++) {
        if (query->terms[i].source.id == entity) ecs_add(world, entity, query->terms[i].id);
    }
    if (query->flags & QUERY_BUILT_IN) return;
    if (query_is_idle(query)) ecs_add(world, entity, ECS_EMPTY);
    ecs_bind_poly(world, entity, ECS_QUERY);
}

ecs_query *query_create(ecs_world *world, const query_desc *desc, query_refusal *refusal) {
    ecs_query *query = query_compile(world, desc, refusal);
    if (!query) {
        ECS_REASON(world, REFUSED, .entity = desc->entity, .text = refusal->reason);
        return NULL;
    }
    if (query->cache && !query->entity) query->entity = ecs_new(world);
    query_start(query);
    if (query->entity) attach_to_entity(query);
    return query;
}

void query_entity_deleted(ecs_world *world, ecs_id entity) {
    ecs_query *query = query_take_from_entity(world, entity);
    if (!query) return;
    if (world->query_entity_lost) world->query_entity_lost(world, entity);
    query_destroy(query);
}
