// Labels and `goto`. The evaluator only jumps to a label in a block around the jump, so others are led in step by step.
#pragma once

#include "lang/model/program.h"

Node *jump_node(uint64_t flow);
// `statement` is the full expression that jumps to `name`, from `scope`.
void note_goto(Node *statement, Name name, Scope *scope);
void emit_named_label(Name name);
// Tells each label of a block where it stands.
void number_labels(Node *block);
// At the end of a function, whose statements it may add to.
void settle_jumps(void);
