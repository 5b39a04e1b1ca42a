// Variables: their storage and their initialisers.
#pragma once

#include "lang/front/parse/type.h"
#include "lang/model/program.h"

Variable *new_variable(Name name, Type *type);
Node *declare_node(Variable *variable, Node *value);
Variable *declare_variable(Specifiers *specifiers, Declarator *declarator, Node *value);
// For each use of a static. That of a template is defined by its first use.
void use_static(Variable *variable);
Node *parse_single_value(Type *type);
Node *parse_initializer(Type *type);
Variable *hidden_variable(Type *type, Node *value);
