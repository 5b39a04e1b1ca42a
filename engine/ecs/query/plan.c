// Numbers a query's variables, and chooses the order in which its terms are tried. That order is the order of results.
#include "ecs/query/internal.h"

#include <string.h>

int32_t query_find_variable(const ecs_query *query, const char *name) {
    for (int i = 0; i < query->variable_count; i++) {
        if (!strcmp(query->variable_names[i], name)) return i;
    }
    return -1;
}

// Returns -1 if there are too many. Each source that is written * has a variable of its own.
static int16_t declare(ecs_query *query, const char *name, bool is_hidden) {
    int32_t index = *name == '*' ? -1 : query_find_variable(query, name);
    if (index >= 0) return (int16_t)index;
    if (query->variable_count == QUERY_MAX_VARIABLES) return -1;
    index = query->variable_count++;
    query->variable_names[index] = name;
    query->plan->bases[index] = -1;
    if (is_hidden || *name == '_' || *name == '*') query->plan->hidden_variables |= 1U << index;
    const char *dot = strchr(name, '.');
    if (!dot) return (int16_t)index;
    query->plan->bases[index] = declare(query, keep_name(&query->plan->names, name, (size_t)(dot - name)), is_hidden);
    return (int16_t)(query->plan->bases[index] < 0 ? -1 : index);
}

const char *declare_variables(ecs_query *query) {
    query->variable_names = NEW_ARRAY(const char *, QUERY_MAX_VARIABLES);
    declare(query, "this", false);
    for (int i = 0; i < query->term_count; i++) {
        query_term *term = &query->terms[i];
        term_ref *refs[] = {&term->first, &term->source, &term->second};
        for (int place = 0; place < 3; place++) {
            term_ref *ref = refs[place];
            const char *name = ref == &term->source && ref->id == ECS_WILDCARD ? "*" : ref->name;
            if (!(ref->flags & REF_VARIABLE) || !name) continue;
            ref->variable = declare(query, name, term->traits & TERM_IN_SCOPE);
            if (ref->variable < 0) return "it has more than 32 variables";
        }
        if (term->source.variable > 0 && query->plan->hidden_variables >> term->source.variable & 1 &&
            !(query->data_fields & field_bit(term))) {
            term->access = ACCESS_NONE;
        }
        if (term->source.name && term->source.name[0] == '_' && query->data_fields & field_bit(term)) {
            return format_string("$%s is anonymous, so it cannot be the source of a value", term->source.name);
        }
    }
    return NULL;
}

typedef struct {
    ecs_query *query;
    step_list *steps;
    uint32_t pending;          // terms
    uint32_t known;            // variables
    int open_scopes[8], depth; // the STEP_NONE_OF of each, or -1
    int skipped;
    const char *error;
} planner;

static void add_step(planner *p, step_kind kind, int term, int variable, int last) {
    VEC_PUSH(*p->steps, (plan_step){(uint8_t)kind, (int16_t)term, (int16_t)variable, (int16_t)last});
}

static uint32_t variable_bit(const term_ref *ref) { return ref->variable < 0 ? 0 : 1U << ref->variable; }

static uint32_t variables_of(const query_term *term) {
    return variable_bit(&term->source) | variable_bit(&term->first) | variable_bit(&term->second);
}

// A variable that stands for rows so far must stand for one entity before it can be half of an id.
static void add_id_steps(planner *p, int index) {
    const query_term *term = &p->query->terms[index];
    if (variable_bit(&term->first) & p->known) add_step(p, STEP_EACH, index, term->first.variable, 0);
    if (variable_bit(&term->second) & p->known) add_step(p, STEP_EACH, index, term->second.variable, 0);
}

static void add_lookups(planner *p, int index) {
    uint32_t unknown = variables_of(&p->query->terms[index]) & ~p->known;
    for (int variable = 0; variable < p->query->variable_count; variable++) {
        int base = p->query->plan->bases[variable];
        if (!(unknown >> variable & 1) || base < 0) continue;
        if (!(p->known >> base & 1)) {
            p->error = format_string("$%s is used before any term gives $%s a value",
                                     p->query->variable_names[variable], p->query->variable_names[base]);
        }
        add_step(p, STEP_EACH, index, base, 0);
        add_step(p, STEP_LOOKUP, index, variable, 0);
        p->known |= 1U << variable;
    }
}

