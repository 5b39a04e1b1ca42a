#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdio>
#include <limits>
int main() {
    volatile double x = 0.7;
    printf("%.15g %.15g %.15g %.15g %.15g %.15g\n", sin(x), cos(x), tan(x), asin(x), acos(x), atan2(x, -2));
    printf("%.15g %.15g %.15g %.15g %.15g %.14g %.14g\n", exp(x), log(x), log2(8), pow(x, 2.5), hypot(3, 4), tanh(x), cbrt(27));
    printf("%g %g %g %g %g %g %ld %g\n", floor(-x), ceil(x), round(2.5), trunc(-1.5), fmod(7.5, 2), fabs(-x), lround(-2.5), log10(1000));
    printf("%.9g %.9g %.9g %g %g\n", std::sqrt(2.f), sinf(1), std::pow(1.1f, 3), std::pow(-2, 3), sin(M_PI));
    printf("%zu %zu %zu %zu\n", sizeof std::sqrt(2.f), sizeof std::sqrt(2), sizeof std::pow(2.f, 2), sizeof std::abs(-1.f));
    printf("%d %g %g %d %d %d\n", abs(-3), std::abs(-2.5), std::fmax(1.f, 2.f), std::isnan(sqrt(-x)), std::isinf(log(x - x)), std::signbit(-0.0));
    printf("%d %d %u %ld %g %g %g %g\n", INT_MAX, INT_MIN, UINT_MAX, LONG_MIN, FLT_MAX, FLT_EPSILON, DBL_MIN, std::numbers::pi);
    using Float = std::numeric_limits<float>;
    constexpr int most = std::numeric_limits<int>::max();
    printf("%d %d %d %lu %g %g %g %g %d\n", most, std::numeric_limits<int8_t>::min(), std::numeric_limits<uint16_t>::max(),
           std::numeric_limits<size_t>::max(), Float::lowest(), Float::min(), Float::epsilon(), Float::infinity(), Float::digits10);
    printf("%d %d %d %g\n", std::is_same_v<int, int32_t>, std::is_trivially_copyable<std::string>::value, std::is_empty_v<Float>, std::lerp(2.f, 4.f, .25f));
}
