#include "lang/front/parse/expression.h"

#include "lang/front/check/call.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/initialize.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/result.h"
#include "lang/front/check/varying.h"
#include "lang/front/check/virtual.h"
#include "lang/front/parse/allocation.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/name.h"
#include "lang/front/parse/primary.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"
#include "lang/front/parse/type.h"
#include "lang/front/parse/variable.h"
#include "lang/front/template/instance.h"
#include "lang/model/type.h"
#include "lang/run/eval.h"

// `array.size()` is a constant even for a variable, because it never looks at the variable.
static void drop_unused_arguments(Node *call) {
    Function *function = call->function;
    check_body(function);
    for (int i = 0; function->body && function->name != NAME_CONSTRUCTOR && i < call->count; i++) {
        const Variable *parameter =
            i < function->is_method ? function->self : function->parameters.items[i - function->is_method].variable;
        if (!parameter->is_used && call->items[i]->flags & NODE_NAMED && !call->items[i]->children[0])
            call->items[i] = constant_node(BASIC(INT), 0);
    }
}

// A local constant that is passed by reference, as to `std::max`, has no frame to be in while checking.
static Node *outside_frame(Node *argument) {
    bool is_constant = (argument->op == N_LOCAL || argument->op == N_STATIC) && argument->category &&
                       argument->variable->constancy != NOT_CONSTANT && argument->variable->type == argument->type;
    return is_constant ? materialize(rvalue(argument)) : argument;
}

static bool is_constant_given(Node *node, bool trusts_libraries) {
    if (!node) return true;
    if (node->op == N_GET_LOCAL || node->op == N_LOCAL || node->op == N_CAUGHT || node->op == N_LABEL ||
        node->op == N_NEW || node->op == N_BLOCK || node->op >= N_BRACES)
        return false;
    if (node->op == N_STATIC)
        return node->variable->initializer ? node->variable->is_constexpr || node->variable->constancy != NOT_CONSTANT
                                           : node->variable->preset && node->variable->constancy != NOT_CONSTANT;
    if (node->op == N_CALL) {
        const Function *function = node->function;
        // A lambda is constexpr if it can be, which is taken on trust too.
        bool is_lambda = function && function->owner && function->owner->scope->is_closure;
        if (!function || !(function->is_constexpr || (trusts_libraries && (is_lambda || is_of_std(function)))) ||
            function->state == BODY_CHECKING || !(function->body_at || function->is_native || function->pattern))
            return false;
        // Where no constant is demanded, a constexpr function may be called for what it reads or does at run time.
        if (function->is_user && !trusts_libraries && (check_body(node->function), function->uses_state)) return false;
        if ((!function->is_user || is_lambda) && !function->is_variadic) drop_unused_arguments(node);
        for (int i = 0; i < node->count; i++) node->items[i] = outside_frame(node->items[i]);
    }
    nest();
    bool is_constant = true;
    for (int i = 0; is_constant && i < child_count(node); i++)
        is_constant = is_constant_given(child_at(node, i), trusts_libraries);
    unnest();
    return is_constant;
}

bool is_constant_tree(Node *node) { return is_constant_given(node, false); }

// `node` is a scalar prvalue. What is not folded already is run, as the program would run it.
static bool compute_constant(Node *node, uint64_t *value, bool trusts_libraries) {
    if (node->op == N_CONSTANT) return *value = node->value, true;
    if (!is_constant_given(node, trusts_libraries)) return false;
    Position position = here;
    *value = evaluate_alone(node, reader.function->frame_size);
    here = position;
    return true;
}

bool constant_value(Node *node, uint64_t *value) { return compute_constant(node, value, false); }
bool required_constant(Node *node, uint64_t *value) { return compute_constant(node, value, true); }

int64_t parse_constant(void) {
    Token *start = reader.token;
    bool is_unevaluated = reader.is_unevaluated;
    uint64_t value;
    reader.is_unevaluated = false;
    Node *node = to_builtin(parse_conditional());
    reader.is_unevaluated = is_unevaluated;
    stand_at(start);
    if (!is_integral(node->type) && node->type->kind != TYPE_ENUM)
        fail(CODE_TYPE_MISMATCH, "an integer is needed here, not %s", describe_value(node));
    if (!required_constant(node, &value))
        stop_with_error(CODE_NOT_ALLOWED, dialect() == DIALECT_C ? NULL : "Make it `constexpr`.",
                        "a constant is needed here");
    return (int64_t)value;
}

Node *parse_unevaluated(Node *(*parse)(void)) {
    bool is_unevaluated = reader.is_unevaluated;
    reader.is_unevaluated = true;
    Node *node = parse();
    reader.is_unevaluated = is_unevaluated;
    return node;
}

