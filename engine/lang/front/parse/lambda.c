#include "lang/front/parse/lambda.h"

#include "lang/front/check/call.h"
#include "lang/front/check/initialize.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/scope.h"
#include "lang/front/parse/class.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/type.h"
#include "lang/front/template/grammar.h"
#include "lang/model/type.h"

typedef struct Closure {
    Scope *scope;
    Nodes initializers;
    Name mode;             // the default capture: P_AMP, P_ASSIGN or 0
    VEC(Symbol *) sources; // what each field copies, if that is a capture of the lambda around; else NULL
    int named_count;       // of the fields, those that the brackets name
} Closure;

static void capture(Closure *closure, Name name, Type *type, Node *value) {
    uint8_t access = reader.access;
    reader.access = ACCESS_PUBLIC;
    Symbol *field = add_field(closure->scope, name, type);
    reader.access = access;
    VEC_ADD(closure->sources);
    VEC_PUSH(closure->initializers, placed_at(construct(type, &value, 1), type, field->value, 1));
}

static void capture_variable(Closure *closure, Symbol *symbol, bool by_reference) {
    bool was_used = symbol->is_used;
    Node *value = symbol_node(symbol, NULL);
    by_reference = (by_reference && value->category) || value->type->kind == TYPE_FUNCTION;
    capture(closure, symbol->name, by_reference ? lang_derive(TYPE_LVALUE_REF, value->type) : value->type, value);
    symbol->is_used = was_used;
    VEC_LAST(closure->sources) = symbol;
}

// Its items become fields with made-up names, and the closure gets a pack of those.
static void capture_pack(Closure *closure, Symbol *pack, bool by_reference) {
    int outer = reader.pack_index;
    for (reader.pack_index = 0; reader.pack_index < pack->value; reader.pack_index++) {
        Node *item = symbol_node(pack, NULL);
        capture(closure, pack_item_name(pack->name, reader.pack_index),
                by_reference ? lang_derive(TYPE_LVALUE_REF, item->type) : item->type, item);
    }
    reader.pack_index = outer;
    declare_symbol(closure->scope, pack->name, SYMBOL_PACK, NULL)->value = pack->value;
}

static void capture_value(Closure *closure, Name name, Node *value, bool by_reference) {
    capture(closure, name, deduce_auto(by_reference ? lang_derive(TYPE_LVALUE_REF, BASIC(AUTO)) : BASIC(AUTO), value),
            value);
}

// pack-capture = "..." name "=" assignment
static void parse_pack_capture(Closure *closure) {
    if (at(P_AMP)) fail_unsupported("capturing a pack by reference with an initialiser is", NULL);
    advance();
    Name name = need_identifier();
    need(P_ASSIGN);
    int outer = reader.pack_index, length;
    Token *first = reader.token, *end = expansion_end(first, &length);
    if ((length = pack_length(first, end)) < 0) fail_expected("a pack");
    for (reader.pack_index = 0; reader.pack_index < length; reader.pack_index++) {
        reader.token = first;
        capture_value(closure, pack_item_name(name, reader.pack_index), parse_assignment(), false);
    }
    reader.pack_index = outer;
    reader.token = end;
    declare_symbol(closure->scope, name, SYMBOL_PACK, NULL)->value = length;
}

static bool is_capture(const Symbol *symbol) { return symbol->kind == SYMBOL_FIELD && symbol->owner->is_closure; }

// capture = "&" | "=" | "*"? "this" | "&"? name ("=" expression | braces)?
static void parse_capture(void *context) {
    Closure *closure = context;
    stand_at(reader.token);
    if (reader.token[at(P_AMP)].id == P_ELLIPSIS) return parse_pack_capture(closure);
    if (at(P_ASSIGN) || (at(P_AMP) && !is_identifier(reader.token + 1))) {
        closure->mode = advance()->id;
        return;
    }
    bool by_reference = take(P_AMP), copies_this = take(P_STAR);
    if (take(K_THIS)) {
        Node *self = this_node();
        if (!self) fail(CODE_NOT_ALLOWED, "there is no `this` to capture here");
        return copies_this ? capture(closure, K_THIS, self->type->target, dereference(self))
                           : capture(closure, K_THIS, self->type, self);
    }
    Name name = need_identifier();
    if (at(P_ASSIGN) || at(P_LBRACE) || at(P_LPAREN)) {
        Name opener = advance()->id;
        Node *value = parse_assignment();
        if (opener != P_ASSIGN) need(opener + 1);
        return capture_value(closure, name, value, by_reference);
    }
    Symbol *symbol = find_unqualified(name, false);
    if (!symbol) fail_unknown(NULL, name);
    if (symbol->kind == SYMBOL_PACK) {
        if (!find_declared(closure->scope, name)) capture_pack(closure, symbol, by_reference);
        return;
    }
    if (symbol->kind != SYMBOL_VARIABLE && !is_capture(symbol))
        stop_with_error(CODE_NOT_ALLOWED, symbol->kind == SYMBOL_FIELD ? "Capture `this` to reach a member." : NULL,
                        "`%s` is not a variable, so it cannot be captured", name_text(name));
    if (symbol->kind != SYMBOL_VARIABLE || symbol->variable->constancy == NOT_CONSTANT)
        capture_variable(closure, symbol, by_reference);
}

