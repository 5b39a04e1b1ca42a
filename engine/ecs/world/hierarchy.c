// Parents and children. A child has a ChildOf pair, or the Parent component, which lets children of different parents
// share a table. The record of (ChildOf, P) lists P's children in order if P has OrderedChildren or any of the latter.
#include "ecs/world/hierarchy.h"

#include "ecs/api/entity.h"
#include "ecs/storage/ancestry.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/names/index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/stage.h"
#include "ecs/storage/table.h"
#include "ecs/storage/value.h"
#include "ecs/world/queue/hold.h"
#include "ecs/world/transition.h"

void ecs_order_children(ecs_record *children) {
    if (children->flags & ECS_ID_ORDERED) return;
    children->flags |= ECS_ID_ORDERED;
    for (int i = 0; i < children->tables.count; i++) children->tables.items[i]->flags |= ECS_ID_ORDERED;
    ecs_collect_holders(children, &children->children);
}

void ecs_set_child_order(ecs_world *world, ecs_id parent, const ecs_id *children, int32_t count) {
    ecs_require_alive(world, parent, "set_child_order");
    ecs_require_one_thread(world, "children cannot be reordered", "Do it in a system that is not multi_threaded.");
    ecs_record *record = ecs_record_of(world, ecs_child_of(parent));
    if (!record || !(record->flags & ECS_ID_ORDERED))
        stop_aborted(CODE_TRAIT_VIOLATION, "Add the OrderedChildren trait to the parent first.",
                     "the children of %s cannot be reordered, since it lacks the OrderedChildren trait",
                     ecs_label(world, parent));
    Map given = {0};
    for (int i = 0; i < count; i++) map_put(&given, children[i], record);
    bool is_complete = count == record->children.count;
    for (int i = 0; is_complete && i < count; i++) is_complete = map_get(&given, record->children.items[i]) != NULL;
    map_free(&given);
    if (!is_complete)
        stop_aborted(CODE_INVALID_HIERARCHY, "Pass each of the parent's children exactly once.",
                     "the entities given to set_child_order are not the children of %s", ecs_label(world, parent));
    record->children.count = 0;
    ecs_ids_append(&record->children, children, count);
}

static ecs_record *ordered_siblings(ecs_world *world, const ecs_table *table) {
    ecs_record *record =
        table && (table->flags & ECS_ID_ORDERED) ? ecs_record_of(world, ecs_child_of(ecs_table_parent(table))) : NULL;
    return record && (record->flags & ECS_ID_ORDERED) ? record : NULL;
}

static void require_not_instantiated(ecs_world *world, ecs_id parent) {
    if (world->life != ECS_RUNNING || !ecs_has_quietly(world, parent, ECS_PREFAB)) return;
    for (ecs_id above = parent; above; above = ecs_parent(world, above))
        if (ecs_has_quietly(world, above, ECS_TREE_SPAWNER))
            stop_aborted(CODE_ALREADY_IN_USE, "Finish a prefab's children before making its first instance.",
                         "the children of the prefab %s cannot change, since it has been instantiated",
                         ecs_label(world, above));
}

static void disown(ecs_world *world, ecs_id parent, ecs_id child) {
    ecs_record *record = ecs_is_alive(world, parent) ? ecs_record_of(world, ecs_child_of(parent)) : NULL;
    if (!record || !ecs_ids_drop(&record->children, child)) return;
    record->parent_children--;
    if (!(record->flags & ECS_ID_DOOMED)) require_not_instantiated(world, parent);
}

void ecs_adopt(ecs_world *world, ecs_id parent, ecs_id child) {
    ecs_record *record = ecs_record_ensure(world, ecs_child_of(parent));
    ecs_order_children(record);
    VEC_PUSH(record->children, child);
    record->parent_children++;
    require_not_instantiated(world, parent);
    if (ecs_has_quietly(world, parent, ECS_PREFAB)) ecs_add(world, child, ECS_PREFAB);
}

void ecs_leave_parent(ecs_world *world, ecs_id entity, const ecs_table *from, const ecs_table *to) {
    ecs_record *siblings = to->flags & ECS_TABLE_CHILD_OF ? NULL : ordered_siblings(world, from);
    if (siblings) ecs_ids_drop(&siblings->children, entity);
    const ecs_value *held =
        from->flags & ~to->flags & ECS_TABLE_PARENT ? ecs_own_value(world, entity, ECS_PARENT) : NULL;
    if (!held) return;
    disown(world, held->as.parent, entity);
    if (ecs_is_alive(world, held->as.parent)) ecs_remember_depth(world, entity, 1);
}

