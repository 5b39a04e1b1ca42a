// Operations on a whole entity, which take effect at once.
#pragma once

#include "ecs/storage/layout.h"

void ecs_clone_now(ecs_world *world, ecs_id to, ecs_id from, bool copy_values);
void ecs_clear_now(ecs_world *world, ecs_id entity);
void ecs_delete_now(ecs_world *world, ecs_id entity);
void ecs_destroy_entity(ecs_world *world, ecs_id entity); // once nothing refers to it
