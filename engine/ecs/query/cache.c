// Keeps the tables that match a cached query, as tables and ancestors come and go.
// ---- Entries
#include "ecs/query/internal.h"
#include "ecs/query/lifecycle.h"
#include "ecs/storage/record.h"

static void drop_entry(const ecs_query *query, cache_entry *entry) {
    map_put(&query->cache->entries, (uint64_t)entry->table->serial, NULL);
    entry->matches = NULL;
    leave_group(query, entry);
}

// Adds a result to its table's matches. The first of a series replaces those that it had, in the same memory.
static void record_match(const ecs_query *query, const query_iter *it) {
    query_cache *cache = query->cache;
    cache_entry *entry = map_get(&cache->entries, (uint64_t)it->table->serial);
    if (!entry) {
        entry = NEW(cache_entry);
        entry->table = it->table;
        map_put(&cache->entries, (uint64_t)it->table->serial, entry);
    }
    bool is_first = entry != cache->last_recorded;
    cache->last_recorded = entry;
    if (is_first) entry->unused = entry->matches;
    cache_match *match = entry->unused;
    if (match)
        entry->unused = match->next;
    else
        match = heap_alloc(sizeof *match + (size_t)query->field_count * sizeof match->fields[0]);
    *(is_first ? &entry->matches : &entry->last_match->next) = match;
    entry->last_match = match;
    match->next = NULL;
    match->set_fields = it->set_fields;
    match->up_fields = it->up_fields;
    for (int field = 0; field < query->field_count; field++) {
        match->fields[field].id = it->ids[field];
        match->fields[field].source = it->sources[field];
    }
    entry->round = cache->round;
    cache->has_matched = true;
    if (is_first) join_group(query, entry);
}

static void match_table(ecs_query *query, ecs_table *table) {
    query_iter *it = NEW(query_iter);
    query_search *search = search_begin(it, query, true);
    search->bindings[0].range.table = table;
    while (search_next(search)) record_match(query, it);
    search_end(it);
    heap_free(it);
}

static void warn_of_repeats(void) {
    warn(CODE_FLECS_QUIRK, "Put a term without `up` first, or give the query the cache kind QueryCacheNone.",
         "this cached query gives ordered children several times each, as flecs does; this contradicts flecs's manual");
}

// Tables that are new to the cache join it in the order in which an uncached query would give them.
static void refill(ecs_query *query) {
    query_cache *cache = query->cache;
    cache->is_stale = false;
    cache->round++;
    cache->last_recorded = NULL;
    cache->version++;
    query_iter it;
    int32_t last_row = 0;
    for (query_search *search = search_begin(&it, query, true); search_next(search) && it.table;) {
        const cache_entry *entry = map_get(&cache->entries, (uint64_t)it.table->serial);
        if (it.table->flags & ECS_TABLE_PARENT) {
            if (!entry || entry->round != cache->round) match_table(query, it.table);
            continue;
        }
        // Children that are kept in order are found one at a time, and flecs caches their whole table for each.
        int32_t row = search->bindings[0].range.offset;
        if (entry && entry == cache->last_recorded && row != last_row) warn_of_repeats();
        last_row = row;
        record_match(query, &it);
    }
    search_end(&it);

    VEC(cache_entry *) lost = {0};
    for (const cache_group *group = cache->first_group; group; group = group->next) {
        for (int i = 0; i < group->entries.count; i++) {
            if (group->entries.items[i]->round != cache->round) VEC_PUSH(lost, group->entries.items[i]);
        }
    }
    for (int i = 0; i < lost.count; i++) drop_entry(query, lost.items[i]);
    VEC_FREE(lost);
}

// ---- Creation

// Whether flecs would give the query a cache; sets *error if it would refuse to go without one, or to make one.
static bool wants_cache(const ecs_query *query, const query_desc *desc, bool needs_cache, const char **error) {
    int cacheable = 0, selecting = 0;
    bool has_row_tests = desc->callbacks.compare;
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        has_row_tests |=
            term->traits & TERM_TOGGLE || term->traverse == ECS_CHILD_OF ||
            (ecs_is_pair_of(term->id, ECS_CHILD_OF) && term->oper == TERM_AND && !(term->traits & TERM_ANY));
        if (!(term->traits & TERM_CACHEABLE)) continue;
        cacheable++;
        selecting += term->oper != TERM_NOT && term->oper != TERM_OPTIONAL;
    }
    bool is_whole = cacheable == query->term_count && !has_row_tests;
    if (desc->cache_kind == CACHE_NONE && needs_cache)
        *error = "order_by, group_by, cascade and detect_changes need a cache";
    if (desc->cache_kind == CACHE_ALL && !is_whole)
        *error = "QueryCacheAll is asked for, but some terms cannot be cached";
    if (desc->cache_kind == CACHE_NONE || (desc->cache_kind == CACHE_DEFAULT && !desc->entity && !needs_cache))
        return false;
    return cacheable && (is_whole || needs_cache || selecting);
}

// Notes which fields the cache holds, and which terms order it. Of several such terms, the first counts.
static void survey_terms(query_cache *cache, const ecs_query *query) {
    for (int i = query->term_count; i--;) {
        const query_term *term = &query->terms[i];
        if (term->source.flags & REF_CASCADE) cache->cascade = term;
        if (!(term->traits & TERM_CACHEABLE)) continue;
        cache->fields |= field_bit(term);
        cache->looks_up |= (term->source.flags & REF_UP) != 0;
        if (term->id == cache->order_by && term->oper == TERM_AND) cache->order_term = term;
    }
}

