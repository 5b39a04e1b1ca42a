#include "lang/front/check/scope.h"

#include "lang/front/check/library.h"
#include "lang/front/check/sight.h"
#include "lang/front/parse/class.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/variable.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

static uint64_t symbol_key(const Scope *scope, Name name) { return (uint64_t)scope->serial << 32 | name; }

Scope *enclosing(Scope *scope, ScopeKind kind) {
    while (scope && scope->kind != kind) scope = scope->parent;
    return scope;
}

Scope *declaring_scope(void) {
    Scope *scope = reader.scope;
    while (scope->kind == SCOPE_TEMPLATE) scope = scope->parent;
    return scope;
}

Scope *linked_scope(Scope *home) {
    return reader.has_c_linkage && !reader.is_internal && home->kind == SCOPE_NAMESPACE ? program.global : home;
}

void open_block(void) { reader.scope = new_scope(SCOPE_BLOCK, 0, reader.scope); }
void close_block(void) { reader.scope = reader.scope->parent; }

// What one translation unit keeps to itself has a key of its own, which is tried first.
static uint64_t private_key(const Scope *scope, Name name) {
    return symbol_key(scope, name) | (uint64_t)program.unit << 22;
}

static Symbol *find_private(Scope *scope, Name name) {
    return program.unit && scope->kind == SCOPE_NAMESPACE ? map_get(&program.symbols, private_key(scope, name)) : NULL;
}

// Without asking the library.
Symbol *find_declared(Scope *scope, Name name) {
    Symbol *symbol = find_private(scope, name);
    if (!symbol) symbol = map_get(&program.symbols, symbol_key(scope, name));
    return symbol && symbol->kind != SYMBOL_ABSENT ? symbol : NULL;
}

bool is_foreign(const Symbol *symbol) { return symbol && program.unit && symbol->unit && symbol->unit != program.unit; }

// The earlier declaration that one at this point would continue. A `static` one continues none of another unit.
Symbol *find_to_continue(Scope *scope, Name name) {
    Symbol *symbol = find_own(scope, name);
    return reader.is_internal && is_foreign(symbol) ? NULL : symbol;
}

Symbol *find_own(Scope *scope, Name name) {
    static Symbol absent;
    if (scope->path && !map_get(&program.symbols, symbol_key(scope, name))) {
        map_put(&program.symbols, symbol_key(scope, name), &absent);
        load_entries(scope, name);
    }
    return find_declared(scope, name);
}

void add_using(Scope *scope, Scope *used, uint16_t unit) {
    spend(scope->usings.count);
    for (int i = 0; i < scope->usings.count; i++)
        if (scope->usings.items[i].scope == used && scope->usings.items[i].unit == unit) return;
    VEC_PUSH(scope->usings, (Using){used, unit});
}

// Using-directives may form a cycle, so each search has a number with which it marks the scopes. With 0 it follows
// none. A strict search finds only what a compiler would know of here.
static Symbol *find_with_usings(Scope *scope, Name name, uint32_t search, bool is_strict) {
    Symbol *symbol = find_own(scope, name);
    spend(1);
    if (symbol && is_strict && symbol->kind != SYMBOL_NAMESPACE && !is_name_in_sight(scope, name)) symbol = NULL;
    if (!symbol && scope->annex && !belongs_to_library()) symbol = find_declared(scope->annex, name);
    if (!search || !scope->usings.count || scope->searched == search) return symbol;
    scope->searched = search;
    nest();
    for (int i = 0; !symbol && i < scope->usings.count; i++)
        if (is_in_force(scope->usings.items[i]))
            symbol = find_with_usings(scope->usings.items[i].scope, name, search, is_strict);
    unnest();
    return symbol;
}

// `::` and `std::` both find the library's globals.
bool reaches_library(const Scope *scope) {
    return scope == program.global || (scope->path && !strcmp(scope->path, "std"));
}

static Symbol *find_in_bases(Scope *scope, Name name, bool is_strict) {
    bool has_first = scope->base && !(is_strict && scope->has_dependent_base);
    Symbol *symbol = has_first ? find_member(scope->base->scope, name) : NULL, *other;
    for (int i = 0; !symbol && (other = further_base(scope->type, i)); i++)
        if (!(is_strict && other->is_dependent_base)) symbol = find_member(other->type->scope, name);
    return symbol;
}

