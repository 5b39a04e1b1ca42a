#include "lang/front/check/virtual.h"

#include "lang/front/check/call.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/scope.h"
#include "lang/front/parse/reader.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

static bool same_slot(const Function *a, const Function *b) {
    if (a->generic || !a->is_method || a->is_const != b->is_const || a->parameters.count != b->parameters.count)
        return false;
    for (int i = 0; i < a->parameters.count; i++)
        if (a->parameters.items[i].type->plain != b->parameters.items[i].type->plain) return false;
    return true;
}

// The nearest in `type` or its bases. With an `owner`, only on the way to that.
static Function *find_slot(Type *type, Function *function, Type *owner) {
    if (!type || (owner && !lang_derives(type, owner))) return NULL;
    Symbol *symbol = find_own(type->scope, function->name), *other;
    for (int i = 0; symbol && i < symbol->functions.count; i++) {
        Function *own = symbol->functions.items[i];
        if (own->is_virtual && own->owner == type && same_slot(own, function)) return own;
    }
    Function *found = find_slot(type->scope->base, function, owner);
    for (int i = 0; !found && (other = further_base(type, i)); i++) found = find_slot(other->type, function, owner);
    return found;
}

Function *find_overrider(Type *type, Function *function) {
    uint64_t key = (uint64_t)(uintptr_t)function * 0x9E3779B97F4A7C15U + type->serial;
    Function *chosen = map_get(&program.overriders, key);
    if (!chosen) map_put(&program.overriders, key, chosen = find_slot(type, function, function->owner));
    if (!chosen)
        stop_aborted(CODE_UNDEFINED_BEHAVIOUR, NULL, "`%s` is called on a `%s`", function_title(function),
                     lang_type_name(type));
    return chosen;
}

void note_override(Function *function, bool must_override) {
    bool overrides = function->is_method && !function->generic && function->owner->scope->is_dynamic &&
                     find_slot(function->owner, function, NULL);
    if (must_override && !overrides)
        stop_with_error(CODE_INVALID_DECLARATION, "Compare its parameters, and its `const`, with those in the base.",
                        "`%s` overrides no virtual function", function_title(function));
    function->is_virtual |= overrides;
}

static Function *find_pure(Type *whole, Type *part) {
    Function *pure = NULL;
    Symbol *other;
    if (!part || !part->scope->is_dynamic) return NULL;
    for (Symbol *symbol = part->scope->symbols; symbol; symbol = symbol->next)
        for (int i = 0; i < symbol->functions.count; i++) {
            Function *function = symbol->functions.items[i];
            bool is_inherited_destructor = function->name == NAME_DESTRUCTOR && part != whole;
            if (function->is_pure && !is_inherited_destructor && find_overrider(whole, function)->is_pure)
                return function;
        }
    for (int i = 0; !pure && (other = further_base(part, i)); i++) pure = find_pure(whole, other->type);
    return pure ? pure : find_pure(whole, part->scope->base);
}

bool is_abstract(Type *type) { return is_class(type) && lang_size(type) && find_pure(type->plain, type->plain); }

void require_concrete(Type *type) {
    if (is_abstract(type))
        stop_with_error(CODE_NOT_ALLOWED, "Override it in a derived class, and create an object of that class.",
                        "`%s` is abstract, since `%s` is pure virtual", lang_type_name(type->plain),
                        function_title(find_pure(type->plain, type->plain)));
}

bool has_virtual_destructor(Type *type) {
    return is_class(type) && type->scope->is_dynamic &&
           find_slot(type->plain, &(Function){.name = NAME_DESTRUCTOR}, NULL);
}

Node *as_base(Node *object, Type *to, bool is_down) {
    int64_t offset = is_down ? -base_offset(to, object->type) : base_offset(object->type, to);
    if (!offset) return object;
    Node *part = new_node(N_FIELD, object->type->is_const ? lang_const(to) : to->plain, object, NULL);
    part->offset = (uint64_t)offset;
    part->category = object->category;
    return part;
}

Node *as_base_pointer(Node *pointer, Type *to, bool is_down) {
    Type *from = pointer->type->target;
    if (!(is_down ? base_offset(to, from) : base_offset(from, to))) return pointer;
    Node *kept = materialize(pointer), *value = rvalue(variable_node(kept->variable));
    Node *choice = new_node(N_CHOOSE, pointer_to(to), rvalue(kept), as_base(dereference(value), to, is_down));
    choice->els = constant_node(choice->type, 0);
    return choice;
}

Node *dynamic_cast_to(Node *value, Type *to) {
    Node *pointer = is_reference(to) ? address_of(retype(materialize(value), value->type, LVALUE)) : rvalue(value);
    Type *from = pointer->type->target;
    if (pointer->type->kind != TYPE_POINTER || !is_class(from) || (to->kind != TYPE_POINTER && !is_reference(to)))
        fail(CODE_TYPE_MISMATCH, "`dynamic_cast` needs a pointer or a reference to a class");
    if (lang_derives(from, to->target)) return cast_to(value, to, K_STATIC_CAST);
    if (!lang_size(from) || !from->scope->is_dynamic)
        fail(CODE_TYPE_MISMATCH, "`%s` has no virtual functions, so `dynamic_cast` cannot tell what it is",
             lang_type_name(from->plain));
    Node *node = new_node(N_DOWNCAST, pointer_to(to->target), pointer, NULL);
    node->declared = from->plain;
    node->subject = to->target->plain;
    return is_reference(to) ? dereference(call_library("__require_cast", NULL, &node, 1)) : node;
}
