// How a world is stored. Only the ECS sees these structs. No function of this folder checks for the queue: each acts at
// once.
//
// Invariants (verify.c checks them):
// - A living entity's slot names a table and row, and that row names the entity. Only while it moves has it two rows.
// - A table's ids are sorted and distinct, and no two tables have the same ids. Each column has a cell for each row,
//   whose bytes are that row of the column's array.
// - A table is listed once by the record of each of its ids, and of each wildcard that one of them matches.
// - An entity whose table has a Sparse id has an entry in that id's sparse set. No table has a DontFragment id.
// - The structs of deleted tables and records stay, marked `dead` and empty, so a pointer to one is always safe.
#pragma once

#include "base/heap.h"
#include "base/map.h"
#include "base/run.h"
#include "base/vec.h"
#include "ecs/api/read.h"
#include "ecs/api/report.h"
#include "ecs/api/stage.h"
#include "ecs/api/storage.h"

typedef struct ecs_record ecs_record;
typedef VEC(ecs_id) ecs_ids;
typedef VEC(ecs_record *) ecs_records;

// An id's traits, which come from the tags on its component or relationship.
enum {
    ECS_ID_DELETE_REMOVES = 1 << 0, // (OnDelete, ...)
    ECS_ID_DELETE_DELETES = 1 << 1,
    ECS_ID_DELETE_PANICS = 1 << 2,
    ECS_ID_TARGET_REMOVES = 1 << 3, // (OnDeleteTarget, ...)
    ECS_ID_TARGET_DELETES = 1 << 4,
    ECS_ID_TARGET_PANICS = 1 << 5,
    ECS_ID_OVERRIDE = 1 << 6, // (OnInstantiate, ...); none of the three also means Override
    ECS_ID_INHERIT = 1 << 7,
    ECS_ID_DONT_INHERIT = 1 << 8,
    ECS_ID_EXCLUSIVE = 1 << 9,
    ECS_ID_TRAVERSABLE = 1 << 10,
    ECS_ID_PAIR_IS_TAG = 1 << 11,
    ECS_ID_WITH = 1 << 12,
    ECS_ID_CAN_TOGGLE = 1 << 13,
    ECS_ID_TRANSITIVE = 1 << 14,
    ECS_ID_INHERITABLE = 1 << 15,
    ECS_ID_SINGLETON = 1 << 16,
    ECS_ID_DONT_FRAGMENT = 1 << 17,
    ECS_ID_HAS_UNFRAGMENTED = 1 << 18, // of (*, T): some (R, T) is DontFragment
    ECS_ID_DOOMED = 1 << 19,           // a cleanup is about to delete it
    // These pass from a record to the tables that it lists, and to the edges that add or remove it.
    ECS_ID_SPARSE = 1 << 20,
    ECS_ID_ORDERED = 1 << 21, // of (ChildOf, P): `children` is kept
    ECS_WATCH_ADD = 1 << 22,  // some observer listens for this event
    ECS_WATCH_REMOVE = 1 << 23,
    ECS_WATCH_SET = 1 << 24,
    ECS_WATCH_TABLE_CREATE = 1 << 25,
    ECS_WATCH_TABLE_DELETE = 1 << 26,
};

// A table's flags: these, and the last group above.
enum {
    ECS_TABLE_PREFAB = 1 << 0,
    ECS_TABLE_DISABLED = 1 << 1,
    ECS_TABLE_NOT_QUERYABLE = 1 << 2,
    ECS_TABLE_HIDDEN = ECS_TABLE_PREFAB | ECS_TABLE_DISABLED | ECS_TABLE_NOT_QUERYABLE,
    ECS_TABLE_IS_A = 1 << 3,
    ECS_TABLE_CHILD_OF = 1 << 4,
    ECS_TABLE_PARENT = 1 << 5, // the Parent component
    ECS_TABLE_NAME = 1 << 6,
    ECS_TABLE_TOGGLE = 1 << 7,
    ECS_TABLE_BUILTIN = 1 << 8,
    ECS_TABLE_MODULE = 1 << 9,        // components, modules, systems and the like, which teardown keeps for last
    ECS_TABLE_UNFRAGMENTED = 1 << 10, // a DontFragment id has been added to or removed from one of its entities
    ECS_TABLE_DOOMED = 1 << 11,
};

// An array of values. `cells` says of each row whose it is and whether it has been constructed.
typedef struct ecs_column {
    ecs_id id;
    ecs_type *type;
    ecs_table *table;
    uint8_t *bytes; // of `room` rows; NULL for a built-in component
    int32_t room;
    uint32_t allocation; // numbers the allocations that flecs would make, over all the worlds of a run
    ecs_value **cells;
    uint64_t *notes; // the host's, for the first `note_count` rows
    int32_t note_count;
    int32_t changes; // grows with each set and modified
    ecs_id base;     // the prefab that new cells are copied from, or 0
} ecs_column;

// A table's entry in one record's list.
typedef struct {
    ecs_record *record;
    int32_t position; // in record->tables
    int32_t column;   // -1 for a tag, a sparse id or a wildcard
    int32_t base_stamp;
} ecs_listing;

