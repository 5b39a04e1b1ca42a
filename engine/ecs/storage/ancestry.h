// Reading a hierarchy.
//
// flecs does not count an entity's ancestors: the record of (ChildOf, P) remembers the depth of P's children, and some
// ways of moving P leave that stale. depth() and cascade give what is remembered, with a warning if it is wrong.
#pragma once

#include "ecs/storage/layout.h"

// The depth of a child of `parent`. Stops the run if `child` is among the ancestors.
int32_t ecs_depth_below(ecs_world *world, ecs_id parent, ecs_id child);
void ecs_collect_holders(const ecs_record *pair, ecs_ids *holders); // appends the entities of its tables
ecs_id ecs_instance_child(ecs_world *world, ecs_id instance, ecs_id prefab_child);

// What the record of (ChildOf, parent) should remember, going by what that of the parent's own parent does.
int32_t ecs_remembered_depth_below(ecs_world *world, ecs_id parent);
// Warns, and returns true, if `entity` is not at `depth`. `user` is what is about to go by that depth.
bool ecs_warn_of_stale_depth(ecs_world *world, ecs_id entity, int32_t depth, const char *user);

// For a walk along `relationship` that has reached `entity`: stops the run once it is too long, and says whether it is
// a cycle.
void ecs_require_short_chain(ecs_world *world, ecs_id entity, ecs_id relationship, int32_t length);
void ecs_require_no_cycle(ecs_world *world, ecs_id entity, ecs_id relationship);
