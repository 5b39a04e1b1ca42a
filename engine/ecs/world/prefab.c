// Instantiation: the copies of a prefab's children and DontFragment ids that come with (IsA, prefab).
#include "ecs/world/prefab.h"

#include "ecs/api/entity.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/sparse.h"
#include "ecs/storage/table.h"
#include "ecs/storage/value.h"
#include "ecs/world/event.h"
#include "ecs/world/hierarchy.h"
#include "ecs/world/transition.h"

#include <string.h>

static _Noreturn void stop_cycle(ecs_world *world, ecs_id base) {
    stop_aborted(CODE_INVALID_HIERARCHY,
                 "A prefab cannot inherit from itself, from one of its instances, or from one of its own ancestors.",
                 "%s is part of a cycle of IsA", ecs_label(world, base));
}

// One instantiation, with all the children below it.
typedef struct {
    ecs_world *world;
    ecs_id prefab, instance;
    int depth;
} tree;

// Where it can, a child lies as far from the instance as its original does from the prefab.
static ecs_id create_child(const tree *tree, ecs_table *table, ecs_id original) {
    ecs_world *world = tree->world;
    uint32_t offset = ecs_index(original) - ecs_index(tree->prefab);
    ecs_id child = tree->instance + offset;
    bool recycled = false;
    ecs_require_unlocked(table, 0);
    if (ecs_index(original) < ecs_index(tree->prefab) || ecs_index(child) < ECS_BUILTIN_END ||
        ecs_slot_of(world, child))
        child = ecs_take_index(world, &recycled);
    else
        recycled = ecs_take_this_index(world, child);
    ecs_row_create(table, child, recycled);
    return child;
}

static void copy_value(ecs_world *world, ecs_id to, ecs_id from, ecs_id id) {
    ecs_value *copy = ecs_own_value(world, to, id), *original = ecs_own_value(world, from, id);
    if (!copy || !original) return;
    ecs_value_assign(copy, original, false);
    ecs_value_report(ECS_REPORT_WRITE, copy, -1, from);
}

static void copy_unfragmented(ecs_world *world, ecs_id instance, ecs_id base) {
    ecs_records held = ecs_unfragmented_of(world, base);
    for (int i = 0; i < held.count; i++) {
        ecs_record *record = held.items[i];
        if (record->flags & ECS_ID_INHERIT) continue;
        bool is_new = ecs_sparse_add(world, record, instance, ECS_CONSTRUCTED);
        copy_value(world, instance, base, record->id);
        if (is_new)
            ecs_emit_now(&(ecs_event){.event = ECS_ON_ADD, .rows = ecs_rows_of(world, instance), .value_follows = true},
                         &record->id, 1);
        if (record->type) ecs_announce_set(world, instance, record->id);
    }
    VEC_FREE(held);
}

// Copies the sparse values of `type`, and announces them; with `all`, announces the others as well.
static void copy_sparse(const ecs_table *type, const ecs_id *copies, const ecs_id *originals, int count, bool all) {
    for (int at = 0; at < type->id_count; at++) {
        const ecs_record *record = type->listings[at].record;
        bool is_sparse = (record->flags & ECS_ID_SPARSE) != 0;
        if (!record->type || (record->flags & ECS_ID_DONT_INHERIT) || (!is_sparse && !all)) continue;
        for (int i = 0; i < count; i++) {
            if (is_sparse) copy_value(type->world, copies[i], originals[i], record->id);
            if (ecs_own_value(type->world, copies[i], record->id)) ecs_announce_set(type->world, copies[i], record->id);
        }
    }
}

// A slot of a prefab further up goes on the nearest instance of that prefab, under the slot of the same path.
static void fill_slot(ecs_world *world, ecs_id base, ecs_id instance, ecs_id owner, ecs_id slot, ecs_id child) {
    if (base == owner) {
        ecs_sparse_add(world, ecs_record_ensure(world, ecs_pair(slot, child)), instance, ECS_CONSTRUCTED);
        return;
    }
    ecs_id holder = instance;
    while (holder && !ecs_has(world, holder, ecs_pair(ECS_IS_A, owner))) holder = ecs_parent(world, holder);
    if (holder && !ecs_identifier(world, slot, ECS_NAME))
        stop_aborted(CODE_INVALID_HIERARCHY, "Give the slot a name.", "the prefab %s has a slot without a name",
                     ecs_label(world, owner));
    ecs_id named = holder ? ecs_lookup(world, owner, ecs_path(world, holder, child, ".", NULL), ".", NULL, false) : 0;
    if (!named)
        stop_aborted(CODE_INVALID_HIERARCHY,
                     "A slot must be a child, or a deeper descendant, of the prefab that it is a slot of.",
                     "%s is a slot of %s, but is not in its hierarchy", ecs_label(world, slot),
                     ecs_label(world, owner));
    ecs_add(world, holder, ecs_pair(named, child));
}

