// What becomes of the entities that have an id when the id goes.
#pragma once

#include "ecs/storage/layout.h"

// `action` is ECS_DELETE or ECS_REMOVE for the entities that have `id`; 0 if the id's own entity is being deleted.
void ecs_clean_up(ecs_world *world, ecs_id id, ecs_id action);
bool ecs_is_being_cleaned_up(const ecs_world *world, ecs_id id);
_Noreturn void ecs_stop_panic(ecs_world *world, ecs_id id);
