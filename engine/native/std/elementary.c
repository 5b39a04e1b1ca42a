// Each function reduces its argument and sums a series in double-double arithmetic, then rounds once.
#include "native/std/elementary.h"

#include "base/run.h"

#include <math.h>
#include <stdbool.h>

// The number high + low, where `high` is that sum rounded to a double.
typedef struct Wide {
    double high, low;
} Wide;

static const Wide LN_2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
static const Wide LN_10 = {0x1.26bb1bbb55516p+1, -0x1.f48ad494ea3e9p-53};
static const Wide HALF_PI = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
static const double HALF_PI_REST = -0x1.f1976b7ed8fbcp-110;

// Later terms of a series are too small to need more than a double.
enum { TERMS = 18, WIDE_TERMS = 5 };

static Wide wide(double x) { return (Wide){x, 0}; }
static Wide negated(Wide a) { return (Wide){-a.high, -a.low}; }

static Wide exact_sum(double a, double b) {
    double sum = a + b, from_b = sum - a;
    return (Wide){sum, (a - (sum - from_b)) + (b - from_b)};
}

static Wide add(Wide a, Wide b) {
    Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + a.low + b.low);
}

static double upper_half(double x) {
    double scaled = x * (0x1p27 + 1);
    return scaled - (scaled - x);
}

static Wide multiply(Wide a, Wide b) {
    double product = a.high * b.high, a1 = upper_half(a.high), a2 = a.high - a1;
    double b1 = upper_half(b.high), b2 = b.high - b1;
    double error = a1 * b1 - product + a1 * b2 + a2 * b1 + a2 * b2;
    return exact_sum(product, error + (a.high * b.low + a.low * b.high));
}

static Wide divide(Wide a, Wide b) {
    double quotient = a.high / b.high;
    return exact_sum(quotient, add(a, multiply(b, wide(-quotient))).high / b.high);
}

static Wide root(Wide a) {
    double guess = sqrt(a.high);
    if (!(guess > 0)) return wide(guess);
    return exact_sum(guess, add(a, multiply(wide(guess), wide(-guess))).high / (2 * guess));
}

typedef enum Series { SERIES_COS, SERIES_SIN, SERIES_EXP, SERIES_ODD } Series;

// 1 + r1 x (1 + r2 x (1 + ...)), where each r is the ratio of one coefficient to the one before.
static Wide sum_series(Series series, Wide x) {
    Wide sum = wide(1);
    for (int n = TERMS; n > 0; n--) {
        double above = series == SERIES_ODD ? 2 * n - 1 : 1, below = series == SERIES_ODD ? 2 * n + 1 : n;
        if (series <= SERIES_SIN) below = 2 * n * (2 * n + (series == SERIES_SIN ? 1 : -1));
        if (n > WIDE_TERMS)
            sum.high = 1 + sum.high * (x.high * above / below);
        else
            sum = add(wide(1), multiply(sum, divide(multiply(x, wide(above)), wide(below))));
    }
    return sum;
}

// e to the x, as a number near 1 and a power of two.
static Wide exponential(Wide x, int *power) {
    double whole = floor(x.high / LN_2.high + 0.5);
    *power = (int)whole;
    return sum_series(SERIES_EXP, add(x, multiply(LN_2, wide(-whole))));
}

// e to the (x times y). NaN and infinities are settled before they can spoil the low halves.
static double rounded_exponential(Wide x, double y) {
    double estimate = x.high * y;
    if (isnan(estimate)) return estimate;
    if (fabs(estimate) > 800) return estimate > 0 ? INFINITY : 0;
    if (fabs(estimate) < 0x1p-60) return 1;
    int power;
    double fraction = exponential(multiply(x, wide(y)), &power).high;
    return ldexp(fraction, power);
}

// x86-64 gives an invalid operation a NaN with its sign set.
static double invalid(double x) { return isnan(x) ? x : -NAN; }

static Wide logarithm(double x) {
    if (!(x > 0) || isinf(x)) return wide(x == 0 ? -INFINITY : x > 0 ? x : invalid(x));
    int power;
    double fraction = frexp(x, &power);
    if (fraction < 0.7) fraction *= 2, power--;
    Wide s = divide(wide(fraction - 1), exact_sum(fraction, 1));
    return add(multiply(LN_2, wide(power)), multiply(add(s, s), sum_series(SERIES_ODD, multiply(s, s))));
}

// The sine of x and `quarters` right angles.
static Wide sine(double x, int quarters) {
    Wide rest = wide(fabs(x) < 0x1p50 ? x : fmod(x, 4 * HALF_PI.high));
    double turns = floor(rest.high / HALF_PI.high + 0.5);
    rest = add(rest, multiply(wide(HALF_PI.high), wide(-turns)));
    rest = add(rest, multiply((Wide){HALF_PI.low, HALF_PI_REST}, wide(-turns)));
    quarters += (int)((long long)turns & 3);
    Wide result = sum_series(quarters & 1 ? SERIES_COS : SERIES_SIN, negated(multiply(rest, rest)));
    if (!(quarters & 1)) result = multiply(result, rest);
    return quarters & 2 ? negated(result) : result;
}

