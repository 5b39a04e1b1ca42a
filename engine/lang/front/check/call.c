#include "lang/front/check/call.h"

#include "lang/front/check/candidates.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/overload.h"
#include "lang/front/check/result.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/virtual.h"
#include "lang/front/gaps/postpone.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"
#include "lang/model/title.h"
#include "lang/model/type.h"
#include "lang/run/eval.h"

// A class passed by value is a temporary of the caller's, as in the x86-64 ABI.
static Node *pass_as(Node *arg, Type *type) {
    Node *value = convert_to(arg, type, CONVERT_IMPLICIT);
    return is_class(type) ? materialize(value) : value;
}

static Node *pass_default(Function *function, const Parameter *parameter) {
    Context saved = enter_context(function->scope, parameter->fallback);
    reader.function = saved.function;
    reader.is_unevaluated = saved.is_unevaluated;
    reader.call_site = saved.call_site.line ? saved.call_site : here;
    Node *value = pass_as(parse_clause(), parameter->type);
    leave_context(&saved);
    return value;
}

// A class goes by address, so that the native can say what is wrong with passing it.
static Node *pass_variadic(Node *arg) {
    Node *value = rvalue(arg);
    if (!scalar_kind(value->type)) return materialize(value);
    return scalar_kind(value->type) == TYPE_POINTER
               ? value
               : change_scalar(value, is_real_kind(value->type->kind) ? BASIC(DOUBLE) : promoted(value->type));
}

static _Noreturn void fail_deleted(Function *function) {
    if (function->refusal) report_from_library(function->refusal, true);
    bool takes_own = function->owner && function->parameters.count == 1 &&
                     lang_bare(function->parameters.items[0].type) == function->owner;
    if (takes_own && (function->name == NAME_CONSTRUCTOR || function->name == P_ASSIGN))
        stop_with_error(CODE_NOT_ALLOWED, "Use a reference to it, or std::move if it can be moved.",
                        "`%s` cannot be %s", lang_type_name(function->owner),
                        function->name == P_ASSIGN ? "assigned" : "copied");
    fail(CODE_NOT_ALLOWED, "`%s` is deleted, so it cannot be used", function_title(function));
}

// Describes the call to its native or to `va_start`, and lets its checker look at it. Gives the result type.
static Type *prepare_site(Node *node, Node **written, int count) {
    Function *function = node->function;
    LangCall *call = node->call = describe_call(function);
    int first = function->is_method && function->name != NAME_CONSTRUCTOR;
    if (function->is_variadic) {
        call->types = heap_resize((void *)call->types, (size_t)node->count * sizeof(Type *));
        for (; call->count < node->count - first; call->count++)
            call->types[call->count] = node->items[call->count + first]->type->plain;
    }
    if (function->is_checked_natively && (!reader.is_unevaluated || function->result->is_dependent)) {
        Position position = here;
        call->site = &(Node){.items = count ? written + first : NULL, .count = count - first};
        function->entry->check(call);
        here = position;
    }
    call->site = node;
    if (call->result_type->is_dependent)
        fail(CODE_INVALID_DECLARATION, "the result type of `%s` is not known", function_title(function));
    return call->result_type;
}

Node *destruction(Node *object, Type *type) {
    Node *node = new_node(N_SPECIAL, BASIC(VOID), object, NULL);
    node->operation = LANG_DESTROY;
    node->subject = type;
    return node;
}

static Node *pass_object(Node *object, Function *function) {
    if (object->type->is_const && !function->is_const)
        stop_with_error(
            CODE_NOT_ALLOWED, function->is_user ? "Mark the function `const`, or use an object that is not." : NULL,
            "`%s` cannot be called on a const `%s`", member_title(function->name), lang_type_name(object->type->plain));
    return as_base(materialize(object), function->owner, false);
}

// A method's object is args[0]. A constructor's is the destination.
Node *call_function(Function *function, Node **args, int count) {
    if (function->is_deleted) fail_deleted(function);
    if (function->owner) check_access(function->owner->scope, function->access, function->name);
    if (function->deprecation && !reader.is_unevaluated) report_from_library(function->deprecation, false);
    int first = function->is_method && function->name != NAME_CONSTRUCTOR;
    Nodes values = {0};
    if (first) VEC_PUSH(values, pass_object(args[0], function));
    for (int i = 0; i < function->parameters.count; i++) {
        Parameter *parameter = &function->parameters.items[i];
        VEC_PUSH(values,
                 first + i < count ? pass_as(args[first + i], parameter->type) : pass_default(function, parameter));
    }
    while (values.count < count) VEC_PUSH(values, pass_variadic(args[values.count]));
    if (function->special && first) {
        Node *assignment = new_node(N_SPECIAL, function->owner, values.items[0], values.items[1]);
        assignment->operation = (uint8_t)(function->special - 1);
        assignment->subject = function->owner;
        assignment->category = LVALUE;
        return assignment;
    }
    require_result(function);
    reader.function->uses_state |= function->is_user && (function->uses_state || !function->is_constexpr);
    if (!function->is_pure) want_body(function);
    Node *node = list_node(N_CALL, BASIC(VOID), values);
    node->function = function;
    Name name = function->name;
    if (name == P_SHL || name == P_SHR || name == P_LBRACKET || name == P_AND || name == P_OR || name == P_COMMA)
        node->flags = NODE_IN_ORDER;
    else if (function->name < FIRST_KEYWORD && function->name != P_LPAREN)
        node->flags = NODE_OBJECT_LAST;
    if (function->is_virtual) node->flags |= NODE_VIRTUAL;
    Type *result = function->is_variadic || (function->entry && function->entry->native)
                       ? prepare_site(node, args, count)
                       : function->result;
    return node_of_type(node, result);
}

