#include "lang/check/scope.h"

#include "lang/check/library.h"
#include "lang/model/title.h"
#include "lang/model/type.h"
#include "lang/parse/class.h"
#include "lang/parse/reader.h"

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

void open_block(void) { reader.scope = new_scope(SCOPE_BLOCK, 0, reader.scope); }
void close_block(void) { reader.scope = reader.scope->parent; }

// What one translation unit keeps to itself has a key of its own, which is tried first.
static uint64_t private_key(const Scope *scope, Name name) {
    return symbol_key(scope, name) | (uint64_t)program.unit << 24;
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

// Using-directives may form a cycle, so they are followed only a few steps.
static Symbol *find_with_usings(Scope *scope, Name name, int steps) {
    Symbol *symbol = find_own(scope, name);
    spend(1);
    if (!symbol && scope->annex && !belongs_to_library()) symbol = find_declared(scope->annex, name);
    for (int i = 0; !symbol && steps && i < scope->usings.count; i++)
        if (is_in_sight(scope->usings.items[i])) symbol = find_with_usings(scope->usings.items[i], name, steps - 1);
    return symbol;
}

// `::` and `std::` both find the library's globals.
bool reaches_library(const Scope *scope) {
    return scope == program.global || (scope->path && !strcmp(scope->path, "std"));
}

static Symbol *find_inherited(Scope *scope, Name name) {
    Symbol *symbol = scope->base ? find_member(scope->base->scope, name) : NULL, *other;
    for (int i = 0; !symbol && (other = further_base(scope->type, i)); i++)
        symbol = find_member(other->type->scope, name);
    return symbol;
}

// What `scope::name` means.
Symbol *find_member(Scope *scope, Name name) {
    if (scope->kind == SCOPE_CLASS) complete_class(scope->type);
    Symbol *symbol = find_with_usings(scope, name, 3);
    if (symbol) return symbol;
    if (scope->kind == SCOPE_CLASS) return find_inherited(scope, name);
    return reaches_library(scope) ? find_own(program.library, name) : NULL;
}

Symbol *as_type_symbol(Symbol *symbol) { return symbol && symbol->kind > SYMBOL_NAMESPACE ? symbol->hidden : symbol; }

Symbol *find_unqualified(Name name, bool wants_type) {
    // A generic lambda is read again later, and must not see the locals declared since.
    uint32_t horizon = UINT32_MAX;
    for (Scope *scope = reader.scope; scope; scope = scope->parent) {
        if (scope->kind == SCOPE_CLASS && dialect() == DIALECT_C) continue;
        Symbol *symbol = find_with_usings(scope, name, 3);
        if (wants_type) symbol = as_type_symbol(symbol);
        if (!symbol && scope->kind == SCOPE_CLASS)
            symbol = wants_type ? as_type_symbol(find_inherited(scope, name)) : find_inherited(scope, name);
        if (symbol && (scope->kind != SCOPE_BLOCK || symbol->serial < horizon)) return symbol;
        if (scope->is_closure) horizon = scope->serial;
    }
    return NULL;
}

void bind_symbol(Scope *scope, Symbol *symbol) {
    Symbol *old = find_declared(scope, symbol->name);
    if (old == symbol) return;
    // Two units may each have their own type or constant of one name.
    bool is_private = program.unit && scope->kind == SCOPE_NAMESPACE && !scope->path &&
                      (reader.is_internal || find_private(scope, symbol->name) ||
                       (is_foreign(old) && !(old->kind == SYMBOL_VARIABLE && symbol->kind == SYMBOL_VARIABLE &&
                                             !symbol->variable->type->is_const)));
    if (is_private && is_foreign(old)) old = NULL;
    if (old && (old->kind <= SYMBOL_TEMPLATE) == (symbol->kind <= SYMBOL_TEMPLATE))
        stop_with_error("Give one of them another name.", "`%s` is already declared in this scope",
                        member_title(symbol->name));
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

void add_function(Scope *scope, Function *function) {
    Symbol *symbol = find_to_continue(scope, function->name);
    if (!symbol || symbol->kind != SYMBOL_FUNCTIONS)
        symbol = declare_symbol(scope, function->name, SYMBOL_FUNCTIONS, NULL);
    VEC_PUSH(symbol->functions, function);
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
    stop_with_error("Make it public, or reach it through a public member function.", "`%s` is %s in `%s`",
                    member_title(name), access == ACCESS_PRIVATE ? "private" : "protected", scope_title(owner));
}

enum { LONGEST_COMPARED = 48 };

typedef struct Nearest {
    const char *wanted, *best;
    int wanted_length, best_length, distance;
} Nearest;

static int least(int a, int b) { return a < b ? a : b; }

// Edit distance, in which a swap of neighbours is one edit and a change of case is half of one.
static void consider_name(void *context, const char *name, int length) {
    Nearest *nearest = context;
    const char *wanted = nearest->wanted;
    int size = nearest->wanted_length, rows[3][LONGEST_COMPARED + 1] = {{0}};
    if (length < size - 3 || length > size + 3 || !(name[0] >= 'A' && name[0] <= 'z') || !strncmp(name, "__", 2))
        return;
    for (int i = 0; i <= length; i++) {
        int *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (int j = 0; j <= size; j++) {
            row[j] = 2 * (i + j);
            if (!i || !j) continue;
            int change = name[i - 1] == wanted[j - 1] ? 0 : (name[i - 1] ^ wanted[j - 1]) == ' ' ? 1 : 2;
            row[j] = least(above[j - 1] + change, least(above[j], row[j - 1]) + 2);
            if (i > 1 && j > 1 && name[i - 1] == wanted[j - 2] && name[i - 2] == wanted[j - 1])
                row[j] = least(row[j], two_above[j - 2] + 2);
        }
    }
    int distance = rows[length % 3][size];
    if (distance && distance < nearest->distance)
        nearest->distance = distance, nearest->best = name, nearest->best_length = length;
}

static void consider_scope(Nearest *nearest, Scope *scope) {
    for (Symbol *symbol = scope->symbols; symbol; symbol = symbol->next)
        if (symbol->name >= FIRST_IDENTIFIER)
            consider_name(nearest, name_text(symbol->name), (int)strlen(name_text(symbol->name)));
    if (scope->path) each_library_name(scope, consider_name, nearest);
    if (scope->kind == SCOPE_CLASS && scope->base) consider_scope(nearest, scope->base->scope);
}

static const char *suggest(Scope *scope, Name name) {
    Nearest nearest = {.wanted = name_text(name), .wanted_length = (int)strlen(name_text(name))};
    load_namespaces();
    for (int i = 0; !scope && i < program.namespaces.count; i++) {
        Scope *other = program.namespaces.items[i];
        if (find_own(other, name)) return format_string("Did you mean `%s::%s`?", scope_title(other), nearest.wanted);
    }
    for (Scope *outer = scope ? NULL : reader.scope; outer; outer = outer->parent)
        for (Symbol *symbol = outer->symbols; symbol; symbol = symbol->next)
            if (symbol->kind == SYMBOL_TYPE && symbol->type->kind == TYPE_ENUM && find_own(symbol->type->scope, name))
                return format_string("Did you mean `%s::%s`?", name_text(symbol->name), nearest.wanted);
    if (nearest.wanted_length > LONGEST_COMPARED || name < FIRST_IDENTIFIER) return NULL;
    nearest.distance = nearest.wanted_length < 3    ? 2
                       : nearest.wanted_length < 6  ? 3
                       : nearest.wanted_length < 10 ? 5
                                                    : 7;
    if (scope) consider_scope(&nearest, scope);
    if (scope && reaches_library(scope)) consider_scope(&nearest, program.library);
    for (Scope *outer = scope ? NULL : reader.scope; outer; outer = outer->parent) {
        consider_scope(&nearest, outer);
        for (int i = 0; i < outer->usings.count; i++) consider_scope(&nearest, outer->usings.items[i]);
    }
    return nearest.best ? format_string("Did you mean `%.*s`?", nearest.best_length, nearest.best) : NULL;
}

// `scope` is NULL for an unqualified name.
_Noreturn void fail_unknown(Scope *scope, Name name) {
    if (!scope) tell_missing("", name);
    for (Scope *outer = scope ? NULL : reader.scope; outer; outer = outer->parent)
        for (int i = 0; i < outer->usings.count; i++) tell_missing(outer->usings.items[i]->path, name);
    for (Scope *part = scope; part; part = part->kind == SCOPE_CLASS && part->base ? part->base->scope : NULL)
        tell_missing(part->path, name);
    if (!scope || scope == program.global)
        stop_with_error(suggest(NULL, name), "unknown name `%s`", member_title(name));
    if (scope->kind == SCOPE_CLASS && scope->state == CLASS_DECLARED) lang_size(scope->type);
    stop_with_error(suggest(scope, name), "`%s` has no member `%s`", scope_title(scope), member_title(name));
}

bool lang_static_constant(Type *type, const char *name, int64_t *value) {
    Symbol *symbol = type->scope ? find_member(type->scope, name_of(name)) : NULL;
    if (!symbol) return false;
    bool is_variable = symbol->kind == SYMBOL_VARIABLE && symbol->variable->is_constant;
    *value = is_variable ? (int64_t)symbol->variable->constant : symbol->value;
    return is_variable || symbol->kind == SYMBOL_CONSTANT;
}
