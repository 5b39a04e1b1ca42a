// Calls: arguments, results, natives that check their calls, and functions made to forward to a callable.
#pragma once

#include "lang/model/program.h"

Node *call_function(Function *function, Node **args, int count);
Node *call_value(Node *callee, Nodes args);
Function *make_forwarder(Type **types, int count, Type *result, Node *(*build)(void *, Nodes), void *context);
// Calls a global function of the library. `arguments` are its template arguments, or NULL.
Node *call_library(const char *name, Type *arguments, Node **args, int count);
// Runs the destructor of `type` itself, and not an overrider.
Node *destruction(Node *object, Type *type);
