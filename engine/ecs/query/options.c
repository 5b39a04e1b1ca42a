// The ways in which one term can match, given the variables that are bound so far.
#include "ecs/query/internal.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/record.h"
#include "ecs/storage/sparse.h"

static const query_range unchanged = {0};

query_range entity_range(ecs_world *world, ecs_id entity) {
    const ecs_slot *slot = ecs_slot_of(world, entity);
    return slot ? (query_range){slot->table, slot->row, 1} : unchanged;
}

uint32_t hidden_table_flags(const ecs_query *query) {
    return ECS_TABLE_NOT_QUERYABLE | (query->flags & QUERY_MATCH_PREFAB ? 0 : ECS_TABLE_PREFAB) |
           (query->flags & QUERY_MATCH_DISABLED ? 0 : ECS_TABLE_DISABLED);
}

static ecs_id value_of(const query_search *search, const term_ref *ref) {
    if (!(ref->flags & REF_VARIABLE)) return ref->id;
    ecs_id entity = ref->variable < 0 ? 0 : search->bindings[ref->variable].entity;
    return entity ? entity : ECS_WILDCARD;
}

ecs_id term_pattern(const query_search *search, const query_term *term) {
    if (!((term->first.flags | term->second.flags) & REF_VARIABLE)) return term->id;
    ecs_id first = value_of(search, &term->first);
    return (term->id & ECS_ID_FLAGS) | (term->id & ECS_PAIR ? ecs_pair(first, value_of(search, &term->second)) : first);
}

option *offer(query_search *search, query_range range, ecs_id id, ecs_id holder) {
    spend(2);
    option *added = VEC_ADD(search->options);
    *added = (option){range, id, holder, (int8_t)(search->term - search->query->terms), false};
    return added;
}

// ---- A source that is bound

static void offer_matching_ids(query_search *search, query_range range, ecs_id pattern) {
    const ecs_table *table = range.table;
    if (pattern == ecs_pair(ECS_CHILD_OF, 0)) {
        if (!(table->flags & (ECS_TABLE_CHILD_OF | ECS_TABLE_PARENT))) offer(search, range, pattern, 0);
        return;
    }
    bool wants_more = ecs_is_wildcard(pattern) && !(search->term->traits & TERM_ANY);
    for (int at = ecs_table_find(table, pattern, 0); at >= 0; at = ecs_table_find(table, pattern, at + 1)) {
        if (pattern == ECS_WILDCARD && table->ids[at] & ECS_ID_FLAGS) return;
        offer(search, range, table->ids[at], 0);
        if (!wants_more) return;
    }
}

// Steps through the DontFragment pairs that match a wildcard; pass NULL for the first.
static ecs_record *next_unfragmented(ecs_world *world, ecs_id pattern, ecs_record *record) {
    int list = ecs_first(pattern) != ECS_WILDCARD    ? ECS_SAME_FIRST
               : ecs_second(pattern) != ECS_WILDCARD ? ECS_SAME_SECOND
                                                     : ECS_UNFRAGMENTED;
    if (!record) record = list == ECS_UNFRAGMENTED ? &world->unfragmented : ecs_record_of(world, pattern);
    while (record && (record = record->next[list])) {
        spend(1);
        if (record->flags & ECS_ID_DONT_FRAGMENT && ecs_is_pair(record->id) && !ecs_is_wildcard(record->id)) break;
    }
    return record;
}

static void offer_unfragmented_in(query_search *search, query_range range, ecs_id pattern) {
    const ecs_record *all = ecs_record_of(search->world, pattern);
    if (!ecs_is_wildcard(pattern)) {
        offer_rows(search, range, (row_test){ROW_IN_SET, true, pattern}, pattern, 0);
    } else if (all && all->flags & ECS_ID_EXCLUSIVE) {
        for (int row = range.offset; row < range_end(range); row++) {
            const ecs_sparse_entry *entry = ecs_sparse_find(all, range.table->entities[row]);
            if (!entry || !entry->targets.count) continue;
            offer(search, (query_range){range.table, row, 1}, ecs_pair(ecs_first(pattern), entry->targets.items[0]), 0);
        }
    } else {
        for (ecs_record *record = NULL; (record = next_unfragmented(search->world, pattern, record));) {
            offer_rows(search, range, (row_test){ROW_IN_SET, true, record->id}, record->id, 0);
        }
    }
}

static bool may_match_unfragmented(const query_term *term, ecs_id pattern) {
    return term->traits & TERM_DONT_FRAGMENT ||
           (ecs_is_pair(pattern) && term->first.flags & REF_VARIABLE && !(term->traits & TERM_ANY));
}

