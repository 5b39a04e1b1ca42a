// Queries: a list of terms, and iterators over the table ranges that match it.
#pragma once

#include "base/limits.h"
#include "ecs/api/value.h"

enum { QUERY_MAX_TERMS = LIMIT_TERMS, QUERY_MAX_VARIABLES = LIMIT_QUERY_VARIABLES };
_Static_assert(QUERY_MAX_TERMS <= 32 && QUERY_MAX_VARIABLES <= 32, "sets of fields and variables are 32-bit words");

// These three have the values of flecs::oper_kind_t, inout_kind_t and query_cache_kind_t.
enum { TERM_AND, TERM_OR, TERM_NOT, TERM_OPTIONAL, TERM_AND_FROM, TERM_OR_FROM, TERM_NOT_FROM };
enum { ACCESS_DEFAULT, ACCESS_NONE, ACCESS_FILTER, ACCESS_READ_WRITE, ACCESS_READ, ACCESS_WRITE };
enum { CACHE_DEFAULT, CACHE_AUTO, CACHE_ALL, CACHE_NONE };

// The top byte of flecs's term flags.
enum {
    REF_SELF = 1 << 7,
    REF_UP = 1 << 6,
    REF_TRAVERSE = 1 << 5,
    REF_CASCADE = 1 << 4,
    REF_DESCENDING = 1 << 3,
    REF_VARIABLE = 1 << 2, // $this, $name, * or _
    REF_ENTITY = 1 << 1,   // with id 0 as a source: the term matches nothing, as in write<T>()
    REF_NAME = 1 << 0,     // a string, as on the right of `$this ~= "text"`
};

// One of the three places in `first(source, second)`: an id, or a name to look up, or a variable's name.
typedef struct {
    ecs_id id;
    const char *name;
    uint8_t flags;
    int16_t variable; // set by query_create: index of the variable, 0 for $this, -1 for none
} term_ref;

// What query_create learns about a term.
enum {
    TERM_ANY = 1 << 0, // first or second is _
    TERM_TRANSITIVE = 1 << 1,
    TERM_REFLEXIVE = 1 << 2,
    TERM_SUBTYPES = 1 << 3, // also matches components that inherit from first
    TERM_TOGGLE = 1 << 4,
    TERM_SPARSE = 1 << 5,
    TERM_DONT_FRAGMENT = 1 << 6,
    TERM_IN_OR = 1 << 7, // any member of an or-chain, the last included
    TERM_IN_SCOPE = 1 << 8,
    TERM_PLAIN = 1 << 9, // a plain component of $this, which a table lookup decides
    TERM_CACHEABLE = 1 << 10,
    TERM_SELECTS = 1 << 11, // no term is tried before it that gives its source a value
};

// Zero means default everywhere. Give either `id` or `first` (and `second`); query_create fills in the other.
typedef struct {
    ecs_id id; // variables appear in it as Wildcard
    term_ref source, first, second;
    ecs_id traverse; // the relationship that REF_UP follows
    uint8_t oper, access;
    int8_t field;    // set by query_create; the terms of an or-chain share one
    uint16_t traits; // set by query_create
} query_term;

enum {
    // Values of flecs's query flags.
    QUERY_MATCH_PREFAB = 1 << 1,
    QUERY_MATCH_DISABLED = 1 << 2,
    QUERY_MATCH_EMPTY_TABLES = 1 << 3,
    QUERY_ALLOW_UNRESOLVED = 1 << 6,
    QUERY_TABLE_ONLY = 1 << 7,
    QUERY_DETECT_CHANGES = 1 << 8,
    QUERY_GROUPS_ORDERED = 1 << 9,
    QUERY_GROUPS_DESCENDING = 1 << 10,
    // Set by query_create.
    QUERY_HAS_THIS = 1 << 11,  // some term's source is $this
    QUERY_ONLY_THIS = 1 << 12, // every term's is
    QUERY_ONLY_SELF = 1 << 13, // and none looks up a relationship
    QUERY_HAS_WILDCARDS = 1 << 14,
    QUERY_MATCH_NOTHING = 1 << 15, // no term has a source
    QUERY_PLAIN = 1 << 16,         // every term is TERM_PLAIN
    QUERY_OF_SYSTEM = 1 << 17,     // set by its creator: with no terms it still has one result, so that the system runs
    QUERY_BUILT_IN = 1 << 18,      // set by its creator: its entity gets no tags, and its creator deletes it
};

// Rows of a table. A count of 0 stands for all of them, however many there are.
typedef struct {
    ecs_table *table;
    int32_t offset, count;
} query_range;

// One side of an order_by comparison. `holder` owns the value: the entity itself, or the one it is shared from.
typedef struct {
    ecs_id entity, holder;
} query_sort_key;

// What a sorted or grouped query asks of its creator. Any may be NULL; each gets the description's `context`.
typedef struct {
    int (*compare)(void *context, query_sort_key a, query_sort_key b);
    uint64_t (*group_of)(void *context, ecs_table *table, ecs_id group_by);
    void *(*group_created)(void *context, uint64_t group);
    void (*group_deleted)(void *context, uint64_t group, void *group_context);
    void (*query_deleted)(void *context);
} query_callbacks;

typedef struct {
    query_term terms[QUERY_MAX_TERMS];
    int32_t term_count;
    const char *expression; // query language; its terms follow `terms`
    ecs_id entity;          // 0: a cached query gets a new one
    uint32_t flags;
    uint8_t cache_kind;
    ecs_id order_by, group_by;
    query_callbacks callbacks;
    void *context;
} query_desc;

