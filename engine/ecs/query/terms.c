// Fills in what a term leaves unsaid, finds what kind of term it is, and refuses those that flecs refuses.
#include "ecs/api/build.h"
#include "ecs/query/internal.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/record.h"

#include <string.h>

enum { REF_DIRECTIONS = REF_SELF | REF_UP | REF_TRAVERSE | REF_CASCADE | REF_DESCENDING, MAX_SCOPE_DEPTH = 7 };

const char *keep_name(name_list *names, const char *text, size_t length) {
    VEC_PUSH(*names, heap_string(text, length));
    return VEC_LAST(*names);
}

ecs_id lookup_name(ecs_world *world, const char *name) { return ecs_lookup(world, 0, name, ".", NULL, true); }

bool entity_owns(ecs_world *world, ecs_id entity, ecs_id id) {
    const ecs_slot *slot = ecs_slot_of(world, entity);
    return slot && ecs_table_find(slot->table, id, 0) >= 0;
}

// The entity whose children are the only targets allowed for a relationship, or 0.
static ecs_id target_scope(ecs_world *world, const term_ref *first) {
    if (!(first->flags & REF_ENTITY) || !ecs_is_alive(world, first->id)) return 0;
    return entity_owns(world, first->id, ECS_ONE_OF) ? first->id : ecs_target(world, first->id, ECS_ONE_OF, 0);
}

static const char *resolve_name(ecs_query *query, term_ref *ref, ecs_id scope) {
    ecs_world *world = query->world;
    const char *name = ref->name;
    if (ref->id) return format_string("a term names both an entity and \"%s\" in the same place", name);
    if (name[0] == '$' && !(ref->flags & REF_NAME)) {
        if (!*++name) return "$ alone no longer stands for a singleton: add the Singleton trait to the component";
        ref->flags = (uint8_t)((ref->flags & ~REF_ENTITY) | REF_VARIABLE);
    }
    ref->name = NULL;
    if (ref->flags & REF_VARIABLE && !strcmp(name, "this")) {
        ref->id = ECS_THIS;
    } else if (ref->flags & (REF_VARIABLE | REF_NAME)) {
        ref->name = keep_name(&query->plan->names, name, strlen(name));
    } else if (!strcmp(name, "*") || !strcmp(name, "_")) {
        ref->id = *name == '*' ? ECS_WILDCARD : ECS_ANY;
        ref->flags &= (uint8_t)~REF_ENTITY;
    } else if (!strcmp(name, "#0")) {
        ref->flags |= REF_ENTITY;
    } else {
        if (scope) ref->id = ecs_lookup_child(world, scope, name);
        if (!ref->id) ref->id = lookup_name(world, name);
        if (!ref->id) ref->id = ecs_lookup_symbol(world, name);
        if (ref->id) return NULL;
        if (!(query->flags & QUERY_ALLOW_UNRESOLVED)) {
            query->plan->unknown_name = format_string("%s", name);
            return format_string("there is no entity named %s (a C++ type gets its name when it is first used)", name);
        }
        ref->name = keep_name(&query->plan->names, name, strlen(name));
        ref->flags = (uint8_t)((ref->flags & ~REF_ENTITY) | REF_NAME);
    }
    return NULL;
}

static const char *resolve_reference(ecs_query *query, term_ref *ref, ecs_id scope) {
    ref->variable = -1;
    const char *error = ref->name ? resolve_name(query, ref, scope) : NULL;
    if (ref->id && !(ref->flags & (REF_ENTITY | REF_VARIABLE))) {
        ref->flags |= ref->id == ECS_THIS || ref->id == ECS_WILDCARD || ref->id == ECS_ANY ? REF_VARIABLE : REF_ENTITY;
    }
    if (ref->id == ECS_THIS && ref->flags & REF_VARIABLE) ref->variable = 0;
    if (!error && ref->id & ECS_ID_FLAGS) error = "a pair cannot be one half of another pair, or a source";
    return error;
}

