// What the files of this folder share.
//
// A query is matched by backtracking over a plan. On reaching a step, the search lists that step's options, given the
// variables that earlier steps have bound; it then takes them one at a time. Passing the last step is one result.
#pragma once

#include "base/text.h"
#include "ecs/api/reasons.h"
#include "ecs/storage/layout.h"

// ---- Terms

typedef VEC(char *) name_list; // the strings that a query owns

const char *keep_name(name_list *names, const char *text, size_t length);
ecs_id lookup_name(ecs_world *world, const char *name);
bool entity_owns(ecs_world *world, ecs_id entity, ecs_id id);

// Each returns why flecs would refuse the query, or NULL.
const char *parse_expression(ecs_world *world, query_desc *desc, name_list *names);
const char *resolve_terms(ecs_query *query);

static inline bool ref_is_set(const term_ref *ref) { return ref->id || ref->name || ref->flags & REF_ENTITY; }
static inline bool ref_is_any(const term_ref *ref) { return ref->id == ECS_ANY && ref->flags & REF_VARIABLE; }
static inline bool term_has_fixed_source(const query_term *term) {
    return term->source.flags & REF_ENTITY && term->source.id;
}
static inline bool term_is_brace(const query_term *term) {
    return term->first.id == ECS_SCOPE_OPEN || term->first.id == ECS_SCOPE_CLOSE;
}
static inline bool term_is_comparison(const query_term *term) {
    return term->first.id >= ECS_PRED_EQ && term->first.id <= ECS_PRED_LOOKUP;
}
static inline uint32_t field_bit(const query_term *term) { return 1U << term->field; }

// ---- Plans

typedef enum {
    STEP_TERM,    // terms `term` to `last`, which are an or-chain if they differ
    STEP_CACHE,   // all the cacheable terms
    STEP_RECHECK, // as STEP_TERM, for a cached term that a table with the Parent component answers row by row
    STEP_ALL,     // binds `variable`, if it is free, to each table
    STEP_EACH,    // narrows `variable`, if it is bound to rows, to each of their entities
    STEP_LOOKUP,  // binds `variable`, a path such as $this.cockpit, from its base
    STEP_NONE_OF, // passes, and goes on at step `last`, if the steps before that one have no result
    STEP_TOGGLE,  // narrows the source of `term` by the toggle bits of its id
} step_kind;

typedef struct {
    uint8_t kind;
    int16_t term, variable, last;
} plan_step;
typedef VEC(plan_step) step_list;

typedef struct query_plan {
    step_list steps;
    step_list table_steps;              // the cacheable terms alone, which fill the cache
    uint32_t hidden_variables;          // never narrowed to one entity: anonymous, or local to a scope
    int16_t bases[QUERY_MAX_VARIABLES]; // of a path variable; else -1
    bool has_no_result;
    name_list names;
    const char *unknown_name; // the name that stopped it from compiling
    uint32_t read_fields;
    int32_t *fixed_versions; // by field: the column's `changes` when last seen; NULL until someone asks
    struct query_search *spare;
    query_callbacks callbacks;
    void *context;
} query_plan;

const char *declare_variables(ecs_query *query);
const char *make_plans(ecs_query *query);

// ---- Caches
//
// Every table whose type satisfies the cacheable terms, empty or not, has one entry, in exactly one group. A group with
// no entry is unlinked. Entries, matches and groups that have been dropped are not freed, since an iterator may be
// standing on them.

// One way in which a table matches. A wildcard can give several.
typedef struct cache_match {
    struct cache_match *next;
    uint32_t set_fields, up_fields;
    bool seen;           // the versions below have been recorded
    int32_t row_version; // the table's `changes`
    struct {
        ecs_id id, source;
        int32_t version; // the column's `changes`
    } fields[];
} cache_match;

typedef struct {
    ecs_table *table;
    struct cache_group *group;
    cache_match *matches, *last_match, *unused;
    int32_t position; // in its group
    int32_t round;    // the last refill that found it
} cache_entry;

typedef struct cache_group {
    query_group_info info;
    VEC(cache_entry *) entries;
    struct cache_group *next, **link; // `link` is what points to it, or NULL once it is dropped
} cache_group;

// Rows that are neighbours in the order of an order_by query.
typedef struct {
    cache_entry *entry;
    int32_t offset, count;
} cache_slice;

typedef struct query_cache {
    Map entries, groups;      // by the table's serial, and by id
    cache_group *first_group; // in the order of iteration
    VEC(cache_group *) listed;
    int extra_bucket_bits;
    VEC(cache_slice) slices;
    const cache_entry *last_recorded;
    uint32_t fields; // those that it answers
    ecs_id group_by, order_by;
    const query_term *cascade, *order_term;
    int32_t version, seen_version, round; // `version` grows whenever entries come, go or move
    int32_t depths_checked;               // the world's `ancestors_moved` when cascade's depths were last checked
    bool has_matched, looks_up, is_stale;
    bool can_track, is_tracking; // changes to the tables
} query_cache;

