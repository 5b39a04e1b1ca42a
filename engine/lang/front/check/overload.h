// Overload resolution: which of several functions a call means, and what is said when it means none.
#pragma once

#include "lang/front/check/convert.h"
#include "lang/front/check/sight.h"

// The functions of a name that has very many, of which a call looks only at those that may fit.
typedef struct Crowd {
    Symbol *symbol;
    Sight sight;
} Crowd;

typedef struct Overloads {
    Functions candidates;
    VEC(Crowd) crowds;
    Node **args; // the object first, if there is one
    int count;
    Type *written;       // template arguments
    bool has_object;     // only methods take args[0]
    bool is_standard;    // no conversions of the user's
    bool is_independent; // it stands in a template, but its arguments do not depend on that
    bool skips_explicit, is_ambiguous;
    Rank ranks[2]; // of the chosen function's first arguments
} Overloads;

Function *choose_overload(Overloads *call);
Function *require_overload(Overloads *call, const char *title);
int compare_ranks(Rank a, Rank b); // negative if `a` is the better
