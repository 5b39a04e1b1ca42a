// What the operations on one id of one entity share.
#pragma once

#include "native/flecs/call.h"

// The id's type. `expected` is the type that the program takes its value for, or NULL if it names none.
// Stops the run if that is another, or if the id is a tag and not `optional`.
const ecs_type *require_component(Subject subject, LangType *expected, bool optional);
// The call names an enum as a component, and the entity has it as a relationship instead.
bool has_only_constant(Subject subject);
