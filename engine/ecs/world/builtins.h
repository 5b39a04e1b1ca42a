// The entities that a world starts with.
#pragma once

#include "ecs/storage/layout.h"

void ecs_add_builtins(ecs_world *world);
