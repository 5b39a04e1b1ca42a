#include "lang/front/gaps/volatile.h"

#include "lang/front/check/scope.h"
#include "lang/front/parse/reader.h"

static bool names_volatile(const Token *token) {
    Symbol *symbol = NULL;
    for (Scope *scope = reader.scope; scope && !symbol; scope = scope->parent) symbol = find_declared(scope, token->id);
    return symbol && (symbol->kind == SYMBOL_VARIABLE ? symbol->variable->is_volatile : symbol->is_volatile);
}

bool mentions_volatile(Token *token, Token *end) {
    for (; program.has_volatile && token < end; token++) {
        spend(1);
        if (token->id == K_VOLATILE || (is_identifier(token) && names_volatile(token))) return true;
    }
    return false;
}

void fail_volatile(void) {
    stop_with_error(CODE_UNSUPPORTED, "Leave out `volatile`, or copy the value into a variable without it.",
                    "telling a `volatile` type from others is not supported here");
}

void refuse_volatile_type(Token *start) {
    if (mentions_volatile(start, reader.token)) fail_volatile();
}
