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
int strncasecmp(const char *a, const char *b, size_t n) {
    for (; n && *a && tolower(*a) == tolower(*b); n--) a++, b++;
    return n ? tolower(*a & 255) - tolower(*b & 255) : 0;
}
int strcasecmp(const char *a, const char *b) { return strncasecmp(a, b, -1); }
char *strcpy(char *to, const char *s) { return (char *)memcpy(to, s, strlen(s) + 1); }
char *strncpy(char *to, const char *s, size_t n) { return (char *)memcpy(memset(to, 0, n), s, strnlen(s, n)); }
char *strcat(char *to, const char *s) {
    strcpy(to + strlen(to), s);
    return to;
}
char *strncat(char *to, const char *s, size_t n) {
    sprintf(to + strlen(to), "%.*s", (int)strnlen(s, n), s);
    return to;
}
char *strdup(const char *s) { return strcpy((char *)malloc(strlen(s) + 1), s); }
char *strchr(const char *s, int c) { return (char *)memchr(s, c, strlen(s) + 1); }
char *__found(const char *s, size_t at) { return ~at ? (char *)s + at : nullptr; }
char *strrchr(const char *s, int c) { return __found(s, std::string_view(s, strlen(s) + 1).rfind(c)); }
char *strstr(const char *s, const char *part) { return __found(s, std::string_view(s).find(part)); }
char *strpbrk(const char *s, const char *set) { return __found(s, std::string_view(s).find_first_of(set)); }
size_t strspn(const char *s, const char *set) {
    size_t i = 0;
    while (s[i] && strchr(set, s[i])) i++;
    return i;
}
size_t strcspn(const char *s, const char *set) {
    size_t i = 0;
    while (!strchr(set, s[i])) i++;
    return i;
}
char *strtok_r(char *s, const char *set, char **rest) {
    if (!s) s = *rest;
    s += strspn(s, set);
    *rest = s + strcspn(s, set);
    if (**rest) *(*rest)++ = 0;
    return *s ? s : nullptr;
}
char *strtok(char *s, const char *set) {
    static char *rest;
    return strtok_r(s, set, &rest);
}
[[native(block_size)]] size_t __block_size(const void *);
void *malloc(size_t n) { return __allocate(n, 1); }
void *aligned_alloc(size_t alignment, size_t n) { return malloc(n); }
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

// Stable, as glibc's is.
void qsort(void *items, size_t n, size_t size, int (*compare)(const void *, const void *)) {
    std::vector<char> copy((char *)items, (char *)items + n * size);
    std::vector<char *> order;
    for (size_t i = 0; i < n; i++) order.push_back(&copy[i * size]);
    std::stable_sort(order.begin(), order.end(), [=](char *a, char *b) { return compare(b, a) > 0; });
    for (size_t i = 0; i < n; i++) memcpy((char *)items + i * size, order[i], size);
}
[[native(exit), way_out]] void exit(int);
// It is destroyed with the statics, and in their order.
struct __exit_handler {
    void (*call)();
    ~Self() { call(); }
};
template <class T> [[native(destroy_at_exit)]] void __destroy_at_exit(T *);
int atexit(void (*call)()) { return __destroy_at_exit(new __exit_handler{call}), 0; }
void abort() { __fail("assertion-failed", nullptr, "the program called abort()"); }
void terminate() { __fail("uncaught-exception", nullptr, "the program called terminate()"); }

// The classes return glibc's bits, which programs do print.
int isupper(int c) { return c >= 'A' && c <= 'Z' ? 256 : 0; }
int islower(int c) { return c >= 'a' && c <= 'z' ? 512 : 0; }
int isalpha(int c) { return islower(c | 32) * 2; }
int isdigit(int c) { return c >= '0' && c <= '9'; }
int isxdigit(int c) { return isdigit(c) || (isalpha(c) && (c | 32) <= 'f') ? 4096 : 0; }
int isspace(int c) { return c == ' ' || (c >= 9 && c <= 13) ? 8192 : 0; }
int isprint(int c) { return c >= ' ' && c <= '~' ? 16384 : 0; }
int isgraph(int c) { return c > ' ' && c <= '~' ? 32768 : 0; }
int isblank(int c) { return c == ' ' || c == 9; }
int iscntrl(int c) { return c >= 0 && c < 128 && !isprint(c) ? 2 : 0; }
int ispunct(int c) { return isgraph(c) && !isalnum(c) ? 4 : 0; }
int isalnum(int c) { return isalpha(c) || isdigit(c) ? 8 : 0; }
int toupper(int c) { return islower(c) ? c - 32 : c; }
int tolower(int c) { return isupper(c) ? c + 32 : c; }

[[native(errno_place)]] int &__errno();
char *strerror(int number) {
    switch (number) {
    case 0: return (char *)"Success";
    case 2: return (char *)"No such file or directory";
    case 5: return (char *)"Input/output error";
    case 12: return (char *)"Cannot allocate memory";
    case 13: return (char *)"Permission denied";
    case 17: return (char *)"File exists";
    case 20: return (char *)"Not a directory";
    case 21: return (char *)"Is a directory";
    case 22: return (char *)"Invalid argument";
    case 33: return (char *)"Numerical argument out of domain";
    case 34: return (char *)"Numerical result out of range";
    case 39: return (char *)"Directory not empty";
    }
    __fail("unsupported", nullptr, "strerror is not supported here for the number %d", number);
}

// A run has no environment.
char *getenv(const char *name) { return nullptr; }

template <class T> struct __quotient { T quot, rem; };
using div_t = __quotient<int>;
using ldiv_t = __quotient<long>;
div_t div(int a, int b) { return {a / b, a % b}; }
ldiv_t ldiv(long a, long b) { return {a / b, a % b}; }

void *bsearch(const void *key, const void *items, size_t n, size_t size, int (*compare)(const void *, const void *)) {
    for (size_t low = 0; low < n;) {
        size_t middle = (low + n) / 2;
        char *item = (char *)items + middle * size;
        int order = compare(key, item);
        if (!order) return item;
        if (order < 0)
            n = middle;
        else
            low = middle + 1;
    }
    return nullptr;
}
char *strndup(const char *s, size_t n) { return strncpy((char *)calloc(strnlen(s, n) + 1, 1), s, strnlen(s, n)); }

// Owns the memory of an array of variable length.
template <class T> struct __array {
    T *items_;
    long count_;

    explicit __array(long n) : items_((T *)__allocate(n, sizeof(T))), count_(n) {
        if constexpr (__ability(T, 0) != 1)
            for (long i = 0; i < n; i++) new (items_ + i) T;
    }
    ~__array() {
        if constexpr (__ability(T, 5) != 1)
            while (count_--) items_[count_].~T();
        __release(items_, "was an array that went out of scope");
    }
    T *items() const { return items_; }
};
template <class T> __array<T> __make_array(long n) {
    if (n < 0) __fail("invalid-argument", nullptr, "an array is given the length %ld", n);
    return __array<T>(n);
}
