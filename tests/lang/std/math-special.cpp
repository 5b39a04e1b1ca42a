#include <cerrno>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <numeric>

int main() {
    for (double x : {-7.5, -1.0, -0.3, 0.0, 1e-9, 0.5, 1.0, 2.0, 2.9, 3.1, 10.0, 26.0, 170.5, 1e40})
        printf("%g: %.14g %.14g %.14g %.14g %.14g %.14g %.14g %.14g %.14g\n", x, asinh(x), acosh(fmax(x, 1)), fabs(atanh(x)),
               expm1(x), fabs(log1p(x)), erf(x), erfc(x), fabs(tgamma(x)), lgamma(x));
    int power;
    double fraction = frexp(48, &power), whole;
    printf("%g %d %g %g %d\n", fraction, power, ldexp(3, -2), logb(0.1), ilogb(1024.0));
    printf("%g %g %g %g\n", remainder(7, 2), remainder(5, 2), remainder(-8, 3), modf(-2.5, &whole));
    printf("%a %a %a\n", fma(0.1, 10, -1), nextafter(1.0, 2.0), std::nextafter(1.0f, 0.0f));
    printf("%d %d %d %d\n", std::fpclassify(1e-40f) == FP_SUBNORMAL, std::isnormal(1.0), std::midpoint(7, 2), (int)sizeof std::erf(1.0f));
    volatile double minus = -1, zero = 0;
    errno = 0, whole = sqrt(minus), puts(strerror(errno));
    errno = 0, whole = log(zero), puts(strerror(errno));
    errno = 0, strtol("99999999999999999999", nullptr, 10), printf("%d\n", errno == ERANGE);
}
