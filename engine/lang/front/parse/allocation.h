// `new` and `delete`, and the operators with which a program gives them its own memory.
#pragma once

#include "lang/model/program.h"

// `is_global` is true after `::`, which passes over a class's own operators.
Node *parse_new(bool is_global);
Node *parse_delete(bool is_global);
// Makes the library's `::operator new` and its relatives known by those names.
void declare_standard_allocation(void);
// Stops if this operator, which is no member, takes the place of the standard one.
void refuse_replaced_allocation(const Function *function);
// The class's own `operator delete`, which takes the object and may take its size; or NULL.
Function *find_deallocator(Type *type, bool is_array);
