// The ECS. Every function behaves as its namesake in a debug build of flecs: while the world is deferred it queues a
// command, and on misuse it stops the run. A stage is the world itself here.
#pragma once

#include "ecs/id.h"
#include "ecs/value.h"

// ---- Worlds

typedef struct ecs_build ecs_build;
extern const ecs_build ecs_pre_fix, ecs_post_fix;

typedef struct ecs_report ecs_report;
typedef struct {
    const ecs_build *build;
    bool reverse_observers;
    void (*listener)(const ecs_report *report); // NULL: nothing is reported
} ecs_options;

// Call once per run, before the first world. The options hold for every world of the run.
void ecs_start(const ecs_options *options);
// Replaces the listener, as when recording stops.
void ecs_set_listener(void (*listener)(const ecs_report *report));

ecs_world *ecs_world_new(void);
// Tears the world down. Its struct stays, so that a later use stops the run with a message.
void ecs_world_delete(ecs_world *world);
bool ecs_world_is_deleted(const ecs_world *world);
// `action` runs during teardown, after the program's entities are deleted.
void ecs_at_end(ecs_world *world, void (*action)(ecs_world *world, void *context), void *context);

// ---- Entities

typedef struct {
    ecs_id id;                                  // make this id alive, rather than a new one
    ecs_id parent;                              // 0: the scope
    const char *name, *separator, *root_prefix; // a path; the separator is "." if NULL, and "" for a plain name
    const char *symbol;
    bool low_id;
    const ecs_id *add; // ends with 0
} ecs_entity_desc;

ecs_id ecs_new(ecs_world *world); // ignores scope and with
ecs_id ecs_new_low_id(ecs_world *world);
// Finds or creates, honouring scope and with. Returns 0 where flecs logs an error and does so.
ecs_id ecs_entity_init(ecs_world *world, const ecs_entity_desc *desc);
// A child that holds its parent in the Parent component. `name` may be NULL.
ecs_id ecs_new_with_parent(ecs_world *world, ecs_id parent, const char *name);
void ecs_make_alive(ecs_world *world, ecs_id entity);
void ecs_set_version(ecs_world *world, ecs_id entity);
ecs_id ecs_clone(ecs_world *world, ecs_id to, ecs_id from, bool copy_values); // `to` 0: a new entity
void ecs_clear(ecs_world *world, ecs_id entity);
void ecs_delete(ecs_world *world, ecs_id entity);
void ecs_delete_with(ecs_world *world, ecs_id id);
void ecs_remove_all(ecs_world *world, ecs_id id);
void ecs_enable(ecs_world *world, ecs_id entity, bool enabled);

bool ecs_is_alive(const ecs_world *world, ecs_id entity);
bool ecs_is_valid(const ecs_world *world, ecs_id entity);
bool ecs_exists(const ecs_world *world, ecs_id entity);      // its index has been used
ecs_id ecs_get_alive(const ecs_world *world, ecs_id entity); // adds the version to a bare index; 0 if dead
// Stops the run unless `entity` is alive. `operation` is the method's name, for the message.
void ecs_require_alive(ecs_world *world, ecs_id entity, const char *operation);

// ---- Components

// Makes `entity` (0: a new low id) a component, even while deferred. For one that already is, the sizes must agree,
// and a type without `ops` takes those of `type`. Adds Sparse to a type that cannot be moved.
ecs_id ecs_component_init(ecs_world *world, ecs_id entity, const ecs_type *type);
void ecs_set_hook(ecs_world *world, ecs_id component, ecs_hook_kind kind, ecs_hook hook);
ecs_type *ecs_type_of(ecs_world *world, ecs_id id); // NULL for a tag; knows which half of a pair has the data
bool ecs_id_is_tag(ecs_world *world, ecs_id id);
bool ecs_id_in_use(ecs_world *world, ecs_id id);
int32_t ecs_count(ecs_world *world, ecs_id id);

void ecs_add(ecs_world *world, ecs_id entity, ecs_id id);
// In one move, as `insert` does before its callback. Only when not deferred.
void ecs_add_together(ecs_world *world, ecs_id entity, const ecs_id *ids, int32_t count);
void ecs_remove(ecs_world *world, ecs_id entity, ecs_id id);

typedef enum {
    ECS_SET_COPY, // the C++ set(const T&)
    ECS_SET_MOVE, // the C++ set(T&&)
    ECS_SET_C,    // ecs_set_id, which notifies before it merges what hooks and observers queued
} ecs_set_mode;
void ecs_set(ecs_world *world, ecs_id entity, ecs_id id, ecs_value *from, ecs_set_mode mode);
void ecs_assign(ecs_world *world, ecs_id entity, ecs_id id, ecs_value *from, ecs_set_mode mode);
ecs_value *ecs_ensure(ecs_world *world, ecs_id entity, ecs_id id);
// Returns raw storage: construct in it, then call ecs_value_written and ecs_modified. `is_new` may be NULL.
ecs_value *ecs_emplace(ecs_world *world, ecs_id entity, ecs_id id, bool *is_new);
void ecs_modified(ecs_world *world, ecs_id entity, ecs_id id);
// The program has changed `value` through a reference. Only reports it.
void ecs_value_written(ecs_value *value);

