#include "lang/front/check/special.h"

#include "lang/front/check/call.h"
#include "lang/front/check/overload.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/throwing.h"
#include "lang/front/check/virtual.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/front/template/deduce.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

static bool is_move(int special) { return special == LANG_MOVE || special == LANG_MOVE_ASSIGN; }

// Which special member a constructor or an assignment operator is, or -1.
static int classify(Function *function, Type *type) {
    int required = required_count(function);
    if (function->generic || function->owner != type || required > 1) return -1;
    if (function->name == NAME_CONSTRUCTOR && !required) return LANG_CONSTRUCT;
    Type *first = required ? function->parameters.items[0].type : BASIC(VOID);
    if (lang_bare(first) != type) return -1;
    if (function->name == NAME_CONSTRUCTOR && !is_reference(first))
        fail(CODE_INVALID_DECLARATION, "a copy constructor must take a reference");
    return (function->name == P_ASSIGN ? LANG_COPY_ASSIGN : LANG_COPY) + (first->kind == TYPE_RVALUE_REF);
}

static LangAbility field_ability(Symbol *field, LangSpecial special) {
    bool assigns = special == LANG_COPY_ASSIGN || special == LANG_MOVE_ASSIGN;
    if (special == LANG_CONSTRUCT && field->initializer) return LANG_NONTRIVIAL;
    if (assigns && field->type->is_const) return LANG_MISSING;
    if (is_reference(field->type) && (assigns || special == LANG_CONSTRUCT)) return LANG_MISSING;
    return lang_ability(field->type, special == LANG_MOVE && field->type->is_const ? LANG_COPY : special);
}

// Whether a template, or an overload for what is not const, takes the part better than its own special member does.
static bool has_better_than(Type *part, LangSpecial special, bool is_mutable) {
    while (part->kind == TYPE_ARRAY) part = part->target;
    if (!is_class(part) || part->scope->path || special == LANG_CONSTRUCT || special == LANG_DESTROY) return false;
    bool assigns = special >= LANG_COPY_ASSIGN, may_have = is_mutable;
    Symbol *symbol = find_declared(part->scope, assigns ? P_ASSIGN : NAME_CONSTRUCTOR);
    for (int i = 0; symbol && i < symbol->functions.count; i++) may_have |= !!symbol->functions.items[i]->generic;
    if (!symbol || !may_have) return false;
    Type *source = is_move(special) ? lang_derive(TYPE_RVALUE_REF, part)
                                    : lang_derive(TYPE_LVALUE_REF, is_mutable ? part : lang_const(part));
    Node *args[] = {dummy_node(lang_derive(TYPE_LVALUE_REF, part)), dummy_node(source)};
    const Function *chosen = choose_overload(&(Overloads){
        .candidates = symbol->functions, .args = args + !assigns, .count = 1 + assigns, .is_standard = true});
    if (!chosen || chosen->is_deleted || chosen->special) return false;
    return chosen->pattern || (chosen->parameters.items[0].type == source && is_mutable && !is_move(special));
}

static bool has_unusual_part(Scope *scope, LangSpecial special) {
    bool has_one = scope->base && has_better_than(scope->base, special, false);
    for (int i = 0; !has_one && i < scope->fields.count; i++)
        has_one = has_better_than(scope->fields.items[i]->type, special, scope->fields.items[i]->is_mutable);
    return has_one;
}

static LangAbility ability_of_members(Scope *scope, LangSpecial special) {
    nest();
    LangAbility result = scope->base ? lang_ability(scope->base, special) : LANG_TRIVIAL;
    // What says which class an object is gets written, not copied.
    if (result && scope->is_dynamic && special != LANG_DESTROY) result = LANG_NONTRIVIAL;
    for (int i = 0; result && i < scope->fields.count; i++) {
        LangAbility ability = field_ability(scope->fields.items[i], special);
        if (ability != LANG_TRIVIAL) result = ability;
    }
    if (result && !scope->path && has_unusual_part(scope, special))
        result = LANG_NONTRIVIAL, scope->unusual_specials |= (uint8_t)(1 << special);
    unnest();
    return result;
}

static Function *declare_implicit(Type *type, LangSpecial special) {
    bool assigns = special >= LANG_COPY_ASSIGN;
    Function *function =
        new_function(assigns ? P_ASSIGN : NAME_CONSTRUCTOR, assigns ? lang_derive(TYPE_LVALUE_REF, type) : BASIC(VOID));
    function->owner = type;
    function->scope = type->scope;
    function->is_method = function->is_defaulted = true;
    if (special != LANG_CONSTRUCT)
        VEC_ADD(function->parameters)->type =
            is_move(special) ? lang_derive(TYPE_RVALUE_REF, type) : lang_derive(TYPE_LVALUE_REF, lang_const(type));
    add_function(type->scope, function);
    return function;
}