// Several bases may lead to the same class again and again, so the answer is kept. Special members are declared late.
static Symbol *find_inherited(Scope *scope, Name name) {
    static Symbol absent;
    bool is_lasting =
        scope->has_more_bases && scope->state == CLASS_COMPLETE && name != P_ASSIGN && name != NAME_CONSTRUCTOR;
    Symbol *symbol = is_lasting ? map_get(&program.inherited, symbol_key(scope, name)) : NULL;
    if (symbol) return symbol == &absent ? NULL : symbol;
    symbol = find_in_bases(scope, name, false);
    if (is_lasting) map_put(&program.inherited, symbol_key(scope, name), symbol ? symbol : &absent);
    return symbol;
}

// What `scope::name` means.
Symbol *find_member(Scope *scope, Name name) {
    if (scope->kind == SCOPE_CLASS) complete_class(scope->type);
    Symbol *symbol = find_with_usings(scope, name, ++program.searches, false);
    if (symbol) return symbol;
    if (scope->kind == SCOPE_CLASS) return find_inherited(scope, name);
    return reaches_library(scope) ? find_own(program.library, name) : NULL;
}

Symbol *as_type_symbol(Symbol *symbol) { return symbol && symbol->kind > SYMBOL_NAMESPACE ? symbol->hidden : symbol; }

// What a using-directive brings in counts as declared in the nearest namespace that holds both it and the directive.
typedef struct Nominated {
    Symbol *symbol;
    Scope *level;
} Nominated;

static Scope *level_of(Scope *scope, Scope *used) {
    if (used->kind != SCOPE_NAMESPACE || used->annex == scope || belongs_to_library()) return scope;
    for (; scope != program.global && scope->parent; scope = scope->parent)
        for (Scope *outer = used; outer; outer = outer->parent)
            if (outer == scope) return scope;
    return scope;
}

static Nominated find_nominated(Scope *scope, Name name, bool wants_type, bool is_strict) {
    for (int i = 0; i < scope->usings.count; i++) {
        Using using = scope->usings.items[i];
        Symbol *symbol = is_in_force(using) ? find_with_usings(using.scope, name, ++program.searches, is_strict) : NULL;
        if (wants_type ? as_type_symbol(symbol) : symbol) return (Nominated){symbol, level_of(scope, using.scope)};
    }
    return (Nominated){0};
}

static Symbol *search_outwards(Name name, bool wants_type, bool is_strict) {
    Nominated nominated = {0};
    // A generic lambda is read again later, and must not see the locals declared since.
    uint32_t horizon = UINT32_MAX;
    for (Scope *scope = reader.scope; scope; scope = scope->parent) {
        if (scope->kind == SCOPE_CLASS && dialect() == DIALECT_C) continue;
        Symbol *symbol = find_with_usings(scope, name, 0, is_strict);
        if (wants_type) symbol = as_type_symbol(symbol);
        if (!symbol && !nominated.symbol) nominated = find_nominated(scope, name, wants_type, is_strict);
        if (!symbol && scope == nominated.level) symbol = nominated.symbol;
        if (!symbol && scope->kind == SCOPE_CLASS) symbol = find_in_bases(scope, name, is_strict);
        if (wants_type) symbol = as_type_symbol(symbol);
        if (symbol && (scope->kind != SCOPE_BLOCK || symbol->serial < horizon)) return symbol;
        if (scope->is_closure) horizon = scope->serial;
    }
    return NULL;
}

// What a compiler would not find is taken only if nothing else has the name.
Symbol *find_unqualified(Name name, bool wants_type) {
    Symbol *symbol = may_be_out_of_sight() ? search_outwards(name, wants_type, true) : NULL;
    return symbol ? symbol : search_outwards(name, wants_type, false);
}

void bind_symbol(Scope *scope, Symbol *symbol) {
    note_name(scope, symbol->name);
    Symbol *old = find_declared(scope, symbol->name);
    if (old == symbol) return;
    // Two units may each have their own type or constant of one name.
    bool is_private = program.unit && scope->kind == SCOPE_NAMESPACE && !scope->path &&
                      (reader.is_internal || find_private(scope, symbol->name) ||
                       (is_foreign(old) && !(old->kind == SYMBOL_VARIABLE && symbol->kind == SYMBOL_VARIABLE &&
                                             !symbol->variable->type->is_const)));
    if (is_private && is_foreign(old)) old = NULL;
    // A snippet's variables stand for locals, which may hide a function of the same name.
    if (old && program.is_snippet && scope == program.global && old->kind == SYMBOL_FUNCTIONS &&
        symbol->kind == SYMBOL_VARIABLE)
        old = NULL;
    if (old && (old->kind <= SYMBOL_TEMPLATE) == (symbol->kind <= SYMBOL_TEMPLATE)) {
        Remedy remedy = {old->kind == SYMBOL_VARIABLE ? REMEDY_ASSIGN : REMEDY_NONE, member_title(symbol->name)};
        stop_with_remedy(&remedy, CODE_REDECLARED, "Give one of them another name.",
                         "`%s` is already declared in this scope", remedy.name);
    }
    if (old && symbol->kind <= SYMBOL_TEMPLATE)
        old->hidden = symbol;
    else {
        if (old) symbol->hidden = old;
        map_put(&program.symbols, (is_private ? private_key : symbol_key)(scope, symbol->name), symbol);
    }
}

