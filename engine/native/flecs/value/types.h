// The program's types as components.
#pragma once

#include "native/flecs/handles.h"

typedef struct {
    const char *name;
    ecs_id id;    // to use rather than a new one
    bool tags;    // an empty type becomes a tag
    bool scoped;  // world.component<T>(), which registers in the current scope
    bool as_name; // world.entity<T>(), for which a tag needs no Component
} BindRegistration;

ecs_id bind_register(ecs_world *world, LangType *type, BindRegistration how);
ecs_id bind_registered(ecs_world *world, LangType *type); // 0 if it is not
// The id of a type, registered on first use. Ignores const, reference and pointer; a flecs::pair gives a pair.
ecs_id bind_component(ecs_world *world, LangType *type);
// The type of the value that goes with it: the type itself, or the half of a flecs::pair that has the data. Without
// const, reference and pointer. In library text this is `__actual<T>`, and `__is_pair<T>()` tells a pair.
LangType *bind_actual(LangType *type);
// The entity of an enum's constant. Stops the run if the value has none.
ecs_id bind_constant(ecs_world *world, LangType *type, int64_t value);
ecs_id bind_builtin_id(LangType *type); // of flecs::Component, int and the like; else 0
bool bind_is_pair(LangType *type);
// The program's type that a cell or component has, or NULL if it has none.
LangType *bind_type_of(const ecs_type *type);
const char *bind_local_name(const char *name); // without the function or lambda that declares the type
// `describe` is called with the world and the type's entity when the type is registered. An enum needs none, unless it
// is to be a bitmask.
void bind_describe_with(LangType *type, LangFunction *describe, bool is_bitmask);
// For a new world: gives types to the components of the meta and doc addons.
void bind_host_addon_types(ecs_world *world);
