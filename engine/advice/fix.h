// The edits that would mend an error, for the reader to accept or not.
#pragma once

#include "base/run.h"
#include "base/vec.h"

// Puts `text` in place of what lies from `start` up to `end`.
typedef struct Edit {
    Position start, end;
    const char *text;
} Edit;

typedef VEC(Edit) Edits;

// The edits are in the order of the files and their text, and do not overlap. They are applied whole or not at all.
typedef struct Fix {
    const char *title; // NULL if there is no fix
    Edits edits;
} Fix;

// Puts the edits in order. Of two that overlap, the outer or else the earlier one is kept.
Fix fix_of(const char *title, Edits edits);
// Only a snippet, which has no `main`, is offered declarations.
Fix fix_for(const Diagnostic *error, bool is_snippet);
// One edit for each file, which keeps the text between its parts as it was given.
Edits edits_by_file(const Fix *fix);
