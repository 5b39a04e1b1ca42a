// Why a query does or does not match. Its own steps are run by the ordinary search, a term at a time.
#include "ecs/query/internal.h"

#include <string.h>

void (*ecs_reason_listener)(const ecs_reason *reason);

// A cache answers for many terms at once, and may be stale, so these work on a copy that has none.
typedef struct {
    ecs_query query;
    query_plan plan;
    query_term terms[QUERY_MAX_TERMS];
    query_iter it;
} uncached;

static uncached *copy_without_cache(const ecs_query *query) {
    uncached *copy = NEW(uncached);
    copy->query = *query;
    copy->query.cache = NULL;
    copy->query.plan = &copy->plan;
    copy->query.terms = memcpy(copy->terms, query->terms, (size_t)query->term_count * sizeof(query_term));
    copy->plan.hidden_variables = query->plan->hidden_variables;
    memcpy(copy->plan.bases, query->plan->bases, sizeof copy->plan.bases);
    make_plans(&copy->query);
    return copy;
}

static void free_copy(uncached *copy) {
    search_free(copy->plan.spare);
    VEC_FREE(copy->plan.steps);
    heap_free(copy);
}

// A search stops the run when it meets such a term.
static bool source_is_gone(const ecs_query *query, const query_term *term) {
    return term_has_fixed_source(term) && !ecs_is_alive(query->world, term->source.id);
}

static bool can_search(const ecs_query *query) {
    for (int i = 0; i < query->term_count; i++)
        if (source_is_gone(query, &query->terms[i])) return false;
    return true;
}

// The search stays open, on its first result.
static bool try_steps(uncached *copy, const step_list *steps, ecs_id entity) {
    if (copy->it.search) search_end(&copy->it);
    query_search *search = search_begin(&copy->it, &copy->query, false);
    search->steps = steps;
    if (entity) search->bindings[0] = (binding){entity_range(search->world, entity), entity};
    return search_next(search);
}

static uint32_t named_variables(const query_term *term) {
    uint32_t bits = 0;
    const term_ref *refs[] = {&term->source, &term->first, &term->second};
    for (int i = 0; i < COUNT_OF(refs); i++)
        if (refs[i]->variable > 0) bits |= 1U << refs[i]->variable;
    return bits;
}

static ecs_id first_of(const binding *bound) {
    if (bound->entity) return bound->entity == ECS_WILDCARD ? 0 : bound->entity;
    return bound->range.table && bound->range.table->count ? bound->range.table->entities[bound->range.offset] : 0;
}

static void read_result(const query_search *search, ecs_id entity, query_verdict *verdict) {
    const ecs_query *query = search->query;
    verdict->variables[0] = entity;
    for (int i = 1; i < query->variable_count; i++) verdict->variables[i] = first_of(&search->bindings[i]);
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        verdict->terms[i].id = term_pattern(search, term);
        verdict->terms[i].source = term->source.variable >= 0    ? verdict->variables[term->source.variable]
                                   : term_has_fixed_source(term) ? term->source.id
                                                                 : 0;
    }
    for (int i = 0; i < search->steps->count; i++) {
        const plan_step *step = &search->steps->items[i];
        if (step->kind == STEP_NONE_OF) i = step->last - 1;
        if (step->kind != STEP_TERM && step->kind != STEP_TOGGLE) continue;
        const option *taken = &search->options.items[search->frames[i].next - 1];
        term_verdict *term = &verdict->terms[taken->term];
        if (step->kind == STEP_TOGGLE) {
            term->is_toggled = term->is_found && taken->absent;
        } else if (!taken->absent) {
            term->is_found = true;
            term->id = taken->id;
            term->holder = taken->holder;
        }
    }
}

typedef struct {
    uncached *copy;
    ecs_id entity;
    query_verdict *verdict;
    step_list kept;          // the steps of the terms that have passed
    uint32_t bound, unbound; // variables: those that these give a value, and those that a failed term should have
} explanation;

