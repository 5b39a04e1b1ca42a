// The declaration that a snippet lacks, made up from the way that it uses the name.
#pragma once

#include "advice/words.h"

typedef struct Declaration {
    const char *text; // NULL if the uses do not tell what it is
    const char *as;   // such as "a tag"
} Declaration;

// `needs_id`: it is the name's entity that is missing, in C or in a query's text.
Declaration declaration_for(const Word *words, const char *name, bool is_c, bool needs_id);
