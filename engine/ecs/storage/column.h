// A column's array, and the place of each value in it.
#pragma once

#include "ecs/storage/layout.h"

// Makes `value` the column's value in `row`, and moves its bytes there.
void ecs_column_seat(ecs_column *column, int32_t row, ecs_value *value);
void ecs_column_swap(ecs_column *column, int32_t a, int32_t b);
// Gives back the large arrays of a table that has no rows.
void ecs_columns_trim(ecs_table *table);
