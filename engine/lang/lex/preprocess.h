// The preprocessor's state, shared by its files.
#pragma once

#include "lang/lex/lexer.h"

typedef struct Macro {
    RawTokens body;
    int *parameter_at; // for each token of the body, 1 + the index of the parameter that it names, or 0
    int parameter_count;
    bool is_function, is_variadic;
    bool is_expanding;
} Macro;

// Tokens that are read before the rest of the file. Reading past the end of a macro's expansion goes on in what lies
// under it; a frame with no macro is a wall, and yields end tokens until it is removed.
typedef struct Frame {
    RawTokens tokens;
    int next;
    Macro *macro;
} Frame;

typedef struct MacroEntry {
    Macro *macro;
    bool is_settled; // defined or undefined by the source, or already looked for among the predefined ones
    int parameter;   // while a definition is being read
} MacroEntry;

typedef struct PushedMacro {
    Name name;
    Macro *macro; // NULL if it was not defined
} PushedMacro;

// What `#line` has said about a file.
typedef struct Renumbering {
    int shift;
    const char *name; // as a string literal
} Renumbering;

typedef struct Conditional {
    const RawToken *directive;
    bool was_taken, saw_else;
} Conditional;

typedef struct LexedFile {
    RawTokens tokens; // none until it is first read
    Name guard;       // the macro that makes it empty, or 0
} LexedFile;

typedef struct Preprocessor {
    LexedFile *lexed;              // shared by all units: for each file, as C++ and then as C
    const RawToken *next;          // in the file that is being read
    VEC(const RawToken *) resumes; // in each file that includes it
    VEC(Frame) frames;
    VEC(MacroEntry) macros; // by Name
    VEC(Conditional) conditionals;
    const BuiltIns *built_ins;
    const LangOptions *options;
    int unit; // the file that it started from
    bool is_c;
    bool is_once[LIMIT_FILES]; // by file: it has said `#pragma once`
    Renumbering renumberings[LIMIT_FILES];
    VEC(PushedMacro) pushed_macros;
    uint8_t packing; // from `#pragma pack`
    VEC(uint8_t) outer_packings;
    int produced, counter;
} Preprocessor;

// The next token of the file, after any directives.
RawToken read_file_token(Preprocessor *pp);

Macro *find_macro(Preprocessor *pp, Name name);
// `tokens` are the `count` that follow the macro's name.
void define_macro(Preprocessor *pp, Name name, const RawToken *tokens, int count);
// Those of the options, for the translation unit of this name.
void define_given_macros(Preprocessor *pp, const char *unit);
// NULL undefines it.
void set_macro(Preprocessor *pp, Name name, Macro *macro);
// The tokens of the first line of a text that stands nowhere in the program.
RawTokens lex_text(const char *text);
RawToken read_expanded(Preprocessor *pp);
// The tokens with their macros expanded, in a new array.
RawTokens expand_all(Preprocessor *pp, RawTokens tokens);

// The same for an #if, in which a macro may expand to `defined`, whose operand is then left alone.
RawTokens expand_condition(Preprocessor *pp, RawTokens tokens);

// The value of the `count` tokens that follow an #if or #elif.
bool evaluate_condition(Preprocessor *pp, const RawToken *directive, int count);

void run_pragma(Preprocessor *pp, const RawToken *words, int count);
// If `word` is `__attribute__` or `_Pragma`, reads its operand and appends what the parser needs of it.
bool read_compiler_word(Preprocessor *pp, Tokens *tokens, const RawToken *word);

// Starts to read a file, and goes back to the present one at its end.
void enter_file(Preprocessor *pp, SourceFile *file);
// `count` tokens follow the directive.
void include_header(Preprocessor *pp, const RawToken *directive, int count);
// For `__has_include`. The name runs from a string or a `<` at `first` to `last`.
bool has_header(Preprocessor *pp, const RawToken *first, const RawToken *last);
// For a header that is not one of the program's own files.
void include_built_in(Preprocessor *pp, const char *header);
