// Special members: which ones a class has, which of those do nothing special, and those that the compiler declares.
#pragma once

#include "lang/model/program.h"

void declare_specials(Type *type);
bool moves_without_throwing(Type *type);
// As code outside the class finds it: what is private is missing, and so is any way to make an abstract class.
LangAbility public_ability(Type *type, LangSpecial special);
bool is_aggregate(Type *type);
Function *special_function(Type *type, LangSpecial special);
bool has_standard_layout(Type *type);
