// One use of an old API in a program, and the tools with which it is rewritten.
#pragma once

#include "advice/fix.h"
#include "advice/words.h"
#include "base/map.h"

// All of a program's own files, as words.
typedef struct Corpus {
    VEC(const Word *) files;
    Map names;     // each Name that occurs
    Map functions; // by Name: where the program declares a function or a macro, with a body if it has one
    Map lambdas;   // by Name: where it first declares a variable that holds one
    Map enums;     // by Name
    Map variables; // by Name: where it first declares a variable of one of flecs's types
    Map done;      // what rewrites have already added, so that each is added once
} Corpus;

typedef struct Site {
    Corpus *corpus;
    const Word *word;     // the name
    const char *receiver; // NULL if it is not known
    const Word *variable; // that holds the result, and whose uses may be where an error shows; or NULL
    bool counts_from_one; // the program is from when fields did
    Edits edits;
} Site;

void read_corpus(Corpus *corpus);
// Whether the program has one of these whole names.
bool has_any(const Corpus *corpus, const char *names);

// Ranges of words hold both ends.
void replace_words(Site *site, const Word *first, const Word *last, const char *text);
void insert_before(Site *site, const Word *word, const char *text);
void insert_after(Site *site, const Word *word, const char *text);
const char *text_of(const Word *first, const Word *last);

// The `>` or `>>` that closes this `<`, or NULL if it opens no template's arguments.
const Word *angle_closer(const Word *opener);
// The `(` of the call of this name, past any template arguments; or NULL.
const Word *call_opener(const Word *name);
// The `,` or the closing bracket after the list's item that starts here.
const Word *item_end(const Word *first);
// The first word of an item in a list, counted from 0; or NULL.
const Word *item_at(const Word *opener, int index);
// The type that is a template's argument, counted from 0, without const, `&` and `*`; or NULL.
const char *template_argument(const Word *opener, int index);
// In `a.b<T>(x)->c`, `b` comes before `c` and `a` before `b`. NULL for the first.
const Word *link_before(const Word *name);
const Word *first_link(const Word *name);
// The first word of a chain of calls, which may be a namespace's name or a bracket.
const Word *chain_start(const Word *name);
const Word *statement_start(const Word *word);
const Word *statement_end(const Word *word);
// Whether this is the name in a declaration.
bool is_declared_at(const Word *name);
// Where the variable that this word names is declared, as far as words can tell; or NULL.
const Word *declaration_of(const Corpus *corpus, const Word *name);
