// Finding an entity's values, its own and those of its ancestors.
#pragma once

#include "ecs/storage/layout.h"

ecs_value *ecs_own_value(ecs_world *world, ecs_id entity, ecs_id id);
ecs_value *ecs_inherited_value(ecs_table *table, ecs_id id);
// As ecs_has, but false for an entity that is not alive. Takes a bare index too.
bool ecs_has_quietly(ecs_world *world, ecs_id entity, ecs_id id);
// The nearest ancestor along `relationship` (and IsA, where the id is inherited) that has `id`, or 0. `row` is needed
// only for the Parent component.
ecs_id ecs_search_up(ecs_table *table, int32_t row, ecs_id id, ecs_id relationship);
