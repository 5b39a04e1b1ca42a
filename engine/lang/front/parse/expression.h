// Expressions, from the comma down to the prefix operators, and their values as constants.
#pragma once

#include "lang/model/program.h"

Node *parse_full_expression(void);
Node *parse_assignment(void);
Node *parse_conditional(void);
Node *parse_clause(void); // an expression or a braced list
Node *parse_unary(void);
Nodes parse_arguments(Name closer);
Type *try_parenthesized_type(void); // or NULL, with nothing read
Node *parse_unevaluated(Node *(*parse)(void));
int64_t parse_constant(void);
bool is_constant_tree(Node *node);
bool constant_value(Node *node, uint64_t *value);
// Where the language demands a constant. The libraries do not mark all that is constexpr, so here all of theirs counts.
bool required_constant(Node *node, uint64_t *value);
