// What the files of the ECS share with each other. None of these functions checks its arguments or queues a command.
#pragma once

#include "base/heap.h"
#include "base/run.h"
#include "base/text.h"
#include "ecs/api/report.h"
#include "ecs/storage.h"

#include <assert.h>
#include <string.h>

#define ECS_NAME_PAIR (ECS_PAIR | (ecs_id)ECS_IDENTIFIER << 32 | ECS_NAME)
static inline ecs_id ecs_any_of(ecs_id relationship) { return ecs_pair(relationship, ECS_WILDCARD); }
static inline ecs_id ecs_any_to(ecs_id target) { return ecs_pair(ECS_WILDCARD, target); }
static inline ecs_id ecs_child_of(ecs_id parent) { return ecs_pair(ECS_CHILD_OF, parent); }

// ---- world.c

// An observer, or a hook of a component.
typedef struct {
    ecs_id entity;
    const char *hook;
    int line; // where an observer was made
} ecs_actor;

extern struct ecs_run {
    const ecs_build *build;
    bool reverse_observers;
    int32_t world_count, command_count;
    int32_t callbacks;     // how many calls into the program are in progress
    VEC(ecs_actor) actors; // the observers and hooks among them
    VEC(void *) retired;
    Position merge_position; // what caused the latest merge
} ecs_run;

struct ecs_end_action {
    void (*action)(ecs_world *world, void *context);
    void *context;
};

void ecs_require_world(const ecs_world *world);
// Frees memory that an operation further up the stack may still point to, once none can.
void ecs_retire(void *memory);
void ecs_free_retired(void);
void ecs_actor_enter(ecs_world *world, ecs_actor actor);
void ecs_actor_leave(void);
_Noreturn void ecs_stop_endless(ecs_world *world, const ecs_actor *cycle, int32_t count);

// ---- builtins.c, traits.c

void ecs_add_builtins(ecs_world *world);
void ecs_watch_traits(ecs_world *world);
uint32_t ecs_trait_flag(ecs_id id); // what a tag or pair on an entity means for that entity as an id
void ecs_require_deletable(ecs_world *world, ecs_id entity);

// ---- id.c

void ecs_require_id(ecs_world *world, ecs_id id, const char *operation); // one that can be added
bool ecs_ids_insert(ecs_ids *sorted, ecs_id id);                         // false if it was there
void ecs_ids_remove(ecs_ids *ids, ecs_id pattern);
bool ecs_ids_drop(ecs_ids *ids, ecs_id id); // the first one that equals it
void ecs_ids_append(ecs_ids *to, const ecs_id *ids, int32_t count);

// ---- entity_index.c. An entity is alive once it has a row.

ecs_slot *ecs_any_slot(ecs_world *world, ecs_id entity);
ecs_id ecs_take_index(ecs_world *world, bool *recycled);
bool ecs_take_this_index(ecs_world *world, ecs_id entity); // true if it was on the free list
void ecs_free_index(ecs_world *world, ecs_id entity);
void ecs_free_entity_index(ecs_world *world);
void ecs_report_stale_use(ecs_world *world, ecs_id entity, bool by_operation);

// ---- record.c

void ecs_record_list(ecs_listing *listing, ecs_table *table);
void ecs_record_unlist(const ecs_listing *listing);
void ecs_record_set_flags(ecs_world *world, ecs_record *record, uint32_t flags);
void ecs_record_delete(ecs_world *world, ecs_record *record);
void ecs_record_free(ecs_record *record);
void ecs_record_learn_traits(ecs_world *world, ecs_record *record); // for one made before its entities were
uint32_t ecs_flags_with_wildcards(ecs_world *world, ecs_id id);

// ---- table.c

ecs_table *ecs_table_for(ecs_world *world, const ecs_id *sorted, int32_t count);
void ecs_table_delete(ecs_table *table); // an empty one
void ecs_table_free(ecs_table *table);
bool ecs_table_has(const ecs_table *table, ecs_id id);
ecs_id ecs_table_parent(const ecs_table *table); // by its ChildOf pair; an index

// ---- edge.c

// Beside ECS_ID_SPARSE and the ECS_WATCH_ flags, in a diff.
enum { ECS_DIFF_REPARENTS = 1 << 0, ECS_DIFF_UNFRAGMENTED = 1 << 1 };
enum { ECS_ADD_FLAGS = ECS_WATCH_ADD | ECS_ID_SPARSE, ECS_REMOVE_FLAGS = ECS_WATCH_REMOVE | ECS_ID_SPARSE };

// The ids that a move adds and removes, and the work that each half needs.
typedef struct {
    ecs_ids added, removed;
    uint32_t add_flags, remove_flags;
} ecs_diff;

typedef struct ecs_edge {
    ecs_id id;
    ecs_table *from, *to;
    ecs_diff diff;
    ecs_record *unfragmented; // the id's record, if it is DontFragment
    bool removes;
    struct ecs_edge *next, **link; // among to->incoming
} ecs_edge;

