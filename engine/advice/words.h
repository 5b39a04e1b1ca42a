// A source file as its author sees it: words and marks, with macros unexpanded, and without comments and directives.
#pragma once

#include "base/run.h"
#include "base/vec.h"

typedef struct Word {
    const char *text; // "" before the first and after the last
    Position at;
    int width;             // in columns
    int depth;             // of the brackets around it
    bool starts_statement; // outside all brackets
} Word;

// The first. There is room to look a few words past either end.
const Word *read_words(int file);
// The first word that does not start before a position.
const Word *word_at(const Word *word, Position position);
// Whether it is one of the words in a list such as "get set ensure". A `*` at the end of a longer one stands for any
// text.
bool is(const Word *word, const char *list);
bool is_name(const Word *word);
bool is_capitalized(const Word *word);
const Word *closer_of(const Word *opener);
const Word *opener_around(const Word *word); // a blank word if there is none
