// How a native reads its arguments, so that one native serves both of flecs's APIs.
//
// A native takes what the C function takes, in that order. A C++ method supplies the world and the entity from its
// object, and ids from its template arguments. So all of these reach `native_add` as (world, entity, id):
//
//     ecs_add_id(world, e, id)     e.add(id)     e.add<Position>()
//
// Each of these uses an argument up, so give each a statement of its own. A checker has no arguments to take.
#pragma once

#include "ecs/ecs.h"
#include "lang/lang.h"

// The next argument, as a scalar; and as a `const char *`, which is NULL for null and good until scenario code runs.
LangValue take_value(LangCall *call);
const char *take_text(LangCall *call);
// The same text as a copy on the run heap, for an operation in which observers may run before it is used.
char *take_text_copy(LangCall *call);

// The object's world, or else the next argument. Stops the run if that is null or destroyed.
// A method that returns a reference returns its object, unless the native goes on to set another result.
ecs_world *take_world(LangCall *call);
// The object's id, or else the next argument: a free function has no object, and a flecs::world has no id.
ecs_id take_entity(LangCall *call);

// The ways in which a call names an id.
typedef ecs_id (*IdReader)(LangCall *call, ecs_world *world);
// The component of the next template argument, or else the next argument. An enum's value stands for its constant.
ecs_id take_id(LangCall *call, ecs_world *world);
// Two of those, as in `add(first, second)`, `add<First>(second)` and `get<First, Second>()`.
ecs_id take_pair(LangCall *call, ecs_world *world);
// As in `add<First, Second>()`, where flecs registers the second type before the first.
ecs_id take_two_types(LangCall *call, ecs_world *world);
// As in `get_second<Second>(first)`.
ecs_id take_second(LangCall *call, ecs_world *world);

// Gives a plain id, or a flecs::entity or flecs::id with the same world or stage as the object.
void give_entity(LangCall *call, ecs_id id);
// Gives a `char *` that the program must free, or a flecs::string. Frees `text`, which may be NULL.
void give_string(LangCall *call, char *text);
