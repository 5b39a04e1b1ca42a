#include "lang/front/check/compare.h"

#include "lang/front/check/call.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/overload.h"
#include "lang/front/check/result.h"
#include "lang/front/check/scope.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"
#include "lang/front/parse/variable.h"
#include "lang/model/type.h"

// One way to read a comparison: a function, and how well it takes the left operand and the right one.
typedef struct Reading {
    Function *function;
    Rank ranks[2];
    bool is_reversed;
} Reading;

static Reading read_as(Name operation, Node *left, Node *right, bool is_reversed) {
    Node *args[] = {is_reversed ? right : left, is_reversed ? left : right};
    Overloads call = {.args = args, .count = 2};
    Function *function = choose_operator(&call, operation);
    // The body of a reversed `==` often calls the other one, which it must not stand in for.
    if (is_reversed && function == reader.function) function = NULL;
    return (Reading){function, {call.ranks[is_reversed], call.ranks[!is_reversed]}, is_reversed};
}

static bool is_exact(const Reading *reading) {
    return reading->function && !reading->ranks[0].level && !reading->ranks[1].level;
}

// A rewritten reading must be better than the one so far. A library's own operators already cover each other.
static void consider(Reading *best, Reading other) {
    if (!other.function || (best->function && !other.function->is_user)) return;
    int left = compare_ranks(other.ranks[0], best->ranks[0]), right = compare_ranks(other.ranks[1], best->ranks[1]);
    bool is_plainer = best->function && best->function->pattern && !other.function->pattern;
    if (!best->function || (left <= 0 && right <= 0 && (left || right || is_plainer))) *best = other;
}

Node *try_overloaded_comparison(Name operation, Node *left, Node *right) {
    if (!left->type->scope && !right->type->scope) return NULL;
    Name rewritten = operation == P_EQ || operation == P_NE ? P_EQ : P_SPACESHIP;
    Reading best = read_as(operation, left, right, false);
    // Without `<=>` in the program, the libraries' `<` is all that is needed.
    bool may_rewrite = (rewritten == P_EQ || program.has_three_way) && right->op < N_BRACES;
    if (may_rewrite && !(is_exact(&best) && !best.function->pattern)) {
        if (rewritten != operation) consider(&best, read_as(rewritten, left, right, false));
        consider(&best, read_as(rewritten, left, right, true));
    }
    if (!best.function) return NULL;
    Node *args[] = {best.is_reversed ? right : left, best.is_reversed ? left : right};
    Node *result = call_function(best.function, args, 2), *zero = constant_node(BASIC(INT), 0);
    if (rewritten == P_EQ) return best.function->name == operation ? result : unary_operation(P_NOT, result);
    if (best.function->name == operation && !best.is_reversed) return result;
    return best.is_reversed ? binary_operation(operation, zero, result) : binary_operation(operation, result, zero);
}

Node *builtin_three_way(Node *left, Node *right) {
    Node *args[] = {left, right};
    binary_operation(P_LT, left, right);
    return call_library("__compare_scalars", NULL, args, COUNT_OF(args));
}

// The parts of two objects of one class, side by side and in order.
typedef struct Parts {
    Nodes own, other;
} Parts;

static void add_part(Parts *parts, Node *a, Node *b) {
    if (a->type->kind != TYPE_ARRAY) {
        VEC_PUSH(parts->own, a);
        VEC_PUSH(parts->other, b);
        return;
    }
    for (int i = 0; i < a->type->count; i++) {
        Node *index = constant_node(BASIC(INT), (uint64_t)i);
        add_part(parts, binary_operation(P_LBRACKET, a, index), binary_operation(P_LBRACKET, b, index));
    }
}

static Parts parts_of(Function *function) {
    Node *other = variable_node(VEC_LAST(function->parameters).variable);
    Node *own = function->is_method ? dereference(this_node()) : variable_node(function->parameters.items[0].variable);
    if (!is_class(own->type) || own->type->plain != other->type->plain)
        fail(CODE_INVALID_DECLARATION, "a defaulted `%s` must compare two objects of its class",
             name_text(function->name));
    Parts parts = {0};
    Scope *scope = own->type->scope;
    if (scope->base)
        add_part(&parts, retype(own, lang_const(scope->base), LVALUE), retype(other, lang_const(scope->base), LVALUE));
    for (int i = 0; i < scope->fields.count; i++)
        add_part(&parts, field_node(own, scope->fields.items[i]), field_node(other, scope->fields.items[i]));
    return parts;
}

// `if (!order) order = value;`, so that the first part that differs decides.
static void emit_unless_decided(Variable *order, Node *value) {
    Node *is_open = full_expression(unary_operation(P_NOT, variable_node(order)), 0);
    Node *step = full_expression(discard(binary_operation(P_ASSIGN, variable_node(order), value)), NODE_DISCARDS);
    emit(new_node(N_CHOOSE, BASIC(VOID), is_open, step));
}

// With `auto`, the result is the weakest ordering of any part.
static Type *weaker(Type *a, Type *b) {
    return lang_is(a, "std::partial_ordering") || lang_is(b, "std::strong_ordering") ? a : b;
}

void emit_default_comparison(Function *function) {
    Parts parts = parts_of(function);
    reader.statement_at.line = 0;
    Variable *order = hidden_variable(BASIC(INT), constant_node(BASIC(INT), 0));
    if (function->name == P_EQ) {
        for (int i = 0; i < parts.own.count; i++)
            emit_unless_decided(
                order, unary_operation(P_NOT, binary_operation(P_EQ, parts.own.items[i], parts.other.items[i])));
        return emit_return(unary_operation(P_NOT, variable_node(order)));
    }
    bool is_deduced = function->result->is_dependent;
    Type *result = is_deduced ? lang_type("std::strong_ordering") : function->result->plain;
    for (int i = 0; i < parts.own.count; i++) {
        Node *pair[] = {parts.own.items[i], parts.other.items[i]};
        Node *ordering = is_deduced ? binary_operation(P_SPACESHIP, pair[0], pair[1])
                                    : call_library("__compare_somehow", NULL, pair, 2);
        if (is_deduced) result = weaker(result, ordering->type->plain);
        emit_unless_decided(order, call_library("__number_of_ordering", NULL, &ordering, 1));
    }
    Node *number = variable_node(order);
    emit_return(call_library("__ordering_of_number", pack_of(&result, 1), &number, 1));
}

void declare_implicit_equality(Scope *scope) {
    if (find_declared(scope, P_EQ)) return;
    for (int i = 0; i < scope->friends.count; i++)
        if (scope->friends.items[i] == P_EQ) return;
    Function *ordering = scope->defaulted_ordering, *equality = heap_copy(ordering, sizeof *ordering);
    equality->serial = ++program.serial;
    equality->name = P_EQ;
    equality->result = BASIC(BOOL);
    equality->title = NULL;
    equality->parameters.items =
        heap_copy(ordering->parameters.items, (size_t)ordering->parameters.count * sizeof(Parameter));
    add_function(ordering->is_method ? scope : enclosing(scope, SCOPE_NAMESPACE), equality);
}
