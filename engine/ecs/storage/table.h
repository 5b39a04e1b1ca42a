// Making, finding and deleting tables.
#pragma once

#include "ecs/storage/id.h"

ecs_table *ecs_table_for(ecs_world *world, const ecs_id *sorted, int32_t count);
void ecs_table_delete(ecs_table *table); // an empty one
void ecs_table_free(ecs_table *table);
bool ecs_table_has(const ecs_table *table, ecs_id id);
ecs_id ecs_table_parent(const ecs_table *table);                 // by its ChildOf pair; an index
ecs_column *ecs_table_column(const ecs_table *table, ecs_id id); // NULL for a tag, a sparse id or one that is absent
void ecs_require_writable(const ecs_world *world);               // one that is not readonly
