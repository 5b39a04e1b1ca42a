// What flecs's calls are named in the program's language. The engine and the trace know an operation by its name in
// C++.
#pragma once

#include "ecs/api/id.h"

// `destruct`, or in C `ecs_delete`. `id` is what the call is given, or 0. The text lasts until the next call.
const char *ecs_call_name(const char *operation, ecs_id id);
// A hint for a change that cannot be made at once.
const char *ecs_how_to_queue(void);
// Whether C has a form of the call that takes this id as two arguments, as ecs_add_pair does.
bool ecs_call_splits_pair(const char *operation, ecs_id id);
