// The entity index. An entity is alive once it has a row.
#pragma once

#include "ecs/storage/layout.h"

ecs_slot *ecs_slot_of(const ecs_world *world, ecs_id entity); // by index alone; NULL unless that index is alive
ecs_slot *ecs_any_slot(ecs_world *world, ecs_id entity);
ecs_id ecs_take_index(ecs_world *world, bool *recycled);
bool ecs_take_this_index(ecs_world *world, ecs_id entity); // true if it was on the free list
void ecs_free_index(ecs_world *world, ecs_id entity);
void ecs_free_entity_index(ecs_world *world);
void ecs_report_stale_use(ecs_world *world, ecs_id entity, bool by_operation);
void ecs_require_world(const ecs_world *world); // one that has not been deleted