static ecs_id id_part(const term_ref *ref) {
    return !(ref->flags & REF_VARIABLE) ? ref->id : ref->id == ECS_ANY ? ECS_ANY : ECS_WILDCARD;
}

static void take_part(ecs_world *world, term_ref *ref, ecs_id index) {
    if (ref->id || ref->name) return;
    ecs_id alive = index ? ecs_get_alive(world, index) : 0;
    ref->id = alive ? alive : index;
    if (!index) ref->flags |= REF_ENTITY;
}

// Makes `id` and the three references agree.
static const char *resolve_id(ecs_query *query, query_term *term) {
    ecs_world *world = query->world;
    ecs_id given = term->id & ~ECS_ID_FLAGS ? term->id : 0;
    if (given) take_part(world, &term->first, given & ECS_PAIR ? ecs_first(given) : ecs_index(given));
    if (given & ECS_PAIR) take_part(world, &term->second, ecs_second(given));
    if (!ref_is_set(&term->source)) term->source.id = ECS_THIS;

    const char *error = resolve_reference(query, &term->source, 0);
    if (!error) error = resolve_reference(query, &term->first, 0);
    if (!error) error = resolve_reference(query, &term->second, target_scope(world, &term->first));
    if (error) return error;

    ecs_id first = id_part(&term->first), second = id_part(&term->second);
    bool is_pair = ref_is_set(&term->second);
    term->id = (term->id & ECS_ID_FLAGS) | (is_pair ? ecs_pair(first, second) : first);
    if (term_is_comparison(term)) return NULL;
    if (given && given != term->id)
        return in_language("a term's id disagrees with its first() or second()",
                           "a term's id disagrees with its .first or .second");
    if (!first || (is_pair && !second && first != ECS_CHILD_OF)) return "a term's component or target is entity 0";
    if (!ecs_is_alive(world, first)) return format_string("%s is not alive", ecs_label(world, first));

    // Tables without a parent are listed under (ChildOf, 0).
    if (term->oper == TERM_NOT && first == ECS_CHILD_OF && ecs_is_wildcard(second) && !ref_is_any(&term->source)) {
        term->oper = TERM_AND;
        term->id = ecs_pair(ECS_CHILD_OF, 0);
        term->second = (term_ref){.flags = REF_SELF | REF_ENTITY, .variable = -1};
    }
    return NULL;
}

// Settles where the source looks: at itself, up a relationship, or both.
static const char *resolve_direction(ecs_world *world, query_term *term, uint32_t id_traits) {
    term_ref *source = &term->source;
    if (term_has_no_source(term)) {
        source->flags = REF_ENTITY;
        term->traverse = 0;
        return NULL;
    }
    if (!(source->flags & REF_DIRECTIONS)) {
        source->flags |= id_traits & ECS_ID_INHERIT ? REF_SELF | REF_UP : REF_SELF;
        if (id_traits & ECS_ID_INHERIT && !term->traverse) term->traverse = ECS_IS_A;
        if (!(id_traits & ECS_ID_INHERIT) && term->traverse)
            return in_language("a relationship to follow needs up() or cascade()",
                               "a relationship to follow needs EcsUp or EcsCascade");
    }
    if ((term->first.flags | term->second.flags) & (REF_CASCADE | REF_DESCENDING)) {
        return "cascade and desc apply only to a term's source";
    }
    if (source->flags & REF_CASCADE)
        source->flags |= REF_UP;
    else if (source->flags & REF_DESCENDING)
        return in_language("desc() needs cascade()", "EcsDesc needs EcsCascade");
    if (!(source->flags & REF_UP)) return NULL;
    if (!term->traverse) term->traverse = ECS_CHILD_OF;
    if (term->traverse == ECS_IS_A && !(id_traits & ECS_ID_INHERIT)) {
        return format_string("%s cannot be found up IsA, since it lacks the trait (OnInstantiate, Inherit)",
                             ecs_label(world, term->id));
    }
    if (entity_owns(world, term->traverse, ECS_TRAVERSABLE)) return NULL;
    return format_string("%s cannot be followed, since it lacks the trait Traversable",
                         ecs_label(world, term->traverse));
}