static void inherit_constructors(Scope *scope) {
    declare_specials(scope->base);
    Symbol *symbol = find_own(scope->base->scope, NAME_CONSTRUCTOR);
    for (int i = 0; symbol && i < symbol->functions.count; i++)
        if (classify(symbol->functions.items[i], scope->base) < 0) add_function(scope, symbol->functions.items[i]);
}

static void settle_special(Type *type, LangSpecial special, Function *function, bool is_implicit) {
    Scope *scope = type->scope;
    LangAbility ability = LANG_MISSING;
    scope->specials[special] = NULL;
    if (function && !function->is_defaulted) {
        if (!function->is_deleted) ability = LANG_NONTRIVIAL, scope->specials[special] = function;
    } else {
        if (function || is_implicit) ability = ability_of_members(scope, special);
        if (!ability && is_move(special)) {
            ability = scope->abilities[special - 1] - 1;
            scope->copies_to_move |= (uint8_t)(1 << special);
        } else if (!function && (ability || special != LANG_CONSTRUCT)) {
            function = declare_implicit(type, special);
        }
        if (function) function->special = (uint8_t)(special + 1), function->is_deleted = !ability;
    }
    scope->abilities[special] = (uint8_t)(ability + 1);
}

// Enters in `declared`, by LangSpecial, those of the symbol's functions that are special members.
static void find_specials(Function **declared, Type *type, const Symbol *symbol) {
    for (int i = 0; symbol && i < symbol->functions.count; i++) {
        Function *function = symbol->functions.items[i];
        int special = classify(function, type);
        if (special < 0 && function->is_defaulted)
            fail(CODE_INVALID_DECLARATION, "`%s` cannot be defaulted with these parameters", function_title(function));
        if (special < 0) continue;
        // Of two copies, the one that takes a const object counts.
        if (!declared[special] ||
            (special != LANG_CONSTRUCT && lang_const(type) == function->parameters.items[0].type->target))
            declared[special] = function;
        if (function->is_defaulted) function->special = (uint8_t)(special + 1);
    }
}

void declare_specials(Type *type) {
    Scope *scope = type->scope;
    if (scope->has_specials) return;
    lang_size(type = type->plain);
    scope->has_specials = true;
    // A constraint on one of them may ask about the class before the answers are in.
    memset(scope->abilities, 1 + LANG_NONTRIVIAL, LANG_DESTROY);
    Function *declared[LANG_DESTROY] = {0};
    Symbol *constructors = find_own(scope, NAME_CONSTRUCTOR), *assignments = find_own(scope, P_ASSIGN);
    find_specials(declared, type, constructors);
    find_specials(declared, type, assignments);

    // Declaring a move takes away the implicit copies; declaring any of these takes away the implicit moves.
    bool moves = declared[LANG_MOVE] || declared[LANG_MOVE_ASSIGN];
    bool has_any = moves || declared[LANG_COPY] || declared[LANG_COPY_ASSIGN] || find_own(scope, NAME_DESTRUCTOR);
    settle_special(type, LANG_CONSTRUCT, declared[LANG_CONSTRUCT], !constructors);
    for (int special = LANG_COPY; special < LANG_DESTROY; special++)
        settle_special(type, special, declared[special], is_move(special) ? !has_any : !moves);
    if (scope->inherits_constructors) inherit_constructors(scope);
}

static void settle_destructor(Type *type) {
    lang_size(type);
    Symbol *symbol = find_own(type->scope, NAME_DESTRUCTOR);
    Function *function = symbol ? symbol->functions.items[0] : NULL;
    bool is_written = function && !function->is_defaulted;
    type->scope->specials[LANG_DESTROY] = is_written ? function : NULL;
    type->scope->abilities[LANG_DESTROY] = 1 + (!is_written            ? ability_of_members(type->scope, LANG_DESTROY)
                                                : function->is_deleted ? LANG_MISSING
                                                                       : LANG_NONTRIVIAL);
}

LangAbility lang_ability(Type *type, LangSpecial special) {
    while (type->kind == TYPE_ARRAY) type = type->target;
    if (!is_class(type)) return LANG_TRIVIAL;
    if (special == LANG_VALUE_INIT) special = LANG_CONSTRUCT;
    if (!type->scope->abilities[special]) special == LANG_DESTROY ? settle_destructor(type) : declare_specials(type);
    return type->scope->abilities[special] - 1;
}

