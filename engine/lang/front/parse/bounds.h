// The brackets after a declarator, which make an array of its type.
#pragma once

#include "lang/model/program.h"

// `decays` is true for a parameter, whose first length is ignored.
Type *parse_bounds(Type *element, bool decays);