static void find_traits(ecs_world *world, query_term *term, uint32_t id_traits) {
    ecs_id first = term->first.id;
    if (ref_is_any(&term->first) || ref_is_any(&term->second)) term->traits |= TERM_ANY;
    if (id_traits & ECS_ID_SPARSE) term->traits |= TERM_SPARSE;
    if (!(term->first.flags & REF_ENTITY) || term_has_no_source(term) || term_is_comparison(term)) return;

    if (!(term->first.flags & REF_SELF)) {
        bool has_subtypes =
            ecs_record_of(world, ecs_pair(ECS_IS_A, first)) || id_traits & ECS_ID_INHERITABLE ||
            (entity_owns(world, first, ecs_pair(ECS_IS_A, ECS_WILDCARD)) && !entity_owns(world, first, ECS_FINAL));
        if (has_subtypes) term->traits |= TERM_SUBTYPES;
    }
    bool asks_presence = ref_is_any(&term->source) || ref_is_any(&term->second) ||
                         (term->second.id == ECS_WILDCARD && term->oper == TERM_NOT);
    if (ref_is_set(&term->second) && !(term->second.flags & REF_SELF) && !asks_presence) {
        if (entity_owns(world, first, ECS_TRANSITIVE)) term->traits |= TERM_TRANSITIVE;
        if (entity_owns(world, first, ECS_REFLEXIVE)) term->traits |= TERM_REFLEXIVE;
    }
    if (entity_owns(world, first, ECS_DONT_FRAGMENT)) term->traits |= TERM_DONT_FRAGMENT;
    if (id_traits & ECS_ID_CAN_TOGGLE) term->traits |= TERM_TOGGLE;
}

// Whether the type of $this's table decides the term (cacheable), and by one lookup at that (plain).
static void classify(query_term *term, int index, uint32_t id_traits) {
    term->traits &= (uint16_t) ~(TERM_PLAIN | TERM_CACHEABLE);
    if (!term_matches_this(term) || term_is_comparison(term) ||
        term->traits &
            (TERM_TRANSITIVE | TERM_REFLEXIVE | TERM_SUBTYPES | TERM_SPARSE | TERM_DONT_FRAGMENT | TERM_IN_SCOPE)) {
        return;
    }
    bool is_pair = ecs_is_pair(term->id), is_child_of = ecs_is_pair_of(term->id, ECS_CHILD_OF);
    if (term->first.flags & REF_VARIABLE && (is_pair || term->first.id != ECS_WILDCARD)) return;
    if (term->second.flags & REF_VARIABLE && !ecs_is_wildcard(term->second.id)) return;

    if (!is_child_of || (term->second.id && (index || term->oper != TERM_AND))) term->traits |= TERM_CACHEABLE;
    if (term->oper != TERM_AND || term->traits & (TERM_IN_OR | TERM_TOGGLE | TERM_ANY)) return;
    if ((is_child_of && term->second.id) || (ecs_is_wildcard(term->id) && !(id_traits & ECS_ID_EXCLUSIVE))) return;
    if (term->source.flags & REF_SELF && (!term->traverse || term->traverse == ECS_IS_A)) term->traits |= TERM_PLAIN;
}

static bool same_reference(const term_ref *a, const term_ref *b) {
    if (a->id != b->id || ecs_is_wildcard(a->id)) return false;
    return a->name && b->name ? !strcmp(a->name, b->name) : a->name == b->name;
}