static void add_brace(planner *p, int index) {
    const query_term *terms = p->query->terms;
    if (terms[index].first.id == ECS_SCOPE_CLOSE) {
        int opener = p->open_scopes[--p->depth];
        if (opener >= 0) p->steps->items[opener].last = (int16_t)p->steps->count;
        return;
    }
    for (int i = index; terms[i].first.id != ECS_SCOPE_CLOSE; i++) add_id_steps(p, i);
    p->open_scopes[p->depth++] = terms[index].oper == TERM_NOT ? p->steps->count : -1;
    if (terms[index].oper == TERM_NOT) add_step(p, STEP_NONE_OF, index, -1, 0);
}

static bool names_no_components(ecs_world *world, ecs_id list) {
    const ecs_table *table = ecs_table_of(world, list);
    for (int i = 0; i < table->id_count; i++) {
        if (contributes_to_from(world, table->ids[i])) return false;
    }
    return true;
}

static int chain_end(const ecs_query *query, int index) {
    while (query->terms[index].oper == TERM_OR) index++;
    return index;
}

static void add_term(planner *p, int index) {
    const query_term *term = &p->query->terms[index];
    int last = chain_end(p->query, index);
    for (int i = index; i <= last; i++) p->pending &= ~(1U << i);
    if (term_is_brace(term)) add_brace(p, index);
    if (term_has_no_source(term)) return;
    if (term->oper >= TERM_AND_FROM && names_no_components(p->query->world, term->id)) {
        p->skipped++;
        return;
    }

    bool compares = false;
    for (int i = index; i <= last; i++) {
        add_lookups(p, i);
        add_id_steps(p, i);
        const query_term *member = &p->query->terms[i];
        compares |= term_is_comparison(member);
        if (term_is_comparison(member) && variable_bit(&member->second) & ~p->known) {
            p->error = "the variable on the right of a comparison has no value yet";
        }
    }
    // These can only reject or describe a source, so they start from every table.
    bool cannot_select = term->oper == TERM_NOT || term->oper == TERM_OPTIONAL || term->oper == TERM_NOT_FROM ||
                         term->first.id == ECS_PRED_MATCH;
    if (cannot_select && variable_bit(&term->source) & ~p->known && term->source.id != ECS_WILDCARD) {
        add_step(p, STEP_ALL, index, term->source.variable, 0);
    }
    if (compares && last > index && term->source.variable >= 0) add_step(p, STEP_EACH, index, term->source.variable, 0);
    if (!cannot_select && variable_bit(&term->source) & ~p->known) p->query->terms[index].traits |= TERM_SELECTS;
    add_step(p, STEP_TERM, index, term->source.variable, last);
    for (int i = index; i <= last; i++) p->known |= variables_of(&p->query->terms[i]);
}

static bool is_pending(const planner *p, int index) { return p->pending >> index & 1; }

static void add_fixed_sources(planner *p) {
    for (int i = 0; i < p->query->term_count; i++) {
        const query_term *term = &p->query->terms[i];
        if (!is_pending(p, i) || !term_has_fixed_source(term) || term->traits & TERM_IN_SCOPE) continue;
        // Whether a negated term holds depends on what its variables turn out to be.
        if (term->oper != TERM_NOT || !variables_of(term)) add_term(p, i);
    }
}

static void add_cache(planner *p) {
    add_step(p, STEP_CACHE, -1, 0, 0);
    p->known |= 1;
    for (int i = 0; i < p->query->term_count; i++) {
        const query_term *term = &p->query->terms[i];
        if (!(term->traits & TERM_CACHEABLE)) continue;
        p->pending &= ~(1U << i);
        if (!(term->traits & TERM_IN_OR) &&
            (term->traverse == ECS_CHILD_OF || ecs_is_pair_of(term->id, ECS_CHILD_OF))) {
            add_step(p, STEP_RECHECK, i, 0, i);
        }
    }
}

