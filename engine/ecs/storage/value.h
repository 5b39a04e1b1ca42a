// A value's life, from raw storage to release, and its hooks.
#pragma once

#include "ecs/storage/layout.h"

extern const char *const ecs_hook_names[ECS_HOOKS];
ecs_value *ecs_value_new(ecs_type *type, ecs_id entity, ecs_id id, ecs_place place); // raw storage
void ecs_value_construct(ecs_value *value);
void ecs_value_zero(ecs_value *value);
void ecs_value_construct_from(ecs_value *value, ecs_value *from, bool move);
void ecs_value_assign(ecs_value *value, ecs_value *from, bool move);
void ecs_value_take(ecs_value *value, ecs_value *from); // assigns from a value that is about to be released
void ecs_value_destruct(ecs_value *value);              // nothing if it is not constructed
// Each of these does the same for the values of some rows in one call, if their type is one of C's and has that hook.
// If not, it does nothing and gives false.
bool ecs_values_construct(ecs_value **values, int32_t count);
bool ecs_values_move(ecs_value **values, ecs_value **from, int32_t count, bool constructs);
bool ecs_values_destruct(ecs_value **values, int32_t count);
void ecs_value_relocate(ecs_value *value, ecs_cause_kind why, ecs_id by);
void ecs_value_release(ecs_value *value, ecs_cause_kind why, ecs_id by);
void ecs_value_discard(ecs_value *value, ecs_cause_kind why, ecs_id by); // destructs and releases; NULL is fine
void ecs_value_report(ecs_report_kind kind, ecs_value *value, int32_t command, ecs_id source);
bool ecs_type_moves_by_code(const ecs_type *type);
static inline bool ecs_type_runs(const ecs_type *type, ecs_value_op op) {
    return (type->nontrivial | type->missing) >> op & 1;
}
// `table` NULL: the entity's own.
bool ecs_call_hook(ecs_hook_kind kind, ecs_value *value, ecs_value *incoming, ecs_table *table, int32_t row);
void ecs_call_hook_on_rows(ecs_hook_kind kind, ecs_table *table, int column, int32_t row, int32_t count);
