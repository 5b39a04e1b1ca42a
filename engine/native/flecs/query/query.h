// A query as the program holds it.
#pragma once

#include "native/flecs/query/rows.h"

typedef struct {
    int32_t variable;
    ecs_id entity; // 0: `range`
    query_range range;
} Constraint;

// Shared by the program's copies of a query. A view pins the query that it was made from.
typedef struct BoundQuery {
    ecs_query *query; // NULL if flecs would have refused it
    const char *refusal;
    LangPtr handle;
    int references; // the program's
    int pins;       // the engine's, which no mistake of the program's can take away
    bool owns_query;
    struct BoundQuery *origin;
    ecs_stage *stage; // the one that a view iterates through, or NULL
    VEC(Constraint) constraints;
    bool has_group;
    uint64_t group;
    int32_t page_offset, page_limit, worker, workers;
} BoundQuery;

// Constructs a flecs::query. It owns `query` if that has no entity and `is_new`.
void construct_query(LangPtr object, ecs_world *world, ecs_query *query, bool is_new, const char *refusal);
// Stops the run unless it holds a query that can be used.
BoundQuery *take_query(LangCall *call);
void unpin_query(BoundQuery *bound);
