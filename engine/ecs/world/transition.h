// An entity's passage from one set of ids to another, with the events around it.
#pragma once

#include "ecs/storage/edge.h"

// How ids arrive.
typedef struct {
    ecs_id emplaced;    // gets raw storage
    bool value_follows; // the caller is about to set it, so an override is not announced with OnSet
    bool in_batch;      // the entity has moved, and got its sparse values, some time before
} ecs_arrival;

void ecs_commit(ecs_world *world, ecs_id entity, ecs_table *to, const ecs_diff *diff, ecs_arrival arrival);
bool ecs_add_sparse_ids(ecs_rows rows, const ecs_ids *ids, ecs_id emplaced);
void ecs_announce_added(ecs_rows rows, ecs_table *from, const ecs_diff *diff, ecs_arrival arrival);
void ecs_announce_removed(ecs_rows rows, ecs_table *to, const ecs_diff *diff, ecs_cause_kind why);
void ecs_announce_set(ecs_world *world, ecs_id entity, ecs_id id);
void ecs_tell_queries(ecs_world *world, const ecs_ids *changed);

void ecs_announce_columns(ecs_rows rows, const ecs_id *entities); // OnSet for each column, for all rows at once
