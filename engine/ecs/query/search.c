// Backtracks over a plan's steps. Each change to a variable goes on a trail, so that going back can undo it.
#include "ecs/query/internal.h"
#include "ecs/storage/entity_index.h"

#include <string.h>

static void rebind(query_search *search, int32_t variable, binding value) {
    VEC_PUSH(search->trail, (trail_entry){variable, search->bindings[variable]});
    search->bindings[variable] = value;
}

static void undo(query_search *search, int32_t length) {
    while (search->trail.count > length) {
        trail_entry entry = VEC_POP(search->trail);
        search->bindings[entry.variable] = entry.was;
    }
}

// False if the variable already stands for something else.
static bool bind_entity(query_search *search, int32_t variable, ecs_id entity) {
    const binding *bound = &search->bindings[variable];
    query_range range = entity_range(search->world, entity);
    if (bound->entity) return bound->entity == entity;
    if (bound->range.table && (range.table != bound->range.table || range.offset < bound->range.offset ||
                               range.offset >= range_end(bound->range))) {
        return false;
    }
    rebind(search, variable, (binding){range, entity});
    return true;
}

// Options are listed ahead of time, so a table may have filled or emptied since.
static bool bind_range(query_search *search, int32_t variable, query_range range) {
    if (variable < 0 || !range.table) return true;
    const binding *bound = &search->bindings[variable];
    if (range.offset + range.count > range.table->count || range.table->dead) return false;
    if (!bound->range.table && !range.table->count && !search->wants_empty) return false;
    if (!bound->entity)
        rebind(search, variable, (binding){range, range.count == 1 ? range.table->entities[range.offset] : 0});
    return true;
}

static void make_void(query_search *search, int32_t variable) {
    if (variable < 0 || search->bindings[variable].entity || search->bindings[variable].range.table) return;
    rebind(search, variable, (binding){.entity = ECS_WILDCARD});
}

bool bind_half(query_search *search, const term_ref *ref, ecs_id index) {
    if (ref->variable < 0) return true;
    ecs_id alive = ecs_get_alive(search->world, index);
    return bind_entity(search, ref->variable, alive ? alive : index);
}

static void set_bits(uint32_t *bits, uint32_t mask, uint32_t value) { *bits = (*bits & ~mask) | (value & mask); }

static bool take_term_option(query_search *search, const plan_step *step, const option *taken) {
    const query_term *term = &search->query->terms[taken->term];
    query_iter *it = search->it;
    bool is_comparison = term_is_comparison(term);
    it->ids[term->field] = term->traits & TERM_ANY ? term_pattern(search, term) : taken->id;
    it->sources[term->field] = taken->holder                                 ? taken->holder
                               : term_has_fixed_source(term)                 ? term->source.id
                               : ref_is_any(&term->source) && !taken->absent ? ECS_WILDCARD
                                                                             : 0;
    bool is_set = !taken->absent && term->oper != TERM_NOT_FROM && !is_comparison;
    set_bits(&it->set_fields, field_bit(term), is_set ? UINT32_MAX : 0);
    set_bits(&it->up_fields, field_bit(term), taken->holder ? UINT32_MAX : 0);
    if (step->kind == STEP_RECHECK && taken->holder) search->settled_fields |= field_bit(term);

    if (!taken->absent && !is_comparison) {
        bool is_pair = taken->id & ECS_PAIR;
        if (!bind_half(search, &term->first, is_pair ? ecs_first(taken->id) : ecs_index(taken->id))) return false;
        if (is_pair && !bind_half(search, &term->second, ecs_second(taken->id))) return false;
    }
    if (term->oper == TERM_NOT && !is_comparison) return true;
    // What an optional term or an or-chain has left free stays without a value, and later terms that use it are
    // skipped.
    for (int i = step->term; i <= step->last; i++) {
        make_void(search, search->query->terms[i].first.variable);
        make_void(search, search->query->terms[i].second.variable);
    }
    return true;
}

static bool take_option(query_search *search, const plan_step *step, const option *taken) {
    if (!bind_range(search, step->variable, taken->range)) return false;
    if (step->kind == STEP_TOGGLE) {
        set_bits(&search->it->set_fields, field_bit(&search->query->terms[step->term]), taken->absent ? 0 : UINT32_MAX);
    } else if (step->kind == STEP_LOOKUP && taken->absent) {
        make_void(search, step->variable);
    } else if ((step->kind == STEP_TERM || step->kind == STEP_RECHECK) && taken->id) {
        return take_term_option(search, step, taken);
    }
    return true;
}

// ---- The cache is walked in place, so that it gives tables that join it meanwhile, as flecs's does.

