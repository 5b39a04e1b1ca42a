// Component values. The ECS decides when a value is made, copied, moved and destroyed; the host does it.
#pragma once

#include "ecs/api/id.h"

typedef struct ecs_world ecs_world;
typedef struct ecs_stage ecs_stage;
typedef struct ecs_table ecs_table;
typedef struct ecs_type ecs_type;

typedef enum { ECS_IN_TABLE, ECS_IN_SPARSE, ECS_IN_QUEUE, ECS_IN_TRANSIT } ecs_place;

// One cell: of a column, of sparse storage, or of the queue. The struct stays where it is until its release.
// To pass a value in (ecs_set, ecs_enqueue), fill `object`, or `as` for a built-in component, and zero the rest.
typedef struct ecs_value {
    void *object; // the host's
    // Its row of `column`, or else memory of its own, as before it has been constructed. NULL if it is kept in `as`.
    uint8_t *bytes;
    struct ecs_column *column;
    int32_t row;
    ecs_type *type;
    ecs_id entity, id; // whose it is now
    uint8_t place;     // an ecs_place
    bool constructed, awaits_emplace, rewritten, released;
    int32_t command; // in the queue: the command that holds it
    union {          // the value of a built-in component
        struct {
            int32_t size, alignment;
        } component;
        struct {
            char *text;
            int32_t length; // of the text as it was when OnSet last ran
        } identifier;
        ecs_id parent;
        void *pointer;     // Poly, TreeSpawner
        uint64_t words[3]; // Timer, RateFilter and TickSource, as in pipeline.h; the meta addon's summaries
    } as;
} ecs_value;

// Why pointers into a value stop being valid.
typedef enum {
    ECS_MOVED_TABLE, // its entity went to another table
    ECS_FILLED_GAP,  // it was in the last row, which filled the gap that `by` left
    ECS_COLUMN_GREW, // its column was reallocated to make room for `by`
    ECS_ROWS_SORTED, // order_by swapped its row
    ECS_REMOVED,
    ECS_DELETED, // its entity was
    ECS_MERGED,  // it was waiting in the queue, which has been merged
    ECS_WORLD_ENDED,
} ecs_cause_kind;
typedef struct {
    ecs_cause_kind kind;
    ecs_id entity, id; // whose value it was
    ecs_id by;         // the entity that the operation was about
} ecs_cause;

// A C++ type's special members. As bits (1 << op) in ecs_type.
typedef enum {
    ECS_CONSTRUCT, // `new (to) T`
    ECS_DESTRUCT,  // `to->~T()`; the storage stays until it is released
    ECS_COPY_ASSIGN,
    ECS_MOVE_ASSIGN,
    ECS_COPY_CONSTRUCT,
    ECS_MOVE_CONSTRUCT,
    ECS_COPY_BYTES, // memcpy: stands in for any of the four above that is trivial
    ECS_ZERO_BYTES, // memset
} ecs_value_op;

typedef struct {
    // `value` is new, and its bytes are raw storage. Sets value->object.
    void (*allocate)(ecs_value *value);
    // Its bytes have been copied to another place, which the program is not to notice.
    void (*reseat)(ecs_value *value);
    // Never called for a trivial constructor or destructor. `from` is NULL for those two and for ECS_ZERO_BYTES.
    void (*apply)(ecs_value_op op, ecs_value *to, ecs_value *from);
    // The same in one call, for values that follow each other in memory. Only for a type that `moves_in_phases`.
    void (*apply_to_all)(ecs_value_op op, ecs_value **to, ecs_value **from, int32_t count);
    // The bytes live on unchanged, but pointers made so far are stale. May replace value->object.
    void (*relocate)(ecs_value *value, const ecs_cause *cause);
    // The storage goes; no destructor is to be run.
    void (*release)(ecs_value *value, const ecs_cause *cause);
} ecs_value_ops;

typedef enum {
    ECS_HOOK_ADD,
    ECS_HOOK_SET,
    ECS_HOOK_REMOVE,
    ECS_HOOK_REPLACE,
    ECS_HOOK_VALIDATE,
    ECS_HOOKS
} ecs_hook_kind;

typedef struct {
    ecs_world *world;
    ecs_hook_kind kind;
    ecs_id entity, id;
    ecs_table *table; // where `value` is: in on_add that is not yet the entity's table
    int32_t row;
    ecs_value *value;
    ecs_value *incoming; // on_replace: the value about to be written
    int32_t count;       // of rows, from `row` on. It is 1 unless the hook `takes_rows`.
} ecs_hook_call;

typedef struct {
    bool (*call)(void *context, const ecs_hook_call *call); // the result counts for on_validate only
    void *context;
    void (*deleted)(void *context); // may be NULL
    bool takes_rows;                // as in C: one call serves all the rows of an operation
} ecs_hook;

// The host fills in the first part for ecs_component_init, which copies it.
struct ecs_type {
    int32_t size, alignment; // as `Component` reports them; 0 for a tag
    // Bits of ecs_value_op: members that run code (not std::is_trivially_...), and those that the type lacks.
    uint8_t nontrivial, missing;
    const ecs_value_ops *ops; // NULL for a built-in component
    void *host, *host_hooks;
    // As in C: for many values, flecs calls one hook once for all of them, and then the next.
    bool moves_in_phases, lacks_move_constructor;
    bool moves_as_bytes;  // even though it has a destructor, as in C
    bool starts_as_zeros; // the meta addon has described it, and it has no constructor

    ecs_world *world;
    ecs_id component;
    ecs_hook hooks[ECS_HOOKS];
    void (*deleted)(ecs_type *type); // the host's, or NULL: its component or its world has gone
    bool builtin_hooks;              // a built-in component: its values are in `as`, and its hooks go unreported
};

// `freed` is told when flecs would free the text of a name, a symbol or an alias. `how` lasts, and completes "it ...".
void ecs_watch_identifiers(void (*freed)(const char *text, const char *how));

// The program has changed `value` through a reference. Only reports it.
void ecs_value_written(ecs_value *value);
