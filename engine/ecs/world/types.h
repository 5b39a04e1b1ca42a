// The types of components.
#pragma once

#include "ecs/storage/layout.h"

// Each lets go of types' hooks: those of the components that have been deleted, or all that are left.
void ecs_forget_lost_types(ecs_world *world);
void ecs_forget_all_types(ecs_world *world);