static void rewind_cache(query_search *search) {
    const query_cache *cache = search->query->cache;
    const ecs_table *given = search->bindings[0].range.table;
    search->one_table = given;
    search->in_slices = search->query->plan->callbacks.compare && !search->one_group && !given;
    search->entry = given ? map_get(&cache->entries, (uint64_t)given->serial) : NULL;
    search->match = NULL;
    search->position = 0;
    if (given)
        search->group = search->entry ? search->entry->group : NULL;
    else if (!search->one_group)
        search->group = search->in_slices ? NULL : cache->first_group;
}

static cache_entry *next_entry(query_search *search) {
    const query_cache *cache = search->query->cache;
    if (search->one_table) return search->position++ ? NULL : search->entry;
    if (search->in_slices)
        return search->position < cache->slices.count ? cache->slices.items[search->position++].entry : NULL;
    while (search->group && search->position >= search->group->entries.count) {
        if (search->one_group) return NULL;
        search->group = search->group->next;
        search->position = 0;
    }
    return search->group ? search->group->entries.items[search->position++] : NULL;
}

static bool take_cached(query_search *search) {
    const ecs_query *query = search->query;
    for (;;) {
        spend(2);
        if (search->match) search->match = search->match->next;
        while (!search->match) {
            if (!(search->entry = next_entry(search))) return false;
            search->match = search->entry->matches;
        }
        query_range range = {.table = search->entry->table};
        if (search->in_slices && search->position <= query->cache->slices.count) {
            const cache_slice *slice = &query->cache->slices.items[search->position - 1];
            range = (query_range){slice->entry->table, slice->offset, slice->count};
        }
        if (search->one_table || bind_range(search, 0, range)) break;
        if (query->cache->is_tracking) match_mark_seen(query, search->entry, search->match);
    }
    query_iter *it = search->it;
    search->settled_fields = 0;
    uint32_t fields = query->cache->fields;
    for (int field = 0; field < query->field_count; field++) {
        if (!(fields >> field & 1)) continue;
        it->ids[field] = search->match->fields[field].id;
        it->sources[field] = search->match->fields[field].source;
    }
    set_bits(&it->set_fields, fields, search->match->set_fields);
    set_bits(&it->up_fields, fields, search->match->up_fields);
    return true;
}

// ---- Steps

static bool run_steps(query_search *search, int first, int end, bool resume);

static void list_lookup(query_search *search, const plan_step *step) {
    const ecs_query *query = search->query;
    ecs_id base = search->bindings[query->plan->bases[step->variable]].entity;
    const char *path = strchr(query->variable_names[step->variable], '.') + 1;
    ecs_id found = ecs_slot_of(search->world, base) ? ecs_lookup(search->world, base, path, ".", NULL, false) : 0;
    int oper = query->terms[step->term].oper;
    if (found)
        offer(search, entity_range(search->world, found), 0, 0);
    else if (oper == TERM_NOT || oper == TERM_OPTIONAL)
        offer(search, (query_range){0}, 0, 0)->absent = true;
}

// flecs looks for a cached term's ancestor only until it has found one for the table. So if an earlier term hands on
// the table's rows in several runs, the later runs get the ancestor of the first.
static void list_settled_option(query_search *search, const plan_step *step, query_range rows) {
    const query_term *term = search->term;
    ecs_id id = search->it->ids[term->field], holder = search->it->sources[term->field];
    int32_t first = search->options.count;
    list_term_options(search, step);
    bool is_right = search->options.count - first == range_end(rows) - rows.offset;
    for (int i = first; i < search->options.count; i++) is_right &= search->options.items[i].holder == holder;
    search->options.count = first;
    offer(search, rows, id, holder);
    if (is_right) return;
    warn(CODE_FLECS_QUIRK, "Link the children with ChildOf, or give the query the cache kind QueryCacheNone.",
         "the term %s is read from another child's ancestor, as flecs does for entities with the Parent component; "
         "this contradicts flecs's manual",
         query_term_to_string(search->world, term));
}

static void list_options(query_search *search, int index) {
    const plan_step *step = &search->steps->items[index];
    const query_term *term = search->term = &search->query->terms[step->term < 0 ? 0 : step->term];
    const binding *bound = &search->bindings[step->variable < 0 ? 0 : step->variable];
    query_range range = bound->range;
    bool passes = false;
    switch (step->kind) {
    case STEP_TERM: list_term_options(search, step); break;
    case STEP_CACHE: rewind_cache(search); break;
    case STEP_LOOKUP: list_lookup(search, step); break;
    case STEP_TOGGLE: list_toggle_options(search, term); break;
    case STEP_RECHECK:
        passes = !range.table || !(range.table->flags & ECS_TABLE_PARENT);
        if (passes) break;
        if (search->settled_fields & field_bit(term))
            list_settled_option(search, step, range);
        else
            list_term_options(search, step);
        break;
    case STEP_ALL:
        passes = range.table || bound->entity;
        if (!passes) offer_all_tables(search, term);
        break;
    case STEP_EACH:
        passes = !range.table || bound->entity;
        for (int row = range.offset; !passes && row < range_end(range); row++) {
            offer(search, (query_range){range.table, row, 1}, 0, 0);
        }
        break;
    default: {
        const search_frame *frame = &search->frames[index];
        passes = !run_steps(search, index + 1, step->last, false);
        search->options.count = frame->first;
        undo(search, frame->trail);
    }
    }
    if (passes) offer(search, (query_range){0}, 0, 0);
}

