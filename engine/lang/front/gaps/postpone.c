#include "lang/front/gaps/postpone.h"

#include "base/text.h"
#include "lang/front/check/call.h"
#include "lang/front/check/scope.h"
#include "lang/front/gaps/stub.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"

static void refuse(LangCall *call) { stop_aborted_with(*call->cache); }

void emit_refusal(const Diagnostic *error) {
    static const LangEntry entry = {.native = refuse};
    Function *function = new_function(name_of("__refuse"), BASIC(VOID));
    function->entry = &entry;
    function->is_native = true;
    Node *call = call_function(function, NULL, 0);
    *call->call->cache = (void *)error;
    emit_expression(call, true);
}

static bool has_token(const Token *token, const Token *end, Name id) {
    while (token < end && token->id != id) token++;
    return token < end;
}

// The error that already ends a block around the reader, or NULL.
static const Diagnostic *earlier_refusal(void) {
    const Diagnostic *found = NULL;
    for (Scope *scope = reader.scope; scope && !found; scope = scope->parent)
        found = map_get(&program.refused_blocks, scope->serial);
    return found;
}

void revive_block(void) {
    if (program.refused_blocks.count) map_put(&program.refused_blocks, reader.scope->serial, NULL);
}

// A missing function can be stubbed, unlike a missing type or member.
static void offer_stub(Diagnostic *error, const Token *token, const Token *end) {
    for (Name before = T_END; token < end; before = token++->id) {
        bool is_member = before == P_DOT || before == P_ARROW || before == P_SCOPE;
        if (memcmp(&token->at, &error->position, sizeof(Position)) != 0 || !is_identifier(token)) continue;
        if (!is_member && token[1].id == P_LPAREN && !find_unqualified(token->id, false))
            return add_stub_offer(error, name_text(token->id));
    }
}

bool postpone_statement(Token *start, const Diagnostic *error) {
    // What cannot be reached may use the variables of a statement that was passed over, so its errors mean nothing.
    const Diagnostic *cause = error->code == CODE_UNSUPPORTED ? error : earlier_refusal();
    if (!cause || error->code == CODE_OUTDATED_API) return false;
    skip_statement();
    if (reader.function->result->is_dependent && has_token(start, reader.token, K_RETURN)) return false;
    Diagnostic *kept = heap_copy(cause, sizeof *cause);
    if (cause == error) offer_stub(kept, start, reader.token);
    stand_at(start);
    emit_refusal(kept);
    map_put(&program.refused_blocks, reader.scope->serial, kept);
    return true;
}

// The name that a function, an alias or a plain global declares. NULL for anything else, and for what runs unnamed:
// constructors, operators and overriders.
static Token *declared_name(Token *start, Token *end, bool is_member) {
    Token *opener = find_outside_brackets(start, P_LPAREN, P_SEMICOLON), *name = opener - 1;
    if (start->id == K_USING) return start[2].id == P_ASSIGN ? start + 1 : NULL;
    if (start->id == K_TYPEDEF && opener->id == P_LPAREN && opener[1].id == P_STAR) name = opener + 2;
    static const Name others[] = {K_OPERATOR, K_VIRTUAL, K_TEMPLATE, K_NAMESPACE, P_TILDE, P_LBRACE, P_ASSIGN};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (has_token(start, opener, others[i])) return NULL;
    if (name <= start || name >= end || !is_identifier(name) || name[-1].id == K_EXPLICIT) return NULL;
    if (name[-1].id == P_SCOPE && name[-2].id == name->id) return NULL;
    if (!is_member || start->id == K_TYPEDEF) return name;
    return opener->id == P_LPAREN && !reader.scope->is_dynamic && name->id != reader.scope->name ? name : NULL;
}

// With one of gcc's attributes, a function runs although nothing names it.
static bool runs_unnamed(const Token *token, const Token *end) {
    for (; token < end; token++) {
        const char *attribute = token->id == P_SCOPE ? significant_attribute(token[1].id) : NULL;
        if (attribute && is_listed("constructor destructor", attribute)) return true;
    }
    return false;
}

bool postpone_declaration(Token *start, const Diagnostic *error) {
    Token *last = find_outside_brackets(start, P_SEMICOLON, P_LBRACE), *end = after_brackets(last);
    if (error->code != CODE_UNSUPPORTED || last->id == T_END || runs_unnamed(start, last)) return false;
    Token *name = declared_name(start, end, reader.scope->kind == SCOPE_CLASS);
    if (!name) return false;
    map_put(&program.postponed_names, name->id, heap_copy(error, sizeof *error));
    reader.token = end;
    return true;
}

void require_not_postponed(Name name) {
    const Diagnostic *error = map_get(&program.postponed_names, name);
    if (error) stop_again(error);
}
