// Operations that change entities: making and deleting them, their components, relationships and names.
#pragma once

#include "ecs/api/value.h"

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
// As ecs_add_path_w_sep: gives `desc->id` the path, whatever name it had, or with id 0 finds or makes the entity there.
ecs_id ecs_give_path(ecs_world *world, const ecs_entity_desc *desc);
// A child that holds its parent in the Parent component. `name` may be NULL.
ecs_id ecs_new_with_parent(ecs_world *world, ecs_id parent, const char *name);
void ecs_set_version(ecs_world *world, ecs_id entity);
ecs_id ecs_clone(ecs_world *world, ecs_id to, ecs_id from, bool copy_values); // `to` 0: a new entity
void ecs_clear(ecs_world *world, ecs_id entity);
void ecs_delete(ecs_world *world, ecs_id entity);
void ecs_delete_with(ecs_world *world, ecs_id id);
void ecs_remove_all(ecs_world *world, ecs_id id);
void ecs_clear_table(ecs_table *table); // deletes its entities
// Each call ages the empty tables by one. Past each age (0: never) they give up their capacity, and go.
void ecs_age_empty_tables(ecs_world *world, int32_t clear_after, int32_t delete_after);
void ecs_enable(ecs_world *world, ecs_id entity, bool enabled);

typedef struct {
    int32_t count, id_count;
    ecs_id *entities; // those that are 0 are filled in
    const ecs_id *ids;
    ecs_table *table;     // in place of the one that `ids` lead to, or NULL. As in flecs, it raises no OnAdd,
    bool announces_table; // unless this is set
    ecs_value *values;    // NULL, or `count` for each of `ids` in turn; those of an id that has none have no `type`
} ecs_bulk_desc;
// Straight into their final table, even while deferred. Each observer is called once for all of them.
void ecs_bulk_create(ecs_world *world, const ecs_bulk_desc *desc);

// ---- Components

// Makes `entity` (0: a new low id) a component, even while deferred. For one that already is, the sizes must agree,
// and a type without `ops` takes those of `type`. Adds Sparse to a type that cannot be moved.
ecs_id ecs_component_init(ecs_world *world, ecs_id entity, const ecs_type *type);
void ecs_set_hook(ecs_world *world, ecs_id component, ecs_hook_kind kind, ecs_hook hook);

void ecs_add(ecs_world *world, ecs_id entity, ecs_id id);
// As `insert` does before its callback, in one move. Only when not deferred.
void ecs_add_for_insert(ecs_world *world, ecs_id entity, const ecs_id *ids, int32_t count);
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

ecs_value *ecs_get_mut(ecs_world *world, ecs_id entity, ecs_id id); // owned only
void ecs_toggle(ecs_world *world, ecs_id entity, ecs_id id, bool enabled);

// Adds `tag` and (Poly, tag), as flecs does to a query, system or observer; the pair arrives at once even while
// deferred. When it goes, the observer is destroyed, or query_entity_deleted is called.
ecs_value *ecs_bind_poly(ecs_world *world, ecs_id entity, ecs_id tag);

// ---- Relationships

void ecs_set_child_order(ecs_world *world, ecs_id parent, const ecs_id *children, int32_t count);

// ---- Names

// `kind` is ECS_NAME, ECS_SYMBOL or ECS_ALIAS. A NULL text removes it.
void ecs_set_identifier(ecs_world *world, ecs_id entity, ecs_id kind, const char *text);

// The table that adding or removing the id leads to.
ecs_table *ecs_table_after(ecs_table *table, ecs_id id, bool removes);