static void enter_step(query_search *search, int index, int previous) {
    search_frame *frame = &search->frames[index];
    *frame = (search_frame){.first = search->options.count,
                            .next = search->options.count,
                            .trail = search->trail.count,
                            .set_fields = search->it->set_fields,
                            .previous = (int16_t)previous};
    list_options(search, index);
    frame->end = search->options.count;
}

static bool take_next(query_search *search, int index) {
    const plan_step *step = &search->steps->items[index];
    search_frame *frame = &search->frames[index];
    for (;;) {
        undo(search, frame->trail);
        search->it->set_fields = frame->set_fields;
        search->options.count = frame->end;
        if (step->kind == STEP_CACHE) return take_cached(search);
        if (frame->next == frame->end) return false;
        spend(4);
        if (take_option(search, step, &search->options.items[frame->next++])) return true;
    }
}

static bool run_steps(query_search *search, int first, int end, bool resume) {
    if (first == end) return !resume;
    int index = resume ? search->last_step : first;
    if (!resume) enter_step(search, first, -1);
    while (index >= 0) {
        const plan_step *step = &search->steps->items[index];
        if (!first && index > search->stuck_step) search->stuck_step = index;
        if (!take_next(search, index)) {
            index = search->frames[index].previous;
            continue;
        }
        int next = step->kind == STEP_NONE_OF ? step->last : index + 1;
        if (next == end) {
            search->last_step = index;
            return true;
        }
        enter_step(search, next, index);
        index = next;
    }
    return false;
}

// ---- Searches

query_search *search_begin(query_iter *it, ecs_query *query, bool fills_cache) {
    query_plan *plan = query->plan;
    query_search *search = plan->spare;
    plan->spare = NULL;
    if (!search) {
        search = NEW(query_search);
        search->frames = NEW_ARRAY(search_frame, plan->steps.count + plan->table_steps.count);
        search->bindings = NEW_ARRAY(binding, query->variable_count);
        search->memos = NEW_ARRAY(target_memo, query->term_count);
    }
    spend(10);
    query_search old = *search;
    *search = (query_search){.query = query,
                             .world = query->world,
                             .steps = fills_cache ? &plan->table_steps : &plan->steps,
                             .frames = old.frames,
                             .bindings = old.bindings,
                             .memos = old.memos,
                             .options = old.options,
                             .trail = old.trail,
                             .listed = old.listed,
                             .fills_cache = fills_cache,
                             .wants_empty = fills_cache || query->flags & QUERY_MATCH_EMPTY_TABLES,
                             .page_left = -1};
    search->options.count = search->trail.count = search->listed.count = 0;
    memset(search->bindings, 0, (size_t)query->variable_count * sizeof(binding));
    memset(search->memos, 0, (size_t)query->term_count * sizeof(target_memo));
    query_iter_blank(it, query);
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        if (term_has_no_source(term) || term->oper == TERM_NOT || term->oper == TERM_NOT_FROM)
            it->set_fields &= ~field_bit(term);
    }
    search->it = it;
    return it->search = search;
}

bool search_next(query_search *search) {
    const ecs_query *query = search->query;
    query_iter *it = search->it;
    const query_range *rows = &search->bindings[0].range;
    do {
        bool resume = search->started;
        search->started = true;
        if (query->plan->has_no_result || !run_steps(search, 0, search->steps->count, resume)) return false;
    } while (rows->table && rows->offset + rows->count > rows->table->count);

    it->table = rows->table;
    it->offset = rows->offset;
    it->count = rows->table ? range_end(*rows) - rows->offset : 0;
    for (int i = 0; query->variable_count > 1 && i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        if (term->source.variable > 0 && term->source.name && !(it->up_fields & field_bit(term))) {
            it->sources[term->field] = query_variable(it, term->source.variable);
        }
    }
    return true;
}

void search_free(query_search *search) {
    if (!search) return;
    VEC_FREE(search->options);
    VEC_FREE(search->trail);
    VEC_FREE(search->listed);
    heap_free(search->frames);
    heap_free(search->bindings);
    heap_free(search->memos);
    heap_free(search);
}

// One search is kept for the next iteration.
void search_end(query_iter *it) {
    search_free(it->query->plan->spare);
    it->query->plan->spare = it->search;
    it->search = NULL;

    if (!it->entities) return;
    it->entities = NULL; // they were the search's
    it->count = 0;
}