// Read-only outside this folder.
typedef struct ecs_query {
    ecs_world *world;
    ecs_stage *stage; // the one that it was made through, or NULL
    ecs_id entity;
    query_term *terms;
    int32_t term_count, field_count;
    uint32_t flags;
    // Sets of fields: those with a value, those written, those of a fixed entity, those stored outside tables.
    uint32_t data_fields, write_fields, fixed_fields, sparse_fields;
    const char **variable_names; // [0] is "this"
    int32_t variable_count;
    bool deleted; // its entity is gone; the memory stays, so that a later use can be reported
    struct query_plan *plan;
    struct query_cache *cache;
} ecs_query;

// One result of a query; also what observers and systems are called with.
// The value of field f for row i is the component ids[f] of sources[f], or of the row's entity if that is 0.
typedef struct query_iter {
    ecs_world *world;
    ecs_stage *stage;  // what the program's callback is to work through; NULL: the world itself
    bool locks_tables; // though it has a stage
    ecs_query *query;
    ecs_table *table;       // NULL if no term has $this as its source, or if `entities` is set
    int32_t offset, count;  // rows of `table`
    int32_t frame_offset;   // the rows of the results before, those that a page skips or other workers get included
    const ecs_id *entities; // if set, the entities of the result, in place of the table's rows
    int32_t field_count;
    uint32_t set_fields, up_fields;
    ecs_id ids[QUERY_MAX_TERMS], sources[QUERY_MAX_TERMS];

    // Filled in by whoever calls a system or observer.
    ecs_id system, event, event_id;
    ecs_table *other_table;
    int32_t term_index;
    float delta_time, delta_system_time;
    void *param;
    int32_t thread; // the worker, if it has a thread other than that of whoever ran the system; else 0
    bool is_repeat; // no term has a source, and this worker is not the first: only a `run` callback is to be called

    bool skipped;                // the caller wrote nothing to this result, so change detection ignores it
    struct query_search *search; // where the matcher is; NULL in an iterator that is filled in by hand
} query_iter;

typedef struct query_refusal {
    const char *reason;
    const char *unknown_name; // if the reason is that a term names no entity
} query_refusal;

// Returns NULL for a query that flecs would refuse, with the reason in *refusal (never NULL itself). Copies all
// strings.
ecs_query *query_create(ecs_world *world, const query_desc *desc, query_refusal *refusal);
// Only for a query without an entity; one with an entity goes when query_entity_deleted is called.
void query_destroy(ecs_query *query);
void query_release(ecs_query *query); // the same, and frees its memory: nothing may still refer to it
ecs_query *query_of_entity(ecs_world *world, ecs_id entity);
int32_t query_find_variable(const ecs_query *query, const char *name); // -1 if there is none
bool query_changed(ecs_query *query);
bool query_is_sorted(const ecs_query *query);
bool query_is_idle(const ecs_query *query); // it is cached, and no table has ever matched, not even an empty one

static inline bool term_matches_this(const query_term *term) { return term->source.variable == 0; }
static inline bool term_has_no_source(const query_term *term) {
    return (term->source.flags & REF_ENTITY) && !term->source.id;
}

// In flecs's notation, such as "[in] Position($this), !Velocity($this)". Both are on the run heap.
char *query_to_string(const ecs_query *query);
char *query_term_to_string(ecs_world *world, const query_term *term);

// Iteration: begin, optionally constrain, then next until false. Call query_end to stop early; twice is harmless.
void query_begin(query_iter *it, ecs_query *query);
// The same for the program, through a stage or, with NULL, through whatever the query was made through.
void query_begin_through(query_iter *it, ecs_query *query, ecs_stage *stage);
void query_set_variable(query_iter *it, int32_t variable, ecs_id entity);
void query_set_range(query_iter *it, int32_t variable, query_range range);
void query_set_group(query_iter *it, uint64_t group);
// Limits the results to `limit` entities (0: all) after the first `offset`; or to one worker's share of each.
void query_set_page(query_iter *it, int32_t offset, int32_t limit);
void query_set_worker(query_iter *it, int32_t index, int32_t count);
bool query_next(query_iter *it);
void query_end(query_iter *it);
ecs_id query_entity(const query_iter *it, int32_t row);
ecs_id query_variable(const query_iter *it, int32_t variable);
// As it.size(): that of the type that the terms name. 0 for a tag, and where the type is not the same in every result.
int32_t query_field_size(const query_iter *it, int32_t field);
bool query_result_changed(query_iter *it);
bool query_result_group(const query_iter *it, uint64_t *group); // false if the result is not from a group

// An iterator that is never advanced: no rows, every field set, ids and fixed sources as in the terms.
void query_iter_blank(query_iter *it, ecs_query *query);

// For observers: does `range` match? As in flecs, Prefab and Disabled are not filtered out here.
// If `event_term` is not -1, the variables in that term's first and second are bound from `event_id`.
// True: *it holds the first result, and the caller ends it with query_end. False: *it is ended, and *failed_term
// (may be NULL) is the term at which matching got stuck; for an or-chain, its first.
bool query_match(query_iter *it, ecs_query *query, query_range range, int32_t event_term, ecs_id event_id,
                 int32_t *failed_term);

typedef struct {
    uint64_t id;
    int32_t match_count, table_count;
    void *context;
} query_group_info;
const query_group_info *query_group(const ecs_query *query, uint64_t group);
const query_group_info *query_group_at(const ecs_query *query, int32_t index); // NULL past the last
