// Edges: where adding or removing an id leads from a table, and what changes on the way.
// An edge is worked out once. As in flecs, it keeps that answer even if a prefab or a trait changes later.
// An id that is added to an entity brings the ids that it names with the With trait.
#include "ecs/storage/edge.h"

#include "ecs/storage/ancestry.h"
#include "ecs/storage/callbacks.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/table.h"

static void add_companions(ecs_world *world, ecs_ids *ids, ecs_id entity, uint32_t target, int depth) {
    const ecs_table *table = ecs_slot_of(world, entity)->table;
    ecs_require_short_chain(world, entity, ECS_WITH, depth);
    nest();
    for (int at = -1; (at = ecs_table_find(table, ecs_any_of(ECS_WITH), at + 1)) >= 0;) {
        ecs_id companion = ecs_get_alive(world, ecs_second(table->ids[at]));
        if (!companion) continue;
        spend(10);
        if (!(ecs_record_ensure(world, target ? ecs_any_of(companion) : companion)->flags & ECS_ID_DONT_FRAGMENT))
            ecs_ids_insert(ids, target ? ecs_pair(companion, target) : companion);
        add_companions(world, ids, companion, target, depth + 1);
    }
    unnest();
}

// An instance gets the ids of its prefabs that it does not inherit.
static void add_overrides(ecs_world *world, ecs_ids *ids, ecs_id base, int depth) {
    const ecs_slot *slot = ecs_slot_of(world, base);
    if (!slot) return;
    ecs_require_short_chain(world, base, ECS_IS_A, depth);
    const ecs_table *table = slot->table;
    nest();
    for (int at = 0; at < table->id_count; at++) {
        ecs_id id = table->ids[at] & ~ECS_AUTO_OVERRIDE;
        uint32_t traits = ecs_traits_of(world, id);
        spend(4);
        if (traits & (id == table->ids[at] ? ECS_ID_INHERIT | ECS_ID_DONT_INHERIT : ECS_ID_DONT_FRAGMENT)) continue;
        bool has_rival = false;
        for (int i = 0; ecs_is_pair(id) && (traits & ECS_ID_EXCLUSIVE) && i < ids->count; i++)
            has_rival |= ecs_is_pair_of(ids->items[i], ecs_first(id));
        if (!has_rival) ecs_ids_insert(ids, id);
    }
    for (int at = -1; (at = ecs_table_find(table, ecs_any_of(ECS_IS_A), at + 1)) >= 0;)
        add_overrides(world, ids, ecs_second(table->ids[at]), depth + 1);
    unnest();
}

// flecs lets a program use an id that it never asked for, but not the index of a deleted entity in a pair.
static void make_id_alive(ecs_world *world, ecs_id id) {
    if (!(id & ECS_PAIR)) {
        ecs_make_alive(world, id & ~ECS_ID_FLAGS);
        return;
    }
    for (int half = 0; half < (ecs_is_value_pair(id) ? 1 : 2); half++) {
        ecs_id index = half ? ecs_second(id) : ecs_first(id);
        if (ecs_slot_of(world, index)) continue;
        if (ecs_exists(world, index))
            stop_aborted(CODE_NOT_ALIVE,
                         in_language("Check is_alive() before using an entity in a pair.",
                                     "Check ecs_is_alive() before using an entity in a pair."),
                         "%s cannot be added: its %s is not alive", ecs_label(world, id),
                         half ? "target" : "relationship");
        ecs_make_alive(world, index);
    }
}

