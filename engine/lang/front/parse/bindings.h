// Structured bindings.
#pragma once

#include "lang/model/program.h"

bool starts_bindings(void);
// `value` is NULL if the initialiser is still to be read.
void declare_bindings(Type *type, Node *value);
