// Declarations of global functions that say less than they seem to.
#pragma once

#include "lang/model/program.h"

// As `int puts(const char *);` does in a program that does not define it.
bool restates_library(const Function *prototype);
// C's `int f();` takes the parameters of its definition, if their types are known here.
void borrow_parameters(Function *prototype);
