#pragma once

#include "native/flecs/call.h"

// The name that an entity gets, under ecs_set_name_prefix. `name` may be NULL.
const char *without_name_prefix(ecs_world *world, const char *name);
