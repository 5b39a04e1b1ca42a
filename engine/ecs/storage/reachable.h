// What each traversable pair is known to reach. Storage says when that goes stale; world/reach.c fills it in.
#pragma once

#include "ecs/storage/layout.h"

typedef struct {
    ecs_id source, id;
} ecs_reached;
typedef VEC(ecs_reached) ecs_reached_ids;

// The ids that an entity can reach through one traversable pair. `ids` holds while `valid_at` equals `generation`.
struct ecs_reach {
    ecs_reached_ids ids;
    int32_t generation, valid_at;
};

struct ecs_reach *ecs_reach_of(ecs_record *pair);
void ecs_forget_reach(ecs_record *pair);
void ecs_invalidate_below(ecs_rows rows);
static inline bool ecs_reach_is_valid(const struct ecs_reach *reach) { return reach->valid_at == reach->generation; }

// These iterate the traversable pairs that have `entity` as their target.
ecs_record *ecs_first_traversable(ecs_world *world, ecs_id entity);
ecs_record *ecs_next_traversable(ecs_record *pair);
// The `index`th group of rows that have `pair`. Its table is NULL past the last.
ecs_rows ecs_holders_at(ecs_world *world, const ecs_record *pair, int index);
