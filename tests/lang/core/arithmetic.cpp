// Integer and floating-point arithmetic, promotions and casts, as on x86-64.
#include <cstdint>
#include <cstdio>

int main() {
    int a = 7, b = -2;
    unsigned u = 3;
    printf("%d %d %d %d\n", a / b, a % b, -a / 2, -a % 2);
    printf("%u %d %d\n", b + u, b < u, b < (long)u);
    printf("%d %d %u %lld\n", a << 3, b >> 1, (unsigned)b >> 1, 1LL << 40);
    printf("%d %d %d %d\n", a & 3, a | 8, a ^ 5, ~a);
    uint8_t small = 250;
    small += 10;
    int8_t tiny = (int8_t)200;
    short half = 40000;
    printf("%d %d %d %d\n", small, tiny, half, small * tiny);
    char c = 'a';
    c++;
    printf("%c %d %zu %zu\n", c, c + 1, sizeof(c + c), sizeof 'a');
    float f = 0.1f, sum = 0;
    for (int i = 0; i < 100; i++) sum += f;
    printf("%.9f %.17g %.9f\n", sum, f * 3.0, f * 3);
    printf("%d %d %ld %u\n", (int)2.99, int(-2.99), static_cast<long>(1e15), (unsigned)3e9);
    printf("%f %f %f\n", 1 / 2.0, (double)(1 / 2), -0.0);
    int n = 10;
    n *= 1.55;
    n -= 0.5;
    n %= 5;
    n <<= 2;
    printf("%d\n", n);
    uint64_t big = 0xFFFFFFFFFFFFFFFFull;
    printf("%lu %lu %.0f %d\n", big / 3, big + 2, (double)big, big > 0);
    uint32_t hash = 2166136261u;
    for (const char *p = "flecs"; *p; ++p) hash = (hash ^ *p) * 16777619u;
    printf("%u\n", hash);
    bool yes = 5, no = 0.0;
    printf("%d %d %d %d\n", yes, no, yes + yes, !yes || !no);
    int i = 0, j = i++ + 1, k = (++i, i * 10);
    printf("%d %d %d %d\n", i, j, k, a > 5 ? a < 10 ? 1 : 2 : 3);
    (i > 0 ? j : k) = 99;
    i = j = k += 1;
    printf("%d %d %d %g\n", i, j, k, true ? 1 : 2.5);
    double zero = 0;
    printf("%f %d\n", 1 / zero, zero / zero == zero / zero);
    uint8_t pattern = 245;
    unsigned wide = 0xF5F5F5F5;
    printf("%d %x\n", pattern, wide);
}
