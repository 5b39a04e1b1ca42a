// Names that the compiler itself gives a meaning: `offsetof`, `_Generic`, and those that tell where the code stands.
#pragma once

#include "lang/model/program.h"

// The name has been read, and nothing declares it. NULL if it is none of these.
Node *parse_builtin(Name name);
