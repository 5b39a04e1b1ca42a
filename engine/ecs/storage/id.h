// Lists of ids, and the patterns that match an id.
#pragma once

#include "ecs/storage/layout.h"

#define ECS_NAME_PAIR (ECS_PAIR | (ecs_id)ECS_IDENTIFIER << 32 | ECS_NAME)
static inline ecs_id ecs_any_of(ecs_id relationship) { return ecs_pair(relationship, ECS_WILDCARD); }
static inline ecs_id ecs_any_to(ecs_id target) { return ecs_pair(ECS_WILDCARD, target); }
static inline ecs_id ecs_child_of(ecs_id parent) { return ecs_pair(ECS_CHILD_OF, parent); }
static inline ecs_id ecs_depth_pair(int32_t depth) {
    return ECS_VALUE_PAIR | ecs_pair(ECS_PARENT_DEPTH, (uint32_t)depth);
}

// An id, and the wildcards that match it, in the order that their observers are called.
enum { ECS_MAX_PATTERNS = 5 };
int ecs_patterns_of(ecs_id id, ecs_id patterns[ECS_MAX_PATTERNS]);

void ecs_require_id(ecs_world *world, ecs_id id, const char *operation); // one that can be added
bool ecs_ids_insert(ecs_ids *sorted, ecs_id id);                         // false if it was there
void ecs_ids_remove(ecs_ids *ids, ecs_id pattern);
bool ecs_ids_drop(ecs_ids *ids, ecs_id id); // the first one that equals it
void ecs_ids_append(ecs_ids *to, const ecs_id *ids, int32_t count);
