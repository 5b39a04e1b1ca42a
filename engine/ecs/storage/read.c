// Questions about an entity: what it has, owns and inherits, and what its relationships lead to.
#include "ecs/storage/read.h"

#include "ecs/storage/ancestry.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/record.h"
#include "ecs/storage/sparse.h"
#include "ecs/storage/table.h"

ecs_value *ecs_own_value(ecs_world *world, ecs_id entity, ecs_id id) {
    const ecs_slot *slot = ecs_slot_of(world, entity);
    if (!slot || (entity >> 32 && ecs_version(entity) != slot->version)) return NULL;
    const ecs_table *table = slot->table;
    // An entity that is being deleted loses its row before its index.
    if (slot->row >= table->count || ecs_index(table->entities[slot->row]) != ecs_index(entity)) return NULL;
    int32_t at = ecs_table_find(table, id, 0);
    if (at >= 0 && table->listings[at].column >= 0) return table->columns[table->listings[at].column].cells[slot->row];
    const ecs_record *record = at >= 0 ? table->listings[at].record : ecs_record_of(world, id);
    return record && record->sparse.count ? ecs_sparse_value(world, record, entity) : NULL;
}

static bool owns(ecs_world *world, ecs_id entity, ecs_id id) {
    const ecs_table *table = ecs_slot_of(world, entity)->table;
    if (ecs_table_has(table, id) || id == ECS_ANY) return true;
    if (ecs_is_pair_of(id, ECS_CHILD_OF))
        return (table->flags & ECS_TABLE_PARENT && ecs_is_wildcard(id)) ||
               ecs_index(ecs_parent(world, ecs_get_alive(world, ecs_index(entity)))) == ecs_second(id);
    const ecs_record *record = ecs_record_of(world, id);
    return record && (record->flags & (ECS_ID_DONT_FRAGMENT | ECS_ID_HAS_UNFRAGMENTED)) &&
           ecs_sparse_has(record, entity);
}

static bool may_inherit(const ecs_table *table, ecs_id id, uint32_t traits) {
    if (!(table->flags & ECS_TABLE_IS_A) || (traits & ECS_ID_DONT_INHERIT)) return false;
    return !(traits & ECS_ID_EXCLUSIVE) || !ecs_is_pair(id) || !ecs_table_has(table, ecs_any_of(ecs_first(id)));
}

typedef struct {
    ecs_id id, relationship;
    const ecs_record *record;
    bool is_for_get; // only then does flecs look past the nearest ancestor for a DontFragment id
    int depth;
} search;

static ecs_id search_above(search *search, ecs_table *table, int32_t row);

static ecs_id search_at(search *search, ecs_world *world, ecs_id index) {
    const ecs_slot *slot = ecs_slot_of(world, index);
    if (!slot) return 0;
    spend(4);
    bool is_unfragmented = (search->record->flags & ECS_ID_DONT_FRAGMENT) != 0;
    if (is_unfragmented ? ecs_sparse_has(search->record, index) : ecs_table_has(slot->table, search->id))
        return ecs_get_alive(world, index);
    if (is_unfragmented && !search->is_for_get) return 0;
    ecs_require_short_chain(world, index, search->relationship, ++search->depth);
    nest();
    ecs_id found = search_above(search, slot->table, slot->row);
    unnest();
    search->depth--;
    return found;
}

static ecs_id search_targets(search *search, ecs_table *table, ecs_id relationship) {
    ecs_id found = 0;
    for (int at = -1; !found && (at = ecs_table_find(table, ecs_any_of(relationship), at + 1)) >= 0;)
        found = search_at(search, table->world, ecs_second(table->ids[at]));
    return found;
}

static ecs_id search_above(search *search, ecs_table *table, int32_t row) {
    ecs_id found = may_inherit(table, search->id, search->record->flags) ? search_targets(search, table, ECS_IS_A) : 0;
    if (found || search->relationship == ECS_IS_A) return found;
    if (search->relationship == ECS_CHILD_OF && (table->flags & ECS_TABLE_PARENT))
        return row < table->count ? search_at(search, table->world, ecs_parent(table->world, table->entities[row])) : 0;
    return search_targets(search, table, search->relationship);
}

ecs_id ecs_search_up(ecs_table *table, int32_t row, ecs_id id, ecs_id relationship) {
    if (relationship == ECS_IS_A && !(table->flags & ECS_TABLE_IS_A)) return 0;
    search search = {id, relationship, ecs_record_of(table->world, id), false, 0};
    return search.record ? search_above(&search, table, row) : 0;
}

// The prefab that the entities of a table inherit `id` from, or 0.
static ecs_id inherited_from(ecs_table *table, ecs_id id) {
    const ecs_record *record = table->flags & ECS_TABLE_IS_A ? ecs_record_of(table->world, id) : NULL;
    if (!record || !(record->flags & ECS_ID_INHERIT)) return 0;
    return search_above(&(search){id, ECS_IS_A, record, true, 0}, table, 0);
}

ecs_value *ecs_inherited_value(ecs_table *table, ecs_id id) {
    ecs_id base = inherited_from(table, id);
    return base ? ecs_own_value(table->world, base, id) : NULL;
}

