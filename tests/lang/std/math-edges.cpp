#include <cmath>
#include <cstdio>
int main() {
    volatile double edges[] = {0, -0.0, 0.5, -1, 3, 1000, -1000, INFINITY, -INFINITY};
    using Unary = double (*)(double);
    Unary unary[] = {sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, exp, exp2, log, log2, log10, cbrt, sqrt, rint};
    for (Unary f : unary) {
        for (double x : edges) printf("%.12g ", f(x));
        puts("");
    }
    for (double x : edges) {
        for (double y : edges) printf("%.9g/%.9g/%.9g ", pow(x, y), atan2(x, y), hypot(x, y));
        puts("");
    }
}
