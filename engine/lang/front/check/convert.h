// Conversions: how good each is, and the nodes that make it.
#pragma once

#include "lang/model/program.h"

typedef enum { RANK_EXACT, RANK_PROMOTION, RANK_CONVERSION, RANK_USER, RANK_ELLIPSIS, RANK_NONE } RankLevel;

// Lower is better. `binding` is 0 unless a reference is bound, and only two bindings are compared.
typedef struct Rank {
    uint8_t level, detail, binding;
    // Of RANK_USER: the conversion function, or else the class that is made; and how well its result fits.
    uint8_t afterwards;
    uint32_t via;
} Rank;

// The fewer qualifiers the better, but worst of all is an lvalue reference to a temporary.
static inline uint8_t binding_rank(int qualifiers, bool binds_temporary) {
    return (uint8_t)(1 + qualifiers + 4 * binds_temporary);
}

typedef enum { CONVERT_STANDARD, CONVERT_IMPLICIT, CONVERT_EXPLICIT } ConvertMode;
Rank rank_conversion(Node *from, Type *to, ConvertMode mode);

static inline bool converts(Node *from, Type *to) {
    return rank_conversion(from, to, CONVERT_IMPLICIT).level != RANK_NONE;
}

Node *convert_to(Node *from, Type *to, ConvertMode mode);
Node *try_conversion_function(Node *from, Type *to); // explicit ones too; NULL if `from` has none
Node *rvalue(Node *node);
Node *materialize(Node *node);
Node *discard(Node *node);
Node *change_scalar(Node *value, Type *to);
Node *to_bool(Node *node);
// A `bool` as the language's comparisons give it: in C it is an `int`.
Node *truth_value(Node *truth);
Node *to_builtin(Node *node);
// The left operand of a built-in `+=` or `++`: a class becomes the scalar that it converts to a reference to.
Node *to_builtin_place(Node *node);
Node *cast_to(Node *from, Type *to, Name keyword);
bool is_null_constant(const Node *node);
// `NULL` is a null pointer here, which gcc also lets stand for the number 0.
Node *null_macro_node(void);
bool is_null_macro(const Node *node);
void require_value(const Node *node);
const char *text_hint(const Node *node);
const char *describe_value(const Node *node);