// Whether any term is more than a plain test of a table's ids.
static bool has_choices(const ecs_query *query) {
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        if (!(term->traits & TERM_CACHEABLE) || term->traits & TERM_TOGGLE) return true;
        if (term->oper == TERM_OR || term->oper >= TERM_AND_FROM || ecs_is_pair_of(term->id, ECS_CHILD_OF)) return true;
    }
    return false;
}

const char *cache_create(ecs_query *query, const query_desc *desc) {
    query_cache cache = {.group_by = desc->group_by, .order_by = desc->order_by, .seen_version = -1};
    survey_terms(&cache, query);
    bool is_grouped = desc->group_by || desc->callbacks.group_of;
    bool needs_cache = is_grouped || cache.cascade || desc->callbacks.compare || query->flags & QUERY_DETECT_CHANGES;
    const char *error = NULL;
    if (query->flags & QUERY_DETECT_CHANGES && desc->callbacks.compare)
        return "detect_changes cannot be combined with order_by";
    if (!wants_cache(query, desc, needs_cache, &error) || error) {
        return !error && cache.cascade ? "cascade needs a cache, and this query's terms cannot be cached" : error;
    }
    if (is_grouped && cache.cascade) {
        stop_aborted(CODE_INVALID_QUERY, "cascade groups tables by depth, so choose one of the two.",
                     "a query has both cascade and group_by");
    }
    if (desc->callbacks.compare && desc->order_by && !cache.order_term) {
        return format_string("order_by needs %s as a required term that can be cached (a sparse one cannot)",
                             ecs_label(query->world, desc->order_by));
    }
    if (cache.cascade && !(cache.cascade->traits & TERM_CACHEABLE)) cache.cascade = NULL;
    if (cache.cascade) {
        query->flags |=
            QUERY_GROUPS_ORDERED | (cache.cascade->source.flags & REF_DESCENDING ? QUERY_GROUPS_DESCENDING : 0);
    }
    // flecs keeps no versions in the simplest caches.
    cache.can_track = needs_cache || has_choices(query) || cache.looks_up || query->flags & QUERY_HAS_WILDCARDS;
    query->cache = heap_copy(&cache, sizeof cache);
    return NULL;
}

// Makes `set` count as a change of the component.
static void watch_writes(ecs_world *world, ecs_id id) {
    ecs_record_ensure(world, id)->flags |= ECS_WATCH_SET;
    if (id < ECS_LOW_ID_END) world->set_is_watched[id] = true;
}

void cache_start(ecs_query *query) {
    query_cache *cache = query->cache;
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        if (term == cache->order_term || (query->flags & QUERY_DETECT_CHANGES && term->traits & TERM_CACHEABLE)) {
            watch_writes(query->world, term->id);
        }
    }
    VEC_PUSH(query->world->queries->cached, query);
    refill(query);
    if (query->plan->callbacks.compare) cache_sort(query);
}

void cache_destroy(ecs_query *query) {
    query_registry *registry = query->world->queries;
    for (int i = registry->cached.count; i--;) {
        if (registry->cached.items[i] != query) continue;
        VEC_REMOVE(registry->cached, i);
        break;
    }
    drop_all_groups(query);
    map_free(&query->cache->entries);
    VEC_FREE(query->cache->slices);
}

bool query_is_idle(const ecs_query *query) { return query->cache && !query->cache->has_matched; }

// ---- News from storage

#define FOR_EACH_CACHED(query, world)                                                                                  \
    for (int index = 0; (world)->queries && index < (world)->queries->cached.count &&                                  \
                        ((query) = (world)->queries->cached.items[index]);                                             \
         index++)

void query_table_created(ecs_world *world, ecs_table *table) {
    ecs_query *query;
    FOR_EACH_CACHED(query, world) {
        if (!(table->flags & hidden_table_flags(query))) match_table(query, table);
    }
}

void query_table_deleted(ecs_world *world, ecs_table *table) {
    ecs_query *query;
    FOR_EACH_CACHED(query, world) {
        cache_entry *entry = map_get(&query->cache->entries, (uint64_t)table->serial);
        if (entry) drop_entry(query, entry);
    }
}

void query_ancestor_changed(ecs_world *world, ecs_id id) {
    ecs_id family = ecs_is_pair(id) ? ecs_pair(ecs_first(id), ECS_WILDCARD) : id;
    ecs_query *query;
    FOR_EACH_CACHED(query, world) {
        for (int i = 0; query->cache->looks_up && i < query->term_count; i++) {
            const query_term *term = &query->terms[i];
            if (!(term->source.flags & REF_UP) || !(term->traits & TERM_CACHEABLE)) continue;
            if (term->id == id || term->id == family || family == ecs_pair(term->traverse, ECS_WILDCARD) ||
                family == ecs_pair(ECS_IS_A, ECS_WILDCARD)) {
                query->cache->is_stale = world->queries->has_stale = true;
            }
        }
    }
}

void query_refresh_caches(ecs_world *world) {
    if (!world->queries || !world->queries->has_stale) return;
    world->queries->has_stale = false;
    ecs_query *query;
    FOR_EACH_CACHED(query, world) {
        if (query->cache->is_stale) refill(query);
    }
}
