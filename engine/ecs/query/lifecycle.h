// What the world does to its queries: it makes them, and tells them of changes to storage.
#pragma once

#include "ecs/api/query.h"
#include "ecs/storage/layout.h"

// The two halves of making one. The first gives NULL, with the reason in *refusal, if flecs would refuse it. Between
// them a cached query must be given an entity.
ecs_query *query_compile(ecs_world *world, const query_desc *desc, query_refusal *refusal);
void query_start(ecs_query *query);
ecs_query *query_take_from_entity(ecs_world *world, ecs_id entity); // NULL if it has none

void query_table_created(ecs_world *world, ecs_table *table); // once it is in the lists of all its ids
void query_table_deleted(ecs_world *world, ecs_table *table); // before it leaves them
// `id` was added to or removed from an entity that is the target of a traversable relationship.
void query_ancestor_changed(ecs_world *world, ecs_id id);
// Brings up to date the caches that query_ancestor_changed has made stale.
void query_refresh_caches(ecs_world *world);
