// Comparisons as C++20 has them: `==` serves for `!=`, `<=>` for `<` and the rest, and either may be turned round.
#pragma once

#include "lang/model/program.h"

// NULL if no overloaded operator fits.
Node *try_overloaded_comparison(Name operation, Node *left, Node *right);
// Of two scalars that `<` can compare.
Node *builtin_three_way(Node *left, Node *right);
// The body of an `==` or a `<=>` that is `= default`.
void emit_default_comparison(Function *function);
// At the end of a class with a defaulted `<=>`.
void declare_implicit_equality(Scope *scope);