// The steps from `first` to `end` are those of one term, whose own step is `decider`.
static void try_term(explanation *so_far, int first, int end, const plan_step *decider) {
    uncached *copy = so_far->copy;
    query_term *term = &copy->terms[decider->term];
    term_verdict *verdicts = so_far->verdict->terms;
    bool is_toggle = decider->kind == STEP_TOGGLE, is_gone = false;
    int last = decider->kind == STEP_TERM ? decider->last : decider->term, start = so_far->kept.count;
    uint32_t variables = 0;
    for (int i = decider->term; i <= last; i++) variables |= named_variables(&copy->terms[i]);
    if (variables & so_far->unbound || (is_toggle && verdicts[decider->term].outcome != TERM_PASSED)) {
        so_far->unbound |= variables & ~so_far->bound;
        return;
    }
    for (int i = first; i < end; i++) {
        plan_step step = copy->plan.steps.items[i];
        for (int at = step.term; step.kind == STEP_TERM && at <= step.last; at++)
            is_gone |= source_is_gone(&copy->query, &copy->terms[at]);
        if (step.kind == STEP_NONE_OF) step.last = (int16_t)(step.last + start - first);
        VEC_PUSH(so_far->kept, step);
    }
    bool passes = !is_gone && try_steps(copy, &so_far->kept, so_far->entity);
    for (int i = decider->term; i <= last; i++) verdicts[i].outcome = passes ? TERM_PASSED : TERM_FAILED;
    if (passes) {
        so_far->bound |= variables;
        return;
    }
    verdicts[decider->term].is_toggled = is_toggle;
    // Turned round, a Not term that has failed tells what it found.
    if (!is_gone && decider->kind == STEP_TERM && term->oper == TERM_NOT) {
        term->oper = TERM_AND;
        if (try_steps(copy, &so_far->kept, so_far->entity)) return;
    }
    so_far->kept.count = start;
    so_far->unbound |= variables & ~so_far->bound;
}

void query_explain(ecs_query *query, ecs_id entity, query_verdict *verdict) {
    *verdict = (query_verdict){0};
    explanation so_far = {copy_without_cache(query), entity, verdict};
    const step_list *steps = &so_far.copy->plan.steps;
    for (int first = 0, at = 0; at < steps->count;) {
        const plan_step *step = &steps->items[at];
        at = step->kind == STEP_NONE_OF ? step->last : at + 1;
        if (step->kind != STEP_TERM && step->kind != STEP_TOGGLE && step->kind != STEP_NONE_OF) continue;
        try_term(&so_far, first, at, step);
        first = at;
    }
    if (try_steps(so_far.copy, &so_far.kept, entity)) read_result(so_far.copy->it.search, entity, verdict);
    search_end(&so_far.copy->it);
    VEC_FREE(so_far.kept);
    free_copy(so_far.copy);
}

ecs_id query_hiding_tag(const ecs_query *query, ecs_id entity) {
    uint32_t flags = entity_range(query->world, entity).table->flags & hidden_table_flags(query);
    return flags & ECS_TABLE_PREFAB     ? ECS_PREFAB
           : flags & ECS_TABLE_DISABLED ? ECS_DISABLED
           : flags                      ? ECS_NOT_QUERYABLE
                                        : 0;
}

bool query_has_entity(ecs_query *query, ecs_id entity) {
    query_range range = entity_range(query->world, entity);
    if (!range.table || !(query->flags & QUERY_HAS_THIS) || query_hiding_tag(query, entity) || !can_search(query))
        return false;
    query_iter it;
    if (!query_match(&it, query, range, -1, 0, NULL)) return false;
    search_end(&it);
    return true;
}

void query_preview(ecs_query *query, bool (*each)(const query_iter *it, void *context), void *context) {
    if (!can_search(query)) return;
    // An iteration would first bring such a cache up to date, but for a stale one in a readonly world.
    const query_cache *cache = query->cache;
    bool is_behind = cache && ((cache->is_stale && !query->world->readonly) || query_is_sorted(query));
    uncached *copy = is_behind ? copy_without_cache(query) : NULL;
    query_iter it;
    search_begin(&it, copy ? &copy->query : query, false)->wants_empty = true;
    while (search_advance(&it) && each(&it, context)) continue;
    search_end(&it);
    if (copy) free_copy(copy);
}

void ecs_reason_about(ecs_query *query, ecs_reason_kind kind) {
    if (ecs_reason_listener) ecs_reason_listener(&(ecs_reason){kind, query->world, .query = query});
}
