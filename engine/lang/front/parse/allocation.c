#include "lang/front/parse/allocation.h"

#include "lang/front/check/call.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/initialize.h"
#include "lang/front/check/member.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/virtual.h"
#include "lang/front/parse/bounds.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/name.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"
#include "lang/front/parse/type.h"
#include "lang/front/parse/variable.h"
#include "lang/front/template/deduce.h"
#include "lang/model/type.h"

void declare_standard_allocation(void) {
    for (Name name = NAME_NEW; name <= NAME_DELETE_ARRAY; name++) {
        bool allocates = name == NAME_NEW || name == NAME_NEW_ARRAY;
        declare_symbol(program.library, name, SYMBOL_FUNCTIONS, NULL)->functions =
            find_own(program.library, name_of(allocates ? "__operator_new" : "__operator_delete"))->functions;
    }
}

// The containers would have to call it as often, and with the same sizes, as libstdc++'s do.
void refuse_replaced_allocation(const Function *function) {
    if (function->parameters.count == 1)
        fail(CODE_UNSUPPORTED, "replacing the global `%s` is not supported here", name_text(function->name));
}

static Symbol *own_operator(Type *type, Name name) {
    return program.overloads_allocation && is_class(type) ? find_member(type->scope, name) : NULL;
}

Function *find_deallocator(Type *type, bool is_array) {
    Symbol *symbol = own_operator(type, is_array ? NAME_DELETE_ARRAY : NAME_DELETE);
    if (!symbol) return NULL;
    if (is_array) fail(CODE_UNSUPPORTED, "a class's own `operator delete[]` is not supported here");
    Function *sized = NULL;
    for (int i = 0; i < symbol->functions.count; i++) {
        Function *function = symbol->functions.items[i];
        if (function->parameters.count == 1) return function;
        if (function->parameters.count == 2 && function->parameters.items[1].type->plain == BASIC(ULONG))
            sized = function;
    }
    if (!sized) fail(CODE_UNSUPPORTED, "this form of `operator delete` is not supported here");
    return sized;
}

// What gives the object's address, or NULL if it goes on the heap as usual.
static Node *find_place(Type *type, Nodes placement, bool is_global, bool is_array) {
    Name name = is_array ? NAME_NEW_ARRAY : NAME_NEW;
    // A library's placement `new` is always the standard one.
    if (placement.count && belongs_to_library()) return rvalue(placement.items[0]);
    Symbol *symbol = is_global ? NULL : own_operator(type, name);
    if (!symbol) {
        if (!placement.count || lang_is(placement.items[0]->type, "std::nothrow_t")) return NULL;
        Type *given = decayed(placement.items[0]->type);
        symbol = find_declared(program.global, name);
        bool is_address = placement.count == 1 && given->kind == TYPE_POINTER;
        if (is_address && !(symbol && is_class(given->target))) return rvalue(placement.items[0]);
        if (!symbol) fail(CODE_TYPE_MISMATCH, "placement `new` needs a pointer");
    }
    if (is_array) fail(CODE_UNSUPPORTED, "a program's own `operator new[]` is not supported here");
    *VEC_INSERT(placement, 0) = constant_node(BASIC(ULONG), lang_size(type));
    return call_value(symbol_node(symbol, NULL), placement);
}

static void parse_new_array(Node *node, Type *type) {
    Node *length = at(P_RBRACKET) ? NULL : convert_to(parse_full_expression(), BASIC(LONG), CONVERT_IMPLICIT);
    need(P_RBRACKET);
    if (at(P_LBRACKET)) type = parse_declarator(type).type;
    lang_size(type);
    bool zeroes = at(P_LPAREN) || at(P_LBRACE);
    if (take(P_LPAREN))
        need(P_RPAREN);
    else if (zeroes)
        node->listed = convert_to(parse_clause(), array_of(type, -1), CONVERT_IMPLICIT);
    node->listed_count = node->listed ? node->listed->type->count : 0;
    node->length = length ? length : constant_node(BASIC(LONG), (uint64_t)node->listed_count);
    node->subject = type;
    if (node->length->op != N_CONSTANT || node->length->value != (uint64_t)node->listed_count)
        node->builder = placed(initialize_default(type, zeroes ? LANG_VALUE_INIT : LANG_CONSTRUCT), type);
    if (node->builder) node->builder = full_expression(node->builder, 0);
}

// new-type = "(" type ")" | specifiers "*"*. A class template without arguments gives a placeholder.
static Type *parse_new_type(void) {
    Type *type = try_parenthesized_type();
    if (type) return type;
    // Here `struct Node;` declares nothing.
    if (at(K_STRUCT) && is_identifier(reader.token + 1) && reader.token[2].id == P_SEMICOLON) advance();
    Specifiers specifiers = {0};
    parse_specifiers(&specifiers);
    Token *start = reader.token;
    Symbol *symbol = specifiers.type || !is_identifier(start) ? NULL : parse_path(NULL, true).symbol;
    if (symbol && symbol->kind == SYMBOL_TEMPLATE) return class_placeholder(symbol->generic);
    reader.token = start;
    type = specifiers.type ? specifiers.type : parse_type();
    while (take(P_STAR)) type = pointer_to(type);
    return type;
}

// new = "new" ("(" arguments ")")? new-type ("[" expression "]")? initializer
Node *parse_new(bool is_global) {
    Token *start = advance();
    Type *type = try_parenthesized_type();
    Nodes placement = !type && take(P_LPAREN) ? parse_arguments(P_RPAREN) : (Nodes){0};
    if (!type) type = parse_new_type();
    Node *value = type->is_dependent ? parse_single_value(type) : NULL;
    stand_at(start);
    if (value) type = deduce_auto(type, value);
    if (!lang_size(type) || is_reference(type))
        fail(CODE_TYPE_MISMATCH, "`new` cannot make a `%s`", lang_type_name(type));
    require_concrete(type);
    Node *place = find_place(type, placement, is_global, at(P_LBRACKET));
    Node *node = new_node(place ? N_INTO : N_NEW, type, place, NULL);
    node->subject = type;
    if (place && !placement.count && program.has_exceptions) node->declared = type;
    if (!place && take(P_LBRACKET)) {
        parse_new_array(node, type);
    } else {
        if (at(P_LBRACKET)) type = parse_bounds(type, false), node->subject = type->target;
        if (!value && !at(P_ASSIGN))
            value = parse_initializer(type);
        else if (value)
            value = convert_to(value, type, CONVERT_IMPLICIT);
        node->builder = placed(value, type);
    }
    if (place && !node->builder) node->builder = constant_node(BASIC(INT), 0);
    return retype(node, pointer_to(node->subject), PRVALUE);
}

// delete = "delete" ("[" "]")? unary
Node *parse_delete(bool is_global) {
    Token *start = advance();
    bool is_array = take(P_LBRACKET);
    if (is_array) need(P_RBRACKET);
    Node *pointer = to_builtin(parse_unary());
    stand_at(start);
    if (pointer->type->kind != TYPE_POINTER)
        fail(CODE_TYPE_MISMATCH, "`delete` needs a pointer, not %s", describe_value(pointer));
    Type *type = pointer->type->target;
    Node *node = new_node(N_DELETE, BASIC(VOID), pointer, NULL);
    bool is_virtual = !is_array && has_virtual_destructor(type);
    node->flags = (is_array ? NODE_OF_ARRAY : 0) | (is_virtual ? NODE_VIRTUAL : 0) | (is_global ? NODE_QUALIFIED : 0);
    if (is_virtual || lang_ability(type, LANG_DESTROY) != LANG_TRIVIAL) node->subject = type;
    return node;
}