// The angle of the point (x, |y|), both being at most 1 in size.
static double angle(Wide y, Wide x) {
    bool is_left = signbit(x.high), is_steep = fabs(y.high) > fabs(x.high);
    if (y.high < 0) y = negated(y);
    if (is_left) x = negated(x);
    Wide slope = y.high == 0 ? wide(0) : is_steep ? divide(x, y) : divide(y, x);
    for (int i = 0; i < 2; i++) slope = divide(slope, add(wide(1), root(add(wide(1), multiply(slope, slope)))));
    Wide result = multiply(multiply(slope, wide(4)), sum_series(SERIES_ODD, negated(multiply(slope, slope))));
    if (is_steep) result = add(HALF_PI, negated(result));
    return (is_left ? add(add(HALF_PI, HALF_PI), negated(result)) : result).high;
}

// atan2(a, b) or hypot(a, b), which both work on their arguments scaled to about 1.
static double polar(bool wants_angle, double a, double b) {
    bool is_infinite = isinf(a) || isinf(b);
    if (is_infinite && !wants_angle) return INFINITY;
    if (isnan(a) || isnan(b)) return a + b;
    if (is_infinite) a = copysign(isinf(a) ? 1 : 0, a), b = copysign(isinf(b) ? 1 : 0, b);
    int power;
    (void)frexp(fabs(a) > fabs(b) ? a : b, &power);
    Wide y = wide(ldexp(a, -power)), x = wide(ldexp(b, -power));
    if (wants_angle) return copysign(angle(y, x), a);
    return ldexp(root(add(multiply(x, x), multiply(y, y))).high, power);
}

static double hyperbolic(Elementary function, double x) {
    double size = fabs(x), result;
    if (!(size > 0x1p-27)) return function == MATH_COSH && !isnan(x) ? 1 : x;
    if (size > 800) {
        result = function == MATH_TANH ? 1 : INFINITY;
    } else {
        int power;
        Wide up = exponential(wide(size), &power), down = divide(wide(ldexp(1, -2 * power)), up);
        Wide odd = add(up, negated(down)), even = add(up, down);
        result = function == MATH_TANH ? divide(odd, even).high
                                       : ldexp((function == MATH_SINH ? odd : even).high, power - 1);
    }
    return function == MATH_COSH ? result : copysign(result, x);
}

static double power_of(double x, double y) {
    if (y == 0 || x == 1 || (x == -1 && isinf(y))) return 1;
    if (y == 2) return x * x;
    bool is_whole = floor(y) == y, is_odd = is_whole && floor(y / 2) != y / 2;
    if (x < 0 && !is_whole && isfinite(x)) return invalid(y);
    double size = rounded_exponential(logarithm(fabs(x)), y);
    return is_odd ? copysign(size, x) : size;
}

static Wide wide_logarithm(Wide x) { return add(logarithm(x.high), wide(x.low / x.high)); }

static Wide wide_exponential(Wide x) {
    int power;
    Wide near_one = exponential(x, &power);
    return (Wide){ldexp(near_one.high, power), ldexp(near_one.low, power)};
}

// The functions that are e to the x less 1, or a logarithm of something near 1, and so are about x for a small x.
static double near_identity(Elementary function, double x) {
    if (function != MATH_ACOSH && !(fabs(x) > 0x1p-54)) return x;
    if (function == MATH_EXPM1)
        return fabs(x) > 600 ? rounded_exponential(wide(1), x) - 1 : add(wide_exponential(wide(x)), wide(-1)).high;
    if (function == MATH_LOG1P)
        return x <= -1 || isinf(x) ? logarithm(x + 1).high : wide_logarithm(exact_sum(1, x)).high;
    double size = fabs(x);
    if (function == MATH_ATANH) {
        if (size >= 1) return size > 1 ? invalid(x) : x * INFINITY;
        return copysign(wide_logarithm(divide(exact_sum(1, size), exact_sum(1, -size))).high / 2, x);
    }
    if (function == MATH_ACOSH && !(x >= 1)) return invalid(x);
    if (size > 0x1p60) return isinf(x) ? x : copysign(add(logarithm(size), LN_2).high, x);
    Wide square = add(multiply(wide(x), wide(x)), wide(function == MATH_ASINH ? 1 : -1));
    return copysign(wide_logarithm(add(wide(size), root(square))).high, x);
}

