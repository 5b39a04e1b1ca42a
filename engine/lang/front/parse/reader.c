#include "lang/front/parse/reader.h"

#include "lang/front/check/scope.h"
#include "lang/model/type.h"

Context reader;

Token *advance(void) {
    spend(4);
    return at(T_END) ? reader.token : reader.token++;
}

bool take(Name id) { return at(id) && advance(); }

bool take_word(const char *word) {
    return is_identifier(reader.token) && !strcmp(name_text(reader.token->id), word) && advance();
}

void stand_at(const Token *token) {
    if (token->at.line) here = token->at;
}

_Noreturn void fail_expected(const char *what) {
    Name found = reader.token->id;
    stand_at(reader.token);
    if (found == T_END) fail(CODE_SYNTAX, "expected %s, but the program ends here", what);
    fail(CODE_SYNTAX, found < FIRST_PUNCTUATOR ? "expected %s, but found %s" : "expected %s, but found `%s`", what,
         name_text(found));
}

_Noreturn void fail_unsupported(const char *what, const char *hint) {
    stand_at(reader.token);
    stop_with_error(CODE_UNSUPPORTED, hint, "%s not supported here", what);
}

// Takes the next field of a text in which `|` parts them. It is empty if there are no more.
static const char *take_field(const char **text) {
    size_t length = strcspn(*text, "|");
    const char *field = heap_string(*text, length);
    *text += length + ((*text)[length] == '|');
    return field;
}

// A header has only one string for a diagnostic: "code|message|hint", or "code|message".
void report_from_library(const char *text, bool is_error) {
    DiagnosticCode code = code_named(take_field(&text));
    const char *message = take_field(&text);
    if (is_error) stop_with_error(code, text, "%s", message);
    warn(code, text, "%s", message);
}

void need(Name id) {
    if (take(id) || (id == P_SEMICOLON && at(T_END) && dialect() == DIALECT_LIBRARY)) return;
    // A forgotten semicolon belongs to the line that lacks it.
    if (id == P_SEMICOLON && has_place() && (reader.token[-1].at.line < reader.token->at.line || at(T_END))) {
        stand_at(reader.token - 1);
        Remedy remedy = {REMEDY_SEMICOLON, .at = at(T_END) ? (Position){INT32_MAX} : reader.token->at};
        stop_with_remedy(&remedy, CODE_SYNTAX, NULL, "expected `;` after this");
    }
    fail_expected(format_string("`%s`", name_text(id)));
}

Name need_identifier(void) {
    if (!is_identifier(reader.token)) fail_expected("a name");
    return advance()->id;
}

static int bracket_step(Name id) {
    if (id < P_LPAREN || id > P_RBRACE) return 0;
    return (id - P_LPAREN) % 2 ? -1 : 1;
}

Token *after_brackets(Token *opener) {
    Token *token = opener;
    for (int depth = 0; (depth += bracket_step(token->id)) > 0; token++) {
        if (token->id != T_END) continue;
        stand_at(opener);
        fail(CODE_SYNTAX, "this `%s` is never closed", name_text(opener->id));
    }
    spend((int)(token - opener) / 4);
    return token->id == T_END ? token : token + 1;
}

// The first `one` or `other`, or else the bracket that closes the list, or the end.
Token *find_outside_brackets(Token *token, Name one, Name other) {
    while (token->id != one && token->id != other && token->id != T_END && bracket_step(token->id) >= 0)
        token = after_brackets(token), spend(1);
    return token;
}

void descend(void) {
    if (++program.depth > LIMIT_SYNTAX_DEPTH) {
        stand_at(reader.token);
        stop_at_limit(CODE_DEPTH_LIMIT, "Split it into smaller parts.",
                      "the program is nested deeper than the nesting limit of %d levels", LIMIT_SYNTAX_DEPTH);
    }
    nesting += 4;
    nest();
}

void ascend(void) {
    program.depth--;
    nesting -= 5;
}

void enter_unit(const Token *token) {
    if (program.has_units && token->unit) program.unit = token->unit;
}

bool attempt(void (*body)(void *), void *context, Diagnostic *error) {
    Context saved = reader;
    Position position = here;
    int depth = program.depth, deferred = program.deferred.count;
    uint16_t unit = program.unit;
    uint8_t template_depth = program.template_depth;
    if (run_attempt(body, context, error)) return true;
    reader = saved;
    here = position;
    program.depth = depth;
    program.deferred.count = deferred;
    program.unit = unit;
    program.template_depth = template_depth;
    return false;
}

Context enter_context(Scope *scope, Token *token) {
    static Token no_tokens[1];
    Context saved = reader;
    saved.saved_position = here;
    saved.saved_unit = program.unit;
    if (token) enter_unit(token);
    descend();
    reader =
        (Context){.token = token ? token : no_tokens, .scope = scope, .function = program.scratch, .pack_index = -1};
    return saved;
}

void leave_context(const Context *saved) {
    ascend();
    reader = *saved;
    here = saved->saved_position;
    program.unit = saved->saved_unit;
}