static bool can_capture(Closure *closure, Symbol *symbol) {
    if (!symbol) return false;
    if (is_capture(symbol)) return reader.function->owner == symbol->owner->type;
    Variable *variable = symbol->kind == SYMBOL_VARIABLE ? symbol->variable : NULL;
    if (!variable || variable->constancy != NOT_CONSTANT || variable->owner != reader.function) return false;
    // A snippet's top-level variables are globals, so that its functions see them, but they read as locals.
    return variable->storage != STORED_STATIC ||
           (program.is_snippet && closure->mode == P_ASSIGN && variable->is_visible);
}

static bool needs_this(Token *token, Token *end) {
    for (; token < end; token++) {
        Symbol *symbol = is_identifier(token) ? find_unqualified(token->id, false) : NULL;
        if (token->id == K_THIS || token->id == K_OPERATOR) return true;
        if (symbol && symbol->owner->kind == SCOPE_CLASS && !symbol->owner->is_closure) return true;
    }
    return false;
}

// As in `int name` or `auto &name`.
static bool is_declared_at(const Token *name) {
    const Token *before = name - 1;
    while (before->id == P_AMP || before->id == P_AND || before->id == P_STAR) before--;
    return (before->id >= K_VOID && before->id <= K_AUTO) || is_identifier(name - 1);
}

// Whether the name stands for a declaration in the body, which is in sight up to the bracket that closes around it.
static bool is_shadowed(Token *body, Token *name) {
    for (Token *token = name; token > body; token--) {
        if (spend(1), token->id != name->id || !is_declared_at(token)) continue;
        Token *end = find_outside_brackets(token, T_END, T_END);
        if (end->id == P_RPAREN) end = find_outside_brackets(end + 1, P_LBRACE, P_SEMICOLON), end = after_brackets(end);
        if (name < end) return true;
    }
    return false;
}

// A generic lambda's body is checked only when it is called, so what it captures is found by reading its names.
static void capture_by_default(Closure *closure, Function *function, Token *end) {
    Node *self = find_declared(closure->scope, K_THIS) ? NULL : this_node();
    if (self && (belongs_to_library() || needs_this(function->body_at, end)))
        capture(closure, K_THIS, self->type, self);
    for (Token *token = function->body_at + 1; token < end; token++) {
        Name before = token[-1].id;
        if (!is_identifier(token) || before == P_DOT || before == P_ARROW || before == P_SCOPE ||
            find_declared(closure->scope, token->id))
            continue;
        bool is_parameter = false;
        for (int i = 0; i < function->parameters.count; i++)
            is_parameter |= function->parameters.items[i].name == token->id;
        Symbol *symbol = is_parameter ? NULL : find_unqualified(token->id, false);
        if (symbol && symbol->kind == SYMBOL_PACK) capture_pack(closure, symbol, closure->mode == P_AMP);
        if (!can_capture(closure, symbol)) continue;
        if (function->generic && closure->mode == P_ASSIGN && is_shadowed(function->body_at, token)) continue;
        Type *type = lang_bare(symbol->kind == SYMBOL_FIELD ? symbol->type : symbol->variable->type);
        if (closure->mode == P_AMP || lang_ability(type, LANG_COPY) != LANG_MISSING)
            capture_variable(closure, symbol, closure->mode == P_AMP);
    }
}

