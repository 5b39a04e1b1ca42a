// Events that travel along traversable relationships.
#pragma once

#include "ecs/world/event.h"

// Passes an event on an entity's id down to its descendants.
void ecs_propagate(const ecs_event *event, const ecs_audiences *audiences);
// Turns an event on a traversable pair into events on the ids that are reached through it.
void ecs_forward(const ecs_event *event, ecs_record *pair);