// If an inner `...` expands or counts what starts here, the token after that; else this one.
static Token *after_inner_expansion(Token *token, const Token *first, const Token *end) {
    if (token->id == K_SIZEOF && token[1].id == P_ELLIPSIS) return after_brackets(token + 2);
    if (is_identifier(token) && token[1].id == P_ELLIPSIS && token + 1 < end && token[2].id == P_GT) return token + 2;
    if (token == first || (token[-1].id != P_LPAREN && token[-1].id != P_LBRACE && token[-1].id != P_COMMA))
        return token;
    Token *ellipsis = find_outside_brackets(token, P_COMMA, P_ELLIPSIS);
    bool expands =
        ellipsis < end && ellipsis->id == P_ELLIPSIS && ellipsis[1].id != P_GT && ellipsis[-1].id != K_SIZEOF;
    return expands ? find_outside_brackets(ellipsis, P_COMMA, T_END) : token;
}

// The length of the first pack that the tokens leave unexpanded; -1 if it is not yet known.
int pack_length(Token *first, Token *end) {
    for (Token *token = first; token < end && (token = after_inner_expansion(token, first, end)) < end; token++) {
        Symbol *symbol = NULL;
        if (token->id == K_AUTO && reader.in_lambda_parameters && reader.arguments &&
            reader.auto_count < reader.arguments->count) {
            Type *type = reader.arguments->items[reader.auto_count];
            if (type->kind == TYPE_PACK) return type->count;
        }
        for (Scope *scope = reader.scope; scope && !symbol && is_identifier(token); scope = scope->parent)
            symbol = find_declared(scope, token->id);
        if (symbol && symbol->kind == SYMBOL_PACK) return (int)symbol->value;
        if (symbol && symbol->kind == SYMBOL_TYPE && symbol->type->kind == TYPE_PACK) return symbol->type->count;
    }
    return -1;
}

// The end of a list's element, and how often its `...` repeats it, or -1.
Token *expansion_end(Token *token, int *length) {
    Token *first = token, *ellipsis = NULL;
    for (int angles = 0; token->id != T_END && token->id != P_SEMICOLON && bracket_step(token->id) >= 0;
         token = after_brackets(token)) {
        if (token->id == P_LBRACE && ellipsis) break;
        if (token->id == P_LT && token > first && token[-1].id >= FIRST_KEYWORD && token[-1].id != K_OPERATOR) angles++;
        if (token->id == P_GT && --angles < 0) break;
        if (token->id == P_COMMA && !angles) break;
        if (token->id == P_ELLIPSIS && !angles && token > first && token[-1].id != K_SIZEOF) ellipsis = token;
    }
    *length = ellipsis ? pack_length(first, ellipsis) : -1;
    return token;
}

// list = (element ("," element)* ","?)? closer.
void parse_list(Name closer, void (*element)(void *), void *list) {
    bool in_angles = reader.in_angles;
    reader.in_angles = closer == P_GT;
    while (!at(closer)) {
        int length = -1, outer = reader.pack_index;
        Token *first = reader.token, *end = may_have_packs() ? expansion_end(first, &length) : NULL;
        if (length < 0) element(list);
        for (int i = 0; i < length; i++) reader.token = first, reader.pack_index = i, element(list);
        if (length >= 0) reader.token = end, reader.pack_index = outer;
        if (!take(P_COMMA)) break;
        if (closer != P_RBRACE && at(closer)) fail_expected("more after the comma");
    }
    need(closer);
    reader.in_angles = in_angles;
}

Node *new_node(NodeOp op, Type *type, Node *first, Node *second) {
    Node *node = NEW(Node);
    node->op = (uint8_t)op;
    node->type = type;
    node->kind = (uint8_t)scalar_kind(type);
    node->children[0] = first;
    node->children[1] = second;
    if (has_place()) node->at = here;
    return node;
}

Node *list_node(NodeOp op, Type *type, Nodes items) {
    Node *node = new_node(op, type, NULL, NULL);
    node->items = items.items;
    node->count = items.count;
    return node;
}

Node *constant_node(Type *type, uint64_t value) {
    Node *node = new_node(N_CONSTANT, type, NULL, NULL);
    node->value = value;
    return node;
}

// The same bits, seen as another type: `&`, `*` and most casts need nothing more.
Node *retype(Node *node, Type *type, Category category) {
    Node *copy = heap_copy(node, sizeof *node);
    copy->type = type;
    copy->category = (uint8_t)category;
    copy->flags &= (uint16_t)~NODE_NAMED;
    return copy;
}

// Gives a fresh node the type and category that an expression declared as `type` has.
Node *node_of_type(Node *node, Type *type) {
    node->type = without_reference(type);
    node->category = !is_reference(type)                                                  ? PRVALUE
                     : type->kind == TYPE_LVALUE_REF || node->type->kind == TYPE_FUNCTION ? LVALUE
                                                                                          : XVALUE;
    if (!node->category && scalar_kind(type)) node->type = type->plain;
    return node;
}

// Stands for any expression of a type, in a question that is only asked.
Node *dummy_node(Type *type) { return node_of_type(new_node(N_LABEL, type, NULL, NULL), type); }

Token *after_angles(Token *token) {
    for (int depth = 0; token->id != T_END && token->id != P_SEMICOLON && bracket_step(token->id) >= 0;
         token = after_brackets(token)) {
        depth += (token->id == P_LT) - (token->id == P_GT);
        spend(1);
        if (!depth) return token + 1;
    }
    return token;
}