bool ecs_has_quietly(ecs_world *world, ecs_id entity, ecs_id id) {
    const ecs_slot *slot = ecs_slot_of(world, entity);
    if (!slot || owns(world, entity, id)) return slot != NULL;
    // flecs looks for an inherited DontFragment id by its value, so it finds no tag.
    return inherited_from(slot->table, id) &&
           (!(ecs_traits_of(world, id) & ECS_ID_DONT_FRAGMENT) || ecs_type_of(world, id));
}

static void require_question(ecs_world *world, ecs_id entity, ecs_id id, const char *operation) {
    ecs_require_alive(world, entity, operation);
    if (!id) ecs_require_id(world, id, operation);
}

bool ecs_has(ecs_world *world, ecs_id entity, ecs_id id) {
    require_question(world, entity, id, "has");
    return ecs_has_quietly(world, entity, id);
}

bool ecs_owns(ecs_world *world, ecs_id entity, ecs_id id) {
    require_question(world, entity, id, "owns");
    return owns(world, entity, id);
}

ecs_value *ecs_get(ecs_world *world, ecs_id entity, ecs_id id) {
    ecs_require_alive(world, entity, "get");
    ecs_table *table = ecs_slot_of(world, entity)->table;
    ecs_value *value = ecs_own_value(world, entity, id);
    if (value && (value->place == ECS_IN_TABLE || owns(world, entity, id))) return value;
    if (!ecs_is_wildcard(id)) ecs_require_id(world, id, "get");
    int32_t at = ecs_table_find(table, id, 0);
    if (at < 0) return ecs_inherited_value(table, id);
    if (id >= ECS_LOW_ID_END && !table->listings[at].record->type)
        stop_aborted(CODE_INVALID_COMPONENT, in_language("Use has for a tag.", "Use ecs_has for a tag."),
                     in_language("get needs a component that holds data, but %s is a tag",
                                 "ecs_get needs a component that holds data, but %s is a tag"),
                     ecs_label(world, id));
    return NULL;
}

bool ecs_is_enabled(ecs_world *world, ecs_id entity, ecs_id id) {
    ecs_require_alive(world, entity, "enabled");
    ecs_require_id(world, id, "enabled");
    const ecs_table *table = ecs_slot_of(world, entity)->table;
    int32_t at = ecs_table_find(table, ECS_TOGGLE | id, 0);
    if (at < 0) return ecs_has_quietly(world, entity, id);
    return map_get(&table->listings[at].record->enabled, ecs_index(entity)) != NULL;
}

int32_t ecs_count(ecs_world *world, ecs_id id) {
    ecs_require_world(world);
    const ecs_record *record = id ? ecs_record_of(world, id) : NULL;
    int32_t count = 0;
    for (int i = 0; record && i < record->tables.count; i++) {
        const ecs_table *table = record->tables.items[i];
        spend(2);
        for (int at = -1; (at = ecs_table_find(table, id, at + 1)) >= 0;) count += table->count;
    }
    return count;
}

static ecs_id find_target(ecs_world *world, ecs_id entity, const ecs_record *family, int32_t index) {
    const ecs_table *table = ecs_slot_of(world, entity)->table;
    int32_t at = ecs_table_find(table, family->id, 0);
    if (at < 0) {
        const ecs_sparse_entry *entry = ecs_sparse_find(family, entity);
        if (entry && index < entry->targets.count) return entry->targets.items[index];
        if (!(family->flags & ECS_ID_INHERIT)) return 0;
    }
    for (; at >= 0; at = ecs_table_find(table, family->id, at + 1)) {
        ecs_id pair = table->ids[at];
        if (!index--) return ecs_is_value_pair(pair) ? ecs_second(pair) : ecs_get_alive(world, ecs_second(pair));
    }
    ecs_id found = 0;
    nest();
    while (!found && (at = ecs_table_find(table, ecs_any_of(ECS_IS_A), at + 1)) >= 0) {
        ecs_id base = ecs_get_alive(world, ecs_second(table->ids[at]));
        spend(4);
        if (base) found = find_target(world, base, family, index);
    }
    unnest();
    return found;
}

ecs_id ecs_target(ecs_world *world, ecs_id entity, ecs_id relationship, int32_t index) {
    ecs_require_alive(world, entity, "target");
    if (index < 0) return 0;
    if (relationship == ECS_CHILD_OF) return index ? 0 : ecs_parent(world, entity);
    const ecs_record *family = ecs_record_of(world, ecs_any_of(relationship));
    if (family) return find_target(world, entity, family, index);
    return index ? 0 : ecs_instance_child(world, entity, relationship);
}

ecs_id ecs_target_for(ecs_world *world, ecs_id entity, ecs_id relationship, ecs_id id) {
    ecs_require_alive(world, entity, "target_for");
    if (!id) return ecs_target(world, entity, relationship, 0);
    const ecs_slot *slot = ecs_slot_of(world, entity);
    ecs_table *table = slot->table;
    if (relationship) return ecs_table_has(table, id) ? entity : ecs_search_up(table, slot->row, id, relationship);
    for (int at = 0; at < table->id_count && !(table->ids[at] & ECS_ID_FLAGS); at++)
        if (ecs_has_quietly(world, table->ids[at], id)) return table->ids[at];
    return 0;
}