static void add_to_type(ecs_table *table, ecs_ids *ids, ecs_id id, uint32_t traits) {
    ecs_world *world = table->world;
    bool is_pair = ecs_is_pair(id);
    if (is_pair && (traits & ECS_ID_EXCLUSIVE)) ecs_ids_remove(ids, ecs_any_of(ecs_first(id)));
    if (!ecs_ids_insert(ids, id)) return;
    if (ecs_is_pair_of(id, ECS_IS_A)) add_overrides(world, ids, ecs_second(id), 0);
    if (ecs_is_pair_of(id, ECS_CHILD_OF)) {
        if (ecs_has_quietly(world, ecs_second(id), ECS_PREFAB)) ecs_ids_insert(ids, ECS_PREFAB);
        ecs_ids_remove(ids, ECS_PARENT);
        ecs_ids_remove(ids, ecs_any_of(ECS_PARENT_DEPTH));
    }
    if (id == ECS_PARENT) ecs_ids_remove(ids, ecs_any_of(ECS_CHILD_OF));
    if (traits & ECS_ID_WITH) add_companions(world, ids, is_pair ? ecs_first(id) : id, is_pair ? ecs_second(id) : 0, 0);
}

static ecs_table *find_destination(ecs_table *table, ecs_id id, bool removes) {
    ecs_world *world = table->world;
    ecs_id family = ecs_is_pair(id) ? ecs_any_of(ecs_first(id)) : id;
    if (!removes) make_id_alive(world, id);
    const ecs_record *record = removes ? ecs_record_of(world, family) : ecs_record_ensure(world, family);
    if (!record) return table;
    if (record->flags & ECS_ID_DONT_FRAGMENT) {
        table->flags |= ECS_TABLE_UNFRAGMENTED;
        return table;
    }
    ecs_ids ids = {0};
    ecs_ids_append(&ids, table->ids, table->id_count);
    if (removes)
        ecs_ids_remove(&ids, id);
    else
        add_to_type(table, &ids, id, record->flags);
    if (removes && id == ECS_PARENT && (table->flags & ECS_TABLE_PARENT))
        ecs_ids_remove(&ids, ecs_any_of(ECS_PARENT_DEPTH));
    ecs_table *to = ecs_table_for(world, ids.items, ids.count);
    VEC_FREE(ids);
    return to;
}

// Lists the ids of `table` that `other` lacks, and returns their flags.
static uint32_t list_missing(const ecs_table *table, const ecs_table *other, ecs_ids *missing) {
    uint32_t flags = 0;
    for (int i = 0, at = 0; i < table->id_count; i++) {
        while (at < other->id_count && other->ids[at] < table->ids[i]) at++;
        if (at < other->id_count && other->ids[at] == table->ids[i]) continue;
        VEC_PUSH(*missing, table->ids[i]);
        flags |= ecs_flags_with_wildcards(table->world, table->ids[i]);
    }
    return flags;
}

static void describe(ecs_edge *edge) {
    ecs_world *world = edge->from->world;
    ecs_diff *diff = &edge->diff;
    ecs_id id = edge->id;
    if (edge->from != edge->to) {
        diff->add_flags = list_missing(edge->to, edge->from, &diff->added) & ECS_ADD_FLAGS;
        diff->remove_flags = list_missing(edge->from, edge->to, &diff->removed) & ECS_REMOVE_FLAGS;
        if (ecs_is_pair_of(id, ECS_CHILD_OF))
            *(diff->added.count ? &diff->add_flags : &diff->remove_flags) |= ECS_DIFF_REPARENTS;
        return;
    }
    if (!(edge->from->flags & ECS_TABLE_UNFRAGMENTED) || !(ecs_traits_of(world, id) & ECS_ID_DONT_FRAGMENT)) return;
    if (ecs_is_pair(id) && !ecs_slot_of(world, ecs_second(id))) return;
    // A remove of a component that nobody has had yet leaves an edge that never removes it.
    if (id < ECS_LOW_ID_END && !ecs_record_of(world, id)) return;
    edge->unfragmented = ecs_record_ensure(world, id);
    ecs_ids_append(edge->removes ? &diff->removed : &diff->added, &id, 1);
    *(edge->removes ? &diff->remove_flags : &diff->add_flags) = ECS_DIFF_UNFRAGMENTED | ECS_ID_SPARSE;
}

static Map *edges_from(ecs_table *table, bool removes) { return removes ? &table->remove_edges : &table->add_edges; }

