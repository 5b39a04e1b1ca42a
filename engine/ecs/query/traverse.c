// Terms that follow a relationship: up and cascade, transitive pairs, and components that inherit from others.
#include "ecs/query/internal.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/sparse.h"

ecs_id parent_in_row(const ecs_table *table, int32_t row) {
    return row < table->count ? ecs_parent(table->world, table->entities[row]) : 0;
}

static ecs_id target_at(const ecs_table *table, int at) {
    return ecs_get_alive(table->world, ecs_second(table->ids[at]));
}

// Steps through a table's pairs of one relationship: pass -1 for the first, and get -1 after the last.
static int next_pair(const ecs_table *table, ecs_id relationship, int at) {
    return ecs_table_find(table, ecs_pair(relationship, ECS_WILDCARD), at + 1);
}

static bool is_ancestor(ecs_world *world, ecs_id entity) {
    const ecs_slot *slot = ecs_slot_of(world, entity);
    return slot && slot->flags & ECS_IS_ANCESTOR;
}

// ---- Upwards from a source that is bound

typedef struct {
    ecs_world *world;
    const ecs_record *record; // of the id that is sought
    ecs_id relationship;
    ecs_id found; // the id that matched
} ascent;

static ecs_id search_targets(ascent *up, query_range range, ecs_id relationship);

static bool owns_sought(ascent *up, query_range range) {
    int at = ecs_table_find(range.table, up->record->id, 0);
    up->found = at >= 0 ? range.table->ids[at] : up->record->id;
    return at >= 0 || (up->record->flags & ECS_ID_DONT_FRAGMENT &&
                       ecs_sparse_find(up->record, range.table->entities[range.offset]));
}

static ecs_id search_entity(ascent *up, ecs_id entity) {
    query_range range = entity_range(up->world, entity);
    if (!range.table) return 0;
    spend(4);
    if (owns_sought(up, range)) return entity;
    ecs_id id = up->record->id;
    uint32_t flags = up->record->flags;

    // An exclusive pair hides those of the entity's prefabs.
    if (up->relationship == ECS_IS_A && flags & ECS_ID_EXCLUSIVE && ecs_is_pair(id) &&
        next_pair(range.table, ecs_first(id), -1) >= 0) {
        return 0;
    }
    nest();
    ecs_id holder = search_targets(up, range, up->relationship);
    unnest();
    // Along another relationship, flecs looks only at the first base of an ancestor, and at the first base of that.
    while (!holder && up->relationship != ECS_IS_A && flags & ECS_ID_INHERIT) {
        int at = next_pair(range.table, ECS_IS_A, -1);
        ecs_id base = at < 0 ? 0 : target_at(range.table, at);
        if (!(range = entity_range(up->world, base)).table) break;
        spend(4);
        if (owns_sought(up, range)) holder = base;
    }
    return holder;
}

static ecs_id search_targets(ascent *up, query_range range, ecs_id relationship) {
    if (relationship == ECS_CHILD_OF && range.table->flags & ECS_TABLE_PARENT) {
        return search_entity(up, parent_in_row(range.table, range.offset));
    }
    for (int at = -1; (at = next_pair(range.table, relationship, at)) >= 0;) {
        ecs_id holder = search_entity(up, target_at(range.table, at));
        if (holder) return holder;
    }
    return 0;
}

// The first ancestor, depth first, that has a match for *id, which becomes that match.
ecs_id find_ancestor(query_search *search, query_range range, ecs_id *id) {
    ascent up = {search->world, ecs_record_of(search->world, *id), search->term->traverse, 0};
    ecs_id holder = up.record ? search_targets(&up, range, up.relationship) : 0;
    if (holder) *id = up.found;
    return holder;
}

// ---- Downwards from those who have the id, when the source is free

typedef struct {
    query_search *search;
    ecs_id pattern, id, holder;
    bool self;
} descent;

static bool has_pattern(const descent *down, const ecs_table *table) {
    return ecs_table_find(table, down->pattern, 0) >= 0;
}

// A table with several targets is reached through the first of them that leads to the id.
static bool is_reached_earlier(const descent *down, ecs_table *table, ecs_id parent) {
    ecs_world *world = down->search->world;
    ascent up = {world, ecs_record_of(world, down->pattern), down->search->term->traverse, 0};
    for (int at = -1; (at = next_pair(table, up.relationship, at)) >= 0;) {
        if (target_at(table, at) == parent) break;
        if (search_entity(&up, target_at(table, at))) return true;
    }
    return false;
}

