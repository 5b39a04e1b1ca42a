#include "lang/front/gaps/postpone.h"

#include "base/text.h"
#include "lang/front/check/call.h"
#include "lang/front/check/scope.h"
#include "lang/front/gaps/stub.h"
#include "lang/front/parse/declaration.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/lookahead.h"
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
    if (cause == error) offer_stub(kept, start, reader.token), program.latest_postponed = kept;
    stand_at(start);
    emit_refusal(kept);
    map_put(&program.refused_blocks, reader.scope->serial, kept);
    return true;
}

static void read_body(void *function) { require_body(function); }

void require_or_postpone_body(Function *function) {
    static Diagnostic error;
    if (attempt(read_body, function, &error)) return;
    if (error.code != CODE_UNSUPPORTED) stop_again(&error);
    Nodes statements = {0};
    Context saved = begin_function(function, &statements);
    emit_refusal(program.latest_postponed = heap_copy(&error, sizeof error));
    end_function(function, &saved);
}

static void postpone_name(Name name, const Diagnostic *error) {
    void *kept = heap_copy(error, sizeof *error);
    program.latest_postponed = kept;
    map_put(&program.postponed_names, name, kept);
    map_put(&program.postponed_names, (uint64_t)reader.scope->serial << 32 | name, kept);
}

// The class is declared anew without its body, so that pointers to it still work. `body` is its opening brace.
static bool postpone_class(Token *start, Token *body, const Diagnostic *error) {
    Token *tag = start + 1 + (start->id == K_TYPEDEF), *after = after_brackets(body);
    Token *end = find_outside_brackets(after, P_SEMICOLON, T_END);
    if (end->id != P_SEMICOLON || (start->id != K_TYPEDEF && after != end)) return false;
    Symbol *symbol = is_identifier(tag) ? find_declared(reader.scope, tag->id) : NULL;
    if (symbol && symbol->kind != SYMBOL_TYPE) return false;
    if (symbol) symbol->kind = SYMBOL_ABSENT;
    Token *bare = NEW_ARRAY(Token, end - after + 5), *next = bare + (tag - start);
    memcpy(bare, start, (size_t)(tag - start + 1) * sizeof *bare);
    if (!is_identifier(tag)) next->id = name_of(format_string("unnamed %u", (unsigned)++program.serial));
    postpone_name(next->id, error);
    memcpy(next + 1, after, (size_t)(end - after + 1) * sizeof *bare);
    reader.token = bare;
    parse_declaration();
    reader.token = end + 1;
    return true;
}

// `(Unknown name` or `(Unknown &name`, which holds_parameters cannot tell without knowing the type.
static bool names_parameter(Token *opener) {
    Token *name = find_outside_brackets(opener + 1, P_COMMA, P_ASSIGN) - 1;
    return name > opener + 1 && is_identifier(name) && !has_token(opener + 1, name, P_LPAREN) &&
           (is_identifier(name - 1) || name[-1].id == P_GT || name[-1].id == P_AMP || name[-1].id == P_STAR);
}

// The name that a function, an alias or a global with nothing to start declares. NULL for anything else, and for what
// runs unnamed: constructors, operators and overriders.
static Token *declared_name(Token *start, Token *end, const Diagnostic *error) {
    Token *opener = find_outside_brackets(start, P_LPAREN, P_SEMICOLON), *name = opener - 1;
    // An old definition in C declares its parameters after them, so its end is not known.
    if (dialect() == DIALECT_C && opener->id == P_LPAREN && after_brackets(opener)->id >= FIRST_KEYWORD) return NULL;
    if (start->id == K_USING) return start[2].id == P_ASSIGN ? start + 1 : NULL;
    // No code runs for a global of C.
    Token *assignment = find_outside_brackets(start, P_ASSIGN, P_SEMICOLON);
    if (dialect() == DIALECT_C && assignment < opener && is_identifier(assignment - 1))
        return find_outside_brackets(assignment, P_COMMA, P_SEMICOLON)->id == P_SEMICOLON ? assignment - 1 : NULL;
    if (start->id == K_TYPEDEF && opener->id == P_LPAREN && opener[1].id == P_STAR) name = opener + 2;
    static const Name others[] = {K_OPERATOR, K_VIRTUAL, K_TEMPLATE, K_NAMESPACE, P_TILDE, P_LBRACE, P_ASSIGN};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (has_token(start, opener, others[i])) return NULL;
    if (name <= start || name >= end || !is_identifier(name) || name[-1].id == K_EXPLICIT) return NULL;
    if (start->id == K_TYPEDEF || start->id == K_EXTERN) return name;
    if (reader.scope->kind == SCOPE_CLASS)
        return opener->id == P_LPAREN && !reader.scope->is_dynamic && name->id != reader.scope->name ? name : NULL;
    // `Game game;` and `Game game(1);` would run the user's constructor.
    bool is_function =
        opener->id == P_LPAREN && (end[-1].id == P_RBRACE || opener[1].id == P_RPAREN || name[-1].id == K_VOID ||
                                   names_parameter(opener) || holds_parameters(opener));
    bool has_library_type = error->position.file == start->at.file && error->position.line == start->at.line;
    return is_function || (has_library_type && opener->id != P_LPAREN) ? name : NULL;
}