static void parse_argument(void *args) {
    Node *arg = parse_clause();
    if (((Nodes *)args)->count == LIMIT_ARGUMENTS)
        stop_at_limit(CODE_SIZE_LIMIT, NULL, "a call has more arguments than the limit of %d", LIMIT_ARGUMENTS);
    VEC_PUSH(*(Nodes *)args, arg);
}

// After the opening bracket.
Nodes parse_arguments(Name closer) {
    Nodes args = {0};
    parse_list(closer, parse_argument, &args);
    return args;
}

static bool starts_index_designator(void) {
    Name after = at(P_LBRACKET) ? after_brackets(reader.token)->id : T_END;
    return after == P_ASSIGN || after == P_DOT || after == P_LBRACKET;
}

// designator = "." name | "[" constant ("..." constant)? "]". A range, which is gcc's, leaves its last index in
// `right`.
static Node *parse_designator(void) {
    bool is_field = advance()->id == P_DOT;
    stand_at(reader.token);
    Node *designator = new_node(N_DESIGNATED, BASIC(UNKNOWN), NULL, NULL);
    if (is_field) return designator->name = need_identifier(), designator;
    designator->value = (uint64_t)parse_constant();
    if (take(P_ELLIPSIS)) designator->right = constant_node(BASIC(LONG), (uint64_t)parse_constant());
    need(P_RBRACKET);
    return designator;
}

// element = (designator+ "="?)? clause
static void parse_element(void *items) {
    Node *first = NULL, **last = &first;
    for (; at(P_DOT) || starts_index_designator(); last = &(*last)->operand) *last = parse_designator();
    if (first && !at(P_LBRACE)) need(P_ASSIGN);
    *last = parse_clause();
    VEC_PUSH(*(Nodes *)items, first);
}

// clause = assignment | "{" element,* "}"
Node *parse_clause(void) {
    if (!at(P_LBRACE)) return parse_assignment();
    Token *start = advance();
    Nodes items = {0};
    descend();
    parse_list(P_RBRACE, parse_element, &items);
    ascend();
    stand_at(start);
    return list_node(N_BRACES, BASIC(UNKNOWN), items);
}

Type *try_parenthesized_type(void) {
    Token *start = reader.token;
    Type *type = take(P_LPAREN) && !at(P_LBRACE) ? try_type() : NULL;
    if (type && type->kind != TYPE_FUNCTION && take(P_RPAREN)) return type;
    reader.token = start;
    return NULL;
}

// sizeof = ("sizeof" | "alignof") ("(" type ")" | unary) | "sizeof" "..." "(" name ")"
static Node *parse_sizeof(void) {
    Token *start = advance();
    if (take(P_ELLIPSIS)) {
        reader.token = after_brackets(reader.token);
        int length = pack_length(start + 2, reader.token);
        if (length < 0) fail(CODE_TYPE_MISMATCH, "`sizeof...` needs a pack");
        return constant_node(BASIC(ULONG), (uint64_t)length);
    }
    Type *type = try_parenthesized_type();
    if (!type) {
        Node *value = parse_unevaluated(parse_unary);
        require_value(value);
        type = value->type;
        reader.alias_align = 0;
    }
    stand_at(start);
    type = without_reference(type);
    if (start->id == K_ALIGNOF)
        return constant_node(BASIC(ULONG), reader.alias_align ? reader.alias_align : lang_align(type));
    if (dialect() == DIALECT_C && (type->kind == TYPE_VOID || type->kind == TYPE_FUNCTION)) type = BASIC(CHAR);
    Node *size = constant_node(BASIC(ULONG), lang_size(fixed_element(type)));
    return is_varying(type) ? binary_operation(P_STAR, size, element_count(type)) : size;
}

// `Class::field`, after a `&`. NULL, with nothing read, if this is anything else.
static Node *try_member_pointer(void) {
    Token *start = reader.token;
    if (!is_identifier(start) || (start[1].id == P_LT ? after_angles(start + 1) : start + 1)->id != P_SCOPE)
        return NULL;
    Path path = parse_path(NULL, false);
    if (path.symbol && path.symbol->kind == SYMBOL_FIELD && !at(P_DOT) && !at(P_LBRACKET) && !at(P_ARROW))
        return member_pointer(path.symbol, NULL);
    reader.token = start;
    return NULL;
}

// compound-literal = "(" type ")" braces. In C it is an object that lives to the end of its block.
static Node *parse_compound_literal(Type *type, Token *start) {
    Node *list = parse_clause();
    stand_at(start);
    Node *value = cast_to(list, type, 0);
    if (dialect() != DIALECT_C && start[-1].id != P_AMP && type->kind != TYPE_ARRAY) return value;
    value = materialize(value);
    if (dialect() == DIALECT_C && !reader.is_unevaluated) {
        bool is_global = reader.scope->kind != SCOPE_BLOCK && !program.is_snippet;
        value->variable->storage = is_global ? STORED_STATIC : STORED_LOCAL;
        reader.has_compound_literal = true;
    }
    return retype(new_node(N_FIELD, value->type, value, NULL), value->type, LVALUE);
}

