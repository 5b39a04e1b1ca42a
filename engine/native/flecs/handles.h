// Worlds, entities, tables and texts as the program holds them.
#pragma once

#include "base/heap.h"
#include "base/vec.h"
#include "ecs/ecs.h"
#include "native/flecs/state.h"

enum { CONTEXT_USER, CONTEXT_BINDING, CONTEXT_NAME_PREFIX, CONTEXT_COUNT }; // the headers know these by number

// What a `world_t *` points at: a world, or one of its stages. It lasts for the run.
typedef struct {
    ecs_world *world;
    ecs_stage *stage; // NULL for the world itself
    LangPtr handle;
    int owners; // flecs::world objects; the last to go tears the world down, or frees an async stage
} BindStage;

// The program's side of a world. It lasts for the run.
typedef struct {
    BindStage self;
    bool ending;     // teardown has begun, and its callbacks may make further owners
    VEC(ecs_id) ids; // by BindType.slot; 0 until registered
    Map tables;      // by serial
    LangPtr lookup_path;
    LangPtr contexts[CONTEXT_COUNT];
    LangPtr bulk_entities; // what ecs_bulk_init gave last
    VEC(struct OpenIter *) open_iterators;
} BindWorld;

// The bytes of flecs::id and of all that derives from it. A flecs::world is the first field alone.
typedef struct {
    LangPtr world; // a `world_t *`
    ecs_id id;
} BindEntity;

// The bytes of a table, builder, query or iterator, whose state is in the engine.
typedef struct {
    LangPtr world, handle;
} BindObject;

// The program's side of a table. It reads copies of the two lists, made when it asks for them.
typedef struct {
    ecs_table *table;
    LangPtr handle, ids, type, entities;
    int32_t changes; // the table's, when `entities` was copied
} BindTable;

LangType *bind_known(BindKnown which); // flecs::entity &&, flecs::iter &, size_t, flecs::world

static inline BindWorld *bind_world_state(ecs_world *world) { return ecs_world_host(world); }
LangPtr bind_new_world(void);
BindStage *bind_stage_owner(LangPtr handle); // also of a destroyed world or stage
// The world behind a `world_t *`. Stops the run if it is null or destroyed. The operations that follow go through the
// stage that it stands for, if it is one.
ecs_world *bind_world(LangPtr handle);
// The `world_t *` of a stage or, for NULL, of the world itself. flecs::world(handle) makes an owner of it.
LangPtr bind_stage_handle(ecs_world *world, ecs_stage *stage);
// That of the world or stage that the present call was given. Null for NULL.
LangPtr bind_world_handle(ecs_world *world);
// The world of an object whose first field is a `world_t *`: a world, id, entity, table or type.
ecs_world *bind_world_at(LangPtr object);

BindEntity bind_entity_at(LangPtr object);
// Fills in the flecs::id or flecs::entity at `object`, such as call->result.p. `world` may be NULL.
void bind_put_entity(LangPtr object, ecs_world *world, ecs_id id);
void bind_add_label(Text *text, ecs_world *world, ecs_id id);
// Appends the label of an id in the world behind `handle`, whatever the bytes of either.
void bind_show_id(Text *text, LangPtr handle, ecs_id id);

BindObject bind_object_at(LangPtr object);
void bind_put_object(LangPtr object, LangPtr world, LangPtr handle);
void *bind_state_at(LangPtr object, const void *tag);

// A `table_t *`, and back; each is null for null.
LangPtr bind_table_handle(ecs_table *table);
BindTable *bind_table_state(LangPtr handle);
ecs_table *bind_table(LangPtr handle);
// The entity of each row. It dangles once rows have come or gone, and it is asked for again.
LangPtr bind_table_entities(ecs_table *table);
// A new block with these ids; null if there are none.
LangPtr bind_copy_ids(const ecs_id *ids, int32_t count);

// A `const char *` argument; NULL for null. Good until scenario code runs.
const char *bind_text(LangValue argument);
// A `const char *` that stays valid, for names; null for NULL. Equal texts share one.
LangPtr bind_lasting_text(const char *text);
// The same for the ECS's own text of a name or a symbol, which dangles once flecs would have freed it.
LangPtr bind_identifier_text(const char *text);
