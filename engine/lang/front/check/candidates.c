#include "lang/front/check/candidates.h"

#include "lang/front/check/convert.h"
#include "lang/front/check/scope.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/model/type.h"

// A name with more functions than this is a crowd, and has an index.
enum { LARGEST_UNINDEXED = 12 };

// Without a conversion of the user's, a parameter that is of a class or an enum, or points at one, takes only that type
// and those derived from it. Each function is filed under one such parameter, or else as general.
typedef struct OverloadIndex {
    int count;          // of the symbol's functions that are filed
    uint64_t positions; // a bit for each parameter that some function is filed under
    Functions general;
    Functions constructible;        // filed under a class that may have a converting constructor
    Map by_parameter, by_signature; // of Functions
} OverloadIndex;

static bool is_crowd(const Symbol *symbol) {
    return symbol->functions.count > LARGEST_UNINDEXED && !symbol->owner->path;
}

static Functions *shelf(Map *map, uint64_t key) {
    Functions *functions = map_get(map, key);
    if (!functions) map_put(map, key, functions = NEW(Functions));
    return functions;
}

// The class or enum that it is, refers to or points at; or NULL.
static Type *named_core(Type *type) {
    type = decayed(type);
    if (type->kind == TYPE_POINTER) type = type->target->plain;
    return type->scope && !type->is_dependent ? type : NULL;
}

static uint64_t parameter_key(const Type *core, int position) {
    return (uint64_t)core->serial << 8 | (uint64_t)position;
}

static uint64_t signature_key(const Function *function) {
    uint64_t key = 0;
    for (int i = 0; i < function->parameters.count; i++)
        key = key * 0x9E3779B97F4A7C15U + function->parameters.items[i].type->plain->serial;
    return key;
}

static bool may_convert_from_others(Type *core) {
    Scope *scope = core->scope;
    if (!is_class(core)) return false;
    if (scope->path || scope->state != CLASS_COMPLETE || scope->inherits_constructors) return true;
    Symbol *constructors = find_declared(scope, NAME_CONSTRUCTOR);
    for (int i = 0; constructors && i < constructors->functions.count; i++) {
        const Function *constructor = constructors->functions.items[i];
        if (constructor->is_explicit || required_count(constructor) > 1) continue;
        if (constructor->parameters.count ? lang_bare(constructor->parameters.items[0].type) != core
                                          : constructor->is_variadic)
            return true;
    }
    return false;
}

// It goes under the parameter that the fewest others share.
static void file_function(OverloadIndex *index, Function *function) {
    Functions *best = &index->general;
    int position = 0;
    for (int i = 0; i < required_count(function) && function->parameters.items[i].type->kind != TYPE_PACK; i++) {
        Type *core = named_core(function->parameters.items[i].type);
        Functions *alike = core ? shelf(&index->by_parameter, parameter_key(core, i)) : NULL;
        if (!alike || (best != &index->general && alike->count >= best->count)) continue;
        best = alike;
        position = i;
    }
    VEC_PUSH(*best, function);
    if (best != &index->general) {
        index->positions |= (uint64_t)1 << position;
        if (may_convert_from_others(named_core(function->parameters.items[position].type)))
            VEC_PUSH(index->constructible, function);
    }
    Functions *same = shelf(&index->by_signature, signature_key(function));
    VEC_PUSH(*same, function);
}

static OverloadIndex *index_of(Symbol *symbol) {
    OverloadIndex *index = map_get(&program.overload_indexes, symbol->serial);
    if (!index) map_put(&program.overload_indexes, symbol->serial, index = NEW(OverloadIndex));
    while (index->count < symbol->functions.count) file_function(index, symbol->functions.items[index->count++]);
    return index;
}

Functions functions_like(Symbol *symbol, const Function *function) {
    return is_crowd(symbol) ? *shelf(&index_of(symbol)->by_signature, signature_key(function)) : symbol->functions;
}

// False if some were out of sight.
static bool add_in_sight(Overloads *call, Functions functions, const Symbol *symbol, Sight sight) {
    int before = call->candidates.count;
    bool sees_all = sight == SEEN_ANYWHERE || symbol->owner->path || !may_be_out_of_sight();
    for (int i = 0; i < functions.count; i++)
        if (sees_all || is_function_in_sight(symbol->owner, functions.items[i], sight))
            VEC_PUSH(call->candidates, functions.items[i]);
    return call->candidates.count - before == functions.count;
}

void add_candidates(Overloads *call, Symbol *symbol, Sight sight) {
    if (is_crowd(symbol))
        VEC_PUSH(call->crowds, (Crowd){symbol, sight});
    else if (add_in_sight(call, symbol->functions, symbol, sight))
        symbol->gathered = program.gathering;
}

static void add_filed_under(Overloads *call, const Crowd *crowd, Type *core, int position) {
    Functions *filed = map_get(&index_of(crowd->symbol)->by_parameter, parameter_key(core, position));
    if (filed) add_in_sight(call, *filed, crowd->symbol, crowd->sight);
    spend(1);
    nest();
    for (int i = 0; direct_base(core, i); i++) add_filed_under(call, crowd, direct_base(core, i), position);
    unnest();
}

static bool may_be_any_type(const Node *arg, ConvertMode mode) {
    if (arg->op >= N_BRACES || is_null_constant(arg)) return true;
    return mode != CONVERT_STANDARD && is_class(arg->type) && find_member(arg->type->scope, NAME_CONVERSION);
}

