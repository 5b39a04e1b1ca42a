// Id records: an id's traits and type, the tables that have it, and its place among related pairs.
#include "ecs/storage/record.h"

#include "ecs/storage/ancestry.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/owner.h"
#include "ecs/storage/reachable.h"
#include "ecs/storage/read.h"
#include "ecs/storage/sparse.h"

enum {
    ONLY_FOR_PAIRS = ECS_ID_EXCLUSIVE | ECS_ID_TRAVERSABLE | ECS_ID_PAIR_IS_TAG | ECS_ID_TRANSITIVE,
    STORAGE_TRAITS = ECS_ID_SPARSE | ECS_ID_DONT_FRAGMENT,
};

static ecs_id key_of(ecs_id id) {
    if (!(id & ECS_ID_FLAGS)) return ecs_index(id);
    if ((id & ECS_ID_FLAGS) != ECS_PAIR) return id;
    return ecs_pair(ecs_first(id) == ECS_ANY ? ECS_WILDCARD : ecs_first(id),
                    ecs_second(id) == ECS_ANY ? ECS_WILDCARD : ecs_second(id));
}

ecs_record *ecs_record_of(const ecs_world *world, ecs_id id) { return map_get(&world->records, key_of(id)); }

static uint32_t traits_of_entity(const ecs_world *world, ecs_id entity) {
    const ecs_slot *slot = ecs_slot_of(world, entity);
    return slot ? slot->table->traits : 0;
}

static ecs_type *type_of_entity(const ecs_world *world, ecs_id entity) {
    ecs_id alive = ecs_get_alive(world, entity);
    return map_get(&world->types, alive ? alive : entity);
}

static ecs_type *deduce_type(const ecs_world *world, ecs_id id) {
    if (!ecs_is_pair(id)) return id & ECS_ID_FLAGS ? NULL : type_of_entity(world, id);
    uint32_t first = ecs_first(id);
    if (first == ECS_WILDCARD || first == ECS_FLAG || (traits_of_entity(world, first) & ECS_ID_PAIR_IS_TAG))
        return NULL;
    ecs_type *type = type_of_entity(world, first);
    return type || ecs_is_value_pair(id) ? type : type_of_entity(world, ecs_second(id));
}

static uint32_t deduce_traits(const ecs_world *world, ecs_id id, const ecs_type *type) {
    if (!(id & ECS_ID_FLAGS)) return traits_of_entity(world, id) & ~(uint32_t)ONLY_FOR_PAIRS;
    if ((id & ECS_ID_FLAGS) != ECS_PAIR) return 0;
    uint32_t traits = traits_of_entity(world, ecs_first(id));
    // A pair is stored as the half that gives it its type is.
    if (type && ecs_index(type->component) == ecs_second(id))
        traits = (traits & ~(uint32_t)STORAGE_TRAITS) | (traits_of_entity(world, ecs_second(id)) & STORAGE_TRAITS);
    return traits;
}

ecs_type *ecs_type_of(ecs_world *world, ecs_id id) {
    const ecs_record *record = ecs_record_of(world, id);
    return record ? record->type : deduce_type(world, id);
}

uint32_t ecs_traits_of(ecs_world *world, ecs_id id) {
    const ecs_record *record = ecs_record_of(world, id);
    return record ? record->flags : deduce_traits(world, id, deduce_type(world, id));
}

bool ecs_id_is_tag(ecs_world *world, ecs_id id) {
    if (!ecs_is_wildcard(id)) return !ecs_type_of(world, id);
    return ecs_is_pair(id) && (traits_of_entity(world, ecs_first(id)) & ECS_ID_PAIR_IS_TAG);
}

bool ecs_id_in_use(ecs_world *world, ecs_id id) {
    const ecs_record *record = ecs_record_of(world, id);
    return record && record->tables.count;
}

uint32_t ecs_flags_with_wildcards(ecs_world *world, ecs_id id) {
    ecs_id patterns[ECS_MAX_PATTERNS];
    uint32_t flags = 0;
    for (int i = ecs_patterns_of(id, patterns); i--;) flags |= ecs_traits_of(world, patterns[i]);
    // Inheritance needs these events, whether anyone observes them or not.
    if ((flags & ECS_ID_INHERIT) || ecs_is_pair_of(id, ECS_IS_A)) flags |= ECS_WATCH_ADD | ECS_WATCH_REMOVE;
    return flags;
}

static void link_after(ecs_record *head, ecs_record *record, int list) {
    record->next[list] = head->next[list];
    record->previous[list] = head;
    if (head->next[list]) head->next[list]->previous[list] = record;
    head->next[list] = record;
}

