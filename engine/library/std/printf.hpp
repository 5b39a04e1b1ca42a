// <cstdio> and <cstdarg>.
#pragma once

struct FILE {
    void *__stream = nullptr; // a __cursor, unless it is the console
};
FILE __console;
FILE *stdin = &__console;
FILE *stdout = &__console;
FILE *stderr = &__console;
[[native(printf)]] int printf(const char *, ...);
int fprintf(FILE *file, const char *format, ...) {
    va_list list = {__va_start(), 0};
    return vfprintf(file, format, list);
}
[[native(sprintf)]] int sprintf(char *, const char *, ...);
[[native(snprintf)]] int snprintf(char *, size_t, const char *, ...);
[[native(vprintf)]] int vprintf(const char *, va_list &);
int vfprintf(FILE *file, const char *format, va_list &list) {
    if (!file->__stream) return vprintf(format, list);
    va_list again = list;
    int size = vsnprintf(nullptr, 0, format, again);
    char *text = (char *)malloc(size + 1);
    vsnprintf(text, size + 1, format, list);
    __write_file(file->__stream, text, size);
    free(text);
    return size;
}
// Set by fopen, so that a program that only prints never reads the streams' headers.
void (*__write_file)(void *stream, const char *text, size_t size) = nullptr;
[[native(vsprintf)]] int vsprintf(char *, const char *, va_list &);
[[native(vsnprintf)]] int vsnprintf(char *, size_t, const char *, va_list &);
struct va_list {
    void *__arguments;
    size_t __next;
};
[[native(start_list)]] void *__va_start();
template <class T> [[native(listed_argument)]] T __va_peek(va_list &);
template <class T> T __va_arg(va_list &list) {
    static_assert(__kind(T) && __kind(T) <= 17, "unsupported|va_arg is not supported here for classes");
    T x = __va_peek<T>(list);
    list.__next++;
    return x;
}
int puts(const char *s) { return printf("%s\n", s); }
int fputs(const char *s, FILE *file) {
    fprintf(file, "%s", s);
    return 1;
}
int putchar(int c) {
    printf("%c", c);
    return c & 255;
}
int fputc(int c, FILE *file) { return fprintf(file, "%c", c), c & 255; }
int putc(int c, FILE *file) { return fputc(c, file); }
size_t fwrite(const void *bytes, size_t size, size_t count, FILE *file) {
    if (file->__stream) __write_file(file->__stream, (const char *)bytes, size * count);
    for (size_t i = 0; !file->__stream && i < size * count; i++) putchar(((const char *)bytes)[i]);
    return count;
}
void perror(const char *text) { printf("%s%s%s\n", text ? text : "", text && *text ? ": " : "", strerror(__errno())); }
int fflush(FILE *) { return 0; }
void setbuf(FILE *, char *) {}
int setvbuf(FILE *, char *, int, size_t) { return 0; }
constexpr int _IOFBF = 0;
constexpr int _IOLBF = 1;
constexpr int _IONBF = 2;
