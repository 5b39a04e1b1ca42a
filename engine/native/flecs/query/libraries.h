// What the bindings of queries, systems and observers offer the rest of the library.
#pragma once

#include "ecs/query/query.h"
#include "lang/lang.h"

extern const LangLibrary bind_term_library, bind_builder_library, bind_query_library, bind_iter_library,
    bind_field_library, bind_system_library, bind_pipeline_library;

// Addresses of LangLibrary objects, each followed by a comma.
#define BIND_QUERY_LIBRARIES                                                                                           \
    &bind_term_library, &bind_builder_library, &bind_query_library, &bind_iter_library, &bind_field_library,           \
        &bind_system_library, &bind_pipeline_library,

// Forgets the previous run.
void bind_query_start(void);

// A flecs::iter over a result that is filled in by hand (`query` may be NULL), valid until it is closed.
LangPtr bind_iter_open(query_iter *it);
void bind_iter_close(LangPtr object);