// The ids of the copies of the children in `table`. Returns the prefab that they are slots of, or 0.
static ecs_id plan_children(const ecs_table *table, ecs_id instance, ecs_diff *diff) {
    ecs_world *world = table->world;
    bool is_variant = (ecs_rows_of(world, instance).table->flags & ECS_TABLE_PREFAB) != 0;
    ecs_id slot_owner = 0;
    for (int at = 0; at < table->id_count; at++) {
        ecs_id id = table->ids[at];
        bool is_parent = ecs_is_pair_of(id, ECS_CHILD_OF);
        if (!is_parent && id != ECS_NAME_PAIR && (table->listings[at].record->flags & ECS_ID_DONT_INHERIT)) continue;
        if (!is_variant && ecs_is_pair_of(id, ECS_SLOT_OF)) {
            slot_owner = ecs_get_alive(world, ecs_second(id));
            continue;
        }
        ecs_ids_insert(&diff->added, is_parent ? ecs_child_of(instance) : id & ~ECS_AUTO_OVERRIDE);
        if (!(id & ECS_AUTO_OVERRIDE))
            diff->add_flags |= ecs_flags_with_wildcards(world, id) & ECS_ADD_FLAGS;
        else
            diff->add_flags |= ecs_traits_of(world, id & ~ECS_AUTO_OVERRIDE) & ECS_ID_SPARSE;
    }
    if (is_variant) ecs_ids_insert(&diff->added, ECS_PREFAB);
    diff->add_flags |= ECS_DIFF_REPARENTS;
    return slot_owner;
}

static void instantiate(tree *tree, ecs_id base, ecs_id instance);

// The children that share a table are copied together, straight into their final table.
static void copy_children(tree *tree, ecs_id base, ecs_id instance, ecs_rows children) {
    ecs_world *world = tree->world;
    int count = children.count;
    if (!count) return;
    ecs_id *originals = NEW_ARRAY(ecs_id, 2 * count), *copies = originals + count;
    memcpy(originals, &children.table->entities[children.offset], (size_t)count * sizeof(ecs_id));
    for (int i = 0; i < count; i++)
        if (originals[i] == instance) stop_cycle(world, base);
    ecs_diff diff = {0};
    ecs_id slot_owner = plan_children(children.table, instance, &diff);
    ecs_table *table = ecs_table_for(world, diff.added.items, diff.added.count);
    ecs_rows rows = {table, table->count, count};
    ecs_require_unlocked(table, 0);
    ecs_rows_reserve(table, table->count + count, instance);
    for (int i = 0; i < count; i++) copies[i] = create_child(tree, table, originals[i]);
    ecs_rows_construct(table, rows.offset, count, true);
    ecs_announce_added(rows, NULL, &diff, (ecs_arrival){.value_follows = true});
    for (int c = 0; c < table->column_count; c++)
        for (int i = 0; i < count; i++) copy_value(world, copies[i], originals[i], table->columns[c].id);
    ecs_announce_columns(rows, copies);
    copy_sparse(children.table, copies, originals, count, false);

    for (int i = 0; slot_owner && i < count; i++) fill_slot(world, base, instance, slot_owner, originals[i], copies[i]);
    for (int i = 0; i < count; i++) instantiate(tree, originals[i], copies[i]);
    ecs_diff_free(&diff);
    heap_free(originals);
}