// All the children of an entity come before any of its grandchildren. Hidden tables are offered too, and dropped later.
static void descend(const descent *down, ecs_id parent) {
    query_search *search = down->search;
    const ecs_record *record = ecs_record_of(search->world, ecs_pair(search->term->traverse, parent));
    if (!record) return;
    int start = search->options.count;
    bool ordered = record->flags & ECS_ID_ORDERED;
    for (int i = 0; i < (ordered ? record->children.count : record->tables.count); i++) {
        query_range range = ordered ? entity_range(search->world, record->children.items[i])
                                    : (query_range){.table = record->tables.items[i]};
        if (!range.table || (down->self && has_pattern(down, range.table))) continue;
        if (!is_reached_earlier(down, range.table, parent)) offer(search, range, down->id, down->holder);
    }
    nest();
    for (int i = start, end = search->options.count; i < end; i++) {
        query_range range = search->options.items[i].range;
        if (!range.table->ancestors || has_pattern(down, range.table)) continue;
        for (int row = range.offset; row < range_end(range); row++) descend(down, range.table->entities[row]);
    }
    unnest();
}

// The instances of a prefab have its inherited components, and so pass them on to their own children.
static void descend_through_instances(const descent *down, ecs_id prefab) {
    const ecs_record *record = ecs_record_of(down->search->world, ecs_pair(ECS_IS_A, prefab));
    nest();
    for (int i = 0; record && i < record->tables.count; i++) {
        const ecs_table *table = record->tables.items[i];
        for (int row = 0; table->ancestors && row < table->count && !has_pattern(down, table); row++) {
            spend(2);
            descend(down, table->entities[row]);
            descend_through_instances(down, table->entities[row]);
        }
    }
    unnest();
}

// Each entity in the range is the holder in turn.
static void descend_from_rows(descent down, query_range range, bool through_instances) {
    for (int row = range.offset; range.table->ancestors && row < range_end(range); row++) {
        down.holder = range.table->entities[row];
        spend(1);
        if (!is_ancestor(down.search->world, down.holder)) continue;
        if (through_instances) descend_through_instances(&down, down.holder);
        descend(&down, down.holder);
    }
}

void offer_descendants(query_search *search, ecs_id pattern) {
    const query_term *term = search->term;
    bool self = term->source.flags & REF_SELF, unfragmented = term->traits & TERM_DONT_FRAGMENT;
    bool through_instances = term->traverse != ECS_IS_A && ecs_traits_of(search->world, pattern) & ECS_ID_INHERIT;
    // A cache takes every table with the Parent component, after the others, and decides row by row later.
    bool follows_parents = search->fills_cache && term->traverse == ECS_CHILD_OF;
    uint32_t hidden = search->hidden;
    search->hidden = 0;
    int start = search->options.count;
    offer_holders(search, pattern);
    int holders_end = search->options.count;

    for (int i = start; self && unfragmented && i < holders_end; i++)
        VEC_PUSH(search->options, search->options.items[i]);
    for (int i = start; i < holders_end; i++) {
        option owned = search->options.items[i];
        if (self && !unfragmented) VEC_PUSH(search->options, owned);
        descend_from_rows((descent){search, pattern, owned.id, 0, self}, owned.range, through_instances);
    }

    // The holders' own options were only a way to the others, so those that are kept take their place.
    int reached_end = search->options.count;
    for (int i = holders_end; i < reached_end; i++) {
        option reached = search->options.items[i];
        if (reached.range.table->flags & (hidden | (follows_parents ? ECS_TABLE_PARENT : 0))) continue;
        if (self && unfragmented && reached.holder) {
            offer_rows(search, reached.range, (row_test){ROW_IN_SET, false, pattern}, reached.id, reached.holder);
        } else {
            VEC_PUSH(search->options, reached);
        }
    }
    for (int i = reached_end; i < search->options.count; i++) search->options.items[start++] = search->options.items[i];
    search->options.count = start;
    search->hidden = hidden;
    if (follows_parents) offer_tables(search, ECS_PARENT);
}

// ---- Transitive relationships

