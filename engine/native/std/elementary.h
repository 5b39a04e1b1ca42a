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
    ELEMENTARY_COUNT
} Elementary;

// Functions of one argument ignore `y`.
double elementary(Elementary function, double x, double y);
