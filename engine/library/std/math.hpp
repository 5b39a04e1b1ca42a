// <cmath>. The global functions take doubles, and those in std keep floats. included.h makes the second
// sort global.
#pragma once

[[native(sin)]] double sin(double);
[[native(sin)]] float sinf(float);
[[native(cos)]] double cos(double);
[[native(cos)]] float cosf(float);
[[native(tan)]] double tan(double);
[[native(tan)]] float tanf(float);
[[native(asin)]] double asin(double);
[[native(asin)]] float asinf(float);
[[native(acos)]] double acos(double);
[[native(acos)]] float acosf(float);
[[native(atan)]] double atan(double);
[[native(atan)]] float atanf(float);
[[native(sinh)]] double sinh(double);
[[native(sinh)]] float sinhf(float);
[[native(cosh)]] double cosh(double);
[[native(cosh)]] float coshf(float);
[[native(tanh)]] double tanh(double);
[[native(tanh)]] float tanhf(float);
[[native(exp)]] double exp(double);
[[native(exp)]] float expf(float);
[[native(exp2)]] double exp2(double);
[[native(exp2)]] float exp2f(float);
[[native(log)]] double log(double);
[[native(log)]] float logf(float);
[[native(log2)]] double log2(double);
[[native(log2)]] float log2f(float);
[[native(log10)]] double log10(double);
[[native(log10)]] float log10f(float);
[[native(cbrt)]] double cbrt(double);
[[native(cbrt)]] float cbrtf(float);
[[native(sqrt)]] double sqrt(double);
[[native(sqrt)]] float sqrtf(float);
[[native(fabs)]] double fabs(double);
[[native(fabs)]] float fabsf(float);
[[native(floor)]] double floor(double);
[[native(floor)]] float floorf(float);
[[native(ceil)]] double ceil(double);
[[native(ceil)]] float ceilf(float);
[[native(trunc)]] double trunc(double);
[[native(trunc)]] float truncf(float);
[[native(round)]] double round(double);
[[native(round)]] float roundf(float);
[[native(rint)]] double rint(double);
[[native(rint)]] float rintf(float);
[[native(rint)]] double nearbyint(double);
[[native(rint)]] float nearbyintf(float);
[[native(asinh)]] double asinh(double);
[[native(asinh)]] float asinhf(float);
[[native(acosh)]] double acosh(double);
[[native(acosh)]] float acoshf(float);
[[native(atanh)]] double atanh(double);
[[native(atanh)]] float atanhf(float);
[[native(expm1)]] double expm1(double);
[[native(expm1)]] float expm1f(float);
[[native(log1p)]] double log1p(double);
[[native(log1p)]] float log1pf(float);
[[native(erf)]] double erf(double);
[[native(erf)]] float erff(float);
[[native(erfc)]] double erfc(double);
[[native(erfc)]] float erfcf(float);
[[native(tgamma)]] double tgamma(double);
[[native(tgamma)]] float tgammaf(float);
[[native(lgamma)]] double lgamma(double);
[[native(lgamma)]] float lgammaf(float);
[[native(fma)]] double fma(double, double, double);
[[native(fma)]] float fmaf(float, float, float);
[[native(pow)]] double pow(double, double);
[[native(pow)]] float powf(float, float);
[[native(atan2)]] double atan2(double, double);
[[native(atan2)]] float atan2f(float, float);
[[native(hypot)]] double hypot(double, double);
[[native(hypot)]] float hypotf(float, float);
[[native(fmod)]] double fmod(double, double);
[[native(fmod)]] float fmodf(float, float);
[[native(copysign)]] double copysign(double, double);
[[native(copysign)]] float copysignf(float, float);
[[native(nan)]] double nan(const char *);
[[native(nan)]] float nanf(const char *);
constexpr int abs(int x) { return x < 0 ? -x : x; }
template <class T>
requires(std::is_floating_point_v<T> && !__is_snippet()) [[deprecated(
    "likely-mistake|this `abs` takes an int, so the fraction is lost|Use `fabs`, or `std::abs` in C++.")]] int abs(T x) {
    return abs(int(x));
}
#ifdef __cplusplus
template <class T>
requires(std::is_arithmetic_v<T> && sizeof(T) >= 4 && __is_snippet()) T abs(T x) { return std::abs(x); }
#endif
[[native(is_snippet)]] constexpr bool __is_snippet();
long labs(long x) { return x < 0 ? -x : x; }
long long llabs(long long x) { return labs(x); }
long lround(double x) { return round(x); }
long lroundf(float x) { return round(x); }
double fmin(double x, double y) { return x < y || y != y ? x : y; }
double fmax(double x, double y) { return x > y || y != y ? x : y; }
float fminf(float x, float y) { return fmin(x, y); }
float fmaxf(float x, float y) { return fmax(x, y); }
double fdim(double x, double y) { return x <= y ? 0 : x - y; }
float fdimf(float x, float y) { return fdim(x, y); }
[[native(ldexp)]] double ldexp(double, int);
[[native(ldexp)]] float ldexpf(float, int);
[[native(logb)]] double logb(double);
[[native(logb)]] float logbf(float);
double frexp(double x, int *power) { return ldexp(x, -(*power = x && isfinite(x) ? logb(x) + 1 : 0)); }
float frexpf(float x, int *power) { return frexp(x, power); }
double remainder(double x, double y) {
    double size = fabs(y), rest = fmod(fabs(x), 2 * size);
    if (rest > size / 2 && (rest -= size) >= size / 2) rest -= size;
    return signbit(x) ? -rest : rest;
}
float remainderf(float x, float y) { return remainder(x, y); }
template <class T, class Bits> T __step_towards(T x, T y) {
    if (x == y || x != x || y != y) return x == y ? y : x + y;
    if (!x) return copysign(std::numeric_limits<T>::denorm_min(), y);
    return std::bit_cast<T>(std::bit_cast<Bits>(x) + (x<y == x> 0 ? 1 : -1));
}
double nextafter(double x, double y) { return __step_towards<double, long>(x, y); }
float nextafterf(float x, float y) { return __step_towards<float, int>(x, y); }
using float_t = float;
using double_t = double;
bool isnan(double x) { return x != x; }
bool isinf(double x) { return fabs(x) == 1e999; }
bool isfinite(double x) { return fabs(x) < 1e999; }
bool signbit(double x) { return copysign(1, x) < 0; }

