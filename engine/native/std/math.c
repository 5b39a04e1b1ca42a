// <cmath> and <numbers>. As with <cmath> alone, the global functions take doubles and those in std keep floats.
#include "native/std/elementary.h"
#include "native/std/std.h"

#include <math.h>

// What one elementary function costs, in units of work.
enum { ELEMENTARY_WORK = 70 };

static double real_arg(const LangCall *call, int index) {
    LangValue value = call->args[index];
    return is_real(call->types[index]) ? value.f : is_signed(call->types[index]) ? (double)value.i : (double)value.u;
}

static double charged(Elementary function, double x, double y) {
    spend(function <= MATH_TAN && fabs(x) > 0x1p64 ? 21 * ELEMENTARY_WORK : ELEMENTARY_WORK);
    return elementary(function, x, y);
}

static double remainder_of(double x, double y) {
    // Long division takes a step for each binary place between the two.
    spend(fabs(x / y) > 0x1p64 ? 20 * ELEMENTARY_WORK : ELEMENTARY_WORK);
    return y == 0 || isinf(x) ? -NAN : fmod(x, y);
}

// A result of type float is rounded on its way back to the program.
#define UNARY(name, value)                                                                                             \
    void native_##name(LangCall *call) {                                                                               \
        double x = real_arg(call, 0);                                                                                  \
        call->result.f = value;                                                                                        \
    }
#define BINARY(name, value)                                                                                            \
    void native_##name(LangCall *call) {                                                                               \
        double x = real_arg(call, 0), y = real_arg(call, 1);                                                           \
        call->result.f = value;                                                                                        \
    }

UNARY(sin, charged(MATH_SIN, x, 0))
UNARY(cos, charged(MATH_COS, x, 0))
UNARY(tan, charged(MATH_TAN, x, 0))
UNARY(asin, charged(MATH_ASIN, x, 0))
UNARY(acos, charged(MATH_ACOS, x, 0))
UNARY(atan, charged(MATH_ATAN, x, 0))
UNARY(sinh, charged(MATH_SINH, x, 0))
UNARY(cosh, charged(MATH_COSH, x, 0))
UNARY(tanh, charged(MATH_TANH, x, 0))
UNARY(exp, charged(MATH_EXP, x, 0))
UNARY(exp2, charged(MATH_EXP2, x, 0))
UNARY(log, charged(MATH_LOG, x, 0))
UNARY(log2, charged(MATH_LOG2, x, 0))
UNARY(log10, charged(MATH_LOG10, x, 0))
UNARY(cbrt, charged(MATH_CBRT, x, 0))
UNARY(sqrt, x < 0 ? -NAN : sqrt(x))
UNARY(fabs, fabs(x))
UNARY(floor, floor(x))
UNARY(ceil, ceil(x))
UNARY(trunc, trunc(x))
UNARY(round, round(x))
UNARY(rint, rint(x))
BINARY(pow, charged(MATH_POW, x, y))
BINARY(atan2, charged(MATH_ATAN2, x, y))
BINARY(hypot, charged(MATH_HYPOT, x, y))
BINARY(fmod, remainder_of(x, y))
BINARY(copysign, copysign(x, y))

void native_nan(LangCall *call) { call->result.f = NAN; }
