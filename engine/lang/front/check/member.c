#include "lang/front/check/member.h"

#include "lang/front/check/call.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/throwing.h"
#include "lang/front/check/virtual.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/variable.h"
#include "lang/model/title.h"
#include "lang/model/type.h"
#include "lang/run/eval.h"

// Whether a place can be read or written straight in the frame, without making a block for it.
bool is_direct(const Node *place, uint32_t size) {
    return place->op == N_LOCAL && place->variable->placement == NOT_RESULT &&
           place->offset + size <= place->variable->size;
}

// The scalar or pointer of `type` that is stored at a place.
Node *load_node(Node *place, Type *type) {
    Node *node = new_node(N_LOAD, type, place, NULL);
    if (place->flags & NODE_NAMED || place->op == N_INDEX) node->name = place->name;
    if (place->at.line) node->at = place->at;
    if (!is_direct(place, scalar_sizes[node->kind])) return node;
    node->op = N_GET_LOCAL;
    node->operand = NULL;
    node->variable = place->variable;
    node->offset = place->variable->offset + SLOT_HEADER + place->offset;
    return node;
}

static Node *named(Node *node, Name name, Type *declared) {
    node->name = name;
    node->declared = declared;
    node->flags |= NODE_NAMED;
    return node;
}

Node *variable_node(Variable *variable) {
    Type *type = variable->type;
    Node *node = new_node(variable->storage == STORED_STATIC ? N_STATIC : N_LOCAL, type, NULL, NULL);
    node->variable = variable;
    variable->is_used = true;
    if (is_reference(type) || (variable->storage == STORED_PARAMETER && is_class(type)))
        node = load_node(node, BASIC(NULLPTR));
    node->type = without_reference(type);
    node->category = LVALUE;
    return named(node, variable->name, variable->is_binding ? node->type : type);
}

Node *field_node(Node *object, Symbol *field) {
    Type *type = field->type;
    object = materialize(object);
    if (is_class(object->type) && object->type->plain != field->owner->type)
        object = as_base(object, field->owner->type, false);
    bool folds = (object->op == N_LOCAL || object->op == N_FIELD) && !field->bit_width;
    Node *node = folds ? retype(object, type, LVALUE) : new_node(N_FIELD, type, object, NULL);
    node->offset += (uint64_t)field->value;
    if (has_place()) node->at = here;
    if (field->bit_width) node->flags |= NODE_BITS, node->symbol = field;
    if (is_reference(type))
        node = retype(load_node(node, type), type->target, LVALUE);
    else
        node->category = object->category;
    if (!is_reference(type))
        node->type = with_qualifiers(type, qualifiers(object->type) & ~(field->is_mutable ? QUALIFIER_CONST : 0));
    return named(node, field->name, type);
}

static Node *own_object(void) { return dereference(rvalue(variable_node(reader.function->self))); }

// NULL where there is none. In a lambda it is the captured one.
Node *this_node(void) {
    Function *function = reader.function;
    if (!function->self) return NULL;
    if (!function->owner->scope->is_closure) return rvalue(variable_node(function->self));
    Symbol *captured = find_declared(function->owner->scope, K_THIS);
    if (!captured) return NULL;
    Node *field = field_node(own_object(), captured);
    return is_class(field->type) ? retype(field, pointer_to(field->type), PRVALUE) : rvalue(field);
}

Node *function_node(Function *function) {
    if (function->is_deleted) call_function(function, NULL, 0);
    require_result(function);
    if (function->is_checked_natively || function->result->is_dependent)
        stop_with_error(CODE_UNSUPPORTED, "Call it from a lambda.", "taking the address of `%s` is not supported here",
                        function_title(function));
    want_body(function);
    Node *node = constant_node(promised_type(function), function_address(function));
    node->category = LVALUE;
    return named(node, function->name, node->type);
}

static _Noreturn void fail_not_captured(Name name) {
    if (!reader.function->owner || !reader.function->owner->scope->is_closure)
        fail(CODE_NOT_ALLOWED, "`%s` belongs to another function, and cannot be used here", member_title(name));
    stop_with_error(
        CODE_NOT_ALLOWED,
        format_string("Name it between the lambda's brackets, as `[&%s]`, or capture everything with `[&]`.",
                      name_text(name)),
        "`%s` is not captured", name_text(name));
}

static Node *implicit_object(Scope *owner) {
    Node *self = this_node();
    if (self && lang_derives(self->type->target, owner->type)) return dereference(self);
    return reader.is_unevaluated ? dummy_node(lang_derive(TYPE_LVALUE_REF, owner->type)) : NULL;
}

static Node *variable_use(Variable *variable) {
    if (variable->initializer) use_static(variable);
    if (variable->storage == STORED_STATIC && !variable->type->is_const) reader.function->uses_state = true;
    if (variable->storage == STORED_STATIC || variable->owner == reader.function || reader.is_unevaluated)
        return variable_node(variable);
    if (variable->constancy == NOT_CONSTANT) fail_not_captured(variable->name);
    // A lambda needs no capture for a constant, so one that wants its address gets a static copy.
    Variable *copy = heap_copy(variable, sizeof *variable);
    copy->storage = STORED_STATIC;
    copy->constancy = CONSTANT_GIVEN;
    return variable_node(copy);
}

