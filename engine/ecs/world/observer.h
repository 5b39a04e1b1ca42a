// What the rest of the world asks of an observer.
#pragma once

#include "ecs/world/event.h"

void ecs_observer_notify(const ecs_watch *watch, const ecs_event *event, int32_t peers);
void ecs_observer_delete(struct ecs_observer *observer); // NULL is fine
void ecs_observer_disable(ecs_world *world, ecs_id entity, bool by_module, bool disabled);
