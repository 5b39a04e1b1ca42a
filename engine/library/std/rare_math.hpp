// <numbers>, and the parts of <cmath> that few programs use.
#pragma once

long long llround(double x) { return round(x); }
long lrint(double x) { return rint(x); }
long long llroundf(float x) { return round(x); }
long lrintf(float x) { return rint(x); }
long long llrint(double x) { return rint(x); }
[[native(ldexp)]] double scalbn(double, int);
[[native(ldexp)]] float scalbnf(float, int);
int ilogb(double x) { return isinf(x) ? 2147483647 : isfinite(logb(x)) ? logb(x) : -2147483648; }
template <class T> T modf(std::type_identity_t<T> x, T *whole) {
    return *whole = trunc(x), copysign(isinf(x) ? 0 : x - *whole, x);
}
float modff(float x, float *whole) { return modf(x, whole); }
template <class T> int fpclassify(T x) {
    return x != x ? 0 : isinf(x) ? 1 : !x ? 2 : fabs(x) < std::numeric_limits<std::__real<T>>::min() ? 3 : 4;
}
template <class T> bool isnormal(T x) { return fpclassify(x) == 4; }
bool isunordered(double x, double y) { return x != x || y != y; }
bool isless(double x, double y) { return x < y; }
bool isgreater(double x, double y) { return x > y; }

namespace std::numbers {

constexpr double pi = 3.141592653589793;
template <class T> constexpr T pi_v = pi;
constexpr double e = 2.718281828459045;
template <class T> constexpr T e_v = e;
constexpr double sqrt2 = 1.4142135623730951;
template <class T> constexpr T sqrt2_v = sqrt2;
constexpr double sqrt3 = 1.7320508075688772;
template <class T> constexpr T sqrt3_v = sqrt3;
constexpr double inv_sqrt3 = 0.5773502691896257;
template <class T> constexpr T inv_sqrt3_v = inv_sqrt3;
constexpr double inv_pi = 0.3183098861837907;
template <class T> constexpr T inv_pi_v = inv_pi;
constexpr double ln2 = 0.6931471805599453;
template <class T> constexpr T ln2_v = ln2;
constexpr double ln10 = 2.302585092994046;
template <class T> constexpr T ln10_v = ln10;
constexpr double log2e = 1.4426950408889634;
template <class T> constexpr T log2e_v = log2e;
constexpr double log10e = 0.4342944819032518;
template <class T> constexpr T log10e_v = log10e;
constexpr double phi = 1.618033988749895;
template <class T> constexpr T phi_v = phi;

} // namespace std::numbers
