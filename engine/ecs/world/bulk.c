// Many entities with the same ids.
#include "ecs/api/entity.h"
#include "ecs/api/queue.h"
#include "ecs/world/component.h"

#include <stddef.h>

void ecs_bulk_create(ecs_world *world, const ecs_bulk_desc *desc) {
    for (int32_t row = 0; row < desc->count; row++) {
        ecs_id *entity = &desc->entities[row];
        if (*entity)
            ecs_make_alive(world, *entity);
        else
            *entity = ecs_new(world);
        if (desc->table) ecs_add_together(world, *entity, ecs_table_ids(desc->table), ecs_table_id_count(desc->table));
        if (!ecs_is_deferred(world)) ecs_add_together(world, *entity, desc->ids, desc->id_count);
        for (int32_t i = 0; i < desc->id_count; i++) {
            ecs_value *value = desc->values ? &desc->values[i * desc->count + row] : NULL;
            if (value && (value->object || value->as.parent))
                ecs_set(world, *entity, desc->ids[i], value, ECS_SET_MOVE);
            else if (ecs_is_deferred(world))
                ecs_add(world, *entity, desc->ids[i]);
        }
    }
}
