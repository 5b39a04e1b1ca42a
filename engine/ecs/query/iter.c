// Iterating a query: constraints, pages, and the results that are lists of entities rather than rows of a table.
#include "ecs/api/calls.h"
#include "ecs/query/internal.h"
#include "ecs/query/lifecycle.h"
#include "ecs/storage/ancestry.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/record.h"
#include "ecs/storage/sparse.h"

#include <stddef.h>
#include <string.h>

enum { SPARSE_BATCH = 1024 }; // the most entities that flecs puts in one result taken from sparse sets

void query_iter_blank(query_iter *it, ecs_query *query) {
    memset(it, 0, offsetof(query_iter, ids));
    memset(&it->system, 0, sizeof *it - offsetof(query_iter, system));
    it->world = query->world;
    it->query = query;
    it->system = query->entity;
    it->field_count = query->field_count;
    it->set_fields = (uint32_t)((1ULL << query->field_count) - 1);
    for (int i = query->term_count; i--;) {
        const query_term *term = &query->terms[i];
        it->ids[term->field] = term->id;
        it->sources[term->field] = term_has_fixed_source(term) ? term->source.id : 0;
    }
}

static void check_usable(const ecs_query *query) {
    if (query->deleted || query->world->life == ECS_ENDED) {
        stop_aborted(CODE_NOT_ALIVE, "A query is deleted along with its entity or its world. Make it again.",
                     "the query has been deleted");
    }
}

static void check_depths(const ecs_query *query) {
    query_cache *cache = query->cache;
    if (cache->depths_checked == query->world->ancestors_moved) return;
    cache->depths_checked = query->world->ancestors_moved;
    for (const cache_group *group = cache->first_group; group; group = group->next)
        for (int i = 0; i < group->entries.count; i++) {
            const ecs_table *table = group->entries.items[i]->table;
            if (table->count &&
                ecs_warn_of_stale_depth(query->world, table->entities[0], (int32_t)group->info.id, "cascade"))
                return;
        }
}

void query_begin(query_iter *it, ecs_query *query) {
    check_usable(query);
    query_cache *cache = query->cache;
    if (cache) {
        if (cache->looks_up && !query->world->readonly) query_refresh_caches(query->world);
        if (cache->cascade && cache->cascade->traverse == ECS_CHILD_OF) check_depths(query);
        if (query->plan->callbacks.compare) cache_sort(query);
        cache->seen_version = cache->version;
    }
    ecs_reason_about(query, ECS_REASON_ITERATION);
    search_begin(it, query, false);
}

void query_begin_through(query_iter *it, ecs_query *query, ecs_stage *stage) {
    check_usable(query);
    if (!stage && query->stage && !query->stage->is_freed) stage = query->stage;
    if (!stage)
        ecs_require_one_thread(
            query->world, "a query cannot be iterated through the world itself",
            in_language(
                "Iterate it through the worker's stage, as in query.iter(it).each(...). An immediate system has no "
                "stage, so it cannot be multi_threaded.",
                "Iterate it through the worker's stage, as in ecs_query_iter(it->world, query). An immediate "
                "system has no stage, so it cannot be multi_threaded."));
    query_begin(it, query);
    it->stage = stage;
}

static query_search *unstarted_search(const query_iter *it, const char *method) {
    if (it->search && !it->search->started) return it->search;
    stop_aborted(CODE_INVALID_ITERATOR,
                 "Get a new iterator from the query, and make this call before asking for its first result.",
                 "%s is called on an iterator that has already been advanced", ecs_call_name(method, 0));
}

static binding *constrain(const query_iter *it, int32_t variable) {
    query_search *search = unstarted_search(it, "set_var");
    if (variable < 0 || variable >= it->query->variable_count) {
        stop_aborted(CODE_INVALID_QUERY,
                     "Looking up a variable gives -1 if no term uses its name. Write the name without the $.",
                     "the query has no such variable");
    }
    search->is_constrained = true;
    return &search->bindings[variable];
}

void query_set_variable(query_iter *it, int32_t variable, ecs_id entity) {
    binding *bound = constrain(it, variable);
    ecs_require_alive(it->world, entity, "set_var");
    *bound = (binding){entity_range(it->world, entity), entity};
    ECS_REASON(it->world, VARIABLE, .query = it->query, .count = variable, .entity = entity);
}

