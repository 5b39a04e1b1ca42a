// Reading a hierarchy.
#pragma once

#include "ecs/storage/layout.h"

// The depth of a child of `parent`. Stops the run if `child` is among the ancestors.
int32_t ecs_depth_below(ecs_world *world, ecs_id parent, ecs_id child);
void ecs_collect_holders(const ecs_record *pair, ecs_ids *holders); // appends the entities of its tables
ecs_id ecs_instance_child(ecs_world *world, ecs_id instance, ecs_id prefab_child);
