// What a name stands for in an expression: a variable, a field, a constant or some functions.
#pragma once

#include "lang/model/program.h"

Node *variable_node(Variable *variable);
Node *symbol_node(Symbol *symbol, Node *object);
Node *field_node(Node *object, Symbol *field);
Node *this_node(void);
Node *function_node(Function *function);
Node *load_node(Node *place, Type *type);
Node *call_member(Node *object, const char *name, Type *arguments);
bool is_direct(const Node *place, uint32_t size);
const char *pointer_hint(const Node *node);
// `function` is NULL for a field.
Node *member_pointer(Symbol *symbol, Function *function);
Node *pointed_member(Node *object, Node *pointer);
Name pack_item_name(Name pack, int index); // of the field that captures it
