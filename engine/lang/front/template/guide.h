// The arguments of a class template of the user's, deduced from the values that an object is made of.
#pragma once

#include "lang/model/program.h"

bool starts_guide(void);
void declare_guide(Template *generic);
Function *parse_guide_function(void);
// `guides` are the functions that stand for its deduction guides, or NULL.
Type *deduce_class_arguments(Template *generic, Symbol *guides, Nodes args);
