// Which of two declarations that both fit is the more constrained.
#pragma once

#include "lang/front/template/instance.h"

// A declaration's constraints, with its template's parameters bound.
typedef struct Constrained {
    const Constraint *constraints;
    int count;
    Scope *bound;
    Type *arguments;
} Constrained;

// Negative if `a` asks for all that `b` does and more, 0 if neither does.
int compare_constraints(Constrained a, Constrained b);
