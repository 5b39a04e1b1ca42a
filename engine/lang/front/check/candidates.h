// The functions that a call may mean: finding them by name, and passing over the many that cannot fit.
#pragma once

#include "lang/front/check/overload.h"

// Adds those of the symbol's functions that are in sight.
void add_candidates(Overloads *call, Symbol *symbol, Sight sight);
// Adds the free functions of a name that are in sight, and those in the namespaces of the arguments' types.
void gather_functions(Overloads *call, Name name);
static inline bool has_candidates(const Overloads *call) { return call->candidates.count || call->crowds.count; }

// Adds to `call->candidates` the members of its crowds that could fit.
void add_likely_of_crowds(Overloads *call, ConvertMode mode);
// Adds all of them, and so ends the crowds.
void add_all_of_crowds(Overloads *call);
// The symbol's functions that may have the same parameters as `function`.
Functions functions_like(Symbol *symbol, const Function *function);
