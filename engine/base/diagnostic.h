// What the engine says about a program: a code, a place, words, and what would mend it. Code decides by the code and
// the remedy; the words are only for people.
#pragma once

#include "base/codes.h"

#include <stdbool.h>

// Line and column count from 1, and columns in characters. Line 0 is nowhere. `file` is an index into `sources`.
typedef struct Position {
    int line;
    unsigned column : 22, file : 10;
} Position;

typedef enum {
    REMEDY_NONE,
    REMEDY_DECLARE,   // nothing declares `name`, which may be a slip for `other`
    REMEDY_RESPELL,   // the member `name` may be a slip for `other`
    REMEDY_REGISTER,  // the component or tag `name` has no id here
    REMEDY_RENAME,    // `name` does not exist, and flecs calls what was meant `other`
    REMEDY_MIGRATE,   // `name` is from an older flecs, and `other` may have taken its place
    REMEDY_ASSIGN,    // the variable `name` is declared again, where an assignment would do
    REMEDY_SEMICOLON, // one is missing before `at`
    REMEDY_STUB,      // the run would go on if `name` were among its stubs
} RemedyKind;

// What whoever found a fault knows about mending it. `advice` makes edits of it once the run has ended, so that an
// error that is only tried out, as in choosing an overload, costs nothing more.
typedef struct Remedy {
    RemedyKind kind;
    const char *name, *other; // `other` may be NULL
    Position at;
    const char *receiver; // what an outdated name was looked for in; see advice/migration/receiver.h
    const char *header;   // the missing one that probably declares `name`, or NULL
    const char *version;  // of flecs, that the program seems to be written for; or NULL
    int limit_factor;     // the one to try next, if raising the limits would let the run go further
} Remedy;

typedef struct Diagnostic {
    DiagnosticCode code;
    bool is_error;
    Position position;
    // The words take no heap, since they may have to say that it is full.
    char message[512], hint[384];
    Remedy remedy;
} Diagnostic;
