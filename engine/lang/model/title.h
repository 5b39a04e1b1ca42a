// The names of types, scopes and functions, as g++ prints them.
#pragma once

#include "lang/model/program.h"

const char *scope_title(Scope *scope);
const char *member_title(Name name);
const char *type_list_text(Type **types, int count);
const char *function_title(Function *function);
// As lang_type_name, with a template's parameters called by these names.
const char *pattern_title(Type *type, const Name *names);
