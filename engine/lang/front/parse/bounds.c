#include "lang/front/parse/bounds.h"

#include "lang/front/check/convert.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/varying.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/reader.h"
#include "lang/model/type.h"

// What stands between an array's brackets. At most one of the first three is set.
typedef struct Bound {
    Type *parameter; // of a template
    Node *varying;
    Token *deferred; // of a function's parameter, to be read when the function starts
    int64_t count;   // or -1
} Bound;

static void read_count(void *count) { *(int64_t *)count = parse_constant(); }

static Bound skip_bound(Bound bound) {
    reader.token = find_outside_brackets(reader.token, T_END, T_END);
    return bound;
}

// In C, a length may name the parameters before it. Those hide whatever else has their names.
static Bound parse_parameter_bound(void) {
    Bound bound = {.count = -1}, deferred = {.deferred = reader.token};
    for (Token *token = reader.token, *end = find_outside_brackets(token, T_END, T_END); token < end; token++)
        for (int i = 0; i < reader.signature->parameters.count; i++)
            if (reader.signature->parameters.items[i].name == token->id) return skip_bound(deferred);
    static Diagnostic varies;
    return attempt(read_count, &bound.count, &varies) ? bound : skip_bound(deferred);
}

static bool may_vary(void) {
    return reader.statements && reader.scope->kind != SCOPE_CLASS && !reader.signature && !reader.is_pattern &&
           (reader.scope->kind == SCOPE_BLOCK || program.is_snippet);
}

// bound = ("static" | "const" | "volatile")* expression?. `decays` is for the first of a parameter, which is ignored.
static Bound parse_bound(bool decays) {
    Token *start = reader.token;
    Symbol *symbol = reader.is_pattern && is_identifier(start) ? find_unqualified(start->id, false) : NULL;
    if (symbol && symbol->kind == SYMBOL_TYPE && symbol->type->is_dependent)
        return skip_bound((Bound){.parameter = start[1].id == P_RBRACKET ? symbol->type : BASIC(UNKNOWN)});
    if (at(P_RBRACKET) || decays) return skip_bound((Bound){.count = -1});
    if (reader.signature && dialect() == DIALECT_C) return parse_parameter_bound();
    uint64_t count;
    Node *length = may_vary() ? to_builtin(parse_conditional()) : NULL;
    if (length && is_integral(length->type) && !constant_value(length, &count)) return (Bound){.varying = length};
    reader.token = start;
    Bound bound = {.count = parse_constant()};
    if (bound.count < 0) fail(CODE_INVALID_DECLARATION, "the size of an array cannot be negative");
    return bound;
}

static Type *array_with_bound(Type *element, Bound bound, Token *start) {
    if (bound.parameter)
        return intern_type(
            (Type){.kind = TYPE_ARRAY, .target = element, .items = &bound.parameter, .is_const = element->is_const});
    // An array of arrays that vary has no fixed size either.
    if (is_varying(element) && !bound.varying && !bound.deferred && bound.count >= 0) {
        if (reader.signature) return varying_parameter_array(element, start);
        bound.varying = constant_node(BASIC(LONG), (uint64_t)bound.count);
    }
    if (bound.deferred) return varying_parameter_array(element, bound.deferred);
    return bound.varying ? varying_array(element, bound.varying) : array_of(element, bound.count);
}

// bounds = ("[" bound "]")+
Type *parse_bounds(Type *element, bool decays) {
    need(P_LBRACKET);
    Token *start = reader.token;
    Bound bound = parse_bound(decays);
    need(P_RBRACKET);
    descend();
    if (at(P_LBRACKET) && reader.token[1].id != P_LBRACKET) element = parse_bounds(element, false);
    ascend();
    return array_with_bound(element, bound, start);
}
