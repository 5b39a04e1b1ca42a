// Sparse sets: values kept by entity, outside the tables.
#pragma once

#include "ecs/storage/layout.h"

ecs_sparse_entry *ecs_sparse_find(const ecs_record *record, ecs_id entity); // valid until the set changes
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
