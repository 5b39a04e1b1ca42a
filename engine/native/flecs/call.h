// How a native reads its arguments, so that one native serves both of flecs's APIs.
//
// A native takes what the C function takes, in that order. A C++ method supplies the world and the entity from its
// object, and ids from its template arguments. So all of these reach `native_add` as (world, entity, id):
//
//     ecs_add_id(world, e, id)     e.add(id)     e.add<Position>()
//
// Each `take_` uses an argument up, so give each a statement of its own. A checker has no arguments to take.
#pragma once

#include "native/flecs/handles.h"

// The next argument, as a scalar; and as a `const char *`, which is NULL for null and good until scenario code runs.
LangValue take_value(LangCall *call);
const char *take_text(LangCall *call);
// The same text as a copy on the run heap, for an operation in which observers may run before it is used.
char *take_text_copy(LangCall *call);

// The object, or else the next argument. A method that returns a reference returns its object, unless the native goes
// on to set another result.
LangPtr take_object(LangCall *call);
// The object's world, or else the next argument, likewise. Stops the run if that is null or destroyed.
ecs_world *take_world(LangCall *call);
// The same, for an operation that flecs refuses on a stage.
ecs_world *take_real_world(LangCall *call, const char *operation);
void require_real_world(const ecs_world *world, const char *operation);
// The object's id, or else the next argument: a free function has no object, and a flecs::world has no id.
ecs_id take_entity(LangCall *call);

// The ways in which a call names an id.
typedef ecs_id (*IdReader)(LangCall *call, ecs_world *world);
// The component of the next template argument, or else the next argument.
ecs_id take_id(LangCall *call, ecs_world *world);
// Two of those, as in `add(first, second)` and `get<First, Second>()`.
ecs_id take_pair(LangCall *call, ecs_world *world);
// As in `add<First, Second>()`, where flecs registers the second type before the first.
ecs_id take_types(LangCall *call, ecs_world *world);
// As in `add<First>(second)`. An enum's value stands for its constant.
ecs_id take_target(LangCall *call, ecs_world *world);
// As in `get_second<Second>(first)`.
ecs_id take_second(LangCall *call, ecs_world *world);

// Makes a native for each of those ways out of `static void name(LangCall *, IdReader)`.
#define ID_NATIVES(name)                                                                                               \
    void native_##name(LangCall *call) { name(call, take_id); }                                                        \
    void native_##name##_pair(LangCall *call) { name(call, take_pair); }                                               \
    void native_##name##_types(LangCall *call) { name(call, take_types); }                                             \
    void native_##name##_target(LangCall *call) { name(call, take_target); }                                           \
    void native_##name##_second(LangCall *call) { name(call, take_second); }

// One id of one entity. On a flecs::world the entity is the id's own: a singleton.
typedef struct {
    ecs_world *world;
    ecs_id entity, id;
    LangType *named; // the call's first template argument, or NULL
    bool is_singleton;
} Subject;
Subject take_subject(LangCall *call, IdReader read_id);

// Gives a plain id, or a flecs::entity or flecs::id with the same world or stage as the object.
void give_entity(LangCall *call, ecs_id id);
// The same, with the world or stage that the call was given. `world` may be NULL.
void give_entity_of(LangCall *call, ecs_world *world, ecs_id id);
// Gives a `char *` that the program must free, or a flecs::string. Frees `text`, which may be NULL.
void give_string(LangCall *call, char *text);