LangAbility public_ability(Type *type, LangSpecial special) {
    LangAbility ability = lang_ability(type, special);
    while (type->kind == TYPE_ARRAY) type = type->target;
    if (!ability || !is_class(type) || type->scope->path) return ability;
    if (special <= LANG_MOVE && is_abstract(type)) return LANG_MISSING;
    if (type->scope->copies_to_move >> special & 1) special--;
    Symbol *symbol = find_own(type->scope, special == LANG_DESTROY ? NAME_DESTRUCTOR
                                           : special <= LANG_MOVE  ? NAME_CONSTRUCTOR
                                                                   : P_ASSIGN);
    for (int i = 0; symbol && i < symbol->functions.count; i++) {
        Function *function = symbol->functions.items[i];
        if (function->access != ACCESS_PUBLIC &&
            (special == LANG_DESTROY || classify(function, type->plain) == (int)special))
            return LANG_MISSING;
    }
    return ability;
}

static Node *call_special(void *context, Nodes args) {
    Function *function = context;
    if (function->name == P_ASSIGN) return call_function(function, args.items, args.count);
    return new_node(N_INTO, BASIC(VOID), args.items[0], call_function(function, args.items + 1, args.count - 1));
}

// The special member that somebody wrote, as a function of just the object's address and the source's; or NULL.
Function *special_function(Type *type, LangSpecial special) {
    Function **slot = &type->scope->specials[special], *function = *slot;
    if (!function || !function->owner || special == LANG_DESTROY) return function;
    int count = special != LANG_CONSTRUCT;
    Type *source = count ? function->parameters.items[0].type : NULL;
    if (function->parameters.count == count && (!source || is_reference(source)) && !is_class(function->result) &&
        !function->result->is_dependent && !function->is_checked_natively)
        return function;
    Type *types[] = {lang_derive(TYPE_LVALUE_REF, type->plain),
                     source && is_reference(source) ? source : lang_derive(TYPE_LVALUE_REF, lang_const(type))};
    *slot = make_forwarder(types, count + 1, NULL, call_special, function);
    (*slot)->is_noexcept = !function->noexcept_at && function->is_noexcept;
    return *slot;
}

// std::vector copies its elements when it grows unless this holds.
bool moves_without_throwing(Type *type) {
    while (type->kind == TYPE_ARRAY) type = type->target;
    if (lang_ability(type, LANG_MOVE) != LANG_NONTRIVIAL) return true;
    Scope *scope = type->scope;
    // Of the libraries' classes, only those that hold their values in place move them.
    if (scope->path) {
        Type *held = is_listed("std::pair std::tuple std::optional std::variant std::array", scope->path)
                         ? flattened(type)
                         : NULL;
        for (int i = 0; held && i < held->count; i++)
            if (!moves_without_throwing(held->items[i])) return false;
        return true;
    }
    bool copies = scope->copies_to_move >> LANG_MOVE & 1;
    Function *written = scope->specials[copies ? LANG_COPY : LANG_MOVE];
    if (written || copies) return written && is_noexcept(written);
    spend(scope->fields.count);
    for (int i = 0; i < scope->fields.count; i++)
        if (!moves_without_throwing(scope->fields.items[i]->type)) return false;
    return !scope->base || moves_without_throwing(scope->base);
}

bool is_aggregate(Type *type) {
    if (!is_class(type)) return type->kind == TYPE_ARRAY;
    lang_size(type);
    Scope *scope = type->scope;
    Symbol *constructors = find_own(scope, NAME_CONSTRUCTOR);
    for (int i = 0; constructors && i < constructors->functions.count; i++) {
        const Function *function = constructors->functions.items[i];
        if (function->is_explicit || (!function->is_defaulted && !function->is_deleted)) return false;
    }
    return !scope->has_hidden_fields && !scope->is_dynamic && !scope->is_closure && !scope->inherits_constructors;
}

// All of its fields are in one class, with one access, and have such a layout themselves.
bool has_standard_layout(Type *type) {
    while (type->kind == TYPE_ARRAY) type = type->target;
    if (!is_class(type)) return !is_reference(type);
    lang_size(type);
    Scope *scope = type->scope;
    if (scope->path && !strncmp(scope->path, "std", 3) && !is_listed("std::array std::pair", scope->path))
        fail(CODE_UNSUPPORTED, "asking for the layout of `%s` is not supported here", scope->path);
    int holders = scope->base && !lang_is_empty(scope->base);
    const Symbol *first = NULL;
    for (int i = 0; i < scope->fields.count; i++) {
        const Symbol *field = scope->fields.items[i];
        spend(1);
        if (!has_standard_layout(field->type) || (first && field->access != first->access)) return false;
        holders += field->is_base ? !lang_is_empty(field->type) : !first;
        if (!field->is_base) first = field;
    }
    return holders <= 1 && !scope->is_dynamic && (!scope->base || has_standard_layout(scope->base));
}