void query_set_range(query_iter *it, int32_t variable, query_range range) {
    binding *bound = constrain(it, variable);
    if (!range.table || range.offset < 0 || range.count < 0 || range.count > range.table->count - range.offset) {
        stop_aborted(CODE_INVALID_ARGUMENT, NULL, "set_var is given rows that their table does not have");
    }
    if (!range.count && range.offset) range.count = range.table->count - range.offset;
    *bound = (binding){range, range.count == 1 ? range.table->entities[range.offset] : 0};
    ECS_REASON(it->world, VARIABLE, .query = it->query, .count = variable, .entity = bound->entity);
}

void query_set_group(query_iter *it, uint64_t group) {
    query_search *search = unstarted_search(it, "set_group");
    if (!it->query->cache)
        stop_aborted(CODE_INVALID_QUERY, in_language("Build the query with group_by().", "Give the query .group_by."),
                     in_language("set_group is called on a query that has no groups",
                                 "ecs_iter_set_group is called on a query that has no groups"));
    search->one_group = true;
    search->group = map_get(&it->query->cache->groups, group);
    ECS_REASON(it->world, GROUP, .query = it->query, .id = group);
}

void query_set_page(query_iter *it, int32_t offset, int32_t limit) {
    query_search *search = unstarted_search(it, "page");
    search->page_offset = offset > 0 ? offset : 0;
    search->page_left = limit > 0 ? limit : -1;
    ecs_reason_about(it->query, ECS_REASON_ROWS);
}

void query_set_worker(query_iter *it, int32_t index, int32_t count) {
    query_search *search = unstarted_search(it, "worker");
    if (index < 0 || index >= count)
        stop_aborted(CODE_INVALID_ARGUMENT, "Workers count from 0.", "there is no worker %d of %d", index, count);
    search->worker = index;
    search->workers = count;
    ecs_reason_about(it->query, ECS_REASON_ROWS);
}

// ---- Results that are lists

// If every term is a DontFragment component of $this, the smallest of their sets leads, in its own order.
static bool list_sparse_entities(query_search *search) {
    const ecs_query *query = search->query;
    if (!(query->flags & QUERY_ONLY_SELF) ||
        query->flags & (QUERY_MATCH_PREFAB | QUERY_MATCH_DISABLED | QUERY_HAS_WILDCARDS))
        return false;
    const ecs_record *records[QUERY_MAX_TERMS], *lead = NULL;
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        if (term->oper != TERM_AND || (term->traits & ~TERM_SELECTS) != (TERM_SPARSE | TERM_DONT_FRAGMENT))
            return false;
        if (!(records[i] = ecs_record_of(query->world, term->id))) return false;
        if (!lead || records[i]->sparse.count < lead->sparse.count) lead = records[i];
    }
    for (int at = 0; lead && at < lead->sparse.count; at++) {
        ecs_id entity = lead->sparse.items[at].entity;
        const ecs_slot *slot = ecs_slot_of(query->world, entity);
        bool matches = slot && !(slot->table->flags & ECS_TABLE_HIDDEN);
        for (int i = 0; matches && i < query->term_count; i++) matches = ecs_sparse_find(records[i], entity);
        spend(2 * query->term_count);
        if (matches) VEC_PUSH(search->listed, entity);
    }
    return lead;
}

// A query for nothing but the children of a parent that keeps them in order gives them all at once.
static bool list_ordered_children(query_search *search) {
    const ecs_query *query = search->query;
    const query_term *term = query->terms;
    if (query->term_count != 1 || !(query->flags & QUERY_ONLY_SELF) || term->oper != TERM_AND) return false;
    const ecs_record *record = ecs_is_pair_of(term->id, ECS_CHILD_OF) ? ecs_record_of(query->world, term->id) : NULL;
    if (!record || !(record->flags & ECS_ID_ORDERED)) return false;
    // flecs leaves out prefabs and disabled entities only if one of them holds its parent in the Parent component.
    uint32_t hidden = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < record->children.count; i++) {
            const ecs_slot *slot = ecs_slot_of(query->world, record->children.items[i]);
            uint32_t flags = slot ? slot->table->flags : 0;
            spend(1);
            if (!pass && flags & ECS_TABLE_PARENT && flags & hidden_table_flags(query))
                hidden = hidden_table_flags(query);
            if (pass && slot && !(flags & hidden)) VEC_PUSH(search->listed, record->children.items[i]);
        }
    }
    return true;
}

bool search_advance(query_iter *it) {
    query_search *search = it->search;
    if (!search->started && !search->is_constrained && !it->query->cache &&
        (list_sparse_entities(search) || list_ordered_children(search))) {
        search->started = search->is_listed = true;
    }
    if (!search->is_listed) return search_next(search);
    int32_t left = search->listed.count - search->position;
    if (!left) return false;
    it->entities = search->listed.items + search->position;
    it->count = left > SPARSE_BATCH && it->query->terms[0].traits & TERM_SPARSE ? SPARSE_BATCH : left;
    search->position += it->count;
    return true;
}

