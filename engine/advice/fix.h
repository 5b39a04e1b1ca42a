// The edits that would mend an error, for the reader to accept or not.
#pragma once

#include "base/run.h"
#include "base/vec.h"

// Puts `text` in place of what lies from `start` up to `end`.
typedef struct Edit {
    Position start, end;
    const char *text;
} Edit;

// The edits are all in the error's file, in its order, and do not overlap. They are applied whole or not at all.
typedef struct Fix {
    const char *title; // NULL if there is no fix
    VEC(Edit) edits;
} Fix;

// Only a snippet, which has no `main`, is offered declarations.
Fix fix_for(const Diagnostic *error, bool is_snippet);
// All of a fix as one edit, which keeps the text between its parts as it was given.
Edit fix_as_one_edit(const Fix *fix);
