// Reading a hierarchy: parents, depths and children.
#include "ecs/storage/ancestry.h"

#include "ecs/storage/callbacks.h"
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
            stop_aborted(
                CODE_INVALID_HIERARCHY,
                "A hierarchy cannot contain a cycle. Remove the ChildOf pair that leads back to this entity first.",
                "%s cannot be a child of %s, since that would make it its own ancestor", ecs_label(world, child),
                ecs_label(world, parent));
        if (++depth > LIMIT_HIERARCHY_DEPTH)
            stop_aborted(CODE_INVALID_HIERARCHY, "Use a flatter hierarchy, or a relationship other than ChildOf.",
                         "the hierarchy is more than %d levels deep, which flecs takes for a cycle",
                         LIMIT_HIERARCHY_DEPTH);
    }
    return depth;
}

int32_t ecs_remembered_depth_below(ecs_world *world, ecs_id parent) {
    const ecs_slot *slot = ecs_slot_of(world, parent);
    if (!slot) return parent != 0;
    ecs_id above = slot->table->flags & ECS_TABLE_PARENT ? ecs_parent(world, ecs_get_alive(world, parent))
                                                         : ecs_table_parent(slot->table);
    const ecs_record *siblings = above ? ecs_record_of(world, ecs_child_of(above)) : NULL;
    return siblings ? siblings->depth + 1 : 1;
}

bool ecs_warn_of_stale_depth(ecs_world *world, ecs_id entity, int32_t depth, const char *user) {
    // While an operation holds the queue, the change that puts the depth right may still be waiting.
    if (!world->ancestors_moved || (ecs_run.actors.count && !world->readonly)) return false;
    int32_t actual = ecs_depth_below(world, ecs_parent(world, entity), 0);
    if (actual == depth) return false;
    warn(
        CODE_FLECS_QUIRK,
        in_language(
            "flecs misses the change when a parent is cleared, or gets a new parent along with other queued commands. Give it its parent in a command of its own, and remove(flecs::ChildOf, flecs::Wildcard) before clear().",
            "flecs misses the change when a parent is cleared, or gets a new parent along with other queued commands. Give it its parent in a command of its own, and remove (EcsChildOf, EcsWildcard) before ecs_clear()."),
        "%s treats %s as being at depth %d, although it is at depth %d; flecs does the same, which contradicts flecs's manual",
        user, ecs_label(world, entity), depth, actual);
    return true;
}

static bool leads_to_cycle(ecs_world *world, Map *seen, ecs_id *entity, ecs_id relationship) {
    static char on_path, finished;
    ecs_id current = *entity;
    const ecs_slot *slot = ecs_slot_of(world, current);
    const char *state = map_get(seen, current);
    if (!slot || state) return state == &on_path;
    map_put(seen, current, &on_path);
    nest();
    for (int at = 0; at < slot->table->id_count; at++) {
        ecs_id id = slot->table->ids[at];
        spend(1);
        if (!ecs_is_pair_of(id, ecs_index(relationship)) && (relationship == ECS_WITH || !ecs_is_pair_of(id, ECS_IS_A)))
            continue;
        *entity = ecs_second(id);
        if (leads_to_cycle(world, seen, entity, relationship)) return unnest(), true;
    }
    unnest();
    map_put(seen, current, &finished);
    return false;
}

void ecs_require_no_cycle(ecs_world *world, ecs_id entity, ecs_id relationship) {
    Map seen = {0};
    entity = ecs_index(entity);
    if (leads_to_cycle(world, &seen, &entity, relationship))
        stop_aborted(
            CODE_INVALID_HIERARCHY,
            relationship == ECS_IS_A
                ? "A prefab cannot inherit from itself, from one of its instances, or from one of its own ancestors."
                : "An acyclic relationship must not lead back to where it started.",
            "%s is part of a cycle of %s", ecs_label(world, ecs_get_alive(world, entity)),
            ecs_label(world, relationship));
    map_free(&seen);
}

void ecs_require_short_chain(ecs_world *world, ecs_id entity, ecs_id relationship, int32_t length) {
    if (length <= LIMIT_CHAIN_LENGTH) return;
    ecs_require_no_cycle(world, entity, relationship);
    stop_at_limit(CODE_DEPTH_LIMIT, "Use a shorter chain.", "a chain of %s is longer than the limit of %d",
                  ecs_label(world, relationship), LIMIT_CHAIN_LENGTH);
}

static int32_t longest_path(ecs_table *table, ecs_id family, int32_t walked) {
    int32_t depth = 0;
    nest();
    for (int at = -1; (at = ecs_table_find(table, family, at + 1)) >= 0;) {
        const ecs_slot *target = ecs_slot_of(table->world, ecs_second(table->ids[at]));
        spend(4);
        ecs_require_short_chain(table->world, ecs_second(table->ids[at]), ecs_first(family), walked);
        int32_t through = target ? 1 + longest_path(target->table, family, walked + 1) : 0;
        if (through > depth) depth = through;
    }
    unnest();
    return depth;
}

int32_t ecs_table_depth(ecs_table *table, ecs_id relationship) {
    if (relationship != ECS_CHILD_OF) return longest_path(table, ecs_any_of(relationship), 0);
    int32_t at = ecs_table_find(table, ecs_any_of(ECS_PARENT_DEPTH), 0);
    if (at >= 0 && (table->flags & ECS_TABLE_PARENT)) return (int32_t)ecs_second(table->ids[at]);
    at = ecs_table_find(table, ecs_any_of(ECS_CHILD_OF), 0);
    return at < 0 ? 0 : table->listings[at].record->depth;
}

int32_t ecs_depth(ecs_world *world, ecs_id entity, ecs_id relationship) {
    ecs_require_alive(world, entity, "depth");
    if (!ecs_has(world, relationship, ECS_ACYCLIC))
        stop_aborted(CODE_INVALID_ARGUMENT, "Add the Acyclic trait to the relationship before it is used.",
                     "depth needs an acyclic relationship, and %s is not one", ecs_label(world, relationship));
    int32_t depth = ecs_table_depth(ecs_slot_of(world, entity)->table, relationship);
    if (relationship == ECS_CHILD_OF)
        ecs_warn_of_stale_depth(world, entity, depth, in_language("depth()", "ecs_get_depth()"));
    return depth;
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
        stop_aborted(CODE_INVALID_HIERARCHY, "Ask an instance of the prefab that the child belongs to.",
                     "%s has no copy of %s: it is not an instance of %s", ecs_label(world, instance),
                     ecs_label(world, prefab_child), ecs_label(world, prefab));
    const ecs_record *copies = ecs_record_of(world, ecs_child_of(instance));
    ecs_id copy = copies && place < copies->children.count ? copies->children.items[place] : 0;
    if (!ecs_has_quietly(world, copy, ecs_pair(ECS_IS_A, prefab_child)))
        stop_aborted(CODE_INVALID_HIERARCHY,
                     "Keep the instance's children as they were made, or look the child up by name.",
                     "the copy of %s cannot be found: the children of %s have changed since it was instantiated",
                     ecs_label(world, prefab_child), ecs_label(world, instance));
    return copy;
}