typedef struct query_registry {
    VEC(ecs_query *) cached;
    Map by_entity;
    bool has_stale;
} query_registry;

const char *cache_create(ecs_query *query, const query_desc *desc);
void cache_start(ecs_query *query); // fills it, once the plans are made
void cache_destroy(ecs_query *query);
void cache_sort(ecs_query *query);
void join_group(const ecs_query *query, cache_entry *entry); // the one that its table belongs in now
void leave_group(const ecs_query *query, cache_entry *entry);
void drop_all_groups(const ecs_query *query);

bool match_rows_changed(const cache_entry *entry, const cache_match *match);
bool match_field_changed(const ecs_query *query, const cache_entry *entry, const cache_match *match,
                         const query_term *term);
void match_mark_seen(const ecs_query *query, const cache_entry *entry, cache_match *match);
void note_result_used(query_iter *it);
void note_iteration_finished(query_iter *it);

// ---- Searches

// Free: all zero. Void, after an optional term that failed: Wildcard, and no table.
typedef struct {
    query_range range;
    ecs_id entity; // 0 while it stands for rows
} binding;

typedef struct {
    query_range range; // what the step's source becomes; no table: it stays as it is
    ecs_id id;         // the id that matched
    ecs_id holder;     // the ancestor that has it, or 0
    int8_t term;
    bool absent; // the field is not set
} option;

typedef struct {
    int32_t first, next, end; // its options
    int32_t trail;            // how much of the trail came before it
    uint32_t set_fields;
    int16_t previous; // the step to go back to
} search_frame;

typedef struct {
    int32_t variable;
    binding was;
} trail_entry;

typedef struct {
    ecs_id first_pair;
    const ecs_table *table;
} target_memo;

typedef struct query_search {
    ecs_query *query;
    ecs_world *world;
    query_iter *it;
    const step_list *steps;
    search_frame *frames; // one for each step
    binding *bindings;
    target_memo *memos; // one for each term, used by the transitive ones
    VEC(option) options;
    VEC(trail_entry) trail;
    int32_t last_step;  // the one that gave the current result
    int32_t stuck_step; // the furthest one that has been tried
    bool started, fills_cache, wants_empty, is_constrained;

    // While options are listed.
    const query_term *term;
    uint32_t hidden; // flags of the tables to leave out

    // Where STEP_CACHE is.
    cache_group *group;
    cache_entry *entry;
    cache_match *match;
    int32_t position;
    uint32_t settled_fields; // those whose ancestor a STEP_RECHECK has found, for this table
    bool one_group, one_table, in_slices;

    ecs_ids listed; // what it->entities points into
    bool is_listed;
    int32_t rows_found;                              // in all results so far, before they are cut
    int32_t page_offset, page_left, worker, workers; // page_left is -1 without a limit
    bool fixed_checked, fixed_changed;
} query_search;

query_search *search_begin(query_iter *it, ecs_query *query, bool fills_cache);
bool search_next(query_search *search);
bool search_advance(query_iter *it); // also gives the results that are lists
void search_end(query_iter *it);
void search_free(query_search *search);
bool bind_half(query_search *search, const term_ref *ref, ecs_id index); // of an id, if `ref` is a variable

query_range entity_range(ecs_world *world, ecs_id entity); // no table if it is not alive
static inline int32_t range_end(query_range range) {
    return range.count ? range.offset + range.count : range.table->count;
}
uint32_t hidden_table_flags(const ecs_query *query);

// The id that a term asks for now: bound variables filled in, the others as Wildcard.
ecs_id term_pattern(const query_search *search, const query_term *term);
option *offer(query_search *search, query_range range, ecs_id id, ecs_id holder);
void list_term_options(query_search *search, const plan_step *step);
void list_toggle_options(query_search *search, const query_term *term);
void offer_tables(query_search *search, ecs_id pattern);
void offer_holders(query_search *search, ecs_id pattern);
void offer_all_tables(query_search *search, const query_term *term);
void offer_comparison(query_search *search, query_range source);
bool contributes_to_from(ecs_world *world, ecs_id id);

// What offer_rows keeps. Neighbouring rows that pass make one option.
typedef struct {
    enum { ROW_IN_SET, ROW_IS, ROW_NAME_HAS, ROW_ENABLED } kind;
    bool wanted;
    ecs_id id;
} row_test;
void offer_rows(query_search *search, query_range range, row_test test, ecs_id id, ecs_id holder);

// Along relationships. A source without a table is free.
ecs_id parent_in_row(const ecs_table *table, int32_t row);
ecs_id find_ancestor(query_search *search, query_range range, ecs_id *id);
void offer_descendants(query_search *search, ecs_id pattern);
void offer_transitive(query_search *search, query_range source, ecs_id pattern);
void list_subtypes(ecs_world *world, ecs_id base, ecs_ids *subtypes);
