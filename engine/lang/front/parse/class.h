// Classes and enums: their members and their layout.
#pragma once

#include "lang/front/parse/type.h"
#include "lang/model/program.h"

Type *parse_class(void);
Type *parse_enum(void);
void complete_class(Type *type);
void declare_field(Specifiers *specifiers, Declarator *declarator);
Symbol *add_field(Scope *scope, Name name, Type *type);
void finish_layout(Scope *scope);
uint32_t parse_alignment(void);
