#include <cstdio>
#define TEXT(...) #__VA_ARGS__
#define SHOW(...) puts(TEXT(__VA_ARGS__))
#define SELF SELF + 1
#define TWICE(x) x x
#define CALL TWICE
#define JOIN(a, b) a##b
#define LOG(format, ...) log(format, ##__VA_ARGS__)
#define LIST(first, ...) first __VA_OPT__(, more(__VA_ARGS__))
#define NAMED(rest...) [rest]
#define EMPTY
#define COLORS(X) X(Red) X(Green) \
    X(Blue)
#define NAME(color) #color,
const char *names[] = {COLORS(NAME)};
#if defined(SELF) && !defined MISSING && (2 + 3 * 4 == 14 || 1 / 0) && -1 < 0 && !(-1 < 0u) && (1 ? 7 % 4 : 0) == 3 && 1 << 4 == 0x10
#define BRANCH 1
#elif 1
#error not taken
#endif
#ifndef BRANCH
it's not even C++
#if 1
#else
#endif
#elif UNKNOWN || 'a' != 97
#else
#undef BRANCH
#define BRANCH 2
#endif
#pragma GCC diagnostic ignored "-Wall"
int main() {
    SHOW(SELF);
    SHOW(CALL(TWICE(a)) CALL);
    SHOW(JOIN(x, 1) JOIN(, y) JOIN(z, ) JOIN(+, =) JOIN(EMPTY, EMPTY));
    SHOW(LOG("a") LOG("b", 1, 2));
    SHOW(LIST(1, 2, 3) NAMED(4, 5));
    SHOW(  spaced   "quo\"ted\n" '\\' );
    printf("%s %d %d %d\n", names[2], BRANCH, __LINE__, __COUNTER__);
    printf("%d %s\n", __COUNTER__, __func__);
}