ecs_edge *ecs_edge_of(ecs_table *table, ecs_id id, bool removes);
// Follows an edge, and appends its diff to `diff`.
ecs_table *ecs_follow_edge(ecs_table *table, ecs_id id, bool removes, ecs_diff *diff);
void ecs_diff_free(ecs_diff *diff);
ecs_diff ecs_diff_of_all(const ecs_table *table, bool removes); // borrows the table's ids
void ecs_watch_edges(ecs_table *table, ecs_id id, uint32_t flag);
void ecs_delete_edges(ecs_table *table);

// ---- value.c

extern const char *const ecs_hook_names[ECS_HOOKS];
ecs_value *ecs_value_new(ecs_type *type, ecs_id entity, ecs_id id, ecs_place place); // raw storage
void ecs_value_construct(ecs_value *value);
void ecs_value_zero(ecs_value *value);
void ecs_value_construct_from(ecs_value *value, ecs_value *from, bool move);
void ecs_value_assign(ecs_value *value, ecs_value *from, bool move);
void ecs_value_take(ecs_value *value, ecs_value *from); // assigns from a value that is about to be released
void ecs_value_destruct(ecs_value *value);              // nothing if it is not constructed
void ecs_value_relocate(ecs_value *value, ecs_cause_kind why, ecs_id by);
void ecs_value_release(ecs_value *value, ecs_cause_kind why, ecs_id by);
void ecs_value_discard(ecs_value *value, ecs_cause_kind why, ecs_id by); // destructs and releases; NULL is fine
void ecs_value_report(ecs_report_kind kind, ecs_value *value, int32_t command, ecs_id source);
bool ecs_type_moves_by_code(const ecs_type *type);
static inline bool ecs_type_runs(const ecs_type *type, ecs_value_op op) {
    return (type->nontrivial | type->missing) >> op & 1;
}
// `table` NULL: the entity's own.
bool ecs_call_hook(ecs_hook_kind kind, ecs_value *value, ecs_value *incoming, ecs_table *table, int32_t row);

// ---- rows.c

void ecs_require_unlocked(const ecs_table *table, ecs_id entity);
// Gives a new entity its first row. Its cells are NULL.
int32_t ecs_row_create(ecs_table *table, ecs_id entity, bool recycled);
void ecs_rows_construct(ecs_table *table, int32_t row, int32_t count, bool call_on_add);
// A move has two halves, with OnRemove between them.
int32_t ecs_row_arrive(ecs_table *to, ecs_id entity);
void ecs_row_move(ecs_table *to, int32_t row, ecs_id entity, ecs_id emplaced);
void ecs_row_destroy(ecs_world *world, ecs_id entity);
void ecs_rows_destroy_values(ecs_table *table, ecs_cause_kind why);
void ecs_rows_destroy(ecs_table *table);             // deletes all of its entities
void ecs_rows_merge(ecs_table *to, ecs_table *from); // `to` has a subset of the ids
void ecs_refresh_bases(ecs_table *table);

// ---- sparse.c

typedef enum { ECS_CONSTRUCTED, ECS_RAW, ECS_ZEROED } ecs_first_state;
bool ecs_sparse_has(const ecs_record *record, ecs_id entity); // wildcards too
ecs_value *ecs_sparse_value(ecs_world *world, const ecs_record *record, ecs_id entity);
// True if the entry is new and the id is DontFragment.
bool ecs_sparse_add(ecs_world *world, ecs_record *record, ecs_id entity, ecs_first_state state);
void ecs_sparse_remove(ecs_world *world, ecs_record *record, ecs_id entity, ecs_cause_kind why);
void ecs_sparse_clear(ecs_world *world, ecs_record *record, ecs_cause_kind why);
// The records of the entity's DontFragment ids, newest first, in a vector for the caller to free.
ecs_records ecs_unfragmented_of(const ecs_world *world, ecs_id entity);
void ecs_remove_unfragmented(ecs_world *world, ecs_id entity, ecs_cause_kind why);

// ---- transition.c

typedef struct {
    ecs_table *table;
    int32_t offset, count;
} ecs_rows;

// How ids arrive.
typedef struct {
    ecs_id emplaced;    // gets raw storage
    bool value_follows; // the caller is about to set it, so an override is not announced with OnSet
    bool sparse_done;
} ecs_arrival;

ecs_rows ecs_rows_of(ecs_world *world, ecs_id entity);
void ecs_commit(ecs_world *world, ecs_id entity, ecs_table *to, const ecs_diff *diff, ecs_arrival arrival);
bool ecs_add_sparse_ids(ecs_rows rows, const ecs_ids *ids, ecs_id emplaced);
void ecs_announce_added(ecs_rows rows, ecs_table *from, const ecs_diff *diff, ecs_arrival arrival);
void ecs_announce_removed(ecs_rows rows, ecs_table *to, const ecs_diff *diff, ecs_cause_kind why);
void ecs_announce_set(ecs_world *world, ecs_id entity, ecs_id id);
void ecs_tell_queries(ecs_world *world, const ecs_ids *changed);

