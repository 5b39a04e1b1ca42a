// Instantiating a prefab.
#pragma once

#include "ecs/storage/layout.h"

void ecs_instantiate(ecs_world *world, ecs_id base, ecs_id instance);
