// A source file's tokens as its author wrote them, with macros unexpanded, and without directives. A fix edits these,
// so the parser's own list, in which macros have been replaced, would not do.
#pragma once

#include "lang/lex/token.h"

typedef struct Word {
    Name id;          // T_END before the first and after the last
    const char *text; // as it is spelt; "" before the first and after the last
    Position at, end;
    int depth;             // of the brackets around it
    bool starts_statement; // outside all brackets
} Word;

// Each gives the first word. There is room to look a few words past either end.
const Word *words_of_file(int file);
const Word *words_with_macros(int file); // each #define too, from the word `define` on
const Word *words_in_string(const Word *string);
const Word *words_of_text(const char *text, bool is_c);

// The first word that does not start before a position.
const Word *word_at(const Word *word, Position position);
// Whether `words` have all of `wanted` somewhere, in a row.
bool has_words(const Word *words, const Word *wanted);
// Whether it is in a list such as "get* set ensure"; see is_listed.
bool is(const Word *word, const char *list);
// An identifier or a keyword.
static inline bool is_name(const Word *word) { return word->id >= FIRST_KEYWORD; }
static inline bool is_indirection(const Word *word) {
    return word->id == P_STAR || word->id == P_AMP || word->id == P_AND;
}
const Word *closer_of(const Word *opener);
const Word *opener_around(const Word *word); // a blank word if there is none
// Which item of the list in its brackets a word belongs to, from 0.
int place_in_list(const Word *word);
