// Primary and postfix expressions: literals, names, casts, calls, subscripts and members.
#pragma once

#include "lang/model/program.h"

Node *parse_postfix(void);
Node *deduce_class(Template *generic);
Node *string_node(const char *text, uint32_t length);
Node *parse_postfix_after(Node *node);
