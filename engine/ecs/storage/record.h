// Id records: all that is known about one id or wildcard.
#pragma once

#include "ecs/storage/id.h"

ecs_record *ecs_record_of(const ecs_world *world, ecs_id id); // NULL if the id has never been used. _ counts as *.
ecs_record *ecs_record_ensure(ecs_world *world, ecs_id id);
uint32_t ecs_traits_of(ecs_world *world, ecs_id id); // the record's flags, or those that it would get
void ecs_record_list(ecs_listing *listing, ecs_table *table);
void ecs_record_unlist(const ecs_listing *listing);
void ecs_record_set_flags(ecs_world *world, ecs_record *record, uint32_t flags);
void ecs_record_delete(ecs_world *world, ecs_record *record);
void ecs_record_free(ecs_record *record);
void ecs_record_learn_traits(ecs_world *world, ecs_record *record); // for one made before its entities were
uint32_t ecs_flags_with_wildcards(ecs_world *world, ecs_id id);

// A query calls this with 1 for the id of each term, and with -1 when it goes. flecs refuses to delete such an id's
// entities, or to change its traits.
void ecs_lock_id(ecs_world *world, ecs_id id, int32_t change);
