// A table's rows: appending, moving and removing them.
#pragma once

#include "ecs/storage/layout.h"

ecs_rows ecs_rows_of(ecs_world *world, ecs_id entity); // stops the run if it has been deleted
void ecs_require_unlocked(const ecs_table *table, ecs_id entity);
void ecs_rows_reserve(ecs_table *table, int32_t count, ecs_id by); // before several rows are created together
// Gives a new entity its first row. Its cells are NULL.
int32_t ecs_row_create(ecs_table *table, ecs_id entity, bool recycled);
bool ecs_rows_hold(ecs_rows rows, const ecs_id *entities); // still, although the program's code has run
void ecs_rows_construct(ecs_table *table, int32_t row, int32_t count, bool call_on_add);
// A move has two halves, with OnRemove between them.
int32_t ecs_row_arrive(ecs_table *to, ecs_id entity);
void ecs_row_move(ecs_table *to, int32_t row, ecs_id entity, ecs_id emplaced);
void ecs_row_destroy(ecs_world *world, ecs_id entity);
void ecs_rows_destroy_values(ecs_table *table, ecs_cause_kind why);
void ecs_rows_destroy(ecs_table *table);             // deletes all of its entities
void ecs_rows_merge(ecs_table *to, ecs_table *from); // `to` has a subset of the ids
void ecs_refresh_bases(ecs_table *table);
// Unreported: report ECS_REPORT_REORDER once the table is sorted.
void ecs_table_swap_rows(ecs_table *table, int32_t a, int32_t b);
