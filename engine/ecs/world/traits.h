// What adding a trait does.
#pragma once

#include "ecs/storage/layout.h"

void ecs_watch_traits(ecs_world *world);
void ecs_require_deletable(ecs_world *world, ecs_id entity);