static void unlink_edge(ecs_edge *edge) {
    *edge->link = edge->next;
    if (edge->next) edge->next->link = edge->link;
    ecs_retire(edge->diff.added.items);
    ecs_retire(edge->diff.removed.items);
    ecs_retire(edge);
}

static void delete_edge(ecs_edge *edge) {
    map_put(edges_from(edge->from, edge->removes), edge->id, NULL);
    unlink_edge(edge);
}

static void require_not_deleted(const ecs_table *table) {
    if (table->dead)
        stop_aborted(CODE_NOT_ALIVE,
                     "A table is deleted when one of its components, tags or pair targets is. Get the table again.",
                     "a table was used after it had been deleted");
}

ecs_edge *ecs_edge_of(ecs_table *table, ecs_id id, bool removes) {
    ecs_edge *edge = map_get(edges_from(table, removes), id);
    if (edge && !(edge->unfragmented && edge->unfragmented->dead)) return edge;
    require_not_deleted(table);
    // Making a table can call the program, which may take this same edge.
    ecs_table *to = find_destination(table, id, removes);
    require_not_deleted(table);
    require_not_deleted(to);
    if ((edge = map_get(edges_from(table, removes), id))) delete_edge(edge);
    edge = NEW(ecs_edge);
    *edge = (ecs_edge){.id = id, .from = table, .to = to, .removes = removes};
    describe(edge);
    edge->next = to->incoming;
    edge->link = &to->incoming;
    if (edge->next) edge->next->link = &edge->next;
    to->incoming = edge;
    map_put(edges_from(table, removes), id, edge);
    return edge;
}

ecs_table *ecs_table_without(ecs_table *table, ecs_id id) { return ecs_edge_of(table, id, true)->to; }

ecs_table *ecs_follow_edge(ecs_table *table, ecs_id id, bool removes, ecs_diff *diff) {
    const ecs_edge *edge = ecs_edge_of(table, id, removes);
    ecs_ids_append(&diff->added, edge->diff.added.items, edge->diff.added.count);
    ecs_ids_append(&diff->removed, edge->diff.removed.items, edge->diff.removed.count);
    diff->add_flags |= edge->diff.add_flags;
    diff->remove_flags |= edge->diff.remove_flags;
    return edge->to;
}

void ecs_diff_free(ecs_diff *diff) {
    VEC_FREE(diff->added);
    VEC_FREE(diff->removed);
}

ecs_diff ecs_diff_of_all(const ecs_table *table, bool removes) {
    ecs_ids all = {table->ids, table->id_count, 0};
    if (removes) return (ecs_diff){.removed = all, .remove_flags = table->flags & ECS_REMOVE_FLAGS};
    return (ecs_diff){.added = all, .add_flags = table->flags & ECS_ADD_FLAGS};
}

// A new observer reaches only the edges that are named after its id. One that brings the id along, through With or IsA,
// or pushes it out, through Exclusive, stays silent if it was taken before the observer existed; so it is in flecs.
void ecs_watch_edges(ecs_table *table, ecs_id id, uint32_t flag) {
    if (flag == ECS_WATCH_ADD)
        for (ecs_edge *edge = table->incoming; edge; edge = edge->next)
            if (edge->diff.added.count && (id == ECS_ANY || ecs_id_matches(edge->id, id))) edge->diff.add_flags |= flag;
    if (flag == ECS_WATCH_REMOVE)
        for (int i = 0; i < table->remove_edges.capacity; i++) {
            ecs_edge *edge = table->remove_edges.slots[i].value;
            if (edge && (id == ECS_ANY || ecs_id_matches(edge->id, id))) edge->diff.remove_flags |= flag;
        }
}

void ecs_delete_edges(ecs_table *table) {
    while (table->incoming) delete_edge(table->incoming);
    for (int removes = 0; removes < 2; removes++) {
        Map *edges = edges_from(table, removes);
        for (int i = 0; i < edges->capacity; i++)
            if (edges->slots[i].value) unlink_edge(edges->slots[i].value);
        map_free(edges);
    }
}
