// Reading how a world is stored: which entities are alive, what each id is, and the tables and sparse sets.
// Nothing here queues a command or raises an event.
#pragma once

#include "ecs/api/value.h"

// ---- The entity index

bool ecs_is_alive(const ecs_world *world, ecs_id entity);
bool ecs_is_valid(const ecs_world *world, ecs_id entity);
bool ecs_exists(const ecs_world *world, ecs_id entity);      // its index has been used
ecs_id ecs_get_alive(const ecs_world *world, ecs_id entity); // adds the version to a bare index; 0 if dead
// Stops the run unless `entity` is alive. `operation` is the method's name, for the message.
void ecs_require_alive(ecs_world *world, ecs_id entity, const char *operation);
void ecs_make_alive(ecs_world *world, ecs_id entity);
// Every living entity, in the order of their indices. On the run heap.
ecs_id *ecs_alive_entities(ecs_world *world, int32_t *count);
const ecs_id *ecs_free_ids(const ecs_world *world, int32_t *count); // the next to be used is last

// ---- Ids

ecs_type *ecs_type_of(ecs_world *world, ecs_id id); // NULL for a tag; knows which half of a pair has the data
bool ecs_id_is_tag(ecs_world *world, ecs_id id);
bool ecs_id_in_use(ecs_world *world, ecs_id id);
int32_t ecs_count(ecs_world *world, ecs_id id);
uint32_t ecs_id_trait_flags(const ecs_world *world, ecs_id id); // numbered as in flecs; 0 if the id has no record
bool ecs_id_is_sparse(ecs_world *world, ecs_id id);             // Sparse or DontFragment
bool ecs_id_is_unfragmented(ecs_world *world, ecs_id id);       // DontFragment
bool ecs_id_is_ordered(ecs_world *world, ecs_id id);            // a (ChildOf, P) whose children are kept in order

// ---- Tables. The struct of a deleted table stays, empty, so a pointer to one is always safe.

ecs_table *ecs_table_of(ecs_world *world, ecs_id entity); // stops the run if it is not alive
int32_t ecs_row_of(ecs_world *world, ecs_id entity);      // likewise
// These two go through tables in flecs's order, with empty ones, prefabs and disabled ones. NULL past the last.
ecs_table *ecs_table_at(const ecs_world *world, int32_t index);
ecs_table *ecs_table_with(const ecs_world *world, ecs_id id, int32_t index); // `id` may be a wildcard
int32_t ecs_count_tables_with(const ecs_world *world, ecs_id id);

ecs_world *ecs_table_world(const ecs_table *table);
int32_t ecs_table_serial(const ecs_table *table); // counts a world's tables from 0, the root; never reused
bool ecs_table_is_deleted(const ecs_table *table);

const ecs_id *ecs_table_ids(const ecs_table *table); // sorted
int32_t ecs_table_id_count(const ecs_table *table);
// The position among the table's ids of the first match of `id` at or after `from`, or -1.
int32_t ecs_table_find(const ecs_table *table, ecs_id id, int32_t from);
ecs_table *ecs_table_without(ecs_table *table, ecs_id id);
int32_t ecs_table_depth(ecs_table *table, ecs_id relationship);

const ecs_id *ecs_table_entities(const ecs_table *table); // valid until a row comes or goes
int32_t ecs_table_count(const ecs_table *table);
// Without a last row whose arrival has not been reported yet, as when a run stops in the middle of a move.
int32_t ecs_table_reported_count(const ecs_table *table);
int32_t ecs_table_capacity(const ecs_table *table);
int32_t ecs_table_changes(const ecs_table *table); // grows when rows come, go or are swapped

// As in flecs, locking and unlocking do nothing in readonly mode. Both accept NULL.
void ecs_table_lock(ecs_table *table);
void ecs_table_unlock(ecs_table *table);
bool ecs_table_is_locked(const ecs_table *table);

// ---- Values. A table has a column for each id that holds data and is not sparse.

int32_t ecs_table_column_count(const ecs_table *table);
int32_t ecs_table_column_index(const ecs_table *table, ecs_id id); // -1 if it has none
ecs_id ecs_table_column_id(const ecs_table *table, int32_t column);
ecs_type *ecs_table_column_type(const ecs_table *table, int32_t column);
// NULL if the table has no such column or row, or the row is still being filled.
ecs_value *ecs_table_cell(const ecs_table *table, int32_t column, int32_t row);
// A word for each row of a column, in which the host may note what it likes. Notes start as 0, and do not move with the
// values. The second call gives NULL for a row that has none, and otherwise also says where the row's bytes are.
void ecs_table_keep_notes(ecs_table *table, int32_t index);
uint64_t *ecs_table_note(const ecs_table *table, int32_t index, int32_t row, const uint8_t **bytes);
// A row's own value, from a column or from sparse storage, or NULL. A wildcard stands for its first match.
ecs_value *ecs_table_value(const ecs_table *table, int32_t row, ecs_id id);
// The value `distance` rows on in the same column, or NULL.
ecs_value *ecs_value_beside(const ecs_value *value, int32_t distance);
// The address that the program sees for a value in a column; else 0. It changes when flecs would reallocate the column.
uint64_t ecs_value_address(const ecs_value *value);
// An entity's own value; NULL if it is absent or the entity is not alive. Checks nothing, and never stops the run.
ecs_value *ecs_stored_value(const ecs_world *world, ecs_id entity, ecs_id id);

// One entry of a sparse set. Zero it, and call ecs_next_sparse until that returns false.
typedef struct {
    ecs_id entity, id;
    ecs_value *value; // NULL for a tag
    int32_t set, position;
} ecs_sparse_cursor;
bool ecs_next_sparse(const ecs_world *world, ecs_sparse_cursor *cursor);