static void add_likely(Overloads *call, const Crowd *crowd, ConvertMode mode) {
    OverloadIndex *index = index_of(crowd->symbol);
    int first = crowd->symbol->owner->kind == SCOPE_CLASS;
    add_in_sight(call, index->general, crowd->symbol, crowd->sight);
    if (mode != CONVERT_STANDARD) add_in_sight(call, index->constructible, crowd->symbol, crowd->sight);
    for (int position = 0; first + position < call->count && position < LIMIT_ARGUMENTS; position++) {
        Node *arg = call->args[first + position];
        if (!(index->positions >> position & 1)) continue;
        if (may_be_any_type(arg, mode)) {
            add_in_sight(call, crowd->symbol->functions, crowd->symbol, crowd->sight);
            return;
        }
        if (named_core(arg->type)) add_filed_under(call, crowd, named_core(arg->type), position);
    }
}

void add_likely_of_crowds(Overloads *call, ConvertMode mode) {
    for (int i = 0; i < call->crowds.count; i++) add_likely(call, &call->crowds.items[i], mode);
}

void add_all_of_crowds(Overloads *call) {
    for (int i = 0; i < call->crowds.count; i++) {
        const Crowd *crowd = &call->crowds.items[i];
        add_in_sight(call, crowd->symbol->functions, crowd->symbol, crowd->sight);
    }
    VEC_FREE(call->crowds);
}

static void gather_from(Overloads *call, Scope *scope, Name name, uint32_t search, Sight sight) {
    Symbol *symbol = find_own(scope, name);
    spend(1);
    if (symbol && symbol->kind == SYMBOL_FUNCTIONS && symbol->gathered != program.gathering)
        add_candidates(call, symbol, sight);
    if (scope->annex && (name < FIRST_IDENTIFIER || !belongs_to_library()))
        gather_from(call, scope->annex, name, 0, sight);
    if (!search || !scope->usings.count || scope->searched == search) return;
    scope->searched = search;
    nest();
    for (int i = 0; i < scope->usings.count; i++)
        if (is_in_force(scope->usings.items[i])) gather_from(call, scope->usings.items[i].scope, name, search, sight);
    unnest();
}

// An inline namespace counts as one with the namespace around it.
static void gather_from_home(Overloads *call, Scope *home, Name name, Sight sight) {
    while (home->is_inline) home = home->parent;
    gather_from(call, home, name, 0, sight);
    for (int i = 0; i < home->usings.count; i++) {
        Scope *inner = home->usings.items[i].scope;
        if (inner->is_inline && inner->parent == home) gather_from(call, inner, name, ++program.searches, sight);
    }
}

// What a library declares outside any namespace is global. So its operators may be the program's, or those that one of
// its headers has brought in with a using-directive.
static void gather_from_global(Overloads *call, Name name, Sight sight) {
    gather_from(call, program.global, name, 0, sight);
    for (int i = 0; i < program.global->usings.count; i++) {
        Scope *used = program.global->usings.items[i].scope;
        if (used->path) gather_from(call, used, name, 0, sight);
    }
}

static void gather_for_type(Overloads *call, Type *type, Name name, int steps, Sight sight) {
    while (type->kind == TYPE_POINTER || type->kind == TYPE_ARRAY || is_reference(type)) type = type->target;
    for (int i = 0; steps && type->items && i < type->count; i++)
        gather_for_type(call, type->items[i], name, steps - 1, sight);
    if (!type->scope || type->scope->gathered == program.gathering) return;
    type->scope->gathered = program.gathering;
    Scope *home = enclosing(type->scope, SCOPE_NAMESPACE);
    gather_from_home(call, home, name, sight);
    if (home == program.library && name < FIRST_IDENTIFIER) gather_from_global(call, name, sight);
    nest();
    for (int i = 0; direct_base(type, i); i++) gather_for_type(call, direct_base(type, i), name, 0, sight);
    unnest();
}

// A function of the user's hides those of its name further out. In C++ a global one stands beside the libraries', whose
// headers are taken as included.
static bool hides_outer_functions(Scope *scope, Name name, Sight sight) {
    Symbol *symbol = name >= FIRST_IDENTIFIER && !belongs_to_library() ? find_declared(scope, name) : NULL;
    if (!symbol || symbol->kind != SYMBOL_FUNCTIONS || !symbol->functions.items[0]->is_user) return false;
    if (!VEC_LAST(symbol->functions)->is_user || (sight != SEEN_ANYWHERE && !is_name_in_sight(scope, name)))
        return false;
    return scope != program.global || dialect() == DIALECT_C;
}

static void gather(Overloads *call, Name name, Sight by_name, Sight by_arguments) {
    enum { ARGUMENT_STEPS = 4 };
    program.gathering++;
    for (Scope *scope = reader.scope; scope; scope = scope->parent) {
        if (scope->kind != SCOPE_NAMESPACE && scope->kind != SCOPE_BLOCK) continue;
        gather_from(call, scope, name, ++program.searches, by_name);
        if (hides_outer_functions(scope, name, by_name)) break;
    }
    for (int i = 0; dialect() != DIALECT_C && i < call->count; i++)
        gather_for_type(call, call->args[i]->type, name, ARGUMENT_STEPS, by_arguments);
}

void gather_functions(Overloads *call, Name name) {
    // What a template finds through its arguments may be declared wherever it is used.
    bool is_dependent = reader.scope->is_in_template && !call->is_independent;
    gather(call, name, SEEN_BEFORE, is_dependent ? SEEN_ANYWHERE : SEEN_BEFORE);
    // A compiler would refuse the call. Some let it pass, and it can mean only one thing.
    if (!has_candidates(call) && may_be_out_of_sight()) gather(call, name, SEEN_ANYWHERE, SEEN_ANYWHERE);
}
