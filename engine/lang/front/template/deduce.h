// Finding a template's arguments by matching its patterns against types.
#pragma once

#include "lang/model/program.h"

typedef struct Deduction {
    Type *bound[LIMIT_ARGUMENTS];
    int fixed;     // so many were written out
    bool is_exact; // for specialisations: nothing may be converted
    bool has_conflict;
} Deduction;

static inline bool is_expansion(const Type *type) { return type->kind == TYPE_PACK && type->target; }
int expanded_parameter(Type *pattern);
bool deduce_items(Deduction *deduction, Type *pattern, Type *type);
// `result` is the type wanted of a conversion function, or NULL.
bool deduce_call(Deduction *deduction, Function *pattern, Node **args, int count, Type *result);
Type *deduce_auto(Type *pattern, Node *value);
// Negative if `a` is the more special of two functions that fit a call equally well, 0 if neither is.
int compare_speciality(Function *a, Function *b);
