// Overload resolution: which of several functions a call means, and what is said when it means none.
#pragma once

#include "lang/model/program.h"

typedef struct Overloads {
    Functions candidates;
    Node **args; // the object first, if there is one
    int count;
    Type *written;    // template arguments
    bool has_object;  // only methods take args[0]
    bool is_standard; // no conversions of the user's
    bool skips_explicit, is_ambiguous;
} Overloads;

Function *choose_overload(Overloads *call);
Function *require_overload(Overloads *call, const char *title);
void gather_functions(Functions *functions, Name name, Node **args, int count);
