#include "lang/front/parse/statement.h"

#include "lang/front/check/call.h"
#include "lang/front/check/candidates.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/initialize.h"
#include "lang/front/check/jump.h"
#include "lang/front/check/library.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/overload.h"
#include "lang/front/check/result.h"
#include "lang/front/check/scope.h"
#include "lang/front/gaps/postpone.h"
#include "lang/front/gaps/recover.h"
#include "lang/front/parse/bindings.h"
#include "lang/front/parse/declaration.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/lookahead.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/switch.h"
#include "lang/front/parse/type.h"
#include "lang/front/parse/variable.h"
#include "lang/model/type.h"
#include "lang/run/eval.h"

void emit(Node *statement) {
    if (!reader.statements) fail(CODE_INVALID_DECLARATION, "nothing can be declared here");
    VEC_PUSH(*reader.statements, statement);
}

Node *full_expression(Node *expression, int flags) {
    Node *node = new_node(N_FULL, expression->type, expression, NULL);
    if (reader.has_compound_literal) flags |= NODE_DECLARES;
    reader.has_compound_literal = false;
    node->flags = (uint16_t)(has_place() ? flags : flags & ~NODE_REPORTS);
    return node;
}

void emit_expression(Node *expression, bool reports) {
    emit(full_expression(discard(expression), NODE_DISCARDS | (reports ? NODE_REPORTS : 0)));
}

// The full expression that reports the statement being read, unless an earlier one has.
Node *reporting_expression(Node *expression, int flags) {
    if (reader.statement_at.line) here = reader.statement_at, flags |= NODE_REPORTS;
    reader.statement_at.line = 0;
    return full_expression(expression, flags);
}

static void begin_statement(void) {
    stand_at(reader.token);
    reader.statement_at = has_place() ? here : (Position){0};
}

static Nodes *begin_block(Nodes *statements) {
    Nodes *outer = reader.statements;
    open_block();
    reader.statements = statements;
    return outer;
}

// A lone statement needs no block around it, unless it declares something, is a place to jump to, or has an `else`.
Node *block_node(Nodes statements) {
    Node *only = statements.count == 1 ? statements.items[0] : NULL;
    if (only && only->op != N_LABEL && !(only->op == N_CHOOSE && only->els) &&
        !(only->op == N_FULL && (only->operand->op == N_DECLARE || only->flags & NODE_DECLARES)))
        return only;
    return list_node(N_BLOCK, BASIC(VOID), statements);
}

static Node *end_block_node(Nodes *outer) {
    Nodes statements = *reader.statements;
    close_block();
    reader.statements = outer;
    // Its variables die at its last token.
    stand_at(reader.token - 1);
    return block_node(statements);
}

// Up to and with the closing brace.
void parse_statements(void) {
    while (!at(P_RBRACE) && !at(T_END)) parse_recovering(parse_statement);
    stand_at(reader.token);
    need(P_RBRACE);
}

static bool at_label(void) {
    return at(K_CASE) || at(K_DEFAULT) || (is_identifier(reader.token) && reader.token[1].id == P_COLON);
}

// body = "{" statement* "}" | label* statement
void parse_body_statements(void) {
    if (take(P_LBRACE)) return parse_statements();
    while (at_label()) parse_statement();
    parse_recovering(parse_statement);
}

static Node *parse_body(void) {
    Nodes statements = {0};
    Nodes *outer = begin_block(&statements);
    parse_body_statements();
    return end_block_node(outer);
}

static Node *parse_loop_body(void) {
    reader.loops++;
    Node *body = parse_body();
    reader.loops--;
    return body;
}

