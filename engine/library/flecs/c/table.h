// Tables, in C.
#pragma once

/// How many rows a table has, or has room for; and how many columns.
[[native(table_row_count)]] int ecs_table_count(const ecs_table_t *table);
[[native(table_capacity)]] int ecs_table_size(const ecs_table_t *table);
[[native(table_column_count)]] int ecs_table_column_count(const ecs_table_t *table);

/// The entity of each row.
[[native(table_entities)]] const ecs_entity_t *ecs_table_entities(const ecs_table_t *table);

flecs::table __table(const ecs_world_t *world, const ecs_table_t *table) {
    return flecs::table((ecs_world_t *)world, (ecs_table_t *)table);
}

/// Whether the table has the id; its position in the table's type; its column. The last two give -1 if there is none.
bool ecs_table_has_id(const ecs_world_t *world, const ecs_table_t *table, ecs_id_t id) {
    return __table(world, table).has(id);
}
int ecs_table_get_type_index(const ecs_world_t *world, const ecs_table_t *table, ecs_id_t id) {
    return __table(world, table).type_index(id);
}
int ecs_table_get_column_index(const ecs_world_t *world, const ecs_table_t *table, ecs_id_t id) {
    return __table(world, table).column_index(id);
}

/// A column as an array, from a row on.
#define ecs_table_get(world, table, T, row) ((T *)ecs_table_get_id(world, table, ecs_id(T), row))
#define ecs_table_get_pair(world, table, First, second, row)                                                           \
    ((First *)ecs_table_get_id(world, table, ecs_pair_t(First, second), row))
[[native(table_column_from)]] void *ecs_table_get_column(const ecs_table_t *table, int column, int row);
void *ecs_table_get_id(const ecs_world_t *world, const ecs_table_t *table, ecs_id_t id, int row) {
    int column = ecs_table_get_column_index(world, table, id);
    return column < 0 ? nullptr : ecs_table_get_column(table, column, row);
}

/// The size of one value in a column.
[[native(table_column_size)]] size_t ecs_table_get_column_size(const ecs_table_t *table, int column);

/// The position of a column's id in the table's type.
[[native(table_column_type_index)]] int ecs_table_column_to_type_index(const ecs_table_t *table, int column);

/// How many steps a table's entities are from the root of an acyclic relationship.
int ecs_table_get_depth(const ecs_world_t *world, const ecs_table_t *table, ecs_entity_t relationship) {
    return __table(world, table).depth(relationship);
}

/// While a table is locked, adding or removing a row aborts.
void ecs_table_lock(ecs_world_t *world, ecs_table_t *table) {
    if (table) __table(world, table).lock();
}
void ecs_table_unlock(ecs_world_t *world, ecs_table_t *table) {
    if (table) __table(world, table).unlock();
}

/// The position of the first match of an id in a table's type, or -1. The match itself is stored through `found`.
int ecs_search(const ecs_world_t *world, const ecs_table_t *table, ecs_id_t id, ecs_id_t *found) {
    return ecs_search_offset(world, table, 0, id, found);
}
int ecs_search_offset(const ecs_world_t *world, const ecs_table_t *table, int from, ecs_id_t id, ecs_id_t *found) {
    const ecs_type_t *type = ecs_table_get_type(table);
    for (; type && from < type->count; from++) {
        if (!ecs_id_match(type->array[from], id)) continue;
        if (found) *found = type->array[from];
        return from;
    }
    return -1;
}

/// The same, looking up a relationship too: `flags` holds `EcsSelf`, `EcsUp` or both, as 0 does. `source` gets the
/// ancestor that has it.
int ecs_search_relation(const ecs_world_t *world, const ecs_table_t *table, int from, ecs_id_t id,
                        ecs_entity_t relationship, ecs_flags64_t flags, ecs_entity_t *source, ecs_id_t *found,
                        void *record) {
    if (source) *source = 0;
    int at = !flags || flags & flecs::Self ? ecs_search_offset(world, table, from, id, found) : -1;
    if (at >= 0 || !relationship || (flags && !(flags & flecs::Up))) return at;
    ecs_id_t pair;
    // Prefabs come first, whatever the relationship. The result is the position of the pair that leads to the id.
    for (ecs_entity_t along : {ecs_entity_t(EcsIsA), relationship}) {
        if (along == EcsIsA && !__may_inherit(world, table, id)) continue;
        for (at = from; (at = ecs_search_offset(world, table, at, ecs_pair(along, EcsWildcard), &pair)) >= 0; at++) {
            ecs_entity_t ancestor = ecs_get_alive(world, unsigned(pair)), above;
            if (ecs_search_relation(world, ecs_get_table(world, ancestor), 0, id, relationship, 0, &above, found,
                                    record) < 0)
                continue;
            if (source) *source = above ? above : ancestor;
            return at;
        }
    }
    return -1;
}

bool __may_inherit(const ecs_world_t *world, const ecs_table_t *table, ecs_id_t id) {
    ecs_entity_t named = ecs_get_alive(world, id >> 63 ? id << 4 >> 36 : id);
    if (ecs_has_id(world, named, ecs_pair(EcsOnInstantiate, EcsDontInherit))) return false;
    return !(id >> 63) || !ecs_has_id(world, named, EcsExclusive) ||
           !ecs_table_has_id(world, table, ecs_pair(named, EcsWildcard));
}

/// The target of a table's pair with this relationship, counted from 0; or 0.
ecs_entity_t ecs_table_get_target(const ecs_world_t *world, const ecs_table_t *table, ecs_entity_t relationship,
                                  int index) {
    ecs_id_t pattern = ecs_pair(relationship, EcsWildcard), pair;
    int first = ecs_search(world, table, pattern, nullptr);
    bool exists = first >= 0 && index >= 0 && ecs_search_offset(world, table, first + index, pattern, &pair) >= 0;
    return exists ? ecs_get_alive(world, unsigned(pair)) : 0;
}

/// Deletes all the entities of a table, without looking for what refers to them.
[[native(clear_table)]] void ecs_table_clear_entities(ecs_world_t *world, ecs_table_t *table);

/// How many calls of `ecs_delete_empty_tables` an empty table outlasts before it gives up its memory, or goes.
struct ecs_delete_empty_tables_desc_t {
    unsigned short clear_generation, delete_generation;
    double time_budget_seconds;
    int offset;
};

/// Ages the empty tables, and deletes those that are old enough. It never runs out of time here, so it returns 0.
int ecs_delete_empty_tables(ecs_world_t *world, const ecs_delete_empty_tables_desc_t *desc) {
    return __age_tables(world, desc->clear_generation, desc->delete_generation), 0;
}
[[native(age_empty_tables)]] void __age_tables(ecs_world_t *, int clear_after, int delete_after);

/// The table with one id more or less, or with just these ids. Null stands for the table with none.
[[native(table_with)]] ecs_table_t *ecs_table_add_id(ecs_world_t *world, ecs_table_t *table, ecs_id_t id);
[[native(table_without)]] ecs_table_t *ecs_table_remove_id(ecs_world_t *world, ecs_table_t *table, ecs_id_t id);
ecs_table_t *ecs_table_find(ecs_world_t *world, const ecs_id_t *ids, int count) {
    ecs_table_t *table = ecs_table_add_id(world, nullptr, 0);
    for (int i = 0; i < count; i++) table = ecs_table_add_id(world, table, ids[i]);
    return table;
}

/// Makes an entity with a table's ids.
[[native(new_in_table)]] ecs_entity_t ecs_new_w_table(ecs_world_t *world, ecs_table_t *table);
