// Checks the invariants at the head of layout.h, in test builds.
#pragma once

#include "ecs/storage/layout.h"

#ifdef ECS_VERIFY
void ecs_verify(ecs_world *world);
#else
static inline void ecs_verify(ecs_world *world) { (void)world; }
#endif
