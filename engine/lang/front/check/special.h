// Special members: which ones a class has, which of those do nothing special, and those that the compiler declares.
#pragma once

#include "lang/model/program.h"

void declare_specials(Type *type);
bool moves_without_throwing(Type *type);
bool is_aggregate(Type *type);
Function *special_function(Type *type, LangSpecial special);