static const char *check_term(ecs_world *world, const query_term *term) {
    if (term_is_comparison(term)) {
        if (term->oper > TERM_NOT) return "the only operators that a comparison can have are `and`, `or` and `not`";
        if (!(term->source.flags & REF_VARIABLE)) return "the left side of a comparison must be a variable";
        if (term->second.flags & REF_NAME ? !term->second.name : term->first.id == ECS_PRED_MATCH)
            return "~= needs a string on its right";
        return same_reference(&term->source, &term->second) ? "a comparison has the same variable on both sides" : NULL;
    }
    if (term->oper >= TERM_AND_FROM) {
        if (term->access > ACCESS_NONE) return "and_from, or_from and not_from have no value to read or write";
        if (ecs_is_pair(term->id) || ecs_is_wildcard(term->id))
            return "and_from, or_from and not_from need a plain entity";
    }
    if (term->source.flags & REF_CASCADE && term->traits & TERM_IN_OR) return "cascade cannot be part of an or-chain";
    if (ecs_build_in_use()->refuses_bare_relationship && !ecs_is_pair(term->id) &&
        entity_owns(world, term->first.id, ECS_RELATIONSHIP))
        return format_string("%s is a relationship, so its term needs a target", ecs_label(world, term->first.id));
    if (!ref_is_set(&term->second) || term->source.flags & REF_NAME) return NULL;
    if (term->source.id != ECS_THIS && !term_has_no_source(term) && same_reference(&term->source, &term->second) &&
        entity_owns(world, term->first.id, ECS_ACYCLIC) && !(term->traits & TERM_REFLEXIVE)) {
        return "a term of an acyclic relationship has the same source and target";
    }
    ecs_id scope = term->second.flags & REF_ENTITY && term->second.id ? target_scope(world, &term->first) : 0;
    if (!scope || entity_owns(world, term->second.id, ecs_pair(ECS_CHILD_OF, scope))) return NULL;
    return format_string("the targets of %s must be children of %s, and %s is not", ecs_label(world, term->first.id),
                         ecs_label(world, scope), ecs_label(world, term->second.id));
}

static const char *resolve_term(ecs_query *query, int index) {
    ecs_world *world = query->world;
    query_term *term = &query->terms[index];
    bool has_default_source = !ref_is_set(&term->source) && !term->source.flags;
    const char *error = resolve_id(query, term);
    if (error) return error;

    uint32_t id_traits = term_is_comparison(term) ? 0 : ecs_traits_of(world, term->id);
    if (id_traits & ECS_ID_SINGLETON && has_default_source) {
        term->source = (term_ref){.id = term->first.id, .flags = REF_SELF | REF_ENTITY, .variable = -1};
    }
    error = resolve_direction(world, term, id_traits);
    if (error) return error;
    find_traits(world, term, id_traits);
    classify(term, index, id_traits);
    // So that a copy of the term, resolved again, learns nothing new.
    term->first.flags |= REF_SELF;

    bool matches_everything = term->id == ECS_WILDCARD || term->id == ecs_pair(ECS_WILDCARD, ECS_WILDCARD);
    if (term_is_comparison(term) || ecs_is_wildcard(term->source.id) ||
        (term->access == ACCESS_DEFAULT && (term->oper == TERM_NOT || matches_everything))) {
        term->access = ACCESS_NONE;
    }
    return check_term(world, term);
}

// An or-chain is one field: it has a value only if all its terms have the same type, and is cached whole or not at all.
static void settle_field(ecs_query *query, query_term *first, query_term *last) {
    ecs_type *type = term_is_comparison(first) ? NULL : ecs_type_of(query->world, first->id);
    uint16_t cacheable = TERM_CACHEABLE;
    for (query_term *term = first; term <= last; term++) {
        cacheable &= term->traits;
        if (term_is_comparison(term) || ecs_type_of(query->world, term->id) != type) type = NULL;
    }
    for (query_term *term = first; term <= last; term++) {
        term->field = (int8_t)query->field_count;
        if (!cacheable) term->traits &= (uint16_t)~TERM_CACHEABLE;
    }
    uint32_t bit = 1U << query->field_count++;
    if (term_has_fixed_source(first)) query->fixed_fields |= bit;
    if (!type || term_has_no_source(first) || first->access == ACCESS_NONE || first->traits & TERM_IN_SCOPE) return;
    if (first->traits & TERM_SPARSE) query->sparse_fields |= bit;
    if (first->oper == TERM_NOT) return;
    query->data_fields |= bit;
    if (first->access != ACCESS_READ) query->write_fields |= bit;
    if (first->access != ACCESS_WRITE) query->plan->read_fields |= bit;
}

