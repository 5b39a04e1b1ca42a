// Tokens of the C++ subset, and the front end that makes them from text.
#pragma once

#include "base/run.h"
#include "base/vec.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// `>>` never reaches the parser: it arrives as two P_GT, the first marked `glued`, so that it can close two lists.
// clang-format off
#define PUNCTUATORS(X) \
    X(LPAREN, "(") X(RPAREN, ")") X(LBRACKET, "[") X(RBRACKET, "]") X(LBRACE, "{") X(RBRACE, "}") X(SEMICOLON, ";") \
    X(COMMA, ",") X(QUESTION, "?") X(TILDE, "~") X(COLON, ":") X(SCOPE, "::") X(DOT, ".") X(DOT_STAR, ".*") \
    X(ELLIPSIS, "...") X(PLUS, "+") X(INC, "++") X(PLUS_ASSIGN, "+=") X(MINUS, "-") X(DEC, "--") \
    X(MINUS_ASSIGN, "-=") X(ARROW, "->") X(ARROW_STAR, "->*") X(STAR, "*") X(STAR_ASSIGN, "*=") X(SLASH, "/") \
    X(SLASH_ASSIGN, "/=") X(PERCENT, "%") X(PERCENT_ASSIGN, "%=") X(AMP, "&") X(AND, "&&") X(AMP_ASSIGN, "&=") \
    X(PIPE, "|") X(OR, "||") X(PIPE_ASSIGN, "|=") X(CARET, "^") X(CARET_ASSIGN, "^=") X(NOT, "!") X(NE, "!=") \
    X(ASSIGN, "=") X(EQ, "==") X(LT, "<") X(LE, "<=") X(SPACESHIP, "<=>") X(SHL, "<<") X(SHL_ASSIGN, "<<=") \
    X(GT, ">") X(GE, ">=") X(SHR, ">>") X(SHR_ASSIGN, ">>=") X(HASH, "#") X(HASH_HASH, "##")

#define KEYWORDS(X) \
    X(VOID, "void") X(BOOL, "bool") X(CHAR, "char") X(SHORT, "short") X(INT, "int") X(LONG, "long") \
    X(FLOAT, "float") X(DOUBLE, "double") X(SIGNED, "signed") X(UNSIGNED, "unsigned") X(WCHAR_T, "wchar_t") \
    X(CHAR8_T, "char8_t") X(CHAR16_T, "char16_t") X(CHAR32_T, "char32_t") X(AUTO, "auto") X(CONST, "const") \
    X(VOLATILE, "volatile") X(CONSTEXPR, "constexpr") X(CONSTEVAL, "consteval") X(CONSTINIT, "constinit") \
    X(STATIC, "static") X(EXTERN, "extern") X(INLINE, "inline") X(MUTABLE, "mutable") X(EXPLICIT, "explicit") \
    X(FRIEND, "friend") X(VIRTUAL, "virtual") X(REGISTER, "register") X(THREAD_LOCAL, "thread_local") \
    X(TYPEDEF, "typedef") X(STRUCT, "struct") X(CLASS, "class") X(UNION, "union") X(ENUM, "enum") \
    X(TYPENAME, "typename") X(DECLTYPE, "decltype") X(TEMPLATE, "template") X(NAMESPACE, "namespace") \
    X(USING, "using") X(PUBLIC, "public") X(PROTECTED, "protected") X(PRIVATE, "private") X(OPERATOR, "operator") \
    X(IF, "if") X(ELSE, "else") X(FOR, "for") X(WHILE, "while") X(DO, "do") X(SWITCH, "switch") X(CASE, "case") \
    X(DEFAULT, "default") X(BREAK, "break") X(CONTINUE, "continue") X(RETURN, "return") X(GOTO, "goto") \
    X(TRY, "try") X(CATCH, "catch") X(THROW, "throw") X(NOEXCEPT, "noexcept") X(NEW, "new") X(DELETE, "delete") \
    X(THIS, "this") X(TRUE, "true") X(FALSE, "false") X(NULLPTR, "nullptr") X(SIZEOF, "sizeof") \
    X(ALIGNOF, "alignof") X(ALIGNAS, "alignas") X(TYPEID, "typeid") X(STATIC_ASSERT, "static_assert") \
    X(STATIC_CAST, "static_cast") X(CONST_CAST, "const_cast") X(REINTERPRET_CAST, "reinterpret_cast") \
    X(DYNAMIC_CAST, "dynamic_cast") X(ASM, "asm") X(CONCEPT, "concept") X(REQUIRES, "requires") \
    X(CO_AWAIT, "co_await") X(CO_RETURN, "co_return") X(CO_YIELD, "co_yield")

// What a token is. Each distinct identifier has its own value from FIRST_IDENTIFIER up, so names compare with ==.
// Values are dense, and last for one run. 0 is never a name.
typedef uint32_t Name;
enum {
    T_END, T_INTEGER, T_FLOATING, T_CHARACTER, T_STRING,
#define X(id, text) P_##id,
    PUNCTUATORS(X)
#undef X
#define X(id, text) K_##id,
    KEYWORDS(X)
#undef X
    FIRST_IDENTIFIER,
    FIRST_PUNCTUATOR = P_LPAREN,
    FIRST_KEYWORD = K_VOID,
};
// clang-format on

