// Observers: a query, the events that it is checked on, and a callback.
#pragma once

#include "ecs/ecs.h"
#include "ecs/query/query.h"

// The observer's entity is query->entity, or a new one. Returns 0 with the reason in *error if flecs would refuse it.
ecs_id ecs_observer_create(ecs_world *world, const query_desc *query, const ecs_observer_desc *desc,
                           const char **error);
// Both give NULL if `entity` is not an observer. The callback and context may be changed; the events may not.
ecs_query *ecs_observer_query(ecs_world *world, ecs_id entity);
ecs_observer_desc *ecs_observer_settings(ecs_world *world, ecs_id entity);
