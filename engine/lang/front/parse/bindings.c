#include "lang/front/parse/bindings.h"

#include "lang/front/check/call.h"
#include "lang/front/check/candidates.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/scope.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/variable.h"
#include "lang/front/template/instance.h"
#include "lang/model/type.h"

bool starts_bindings(void) { return reader.token[at(P_AMP) || at(P_AND)].id == P_LBRACKET; }

// Of a class for which the program specialises std::tuple_size: `object.get<index>()`, or else `get<index>(object)`.
static Node *call_get(Variable *whole, int index) {
    Node *object = variable_node(whole);
    if (whole->type->kind != TYPE_LVALUE_REF) object = retype(object, object->type, XVALUE);
    Type *number = value_argument(index, BASIC(ULONG));
    if (find_member(object->type->scope, name_of("get"))) return call_member(object, "get", pack_of(&number, 1));
    Overloads call = {.args = &object, .count = 1, .written = pack_of(&number, 1)};
    gather_functions(&call, name_of("get"));
    return call_function(require_overload(&call, "get"), &object, 1);
}

static Node *binding_value(Variable *whole, int index, int count) {
    Node *object = variable_node(whole);
    Type *type = object->type;
    Scope *scope = is_class(type) ? type->scope : NULL;
    if (scope && scope->path && find_member(scope, name_of("__get"))) {
        Type *number = intern_type((Type){.kind = TYPE_VALUE, .number = index});
        return call_member(object, "__get", pack_of(&number, 1));
    }
    Type *size = scope && !scope->path ? lang_specialization("std::tuple_size", type->plain) : NULL;
    int64_t declared_count;
    if (size && lang_static_constant(size, "value", &declared_count) && declared_count == count)
        return call_get(whole, index);
    while (scope && !scope->fields.count && scope->base) scope = scope->base->scope;
    int parts = scope ? scope->fields.count : type->kind == TYPE_ARRAY ? type->count : 0;
    if (parts != count)
        fail(CODE_TYPE_MISMATCH, "%d names are given, but `%s` has %d parts", count, lang_type_name(type), parts);
    if (scope) return symbol_node(scope->fields.items[index], object);
    return binary_operation(P_LBRACKET, object, constant_node(BASIC(INT), (uint64_t)index));
}

static bool is_reference_part(const Type *whole, const Node *part, int index) {
    if (part->flags & NODE_NAMED) return is_reference(part->declared);
    if (!is_class(whole) || !whole->scope->path || !whole->count) return false;
    const Type *parts = whole->items[0]->kind == TYPE_PACK ? whole->items[0] : whole;
    return index < parts->count && is_reference(parts->items[index]);
}

// bindings = "[" name,* "]" initializer. Each name becomes a reference to a part of one hidden variable.
void declare_bindings(Type *type, Node *value) {
    Token *names = reader.token + 1;
    int count = 0;
    need(P_LBRACKET);
    do need_identifier(), count++;
    while (take(P_COMMA));
    need(P_RBRACKET);
    if (lang_bare(type)->kind != TYPE_AUTO)
        fail(CODE_INVALID_DECLARATION, "structured bindings are declared with `auto`");
    if (!value) value = parse_single_value(type);
    Variable *whole =
        hidden_variable(value->type->kind == TYPE_ARRAY && !is_reference(type) ? value->type : type, value);
    for (int i = 0; i < count; i++, names += 2) {
        stand_at(names);
        Declarator declarator = {.type = lang_derive(TYPE_RVALUE_REF, BASIC(AUTO)), .name = names->id};
        Node *part = binding_value(whole, i, count);
        if (part->flags & NODE_BITS && is_reference(type))
            fail(CODE_UNSUPPORTED, "binding a reference to a bit-field is not supported here");
        declare_variable(&(Specifiers){0}, &declarator, part)->is_binding =
            !is_reference_part(lang_bare(whole->type), part, i);
    }
}