void skip_statement(void) {
    descend();
    parse_attributes(NULL);
    if (at(K_IF) || at(K_FOR) || at(K_WHILE) || at(K_SWITCH)) {
        bool is_if = advance()->id == K_IF;
        take(K_CONSTEXPR);
        reader.token = after_brackets(reader.token);
        skip_statement();
        if (is_if && take(K_ELSE)) skip_statement();
    } else if (take(K_TRY) || at(P_LBRACE)) {
        reader.token = after_brackets(reader.token);
        while (take(K_CATCH)) reader.token = after_brackets(after_brackets(reader.token));
    } else {
        if (take(K_DO)) skip_statement();
        reader.token = find_outside_brackets(reader.token, P_SEMICOLON, T_END);
        need(P_SEMICOLON);
    }
    ascend();
}

static void parse_simple_statement(void) {
    if (take(P_SEMICOLON)) return;
    if (starts_declaration()) return parse_declaration();
    Node *expression = discard(parse_full_expression());
    need(P_SEMICOLON);
    emit(reporting_expression(expression, NODE_DISCARDS));
}

// condition = expression | specifiers declarator initializer
static Node *parse_condition(void) {
    Specifiers specifiers = {0};
    if (!starts_declaration()) return parse_full_expression();
    parse_specifiers(&specifiers);
    if (!specifiers.type) parse_type();
    Declarator declarator = parse_declarator(specifiers.type);
    if (!declarator.name || declarator.function || declarator.type->kind == TYPE_FUNCTION ||
        !(at(P_ASSIGN) || at(P_LBRACE)))
        fail_expected("a variable with a value");
    stand_at(declarator.at);
    return variable_node(declare_variable(&specifiers, &declarator, NULL));
}

// head = "(" simple-statement? condition ")"
static Node *parse_head(void) {
    need(P_LPAREN);
    if (find_outside_brackets(reader.token, P_SEMICOLON, T_END)->id == P_SEMICOLON) parse_simple_statement();
    Node *condition = parse_condition();
    need(P_RPAREN);
    return condition;
}

static Node *choose_node(Node *condition, Node *yes, Node *no) {
    Node *node = new_node(N_CHOOSE, BASIC(VOID), condition, yes);
    node->els = no;
    return node;
}

// if = "if" "constexpr"? head statement ("else" statement)?
static void parse_if(void) {
    if (take(K_CONSTEXPR)) {
        uint64_t holds;
        if (!required_constant(to_bool(parse_head()), &holds))
            fail(CODE_NOT_ALLOWED, "the condition of `if constexpr` is not a constant");
        if (holds)
            emit(parse_body());
        else
            skip_statement();
        if (!take(K_ELSE)) return;
        if (holds)
            skip_statement();
        else
            emit(parse_body());
        return;
    }
    // A long chain of `else if` is not nesting as anyone sees it, so it is read in a loop.
    Node *last = NULL;
    do {
        Node *node = choose_node(reporting_expression(to_bool(parse_head()), 0), NULL, NULL);
        if (last)
            last->els = node;
        else
            emit(node);
        last = node;
        node->then = parse_body();
        if (!take(K_ELSE)) return;
        Token *start = reader.token;
        bool is_plain = take(K_IF) && take(P_LPAREN) && !starts_declaration() &&
                        find_outside_brackets(reader.token, P_SEMICOLON, T_END)->id == P_RPAREN;
        reader.token = start;
        if (!is_plain)
            node->els = parse_body();
        else
            begin_statement();
    } while (!last->els && advance());
}

static Node *emit_loop(Node *condition, Node *body, Node *step) {
    Node *node = new_node(N_LOOP, BASIC(VOID), condition, body);
    node->step = step;
    emit(node);
    return node;
}

static Node *always(void) { return reporting_expression(constant_node(BASIC(BOOL), 1), 0); }

static Node *parse_loop_condition(Name closer) {
    Node *condition =
        at(P_SEMICOLON) && closer == P_SEMICOLON ? always() : reporting_expression(to_bool(parse_condition()), 0);
    need(closer);
    return condition;
}

