// <cstdio> and <cstdarg>.
#pragma once

struct FILE {};
FILE __console;
FILE *stdout = &__console;
FILE *stderr = &__console;
[[native(printf)]] int printf(const char *, ...);
[[native(fprintf)]] int fprintf(FILE *, const char *, ...);
[[native(sprintf)]] int sprintf(char *, const char *, ...);
[[native(snprintf)]] int snprintf(char *, size_t, const char *, ...);
[[native(vprintf)]] int vprintf(const char *, va_list &);
[[native(vfprintf)]] int vfprintf(FILE *, const char *, va_list &);
[[native(vsprintf)]] int vsprintf(char *, const char *, va_list &);
[[native(vsnprintf)]] int vsnprintf(char *, size_t, const char *, va_list &);
struct va_list {
    void *__arguments;
    size_t __next;
};
[[native(start_list)]] void *__va_start();
template <class T> [[native(listed_argument)]] T __va_peek(va_list &);
template <class T> T __va_arg(va_list &list) {
    static_assert(__kind(T) && __kind(T) <= 17, "va_arg is not supported here for classes");
    T x = __va_peek<T>(list);
    list.__next++;
    return x;
}
int puts(const char *s) { return printf("%s\n", s); }
int fputs(const char *s, FILE *) {
    printf("%s", s);
    return 1;
}
int putchar(int c) {
    printf("%c", c);
    return c & 255;
}
int fputc(int c, FILE *) { return putchar(c); }
int putc(int c, FILE *) { return putchar(c); }
int fflush(FILE *) { return 0; }
void setbuf(FILE *, char *) {}
int setvbuf(FILE *, char *, int, size_t) { return 0; }
constexpr int _IOLBF = 1;
constexpr int _IONBF = 2;
