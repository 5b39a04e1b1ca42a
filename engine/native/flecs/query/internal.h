// What the files of this folder share.
#pragma once

#include "base/vec.h"
#include "ecs/observer.h"
#include "ecs/pipeline/pipeline.h"
#include "ecs/report.h"
#include "native/flecs/query/libraries.h"
#include "native/flecs/support.h"

// Every object here keeps its state in the engine. The program's copy is a world and a handle to that state.
typedef struct {
    LangPtr world, handle;
} BindObject;
void *bind_state_at(LangPtr object, const void *tag);
void bind_put_object(LangPtr object, LangPtr world, LangPtr handle);

// ---- Callbacks

// A pointer to a function of the program's, checked and ready to call.
typedef struct {
    LangFunction *function; // NULL for a null pointer
    LangPtr pointer;        // where the pointer is stored
} FunctionPointer;
FunctionPointer keep_function_pointer(const LangCall *call, int index);
LangValue call_function_pointer(FunctionPointer pointer, const LangValue *args);

// How a callback of each() or find() is called for one row.
typedef struct {
    LangFunction *function;
    enum { LEADS_WITH_ENTITY, LEADS_WITH_ITER, LEADS_WITH_NOTHING } lead;
    bool stops; // it returns true to stop
    int count;
    LangType *components[QUERY_MAX_TERMS]; // as in the query's template arguments
    struct {
        enum { PASS_REFERENCE, PASS_POINTER, PASS_TAG, PASS_PAIR } how;
        uint32_t size; // 0 if there is no value to pass
    } fields[QUERY_MAX_TERMS];
} RowCallback;
// Checks the callable, and stops with an error if it does not fit. With `components` NULL they come from its
// parameters.
RowCallback *check_row_callback(LangType *callable, LangType *const *components, int count, bool stops);
LangFunction *check_run_callback(LangType *callable);
LangType *const *template_components(LangType *instance, int *count);

// What a system or an observer does.
typedef struct {
    BindClosure run, each;
    LangFunction *run_function; // NULL: each is called for all rows
    const RowCallback *row_callback;
    LangPtr context;
    Position position;
} Action;

// ---- flecs::iter

typedef struct {
    query_iter *it;
    LangPtr object, handle; // the program's flecs::iter, made when it is first needed
    const Action *action;
    LangPtr param;
    ecs_table *locked;
    bool is_single; // it has one result, which is filled in already
    bool advanced, finished, in_each;
} BoundIter;
BoundIter *iter_at(LangPtr object);
void require_advanced(const BoundIter *iter, const char *method);
int32_t checked_row(const query_iter *it, uint64_t row);
LangPtr iter_object(BoundIter *iter);
void iter_finish(BoundIter *iter);
// Returns the entity at which a callback that stops did so, or 0.
ecs_id call_for_rows(BoundIter *iter, const RowCallback *callback, LangPtr callable);
void call_run(BoundIter *iter, LangFunction *function, LangPtr callable);
ecs_value *field_value(const query_iter *it, int field, int32_t row);
void check_field_size(const query_iter *it, int field, uint32_t size);
LangPtr component_pointer(ecs_world *world, ecs_id holder, ecs_id id);

// ---- Builders

typedef struct {
    FunctionPointer compare, group_of, group_created, group_deleted, free_context;
    LangPtr group_context;
    ecs_world *world;
    ecs_id order_by;
} QueryFunctions;

// One struct for terms and for all four builders.
typedef struct {
    ecs_world *world; // NULL in a term that was made without one
    const char *name;
    query_desc query;
    int term; // the one that is being described, or -1
    enum { AT_SOURCE, AT_FIRST, AT_SECOND } place;
    QueryFunctions functions;
    system_desc system;
    ecs_observer_desc observer;
    LangPtr context;
} Builder;

Builder *builder_at(LangPtr object);
Builder *construct_builder(LangPtr object, ecs_world *world);
void add_component_terms(Builder *builder, LangType *const *components, int count, bool in_front);
void name_builder(Builder *builder, const char *name);
// Makes the named entity, within a definition that the caller closes with ecs_define_end.
const query_desc *begin_definition(Builder *builder, const char *what);
void warn_refused(const char *what, const char *reason);

// Constructs a flecs::query. It owns `query` if that has no entity and `is_new`.
void construct_query(LangPtr object, ecs_world *world, ecs_query *query, bool is_new, const char *refusal);
