#include "lang/front/check/throwing.h"

#include "base/text.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/special.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/type.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

static bool members_may_throw(Scope *scope, LangSpecial special) {
    nest();
    bool throws = scope->base && special_may_throw(scope->base, special);
    for (int i = 0; !throws && i < scope->fields.count; i++) {
        Symbol *field = scope->fields.items[i];
        spend(1);
        if (special == LANG_CONSTRUCT && field->initializer) checker.require_body(field->initializer);
        throws = special == LANG_CONSTRUCT && field->initializer ? may_throw(field->initializer->body)
                                                                 : special_may_throw(field->type, special);
    }
    unnest();
    return throws;
}

bool special_may_throw(Type *type, LangSpecial special) {
    while (type->kind == TYPE_ARRAY) type = type->target;
    if (special == LANG_VALUE_INIT) special = LANG_CONSTRUCT;
    if (lang_ability(type, special) != LANG_NONTRIVIAL) return false;
    Scope *scope = type->scope;
    if (scope->copies_to_move >> special & 1) special--;
    // Of a library's special members, only the copies need memory.
    if (scope->path) return special == LANG_COPY || special == LANG_COPY_ASSIGN;
    return scope->specials[special] ? !is_noexcept(scope->specials[special]) : members_may_throw(scope, special);
}

// The condition sees the parameters. It gets copies, since the function's own may have their variables already.
static void read_condition(void *context) {
    Function *function = context, copy = *function;
    if (copy.parameters.count)
        copy.parameters.items = heap_copy(copy.parameters.items, (size_t)copy.parameters.count * sizeof(Parameter));
    Context saved = enter_context(function->scope, function->noexcept_at);
    open_parameters(&copy);
    function->is_noexcept = parse_constant();
    function->noexcept_at = NULL;
    leave_context(&saved);
}

bool is_noexcept(Function *function) {
    if (function->name == NAME_DESTRUCTOR && !function->has_noexcept)
        return !members_may_throw(function->owner->scope, LANG_DESTROY);
    if (function->noexcept_at) read_condition(function);
    return function->is_noexcept;
}

static bool call_may_throw(Function *function) {
    if (function->field) return checker.require_body(function), may_throw(function->body);
    if (function->is_user || function->has_noexcept) return !is_noexcept(function);
    if (function->name == NAME_CONSTRUCTOR && !function->parameters.count) return false;
    // The libraries do not say which of their functions throw. The constexpr ones and the casts do not.
    if (function->is_constexpr || (!function->owner && function->parameters.count <= 1 &&
                                   is_listed("declval move forward addressof", name_text(function->name))))
        return false;
    Type *first = function->parameters.count == 1 ? function->parameters.items[0].type : NULL;
    if (first && lang_bare(first) == function->owner &&
        (function->name == NAME_CONSTRUCTOR || function->name == P_ASSIGN))
        return first->kind != TYPE_RVALUE_REF;
    fail_unsupported(format_string("`noexcept` of a call of `%s` is", function_title(function)), NULL);
}

bool may_throw(const Node *node) {
    if (!node) return false;
    if (node->op == N_THROW || node->op == N_NEW) return true;
    if (node->op == N_CALL &&
        (node->function ? call_may_throw(node->function) : !(node->subject->number & FUNCTION_IS_NOEXCEPT)))
        return true;
    if (node->op == N_SPECIAL && special_may_throw(node->subject, node->operation)) return true;
    if (node->op == N_DECLARE && special_may_throw(node->variable->type, LANG_DESTROY)) return true;
    nest();
    bool throws = false;
    for (int i = 0; !throws && i < child_count(node); i++) throws = may_throw(child_at(node, i));
    unnest();
    return throws;
}

// An exception cannot leave a native, so a body that runs no other code needs no barrier.
static bool runs_code(const Node *node) {
    if (!node) return false;
    if (node->op == N_CALL && !(node->function && node->function->is_native)) return true;
    if (node->op == N_THROW || node->op == N_SPECIAL || node->op == N_DELETE) return true;
    if (node->op == N_DECLARE && node->variable->needs_destructor) return true;
    nest();
    bool runs = false;
    for (int i = 0; !runs && i < child_count(node); i++) runs = runs_code(child_at(node, i));
    unnest();
    return runs;
}

static void ask_noexcept(void *function) { is_noexcept(function); }

// A condition that asks about a library's functions says that the function throws only if they do.
static bool has_promised(Function *function) {
    static Diagnostic unanswered;
    return attempt(ask_noexcept, function, &unanswered) && is_noexcept(function);
}

Type *promised_type(Function *function) {
    if (function->noexcept_at && !reader.is_pattern) has_promised(function);
    return function_type(function);
}

Node *keeping_promise(Function *function, Node *body) {
    bool may_promise = function->has_noexcept || function->name == NAME_DESTRUCTOR;
    if (!program.has_exceptions || !function->is_user || !may_promise || !runs_code(body) || !has_promised(function))
        return body;
    Node *barrier = new_node(N_TRY, BASIC(VOID), NULL, body);
    barrier->function = function;
    return barrier;
}
