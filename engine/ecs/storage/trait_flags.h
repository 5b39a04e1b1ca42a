// The flag that each trait gives to the ids of the entity that has it.
#pragma once

#include "ecs/storage/layout.h"

typedef struct {
    uint16_t first, second; // `second` is 0 for a tag
    uint32_t flag;
    bool only_for_new_ids; // ids that exist already do not learn of it
} ecs_trait;

enum { ECS_TRAIT_COUNT = 19 };
extern const ecs_trait ecs_traits[ECS_TRAIT_COUNT];

uint32_t ecs_trait_flag(ecs_id id); // 0 if the tag or pair is no trait
