// Attributes and `alignas`. The preprocessor has already written gcc's `__attribute__` as `[[gnu::...]]`.
#pragma once

#include "lang/model/program.h"

typedef struct Attributes {
    uint32_t align;
    bool is_packed, may_share_address;
    Token *cleanup; // the name of the function
    // Only a library has these.
    const char *hint, *deprecation;
    LoopRole loop_role;
    bool is_opaque;
} Attributes;

// Adds those that stand here, if any. `attributes` is NULL where none has a meaning.
void parse_attributes(Attributes *attributes);
// Those that follow the closing brace of the body that starts at `opener`. Reads nothing.
void peek_attributes_after(Token *opener, Attributes *attributes);
// Stops if the token is the `gnu` of `gnu::constructor` or `gnu::destructor`. Such a function runs although nothing
// names it, so its error cannot wait until it is used.
void refuse_unnamed_run(const Token *token);