static Node *field_use(Symbol *field, Node *object) {
    if (!object && field->owner->is_closure && !reader.is_unevaluated) {
        if (reader.function->owner != field->owner->type) fail_not_captured(field->name);
        object = own_object();
        field->is_used = true;
    }
    if (!object && !(object = implicit_object(field->owner)))
        stop_with_error(CODE_NOT_ALLOWED, "In a lambda, capture `this`.", "the field `%s` needs an object",
                        name_text(field->name));
    return field_node(object, field);
}

Name pack_item_name(Name pack, int index) { return name_of(format_string("%s#%d", name_text(pack), index)); }

static Node *pack_use(Symbol *pack) {
    Function *function = pack->owner->function;
    if (!function && reader.pack_index >= 0 && reader.pack_index < pack->value)
        return field_use(find_declared(pack->owner, pack_item_name(pack->name, reader.pack_index)), NULL);
    for (int i = 0, index = 0; function && i < function->parameters.count; i++)
        if (function->parameters.items[i].name == pack->name && index++ == reader.pack_index)
            return variable_use(function->parameters.items[i].variable);
    fail(CODE_NOT_ALLOWED, "the pack `%s` is not expanded", name_text(pack->name));
}

static Type *type_of_enumerator(const Symbol *symbol) {
    return dialect() == DIALECT_C && symbol->value == (int32_t)symbol->value ? BASIC(INT) : symbol->type;
}

// `object` is what stands before the dot, or NULL.
Node *symbol_node(Symbol *symbol, Node *object) {
    Node *node;
    check_access(symbol->owner, symbol->kind == SYMBOL_FUNCTIONS ? ACCESS_PUBLIC : symbol->access, symbol->name);
    switch (symbol->kind) {
    case SYMBOL_FIELD: return field_use(symbol, object);
    case SYMBOL_PACK: return pack_use(symbol);
    case SYMBOL_VARIABLE: node = variable_use(symbol->variable); break;
    case SYMBOL_CONSTANT:
        node = constant_node(type_of_enumerator(symbol), (uint64_t)symbol->value);
        named(node, symbol->name, node->type);
        break;
    case SYMBOL_FUNCTIONS:
        if (!object && symbol->owner->kind == SCOPE_CLASS) object = implicit_object(symbol->owner);
        node = new_node(N_OVERLOADS, BASIC(UNKNOWN), object, NULL);
        node->symbol = symbol;
        node->name = symbol->name;
        return node;
    default: fail(CODE_TYPE_MISMATCH, "`%s` is not a value", name_text(symbol->name));
    }
    return object && !(object->flags & NODE_NAMED) ? binary_operation(P_COMMA, object, node) : node;
}

Node *call_member(Node *object, const char *name, Type *arguments) {
    Symbol *symbol = find_member(object->type->scope, name_of(name));
    if (!symbol) fail_unknown(object->type->scope, name_of(name));
    Node *callee = symbol_node(symbol, object);
    if (callee->op == N_OVERLOADS) callee->subject = arguments;
    return call_value(callee, (Nodes){0});
}

// The library's advice for a value that is used as a pointer, though it no longer is one.
const char *pointer_hint(const Node *node) {
    if (node->op == N_CALL) return node->function ? node->function->hint : NULL;
    bool is_variable = node->op == N_LOCAL || node->op == N_GET_LOCAL || node->op == N_STATIC;
    return is_variable && node->name == node->variable->name ? node->variable->hint : NULL;
}

// What `&Class::member` gives.
Node *member_pointer(Symbol *symbol, Function *function) {
    Type *owner = symbol->owner->type;
    if (!function) return constant_node(member_pointer_to(symbol->type, owner, false), (uint64_t)symbol->value + 1);
    require_result(function);
    if (!function->is_pure) want_body(function);
    return constant_node(member_pointer_to(promised_type(function), function->owner, function->is_const),
                         function_address(function));
}

// `object.*pointer`
Node *pointed_member(Node *object, Node *pointer) {
    pointer = rvalue(pointer);
    Type *type = pointer->type;
    if (type->kind != TYPE_MEMBER || !lang_derives(object->type, type->items[0]))
        fail(CODE_TYPE_MISMATCH, "`.*` needs an object and a pointer to one of its members, not %s and %s",
             describe_value(object), describe_value(pointer));
    object = as_base(materialize(object), type->items[0], false);
    if (type->target->kind == TYPE_FUNCTION) return new_node(N_BOUND, BASIC(UNKNOWN), object, pointer);
    Node *shifted = new_node(N_INDEX, object->type, object, pointer);
    shifted->stride = 1;
    Node *member = new_node(N_FIELD, object->type->is_const ? lang_const(type->target) : type->target, shifted, NULL);
    member->offset = UINT64_MAX;
    member->category = object->category;
    return member;
}
