#include "lang/front/gaps/recover.h"

#include "lang/front/check/scope.h"
#include "lang/front/gaps/postpone.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"

#include <ctype.h>

enum { FAILURES_PER_BUDGET = 500 };

static void call_parse(void *parse) { (*(void (**)(void))parse)(); }

// A guess that may end too early, as before an `else`. What is left then fails too, and is skipped in its turn.
static Token *after_statement(Token *token) {
    for (; token->id != T_END && token->id != P_RBRACE; token = after_brackets(token)) {
        Token *next = after_brackets(token);
        if (token->id == P_SEMICOLON || (token->id == P_LBRACE && (next->id >= FIRST_KEYWORD || next->id == P_LBRACE) &&
                                         next->at.line > next[-1].at.line))
            return next;
    }
    return token;
}

// Later uses of what a skipped statement would have declared are not blockers of their own.
static void forgive_names(Token *token, Token *end) {
    for (token++; token < end; token++) {
        Name before = token[-1].id;
        if (is_identifier(token) &&
            (before >= FIRST_KEYWORD || before == P_GT || before == P_STAR || before == P_AMP) && before != K_RETURN &&
            before != K_ELSE && !is_identifier(token + 1) && token[1].id != P_AMP && token[1].id != P_STAR)
            map_put(&program.forgiven, token->id, token);
    }
}

static bool lacks_declaration(const Diagnostic *error) {
    return error->remedy.kind == REMEDY_DECLARE || error->remedy.kind == REMEDY_REGISTER;
}

static bool has_successor(const Diagnostic *error) {
    return error->remedy.kind == REMEDY_MIGRATE || error->remedy.kind == REMEDY_RENAME;
}

// Any other error may only follow from a statement that was skipped.
static bool is_blocker(const Diagnostic *error) {
    if (lacks_declaration(error)) return !map_get(&program.forgiven, name_of(error->remedy.name));
    return error->code == CODE_UNSUPPORTED || error->code == CODE_OUTDATED_API || has_successor(error) ||
           error->remedy.kind == REMEDY_SEMICOLON;
}

static _Noreturn void stop_listing(void) {
    LangBlockers *blockers = program.options->blockers;
    if (blockers->count) strcpy(VEC_LAST(*blockers).hint, "The list stops here, and there are more.");
    stop_finished();
}

static void note_blocker(const Diagnostic *error) {
    LangBlockers *blockers = program.options->blockers;
    if (!is_blocker(error)) return;
    // One declaration mends every use of its name.
    bool is_once = lacks_declaration(error);
    for (int i = 0; i < blockers->count; i++) {
        const Diagnostic *known = &blockers->items[i];
        if (is_once ? lacks_declaration(known) && !strcmp(known->remedy.name, error->remedy.name)
                    : known->code == error->code && !memcmp(&known->position, &error->position, sizeof(Position)))
            return;
    }
    if (blockers->count > LIMIT_BLOCKERS) stop_listing();
    *VEC_ADD(*blockers) = *error;
    // The first error has said what to do about a missing header.
    if (error->remedy.header && blockers->count > 1) *VEC_LAST(*blockers).hint = '\0';
}

static void look_up(void *token) {
    stand_at(token);
    if (!find_unqualified(((Token *)token)->id, false)) fail_unknown(NULL, ((Token *)token)->id);
}

// A skipped statement may name more types, constants and functions that nothing declares.
static void note_unknown_names(Token *token, Token *end, Diagnostic *error) {
    for (; token < end; token++) {
        bool is_member = token[-1].id == P_DOT || token[-1].id == P_ARROW || token[-1].id == P_SCOPE;
        bool is_telling = token[1].id == P_LPAREN || token[1].id == P_SCOPE || isupper((uint8_t)*name_text(token->id));
        if (!is_identifier(token) || is_member || !is_telling || map_get(&program.looked_up, token->id)) continue;
        map_put(&program.looked_up, token->id, token);
        if (!attempt(look_up, token, error)) note_blocker(error);
    }
}

static bool mend_name(const Diagnostic *error, Token *token, Token *end) {
    if (!has_successor(error) || !error->remedy.other) return false;
    // Only a member: the successor of any other name may be a macro, which it is too late to expand.
    for (Name name = name_of(error->remedy.name); ++token < end;)
        if (token->id == name && (token[-1].id == P_DOT || token[-1].id == P_ARROW) &&
            !memcmp(&token->at, &error->position, sizeof(Position)))
            return token->id = name_of(error->remedy.other), true;
    return false;
}

static void list_blockers(void (*parse)(void), Token *start, Diagnostic *error) {
    Token *end = after_statement(start);
    do {
        // Each failure may have searched every name for one that is alike.
        if (++program.failures % FAILURES_PER_BUDGET == 0) renew_work();
        if (program.failures > 5 * LIMIT_BLOCKERS) stop_listing();
        note_blocker(error);
        if (mend_name(error, start, end)) continue;
        forgive_names(start, end);
        if (start->id != K_ENUM && start->id != K_TEMPLATE) note_unknown_names(start + 1, end, error);
        reader.token = end > start ? end : start + 1;
        return;
    } while (!attempt(call_parse, (void *)&parse, error));
}

// Of a function or a type, among a snippet's statements.
static bool starts_definition(Token *start) {
    bool is_control = start->id == P_LBRACE || (start->id >= K_IF && start->id <= K_TRY);
    Token *end = find_outside_brackets(start, P_SEMICOLON, P_ASSIGN),
          *brace = find_outside_brackets(start, P_LBRACE, P_SEMICOLON);
    return !is_control && brace < end &&
           (brace[-1].id == P_RPAREN || (start->id >= K_TYPEDEF && start->id <= K_NAMESPACE));
}

static void recover(void (*parse)(void), Token *start, Diagnostic *error) {
    bool is_statement = parse == parse_statement;
    if (!is_statement && !program.is_snippet && postpone_declaration(start, error)) return;
    if (program.options->blockers) return list_blockers(parse, start, error);
    is_statement |= program.is_snippet && reader.scope == program.global && !starts_definition(start);
    if (!is_statement || !postpone_statement(start, error)) stop_again(error);
}

void parse_recovering(void (*parse)(void)) {
    const LangOptions *options = program.options;
    if (!(options->blockers || options->postpones) || !has_place() || at(T_END)) return parse();
    Token *start = reader.token;
    Nodes *statements = reader.statements;
    int count = statements ? statements->count : 0;
    Diagnostic *error = NEW(Diagnostic);
    if (!attempt(call_parse, (void *)&parse, error)) {
        if (statements) statements->count = count;
        recover(parse, start, error);
    }
    heap_free(error);
}
