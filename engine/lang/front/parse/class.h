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
// Passes over a member's initialiser, which is read later.
void skip_member_initializer(void);
// C keeps the tags of structs apart from other names. One that clashes with a typedef is declared under this name.
Name tag_name(Name name);
bool is_tag(const Symbol *symbol);
