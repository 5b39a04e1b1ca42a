// Keeping a parent's children, and their depths, up to date.
#pragma once

#include "ecs/storage/layout.h"

void ecs_leave_parent(ecs_world *world, ecs_id entity, const ecs_table *from, const ecs_table *to);
void ecs_join_parent(ecs_world *world, ecs_id entity, const ecs_table *from);
void ecs_parent_changed(ecs_world *world, ecs_id entity, const ecs_table *from);
void ecs_adopt(ecs_world *world, ecs_id parent, ecs_id child); // a child by the Parent component
void ecs_order_children(ecs_record *children);
bool ecs_on_replace_parent(void *context, const ecs_hook_call *call);

// The children of `parent` are at `depth` from now on, and theirs further down.
void ecs_remember_depth(ecs_world *world, ecs_id parent, int32_t depth);
