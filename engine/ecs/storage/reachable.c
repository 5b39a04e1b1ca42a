#include "ecs/storage/reachable.h"

#include "ecs/storage/callbacks.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/record.h"

struct ecs_reach *ecs_reach_of(ecs_record *pair) {
    if (!pair->reach) {
        pair->reach = NEW(struct ecs_reach);
        pair->reach->valid_at = -1;
    }
    return pair->reach;
}

void ecs_forget_reach(ecs_record *pair) {
    if (!pair->reach) return;
    VEC_FREE(pair->reach->ids);
    ecs_retire(pair->reach);
    pair->reach = NULL;
}

ecs_record *ecs_next_traversable(ecs_record *pair) {
    while (pair && (pair = pair->next[ECS_SAME_SECOND]) && !(pair->flags & ECS_ID_TRAVERSABLE)) spend(1);
    return pair;
}

ecs_record *ecs_first_traversable(ecs_world *world, ecs_id entity) {
    const ecs_slot *slot = ecs_slot_of(world, entity);
    return slot && (slot->flags & ECS_IS_ANCESTOR) ? ecs_next_traversable(ecs_record_of(world, ecs_any_to(entity)))
                                                   : NULL;
}

ecs_rows ecs_holders_at(ecs_world *world, const ecs_record *pair, int index) {
    if (pair->parent_children) {
        if (index >= pair->children.count) return (ecs_rows){0};
        const ecs_slot *slot = ecs_slot_of(world, pair->children.items[index]);
        return slot ? (ecs_rows){slot->table, slot->row, 1} : (ecs_rows){world->root, 0, 0};
    }
    if (index >= pair->tables.count) return (ecs_rows){0};
    return (ecs_rows){pair->tables.items[index], 0, pair->tables.items[index]->count};
}

void ecs_invalidate_below(ecs_rows rows) {
    if (!rows.table->ancestors) return;
    ecs_world *world = rows.table->world;
    nest();
    spend(rows.count);
    for (int row = rows.offset; row < rows.offset + rows.count; row++)
        for (ecs_record *pair = ecs_first_traversable(world, rows.table->entities[row]); pair;
             pair = ecs_next_traversable(pair)) {
            if (!pair->reach || !ecs_reach_is_valid(pair->reach)) continue;
            pair->reach->generation++;
            ecs_rows below;
            for (int i = 0; (below = ecs_holders_at(world, pair, i)).table; i++) ecs_invalidate_below(below);
        }
    unnest();
}