// The rest of a `while` or a `for`. A variable declared in the condition lives for one round.
static void parse_loop(Name closer) {
    Nodes round = {0};
    Nodes *outer = begin_block(&round);
    Node *condition = parse_loop_condition(closer), *step = NULL;
    if (closer == P_SEMICOLON) {
        Position position = here;
        if (!at(P_RPAREN))
            begin_statement(), step = reporting_expression(discard(parse_full_expression()), NODE_DISCARDS);
        else if (!(condition->flags & NODE_REPORTS))
            here = position, step = full_expression(constant_node(BASIC(INT), 0), NODE_REPORTS);
        need(P_RPAREN);
    }
    if (round.count) emit(choose_node(condition, NULL, jump_node(FLOW_BREAK))), condition = always();
    emit(parse_loop_body());
    Node *body = end_block_node(outer);
    emit_loop(condition, body, step);
}

static Node *range_end(Variable *range, const char *name) {
    Node *object = variable_node(range);
    Type *type = object->type;
    if (type->kind == TYPE_ARRAY)
        return binary_operation(
            P_PLUS, object, constant_node(BASIC(LONG), *name == 'e' && lang_size(type) ? (uint64_t)type->count : 0));
    if (is_class(type) && find_member(type->scope, name_of(name))) return call_member(object, name, NULL);
    Overloads call = {.args = &object, .count = 1};
    gather_functions(&call, name_of(name));
    Function *function = choose_overload(&call);
    if (!function) {
        for (Type *part = type; part && part->scope; part = lang_base(part))
            tell_missing(part->scope->path, name_of(name));
        fail(CODE_TYPE_MISMATCH, "`%s` is not a range: it has no `%s()`", lang_type_name(type->plain), name);
    }
    return call_function(function, &object, 1);
}

// range-for = specifiers (declarator | bindings) ":" clause ")" statement
static void parse_range_for(Token *colon) {
    Token *declaration = reader.token;
    Position position = reader.statement_at.line ? reader.statement_at : here;
    reader.token = colon + 1;
    Node *value = parse_clause();
    need(P_RPAREN);
    Token *body = reader.token;
    stand_at(colon + 1);
    Variable *range = hidden_variable(lang_derive(TYPE_RVALUE_REF, BASIC(AUTO)), value);
    stand_at(colon + 1);
    Variable *next = hidden_variable(BASIC(AUTO), range_end(range, "begin")),
             *end = hidden_variable(BASIC(AUTO), range_end(range, "end"));
    here = position;
    Node *condition = full_expression(to_bool(binary_operation(P_NE, variable_node(next), variable_node(end))), 0);
    Node *step = full_expression(discard(unary_operation(P_INC, variable_node(next))), NODE_REPORTS | NODE_DISCARDS);
    Nodes round = {0};
    Nodes *outer = begin_block(&round);
    Specifiers specifiers = {0};
    reader.token = declaration;
    parse_specifiers(&specifiers);
    if (!specifiers.type) parse_type();
    value = unary_operation(P_STAR, variable_node(next));
    if (starts_bindings()) {
        declare_bindings(parse_pointers(specifiers.type), value);
    } else {
        Declarator declarator = parse_declarator(specifiers.type);
        if (!declarator.name || declarator.type->kind == TYPE_FUNCTION) fail_expected("a name");
        declare_variable(&specifiers, &declarator, value);
    }
    need(P_COLON);
    reader.token = body;
    emit(parse_loop_body());
    Node *block = end_block_node(outer);
    emit_loop(condition, block, step)->operation = LOOP_COUNTS;
}

// for = "for" "(" simple-statement condition? ";" expression? ")" statement | "for" "(" simple-statement? range-for
static void parse_for(void) {
    need(P_LPAREN);
    Token *end = find_outside_brackets(reader.token, P_SEMICOLON, T_END);
    if (end->id == P_SEMICOLON) {
        parse_simple_statement();
        if (find_outside_brackets(reader.token, P_SEMICOLON, T_END)->id == P_SEMICOLON) return parse_loop(P_SEMICOLON);
    }
    Token *colon = find_outside_brackets(reader.token, P_COLON, T_END);
    if (colon->id != P_COLON) reader.token = colon, fail_expected("`;`");
    parse_range_for(colon);
}

