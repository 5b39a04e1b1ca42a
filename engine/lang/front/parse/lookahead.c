#include "lang/front/parse/lookahead.h"

#include "lang/front/parse/name.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/type.h"

// The token after the `*` of `Class::*`, or NULL.
static Token *after_member_pointer(Token *token) {
    token += token->id == P_SCOPE;
    while (is_identifier(token++)) {
        if (token->id == P_LT) token = after_angles(token);
        if (token++->id != P_SCOPE) break;
        if (token->id == P_STAR) return token + 1;
    }
    return NULL;
}

bool starts_member_pointer(Token *token) { return after_member_pointer(token); }

static Token *after_pointers(Token *token) {
    for (;;) {
        Name id = token->id;
        if (id == P_STAR || id == P_AMP || id == P_AND || id == K_CONST || id == K_VOLATILE)
            token++;
        else if (starts_member_pointer(token))
            token = after_member_pointer(token);
        else
            return token;
    }
}

static bool is_basic_keyword(Name id) { return id >= K_VOID && id <= K_CHAR32_T; }

// A word that no expression starts with.
static bool starts_only_declarations(const Token *token) {
    Name id = token->id;
    if (id == P_LBRACKET) return token[1].id == P_LBRACKET;
    if (id == K_STATIC_ASSERT || id == K_ALIGNAS) return true;
    return id >= K_AUTO && id <= K_USING && id != K_DECLTYPE && id != K_TYPENAME;
}

// The token after the name of a type, or NULL if none starts here.
static Token *after_type_name(Token *token) {
    Token *start = reader.token;
    reader.token = token;
    take(K_TYPENAME);
    bool is_type = is_basic_keyword(reader.token->id) ? advance() != NULL : try_type_name() != NULL;
    token = reader.token;
    reader.token = start;
    return is_type ? token : NULL;
}

// Passes over a declarator, and tells in `has_name` whether it had one. NULL if its parentheses hold something else.
static Token *after_declarator(Token *token, bool *has_name) {
    Token *start = token;
    token = after_pointers(token);
    if (token->id == P_ELLIPSIS) token++;
    Shape nested = token->id == P_LPAREN ? shape_of_nested(token) : SHAPE_NONE;
    // After a pointer, any word is the name. Alone, that of a type starts a list of parameters.
    bool is_name = is_identifier(token) && (token > start || !after_type_name(token));
    if (token->id == K_OPERATOR)
        token = find_outside_brackets(after_brackets(token + 1), P_LPAREN, T_END) - 1, is_name = true;
    *has_name = is_name || nested == SHAPE_NAMED;
    if (is_name || nested) token = after_brackets(token);
    for (; token->id == P_LBRACKET || token->id == P_LPAREN; token = after_brackets(token))
        if (token->id == P_LPAREN && !holds_parameters(token)) return NULL;
    while (token > start && token[-1].id == P_RPAREN && (token->id == K_CONST || token->id == K_NOEXCEPT)) token++;
    return token;
}

Shape shape_of_nested(Token *opener) {
    bool has_name = false;
    Token *first = opener + 1;
    if (first->id == P_RPAREN || first->id == P_ELLIPSIS || starts_only_declarations(first)) return SHAPE_NONE;
    descend();
    Token *end = after_declarator(first, &has_name);
    ascend();
    return !end || end->id != P_RPAREN ? SHAPE_NONE : has_name ? SHAPE_NAMED : SHAPE_ABSTRACT;
}

bool nests_before_suffix(Token *opener) {
    Name inner = opener[1].id;
    if (inner != P_STAR && inner != P_AMP && inner != P_AND && !starts_member_pointer(opener + 1)) return false;
    Name after = after_brackets(opener)->id;
    return after == P_LPAREN || after == P_LBRACKET;
}

bool holds_parameters(Token *opener) {
    // `T(x)` and `T()` may be parameters or values, so the next one decides.
    for (Token *token = opener + 1;; token++) {
        if (token->id == P_RPAREN || token->id == P_ELLIPSIS || starts_only_declarations(token)) return true;
        token = after_type_name(token);
        if (!token || token->id != P_LPAREN) return token && token->id != P_LBRACE;
        if (dialect() == DIALECT_LIBRARY) return nests_before_suffix(token);
        bool has_name;
        descend();
        token = after_declarator(token, &has_name);
        ascend();
        if (!token || token->id != P_COMMA) return token && (token->id == P_RPAREN || token->id == P_ASSIGN);
    }
}

// Tells a declaration from an expression such as `T(1).f()` or `T{}`.
bool starts_declaration(void) {
    refuse_extended_type();
    if (starts_only_declarations(reader.token)) return true;
    Token *next = after_type_name(reader.token);
    if (!next || next->id != P_LPAREN) return next && next->id != P_LBRACE;
    if (nests_before_suffix(next) && (dialect() == DIALECT_LIBRARY || shape_of_nested(next))) return true;
    // The libraries' macros write `void(x)` in C too.
    if (dialect() == DIALECT_LIBRARY || shape_of_nested(next) != SHAPE_NAMED) return false;
    Name after = after_brackets(next)->id;
    return after == P_LPAREN || after == P_LBRACKET || after == P_ASSIGN ||
           ((after == P_SEMICOLON || after == P_COMMA) && !at(K_VOID));
}
