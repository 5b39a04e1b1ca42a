#include "lang/front/parse/recover.h"

#include "lang/front/check/scope.h"
#include "lang/front/parse/reader.h"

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
    RemedyKind kind = error->remedy.kind;
    return kind == REMEDY_RENAME || kind == REMEDY_RENUMBER || kind == REMEDY_REWRITE;
}

// Any other error may only follow from a statement that was skipped.
static bool is_blocker(const Diagnostic *error) {
    if (lacks_declaration(error)) return !map_get(&program.forgiven, name_of(error->remedy.name));
    return error->code == CODE_UNSUPPORTED || error->code == CODE_OUTDATED_API || has_successor(error) ||
           error->remedy.kind == REMEDY_SEMICOLON;
}

static void note_blocker(const Diagnostic *error) {
    LangBlockers *blockers = program.blockers;
    if (!is_blocker(error)) return;
    // One declaration mends every use of its name.
    bool is_once = lacks_declaration(error);
    for (int i = 0; i < blockers->count; i++) {
        const Diagnostic *known = &blockers->items[i];
        if (!strcmp(known->message, error->message) &&
            (is_once || !memcmp(&known->position, &error->position, sizeof(Position))))
            return;
    }
    if (blockers->count > LIMIT_BLOCKERS) {
        strcpy(blockers->items[LIMIT_BLOCKERS].hint, "The list stops here, and there are more.");
        stop_finished();
    }
    blockers->items[blockers->count++] = *error;
}

static void look_up(void *token) {
    stand_at(token);
    if (!find_unqualified(((Token *)token)->id, false)) fail_unknown(NULL, ((Token *)token)->id);
}

// A skipped statement may name more types, constants and functions that nothing declares.
static void note_unknown_names(Token *token, Token *end, Diagnostic *error) {
    for (; token < end; token++) {
        bool is_member = token[-1].id == P_DOT || token[-1].id == P_ARROW || token[-1].id == P_SCOPE;
        if (!is_identifier(token) || is_member ||
            (token[1].id != P_LPAREN && (unsigned)(*name_text(token->id) - 'A') > 25))
            continue;
        if (!attempt(look_up, token, error)) note_blocker(error);
    }
}

static bool mend_name(const Diagnostic *error, Token *token, Token *end) {
    if (!has_successor(error) || !error->remedy.other) return false;
    for (Name name = name_of(error->remedy.name); token < end; token++)
        if (token->id == name && !memcmp(&token->at, &error->position, sizeof(Position)))
            return token->id = name_of(error->remedy.other), true;
    return false;
}

void parse_recovering(void (*parse)(void)) {
    if (!program.blockers || !has_place() || at(T_END)) return parse();
    Token *start = reader.token;
    Diagnostic *error = NEW(Diagnostic);
    while (!attempt(call_parse, (void *)&parse, error)) {
        // Each failure may have searched every name for one that is alike.
        if (++program.failures > 10 * LIMIT_BLOCKERS) stop_finished();
        Token *end = after_statement(start);
        note_blocker(error);
        if (mend_name(error, start, end)) continue;
        forgive_names(start, end);
        if (start->id != K_ENUM && start->id != K_TEMPLATE) note_unknown_names(start + 1, end, error);
        reader.token = end > start ? end : start + 1;
        break;
    }
    heap_free(error);
}
