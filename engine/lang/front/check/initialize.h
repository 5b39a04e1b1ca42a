// Initialisation: constructors, braced lists and aggregates.
#pragma once

#include "lang/front/check/convert.h"
#include "lang/model/program.h"

Rank rank_braces(Node *list, Type *to, ConvertMode mode);
Node *initialize_braces(Node *list, Type *to, ConvertMode mode);
Node *initialize_default(Type *type, LangSpecial how);
Node *construct(Type *type, Node **args, int count);
bool is_convertible(Node *from, Type *to); // as code outside the classes would find it
bool is_constructible(Type *type, Node **args, int count);
Function *find_constructor(Type *type, Node **args, int count, ConvertMode mode);
Node *call_constructor(Type *type, Function *constructor, Node **args, int count);
Node *placed(Node *value, Type *type);
Node *placed_at(Node *value, Type *type, int64_t offset, int count);
void extend_temporaries(Node *value, bool is_static);
Node *placed_field(Node *value, Symbol *field, int64_t offset);
