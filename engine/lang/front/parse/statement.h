// Statements. Each appends its nodes to the block that is being read.
#pragma once

#include "lang/model/program.h"

void emit(Node *statement);
Node *reporting_expression(Node *expression, int flags);
Node *block_node(Nodes statements);
Node *full_expression(Node *expression, int flags);
void emit_expression(Node *expression, bool reports);
void parse_statement(void);
void skip_statement(void);
void parse_statements(void);
void parse_body_statements(void); // of a control statement, into the open block
Node *parse_statement_expression(void);
