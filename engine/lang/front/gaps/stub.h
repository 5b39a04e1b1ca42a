// Functions that the program calls but does not define. Each ends the run when it is called, unless it is a stub.
#pragma once

#include "lang/model/program.h"

// For a function that is still without a body when the whole program has been read.
void supply_body(Function *function);
// Declares a function that nothing else does, if it is a stub. It takes any arguments. NULL otherwise.
Symbol *declare_stub(Name name);
// Says in the error's hint and remedy that the run could go on with this stub.
void add_stub_offer(Diagnostic *error, const char *pattern);
