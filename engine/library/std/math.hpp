// <cmath> and <numbers>. As with <cmath> alone, the global functions take doubles and those in std keep floats.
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
#ifdef __cplusplus
[[native(fabs)]] float abs(float);
[[native(fabs)]] double abs(double);
#endif
constexpr int abs(int x) { return x < 0 ? -x : x; }
constexpr long abs(long x) { return x < 0 ? -x : x; }
constexpr long long abs(long long x) { return x < 0 ? -x : x; }
long labs(long x) { return abs(x); }
long long llabs(long long x) { return abs(x); }
long lround(double x) { return round(x); }
long lroundf(float x) { return round(x); }
long long llround(double x) { return round(x); }
long lrint(double x) { return rint(x); }
double fmin(double x, double y) { return x < y || y != y ? x : y; }
double fmax(double x, double y) { return x > y || y != y ? x : y; }
float fminf(float x, float y) { return fmin(x, y); }
float fmaxf(float x, float y) { return fmax(x, y); }
double fdim(double x, double y) { return x <= y ? 0 : x - y; }
double ldexp(double x, int n) { return x * exp2(n / 2) * exp2(n - n / 2); }
template <class T> T modf(T x, T *whole) { return copysign(x - (*whole = trunc(x)), x); }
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
template <class T> __real<T> hypot(T x, T y, T z) { return ::hypot(::hypot(x, y), z); }
template <class T, class U> __real<T, U> fmin(T x, U y) { return ::fmin(x, y); }
template <class T, class U> __real<T, U> fmax(T x, U y) { return ::fmax(x, y); }
template <class T, class U, class V> auto lerp(T a, U b, V t) {
    __real<__real<T, U>, V> x = a, y = b;
    return x * y <= 0 ? t * y + (1 - t) * x : t == 1 ? y : x + t * (y - x);
}

} // namespace std

namespace std::numbers {

constexpr double pi = 3.141592653589793;
constexpr double e = 2.718281828459045;
constexpr double sqrt2 = 1.4142135623730951;
template <class T> constexpr T pi_v = pi;

} // namespace std::numbers
