// Operations on components. One whose name ends in _now neither checks its arguments nor queues a command.
#pragma once

#include "ecs/storage/layout.h"

void ecs_report_if_no_op(ecs_world *world, ecs_id entity, ecs_id id, bool removes);
ecs_value *ecs_ensure_as(ecs_world *world, ecs_id entity, ecs_id id, const char *operation);

void ecs_change_now(ecs_world *world, ecs_id entity, ecs_id id, bool removes);
ecs_value *ecs_ensure_now(ecs_world *world, ecs_id entity, ecs_id id); // within ecs_hold
ecs_value *ecs_emplace_now(ecs_world *world, ecs_id entity, ecs_id id, bool *is_new);
ecs_value *ecs_before_replace(ecs_world *world, ecs_value *value, ecs_value *incoming); // NULL if the hook removed it
void ecs_modified_now(ecs_world *world, ecs_id entity, ecs_id id);
void ecs_toggle_now(ecs_world *world, ecs_id entity, ecs_id id, bool enabled);
void ecs_mark_changed(ecs_world *world, ecs_id entity, ecs_id id);

void ecs_add_together(ecs_world *world, ecs_id entity, const ecs_id *ids, int32_t count); // in one move, at once