// `target` and, depth first, every entity below it that is itself a target.
static void list_targets_below(ecs_world *world, ecs_id relationship, ecs_id target, ecs_ids *targets) {
    const ecs_record *record = ecs_record_of(world, ecs_pair(relationship, target));
    if (!record) return;
    VEC_PUSH(*targets, target);
    nest();
    for (int i = 0; i < record->tables.count; i++) {
        const ecs_table *table = record->tables.items[i];
        spend(2 + (table->ancestors ? table->count : 0));
        for (int row = 0; table->ancestors && row < table->count; row++) {
            list_targets_below(world, relationship, table->entities[row], targets);
        }
    }
    unnest();
}

void list_subtypes(ecs_world *world, ecs_id base, ecs_ids *subtypes) {
    ecs_ids bases = {0};
    list_targets_below(world, ECS_IS_A, base, &bases);
    VEC_PUSH(*subtypes, base);
    for (int i = 0; i < bases.count; i++) {
        const ecs_record *record = ecs_record_of(world, ecs_pair(ECS_IS_A, bases.items[i]));
        for (int at = 0; at < record->tables.count; at++) {
            const ecs_table *table = record->tables.items[at];
            spend(table->count);
            for (int row = 0; row < table->count; row++) VEC_PUSH(*subtypes, table->entities[row]);
        }
    }
    VEC_FREE(bases);
}

static void offer_targets_above(query_search *search, query_range source, const ecs_table *table, ecs_id relationship) {
    nest();
    for (int at = -1; (at = next_pair(table, relationship, at)) >= 0;) {
        offer(search, source, table->ids[at], 0);
        const ecs_slot *slot = ecs_slot_of(search->world, ecs_second(table->ids[at]));
        if (slot) offer_targets_above(search, source, slot->table, relationship);
    }
    unnest();
}

static void offer_every_target(query_search *search, query_range source, ecs_id relationship) {
    for (int row = source.offset; search->term->traits & TERM_REFLEXIVE && row < range_end(source); row++) {
        offer(search, (query_range){source.table, row, 1}, ecs_pair(relationship, source.table->entities[row]), 0);
    }
    // flecs keeps the targets that it found for the previous table, and reuses them if this one has the same first
    // pair. A table with no such pair in between empties them, and so the next one loses its matches.
    target_memo *memo = &search->memos[search->term - search->query->terms];
    int at = next_pair(source.table, relationship, -1);

    if (at < 0)
        memo->table = NULL;
    else if (memo->first_pair != source.table->ids[at])
        *memo = (target_memo){source.table->ids[at], source.table};
    if (memo->table) offer_targets_above(search, source, memo->table, relationship);
}

// Neither end is known: each table with a direct target, newest target first, and then all that it reaches.
// A source that was given by set_var or by an event is treated alike, so it too needs a direct target.
static void offer_every_pair(query_search *search, query_range source, ecs_id pattern) {
    const ecs_record *record = ecs_record_of(search->world, pattern);
    while (record && (record = record->next[ECS_SAME_FIRST])) {
        for (int i = 0; i < record->tables.count; i++) {
            ecs_table *table = record->tables.items[i];
            spend(1);
            if (!table->count || (source.table && table != source.table)) continue;
            offer_every_target(search, source.table ? source : (query_range){.table = table}, ecs_first(pattern));
        }
    }
}

void offer_transitive(query_search *search, query_range source, ecs_id pattern) {
    ecs_world *world = search->world;
    ecs_id relationship = ecs_get_alive(world, ecs_first(pattern)), target = ecs_get_alive(world, ecs_second(pattern));
    bool reflexive = search->term->traits & TERM_REFLEXIVE;
    if (target == ECS_WILDCARD) {
        if (source.table && !(search->term->traits & TERM_SELECTS))
            offer_every_target(search, source, relationship);
        else
            offer_every_pair(search, source, pattern);
    } else if (source.table) {
        if (ecs_table_find(source.table, pattern, 0) >= 0 ||
            ecs_search_up(source.table, source.offset, pattern, relationship)) {
            offer(search, source, pattern, 0);
        } else if (reflexive) {
            offer_rows(search, source, (row_test){ROW_IS, true, target}, pattern, 0);
        }
    } else if (target) {
        query_range itself = entity_range(world, target);
        if (reflexive && !(itself.table->flags & search->hidden)) offer(search, itself, pattern, 0);
        ecs_ids targets = {0};
        list_targets_below(world, relationship, target, &targets);
        for (int i = 0; i < targets.count; i++) offer_tables(search, ecs_pair(relationship, targets.items[i]));
        VEC_FREE(targets);
    }
}
