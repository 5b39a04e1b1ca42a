// What the bindings of queries, systems and observers offer the rest of the library.
#pragma once

#include "ecs/query/query.h"
#include "lang/lang.h"

// Addresses of LangLibrary objects, each followed by a comma.
#define BIND_QUERY_LIBRARIES

// Forgets the previous run.
void bind_query_start(void);

// A flecs::iter over a result that is filled in by hand (`query` may be NULL), valid until it is closed.
LangPtr bind_iter_open(query_iter *it);
void bind_iter_close(LangPtr iter);
