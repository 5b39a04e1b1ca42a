// Primary and postfix expressions: literals, names, casts, calls, subscripts and members.
#pragma once

#include "lang/model/program.h"

Node *parse_postfix(void);
// Reads the values that an object is made of, unless `value` is the only one.
Node *deduce_class(Template *generic, Node *value);
Node *string_node(const char *text, uint32_t length);
Node *parse_postfix_after(Node *node);
