// Patterns for the words after a name, and what is written in their place.
//
// A pattern is words with spaces between them. `$` stands for one item of a list, `...` for all the rest of one, and
// `<>` for template arguments, if there are any. What follows a `?` must be there, but is not replaced.
//
// A rewrite replaces the name and what the pattern took. `$1` is what the first `$` or `...` stood for, and `$-1` is
// that less one. `$<` is the template arguments, and `$0` the name. `$*` is the part of the name that a `*` stood for.
#pragma once

#include "advice/migration/site.h"

enum { MOST_CAPTURES = 4 };

typedef struct Range {
    const Word *first, *last; // `first` is NULL if it is empty
} Range;

typedef struct Match {
    const char *names;
    const Word *last;
    Range captures[MOST_CAPTURES + 1]; // the template arguments come first
} Match;

// `pattern` may be NULL. `names` is the list that the name was found in.
bool match_after(const Word *name, const char *names, const char *pattern, Match *match);
// What lies inside a capture is left alone, so that it can have edits of its own.
void rewrite_match(Site *site, const Match *match, const char *rewrite);
// The name with which a rewrite starts.
const char *new_name(const char *names, const char *rewrite, const char *name);