struct ecs_table {
    ecs_world *world;
    ecs_id *ids;
    ecs_listing *listings; // one for each id, in order; then the wildcards
    ecs_column *columns;
    ecs_id *entities;
    int32_t id_count, listing_count, column_count, count, capacity;
    uint32_t flags;
    uint32_t traits;       // those that an entity in this table has when it is used as an id
    int32_t changes;       // grows when rows come, go or are swapped
    int32_t sparse_writes; // grows when a query writes to one of its Sparse ids
    int32_t serial;        // counts a world's tables from 0, the root; never reused
    int32_t position;      // in world->tables
    int32_t locks;         // rows may not come or go while above 0
    int32_t moving;        // rows that are on their way in or out; their cells may be NULL
    ecs_id arriving;       // the entity in the last row, if its ECS_REPORT_MOVE is still to come
    int32_t ancestors;     // how many of its entities are targets of a traversable relationship
    int32_t age;           // how often ecs_age_empty_tables has found it empty
    bool dead;
    Map add_edges, remove_edges;
    struct ecs_edge *incoming;
    ecs_table *same_hash;
};

typedef struct {
    ecs_table *table;
    int32_t offset, count;
} ecs_rows;

typedef struct {
    ecs_id entity;
    ecs_value *value; // NULL for a tag
    ecs_ids targets;  // in the set of a DontFragment (R, *): the entity's targets, sorted
} ecs_sparse_entry;

// Lists of records, newest first. The wildcard's record is the head: follow next[list] from it.
enum { ECS_SAME_FIRST, ECS_SAME_SECOND, ECS_UNFRAGMENTED, ECS_RECORD_LISTS };

// All that is known about one id or wildcard. (ChildOf, 0) lists the tables without a parent.
struct ecs_record {
    ecs_id id;
    uint32_t flags;
    ecs_type *type;               // NULL for a tag
    VEC(ecs_table *) tables;      // in flecs's order, empty ones too
    int32_t queryable;            // the first this many have none of ECS_TABLE_HIDDEN
    VEC(ecs_sparse_entry) sparse; // in flecs's order
    Map sparse_positions;
    Map enabled; // of TOGGLE | id: the indices of the entities for which it is on
    ecs_record *next[ECS_RECORD_LISTS], *previous[ECS_RECORD_LISTS];
    // Of (ChildOf, P).
    ecs_ids children;            // with ECS_ID_ORDERED: all of them, in order
    int32_t depth;               // of the children, as flecs remembers it; see ancestry.h
    int32_t parent_children;     // how many hold P in the Parent component
    struct ecs_reach *reach;     // of a traversable pair
    int32_t unfragmented_serial; // grows from the far end of the ECS_UNFRAGMENTED list to its head
    bool dead;
};

enum {
    ECS_USED_AS_ID = 1 << 0,
    ECS_USED_AS_TARGET = 1 << 1,
    ECS_IS_ANCESTOR = 1 << 2, // the target of a traversable pair
    ECS_HAS_UNFRAGMENTED = 1 << 3,
    ECS_IS_MOVING = 1 << 4,
    ECS_TRAITS_FROZEN = 1 << 5, // flecs keeps an observer on it, for Symmetric or Singleton
};

typedef struct {
    ecs_table *table; // NULL unless alive
    int32_t row;
    uint16_t version;
    uint8_t flags;
    bool exists;
} ecs_slot;

struct ecs_stage {
    ecs_world *world;
    int32_t number; // see ecs_stage_number
    int32_t defer;  // 0: immediate. Negative: suspended.
    int32_t level;  // see world/queue/hold.c
    struct ecs_queue *queue;
    ecs_id scope, with;
    bool is_freed;
    void *host;
};

enum { ECS_PAGE_SLOTS = 128 };

struct ecs_world {
    Map pages;                  // of slots
    VEC(ecs_slot *) near_pages; // the same pages, for all but far-flung indices
    ecs_ids free_ids;           // the next to be used is last
    uint32_t last_index, next_low_id;
    ecs_table *root;
    VEC(ecs_table *) tables; // in flecs's order, the root first
    Map tables_by_hash, records, types;
    int32_t table_serial;
    int32_t ancestors_moved;          // grows when an entity with children gets another parent
    ecs_record unfragmented;          // the head of the ECS_UNFRAGMENTED list
    VEC(ecs_record *) sparse_records; // every record that has had a sparse entry, for snapshots
    int32_t serial;                   // counts the worlds of a run from 0

    const struct ecs_storage_owner *owner; // see owner.h
    // The state of the folders above, each of which defines its own.
    struct query_registry *queries;
    struct pipeline_state *pipelines;
    struct ecs_events *events;
    struct ecs_cleanup *cleanup;
    ecs_ids lost_components; // deleted, but their types are needed until the cleanup ends
    Map names, names_by_owner;
    Map holdings;                  // from an entity's index to the ecs_records that it has DontFragment entries in
    Map trait_locks, delete_locks; // how many query terms depend on an entity
    ecs_ids lookup_path;
    void (*query_entity_lost)(ecs_world *world, ecs_id entity); // set by the pipeline, whose systems are such entities
    VEC(ecs_stage *) stages;                                    // by id; never empty
    int32_t async_stages_made;
    bool hides_stages; // all but the first, as flecs does while the startup systems run
    bool readonly, is_threaded, instantiating;
    enum { ECS_STARTING, ECS_RUNNING, ECS_QUITTING, ECS_ENDING, ECS_ENDED } life;
    bool set_is_watched[ECS_LOW_ID_END]; // false: flecs sets the component by memcpy, and tells nobody
    VEC(struct ecs_end_action) end_actions;
    int64_t *merge_count; // the pipeline's count of the times that readonly mode has ended, or NULL
    int32_t verify_countdown;
    void *host; // the host's own, NULL at first
};
