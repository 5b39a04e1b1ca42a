// Text to raw tokens, and raw tokens to the parser's. For the front end, and for `advice`.
#pragma once

#include "base/source.h"
#include "base/vec.h"
#include "lang/lex/token.h"

// A token as the preprocessor sees it: literals are still text, and any number is a T_INTEGER.
typedef struct RawToken {
    const char *text; // not terminated
    uint32_t length;
    Name id; // T_END with a length is a stray character: an error only if it reaches the parser
    Position at;
    bool starts_line, after_space;
    bool is_frozen; // the name of a macro, met inside that macro: it never expands
} RawToken;
typedef VEC(RawToken) RawTokens;
typedef VEC(Token) Tokens;

// The byte at `end` must be readable.
typedef struct Lexer {
    const char *at, *end;
    Position position;   // of `counted`
    const char *counted; // how far along the line the column has been counted; NULL where positions do not matter
    bool is_c, saw_pasted_space;
} Lexer;

static inline bool is_end(const RawToken *token) { return token->id == T_END && !token->length; }
static inline bool is_word(const RawToken *token) { return token->id >= FIRST_KEYWORD; }
static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_spelled(const RawToken *token, const char *text);
// Moves `here` to the token, for the diagnostic that follows.
void point_at(const RawToken *token);

RawToken lex(Lexer *lexer);

// The longest punctuator at `at`, or T_END.
Name match_punctuator(const char *at, const char *end, uint32_t *length);
// The punctuator that a word such as `and` stands for; any other name as it is.
Name resolve_alternative(Name name);

// In C, a keyword that only C++ has is a name like any other.
Name resolve_in_c(Name name);

// Takes out of a file's text what pasting added to it. True if a Markdown fence says that it is C.
bool remove_pasting(SourceFile *file);
// Ends with an end token.
RawTokens lex_file(const SourceFile *file, Lexer *lexer);

// Decodes a number or a character.
Token decode_constant(const RawToken *raw);
// Appends a raw token in the parser's form, joining a string to the one before it.
void append_token(Tokens *tokens, const RawToken *raw);
