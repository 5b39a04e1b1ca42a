// Types: making them, measuring them, naming them, and what libraries may ask about them.
#pragma once

#include "lang/model/program.h"

void start_types(void);
Type *intern_type(Type model);
Type *new_named_type(LangKind kind, Name name, Scope *parent);
// `keyword` is one from K_WCHAR_T to K_CHAR32_T, or K_LONG for `long double`.
Type *twin_type(Name keyword);

enum { QUALIFIER_CONST = 1, QUALIFIER_VOLATILE = 2 };
static inline int qualifiers(const Type *type) { return type->is_const | type->is_volatile * QUALIFIER_VOLATILE; }
Type *with_qualifiers(Type *type, int added);
static inline int lost_qualifiers(const Type *from, const Type *to) { return qualifiers(from) & ~qualifiers(to); }

Type *pointer_to(Type *type);
Type *array_of(Type *element, int64_t count);
Type *array_with_length(Type *element, int64_t length_key); // whose length only the run can tell
Type *pack_of(Type **items, int count);
Type *parameter_type(int index); // stands for a template's parameter in a pattern
Type *function_type(Function *function);
Type *without_noexcept(Type *type);
bool stands_for(Type *type, Type *wanted); // it is the same, or a function's that only adds `noexcept`
Type *without_reference(Type *type);
Type *decayed(Type *type);
Type *promoted(Type *type);
int base_distance(Type *type, Type *base);
bool is_integral(const Type *type); // unscoped enums too
bool is_arithmetic(const Type *type);
bool is_initializer_list(Type *type);
Scope *new_scope(ScopeKind kind, Name name, Scope *parent);
// The scalar kind of a type's bytes: TYPE_VOID if it is not a scalar or a reference.
int scalar_kind(const Type *type);
extern const uint8_t scalar_sizes[];

static inline bool is_reference(const Type *type) {
    return type->kind == TYPE_LVALUE_REF || type->kind == TYPE_RVALUE_REF;
}

static inline bool is_class(const Type *type) { return type->kind == TYPE_CLASS; }
static inline bool is_real_kind(int kind) { return kind == TYPE_FLOAT || kind == TYPE_DOUBLE; }
bool is_unsigned_kind(int kind);
uint32_t data_size(Type *type); // the bytes that copying it copies
bool same_signature(Function *function, Type *type);
int64_t base_offset(Type *type, Type *base);
// The bases after the first are the first fields. NULL past the last.
Symbol *further_base(Type *type, int index);
Type *direct_base(Type *type, int index); // the first too; NULL past the last
int64_t direct_base_offset(Type *type, int index);
bool is_hidden_base(const Type *type, int index);
bool derives_publicly(Type *type, Type *base); // true for the same type too
// It holds 1 + the offset of a field, or the address of a function.
Type *member_pointer_to(Type *member, Type *owner, bool is_const_function);
