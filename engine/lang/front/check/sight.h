// Which declarations a piece of code can see. All translation units share their namespaces, and a template is read long
// after its place in the file, so a scope holds more than a compiler would know of at that point.
#pragma once

#include "lang/model/program.h"

typedef enum {
    SEEN_ANYWHERE,
    SEEN_BEFORE, // declared in the same translation unit and, for a template or a default argument, above that
} Sight;

// The declaration that is being read declares these, for the first time or again.
void note_name(Scope *scope, Name name);
// `written` is this declaration of `function`, whose default arguments hold in its unit.
void note_function(Scope *scope, Function *function, const Function *written);
// The unit has the same text as the one that made these entries of `program.sightings`.
void repeat_sightings(int first, int end);

// False where all that has been declared is in sight.
bool may_be_out_of_sight(void);
bool is_name_in_sight(Scope *scope, Name name);
bool is_function_in_sight(Scope *scope, const Function *function, Sight sight);
// Whether the tokens name something that depends on a template's arguments.
bool is_dependent_text(Token *token, Token *end);