// do = "do" statement "while" "(" expression ")" ";"
static void parse_do(void) {
    Node *body = parse_loop_body();
    begin_statement();
    need(K_WHILE);
    need(P_LPAREN);
    emit_loop(reporting_expression(to_bool(parse_full_expression()), 0), body, NULL);
    VEC_LAST(*reader.statements)->flags = NODE_TESTS_LAST;
    need(P_RPAREN);
    need(P_SEMICOLON);
}

static void parse_jump(void) {
    Name keyword = advance()->id;
    bool has_target = keyword != K_RETURN && (reader.loops || (keyword == K_BREAK && reader.open_switch));
    if (reader.statement_expression && keyword != K_GOTO && !has_target)
        fail(CODE_UNSUPPORTED, "a jump out of a statement expression is not supported here");
    if (keyword == K_RETURN) {
        Node *value = at(P_SEMICOLON) ? NULL : at(P_LBRACE) ? parse_clause() : parse_full_expression();
        if (reader.statement_at.line) here = reader.statement_at;
        emit_return(value);
    } else if (keyword == K_GOTO) {
        Token *name = reader.token;
        if (at(P_STAR)) fail_unsupported("a computed `goto` is", "Use a `switch`.");
        emit(reporting_expression(jump_node(FLOW_GOTO + need_identifier()), 0));
        stand_at(name);
        note_goto(VEC_LAST(*reader.statements), name->id, reader.scope);
    } else {
        if (!has_target) fail(CODE_SYNTAX, "`%s` is not inside a loop", name_text(keyword));
        emit(reporting_expression(jump_node(keyword == K_BREAK ? FLOW_BREAK : FLOW_CONTINUE), 0));
    }
    need(P_SEMICOLON);
}

// handler = "catch" "(" (specifiers declarator | "...") ")" "{" statement* "}"
static Node *parse_handler(void) {
    Nodes statements = {0};
    Nodes *outer = begin_block(&statements);
    Node *caught = new_node(N_CAUGHT, BASIC(VOID), NULL, NULL);
    need(P_LPAREN);
    if (!take(P_ELLIPSIS)) {
        Specifiers specifiers = {0};
        parse_specifiers(&specifiers);
        if (!specifiers.type) parse_type();
        Declarator declarator = parse_declarator(specifiers.type);
        caught->subject = lang_bare(declarator.type);
        Node *exception = retype(caught, caught->subject, LVALUE);
        if (declarator.name)
            declare_variable(&specifiers, &declarator, exception);
        else if (is_class(declarator.type))
            hidden_variable(declarator.type, exception);
    }
    need(P_RPAREN);
    need(P_LBRACE);
    parse_statements();
    end_block_node(outer);
    Node *block = list_node(N_BLOCK, BASIC(VOID), statements);
    block->subject = caught->subject;
    return block;
}

// try = "try" "{" statement* "}" handler+
static void parse_try(void) {
    Nodes handlers = {0};
    if (!at(P_LBRACE)) fail_expected("`{`");
    Scope *outer_try = reader.try_block;
    reader.try_block = reader.scope;
    Node *body = parse_body();
    reader.try_block = outer_try;
    do {
        begin_statement();
        need(K_CATCH);
        VEC_PUSH(handlers, parse_handler());
    } while (at(K_CATCH));
    Node *node = list_node(N_TRY, BASIC(VOID), handlers);
    node->body = body;
    emit(node);
}