static void offer_owned(query_search *search, query_range range, ecs_id pattern) {
    if (range.table->flags & ECS_TABLE_PARENT && ecs_is_pair_of(pattern, ECS_CHILD_OF)) {
        ecs_id id = ecs_pair(ECS_CHILD_OF, parent_in_row(range.table, range.offset));
        if (ecs_second(id) && ecs_id_matches(id, pattern)) offer(search, range, id, 0);
        return;
    }
    offer_matching_ids(search, range, pattern);
    if (may_match_unfragmented(search->term, pattern)) offer_unfragmented_in(search, range, pattern);
}

static void offer_bound(query_search *search, query_range range, ecs_id pattern) {
    const query_term *term = search->term;
    int before = search->options.count;
    if (term->source.flags & REF_SELF) offer_owned(search, range, pattern);
    bool owns = search->options.count > before;
    if (!(term->source.flags & REF_UP) || (owns && !(term->traits & TERM_DONT_FRAGMENT))) return;
    ecs_id id = pattern, holder = find_ancestor(search, range, &id);
    if (holder && owns)
        offer_rows(search, range, (row_test){ROW_IN_SET, false, pattern}, id, holder);
    else if (holder)
        offer(search, range, id, holder);
}

// ---- A source that is free

void offer_tables(query_search *search, ecs_id pattern) {
    const ecs_record *record = ecs_record_of(search->world, pattern);
    for (int i = 0; record && i < record->tables.count; i++) {
        ecs_table *table = record->tables.items[i];
        if (!(table->flags & search->hidden)) offer_matching_ids(search, (query_range){.table = table}, pattern);
    }
}

void offer_all_tables(query_search *search, const query_term *term) {
    search->term = term;
    search->hidden = hidden_table_flags(search->query);
    for (int i = 0; i < search->world->tables.count; i++) {
        ecs_table *table = search->world->tables.items[i];
        if (!(table->flags & search->hidden)) offer(search, (query_range){.table = table}, ECS_WILDCARD, 0);
    }
}

// Last first. Entities that are neighbours in a table as well make one option.
static void offer_sparse_set(query_search *search, const ecs_record *record) {
    int before = search->options.count;
    for (int i = record ? record->sparse.count : 0; i--;) {
        query_range range = entity_range(search->world, record->sparse.items[i].entity);
        if (!range.table || range.table->flags & search->hidden) continue;
        query_range *last = search->options.count > before ? &VEC_LAST(search->options).range : NULL;
        if (!last || last->table != range.table || !term_matches_this(search->term) ||
            (range.offset != last->offset - 1 && range.offset != last->offset + last->count)) {
            offer(search, range, record->id, 0);
            continue;
        }
        if (range.offset < last->offset) last->offset--;
        last->count++;
    }
}

static void offer_children(query_search *search, const ecs_record *record) {
    if (!record) return;
    if (!(record->flags & ECS_ID_ORDERED)) offer_tables(search, record->id);
    for (int i = 0; record->flags & ECS_ID_ORDERED && i < record->children.count; i++) {
        query_range child = entity_range(search->world, record->children.items[i]);
        if (child.table) offer(search, child, record->id, 0);
    }
}

// Whoever has the id itself.
void offer_holders(query_search *search, ecs_id pattern) {
    const query_term *term = search->term;
    ecs_world *world = search->world;
    if (ecs_is_pair_of(pattern, ECS_CHILD_OF) && ecs_second(pattern) && term->oper == TERM_AND &&
        !(term->traits & TERM_ANY) && !search->fills_cache) {
        const ecs_record *record = ecs_record_of(world, pattern);
        if (!ecs_is_wildcard(pattern)) {
            offer_children(search, record);
            return;
        }
        // Parent by parent, and here flecs does not leave out prefabs and disabled entities.
        uint32_t hidden = search->hidden;
        search->hidden = ECS_TABLE_NOT_QUERYABLE;
        while (record && (record = record->next[ECS_SAME_FIRST])) {
            if (ecs_second(record->id)) offer_children(search, record);
        }
        search->hidden = hidden;
        return;
    }
    if (pattern == ecs_pair(ECS_CHILD_OF, ECS_WILDCARD) && term->traits & TERM_ANY) offer_tables(search, ECS_PARENT);
    offer_tables(search, pattern);
    if (!may_match_unfragmented(term, pattern)) return;
    if (!ecs_is_wildcard(pattern)) offer_sparse_set(search, ecs_record_of(world, pattern));
    for (ecs_record *record = NULL; ecs_is_wildcard(pattern) && (record = next_unfragmented(world, pattern, record));) {
        offer_sparse_set(search, record);
    }
}

static bool is_in_use(const ecs_record *record) {
    for (int i = 0; i < record->tables.count; i++) {
        if (record->tables.items[i]->count) return true;
    }
    return record->sparse.count || record->children.count;
}

