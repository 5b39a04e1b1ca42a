// What the binding tables share.
//
// A table is an array of LangEntry. A `///` comment is the help for the entries below it, up to the next one. The
// generator of docs/supported.md reads the tables as text, and skips names that start with `__`.
#pragma once

#include "base/heap.h"
#include "ecs/ecs.h"
#include "lang/lang.h"

// An entry whose text has a body needs no native.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

#define BIND_LIBRARY(name, sections) const LangLibrary name = {sections, COUNT_OF(sections), NULL}

// ---- Worlds, entities and tables as the program holds them

// The bytes of flecs::id and of all that derives from it. A flecs::world is the first field alone.
typedef struct {
    LangPtr world; // a `world_t *`
    ecs_id id;
} BindEntity;

// The world behind a `world_t *`. Stops the run if it is null or destroyed.
ecs_world *bind_world(LangPtr handle);
// A `world_t *`: as in flecs, the stage while the world is readonly. flecs::world(handle) makes an owner of it.
LangPtr bind_world_handle(ecs_world *world);
// Brackets system.run() with 1 and -1: a system that is run by hand is given the stage too.
void bind_count_manual_run(ecs_world *world, int change);
// The world of an object whose first field is a `world_t *`: a world, id, entity, table or type.
ecs_world *bind_world_at(LangPtr object);
BindEntity bind_entity_at(LangPtr object);
// Fills in the flecs::id or flecs::entity at `object`, such as call->result.p. `world` may be NULL.
void bind_put_entity(LangPtr object, ecs_world *world, ecs_id id);

// A `table_t *`; each is null for null. flecs::table(world_, handle), flecs::table_range(world_, handle, offset, count)
// and flecs::type(world_, handle) wrap it.
LangPtr bind_table_handle(ecs_world *world, ecs_table *table);
ecs_table *bind_table(LangPtr handle);

// ---- Types as components

// The id of a type, registered on first use. Ignores const, reference and pointer; a flecs::pair gives a pair.
ecs_id bind_component(ecs_world *world, LangType *type);
// The type of the value that goes with it: the type itself, or the half of a flecs::pair that has the data. Without
// const, reference and pointer. In library text this is `__actual<T>`, and `__is_pair<T>()` tells a pair.
LangType *bind_actual(LangType *type);
// The entity of an enum's constant. Stops the run if the value has none.
ecs_id bind_constant(ecs_world *world, LangType *type, int64_t value);

// How a call names an id. Without flags: its leading id_t or enum arguments, after as many of its template arguments as
// it takes to make at most two parts. One part is the id, and two are a pair. A leading bool is skipped.
enum {
    ID_TYPE_IS_SECOND = 1 << 8, // as in add_second<Second>(first)
    ID_SECOND_FIRST = 1 << 9,   // of two types, flecs registers the second first
    ID_CALLBACK = 1 << 10,      // the last template argument is no part of it, as a callback's type is not
    ID_FLAGS_END = 1 << 11,     // the other bits of an entry's data are free
};
ecs_id bind_id(const LangCall *call, ecs_world *world); // the flags are in call->data

// ---- Component values

// A checked pointer to a cell, 0 for NULL. It dangles when the cell moves or goes, writes through it reach the trace,
// and for a cell in a table, indexing it reaches the other rows. Cheap after the first time.
LangPtr bind_pointer(ecs_value *value);
// The C++ type that a cell or component has, or NULL if it has none.
LangType *bind_type_of(const ecs_type *type);

// ---- Strings

// A `const char *` argument; NULL for null. Good until scenario code runs.
const char *bind_text(LangValue argument);
// A `const char *` that stays valid, for names; null for NULL. Equal texts share one.
LangPtr bind_lasting_text(const char *text);
// Constructs the flecs::string result, and frees `text`, which may be NULL.
void bind_return_string(LangCall *call, char *text);

// ---- Callbacks

// A copy of the callable that a call was given as `F &&`, moved if it was a temporary.
typedef struct {
    LangType *type;
    LangPtr object; // for lang_invoke
} BindClosure;
BindClosure bind_keep(const LangCall *call, int index);
void bind_drop(BindClosure closure); // runs its destructor

// Types that callbacks are given.
typedef enum { BIND_ENTITY, BIND_ITER_REF, BIND_SIZE, BIND_WORLD, BIND_KNOWN_COUNT } BindKnown;
LangType *bind_known(BindKnown which); // flecs::entity &&, flecs::iter &, size_t, flecs::world