// These have a scope of their own, for what their heads declare.
static void parse_control(void) {
    Nodes statements = {0};
    Nodes *outer = begin_block(&statements);
    switch (advance()->id) {
    case K_IF: parse_if(); break;
    case K_FOR: parse_for(); break;
    case K_DO: parse_do(); break;
    case K_TRY: parse_try(); break;
    case K_SWITCH: parse_switch(parse_head()); break;
    default: need(P_LPAREN), parse_loop(P_RPAREN);
    }
    emit(end_block_node(outer));
}

// Those before a declaration are left for it.
static void skip_statement_attributes(void) {
    Token *start = reader.token;
    while (at(P_LBRACKET) && reader.token[1].id == P_LBRACKET) reader.token = after_brackets(reader.token);
    if (reader.token != start && starts_declaration()) reader.token = start;
}

void parse_statement(void) {
    descend();
    skip_statement_attributes();
    begin_statement();
    switch (reader.token->id) {
    case P_LBRACE: emit(parse_body()); break;
    case K_IF:
    case K_FOR:
    case K_WHILE:
    case K_DO:
    case K_TRY:
    case K_SWITCH: parse_control(); break;
    case K_CASE:
    case K_DEFAULT: parse_case(); break;
    case K_BREAK:
    case K_CONTINUE:
    case K_RETURN:
    case K_GOTO: parse_jump(); break;
    case K_ELSE: fail(CODE_SYNTAX, "this `else` has no `if`");
    default:
        if (at_label())
            emit_named_label(advance()->id), advance();
        else
            parse_simple_statement();
    }
    reader.statement_at.line = 0;
    ascend();
}

static bool at_last_expression(void) {
    Token *end = find_outside_brackets(reader.token, P_SEMICOLON, P_LBRACE);
    while (end->id == P_LBRACE && end > reader.token)
        end = find_outside_brackets(after_brackets(end), P_SEMICOLON, P_LBRACE);
    bool is_keyword = reader.token->id >= K_IF && reader.token->id <= K_TRY;
    return end > reader.token && end->id == P_SEMICOLON && end[1].id == P_RBRACE && !is_keyword && !at_label() &&
           !starts_declaration();
}

// The value outlives the block's variables, so it is stored in a temporary of the expression around. NULL if it is
// void.
static Variable *parse_last_expression(void) {
    begin_statement();
    Node *value = rvalue(parse_full_expression());
    need(P_SEMICOLON);
    Variable *result = value->type->kind == TYPE_VOID ? NULL : new_variable(0, value->type->plain);
    if (result) {
        value = placed(convert_to(value, result->type, CONVERT_IMPLICIT), result->type);
        value = new_node(N_INTO, BASIC(VOID), variable_node(result), value);
    }
    emit(reporting_expression(value, NODE_DISCARDS));
    return result;
}

// statement-expression = "(" "{" statement* "}" ")", from its brace. It is gcc's, and has the value of its last
// statement.
Node *parse_statement_expression(void) {
    if (!reader.statements) fail(CODE_NOT_ALLOWED, "a statement expression must be inside a function");
    Context outer = reader;
    Nodes statements = {0}, steps = {0};
    begin_block(&statements);
    reader.statement_expression = reader.scope;
    reader.open_switch = NULL;
    reader.loops = 0;
    reader.has_compound_literal = false;
    need(P_LBRACE);
    while (!at(P_RBRACE) && !at_last_expression()) parse_statement();
    Variable *result = at(P_RBRACE) ? NULL : parse_last_expression();
    need(P_RBRACE);
    outer.token = reader.token;
    outer.jumps = reader.jumps;
    reader = outer;

    if (result) VEC_PUSH(steps, declare_node(result, NULL));
    VEC_PUSH(steps, list_node(N_BLOCK, BASIC(VOID), statements));
    if (result)
        VEC_PUSH(steps,
                 convert_to(retype(variable_node(result), result->type, XVALUE), result->type, CONVERT_IMPLICIT));
    return list_node(N_SEQUENCE, result ? result->type : BASIC(VOID), steps);
}