// Each id like the pattern that a table with rows has, once. A half that is not listed stays a wildcard.
// flecs gives these in hash order; here they come in the order of the tables.
static void offer_ids_of_tables(query_search *search, ecs_id pattern, bool lists_first, bool lists_second) {
    ecs_world *world = search->world;
    Map seen = {0};
    for (int i = 0; i < world->tables.count; i++) {
        ecs_table *table = world->tables.items[i];
        for (int at = 0; table->count && at < table->id_count; at++) {
            ecs_id id = table->ids[at];
            if ((id & ECS_ID_FLAGS) != (pattern & ECS_ID_FLAGS)) continue;
            if (!lists_first)
                id = ecs_pair(ECS_WILDCARD, ecs_second(id));
            else if (!lists_second && ecs_is_pair(id))
                id = ecs_pair(ecs_first(id), ECS_WILDCARD);
            if (!map_get(&seen, id)) offer(search, unchanged, id, 0);
            map_put(&seen, id, table);
        }
    }
    map_free(&seen);
}

// The source is _: does anything have the id, or which ids like it does anything have?
static void offer_used_ids(query_search *search, ecs_id pattern) {
    const query_term *term = search->term;
    ecs_world *world = search->world;
    const ecs_record *record = ecs_record_of(world, pattern);
    bool lists_first =
        (ecs_is_pair(pattern) ? ecs_first(pattern) : pattern) == ECS_WILDCARD && !ref_is_any(&term->first);
    bool lists_second = ecs_is_pair(pattern) && ecs_second(pattern) == ECS_WILDCARD && !ref_is_any(&term->second);
    if (!lists_first && !lists_second) {
        if (record && (record->tables.count || record->children.count)) offer(search, unchanged, pattern, 0);
    } else if (ecs_is_pair(pattern) && pattern != ecs_pair(ECS_WILDCARD, ECS_WILDCARD)) {
        while (record && (record = record->next[lists_first ? ECS_SAME_SECOND : ECS_SAME_FIRST])) {
            if (is_in_use(record) && ecs_second(record->id)) offer(search, unchanged, record->id, 0);
        }
    } else {
        offer_ids_of_tables(search, pattern, lists_first, lists_second);
    }
}

// ---- and_from, or_from and not_from

bool contributes_to_from(ecs_world *world, ecs_id id) { return !(ecs_traits_of(world, id) & ECS_ID_DONT_INHERIT); }

// Counts the first `limit` ids of `list` that `table` has, or lacks.
static int count_listed(const ecs_table *list, int limit, const ecs_table *table, bool present) {
    int count = 0;
    for (int i = 0; i < limit; i++) {
        count +=
            contributes_to_from(list->world, list->ids[i]) && (ecs_table_find(table, list->ids[i], 0) >= 0) == present;
    }
    return count;
}

static void offer_from_list(query_search *search, query_range source, ecs_id list_entity) {
    const ecs_table *list = ecs_table_of(search->world, list_entity);
    int oper = search->term->oper;
    if (source.table) {
        bool found = count_listed(list, list->id_count, source.table, oper != TERM_AND_FROM);
        if (found == (oper == TERM_OR_FROM)) offer(search, source, list_entity, 0);
        return;
    }
    for (int i = 0; i < list->id_count; i++) {
        if (!contributes_to_from(search->world, list->ids[i])) continue;
        const ecs_record *record = ecs_record_of(search->world, list->ids[i]);
        for (int at = 0; at < record->tables.count; at++) {
            ecs_table *table = record->tables.items[at];
            bool rejected = oper == TERM_OR_FROM ? count_listed(list, i, table, true)
                                                 : count_listed(list, list->id_count, table, false);
            if (!rejected && !(table->flags & search->hidden))
                offer(search, (query_range){.table = table}, list_entity, 0);
        }
        if (oper == TERM_AND_FROM) return;
    }
}

// ---- Terms

static void offer_id(query_search *search, query_range source, ecs_id pattern) {
    const query_term *term = search->term;
    if (ref_is_any(&term->source))
        offer_used_ids(search, pattern);
    else if (term->oper >= TERM_AND_FROM)
        offer_from_list(search, source, pattern);
    else if (term->traits & TERM_TRANSITIVE)
        offer_transitive(search, source, pattern);
    else if (source.table)
        offer_bound(search, source, pattern);
    else if (term->source.flags & REF_UP)
        offer_descendants(search, pattern);
    else if (term->id == ECS_ANY)
        offer_all_tables(search, term);
    else
        offer_holders(search, pattern);
}

