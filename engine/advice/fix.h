// The edit that would mend an error, for the reader to accept or not.
#pragma once

#include "base/run.h"

typedef struct Fix {
    const char *title; // NULL if there is none
    const char *text;
    int start, end; // as source_offset counts, in the error's file
} Fix;

// Only a snippet, which has no `main`, is offered declarations.
Fix fix_for(const Diagnostic *error, bool is_snippet);
