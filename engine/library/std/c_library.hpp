// <cstring>, <cstdlib>, <cctype> and <cerrno>.
#pragma once

[[native(string_length)]] constexpr size_t strlen(const char *);
[[native(compare_strings)]] int strcmp(const char *, const char *);
[[native(copy_bytes)]] void *memcpy(void *, const void *, size_t);
[[native(copy_bytes)]] void *memmove(void *, const void *, size_t);
[[native(fill_bytes)]] void *memset(void *, int, size_t);
int memcmp(const void *a, const void *b, size_t n) {
    for (size_t i = 0; i < n; i++)
        if (int d = ((uint8_t *)a)[i] - ((uint8_t *)b)[i]) return d;
    return 0;
}
void *memchr(const void *s, int c, size_t n) {
    for (char *a = (char *)s; n--; a++)
        if (*a == (char)c) return a;
    return nullptr;
}
size_t strnlen(const char *s, size_t n) {
    size_t i = 0;
    while (i < n && s[i]) i++;
    return i;
}
int strncmp(const char *a, const char *b, size_t n) { return memcmp(a, b, std::min(strnlen(a, n) + 1, n)); }
char *strcpy(char *to, const char *s) { return (char *)memcpy(to, s, strlen(s) + 1); }
char *strncpy(char *to, const char *s, size_t n) { return (char *)memcpy(memset(to, 0, n), s, strnlen(s, n)); }
char *strcat(char *to, const char *s) {
    strcpy(to + strlen(to), s);
    return to;
}
char *strdup(const char *s) { return strcpy((char *)malloc(strlen(s) + 1), s); }
char *strchr(const char *s, int c) { return (char *)memchr(s, c, strlen(s) + 1); }
char *__found(const char *s, size_t at) { return ~at ? (char *)s + at : nullptr; }
char *strstr(const char *s, const char *part) { return __found(s, std::string_view(s).find(part)); }
[[native(block_size)]] size_t __block_size(const void *);
void *malloc(size_t n) { return __allocate(n, 1); }
void *calloc(size_t n, size_t size) { return memset(malloc(n * size), 0, n * size); }
[[native(free_block)]] void free(void *);
void *realloc(void *p, size_t n) {
    void *to = memcpy(malloc(n), p, std::min(n, __block_size(p)));
    free(p);
    return to;
}
[[native(parse_float)]] float strtof(const char *, char **);
[[native(parse_double)]] double strtod(const char *, char **);
[[native(parse_signed)]] long strtol(const char *, char **, int);
[[native(parse_signed)]] long long strtoll(const char *, char **, int);
[[native(parse_unsigned)]] unsigned long strtoul(const char *, char **, int);
[[native(parse_unsigned)]] unsigned long long strtoull(const char *, char **, int);
int atoi(const char *s) { return atol(s); }
long atol(const char *s) { return strtol(s, nullptr, 10); }
long long atoll(const char *s) { return atol(s); }
double atof(const char *s) { return strtod(s, nullptr); }

[[native(exit), way_out]] void exit(int);
void abort() { __fail("assertion-failed", nullptr, "the program called abort()"); }
void terminate() { __fail("uncaught-exception", nullptr, "the program called terminate()"); }

// The classes return glibc's bits, which programs do print.
int isupper(int c) { return c >= 'A' && c <= 'Z' ? 256 : 0; }
int islower(int c) { return c >= 'a' && c <= 'z' ? 512 : 0; }
int isalpha(int c) { return islower(c | 32) * 2; }
int isdigit(int c) { return c >= '0' && c <= '9'; }
int isspace(int c) { return c == ' ' || (c >= 9 && c <= 13) ? 8192 : 0; }
int isprint(int c) { return c >= ' ' && c <= '~' ? 16384 : 0; }
int isalnum(int c) { return isalpha(c) || isdigit(c) ? 8 : 0; }
int toupper(int c) { return islower(c) ? c - 32 : c; }
int tolower(int c) { return isupper(c) ? c + 32 : c; }

[[native(errno_place)]] int &__errno();
