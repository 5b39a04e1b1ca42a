// The parts of the C library that few programs use.
#pragma once

int strncasecmp(const char *a, const char *b, size_t n) {
    for (; n && *a && tolower(*a) == tolower(*b); n--) a++, b++;
    return n ? tolower(*a & 255) - tolower(*b & 255) : 0;
}
int strcasecmp(const char *a, const char *b) { return strncasecmp(a, b, -1); }
char *strncat(char *to, const char *s, size_t n) {
    sprintf(to + strlen(to), "%.*s", (int)strnlen(s, n), s);
    return to;
}
char *strrchr(const char *s, int c) { return __found(s, std::string_view(s, strlen(s) + 1).rfind(c)); }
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
void *aligned_alloc(size_t alignment, size_t n) { return malloc(n); }
// Stable, as glibc's is.
void qsort(void *items, size_t n, size_t size, int (*compare)(const void *, const void *)) {
    std::vector<char> copy((char *)items, (char *)items + n * size);
    std::vector<char *> order;
    for (size_t i = 0; i < n; i++) order.push_back(&copy[i * size]);
    std::stable_sort(order.begin(), order.end(), [=](char *a, char *b) { return compare(b, a) > 0; });
    for (size_t i = 0; i < n; i++) memcpy((char *)items + i * size, order[i], size);
}
// It is destroyed with the statics, and in their order.
struct __exit_handler {
    void (*call)();
    ~Self() { call(); }
};
template <class T> [[native(destroy_at_exit)]] void __destroy_at_exit(T *);
int atexit(void (*call)()) { return __destroy_at_exit(new __exit_handler{call}), 0; }
int isxdigit(int c) { return isdigit(c) || (isalpha(c) && (c | 32) <= 'f') ? 4096 : 0; }
int isgraph(int c) { return c > ' ' && c <= '~' ? 32768 : 0; }
int isblank(int c) { return c == ' ' || c == 9; }
int iscntrl(int c) { return c >= 0 && c < 128 && !isprint(c) ? 2 : 0; }
int ispunct(int c) { return isgraph(c) && !isalnum(c) ? 4 : 0; }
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
constexpr int __count_ones(unsigned long bits) {
    int count = 0;
    for (; bits; bits &= bits - 1) count++;
    return count;
}
constexpr int __count_zeros(unsigned long bits, int first, int step) {
    if (!bits) __fail("undefined-behaviour", nullptr, "counting the leading or trailing zeros of 0 is undefined");
    int count = 0;
    while (!(bits >> (first + count * step) & 1)) count++;
    return count;
}
// Stands beside a variable that has the attribute `cleanup`.
template <class F, class P> struct __cleanup {
    F function;
    P address;
    ~__cleanup() { function(address); }
};
template <class F, class P> __cleanup<F, P> __make_cleanup(F function, P address) { return {function, address}; }
using int_least8_t = int8_t;
using uint_least8_t = uint8_t;
using int_least16_t = int16_t;
using uint_least16_t = uint16_t;
using int_least32_t = int32_t;
using uint_least32_t = uint32_t;
using int_least64_t = int64_t;
using uint_least64_t = uint64_t;
using int_fast8_t = int8_t;
using uint_fast8_t = uint8_t;
using int_fast16_t = int64_t;
using uint_fast16_t = uint64_t;
using int_fast32_t = int64_t;
using uint_fast32_t = uint64_t;
using int_fast64_t = int64_t;
using uint_fast64_t = uint64_t;

char *strsep(char **rest, const char *set) {
    char *start = *rest;
    if (start && (*rest = strpbrk(start, set))) *(*rest)++ = 0;
    return start;
}
char *stpcpy(char *to, const char *s) { return strcpy(to, s) + strlen(s); }
void bzero(void *to, size_t n) { memset(to, 0, n); }
// Its memory outlasts the function, so a later use goes unnoticed.
void *alloca(size_t n) { return malloc(n); }
int vasprintf(char **to, const char *format, va_list &list) {
    va_list again = list;
    return vsprintf(*to = (char *)malloc(vsnprintf(nullptr, 0, format, again) + 1), format, list);
}
int asprintf(char **to, const char *format, ...) {
    va_list list = {__va_start(), 0};
    return vasprintf(to, format, list);
}
template <class C> size_t wcslen(const C *s) { return std::char_traits<C>::length(s); }

// No signal ever arrives.
using sig_atomic_t = int;
using __signal_handler = void (*)(int);
constexpr int SIGINT = 2;
constexpr int SIGABRT = 6;
constexpr int SIGSEGV = 11;
constexpr int SIGTERM = 15;
__signal_handler signal(int number, __signal_handler handler) {
    static __signal_handler handlers[65];
    return std::exchange(handlers[number], handler);
}

// Three steps of one generator give 11, 10 and 10 bits.
int rand_r(unsigned *seed) {
    int bits = 0;
    for (int width : {11, 10, 10})
        bits = bits << 10 | ((*seed = *seed * 1103515245 + 12345) >> 16 & ((1 << width) - 1));
    return bits;
}

unsigned long __state_of_rand48 = 0;
void srand48(long seed) { __state_of_rand48 = (unsigned long)(unsigned)seed << 16 | 0x330E; }
unsigned long __next_rand48() { return __state_of_rand48 = (__state_of_rand48 * 0x5DEECE66D + 11) & 0xFFFFFFFFFFFF; }
double drand48() { return __next_rand48() / 0x1p48; }
long lrand48() { return __next_rand48() >> 17; }

int __builtin_ffs(int bits) { return bits ? __count_zeros(bits, 0, 1) + 1 : 0; }
int __builtin_parity(unsigned bits) { return __count_ones(bits) & 1; }
// Gives whether the exact result is another than the one that is stored.
template <class A, class B, class T> bool __store_checked(T *to, long exact) {
    static_assert(sizeof(A) <= 4 && sizeof(B) <= 4 && sizeof(T) <= 4,
                  "unsupported|checking 64-bit arithmetic for overflow is not supported here");
    return (*to = exact) != exact;
}
template <class A, class B, class T> bool __builtin_add_overflow(A a, B b, T *to) {
    return __store_checked<A, B>(to, (long)a + b);
}
template <class A, class B, class T> bool __builtin_sub_overflow(A a, B b, T *to) {
    return __store_checked<A, B>(to, (long)a - b);
}
template <class A, class B, class T> bool __builtin_mul_overflow(A a, B b, T *to) {
    return __store_checked<A, B>(to, (unsigned long)a * b);
}
