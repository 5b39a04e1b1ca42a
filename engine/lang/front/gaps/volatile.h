// `volatile` changes nothing about how a value is read or written here, and is not kept in its type. A program that
// asks for such a type would get the wrong one, so it is stopped.
#pragma once

#include "lang/model/program.h"

// Whether the tokens hold the word, or name a variable or an alias that was declared with it.
bool mentions_volatile(Token *token, Token *end);
_Noreturn void fail_volatile(void);
// Of the tokens from `start` to the reader's.
void refuse_volatile_type(Token *start);