void ecs_join_parent(ecs_world *world, ecs_id entity, const ecs_table *from) {
    ecs_record *siblings = ordered_siblings(world, ecs_slot_of(world, entity)->table);
    if (!siblings) return;
    if (siblings == ordered_siblings(world, from)) ecs_ids_drop(&siblings->children, entity);
    VEC_PUSH(siblings->children, entity);
}

// Children by the Parent component carry their depth in their table, so it follows when an ancestor moves.
void ecs_remember_depth(ecs_world *world, ecs_id parent, int32_t depth) {
    ecs_record *record = ecs_record_of(world, ecs_child_of(parent));
    if (!record || (record->flags & ECS_ID_DOOMED) || record->depth == depth) return;
    if (depth > LIMIT_HIERARCHY_DEPTH) ecs_depth_below(world, parent, 0);
    record->depth = depth;
    int32_t count = 0;
    ecs_id *children = ecs_children(world, ECS_CHILD_OF, parent, &count);
    nest();
    for (int i = 0; i < count; i++) {
        if (!ecs_is_alive(world, children[i])) continue;
        if (ecs_owns(world, children[i], ECS_PARENT)) ecs_add(world, children[i], ecs_depth_pair(depth));
        ecs_remember_depth(world, children[i], depth + 1);
    }
    unnest();
    heap_free(children);
}

void ecs_parent_changed(ecs_world *world, ecs_id entity, const ecs_table *from) {
    ecs_record *siblings = ordered_siblings(world, from);
    if (siblings && (ecs_slot_of(world, entity)->table->flags & ECS_TABLE_CHILD_OF))
        ecs_ids_drop(&siblings->children, entity);
    ecs_depth_below(world, ecs_parent(world, entity), entity); // for the cycle that it may find
    ecs_rehome_name(world, entity);
    if (ecs_any_slot(world, entity)->flags & ECS_IS_ANCESTOR) world->ancestors_moved++;
}

bool ecs_on_replace_parent(void *context, const ecs_hook_call *call) {
    (void)context;
    ecs_world *world = call->world;
    ecs_id child = call->entity, old_parent = call->value->as.parent, parent = call->incoming->as.parent;
    if (!ecs_is_alive(world, parent)) {
        disown(world, old_parent, child);
        ecs_delete(world, child);
        return true;
    }
    ecs_depth_below(world, parent, child); // for the cycle that it may find
    disown(world, old_parent, child);
    call->value->as.parent = parent;
    ecs_adopt(world, parent, child);
    ecs_rehome_name(world, child);
    int32_t depth = ecs_record_ensure(world, ecs_child_of(parent))->depth;
    const ecs_record *former = ecs_is_alive(world, old_parent) ? ecs_record_of(world, ecs_child_of(old_parent)) : NULL;
    if (!former || former->depth != depth) {
        ecs_add(world, child, ecs_depth_pair(depth));
        ecs_remember_depth(world, child, depth + 1);
    }
    ecs_id changed[] = {ecs_child_of(parent), ecs_child_of(old_parent)};
    if (ecs_any_slot(world, child)->flags & ECS_IS_ANCESTOR) ecs_tell_queries(world, &(ecs_ids){changed, 2, 0});
    return true;
}

ecs_id ecs_new_with_parent(ecs_world *world, ecs_id parent, const char *name) {
    ecs_require_alive(world, parent, "entity(Parent)");
    ecs_id child = name ? ecs_find_name(world, ECS_NAME, parent, name) : 0;
    if (child) return child;
    ecs_depth_below(world, parent, 0); // for a hierarchy that is too deep
    ecs_id ids[] = {ECS_PARENT, ecs_depth_pair(ecs_record_ensure(world, ecs_child_of(parent))->depth)};
    ecs_table *table = ecs_table_for(world, ids, 2);
    bool recycled = false;
    child = ecs_take_index(world, &recycled);
    ecs_rows rows = {table, ecs_row_create(table, child, recycled), 1};
    ecs_rows_construct(table, rows.offset, 1, false);
    ecs_value *held = ecs_own_value(world, child, ECS_PARENT);
    held->as.parent = parent;
    ecs_value_report(ECS_REPORT_WRITE, held, -1, 0);

    ecs_diff diff = ecs_diff_of_all(table, false);
    ecs_hold(world);
    ecs_announce_added(rows, NULL, &diff, (ecs_arrival){0});
    ecs_suspension suspension = ecs_suspend_hold(world);
    if (name) ecs_set_identifier(world, child, ECS_NAME, name);
    ecs_resume_hold(suspension);
    ecs_adopt(world, parent, child);
    ecs_let_go(world);
    return child;
}
