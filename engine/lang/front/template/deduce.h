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
// Stands for a class template that is named without its arguments, as in `std::vector items{1, 2}`.
Type *class_placeholder(const Template *generic);
static inline bool is_class_placeholder(const Type *type) { return type->kind == TYPE_AUTO && type->number > 1; }
Type *flattened(Type *arguments); // a pack of them, with the items of each pack among them in its place
int expanded_parameter(Type *pattern);
bool deduce_items(Deduction *deduction, Type *pattern, Type *type);
// `result` is the type wanted of a conversion function, or NULL.
bool deduce_call(Deduction *deduction, Function *pattern, Node **args, int count, Type *result);
Type *deduce_auto(Type *pattern, Node *value);
// Negative if `a` is the more special of two functions that fit a call equally well, 0 if neither is.
int compare_speciality(Function *a, Function *b);
