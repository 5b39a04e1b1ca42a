// Telling declarations from expressions before either is read. As in C++, what can be a declaration is one.
#pragma once

#include "lang/model/program.h"

// What a pair of parentheses holds, if that is a declarator.
typedef enum { SHAPE_NONE, SHAPE_ABSTRACT, SHAPE_NAMED } Shape;

Shape shape_of_nested(Token *opener);
// As in `(*name)[3]` or `(&)(int)`. The libraries nest declarators in no other way.
bool nests_before_suffix(Token *opener);
bool holds_parameters(Token *opener);
bool starts_member_pointer(Token *token); // `Class::*`
bool starts_declaration(void);
