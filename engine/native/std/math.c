// <cmath> and <numbers>.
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

// Sets errno as glibc does. A result of type float is rounded on its way back to the program.
static void give(LangCall *call, double result, double x, double y) {
    call->result.f = result;
    if (call->result_type->kind == TYPE_FLOAT) result = (float)result;
    if (isnan(result) && !isnan(x) && !isnan(y)) set_errno(ERRNO_DOMAIN);
    if (isinf(result) && isfinite(x) && isfinite(y)) set_errno(ERRNO_RANGE);
}

#define UNARY(name, value)                                                                                             \
    void native_##name(LangCall *call) {                                                                               \
        double x = real_arg(call, 0);                                                                                  \
        give(call, value, x, 0);                                                                                       \
    }
#define BINARY(name, value)                                                                                            \
    void native_##name(LangCall *call) {                                                                               \
        double x = real_arg(call, 0), y = real_arg(call, 1);                                                           \
        give(call, value, x, y);                                                                                       \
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
UNARY(asinh, charged(MATH_ASINH, x, 0))
UNARY(acosh, charged(MATH_ACOSH, x, 0))
UNARY(atanh, charged(MATH_ATANH, x, 0))
UNARY(expm1, charged(MATH_EXPM1, x, 0))
UNARY(log1p, charged(MATH_LOG1P, x, 0))
UNARY(erf, charged(MATH_ERF, x, 0))
UNARY(erfc, charged(MATH_ERFC, x, 0))
UNARY(tgamma, charged(MATH_TGAMMA, x, 0))
UNARY(lgamma, charged(MATH_LGAMMA, x, 0))
UNARY(logb, logb(x))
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
BINARY(ldexp, ldexp(x, (int)y))
BINARY(copysign, copysign(x, y))

void native_nan(LangCall *call) { call->result.f = NAN; }

void native_fma(LangCall *call) {
    call->result.f = fused_multiply_add(real_arg(call, 0), real_arg(call, 1), real_arg(call, 2));
}

void native_is_snippet(LangCall *call) { call->result.i = lang_is_snippet(); }
