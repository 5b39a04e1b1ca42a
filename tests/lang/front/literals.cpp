#include <cstdio>
int main() {
    printf("%d %d %d %d %ld\n", 1'000, 0x1F, 0b101, 017, 4'000'000'000);
    printf("%zu %zu %zu %zu %d %d\n", sizeof 1, sizeof 0xFFFFFFFF, sizeof 4294967295, sizeof 1ull, 0xFFFFFFFF > -1, 1u > -1l);
    printf("%g %g %g %g %.9f %zu\n", .5, 1.e2, 1e-3f, 0x1.8p1, 0.1f, sizeof 1.f);
    printf("%d %d %d %d %d\n", 'a', '\n', '\x41', '\377', '\'');
    printf("%s|%s|%s|%zu\n", "a" "b\tc" "\101\u00e9\U0001F600", R"x(raw \n )" end)x", "split \
line", sizeof "a\0b");
    int größe = 8 >> 1; // a comment that goes on \
    größe = 0;
    if (not false and (größe bitand 4)) printf("%d\n", größe /* inline */ + 1);
}
