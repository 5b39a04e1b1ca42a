// Scopes and names: declaring, finding, guarding, and what is said when a name is not found.
#pragma once

#include "lang/model/program.h"

Scope *enclosing(Scope *scope, ScopeKind kind);
Scope *declaring_scope(void);
// Where a function or a variable that is declared in `home` lives. C has no namespaces, so its names are all global.
Scope *linked_scope(Scope *home);
void open_block(void);
void close_block(void);
bool reaches_library(const Scope *scope);
Symbol *find_declared(Scope *scope, Name name);
Symbol *find_own(Scope *scope, Name name);
Symbol *find_unqualified(Name name, bool wants_type);
Symbol *as_type_symbol(Symbol *symbol);
void bind_symbol(Scope *scope, Symbol *symbol);
Symbol *declare_symbol(Scope *scope, Name name, SymbolKind kind, Type *type);
void add_function(Scope *scope, Function *function);
void check_access(Scope *owner, int access, Name name);
_Noreturn void fail_unknown(Scope *scope, Name name);
Symbol *find_member(Scope *scope, Name name);
bool is_foreign(const Symbol *symbol); // another translation unit declared it
// The functions of that name that all units share, if this unit's `static` ones hide them; else NULL.
Symbol *find_hidden_functions(Scope *scope, Name name);
Symbol *find_to_continue(Scope *scope, Name name);

void add_using(Scope *scope, Scope *used, uint16_t unit);
static inline bool is_in_force(Using using) { return !using.unit || using.unit == program.unit; }