namespace std {

template <class T, class U = T> using __real = __if(__is_same(T, float) && __is_same(U, float), float, double);
template <class T>
requires(is_arithmetic_v<T>) [[native(sin)]] __real<T> sin(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(cos)]] __real<T> cos(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(tan)]] __real<T> tan(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(asin)]] __real<T> asin(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(acos)]] __real<T> acos(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(atan)]] __real<T> atan(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(sinh)]] __real<T> sinh(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(cosh)]] __real<T> cosh(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(tanh)]] __real<T> tanh(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(exp)]] __real<T> exp(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(exp2)]] __real<T> exp2(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(log)]] __real<T> log(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(log2)]] __real<T> log2(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(log10)]] __real<T> log10(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(cbrt)]] __real<T> cbrt(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(sqrt)]] __real<T> sqrt(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(fabs)]] __real<T> fabs(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(floor)]] __real<T> floor(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(ceil)]] __real<T> ceil(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(trunc)]] __real<T> trunc(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(round)]] __real<T> round(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(rint)]] __real<T> rint(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(rint)]] __real<T> nearbyint(T);
template <class T, class U>
requires(is_arithmetic_v<T> &&is_arithmetic_v<U>) [[native(pow)]] __real<T, U> pow(T, U);
template <class T, class U>
requires(is_arithmetic_v<T> &&is_arithmetic_v<U>) [[native(atan2)]] __real<T, U> atan2(T, U);
template <class T, class U>
requires(is_arithmetic_v<T> &&is_arithmetic_v<U>) [[native(hypot)]] __real<T, U> hypot(T, U);
template <class T, class U>
requires(is_arithmetic_v<T> &&is_arithmetic_v<U>) [[native(fmod)]] __real<T, U> fmod(T, U);
template <class T, class U>
requires(is_arithmetic_v<T> &&is_arithmetic_v<U>) [[native(copysign)]] __real<T, U> copysign(T, U);
template <class T>
requires(is_arithmetic_v<T>) [[native(asinh)]] __real<T> asinh(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(acosh)]] __real<T> acosh(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(atanh)]] __real<T> atanh(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(expm1)]] __real<T> expm1(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(log1p)]] __real<T> log1p(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(erf)]] __real<T> erf(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(erfc)]] __real<T> erfc(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(tgamma)]] __real<T> tgamma(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(lgamma)]] __real<T> lgamma(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(logb)]] __real<T> logb(T);
template <class T>
requires(is_arithmetic_v<T>) [[native(ldexp)]] __real<T> ldexp(T, int);
template <class T>
requires(is_arithmetic_v<T>) __real<T> frexp(T x, int *power) { return ::frexp(x, power); }
template <class T, class U, class V>
requires(is_arithmetic_v<T>) [[native(fma)]] __real<__real<T, U>, V> fma(T, U, V);
template <class T, class U>
requires(is_arithmetic_v<T>) __real<T, U> remainder(T x, U y) { return ::remainder(x, y); }
template <class T, class U>
requires(is_arithmetic_v<T>) __real<T, U> fdim(T x, U y) { return ::fdim(x, y); }
template <class T, class U>
requires(is_arithmetic_v<T>) __real<T, U> nextafter(T x, U y) {
    return __step_towards<__real<T, U>, __if(sizeof(__real<T, U>) == 4, int, long)>(x, y);
}
[[native(fabs)]] constexpr float abs(float);
[[native(fabs)]] constexpr double abs(double);
using ::abs;
constexpr long abs(long x) { return x < 0 ? -x : x; }
constexpr long long abs(long long x) { return x < 0 ? -x : x; }
template <class T> __real<T> hypot(T x, T y, T z) {
    __real<T> most = ::fmax(::fmax(::fabs(x), ::fabs(y)), ::fabs(z)), a = x / most, b = y / most, c = z / most;
    return most ? most * std::sqrt(a * a + b * b + c * c) : 0;
}
template <class T, class U>
requires(is_arithmetic_v<T>) __real<T, U> fmin(T x, U y) { return ::fmin(x, y); }
template <class T, class U>
requires(is_arithmetic_v<T>) __real<T, U> fmax(T x, U y) { return ::fmax(x, y); }
template <class T, class U, class V> auto lerp(T a, U b, V t) {
    __real<__real<T, U>, V> x = a, y = b;
    return x * y <= 0 ? t * y + (1 - t) * x : t == 1 ? y : x + t * (y - x);
}

} // namespace std
