// What a function returns: deducing its type, moving from locals, and building them in place.
#pragma once

#include "lang/model/program.h"

void emit_return(Node *value);
