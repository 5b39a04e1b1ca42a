// The elementary functions. The hosts' own differ in the last place and bring large tables; these are the same
// everywhere, and round correctly in all but the rarest cases, as glibc's nearly always do.
#pragma once

typedef enum Elementary {
    MATH_SIN,
    MATH_COS,
    MATH_TAN,
    MATH_ASIN,
    MATH_ACOS,
    MATH_ATAN,
    MATH_ATAN2,
    MATH_SINH,
    MATH_COSH,
    MATH_TANH,
    MATH_EXP,
    MATH_EXP2,
    MATH_LOG,
    MATH_LOG2,
    MATH_LOG10,
    MATH_POW,
    MATH_CBRT,
    MATH_HYPOT,
    MATH_ASINH,
    MATH_ACOSH,
    MATH_ATANH,
    MATH_EXPM1,
    MATH_LOG1P,
    MATH_ERF,
    MATH_ERFC,
    MATH_TGAMMA,
    MATH_LGAMMA,
    ELEMENTARY_COUNT
} Elementary;

// Functions of one argument ignore `y`.
double elementary(Elementary function, double x, double y);
// x times y plus z, with no rounding in between.
double fused_multiply_add(double x, double y, double z);