// A copy of a child by the Parent component inherits from its original, and is named only if it is a prefab.
static ecs_id spawn_child(const tree *tree, ecs_id original, ecs_id parent) {
    ecs_world *world = tree->world;
    const ecs_table *type = ecs_slot_of(world, original)->table;
    bool is_variant = ecs_has(world, tree->instance, ECS_PREFAB);
    ecs_ids ids = {0};
    for (int at = 0; at < type->id_count; at++)
        if (!(type->listings[at].record->flags & (ECS_ID_INHERIT | ECS_ID_DONT_INHERIT)) &&
            !ecs_is_value_pair(type->ids[at]))
            ecs_ids_insert(&ids, type->ids[at] & ~ECS_AUTO_OVERRIDE);
    ecs_ids_insert(&ids, ECS_PARENT);
    ecs_ids_insert(&ids, ecs_depth_pair(ecs_record_ensure(world, ecs_child_of(parent))->depth));
    ecs_ids_insert(&ids, ecs_pair(ECS_IS_A, original));
    if (is_variant) ecs_ids_insert(&ids, ECS_PREFAB);
    const char *name = is_variant ? ecs_identifier(world, original, ECS_NAME) : NULL;
    if (name) ecs_ids_insert(&ids, ECS_NAME_PAIR);
    ecs_table *table = ecs_table_for(world, ids.items, ids.count);
    VEC_FREE(ids);

    ecs_id child = create_child(tree, table, original);
    ecs_rows_construct(table, table->count - 1, 1, true);
    ecs_value *held = ecs_own_value(world, child, ECS_PARENT);
    held->as.parent = parent;
    ecs_value_report(ECS_REPORT_WRITE, held, -1, 0);
    // flecs constructs none of these before it assigns to them.
    for (int at = 0; at < table->id_count; at++) ecs_sparse_add(world, table->listings[at].record, child, ECS_ZEROED);
    ecs_diff diff = ecs_diff_of_all(table, false);
    ecs_announce_added(ecs_rows_of(world, child), NULL, &diff, (ecs_arrival){.value_follows = true});
    if (name) ecs_set_identifier(world, child, ECS_NAME, name);
    ecs_adopt(world, parent, child);
    copy_sparse(type, &child, &original, 1, true);
    copy_unfragmented(world, child, original);
    return child;
}

static void spawn_children(tree *tree, ecs_id base, ecs_id instance) {
    const ecs_record *record = ecs_record_of(tree->world, ecs_child_of(base));
    if (++tree->depth > LIMIT_HIERARCHY_DEPTH) stop_cycle(tree->world, base);
    for (int i = 0, count = record ? record->children.count : 0; i < count && i < record->children.count; i++) {
        ecs_id original = record->children.items[i];
        if (ecs_is_alive(tree->world, original) && ecs_owns(tree->world, original, ECS_PARENT))
            spawn_children(tree, original, spawn_child(tree, original, instance));
    }
    tree->depth--;
}

static void instantiate(tree *tree, ecs_id base, ecs_id instance) {
    ecs_world *world = tree->world;
    if (!ecs_is_alive(world, base) || !ecs_is_alive(world, instance)) return;
    const ecs_table *table = ecs_slot_of(world, base)->table;
    for (int at = 0; at < table->id_count; at++) {
        ecs_id id = table->ids[at] & ~ECS_AUTO_OVERRIDE;
        if (id != table->ids[at] && (ecs_traits_of(world, id) & ECS_ID_DONT_FRAGMENT)) ecs_add(world, instance, id);
    }
    copy_unfragmented(world, instance, base);
    const ecs_record *record = table->flags & ECS_TABLE_PREFAB ? ecs_record_of(world, ecs_child_of(base)) : NULL;
    if (!record) return;
    if (record->parent_children) {
        if (!ecs_owns(world, base, ECS_TREE_SPAWNER)) ecs_ensure(world, base, ECS_TREE_SPAWNER);
        spawn_children(tree, base, instance);
        return;
    }
    if (++tree->depth > LIMIT_HIERARCHY_DEPTH) stop_cycle(world, base);
    nest();
    if (record->flags & ECS_ID_ORDERED) {
        for (int i = 0; i < record->children.count; i++)
            copy_children(tree, base, instance, ecs_rows_of(world, record->children.items[i]));
    } else {
        for (int i = 0, count = record->tables.count; i < count && i < record->tables.count; i++)
            copy_children(tree, base, instance, (ecs_rows){record->tables.items[i], 0, record->tables.items[i]->count});
    }
    unnest();
    tree->depth--;
}

void ecs_instantiate(ecs_world *world, ecs_id base, ecs_id instance) {
    instantiate(&(tree){world, base, instance, 0}, base, instance);
}
