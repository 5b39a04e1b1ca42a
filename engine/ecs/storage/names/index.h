// The index of names, symbols and aliases. `kind` is ECS_NAME, ECS_SYMBOL or ECS_ALIAS.
#pragma once

#include "ecs/storage/layout.h"

void ecs_list_name(ecs_world *world, ecs_id entity, ecs_id kind, const char *text); // NULL unlists it
// For a name that is removed and added again in one move: flecs forgets the length of the old one.
void ecs_measure_name_again(ecs_world *world, ecs_id entity);
void ecs_rehome_name(ecs_world *world, ecs_id entity);
ecs_id ecs_find_name(ecs_world *world, ecs_id kind, ecs_id parent, const char *text);
void ecs_free_names(ecs_world *world);