void ecs_record_set_flags(ecs_world *world, ecs_record *record, uint32_t flags) {
    record->flags |= flags;
    if (!(flags & ECS_ID_DONT_FRAGMENT) || record->previous[ECS_UNFRAGMENTED]) return;
    link_after(&world->unfragmented, record, ECS_UNFRAGMENTED);
    record->unfragmented_serial = ++world->unfragmented.unfragmented_serial;
    if (record->id < ECS_LOW_ID_END) world->set_is_watched[record->id] = true;
    if (record->previous[ECS_SAME_SECOND])
        ecs_record_of(world, ecs_any_to(ecs_second(record->id)))->flags |= ECS_ID_HAS_UNFRAGMENTED;
}

static _Noreturn void stop_misplaced(ecs_world *world, ecs_id id, ecs_id entity, bool is_target) {
    stop_aborted(CODE_TRAIT_VIOLATION,
                 is_target ? "Use it only as the target of a pair." : "Use it only as the relationship of a pair.",
                 "%s cannot be used: %s has the %s trait", ecs_label(world, id), ecs_label(world, entity),
                 is_target ? "Target" : "Relationship");
}

static void check_base(ecs_world *world, ecs_id base) {
    if (ecs_has_quietly(world, base, ECS_FINAL))
        stop_aborted(CODE_TRAIT_VIOLATION, "Remove the Final trait, or inherit from another entity.",
                     "nothing can inherit from %s, which has the Final trait", ecs_label(world, base));
    if (map_get(&world->trait_locks, base) && !ecs_has_quietly(world, base, ECS_INHERITABLE) &&
        !ecs_has_quietly(world, base, ecs_any_of(ECS_IS_A)))
        stop_aborted(CODE_ALREADY_IN_USE,
                     "Add the Inheritable trait to it, or add the IsA pair, before creating the query.",
                     "nothing can start to inherit from %s, since a query already uses it", ecs_label(world, base));
}

// The traits that restrict how an entity may be used in an id.
static void check_constraints(ecs_world *world, ecs_id id) {
    bool is_pair = ecs_is_pair(id);
    if ((!is_pair && (id & ECS_PAIR)) || ecs_is_pair_of(id, ECS_FLAG)) return;
    ecs_id first = ecs_get_alive(world, is_pair ? ecs_first(id) : ecs_index(id));
    if (ecs_has_quietly(world, first, ECS_TARGET)) stop_misplaced(world, id, first, true);
    if (!is_pair && ecs_has_quietly(world, first, ECS_RELATIONSHIP)) stop_misplaced(world, id, first, false);
    if (!is_pair || ecs_is_value_pair(id) || ecs_is_wildcard(id) || !ecs_second(id)) return;

    ecs_id second = ecs_get_alive(world, ecs_second(id));
    if (ecs_has_quietly(world, second, ECS_RELATIONSHIP) && !ecs_has_quietly(world, first, ECS_TRAIT))
        stop_misplaced(world, id, second, false);
    ecs_id scope = ecs_has_quietly(world, first, ECS_ONE_OF) ? first : ecs_target(world, first, ECS_ONE_OF, 0);
    if (scope && ecs_parent(world, second) != scope)
        stop_aborted(CODE_TRAIT_VIOLATION, "Make the target a child of that entity first, or pick one of its children.",
                     "%s cannot be used: %s has the OneOf trait, so its target must be a child of %s",
                     ecs_label(world, id), ecs_label(world, first), ecs_label(world, scope));
    if (first == ECS_IS_A) check_base(world, second);
}

static void mark_use(ecs_world *world, ecs_id id, uint32_t index, uint8_t use) {
    if (!index || index == ECS_WILDCARD) return;
    if (!ecs_slot_of(world, index) && world->life != ECS_STARTING)
        stop_aborted(CODE_NOT_ALIVE,
                     in_language("Check is_alive() before using an entity in an id or a pair.",
                                 "Check ecs_is_alive() before using an entity in an id or a pair."),
                     "%s cannot be used, since %s is not alive", ecs_label(world, id), ecs_label(world, index));
    ecs_slot *slot = ecs_any_slot(world, index);
    if ((use & ~slot->flags & ECS_IS_ANCESTOR) && slot->table) slot->table->ancestors++;
    slot->flags |= use;
}