// C's `int (*f)()` says nothing about the parameters, so they are taken to be those of the call.
static Type *signature_for(Type *result, Nodes args) {
    Type *types[LIMIT_ARGUMENTS];
    for (int i = 0; i < args.count; i++) {
        Type *type = decayed(args.items[i]->type);
        types[i] = is_integral(type) ? promoted(type) : is_real_kind(type->kind) ? BASIC(DOUBLE) : type;
    }
    return intern_type((Type){.kind = TYPE_FUNCTION, .target = result, .items = types, .count = args.count});
}

static Node *call_pointer(Node *pointer, Nodes args) {
    Type *signature = pointer->type->target;
    if (dialect() == DIALECT_C && args.count && !signature->count) signature = signature_for(signature->target, args);
    bool is_variadic = signature->number & FUNCTION_IS_VARIADIC;
    if (args.count < signature->count || (args.count > signature->count && !is_variadic))
        fail(CODE_NO_MATCHING_CALL, "this function takes %d arguments, but is given %d", signature->count, args.count);
    for (int i = 0; i < args.count; i++)
        args.items[i] =
            i < signature->count ? pass_as(args.items[i], signature->items[i]) : pass_variadic(args.items[i]);
    Node *node = list_node(N_CALL, BASIC(VOID), args);
    node->callee = pointer;
    node->subject = signature;
    return node_of_type(node, signature->target);
}

static void find_qualified(Overloads *call, Symbol *symbol) {
    Symbol *global = reaches_library(symbol->owner) ? find_own(program.library, symbol->name) : NULL;
    add_candidates(call, symbol, SEEN_BEFORE);
    if (global) add_candidates(call, global, SEEN_ANYWHERE);
    if (!has_candidates(call)) add_candidates(call, symbol, SEEN_ANYWHERE);
}

static void find_unqualified_functions(Overloads *call, Symbol *symbol) {
    gather_functions(call, symbol->name);
    // A pointer may be an iterator, whose namespace would be searched if it were the class that it stands for.
    for (int i = 0; !has_candidates(call) && symbol->owner->path && i < call->count; i++)
        if (call->args[i]->type->kind == TYPE_POINTER) add_candidates(call, symbol, SEEN_ANYWHERE);
    if (!has_candidates(call)) fail_unknown(NULL, symbol->name);
}

static Node *call_overloads(Node *callee, Nodes args) {
    Symbol *symbol = callee->symbol;
    Scope *owner = symbol->owner;
    if (!owner->path) require_not_postponed(owner, symbol->name);
    Overloads call = {
        .written = callee->subject, .has_object = owner->kind == SCOPE_CLASS, .is_independent = callee->is_independent};
    if (call.has_object)
        *VEC_INSERT(args, 0) = callee->object ? callee->object : dummy_node(lang_derive(TYPE_LVALUE_REF, owner->type));
    call.args = args.items;
    call.count = args.count;
    if (call.has_object)
        add_candidates(&call, symbol, SEEN_ANYWHERE);
    else if (callee->flags & NODE_QUALIFIED)
        find_qualified(&call, symbol);
    else
        find_unqualified_functions(&call, symbol);
    Function *function = require_overload(&call, owner->is_closure ? "lambda" : member_title(symbol->name));
    if (function->is_method && !callee->object)
        stop_with_error(CODE_NOT_ALLOWED, "In a lambda, capture `this`.", "the member function `%s` needs an object",
                        function_title(function));
    if (function->name == NAME_DESTRUCTOR) return destruction(pass_object(callee->object, function), owner->type);
    VEC_FREE(call.candidates);
    if (!call.has_object || function->is_method) {
        Node *node = call_function(function, args.items, args.count);
        if (callee->flags & NODE_QUALIFIED) node->flags &= (uint16_t)~NODE_VIRTUAL;
        return node;
    }
    Node *node = call_function(function, args.items + 1, args.count - 1);
    bool has_effect = callee->object && !(callee->object->flags & NODE_NAMED) && callee->object->op != N_GET_LOCAL;
    return has_effect ? binary_operation(P_COMMA, callee->object, node) : node;
}

static Symbol *call_operator(Type *type) {
    Symbol *symbol = is_class(type) ? find_member(type->scope, P_LPAREN) : NULL;
    return symbol && symbol->kind == SYMBOL_FUNCTIONS ? symbol : NULL;
}

