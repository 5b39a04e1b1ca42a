// Tables and types, in C.
#pragma once

/// The table that an entity is stored in.
[[native(table_of)]] ecs_table_t *ecs_get_table(const ecs_world_t *world, ecs_entity_t e);

/// The ids that an entity or a table has, in order.
const ecs_type_t *ecs_get_type(const ecs_world_t *world, ecs_entity_t e) {
    return ecs_table_get_type(ecs_get_table(world, e));
}
[[native(table_type)]] const ecs_type_t *ecs_table_get_type(const ecs_table_t *table);

/// Those ids as text, such as `Position, (Identifier,Name)`. Free it with `ecs_os_free`.
[[native(type_text)]] char *ecs_type_str(const ecs_world_t *world, const ecs_type_t *type);
char *ecs_table_str(const ecs_world_t *world, const ecs_table_t *table) {
    return table ? ecs_type_str(world, ecs_table_get_type(table)) : nullptr;
}
char *ecs_entity_str(const ecs_world_t *world, ecs_entity_t e) {
    char *path = ecs_get_path_w_sep(world, 0, e, ".", nullptr), *ids = ecs_table_str(world, ecs_get_table(world, e));
    std::string text = std::string(path) + " [" + (ids ? ids : "") + "]";
    free(path);
    free(ids);
    return strdup(text.c_str());
}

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
    ecs_id_t pair;
    if (at >= 0 || !relationship || (flags && !(flags & flecs::Up))) return at;
    for (int i = 0; (i = ecs_search_offset(world, table, i, ecs_pair(relationship, EcsWildcard), &pair)) >= 0; i++) {
        ecs_entity_t ancestor = ecs_get_alive(world, unsigned(pair)), above;
        if (relationship == EcsIsA && !ecs_has_id(world, ecs_get_alive(world, id >> 63 ? id << 4 >> 36 : id),
                                                  ecs_pair(EcsOnInstantiate, EcsInherit)))
            return -1;
        at = ecs_search_relation(world, ecs_get_table(world, ancestor), 0, id, relationship, 0, &above, found, record);
        if (at < 0 && relationship != EcsIsA)
            at = ecs_search_relation(world, ecs_get_table(world, ancestor), 0, id, EcsIsA, flecs::Up, &above, found,
                                     record);
        if (at >= 0 && source) *source = above ? above : ancestor;
        if (at >= 0) break;
    }
    return at;
}

/// The table with one id more or less, or with just these ids. Null stands for the table with none.
[[native(table_with)]] ecs_table_t *ecs_table_add_id(ecs_world_t *world, ecs_table_t *table, ecs_id_t id);
[[native(table_without)]] ecs_table_t *ecs_table_remove_id(ecs_world_t *world, ecs_table_t *table, ecs_id_t id);
ecs_table_t *ecs_table_find(ecs_world_t *world, const ecs_id_t *ids, int count) {
    ecs_table_t *table = ecs_table_add_id(world, nullptr, 0);
    for (int i = 0; i < count; i++) table = ecs_table_add_id(world, table, ids[i]);
    return table;
}

/// Makes an entity with a table's ids.
ecs_entity_t ecs_new_w_table(ecs_world_t *world, ecs_table_t *table) {
    ecs_bulk_desc_t desc = {.count = 1, .table = table};
    return *ecs_bulk_init(world, &desc);
}