// The type that C++ gives a literal on x86-64 Linux, from its value, base and suffix.
typedef enum {
    LITERAL_INT,
    LITERAL_UINT,
    LITERAL_LONG,
    LITERAL_ULONG,
    LITERAL_LLONG,
    LITERAL_ULLONG,
    LITERAL_FLOAT,
    LITERAL_DOUBLE,
    LITERAL_LONG_DOUBLE,
    LITERAL_CHAR,
    LITERAL_C_STRING,
    LITERAL_STD_STRING,  // "text"s
    LITERAL_STRING_VIEW, // "text"sv
} LiteralType;

// A literal's prefix, in the order of the keywords from K_WCHAR_T on. A `u8` string of ASCII counts as a plain one.
enum { ENCODING_PLAIN, ENCODING_WIDE, ENCODING_UTF8, ENCODING_UTF16, ENCODING_UTF32 };

extern const char *const duration_suffixes[];

typedef struct Token {
    Name id;
    Position at;          // nowhere in library text. A macro's own tokens stand where it was used.
    uint16_t unit;        // 1 + the file of its translation unit; 0 in library text
    uint8_t literal;      // a LiteralType, for literals
    uint8_t suffix : 4;   // of a number: its place in `duration_suffixes`
    uint8_t encoding : 3; // of a string or a character
    bool glued : 1;       // the first half of `>>`
    union {
        uint64_t integer; // T_INTEGER; T_CHARACTER, sign-extended; P_LBRACE: the `#pragma pack` in force, or 0
        double floating;  // T_FLOATING; already rounded to float if it is one
        struct {
            const char *bytes; // decoded, joined with its neighbours, NUL-terminated; UTF-8 if it is wide
            uint32_t length;   // without the NUL
        } string;
    };
} Token;

// Forgets the names of the previous run. Call it before anything else here.
void names_start(void);
Name name_intern(const char *text, size_t length);
Name name_of(const char *text);
// The spelling of an identifier, keyword or punctuator; for the other ids, words such as "a number".
const char *name_text(Name name);
// One more than the highest Name so far.
uint32_t name_count(void);

// `operator new` and its three relatives each reach the parser as one identifier.
enum { NAME_NEW = FIRST_IDENTIFIER, NAME_DELETE, NAME_NEW_ARRAY, NAME_DELETE_ARRAY };
static inline bool is_allocation_name(Name name) { return name >= NAME_NEW && name <= NAME_DELETE_ARRAY; }

// Gives its length in bytes. What is not UTF-8 is one byte long, and has the code U+FFFD.
int decode_utf8(const char *at, const char *end, uint32_t *code);

// The name of one of gcc's attributes without its underscores, if it can change a program's result; else NULL.
const char *significant_attribute(Name name);

// What the preprocessor asks about the libraries that every program has.
typedef struct BuiltIns {
    // It is asked once about each distinct identifier in the user's source, and returns what would follow the name in a
    // #define, "(a, b) a + b" or " 42", up to a newline or NUL; or NULL.
    const char *(*macro)(const char *name, bool in_c);
    bool (*has_file)(const char *path);   // it is a library's own, in whatever folder, so a copy of it is never read
    bool (*has_folder)(const char *path); // it is in a library's folder of headers, so it need not be found
    void (*open)(const char *path);       // the program includes this, which `has_file`
} BuiltIns;

// Charges the work limit for converting this text to a floating-point number, which is slow far from 1.
void spend_on_real(const char *text, size_t length);

// What a program uses that is unknown, outdated or not supported.
typedef VEC(Diagnostic) LangBlockers;

// A macro that is defined before a translation unit is read, as by a compiler's -D.
typedef struct LangDefine {
    const char *name, *value; // the name may have parameters: "MAX(a, b)"
    const char *unit;         // the only file that it is for; NULL for all
} LangDefine;

// What is compiled to WebAssembly as the program runs. No choice changes the trace.
typedef enum { LANG_COMPILE_HOT, LANG_COMPILE_ALL, LANG_COMPILE_NOTHING } LangCompiling;

typedef struct LangOptions {
    LangBlockers *blockers; // if given, the check goes on past errors to fill it, and the program must not be run
    bool postpones;         // what is unsupported stops the program only when it is reached; slower to check
    enum { LANG_UNSTATED, LANG_CPP, LANG_C } language; // of the main file; C++ unless its Markdown fence says C
    const char *folders[LIMIT_FILES];                  // to look for headers in
    int folder_count;
    LangDefine defines[LIMIT_DEFINES]; // a later one replaces an earlier
    int define_count;
    const char *stubs[LIMIT_STUBS]; // patterns for the functions that may lack a body
    int stub_count;
    LangCompiling compiling;
} LangOptions;

// The files of `sources`, preprocessed: a list of tokens for each translation unit, each ending with T_END, and then
// NULL. Stops the run on an error or a limit.
Token **tokenize_program(const LangOptions *options, const BuiltIns *built_ins);
// Trusted library text: no preprocessing, line 0. Ends with T_END. One pass and one allocation.
Token *tokenize_library(const char *text, size_t length);