static Node *call_bound(Node *bound, Nodes args) {
    Node *node = call_pointer(bound->source, args);
    Nodes all = {node->items, node->count, node->count};
    *VEC_INSERT(all, 0) = bound->object;
    node->items = all.items;
    node->count = all.count;
    node->flags |= NODE_VIRTUAL;
    return node;
}

Node *call_value(Node *callee, Nodes args) {
    if (callee->op == N_BOUND) return call_bound(callee, args);
    Symbol *symbol = call_operator(callee->type);
    if (symbol) callee = symbol_node(symbol, callee);
    if (callee->op == N_OVERLOADS) return call_overloads(callee, args);
    Node *pointer = to_builtin(callee);
    if (pointer->type->kind != TYPE_POINTER || pointer->type->target->kind != TYPE_FUNCTION) {
        if (callee->flags & NODE_NAMED)
            fail(CODE_NO_MATCHING_CALL, "`%s` is not a function: it is %s", member_title(callee->name),
                 describe_value(callee));
        fail(CODE_NO_MATCHING_CALL, "%s cannot be called", describe_value(callee));
    }
    return call_pointer(pointer, args);
}

// A function with these parameters, whose body returns what `build` makes of them.
Function *make_forwarder(Type **types, int count, Type *result, Node *(*build)(void *, Nodes), void *context) {
    Function *function = new_function(P_LPAREN, result ? result : BASIC(VOID));
    Nodes statements = {0}, args = {0};
    function->scope = program.library;
    function->title = "lambda";
    for (int i = 0; i < count; i++) VEC_ADD(function->parameters)->type = types[i];
    Context saved = begin_function(function, &statements);
    for (int i = 0; i < count; i++) {
        Node *arg = variable_node(function->parameters.items[i].variable);
        VEC_PUSH(args, types[i]->kind == TYPE_LVALUE_REF                  ? arg
                       : scalar_kind(types[i]) && !is_reference(types[i]) ? rvalue(arg)
                                                                          : retype(arg, arg->type, XVALUE));
    }
    Node *value = build(context, args);
    if (function->result->kind == TYPE_VOID)
        emit_expression(value, false);
    else
        emit_return(value);
    end_function(function, &saved);
    return function;
}

static Node *call_first(void *unused, Nodes args) {
    Node *callee = args.items[0];
    (void)unused;
    VEC_REMOVE(args, 0);
    return call_value(callee, args);
}

Function *lang_adapt(Type *callable, Type **args, int count, Type *result) {
    Types types = {0};
    VEC_PUSH(types, lang_derive(TYPE_LVALUE_REF, lang_bare(callable)));
    for (int i = 0; i < count; i++) VEC_PUSH(types, args[i]);
    Type *key = intern_type((Type){
        .kind = TYPE_FUNCTION, .target = result ? result : BASIC(VOID), .items = types.items, .count = types.count});
    Function *function = map_get(&program.instances, key->serial);
    if (!function)
        map_put(&program.instances, key->serial,
                function = make_forwarder(types.items, types.count, result, call_first, NULL));
    function->forwards_to = forwarded_function(function, -1);
    VEC_FREE(types);
    return function;
}

Type *lang_signature(Type *callable) {
    callable = lang_bare(callable);
    if (callable->kind == TYPE_POINTER) callable = callable->target;
    if (callable->kind == TYPE_FUNCTION) return callable;
    Symbol *symbol = call_operator(callable);
    if (!symbol || symbol->functions.count != 1 || symbol->functions.items[0]->generic) return NULL;
    require_result(symbol->functions.items[0]);
    return function_type(symbol->functions.items[0]);
}

bool lang_callable(Type *callable, Type **args, int count) {
    Symbol *symbol = call_operator(lang_bare(callable));
    Type *signature = symbol ? NULL : lang_signature(callable);
    if (!symbol && (!signature || signature->count != count)) return false;
    Nodes values = {0};
    VEC_PUSH(values, dummy_node(lang_derive(TYPE_LVALUE_REF, lang_bare(callable))));
    for (int i = 0; i < count; i++) {
        VEC_PUSH(values, dummy_node(args[i]));
        if (signature && !converts(VEC_LAST(values), signature->items[i])) return false;
    }
    return signature ||
           choose_overload(&(Overloads){.candidates = symbol->functions, .args = values.items, .count = values.count});
}

bool lang_constant_arg(LangCall *call, int index, LangValue *value) {
    Node *arg = call->site && index < call->site->count ? call->site->items[index] : NULL;
    if (!arg || arg->op >= N_BRACES || is_class(arg->type) || (arg = rvalue(arg))->op != N_CONSTANT) return false;
    value->u = arg->value;
    return true;
}

Node *call_library(const char *name, Type *arguments, Node **args, int count) {
    Overloads call = {.candidates = find_own(program.library, name_of(name))->functions,
                      .args = args,
                      .count = count,
                      .written = arguments};
    return call_function(require_overload(&call, name), args, count);
}
