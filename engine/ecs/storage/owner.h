// All that storage needs from the folders above it. world/storage_owner.c fills it in.
#pragma once

#include "ecs/storage/layout.h"

typedef struct ecs_storage_owner {
    // The ECS_WATCH_ flags that a new record starts with. Storage only passes them on to tables and edges.
    uint32_t (*watch_flags)(const ecs_world *world, ecs_id id);
    void (*table_created)(ecs_table *table);  // it is in the lists of all its ids
    void (*table_deleting)(ecs_table *table); // it still is; the call may fill or delete it
    // The entity is about to lose a DontFragment id as a side effect of another change.
    void (*losing_unfragmented)(ecs_world *world, ecs_id entity, ecs_id id);
    void (*poly_destroyed)(ecs_value *poly); // it stood for a query, system or observer
} ecs_storage_owner;
