// Translation units share one global scope, so what a header declares is read only for the first that includes it.
#pragma once

#include "lang/model/program.h"

// Passes over the declaration here, if an earlier unit had the same tokens.
bool skip_known_declaration(void);
// The declaration from `start` to here is one that later units need not read.
// `program.sightings` had so many entries before it.
void remember_declaration(Token *start, int first_sighting);