// ---- component.c, entity.c, cleanup.c: operations, taking effect at once

void ecs_report_if_no_op(ecs_world *world, ecs_id entity, ecs_id id, bool removes);
ecs_value *ecs_ensure_as(ecs_world *world, ecs_id entity, ecs_id id, const char *operation); // this one does queue

void ecs_change_now(ecs_world *world, ecs_id entity, ecs_id id, bool removes);
ecs_value *ecs_ensure_now(ecs_world *world, ecs_id entity, ecs_id id); // within ecs_hold
ecs_value *ecs_emplace_now(ecs_world *world, ecs_id entity, ecs_id id, bool *is_new);
ecs_value *ecs_before_replace(ecs_world *world, ecs_value *value, ecs_value *incoming); // NULL if the hook removed it
void ecs_modified_now(ecs_world *world, ecs_id entity, ecs_id id);
void ecs_toggle_now(ecs_world *world, ecs_id entity, ecs_id id, bool enabled);
void ecs_mark_changed(ecs_world *world, ecs_id entity, ecs_id id);
void ecs_clone_now(ecs_world *world, ecs_id to, ecs_id from, bool copy_values);
void ecs_clear_now(ecs_world *world, ecs_id entity);
void ecs_delete_now(ecs_world *world, ecs_id entity);
void ecs_destroy_entity(ecs_world *world, ecs_id entity); // once nothing refers to it
// `action` is ECS_DELETE or ECS_REMOVE for the entities that have `id`; 0 if the id's own entity is being deleted.
void ecs_clean_up(ecs_world *world, ecs_id id, ecs_id action);
bool ecs_is_being_cleaned_up(const ecs_world *world, ecs_id id);
_Noreturn void ecs_stop_panic(ecs_world *world, ecs_id id);

// ---- read.c

ecs_value *ecs_own_value(ecs_world *world, ecs_id entity, ecs_id id);
ecs_value *ecs_inherited_value(ecs_table *table, ecs_id id);
// As ecs_has, but false for an entity that is not alive. Takes a bare index too.
bool ecs_has_quietly(ecs_world *world, ecs_id entity, ecs_id id);

// ---- hierarchy.c

void ecs_leave_parent(ecs_world *world, ecs_id entity, const ecs_table *from, const ecs_table *to);
void ecs_join_parent(ecs_world *world, ecs_id entity, const ecs_table *from);
void ecs_parent_changed(ecs_world *world, ecs_id entity, const ecs_table *from);
void ecs_adopt(ecs_world *world, ecs_id parent, ecs_id child); // a child by the Parent component
void ecs_order_children(ecs_record *children);
bool ecs_on_replace_parent(void *context, const ecs_hook_call *call);
static inline ecs_id ecs_depth_pair(int32_t depth) {
    return ECS_VALUE_PAIR | ecs_pair(ECS_PARENT_DEPTH, (uint32_t)depth);
}

// ---- prefab.c

void ecs_add_overrides(ecs_world *world, ecs_ids *ids, ecs_id base);
void ecs_instantiate(ecs_world *world, ecs_id base, ecs_id instance);
ecs_id ecs_instance_child(ecs_world *world, ecs_id instance, ecs_id prefab_child);

// ---- names.c

void ecs_list_name(ecs_world *world, ecs_id entity, ecs_id kind, const char *text); // NULL unlists it
void ecs_rehome_name(ecs_world *world, ecs_id entity);
void ecs_queue_name(ecs_world *world, ecs_id entity, ecs_id parent, const char *name);
void ecs_set_identifier_now(ecs_world *world, ecs_id entity, ecs_id kind, const char *text);
ecs_id ecs_find_name(ecs_world *world, ecs_id kind, ecs_id parent, const char *text);
bool ecs_on_set_identifier(void *context, const ecs_hook_call *call);
void ecs_free_names(ecs_world *world);

// ---- path.c

bool ecs_name_as_id(const char *name, ecs_id *id); // "#12"
bool ecs_add_path(ecs_world *world, ecs_id entity, ecs_id parent, const ecs_entity_desc *desc);

// ---- queue.c. An operation holds the queue while it runs, so that what hooks and observers do waits for its end.

static inline void ecs_hold(ecs_world *world) { ecs_defer_begin(world); }
void ecs_require_writable(const ecs_world *world);
void ecs_let_go(ecs_world *world);
void ecs_merge_and_hold(ecs_world *world);
void ecs_operation_begin(ecs_world *world, const char *name, ecs_id entity, ecs_id id);
void ecs_operation_end(ecs_world *world);

// ---- verify.c

#ifdef ECS_VERIFY
void ecs_verify(ecs_world *world);
#else
static inline void ecs_verify(ecs_world *world) { (void)world; }
#endif
