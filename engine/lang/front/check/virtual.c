#include "lang/front/check/virtual.h"

#include "lang/front/check/call.h"
#include "lang/front/check/candidates.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/scope.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

static bool same_slot(const Function *a, const Function *b) {
    if (a->name == NAME_CONVERSION && a->result != b->result) return false;
    if (a->generic || !a->is_method || a->reference_kind != b->reference_kind || a->is_const != b->is_const ||
        a->parameters.count != b->parameters.count)
        return false;
    for (int i = 0; i < a->parameters.count; i++)
        if (a->parameters.items[i].type->plain != b->parameters.items[i].type->plain) return false;
    return true;
}

static Function *find_own_slot(Type *type, const Function *function) {
    Symbol *symbol = find_own(type->scope, function->name);
    Functions alike = symbol ? functions_like(symbol, function) : (Functions){0};
    spend(1 + alike.count);
    for (int i = 0; i < alike.count; i++)
        if (alike.items[i]->is_virtual && alike.items[i]->owner == type && same_slot(alike.items[i], function))
            return alike.items[i];
    return NULL;
}

// The nearest in `type` or its bases.
static Function *find_slot(Type *type, const Function *function) {
    Function *found = type->scope->is_dynamic ? find_own_slot(type, function) : NULL;
    for (int i = 0; !found && type->scope->is_dynamic && direct_base(type, i); i++)
        found = find_slot(direct_base(type, i), function);
    return found;
}

// Of the classes on the way from `type`, which starts at `start`, to the part at `offset`, the outermost that has the
// function. A class may be a base twice, with another overrider each time.
static Overrider find_on_way(Type *type, int64_t start, Function *function, int64_t offset) {
    if (offset < start || offset >= start + lang_size(type)) return (Overrider){0};
    Overrider found = {type == function->owner && start == offset ? function : NULL, start};
    for (int i = 0; !found.function && direct_base(type, i); i++)
        found = find_on_way(direct_base(type, i), start + direct_base_offset(type, i), function, offset);
    Function *own = found.function ? find_own_slot(type, function) : NULL;
    return own ? (Overrider){own, start} : found;
}

static Node *call_directly(void *function, Nodes args) {
    Node *call = call_function(function, args.items, args.count);
    call->flags &= (uint16_t)~NODE_VIRTUAL;
    return call;
}

// An overrider may return a class derived from the one that the caller expects, which need not be at its start.
static Function *with_result_of(Function *declared, Function *overrider) {
    Type *wanted = declared->result, *given = overrider->result;
    if (overrider->is_pure || wanted == given || !wanted->target || !given->target ||
        !base_offset(given->target, wanted->target))
        return overrider;
    Types types = {0};
    VEC_PUSH(types, lang_derive(TYPE_LVALUE_REF, overrider->owner));
    for (int i = 0; i < overrider->parameters.count; i++) VEC_PUSH(types, overrider->parameters.items[i].type);
    return make_forwarder(types.items, types.count, wanted, call_directly, overrider);
}

const Overrider *find_overrider(Type *whole, Function *function, int64_t offset) {
    uint64_t key = ((uint64_t)function->serial << 32 | whole->serial) * 0x9E3779B97F4A7C15U + (uint64_t)offset;
    Overrider *known = map_get(&program.overriders, key);
    if (known) return known;
    Overrider found = find_on_way(whole, 0, function, offset);
    if (!found.function)
        stop_aborted(CODE_UNDEFINED_BEHAVIOUR, NULL, "`%s` is called on a `%s`", function_title(function),
                     lang_type_name(whole));
    found.function = with_result_of(function, found.function);
    map_put(&program.overriders, key, known = heap_copy(&found, sizeof found));
    return known;
}

void note_override(Function *function, bool must_override) {
    bool overrides = function->is_method && !function->generic && function->owner->scope->is_dynamic &&
                     find_slot(function->owner, function);
    if (must_override && !overrides)
        stop_with_error(CODE_INVALID_DECLARATION, "Compare its parameters, and its `const`, with those in the base.",
                        "`%s` overrides no virtual function", function_title(function));
    function->is_virtual |= overrides;
}

static Function *find_pure(Type *whole, Type *part, int64_t offset) {
    Function *pure = NULL;
    if (!part->scope->is_dynamic) return NULL;
    for (Symbol *symbol = part->scope->symbols; symbol; symbol = symbol->next)
        for (int i = 0; spend(1), i < symbol->functions.count; i++) {
            Function *function = symbol->functions.items[i];
            bool counts =
                function->is_pure && function->owner == part && (function->name != NAME_DESTRUCTOR || part == whole);
            if (counts && find_on_way(whole, 0, function, offset).function->is_pure) return function;
        }
    for (int i = 0; !pure && direct_base(part, i); i++)
        pure = find_pure(whole, direct_base(part, i), offset + direct_base_offset(part, i));
    return pure;
}

bool is_abstract(Type *type) {
    if (!is_class(type) || !lang_size(type) || type->scope->is_known_concrete) return false;
    type->scope->is_known_concrete = !find_pure(type->plain, type->plain, 0);
    return !type->scope->is_known_concrete;
}

// A compiler instantiates all the virtual functions of a class that has objects, and so the statics that they use.
static void want_virtual_bodies(Type *type) {
    Scope *scope = type->scope;
    if (!scope->is_dynamic || scope->path || scope->has_objects) return;
    scope->has_objects = true;
    for (Symbol *symbol = scope->symbols; symbol && scope->is_in_template; symbol = symbol->next)
        for (int i = 0; i < symbol->functions.count; i++)
            if (symbol->functions.items[i]->is_virtual && symbol->functions.items[i]->body_at)
                want_body(symbol->functions.items[i]);
    for (int i = 0; direct_base(type, i); i++) want_virtual_bodies(direct_base(type, i));
}

void require_concrete(Type *type) {
    if (is_class(type) && lang_size(type) && !reader.is_unevaluated) want_virtual_bodies(type);
    if (is_abstract(type))
        stop_with_error(CODE_NOT_ALLOWED, "Override it in a derived class, and create an object of that class.",
                        "`%s` is abstract, since `%s` is pure virtual", lang_type_name(type->plain),
                        function_title(find_pure(type->plain, type->plain, 0)));
}

bool has_virtual_destructor(Type *type) {
    return is_class(type) && type->scope->is_dynamic && find_slot(type->plain, &(Function){.name = NAME_DESTRUCTOR});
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