// unary = ("+" | "-" | "!" | "~" | "*" | "&" | "++" | "--" | "(" type ")") unary | sizeof | new | delete | postfix
static Node *parse_prefixed(void) {
    Token *start = reader.token;
    bool is_global = at(P_SCOPE) && (start[1].id == K_NEW || start[1].id == K_DELETE) && advance();
    switch (reader.token->id) {
    case P_PLUS:
    case P_MINUS:
    case P_NOT:
    case P_TILDE:
    case P_STAR:
    case P_AMP:
    case P_INC:
    case P_DEC: {
        advance();
        Node *operand = start->id == P_AMP ? try_member_pointer() : NULL;
        if (operand) return operand;
        operand = parse_unary();
        stand_at(start);
        return unary_operation(start->id, operand);
    }
    case K_SIZEOF:
    case K_ALIGNOF: return parse_sizeof();
    case K_NEW: return parse_new(is_global);
    case K_DELETE: return parse_delete(is_global);
    default: break;
    }
    Type *type = try_parenthesized_type();
    if (!type) return parse_postfix();
    if (at(P_LBRACE)) return parse_postfix_after(parse_compound_literal(type, start));
    Node *operand = parse_unary();
    stand_at(start);
    return cast_to(operand, type, 0);
}

Node *parse_unary(void) {
    descend();
    Node *node = parse_prefixed();
    ascend();
    return node;
}

static int precedence(Name id) {
    static const uint8_t levels[FIRST_KEYWORD] = {
        [P_OR] = 1,       [P_AND] = 2,       [P_PIPE] = 3,       [P_CARET] = 4,  [P_AMP] = 5,   [P_EQ] = 6,
        [P_NE] = 6,       [P_LT] = 7,        [P_LE] = 7,         [P_GT] = 7,     [P_GE] = 7,    [P_SPACESHIP] = 8,
        [P_SHL] = 9,      [P_SHR] = 9,       [P_PLUS] = 10,      [P_MINUS] = 10, [P_STAR] = 11, [P_SLASH] = 11,
        [P_PERCENT] = 11, [P_DOT_STAR] = 12, [P_ARROW_STAR] = 12};
    return id < FIRST_KEYWORD ? levels[id] : 0;
}

// binary = unary (operator unary)*, by precedence
static Node *parse_binary(int lowest) {
    Node *left = parse_unary();
    for (;;) {
        Token *token = reader.token;
        Name operation = token->glued ? P_SHR : token->id;
        if (precedence(operation) < lowest || (at(P_GT) && reader.in_angles) || token[1].id == P_ELLIPSIS) return left;
        reader.token += 1 + token->glued;
        Node *right = parse_binary(precedence(operation) + 1);
        stand_at(token);
        left = binary_operation(operation, left, right);
    }
}

// conditional = binary ("?" expression ":" assignment)?
Node *parse_conditional(void) {
    Node *condition = parse_binary(1);
    if (!at(P_QUESTION)) return condition;
    Token *start = advance();
    descend();
    Node *yes = NULL;
    // gcc's `a ?: b` evaluates `a` once.
    if (at(P_COLON)) {
        condition = materialize(to_builtin(condition));
        if (condition->op != N_DECLARE) fail_unsupported("`?:` without a middle operand, on a class, is", NULL);
        yes = rvalue(variable_node(condition->variable));
    } else {
        yes = parse_full_expression();
    }
    need(P_COLON);
    Node *no = parse_assignment();
    ascend();
    stand_at(start);
    return conditional_operation(condition, yes, no);
}

// throw = "throw" assignment?
static Node *parse_throw(void) {
    Token *start = advance();
    descend();
    Node *value = at(P_SEMICOLON) || at(P_RPAREN) || at(P_COLON) ? NULL : parse_assignment();
    ascend();
    stand_at(start);
    Node *node = new_node(N_THROW, BASIC(VOID), NULL, NULL);
    if (!value) return node;
    require_value(value);
    node->subject = decayed(value->type);
    value = moved_if_dying(value, node->subject);
    node->builder = placed(convert_to(value, node->subject, CONVERT_IMPLICIT), node->subject);
    return node;
}

// assignment = throw | conditional (("=" | "+=" | ...) clause)?
Node *parse_assignment(void) {
    if (at(K_THROW)) return parse_throw();
    Node *left = parse_conditional();
    if (!at(P_ASSIGN) && !compound_base(reader.token->id)) return left;
    Token *token = advance();
    descend();
    Node *right = parse_clause();
    ascend();
    stand_at(token);
    return binary_operation(token->id, left, right);
}

// expression = assignment ("," assignment)*
Node *parse_full_expression(void) {
    Node *left = parse_assignment();
    while (take(P_COMMA)) left = binary_operation(P_COMMA, left, parse_assignment());
    return left;
}