static void summarise(ecs_query *query) {
    uint32_t flags = QUERY_ONLY_THIS | QUERY_ONLY_SELF | QUERY_MATCH_NOTHING | (query->term_count ? QUERY_PLAIN : 0);
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        if (term_matches_this(term))
            flags |= QUERY_HAS_THIS;
        else
            flags &= ~(uint32_t)(QUERY_ONLY_THIS | QUERY_ONLY_SELF);
        if (term->source.flags & REF_UP) flags &= ~(uint32_t)QUERY_ONLY_SELF;
        if (!term_has_no_source(term)) flags &= ~(uint32_t)QUERY_MATCH_NOTHING;
        if (!(term->traits & TERM_PLAIN)) flags &= ~(uint32_t)QUERY_PLAIN;
        if (ecs_is_wildcard(term->id) && (term->oper != TERM_NOT || term->traits & TERM_ANY))
            flags |= QUERY_HAS_WILDCARDS;
        if (term->id == ECS_PREFAB) flags |= QUERY_MATCH_PREFAB;
        if (term->id == ECS_DISABLED && term->source.flags & REF_SELF) flags |= QUERY_MATCH_DISABLED;
    }
    query->flags |= flags;
}

static const char *check_scope(const query_term *term, int *depth) {
    if (term_is_brace(term) && (term->traits & TERM_IN_OR || !term_has_no_source(term))) {
        return "a scope cannot have a source, or be part of an or-chain";
    }
    if (term->first.id == ECS_SCOPE_OPEN) {
        if (term->oper != TERM_AND && term->oper != TERM_NOT) return "the only operator that a scope can have is `not`";
        return ++*depth > MAX_SCOPE_DEPTH ? "its scopes are nested too deeply" : NULL;
    }
    if (term->first.id != ECS_SCOPE_CLOSE) return NULL;
    if (--*depth < 0) return "a scope is closed that was never opened";
    return term[-1].first.id == ECS_SCOPE_OPEN ? "a scope is empty" : NULL;
}

const char *resolve_terms(ecs_query *query) {
    int depth = 0, cascades = 0, chain_start = 0;
    for (int i = 0; i < query->term_count; i++) {
        query_term *term = &query->terms[i];
        bool follows_or = i > chain_start;
        term->traits &= (uint16_t) ~(TERM_IN_OR | TERM_IN_SCOPE | TERM_SELECTS);
        if (follows_or || term->oper == TERM_OR) term->traits |= TERM_IN_OR;
        if (depth) term->traits |= TERM_IN_SCOPE;
        const char *error = resolve_term(query, i);
        if (!error) error = check_scope(term, &depth);
        if (error) return error;
        if (term->source.flags & REF_CASCADE && cascades++) return "it has more than one cascade term";
        if (follows_or && !same_reference(&term[-1].source, &term->source)) {
            return "the terms of an or-chain must have the same source";
        }
        if (follows_or && term->oper > TERM_OR)
            return in_language("the term after or_() cannot have an operator of its own",
                               "the term after EcsOr cannot have an operator of its own");
        if (term->oper == TERM_OR) continue;
        settle_field(query, &query->terms[chain_start], term);
        chain_start = i + 1;
    }
    if (chain_start < query->term_count)
        return in_language("its last term has or_(), which joins a term to the next one",
                           "its last term has EcsOr, which joins a term to the next one");
    if (depth) return "a scope is never closed";
    summarise(query);
    return NULL;
}