// Leaves out what the term's operator makes of the matches.
static void offer_matches(query_search *search, const query_term *term, query_range source) {
    search->term = term;
    search->hidden = term_matches_this(term) ? hidden_table_flags(search->query) : 0;
    if (term_is_comparison(term)) {
        offer_comparison(search, source);
        return;
    }
    ecs_id pattern = term_pattern(search, term);
    if (!(term->traits & TERM_SUBTYPES)) {
        offer_id(search, source, pattern);
        return;
    }
    ecs_ids subtypes = {0};
    list_subtypes(search->world, term->first.id, &subtypes);
    for (int i = 0; i < subtypes.count; i++) {
        ecs_id subtype = subtypes.items[i];
        offer_id(search, source, ecs_is_pair(pattern) ? ecs_pair(subtype, ecs_second(pattern)) : subtype);
    }
    VEC_FREE(subtypes);
}

// A bound source takes the first alternative that matches. A free one takes the matches of each in turn, except those
// that an earlier alternative has given.
static void offer_alternatives(query_search *search, const query_term *first, const query_term *last,
                               query_range source) {
    int start = search->options.count;
    for (const query_term *term = first; term <= last; term++) {
        int kept = search->options.count;
        offer_matches(search, term, source);
        int end = search->options.count;
        if (source.table && end > start) {
            search->options.count = start + 1;
            return;
        }
        for (int i = kept; i < end; i++) {
            option candidate = search->options.items[i];
            for (const query_term *earlier = first; earlier < term && search->options.count == end; earlier++) {
                offer_matches(search, earlier, candidate.range);
            }
            if (search->options.count == end) search->options.items[kept++] = candidate;
            search->options.count = end;
        }
        search->options.count = kept;
    }
}

static void offer_absence(query_search *search, query_range source) {
    offer(search, source, term_pattern(search, search->term), 0)->absent = true;
}

static void offer_with_operator(query_search *search, const query_term *term, query_range source) {
    int start = search->options.count;
    offer_matches(search, term, source);
    if (term_is_comparison(term) || (term->oper != TERM_NOT && term->oper != TERM_OPTIONAL)) return;
    if (search->options.count > start && term->oper == TERM_NOT && !(term->traits & TERM_TOGGLE)) { // that may be off
        search->options.count = start;
        if (!(term->traits & TERM_DONT_FRAGMENT) || term->source.flags & REF_UP) return;
        ecs_id pattern = term_pattern(search, term);
        offer_rows(search, source, (row_test){ROW_IN_SET, false, pattern}, pattern, 0);
        for (int i = start; i < search->options.count; i++) search->options.items[i].absent = true;
        return;
    }
    // For an id that does not fragment, flecs gives the rows that have it, and then all rows if the first one lacks it.
    if (search->options.count == start ||
        (term->traits & TERM_DONT_FRAGMENT && search->options.items[start].range.offset != source.offset)) {
        offer_absence(search, source);
    }
}

static bool is_void(const query_search *search, const term_ref *ref) {
    if (ref->variable < 0) return false;
    const binding *bound = &search->bindings[ref->variable];
    return bound->entity == ECS_WILDCARD && !bound->range.table;
}

static void offer_step(query_search *search, const plan_step *step, query_range source) {
    const query_term *term = &search->query->terms[step->term];
    if (step->last > step->term)
        offer_alternatives(search, term, &search->query->terms[step->last], source);
    else
        offer_with_operator(search, term, source);
}

// With the Parent component, rows of one table have different parents.
static bool differs_by_row(const query_search *search, const query_term *term, const ecs_table *table) {
    if (!table || !(table->flags & ECS_TABLE_PARENT)) return false;
    if (ecs_is_pair_of(term->id, ECS_CHILD_OF) && ecs_second(term->id)) return true;
    if (term->traverse != ECS_CHILD_OF) return false;
    return !(term->source.flags & REF_SELF) || ecs_table_find(table, term_pattern(search, term), 0) < 0;
}

void list_term_options(query_search *search, const plan_step *step) {
    const query_term *term = search->term = &search->query->terms[step->term];
    if (is_void(search, &term->source) || is_void(search, &term->first) || is_void(search, &term->second)) {
        offer_absence(search, unchanged);
        return;
    }
    query_range source = step->variable < 0 ? unchanged : search->bindings[step->variable].range;
    if (term_has_fixed_source(term)) {
        if (!ecs_is_alive(search->world, term->source.id)) {
            stop_aborted(CODE_NOT_ALIVE, "Delete the query or system before the entity that it reads from.",
                         "the source of the query's term %s is not alive", query_term_to_string(search->world, term));
        }
        source = entity_range(search->world, term->source.id);
    } else if (step->variable >= 0 && !source.table && search->bindings[step->variable].entity) {
        return; // bound to something that is not alive
    }

    if (!differs_by_row(search, term, source.table)) {
        offer_step(search, step, source);
    } else if (search->fills_cache) {
        offer(search, source, term->id, 0);
    } else {
        for (int row = source.offset; row < range_end(source); row++) {
            offer_step(search, step, (query_range){source.table, row, 1});
        }
    }
}
