// What the engine lacks stops a program only when it is reached. Until then, an error waits in the program's tree.
#pragma once

#include "lang/model/program.h"

// A statement that ends the run with this error. One without a position ends it where the function was called.
void emit_refusal(const Diagnostic *error);
// Each is given the error that the tokens from `start` ran into, and passes over them if that can wait.
bool postpone_statement(Token *start, const Diagnostic *error);
bool postpone_declaration(Token *start, const Diagnostic *error);
// As require_body, but a body that is not supported becomes one that ends the run.
void require_or_postpone_body(Function *function);
// Raises the error of a declaration of this name that was passed over, in this scope or with NULL in any.
void require_not_postponed(const Scope *scope, Name name);
// What follows a label can be reached, whatever stood before it.
void revive_block(void);