// Near 0 a series gives erf, and further out a continued fraction gives erfc.
static double error_function(bool is_complement, double x) {
    static const Wide TWO_OVER_ROOT_PI = {0x1.20dd750429b6dp+0, 0x1.1ae3a914fed80p-56};
    if (isnan(x)) return x;
    Wide size = wide(fabs(x) < 28 ? fabs(x) : 28), square = multiply(size, size), part = size;
    bool is_near = size.high < 3;
    for (int n = 80; n > 0; n--)
        part = add(size, divide(is_near ? multiply(part, square) : wide(n / 2.0), is_near ? wide(n + 0.5) : part));
    part = multiply(is_near ? part : divide(wide(0.5), part),
                    multiply(TWO_OVER_ROOT_PI, wide_exponential(negated(square))));
    Wide rest = add(wide(1), negated(part)), inside = is_near ? part : rest;
    if (!is_complement) return copysign(inside.high, x);
    return (x < 0 ? add(wide(1), inside) : is_near ? rest : part).high;
}

// Stirling's series, from a point that is far enough up.
static double gamma_function(bool wants_logarithm, double x) {
    static const Wide LN_ROOT_TWO_PI = {0x1.d67f1c864beb5p-1, -0x1.65b5a1b7ff5dfp-55};
    if (isnan(x) || x > 1e300) return x * 1e9;
    if (x <= 0 && floor(x) == x) return wants_logarithm ? INFINITY : x == 0 ? 1 / x : NAN;
    if (wants_logarithm && (x == 1 || x == 2)) return 0;
    double sign = x < 0 && fmod(floor(x), 2) != 0 ? -1 : 1;
    Wide z = wide(x), product = wide(1), sum = LN_ROOT_TWO_PI;
    for (; z.high < 30; z = add(z, wide(1))) {
        spend(10);
        product = multiply(product, z.high < 0 ? negated(z) : z);
        if (product.high > 1e200) sum = add(sum, negated(wide_logarithm(product))), product = wide(1);
    }
    double s = 1 / (z.high * z.high);
    double tail = s * (-1 / 360.0 + s * (1 / 1260.0 + s * (-1 / 1680.0 + s * (1 / 1188.0 - s * 691 / 360360.0))));
    sum = add(add(sum, negated(wide_logarithm(product))), divide(add(divide(wide(1), wide(12)), wide(tail)), z));
    sum = add(sum, add(multiply(add(z, wide(-0.5)), wide_logarithm(z)), negated(z)));
    return wants_logarithm ? sum.high : sign * rounded_exponential(sum, 1);
}

double fused_multiply_add(double x, double y, double z) {
    double exact = add(multiply(wide(x), wide(y)), wide(z)).high;
    return isnan(exact) || exact == 0 ? x * y + z : exact;
}

double elementary(Elementary function, double x, double y) {
    switch (function) {
    case MATH_SIN:
    case MATH_COS:
    case MATH_TAN:
        if (!isfinite(x)) return invalid(x);
        if (x == 0 && function != MATH_COS) return x;
        return (function == MATH_TAN ? divide(sine(x, 0), sine(x, 1)) : sine(x, function == MATH_COS)).high;
    case MATH_ASIN:
    case MATH_ACOS: {
        if (!(fabs(x) <= 1)) return NAN;
        Wide other = root(multiply(exact_sum(1, x), exact_sum(1, -x)));
        return function == MATH_ASIN ? copysign(angle(wide(x), other), x) : angle(other, wide(x));
    }
    case MATH_ATAN: return polar(true, x, 1);
    case MATH_ATAN2:
    case MATH_HYPOT: return polar(function == MATH_ATAN2, x, y);
    case MATH_EXP: return rounded_exponential(wide(1), x);
    case MATH_EXP2: return rounded_exponential(LN_2, x);
    case MATH_LOG:
    case MATH_LOG2:
    case MATH_LOG10: {
        Wide natural = logarithm(x);
        if (function == MATH_LOG || !isfinite(natural.high))
            return function == MATH_LOG10 && x < 0 ? NAN : natural.high;
        return divide(natural, function == MATH_LOG2 ? LN_2 : LN_10).high;
    }
    case MATH_POW: return power_of(x, y);
    case MATH_CBRT:
        return x == 0 || !isfinite(x) ? x : copysign(rounded_exponential(divide(logarithm(fabs(x)), wide(3)), 1), x);
    case MATH_ASINH:
    case MATH_ACOSH:
    case MATH_ATANH:
    case MATH_EXPM1:
    case MATH_LOG1P: return near_identity(function, x);
    case MATH_ERF:
    case MATH_ERFC: return error_function(function == MATH_ERFC, x);
    case MATH_TGAMMA:
    case MATH_LGAMMA: return gamma_function(function == MATH_LGAMMA, x);
    default: return hyperbolic(function, x);
    }
}
