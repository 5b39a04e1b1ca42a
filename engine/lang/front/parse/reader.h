// The checker's tools: reading tokens, failing, and making nodes.
#pragma once

#include "base/source.h"
#include "lang/model/program.h"

// Where the checker is reading. enter_context swaps all of it.
typedef struct Context {
    Token *token;
    Token *starts_member; // where the name of a constructor would stand
    Scope *scope;
    Function *function;
    Function *signature; // whose parameter's declarator is being read
    Nodes *statements;
    struct Switch *open_switch;
    Scope *try_block, *statement_expression; // the innermost
    struct Jumps *jumps;
    const LangEntry *entry;
    Template *generic; // the template whose declaration is being read
    Type *arguments;   // of the instance being read; NULL while reading the pattern
    void *instance;    // what reading it declared
    int pack_index, auto_count, open_classes, loops;
    uint8_t access;
    bool is_pattern, in_angles, is_unevaluated, in_lambda_parameters, is_constrained;
    bool is_internal;        // the declaration that is being read belongs to its translation unit alone
    bool has_own_constant;   // it has defined a `const` global that each translation unit computes for itself
    bool is_specialization;  // it follows `template <>`
    bool has_c_linkage;      // it stands in `extern "C"`
    bool was_const_function; // the function type that was read last
    uint16_t alias_align;    // what the name of the type that was read last asks for, or 0
    uint16_t saved_unit;
    bool has_compound_literal; // the full expression that is being read does
    Position statement_at;     // of a statement that has yet to emit the node that reports it
    Position call_site;        // for which a default argument is being read
    Position saved_position;
} Context;

extern Context reader;
static inline bool at(Name id) { return reader.token->id == id; }
static inline bool is_identifier(const Token *token) { return token->id >= FIRST_IDENTIFIER; }
// Four things depend on where a token comes from. Which grammar it follows:
typedef enum { DIALECT_LIBRARY, DIALECT_CPP, DIALECT_C } Dialect;

static inline Dialect dialect(void) {
    return !reader.token->unit ? DIALECT_LIBRARY : sources.files[reader.token->unit - 1].is_c ? DIALECT_C : DIALECT_CPP;
}

// Whether what it declares is a library's, and so is read only when it is needed:
static inline bool belongs_to_library(void) { return !reader.token->unit; }
// Whether `private` and `explicit` hold for it:
static inline bool may_access_anything(void) { return !reader.token->unit; }
// And whether the reader can be shown it, as the place of a step, a variable or an error.
static inline bool has_place(void) { return reader.token->at.line; }
static inline bool may_have_packs(void) { return dialect() == DIALECT_LIBRARY || reader.scope->is_in_template; }
static inline bool at_unread_body(void) {
    return at(T_END) && dialect() == DIALECT_LIBRARY && reader.token->string.bytes;
}
Token *advance(void);
bool take(Name id);
void need(Name id);
bool take_word(const char *word);
Name need_identifier(void);
Token *after_brackets(Token *opener);
Token *find_outside_brackets(Token *token, Name one, Name other);
void stand_at(const Token *token);
Context enter_context(Scope *scope, Token *token);
void leave_context(const Context *saved);
void descend(void);
void ascend(void);
_Noreturn void fail_expected(const char *what);
_Noreturn void fail_unsupported(const char *what, const char *hint);
void report_from_library(const char *text, bool is_error);
Token *expansion_end(Token *token, int *length);
int pack_length(Token *first, Token *end);
void parse_list(Name closer, void (*element)(void *), void *list);
Node *new_node(NodeOp op, Type *type, Node *first, Node *second);
Node *list_node(NodeOp op, Type *type, Nodes items);
Node *constant_node(Type *type, uint64_t value);
Node *retype(Node *node, Type *type, Category category);
Node *node_of_type(Node *node, Type *type);
Node *dummy_node(Type *type);
void enter_unit(const Token *token); // the one that it belongs to, unless it is a library's
// Calls `body`. If an error refuses that, the reader is put back where it was, and the result is false.
bool attempt(void (*body)(void *), void *context, Diagnostic *error);
// Past the `>` that closes this `<`, as far as tokens alone can tell; or at what cannot stand inside one.
Token *after_angles(Token *token);
