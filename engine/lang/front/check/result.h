// What a function returns: deducing its type, moving from locals, and building them in place.
#pragma once

#include "lang/model/program.h"

void emit_return(Node *value);
// What is thrown as a `type`: a local that the exception ends is moved from.
Node *moved_if_dying(Node *value, Type *type);