// As in `name = …`, `name.x += …` or `name++`.
static void note_assigned_captures(const Closure *closure, const Token *token, const Token *end) {
    for (; token < end; token++) {
        const Token *after = token + 1;
        while (after->id == P_DOT && after + 2 < end) after += 2;
        bool assigns = after->id == P_ASSIGN || after->id == P_INC || after->id == P_PLUS_ASSIGN;
        for (int i = 0; assigns && token[-1].id != P_DOT && i < closure->sources.count; i++) {
            const Symbol *source = closure->sources.items[i];
            if (source && source->kind == SYMBOL_VARIABLE && source->name == token->id)
                source->variable->is_lent = true;
        }
    }
}

// A body that has been checked shows which of the names in it really meant the variables outside.
static void keep_used_captures(Closure *closure, bool is_checked) {
    for (int i = closure->sources.count; i-- > 0;) {
        Symbol *source = closure->sources.items[i];
        if (!source) continue;
        if (!is_checked || i < closure->named_count || closure->scope->fields.items[i]->is_used) {
            source->is_used = true;
        } else if (closure->mode == P_ASSIGN) {
            VEC_REMOVE(closure->scope->fields, i);
            VEC_REMOVE(closure->initializers, i);
        }
    }
    VEC_FREE(closure->sources);
}

// Reads from the parameters up to the body: once as a pattern, and for a generic lambda again for each instance.
Function *parse_lambda_function(Scope *closure) {
    Function *function = new_function(P_LPAREN, BASIC(AUTO));
    function->owner = closure->type;
    function->scope = reader.scope;
    function->is_method = function->is_const = true;
    function->pack_index = reader.pack_index + 1;
    function->is_user = !belongs_to_library();
    reader.in_lambda_parameters = true;
    parse_signature(function);
    function->body_at = reader.token;
    if (!at(P_LBRACE)) fail_expected("`{`");
    return function;
}

static bool has_auto(Token *parameters) {
    for (Token *token = parameters, *end = after_brackets(token); parameters->id == P_LPAREN && token < end; token++)
        if (token->id == K_AUTO) return true;
    return false;
}

// lambda = "[" capture,* "]" signature "{" statement* "}"
static Node *parse_new_lambda(void) {
    Type *type = new_named_type(TYPE_CLASS, 0, reader.scope);
    Closure closure = {.scope = type->scope};
    Token *start = advance();
    closure.scope->is_closure = true;
    parse_list(P_RBRACKET, parse_capture, &closure);
    Context saved = enter_context(closure.scope, reader.token);
    closure.scope->state = CLASS_OPEN;
    reader.pack_index = saved.pack_index;
    Template *generic = at(P_LT) || has_auto(reader.token) ? new_template(TEMPLATE_LAMBDA) : NULL;
    if (generic) parse_template_head(generic), reader.generic = generic;
    Function *function = parse_lambda_function(closure.scope);
    if (reader.auto_count) function->generic = generic, add_auto_parameters(generic, function);
    leave_context(&saved);
    reader.token = after_brackets(function->body_at);
    stand_at(start);
    closure.named_count = closure.sources.count;
    if (closure.mode) capture_by_default(&closure, function, reader.token);
    finish_layout(closure.scope);
    add_function(closure.scope, function);
    if (!function->generic) check_body(function);
    note_assigned_captures(&closure, function->body_at, reader.token);
    keep_used_captures(&closure, !function->generic);
    return list_node(N_SEQUENCE, type, closure.initializers);
}

// A default argument is read for each call, but a lambda in it is one lambda, with one set of statics.
Node *parse_lambda(void) {
    if (!reader.call_site.line || reader.token[1].id != P_RBRACKET) return parse_new_lambda();
    uint64_t key = (uintptr_t)reader.token * 0x9E3779B97F4A7C15U + reader.scope->serial;
    Type *type = map_get(&program.default_lambdas, key);
    if (type)
        reader.token = after_brackets(find_outside_brackets(reader.token, P_LBRACE, T_END));
    else
        map_put(&program.default_lambdas, key, type = parse_new_lambda()->type);
    return list_node(N_SEQUENCE, type, (Nodes){0});
}

static Node *call_without_closure(void *closure_type, Nodes args) {
    Node *closure = constant_node(closure_type, 0);
    closure->category = LVALUE;
    return call_value(closure, args);
}

// A function that does what a lambda without captures does.
Function *lambda_as_function(Node *closure, Type *signature) {
    uint64_t key = (uint64_t)closure->type->plain->serial << 32 | signature->serial;
    Function *function = map_get(&program.instances, key);
    if (function) return function;
    function = make_forwarder(signature->items, signature->count, signature->target, call_without_closure,
                              closure->type->plain);
    map_put(&program.instances, key, function);
    return function;
}