Symbol *declare_symbol(Scope *scope, Name name, SymbolKind kind, Type *type) {
    Symbol *symbol = NEW(Symbol);
    *symbol = (Symbol){.kind = (uint8_t)kind,
                       .name = name,
                       .type = type,
                       .owner = scope,
                       .unit = program.unit,
                       .next = scope->symbols,
                       .serial = ++program.serial,
                       .access = scope->kind == SCOPE_CLASS ? reader.access : ACCESS_PUBLIC};
    if (!name) return symbol;
    bind_symbol(scope, symbol);
    return scope->symbols = symbol;
}

Symbol *find_hidden_functions(Scope *scope, Name name) {
    if (reader.is_internal || !find_private(scope, name)) return NULL;
    Symbol *shared = map_get(&program.symbols, symbol_key(scope, name));
    if (!shared) {
        shared = declare_symbol(scope, 0, SYMBOL_FUNCTIONS, NULL);
        shared->name = name;
        map_put(&program.symbols, symbol_key(scope, name), shared);
    }
    return shared->kind == SYMBOL_FUNCTIONS ? shared : NULL;
}

// A unit's `static` functions have a symbol of their own, which also holds the overloads that the unit has declared.
static Symbol *split_off_private(Symbol *shared) {
    Symbol *own = declare_symbol(shared->owner, 0, SYMBOL_FUNCTIONS, NULL);
    own->name = shared->name;
    own->hidden = shared->hidden;
    for (int i = 0; i < shared->functions.count; i++)
        if (is_function_in_sight(shared->owner, shared->functions.items[i], SEEN_BEFORE))
            VEC_PUSH(own->functions, shared->functions.items[i]);
    map_put(&program.symbols, private_key(shared->owner, shared->name), own);
    return own;
}

static Symbol *symbol_for_function(Scope *scope, Name name) {
    Symbol *symbol = find_own(scope, name);
    bool is_private = program.unit && reader.is_internal && scope->kind == SCOPE_NAMESPACE && !scope->path;
    if (!symbol || symbol->kind != SYMBOL_FUNCTIONS) return declare_symbol(scope, name, SYMBOL_FUNCTIONS, NULL);
    return is_private && !find_private(scope, name) ? split_off_private(symbol) : symbol;
}

void add_function(Scope *scope, Function *function) {
    Symbol *symbol = symbol_for_function(scope, function->name);
    // Each translation unit repeats a using-declaration.
    bool is_new = true;
    for (int i = 0; function->is_entered && is_new && i < symbol->functions.count; i++)
        is_new = symbol->functions.items[i] != function;
    if (is_new) VEC_PUSH(symbol->functions, function);
    note_function(scope, function, function->is_entered ? NULL : function);
    function->is_entered = true;
}

void check_access(Scope *owner, int access, Name name) {
    if (access == ACCESS_PUBLIC || may_access_anything()) return;
    for (Scope *scope = reader.scope; scope; scope = scope->parent) {
        if (scope == owner) return;
        if (access == ACCESS_PROTECTED && scope->kind == SCOPE_CLASS && lang_derives(scope->type, owner->type)) return;
        spend(owner->friends.count);
        Name asker = scope->function ? scope->function->name : scope->name;
        for (int i = 0; i < owner->friends.count; i++)
            if (owner->friends.items[i] == asker || (owner->friends.items[i] == K_TEMPLATE && scope->is_in_template))
                return;
    }
    stop_with_error(CODE_NOT_ALLOWED, "Make it public, or reach it through a public member function.",
                    "`%s` is %s in `%s`", member_title(name), access == ACCESS_PRIVATE ? "private" : "protected",
                    scope_title(owner));
}

bool lang_static_constant(Type *type, const char *name, int64_t *value) {
    Symbol *symbol = type->scope ? find_member(type->scope, name_of(name)) : NULL;
    if (!symbol) return false;
    if (symbol->kind == SYMBOL_VARIABLE && symbol->variable->initializer) use_static(symbol->variable);
    bool is_variable = symbol->kind == SYMBOL_VARIABLE && symbol->variable->constancy != NOT_CONSTANT;
    *value = is_variable ? (int64_t)symbol->variable->constant : symbol->value;
    return is_variable || symbol->kind == SYMBOL_CONSTANT;
}