// `void Game::run() {` or `int Game::count = 0;`, where the class itself was passed over.
static bool defines_postponed_member(Token *start, Token *last) {
    Token *name = find_outside_brackets(start, last->id == P_LBRACE ? P_LPAREN : P_ASSIGN, last->id);
    bool runs_nothing = name->id == P_LPAREN || (name->id == P_ASSIGN && name + 2 == last);
    if (!runs_nothing || name - start < 3) return false;
    name -= 1 + (name[-2].id == P_TILDE || name[-2].id == K_OPERATOR);
    return name - start >= 2 && name[-1].id == P_SCOPE && map_get(&program.postponed_names, name[-2].id);
}

// What runs before `main` without being named must not be passed over: a marked function, or a class's own variable.
static bool may_run_unnamed(const Token *token, const Token *end) {
    for (; token < end; token++) {
        bool is_marked = is_identifier(token) &&
                         is_listed("constructor destructor __constructor__ __destructor__", name_text(token->id));
        bool is_inline_static =
            (token->id == K_STATIC && token[1].id == K_INLINE) || (token->id == K_INLINE && token[1].id == K_STATIC);
        const Token *next = token;
        while (is_inline_static && next < end && next->id != P_LPAREN && next->id != P_ASSIGN &&
               next->id != P_SEMICOLON)
            next++;
        if (is_marked || (is_inline_static && next->id != P_LPAREN)) return true;
    }
    return false;
}

// The name of a template, or the symbol of an operator outside any class. NULL for anything else.
static Token *template_or_operator_name(Token *start, Token *end, const Diagnostic *error) {
    Token *head = start->id == K_TEMPLATE ? after_angles(start + 1) : start;
    Token *opener = find_outside_brackets(head, P_LPAREN, P_LBRACE),
          *keyword = find_outside_brackets(head, K_OPERATOR, P_LPAREN);
    if (head > start && (head->id == K_STRUCT || head->id == K_CLASS || head->id == K_USING)) {
        // A specialisation takes the program's own template with it.
        bool is_own = head[2].id == P_LT ? find_declared(reader.scope, head[1].id) != NULL : head[2].id != P_SCOPE;
        return is_identifier(head + 1) && is_own ? head + 1 : NULL;
    }
    if (keyword->id == K_OPERATOR) return reader.scope->kind == SCOPE_NAMESPACE ? keyword + 1 : NULL;
    return head > start && opener->id == P_LPAREN ? declared_name(head, end, error) : NULL;
}

bool postpone_declaration(Token *start, const Diagnostic *error) {
    Token *last = find_outside_brackets(start, P_SEMICOLON, P_LBRACE), *end = after_brackets(last);
    bool is_member = defines_postponed_member(start, last);
    if ((error->code != CODE_UNSUPPORTED && !is_member) || last->id == T_END || may_run_unnamed(start, end))
        return false;
    Name key = start[start->id == K_TYPEDEF].id;
    bool is_class = key >= K_STRUCT && key <= K_UNION && last->id == P_LBRACE && !has_token(start, last, P_LPAREN) &&
                    !has_token(start, last, P_ASSIGN);
    if (is_class) return reader.scope->kind == SCOPE_NAMESPACE && postpone_class(start, last, error);
    // A constructor's initialisers may have braces too.
    while (last->id == P_LBRACE && (end->id == P_COMMA || end->id == P_LBRACE))
        end = after_brackets(find_outside_brackets(end, P_LBRACE, T_END));
    Token *name = is_member ? NULL : declared_name(start, end, error);
    if (!name && !is_member) name = template_or_operator_name(start, end, error);
    if (!name && !is_member) return false;
    // The global `operator new` is called without being named.
    if (name && is_allocation_name(name->id)) return false;
    if (name) postpone_name(name->glued ? P_SHR : name->id, error);
    Symbol *declared = name ? find_declared(reader.scope, name->id) : NULL;
    if (declared && declared->kind == SYMBOL_VARIABLE) declared->variable->definedness = ONLY_DECLARED;
    reader.token = end;
    return true;
}

void require_not_postponed(const Scope *scope, Name name) {
    const Diagnostic *error = map_get(&program.postponed_names, (uint64_t)(scope ? scope->serial : 0) << 32 | name);
    if (error) stop_again(error);
}
