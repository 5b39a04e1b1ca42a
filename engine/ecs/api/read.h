// Questions about an entity: its components, relationships and names. None changes anything.
#pragma once

#include "ecs/api/value.h"

ecs_value *ecs_get(ecs_world *world, ecs_id entity, ecs_id id); // inherited too; NULL if absent
bool ecs_has(ecs_world *world, ecs_id entity, ecs_id id);
bool ecs_owns(ecs_world *world, ecs_id entity, ecs_id id);
bool ecs_is_enabled(ecs_world *world, ecs_id entity, ecs_id id);

// ---- Relationships

ecs_id ecs_target(ecs_world *world, ecs_id entity, ecs_id relationship, int32_t index);
ecs_id ecs_target_for(ecs_world *world, ecs_id entity, ecs_id relationship, ecs_id id);
ecs_id ecs_parent(ecs_world *world, ecs_id entity);
int32_t ecs_depth(ecs_world *world, ecs_id entity, ecs_id relationship);
// The entities that have (relationship, parent), in flecs's order; parent 0 gives the roots. On the run heap.
ecs_id *ecs_children(ecs_world *world, ecs_id relationship, ecs_id parent, int32_t *count);

// ---- Names. Returned `char *` are new strings on the run heap.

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

// One of the entity's DontFragment ids, which its table does not list; 0 past the last.
ecs_id ecs_unfragmented_id(const ecs_world *world, ecs_id entity, int32_t index);
