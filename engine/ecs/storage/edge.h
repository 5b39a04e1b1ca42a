// Edges: where adding or removing an id leads from a table.
#pragma once

#include "ecs/storage/layout.h"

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