// ---- Advancing

static void narrow(query_iter *it, int32_t skip, int32_t count) {
    if (it->entities)
        it->entities += skip;
    else
        it->offset += skip;
    it->count = count;
}

// False if nothing is left of the result.
static bool cut_to_share(query_iter *it) {
    query_search *search = it->search;
    it->frame_offset = search->rows_found;
    search->rows_found += it->count;
    if (!it->count) return !search->worker;
    int32_t skip = search->page_offset < it->count ? search->page_offset : it->count, count = it->count - skip;
    search->page_offset -= skip;
    if (search->page_left >= 0) {
        if (count > search->page_left) count = search->page_left;
        search->page_left -= count;
    }
    if (search->workers) {
        int32_t share = count / search->workers, spare = count % search->workers;
        int32_t first = share * search->worker + (search->worker < spare ? search->worker : spare);
        skip += first;
        it->frame_offset += first;
        count = share + (search->worker < spare);
    }
    narrow(it, skip, count);
    return count;
}

static void report_share(const query_iter *it) {
    const ecs_id *entities = it->entities ? it->entities : it->table->entities + it->offset;
    ECS_REPORT(it->world, SHARE, .worker = it->search->worker, .workers = it->search->workers, .entities = entities,
               .count = it->count, .table = it->entities ? NULL : it->table, .row = it->offset);
}

bool query_next(query_iter *it) {
    query_search *search = it->search;
    if (!search) return false;
    check_usable(it->query);
    search->it = it;
    spend(20);
    do {
        if (search->started) note_result_used(it);
        it->skipped = false;
        if (!search->page_left || !search_advance(it)) {
            note_iteration_finished(it);
            search_end(it);
            return false;
        }
    } while (!cut_to_share(it));
    if (search->workers > 1 && it->count) report_share(it);
    ECS_REASON(it->world, RESULT, .query = it->query, .it = it);
    return true;
}

void query_end(query_iter *it) {
    if (!it->search) return;
    if (it->search->started && !it->query->deleted) note_result_used(it);
    search_end(it);
}

bool query_match(query_iter *it, ecs_query *query, query_range range, int32_t event_term, ecs_id event_id,
                 int32_t *failed_term) {
    query_search *search = search_begin(it, query, false);
    bool fits = true;
    if (query->flags & QUERY_HAS_THIS) {
        fits = range.offset + range.count <= range.table->count;
        search->bindings[0] = (binding){range, fits && range.count == 1 ? range.table->entities[range.offset] : 0};
    }
    if (event_term >= 0) {
        const query_term *term = &query->terms[event_term];
        bool is_pair = ecs_is_pair(event_id);
        if (term->first.variable > 0)
            bind_half(search, &term->first, is_pair ? ecs_first(event_id) : ecs_index(event_id));
        if (term->second.variable > 0) fits &= is_pair && bind_half(search, &term->second, ecs_second(event_id));
    }
    if (fits && search_next(search)) return true;
    if (failed_term) {
        int32_t stuck = search->steps->count ? search->steps->items[search->stuck_step].term : 0;
        *failed_term = stuck < 0 ? 0 : stuck;
    }
    search_end(it);
    return false;
}

// ---- Reading a result

ecs_id query_entity(const query_iter *it, int32_t row) {
    if (it->entities) return it->entities[row];
    return it->table && it->offset + row < it->table->count ? it->table->entities[it->offset + row] : 0;
}

ecs_id query_variable(const query_iter *it, int32_t variable) {
    if (!variable) return it->count == 1 ? query_entity(it, 0) : 0;
    ecs_id entity = it->search ? it->search->bindings[variable].entity : 0;
    return entity ? entity : ECS_WILDCARD;
}

bool query_result_group(const query_iter *it, uint64_t *group) {
    if (!it->search || !it->search->group) return false;
    *group = it->search->group->info.id;
    return true;
}

int32_t query_field_size(const query_iter *it, int32_t field) {
    const ecs_type *type = it->query ? NULL : ecs_type_of(it->world, it->ids[field]);
    for (int i = 0; it->query && i < it->query->term_count; i++) {
        const query_term *term = &it->query->terms[i];
        if (term->field != field) continue;
        const ecs_type *named = ecs_type_of(it->world, term->id);
        if (!named || (type && named != type)) return 0;
        type = named;
    }
    return type ? type->size : 0;
}