ecs_record *ecs_record_ensure(ecs_world *world, ecs_id id) {
    ecs_record *record = ecs_record_of(world, id);
    if (record) return record;
    spend(20);
    bool is_pair = ecs_is_pair(id);
    if (is_pair) id = key_of(id);
    uint32_t second = is_pair && !ecs_is_value_pair(id) ? ecs_second(id) : 0;
    ecs_type *type = deduce_type(world, id);
    uint32_t flags = deduce_traits(world, id, type) | world->owner->watch_flags(world, id);
    mark_use(world, id, is_pair ? ecs_first(id) : ecs_index(id), ECS_USED_AS_ID);
    mark_use(world, id, second, flags & ECS_ID_TRAVERSABLE ? ECS_USED_AS_TARGET | ECS_IS_ANCESTOR : ECS_USED_AS_TARGET);
    if (world->life != ECS_STARTING) check_constraints(world, id);

    record = NEW(ecs_record);
    record->id = id;
    record->type = type;
    if (ecs_is_pair_of(id, ECS_CHILD_OF)) record->depth = ecs_remembered_depth_below(world, second);
    if (is_pair && !ecs_is_wildcard(id) && ecs_first(id) != ECS_FLAG) {
        ecs_record *same_first = ecs_record_ensure(world, ecs_any_of(ecs_first(id)));
        flags |= same_first->flags;
        link_after(same_first, record, ECS_SAME_FIRST);
        if (second) link_after(ecs_record_ensure(world, ecs_any_to(second)), record, ECS_SAME_SECOND);
    }
    if (ecs_is_pair_of(id, ECS_CHILD_OF) && ecs_has_quietly(world, second, ECS_ORDERED_CHILDREN))
        flags |= ECS_ID_ORDERED;
    map_put(&world->records, key_of(id), record);
    ecs_record_set_flags(world, record, flags);
    return record;
}

void ecs_record_learn_traits(ecs_world *world, ecs_record *record) {
    record->flags |= deduce_traits(world, record->id, record->type);
    if (ecs_is_pair(record->id) && (record->flags & ECS_ID_TRAVERSABLE))
        mark_use(world, record->id, ecs_second(record->id), ECS_IS_ANCESTOR);
}

static void move_listing(ecs_record *record, int32_t to, int32_t from) {
    if (to == from) return;
    ecs_table *table = record->tables.items[to] = record->tables.items[from];
    ecs_listing *listing = table->listings;
    while (listing->record != record) listing++;
    listing->position = to;
}

// Queryable tables stay in front of the hidden ones, and a gap in either part is filled from that part's end.
void ecs_record_list(ecs_listing *listing, ecs_table *table) {
    ecs_record *record = listing->record;
    listing->position = record->tables.count;
    VEC_PUSH(record->tables, table);
    if (table->flags & ECS_TABLE_HIDDEN) return;
    move_listing(record, listing->position, record->queryable);
    listing->position = record->queryable++;
    record->tables.items[listing->position] = table;
}

void ecs_record_unlist(const ecs_listing *listing) {
    ecs_record *record = listing->record;
    int32_t gap = listing->position;
    if (gap < record->queryable) {
        move_listing(record, gap, --record->queryable);
        gap = record->queryable;
    }
    move_listing(record, gap, --record->tables.count);
}

void ecs_record_free(ecs_record *record) {
    VEC_FREE(record->tables);
    VEC_FREE(record->sparse);
    VEC_FREE(record->children);
    map_free(&record->sparse_positions);
    map_free(&record->enabled);
    ecs_forget_reach(record);
    record->queryable = record->parent_children = 0;
    record->dead = true;
}

void ecs_record_delete(ecs_world *world, ecs_record *record) {
    if (record->dead || record->tables.count) return;
    if (ecs_is_pair(record->id) && ecs_is_wildcard(record->id)) {
        int list = ecs_first(record->id) == ECS_WILDCARD ? ECS_SAME_SECOND : ECS_SAME_FIRST;
        for (ecs_record *pair = record->next[list]; pair; pair = pair->next[list]) ecs_record_delete(world, pair);
    }
    ecs_sparse_clear(world, record, ECS_REMOVED);
    if (record->dead || record->tables.count) return;
    // `next` is left as it is, for whoever is walking the list.
    for (int list = 0; list < ECS_RECORD_LISTS; list++) {
        if (!record->previous[list]) continue;
        record->previous[list]->next[list] = record->next[list];
        if (record->next[list]) record->next[list]->previous[list] = record->previous[list];
    }
    map_put(&world->records, key_of(record->id), NULL);
    ecs_record_free(record);
}

static void count_lock(Map *locks, ecs_id key, int32_t change) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the map holds numbers
    map_put(locks, key, (void *)((intptr_t)map_get(locks, key) + change));
}

void ecs_lock_id(ecs_world *world, ecs_id id, int32_t change) {
    count_lock(&world->trait_locks, ecs_is_pair(id) ? ecs_first(id) : id, change);
    if (ecs_is_pair(id)) count_lock(&world->delete_locks, ecs_second(id), change);
}
