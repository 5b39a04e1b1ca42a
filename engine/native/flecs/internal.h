// What the files of this folder share among themselves.
#pragma once

#include "base/map.h"
#include "base/vec.h"
#include "native/flecs/support.h"

// The program's side of a world. It lasts for the run, and is the owner of both handles.
typedef struct {
    ecs_world *world;
    LangPtr handle, stage;
    int owners;      // flecs::world objects; the last to go tears the world down
    int manual_runs; // systems in progress that were run by hand
    bool ending;     // teardown has begun, and its callbacks may make further owners
    VEC(ecs_id) ids; // by BindType.slot; 0 until registered
    Map tables;      // by serial
    LangPtr lookup_path;
    LangPtr contexts[2]; // set_ctx and set_binding_ctx
} BindWorld;

// A component value with memory of its own, and a hash of its text when it was last reported.
typedef struct {
    struct BindCell *cell;
    uint64_t look;
} BindOwner;
enum { BIND_OWNER_COUNT = 8 }; // more than one callback usually has in hand

typedef struct {
    Map texts, causes;  // by hash
    Map worlds, tables; // by handle
    LangType *known[BIND_KNOWN_COUNT];
    int slot_count;
    int applying; // special members of components in progress
    BindOwner owners[BIND_OWNER_COUNT];
    unsigned next_owner;
    Position compared_at;
    Text look;
} BindState;
extern BindState bind_state;

BindWorld *bind_world_state(ecs_world *world);
BindWorld *bind_world_owner(LangPtr handle); // also of a destroyed world
LangPtr bind_new_world(void);

// Gives `value` as the call's result type wants it: a scalar; for a reference, `*this`; or an entity or id, with the
// same world or stage as `*this`.
void bind_return(LangCall *call, uint64_t value);
// is_alive, or with `may_be_null` is_valid, as the program calls them.
bool bind_is_alive(ecs_world *world, ecs_id entity, bool may_be_null);
void bind_add_label(Text *text, ecs_world *world, ecs_id id);
// Appends the label of an id in the world behind `handle`, whatever the bytes of either.
void bind_show_id(Text *text, LangPtr handle, ecs_id id);

// ---- Cells

// What ecs_value.object points at. `bytes` is NULL in a cell that only stands for one of the program's own objects.
typedef struct BindCell {
    LangPtr pointer; // 0 until someone needs one
    LangPtr holder;  // the name of its entity when it was shared, if it had one
    uint8_t *bytes;
    ecs_value *value;
    bool shared;  // the program has been given `pointer`, and its writes are watched
    bool settled; // and it has been given its place among its neighbours, if it has any
} BindCell;

extern const ecs_value_ops bind_value_ops;
// As ecs_get_mut, for the calls that flecs lets past an on_replace hook.
ecs_value *bind_owned_value(ecs_world *world, ecs_id entity, ecs_id id);
// A pointer whose writes are not reported, for constructing the value.
LangPtr bind_quiet_pointer(ecs_value *value);
void bind_cell_written(void *cell);
LangPtr bind_cell_neighbour(void *cell, int32_t offset);

void bind_follow_owner(BindCell *cell);
void bind_accept_owner(const BindCell *cell); // its present value has been reported
void bind_forget_owner(const BindCell *cell);

// ---- Types

typedef struct {
    const char *name;
    ecs_id id;    // to use rather than a new one
    bool tags;    // an empty type becomes a tag
    bool scoped;  // world.component<T>(), which registers in the current scope
    bool as_name; // world.entity<T>(), for which a tag needs no Component
} BindRegistration;
ecs_id bind_register(ecs_world *world, LangType *type, BindRegistration how);
ecs_id bind_registered(ecs_world *world, LangType *type); // 0 if it is not
ecs_id bind_builtin_id(LangType *type);                   // of flecs::Component, int and the like; else 0
bool bind_is_pair(LangType *type);
const char *bind_local_name(const char *name); // without the function or lambda that declares the type

// ---- Callbacks

// What a callback takes before its values.
enum { LEAD_ENTITY = 1, LEAD_NOTHING = 2, LEAD_ITER = 4 };
typedef struct {
    LangFunction *function;
    int lead, value_count;
} BindShape;

// Finds how the callable in argument `index` can be called with up to two `values`, or refuses it with `usage`.
BindShape *bind_shape(LangCall *call, int index, int leads, LangType *value, int value_count, LangType *result,
                      const char *usage);
// `it` is the result that the entity is a row of, with its world filled in.
struct query_iter;
LangValue bind_call(const BindShape *shape, LangPtr callable, struct query_iter *it, ecs_id entity, int32_t row,
                    const LangValue *values);

typedef struct {
    BindClosure closure;
    const BindShape *shape;
} BindCallback;
BindCallback *bind_callback(LangCall *call, int index); // with the shape in the call's cache
void bind_callback_deleted(void *callback);

// ---- The tables

extern const LangLibrary bind_core_library, bind_access_library, bind_entity_library, bind_world_library,
    bind_component_library, bind_table_library, bind_event_library, bind_string_library, bind_c_library;

const char *bind_macro(const char *name);
bool bind_has_constant(const char *name);
void bind_missing(const char *scope, const char *name);
