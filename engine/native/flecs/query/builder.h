// Describing a query, system, observer or pipeline before it is made.
#pragma once

#include "native/flecs/callbacks.h"

typedef struct {
    LangFunction *compare, *group_of, *group_created, *group_deleted, *free_context;
    LangPtr group_context;
    ecs_world *world;
    ecs_id order_by;
} QueryFunctions;

// One struct for terms and for all four builders.
typedef struct {
    ecs_world *world; // NULL in a term that was made without one
    ecs_stage *stage; // the one that it was started through, or NULL
    const char *name;
    query_desc query;
    int term; // the one that is being described, or -1
    enum { AT_SOURCE, AT_FIRST, AT_SECOND } place;
    QueryFunctions functions;
    system_desc system;
    ecs_observer_desc observer;
    LangPtr context;
} Builder;

void forget_builders(void); // those of the previous run
Builder *builder_at(LangPtr object);
Builder *take_builder(LangCall *call);
Builder *construct_builder(LangPtr object, ecs_world *world);
// Makes the named entity, within a definition that the caller closes with ecs_define_end.
const query_desc *begin_definition(Builder *builder, const char *what);
void warn_refused(const char *what, query_refusal refusal);

// ---- term.c
void add_component_terms(Builder *builder, LangType *const *components, int count, bool in_front);

// ---- system.c. Each gives 0, with a warning, if flecs would refuse it.
ecs_id build_system(Builder *builder);
ecs_id build_observer(Builder *builder);
