// Component values as the program sees them.
#pragma once

#include "native/flecs/handles.h"

// What ecs_value.object points at. `bytes` is NULL in a cell that only stands for one of the program's own objects.
typedef struct BindCell {
    LangPtr pointer; // 0 until someone needs one
    LangPtr holder;  // the name of its entity when it was shared, if it had one
    uint8_t *bytes;
    ecs_value *value;
    // For a value that owns memory: a hash of how it was last reported, and its number in owned.c, or 0.
    uint64_t look;
    uint32_t serial;
    bool shared; // the program has been given `pointer`, and its writes are watched
} BindCell;

// What ecs_type.host_hooks points at: the hooks of the C API, which two functions of its header call.
typedef struct {
    LangPtr info; // an ecs_type_info_t
    LangFunction *lifecycle, *notify, *finish;
} BindHooks;

// ---- lifetime.c
extern const ecs_value_ops bind_value_ops;

// ---- pointer.c
// A checked pointer to a cell, 0 for NULL. It dangles when the cell moves or goes, writes through it reach the trace,
// and for a cell in a table, indexing it reaches the other rows. Cheap after the first time.
LangPtr bind_pointer(ecs_value *value);
// Whether bind_pointer has nothing to do but give the same pointer again, for as long as that lives.
static inline bool bind_pointer_lasts(const ecs_value *value) { return value->type->host && !value->type->nontrivial; }
// A pointer whose writes are not reported, for constructing the value.
LangPtr bind_quiet_pointer(ecs_value *value);
// As ecs_get_mut, for the calls that flecs lets past an on_replace hook.
ecs_value *bind_owned_value(ecs_world *world, ecs_id entity, ecs_id id);
void bind_cell_written(void *cell);
LangPtr bind_cell_neighbour(void *cell, int32_t distance);

// ---- owned.c
void bind_follow_owner(BindCell *cell);
void bind_accept_owner(BindCell *cell); // its present value has been reported
void bind_forget_owner(BindCell *cell);
