// Functions: their declarations, and the checking of their bodies.
#pragma once

#include "lang/front/parse/reader.h"
#include "lang/front/parse/type.h"
#include "lang/model/program.h"

Function *new_function(Name name, Type *result);
bool declare_function(Specifiers *specifiers, Declarator *declarator);
void check_body(Function *function);
void want_body(Function *function);
void check_wanted_bodies(void);
Context begin_function(Function *function, Nodes *statements);
void end_function(Function *function, const Context *saved);
Node *default_member(Symbol *field, LangSpecial how);
void defer_body(Function *function);
void require_result(Function *function);
int required_count(const Function *function);
bool is_of_std(const Function *function);
void require_body(Function *function);
bool same_parameters(Function *a, Function *b);
