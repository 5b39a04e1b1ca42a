// The parts of a 4.1 program in which the world is deferred, as far as its words can tell.
#pragma once

#include "advice/migration/site.h"

// A function or a lambda.
typedef struct Callable {
    const Word *captures;   // the `[` of a lambda, or NULL
    const Word *parameters; // the `(`, or NULL if a lambda has none
    const Word *body;       // the `{`; NULL if there is no such callable
} Callable;

typedef enum {
    REGION_CALLBACK,  // the body of a system, an observer or a hook
    REGION_HELPER,    // the body of a function that is called only where the world is deferred; or readonly mode
    REGION_BLOCK,     // from defer_begin to defer_end, or the body of defer's lambda
    REGION_SUSPENDED, // from defer_suspend to defer_resume, where it is not deferred after all
} RegionKind;

typedef struct Region {
    RegionKind kind;
    const Word *first, *last;
    Callable callable;       // whose body it is, if it is one
    const Word *begin, *end; // the names of the calls that bracket it; `end` is NULL for defer
    bool is_redundant;       // a block inside another region
    bool may_be_nested;      // a block in a function that is sometimes called where the world is deferred
    // What the rewriting has added to it.
    const char *variable, *lead;
} Region;

typedef VEC(Region) Regions;

Regions find_regions(const Corpus *corpus);
// The innermost one around a word that is not redundant, or NULL.
Region *region_at(const Regions *regions, const Word *word);

Callable lambda_at(const Word *bracket);
// The program's own function or lambda of this name.
Callable callable_named(const Corpus *corpus, const Word *name);
// The lambda whose body this `{` opens, if it is one.
Callable lambda_with_body(const Word *brace);

static inline bool is_within(const Word *word, const Word *first, const Word *last) {
    return word->at.file == first->at.file && first <= word && word <= last;
}
