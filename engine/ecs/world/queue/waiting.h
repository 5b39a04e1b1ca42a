// What the commands that already wait for an entity mean for a new one, by the rules of the build.
#pragma once

#include "ecs/world/queue/queue.h"

// The stored value that a deferred write goes to, or NULL if the value has to wait in the queue.
ecs_value *ecs_writable_value(ecs_world *world, ecs_id entity, ecs_id id);
// The waiting value that a deferred ensure is given, or NULL if it needs one of its own.
ecs_value *ecs_shared_value(ecs_world *world, ecs_id entity, ecs_id id);
// The prefab's value that a deferred ensure starts its own from, or NULL if that is constructed.
ecs_value *ecs_starting_value(ecs_world *world, ecs_id entity, ecs_id id);
// Called for a remove or clear that has just been queued.
void ecs_removal_queued(ecs_world *world, const ecs_command *removal);
