// Operators: the overloaded one if there is one, else the built-in one.
#pragma once

#include "lang/front/check/overload.h"

// The overloaded operator for the call's one or two arguments, or NULL.
Function *choose_operator(Overloads *call, Name operation);
Node *unary_operation(Name operation, Node *operand);
Node *postfix_operation(Name operation, Node *operand);
Node *binary_operation(Name operation, Node *left, Node *right);
Node *conditional_operation(Node *condition, Node *yes, Node *no);
Name compound_base(Name assignment); // `+` for `+=`, and so on; else 0
bool is_comparison(Name operation);
Node *address_of(Node *operand); // whatever `operator&` it has
Node *arrow_operation(Node *pointer);
Node *dereference(Node *pointer);
