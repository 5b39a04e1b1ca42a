// Keeping and calling the functions that a program hands over.
#pragma once

#include "native/flecs/call.h"

// A copy of the callable that a call was given as `F &&`, moved if it was a temporary.
typedef struct {
    LangType *type;
    LangPtr object; // for lang_invoke
} BindClosure;
BindClosure bind_keep(const LangCall *call, int index);
void bind_drop(BindClosure closure); // runs its destructor

// What a callback takes before its values.
enum { LEAD_ENTITY = 1, LEAD_NOTHING = 2, LEAD_ITER = 4 };

typedef struct {
    LangFunction *function;
    int lead, value_count;
} BindShape;

// For a checker. Finds how the callable in the last argument can be called with up to two `values`, and leaves that in
// the call's cache; or refuses it with `usage`.
void bind_shape(LangCall *call, int leads, LangType *value, int value_count, LangType *result, const char *usage);
// `it` is the result that the entity is a row of, with its world filled in.
LangValue bind_call(const BindShape *shape, LangPtr callable, query_iter *it, ecs_id entity, const LangValue *values);

// The last argument, kept with the shape that its checker found.
typedef struct {
    BindClosure closure;
    const BindShape *shape;
} BindCallback;
BindCallback *bind_callback(LangCall *call);
void bind_callback_deleted(void *callback);

// Takes a pointer to a function of the program's, which may be null.
LangFunction *take_function(LangCall *call);
// Gives 0 for a null one.
LangValue call_function_pointer(LangFunction *function, const LangValue *args);

// A hook's call as a result with one row, on the run heap.
query_iter *bind_hook_result(const ecs_hook_call *hook);