// Plain components go first if there are two or more, or if the alternative is to start from a sparse set.
static void add_plain_terms(planner *p) {
    if (p->query->flags & (QUERY_MATCH_PREFAB | QUERY_MATCH_DISABLED) || !p->pending) return;
    uint32_t plain = 0;
    for (int i = 0; i < p->query->term_count; i++) {
        const query_term *term = &p->query->terms[i];
        if (is_pending(p, i) && term->traits & TERM_PLAIN && !(term->source.flags & REF_UP) &&
            !ecs_is_wildcard(term->id)) {
            plain |= 1U << i;
        }
    }
    const query_term *lead = &p->query->terms[__builtin_ctz(p->pending)];
    bool leads_sparse = lead->traits & TERM_DONT_FRAGMENT && lead->oper == TERM_AND && term_matches_this(lead) &&
                        !(lead->source.flags & REF_UP) && !ecs_is_wildcard(lead->id);
    if (!(plain & (plain - 1)) && !leads_sparse) return;
    for (int i = 0; i < p->query->term_count; i++) {
        if (plain >> i & 1) add_term(p, i);
    }
}

static bool can_move(const query_term *term) { return term->oper == TERM_AND && !(term->traits & TERM_IN_OR); }

static bool is_connected(const planner *p, const query_term *term) {
    return !variables_of(term) || variables_of(term) & p->known;
}

// A term that shares no variable with those before it waits for one that does, to avoid a cross product.
static int choose_term(const planner *p, int index) {
    const query_term *terms = p->query->terms;
    if (!p->known || !can_move(&terms[index]) || is_connected(p, &terms[index])) return index;
    for (int i = index + 1; i < p->query->term_count; i++) {
        if (is_pending(p, i) && can_move(&terms[i]) && !(terms[i].traits & TERM_IN_SCOPE) &&
            !term_is_brace(&terms[i]) && is_connected(p, &terms[i])) {
            return i;
        }
    }
    return index;
}

static void add_in_order(planner *p, int from, bool stop_at_optional) {
    for (int i = from; i < p->query->term_count; i++) {
        if (stop_at_optional && is_pending(p, i) && p->query->terms[i].oper == TERM_OPTIONAL) return;
        while (is_pending(p, i)) add_term(p, choose_term(p, i));
    }
}

// Optional terms at the front wait for the terms after them, which can select.
static void add_remaining(planner *p) {
    int start = 0;
    while (start < p->query->term_count && (p->query->terms[start].oper == TERM_OPTIONAL ||
                                            (p->steps == &p->query->plan->table_steps && !is_pending(p, start)))) {
        start++;
    }
    if (start) add_in_order(p, start, true);
    add_in_order(p, 0, false);
}

static void add_toggles(planner *p, bool optional) {
    for (int i = 0; i < p->query->term_count; i++) {
        const query_term *term = &p->query->terms[i];
        if (term->traits & TERM_TOGGLE && (term->oper == TERM_OPTIONAL) == optional) {
            add_step(p, STEP_TOGGLE, i, term->source.variable, 0);
        }
    }
}

const char *make_plans(ecs_query *query) {
    query_plan *plan = query->plan;
    planner p = {.query = query, .steps = &plan->steps}, tables = {.query = query, .steps = &plan->table_steps};
    for (int i = 0; i < query->term_count; i++) {
        p.pending |= 1U << i;
        if (query->cache && query->terms[i].traits & TERM_CACHEABLE) tables.pending |= 1U << i;
    }
    add_plain_terms(&tables);
    add_remaining(&tables);

    add_fixed_sources(&p);
    if (query->cache) add_cache(&p);
    add_plain_terms(&p);
    add_remaining(&p);
    for (int variable = 1; variable < query->variable_count; variable++) {
        if (!(plan->hidden_variables >> variable & 1)) add_step(&p, STEP_EACH, -1, variable, 0);
    }
    if (!(query->flags & QUERY_TABLE_ONLY)) {
        add_toggles(&p, false);
        add_toggles(&p, true);
    }
    plan->has_no_result = p.skipped == query->term_count && (query->term_count || !(query->flags & QUERY_OF_SYSTEM));
    return p.error;
}
