// Naming entities.
#pragma once

#include "ecs/api/entity.h"

void ecs_queue_name(ecs_world *world, ecs_id entity, ecs_id parent, const char *name);
void ecs_set_identifier_now(ecs_world *world, ecs_id entity, ecs_id kind, const char *text);
bool ecs_on_set_identifier(void *context, const ecs_hook_call *call);
bool ecs_add_path(ecs_world *world, ecs_id entity, ecs_id parent, const ecs_entity_desc *desc);
