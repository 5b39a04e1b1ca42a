// A world to test queries and pipelines on, in which entities are made by naming them.
#pragma once

#include "base/text.h"
#include "ecs/ecs.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/record.h"
#include "ecs/storage/sparse.h"
#include "ecs/storage/table.h"
#include "support/check.h"

static ecs_world *world;

static inline void start_world(void (*listener)(const ecs_report *report)) {
    ecs_start(&(ecs_options){.build = &ecs_pre_fix, .listener = listener});
    world = ecs_world_new();
}

static inline ecs_id named(const char *name) { return ecs_entity_init(world, &(ecs_entity_desc){.name = name}); }
static inline void give(const char *entity, const char *tag) { ecs_add(world, named(entity), named(tag)); }
static inline void relate(const char *entity, ecs_id relationship, const char *target) {
    ecs_add(world, named(entity), ecs_pair(relationship, named(target)));
}
