// What the operations on one id of one entity share.
#pragma once

#include "native/flecs/call.h"
#include "native/flecs/value/cell.h"

// The id's type. `expected` is the type that the program takes its value for, or NULL if it names none.
// Stops the run if that is another, or if the id is a tag and not `optional`.
const ecs_type *require_component(Subject subject, LangType *expected, bool optional);
// The call names an enum as a component, and the entity has it as a relationship instead.
bool has_only_constant(Subject subject);
// As ecs_set_id does.
void set_from_pointer(Subject subject, LangPtr from);
// One of the program's objects as a value to copy from. `cell` must last as long as the result.
ecs_value value_from_pointer(const ecs_type *type, BindCell *cell, LangPtr from);

// A component whose values are plain bytes. `entity` 0: a new one.
ecs_id define_sized_component(ecs_world *world, ecs_id entity, int32_t size, int32_t alignment);