ecs_value *ecs_get(ecs_world *world, ecs_id entity, ecs_id id);     // inherited too; NULL if absent
ecs_value *ecs_get_mut(ecs_world *world, ecs_id entity, ecs_id id); // owned only
bool ecs_has(ecs_world *world, ecs_id entity, ecs_id id);
bool ecs_owns(ecs_world *world, ecs_id entity, ecs_id id);
void ecs_toggle(ecs_world *world, ecs_id entity, ecs_id id, bool enabled);
bool ecs_is_enabled(ecs_world *world, ecs_id entity, ecs_id id);

// Adds `tag` and (Poly, tag), as flecs does to a query, system or observer; the pair arrives at once even while
// deferred. When it goes, the observer is destroyed, or query_entity_deleted is called.
ecs_value *ecs_bind_poly(ecs_world *world, ecs_id entity, ecs_id tag);

// ---- Relationships

ecs_id ecs_target(ecs_world *world, ecs_id entity, ecs_id relationship, int32_t index);
ecs_id ecs_target_for(ecs_world *world, ecs_id entity, ecs_id relationship, ecs_id id);
ecs_id ecs_parent(ecs_world *world, ecs_id entity);
int32_t ecs_depth(ecs_world *world, ecs_id entity, ecs_id relationship);
void ecs_set_child_order(ecs_world *world, ecs_id parent, const ecs_id *children, int32_t count);
// The entities that have (relationship, parent), in flecs's order; parent 0 gives the roots. On the run heap.
ecs_id *ecs_children(ecs_world *world, ecs_id relationship, ecs_id parent, int32_t *count);

// ---- Names. Returned `char *` are new strings on the run heap.

// `kind` is ECS_NAME, ECS_SYMBOL or ECS_ALIAS. A NULL text removes it.
void ecs_set_identifier(ecs_world *world, ecs_id entity, ecs_id kind, const char *text);
const char *ecs_identifier(ecs_world *world, ecs_id entity, ecs_id kind); // NULL if it has none
ecs_id ecs_lookup(ecs_world *world, ecs_id parent, const char *path, const char *separator, const char *root_prefix,
                  bool recursive);
ecs_id ecs_lookup_child(ecs_world *world, ecs_id parent, const char *name);
ecs_id ecs_lookup_symbol(ecs_world *world, const char *symbol);
char *ecs_path(ecs_world *world, ecs_id from, ecs_id entity, const char *separator, const char *root_prefix);
char *ecs_id_text(ecs_world *world, ecs_id id);                         // as id.str(): "(ChildOf,a.b)"
char *ecs_ids_text(ecs_world *world, const ecs_id *ids, int32_t count); // as type.str()
// For messages: never fails, whatever the id. "Ship", "#483 v1", "(Likes, Bob)".
char *ecs_label(ecs_world *world, ecs_id id);

// Each returns the previous setting.
ecs_id ecs_set_scope(ecs_world *world, ecs_id scope);
ecs_id ecs_set_with(ecs_world *world, ecs_id id);
ecs_id ecs_get_scope(const ecs_world *world);
void ecs_set_lookup_path(ecs_world *world, const ecs_id *scopes); // ends with 0; copied

// ---- The command queue

// What a merge is reported as caused by.
typedef enum {
    ECS_MERGE_DEFER_END,
    ECS_MERGE_OPERATION, // an operation ends, and its hooks or observers queued something
    ECS_MERGE_SYSTEM,    // a system that was run by hand, or an immediate one, ends
    ECS_MERGE_SYNC_POINT,
    ECS_MERGE_FRAME_END,
    ECS_MERGE_READONLY_END,
    ECS_MERGE_FOLLOW_UP, // commands queued during the merge before
} ecs_merge_cause;

bool ecs_defer_begin(ecs_world *world); // true if the world was not deferred before
bool ecs_defer_end(ecs_world *world, ecs_merge_cause cause);
void ecs_defer_suspend(ecs_world *world);
void ecs_defer_resume(ecs_world *world);
bool ecs_is_deferred(const ecs_world *world);
bool ecs_is_defer_suspended(const ecs_world *world);
bool ecs_readonly_begin(ecs_world *world); // true if it was readonly already
void ecs_readonly_end(ecs_world *world, ecs_merge_cause cause);
bool ecs_is_readonly(const ecs_world *world);

// Between these two, operations take effect at once, whatever the mode; the queue waits untouched.
typedef struct ecs_pause ecs_pause;
ecs_pause *ecs_pause_queue(ecs_world *world);
void ecs_unpause_queue(ecs_world *world, ecs_pause *pause);

// ---- Observers and events

struct query_iter;
enum { ECS_MAX_EVENTS = 8 };
typedef struct {
    ecs_id events[ECS_MAX_EVENTS]; // ends with 0 unless full
    ecs_id parent;                 // of the observer's entity, or 0
    bool yield_existing, yield_on_create, yield_on_delete;
    void (*callback)(void *context, struct query_iter *it); // `it` holds one result; it->param is the event's
    void (*deleted)(void *context);                         // may be NULL
    void *context;
} ecs_observer_desc;
// ecs_observer_create and its like are in observer.h, since they need the query types.

typedef struct {
    ecs_id event;
    const ecs_id *ids; // none: the event is about the entity as a whole
    int32_t id_count;
    ecs_id entity;    // or else rows of a table
    ecs_table *table; // count 0: from `offset` to its end
    int32_t offset, count;
    // The payload, or NULL. Observers find an `ecs_value *` in it->param: this one, or the queue's copy of it.
    ecs_value *payload;
    bool move_payload; // ecs_enqueue may move from it
} ecs_event_desc;
void ecs_emit(ecs_world *world, const ecs_event_desc *desc);
void ecs_enqueue(ecs_world *world, const ecs_event_desc *desc);
