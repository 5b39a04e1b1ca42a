// <cmath> and <numbers>. As with <cmath> alone, the global functions take doubles and those in std keep floats.
#include "native/std/elementary.h"
#include "native/std/std.h"

#include <math.h>

enum {
    MATH_SQRT = ELEMENTARY_COUNT,
    MATH_FABS,
    MATH_FLOOR,
    MATH_CEIL,
    MATH_TRUNC,
    MATH_ROUND,
    MATH_RINT,
    MATH_FMOD,
    MATH_COPYSIGN,
    MATH_NAN
};

// What one elementary function costs, in units of work.
enum { ELEMENTARY_WORK = 70 };

static double real_arg(LangCall *call, int index) {
    if (index >= call->count) return 0;
    LangValue value = call->args[index];
    return is_real(call->types[index]) ? value.f : is_signed(call->types[index]) ? (double)value.i : (double)value.u;
}

static double compute(int function, double x, double y) {
    switch (function) {
    case MATH_SQRT: return x < 0 ? -NAN : sqrt(x);
    case MATH_FABS: return fabs(x);
    case MATH_FLOOR: return floor(x);
    case MATH_CEIL: return ceil(x);
    case MATH_TRUNC: return trunc(x);
    case MATH_ROUND: return round(x);
    case MATH_RINT: return rint(x);
    case MATH_COPYSIGN: return copysign(x, y);
    case MATH_NAN: return NAN;
    default: break;
    }
    // Long division takes a step for each binary place between the two.
    spend(function == MATH_FMOD && fabs(x / y) > 0x1p64 ? 20 * ELEMENTARY_WORK : ELEMENTARY_WORK);
    if (function == MATH_FMOD) return y == 0 || isinf(x) ? -NAN : fmod(x, y);
    if (function <= MATH_TAN && fabs(x) > 0x1p64) spend(20 * ELEMENTARY_WORK);
    return elementary((Elementary)function, x, y);
}

static void math(LangCall *call) {
    double result = compute(call->data, real_arg(call, 0), real_arg(call, 1));
    call->result.f = call->result_type->kind == TYPE_FLOAT ? (float)result : result;
}

// clang-format off
#define UNARY(X) X(sin, SIN), X(cos, COS), X(tan, TAN), X(asin, ASIN), X(acos, ACOS), X(atan, ATAN), X(sinh, SINH), \
    X(cosh, COSH), X(tanh, TANH), X(exp, EXP), X(exp2, EXP2), X(log, LOG), X(log2, LOG2), X(log10, LOG10), \
    X(cbrt, CBRT), X(sqrt, SQRT), X(fabs, FABS), X(floor, FLOOR), X(ceil, CEIL), X(trunc, TRUNC), X(round, ROUND), \
    X(rint, RINT), X(nearbyint, RINT)
#define BINARY(X) X(pow, POW), X(atan2, ATAN2), X(hypot, HYPOT), X(fmod, FMOD), X(copysign, COPYSIGN)

#define C_UNARY(name, id) NATIVE(math, MATH_##id, double name(double)), NATIVE(math, MATH_##id, float name##f(float))
#define C_BINARY(name, id) NATIVE(math, MATH_##id, double name(double, double)), \
    NATIVE(math, MATH_##id, float name##f(float, float))
#define STD_UNARY(name, id) NATIVE(math, MATH_##id, template<class T> requires(is_arithmetic_v<T>) __real<T> name(T))
#define STD_BINARY(name, id) NATIVE(math, MATH_##id, \
    template<class T, class U> requires(is_arithmetic_v<T> && is_arithmetic_v<U>) __real<T, U> name(T, U))

static const LangEntry globals[] = {
    UNARY(C_UNARY),
    BINARY(C_BINARY),
    NATIVE(math, MATH_NAN, double nan(const char *)),
    NATIVE(math, MATH_NAN, float nanf(const char *)),
    NATIVE(math, MATH_FABS, float abs(float)),
    NATIVE(math, MATH_FABS, double abs(double)),
    CPP(constexpr int abs(int x) { return x < 0 ? -x : x; }),
    CPP(constexpr long abs(long x) { return x < 0 ? -x : x; }),
    CPP(constexpr long long abs(long long x) { return x < 0 ? -x : x; }),
    CPP(long labs(long x) { return abs(x); }),
    CPP(long long llabs(long long x) { return abs(x); }),
    CPP(long lround(double x) { return round(x); }),
    CPP(long lroundf(float x) { return round(x); }),
    CPP(long long llround(double x) { return round(x); }),
    CPP(long lrint(double x) { return rint(x); }),
    CPP(double fmin(double x, double y) { return x < y || y != y ? x : y; }),
    CPP(double fmax(double x, double y) { return x > y || y != y ? x : y; }),
    CPP(float fminf(float x, float y) { return fmin(x, y); }),
    CPP(float fmaxf(float x, float y) { return fmax(x, y); }),
    CPP(double fdim(double x, double y) { return x <= y ? 0 : x - y; }),
    CPP(double ldexp(double x, int n) { return x * exp2(n / 2) * exp2(n - n / 2); }),
    CPP(template<class T> T modf(T x, T *whole) { return copysign(x - (*whole = trunc(x)), x); }),
    CPP(bool isnan(double x) { return x != x; }),
    CPP(bool isinf(double x) { return fabs(x) == 1e999; }),
    CPP(bool isfinite(double x) { return fabs(x) < 1e999; }),
    CPP(bool signbit(double x) { return copysign(1, x) < 0; }),
};

static const LangEntry overloads[] = {
    CPP(template<class T, class U = T> using __real = __if(__is_same(T, float) && __is_same(U, float), float, double)),
    UNARY(STD_UNARY),
    BINARY(STD_BINARY),
    CPP(template<class T> __real<T> hypot(T x, T y, T z) { return ::hypot(::hypot(x, y), z); }),
    CPP(template<class T, class U> __real<T, U> fmin(T x, U y) { return ::fmin(x, y); }),
    CPP(template<class T, class U> __real<T, U> fmax(T x, U y) { return ::fmax(x, y); }),
    CPP(template<class T, class U, class V> auto lerp(T a, U b, V t) {
        __real<__real<T, U>, V> x = a, y = b;
        return x * y <= 0 ? t * y + (1 - t) * x : t == 1 ? y : x + t * (y - x);
    }),
    CPP(namespace numbers {}),
};

static const LangEntry numbers[] = {
    CPP(constexpr double pi = 3.141592653589793),
    CPP(constexpr double e = 2.718281828459045),
    CPP(constexpr double sqrt2 = 1.4142135623730951),
    CPP(template<class T> constexpr T pi_v = pi),
};
// clang-format on

DEFINE_LIBRARY(std_math, LANG_SECTION("", globals), LANG_SECTION("std", overloads),
               LANG_SECTION("std::numbers", numbers));
