// Reading a hierarchy: parents, depths and children.
#include "ecs/storage/ancestry.h"

#include "ecs/storage/entity_index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/table.h"

ecs_id ecs_parent(ecs_world *world, ecs_id entity) {
    ecs_require_alive(world, entity, "parent");
    const ecs_table *table = ecs_slot_of(world, entity)->table;
    const ecs_value *held = table->flags & ECS_TABLE_PARENT ? ecs_own_value(world, entity, ECS_PARENT) : NULL;
    return ecs_get_alive(world, held ? held->as.parent : ecs_table_parent(table));
}

int32_t ecs_depth_below(ecs_world *world, ecs_id parent, ecs_id child) {
    int32_t depth = 0;
    for (ecs_id above = parent; above; above = ecs_parent(world, above)) {
        spend(3);
        if (above == child)
            stop_aborted("A hierarchy cannot contain a cycle. Detach the one from the other first.",
                         "%s cannot be a child of %s, since that would make it its own ancestor",
                         ecs_label(world, child), ecs_label(world, parent));
        if (++depth > LIMIT_HIERARCHY_DEPTH)
            stop_aborted("Use a flatter hierarchy, or a relationship other than ChildOf.",
                         "the hierarchy is more than %d levels deep, which flecs takes for a cycle",
                         LIMIT_HIERARCHY_DEPTH);
    }
    return depth;
}

static int32_t longest_path(ecs_table *table, ecs_id family, int32_t walked) {
    if (walked > 4 * LIMIT_HIERARCHY_DEPTH)
        stop_aborted("An acyclic relationship must not lead back to where it started.",
                     "%s has a cycle, so it has no depth", ecs_label(table->world, ecs_first(family)));
    int32_t depth = 0;
    nest();
    for (int at = -1; (at = ecs_table_find(table, family, at + 1)) >= 0;) {
        const ecs_slot *target = ecs_slot_of(table->world, ecs_second(table->ids[at]));
        spend(4);
        int32_t through = target ? 1 + longest_path(target->table, family, walked + 1) : 0;
        if (through > depth) depth = through;
    }
    unnest();
    return depth;
}

int32_t ecs_table_depth(ecs_table *table, ecs_id relationship) {
    if (relationship != ECS_CHILD_OF) return longest_path(table, ecs_any_of(relationship), 0);
    int32_t at = ecs_table_find(table, ecs_any_of(ECS_PARENT_DEPTH), 0);
    if (at >= 0) return (int32_t)ecs_second(table->ids[at]);
    return ecs_depth_below(table->world, ecs_get_alive(table->world, ecs_table_parent(table)), 0);
}

int32_t ecs_depth(ecs_world *world, ecs_id entity, ecs_id relationship) {
    ecs_require_alive(world, entity, "depth");
    if (!ecs_has(world, relationship, ECS_ACYCLIC))
        stop_aborted("Add flecs::Acyclic to the relationship before it is used.",
                     "depth needs an acyclic relationship, and %s is not one", ecs_label(world, relationship));
    return ecs_table_depth(ecs_slot_of(world, entity)->table, relationship);
}

void ecs_collect_holders(const ecs_record *pair, ecs_ids *holders) {
    spend(pair->tables.count);
    for (int i = 0; i < pair->tables.count; i++)
        ecs_ids_append(holders, pair->tables.items[i]->entities, pair->tables.items[i]->count);
}

ecs_id *ecs_children(ecs_world *world, ecs_id relationship, ecs_id parent, int32_t *count) {
    ecs_require_world(world);
    const ecs_record *pair = ecs_record_of(world, ecs_pair(relationship, parent));
    ecs_ids children = {0};
    if (pair && (pair->flags & ECS_ID_ORDERED))
        ecs_ids_append(&children, pair->children.items, pair->children.count);
    else if (pair && (pair->flags & ECS_ID_SPARSE))
        for (int i = 0; i < pair->sparse.count; i++) ecs_ids_append(&children, &pair->sparse.items[i].entity, 1);
    else if (pair)
        ecs_collect_holders(pair, &children);
    *count = children.count;
    return children.items;
}

// An ordered child of a prefab leads to its copy, which has the same place among the instance's children.
ecs_id ecs_instance_child(ecs_world *world, ecs_id instance, ecs_id prefab_child) {
    ecs_id prefab = ecs_is_alive(world, prefab_child) ? ecs_parent(world, prefab_child) : 0;
    if (!ecs_has_quietly(world, prefab, ECS_PREFAB)) return 0;
    const ecs_record *originals = ecs_record_of(world, ecs_child_of(prefab));
    int place = originals ? originals->children.count - 1 : -1;
    spend(place / 4);
    while (place >= 0 && originals->children.items[place] != prefab_child) place--;
    if (place < 0) return 0;
    if (!ecs_has(world, instance, ecs_pair(ECS_IS_A, prefab)))
        stop_aborted("Ask an instance of the prefab that the child belongs to.",
                     "%s has no copy of %s: it is not an instance of %s", ecs_label(world, instance),
                     ecs_label(world, prefab_child), ecs_label(world, prefab));
    const ecs_record *copies = ecs_record_of(world, ecs_child_of(instance));
    ecs_id copy = copies && place < copies->children.count ? copies->children.items[place] : 0;
    if (!ecs_has_quietly(world, copy, ecs_pair(ECS_IS_A, prefab_child)))
        stop_aborted("Keep the instance's children as they were made, or look the child up by name.",
                     "the copy of %s cannot be found: the children of %s have changed since it was instantiated",
                     ecs_label(world, prefab_child), ecs_label(world, instance));
    return copy;
}
