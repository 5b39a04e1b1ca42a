// Arrays whose length only the run can tell. Such a type has no `count`, and a hidden variable holds its length.
#pragma once

#include "lang/model/program.h"

static inline bool is_varying(const Type *type) { return type->kind == TYPE_ARRAY && type->number; }
// Evaluates `length` here.
Type *varying_array(Type *element, Node *length);
// For a parameter: the length is read from these tokens when the function's body starts.
Type *varying_parameter_array(Type *element, Token *length);
void emit_parameter_lengths(Function *function);
// The first type inside the varying ones, and how many of it they hold.
Type *fixed_element(Type *type);
Node *element_count(Type *type);
// An array of that type, in memory that lasts to the end of the block.
Node *allocate_varying(Type *type);
