// Queries as entities.
#pragma once

#include "ecs/api/query.h"

// An entity with (Poly, Query) or (Poly, System) loses it. Frees the query, system and pipeline that it had.
void query_entity_deleted(ecs_world *world, ecs_id entity);
