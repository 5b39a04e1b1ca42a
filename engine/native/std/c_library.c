// <cstring>, <cstdlib>, <cctype> and <ctime>.
#include "native/std/std.h"

#include <stdlib.h>
#include <string.h>

static void string_length(LangCall *call) { call->result.u = chars_arg(call, 0).length; }

static void compare_strings(LangCall *call) {
    const char *a = chars_arg(call, 0).bytes, *b = chars_arg(call, 1).bytes;
    size_t same = 0;
    while (a[same] && a[same] == b[same]) same++;
    spend_bytes(2 * (uint64_t)same);
    call->result.i = (uint8_t)a[same] - (uint8_t)b[same];
}

// Copies, or (with data) fills.
static void write_bytes(LangCall *call) {
    uint64_t size = call->args[2].u;
    call->result = call->args[0];
    if (!size) return;
    const void *from = call->data ? NULL : lang_read(call->args[1].p, size);
    void *to = lang_write(call->args[0].p, size);
    if (from)
        memmove(to, from, (size_t)size);
    else
        memset(to, (int)call->args[1].i, (size_t)size);
}

static void free_block(LangCall *call) {
    LangPtr block = call->args[0].p;
    if (block && !lang_alive(block)) lang_read(block, 1); // stops, and says what became of it
    if (lang_owner(block) || (uint32_t)block)
        stop_aborted(NULL, "free() was given memory that malloc() did not return");
    lang_kill(block, "was freed");
}

static void block_size(LangCall *call) { call->result.u = lang_remaining(call->args[0].p); }

static void parse_number(LangCall *call) {
    const char *start = chars_arg(call, 0).bytes;
    char *end = (char *)start;
    if (call->result_type->kind == TYPE_FLOAT)
        call->result.f = strtof(start, &end);
    else if (call->result_type->kind == TYPE_DOUBLE)
        call->result.f = strtod(start, &end);
    else if (call->args[2].u > 36 || call->args[2].u == 1)
        stop_aborted(NULL, "a number's base must be from 2 to 36");
    else if (is_signed(call->result_type))
        call->result.i = strtoll(start, &end, (int)call->args[2].i);
    else
        call->result.u = strtoull(start, &end, (int)call->args[2].i);
    if (is_real(call->result_type)) spend_on_real(start, (size_t)(end - start));
    spend(20 + 2 * (int)(end - start) + (int)strspn(start, " \t\n\v\f\r"));
    LangPtr rest = lang_offset(call->args[0].p, end - start);
    if (call->args[1].p) memcpy(lang_write(call->args[1].p, sizeof rest), &rest, sizeof rest);
}

static void finish(LangCall *call) {
    (void)call;
    lang_exit();
}

// clang-format off
static const LangEntry globals[] = {
    NATIVE(string_length, 0, constexpr size_t strlen(const char *)),
    NATIVE(compare_strings, 0, int strcmp(const char *, const char *)),
    NATIVE(write_bytes, 0, void *memcpy(void *, const void *, size_t)),
    NATIVE(write_bytes, 0, void *memmove(void *, const void *, size_t)),
    NATIVE(write_bytes, 1, void *memset(void *, int, size_t)),
    CPP(int memcmp(const void *a, const void *b, size_t n) {
        for (size_t i = 0; i < n; i++) if (int d = ((uint8_t *)a)[i] - ((uint8_t *)b)[i]) return d;
        return 0;
    }),
    CPP(void *memchr(const void *s, int c, size_t n) {
        for (char *a = (char *)s; n--; a++) if (*a == (char)c) return a;
        return nullptr;
    }),
    CPP(size_t strnlen(const char *s, size_t n) { size_t i = 0; while (i < n && s[i]) i++; return i; }),
    CPP(int strncmp(const char *a, const char *b, size_t n) { return memcmp(a, b, std::min(strnlen(a, n) + 1, n)); }),
    CPP(int strcasecmp(const char *a, const char *b) {
        while (*a && tolower(*a) == tolower(*b)) a++, b++;
        return tolower(*a & 255) - tolower(*b & 255);
    }),
    CPP(char *strcpy(char *to, const char *s) { return (char *)memcpy(to, s, strlen(s) + 1); }),
    CPP(char *strncpy(char *to, const char *s, size_t n) { return (char *)memcpy(memset(to, 0, n), s, strnlen(s, n)); }),
    CPP(char *strcat(char *to, const char *s) { strcpy(to + strlen(to), s); return to; }),
    CPP(char *strncat(char *to, const char *s, size_t n) { sprintf(to + strlen(to), "%.*s", (int)strnlen(s, n), s); return to; }),
    CPP(char *strdup(const char *s) { return strcpy((char *)malloc(strlen(s) + 1), s); }),
    CPP(char *strchr(const char *s, int c) { return (char *)memchr(s, c, strlen(s) + 1); }),
    CPP(char *__found(const char *s, size_t at) { return ~at ? (char *)s + at : nullptr; }),
    CPP(char *strrchr(const char *s, int c) { return __found(s, std::string_view(s, strlen(s) + 1).rfind(c)); }),
    CPP(char *strstr(const char *s, const char *part) { return __found(s, std::string_view(s).find(part)); }),
    CPP(char *strpbrk(const char *s, const char *set) { return __found(s, std::string_view(s).find_first_of(set)); }),
    CPP(size_t strspn(const char *s, const char *set) { size_t i = 0; while (s[i] && strchr(set, s[i])) i++; return i; }),
    CPP(size_t strcspn(const char *s, const char *set) { size_t i = 0; while (!strchr(set, s[i])) i++; return i; }),
    CPP(char *strtok(char *s, const char *set) {
        static char *rest;
        if (!s) s = rest;
        s += strspn(s, set);
        rest = s + strcspn(s, set);
        if (*rest) *rest++ = 0;
        return *s ? s : nullptr;
    }),

    NATIVE(block_size, 0, size_t __block_size(const void *)),
    CPP(void *malloc(size_t n) { return __allocate(n, 1); }),
    CPP(void *calloc(size_t n, size_t size) { return memset(malloc(n * size), 0, n * size); }),
    NATIVE(free_block, 0, void free(void *)),
    CPP(void *realloc(void *p, size_t n) { void *to = memcpy(malloc(n), p, std::min(n, __block_size(p))); free(p); return to; }),
    NATIVE(parse_number, 0, float strtof(const char *, char **)),
    NATIVE(parse_number, 0, double strtod(const char *, char **)),
    NATIVE(parse_number, 0, long strtol(const char *, char **, int)),
    NATIVE(parse_number, 0, long long strtoll(const char *, char **, int)),
    NATIVE(parse_number, 0, unsigned long strtoul(const char *, char **, int)),
    NATIVE(parse_number, 0, unsigned long long strtoull(const char *, char **, int)),
    CPP(int atoi(const char *s) { return atol(s); }),
    CPP(long atol(const char *s) { return strtol(s, nullptr, 10); }),
    CPP(long long atoll(const char *s) { return atol(s); }),
    CPP(double atof(const char *s) { return strtod(s, nullptr); }),
    // Stable, as glibc's is.
    CPP(void qsort(void *items, size_t n, size_t size, int (*compare)(const void *, const void *)) {
        std::vector<char> copy((char *)items, (char *)items + n * size);
        std::vector<char *> order;
        for (size_t i = 0; i < n; i++) order.push_back(&copy[i * size]);
        std::stable_sort(order.begin(), order.end(), [=](char *a, char *b) { return compare(b, a) > 0; });
        for (size_t i = 0; i < n; i++) memcpy((char *)items + i * size, order[i], size);
    }),
    NATIVE(finish, 0, void exit(int)),
    CPP(void abort() { __fail("the program called abort()"); }),
    CPP(void terminate() { __fail("the program called terminate()"); }),

    // The classes return glibc's bits, which programs do print.
    CPP(int isupper(int c) { return c >= 'A' && c <= 'Z' ? 256 : 0; }),
    CPP(int islower(int c) { return c >= 'a' && c <= 'z' ? 512 : 0; }),
    CPP(int isalpha(int c) { return islower(c | 32) * 2; }),
    CPP(int isdigit(int c) { return c >= '0' && c <= '9'; }),
    CPP(int isxdigit(int c) { return isdigit(c) || (isalpha(c) && (c | 32) <= 'f') ? 4096 : 0; }),
    CPP(int isspace(int c) { return c == ' ' || (c >= 9 && c <= 13) ? 8192 : 0; }),
    CPP(int isprint(int c) { return c >= ' ' && c <= '~' ? 16384 : 0; }),
    CPP(int isgraph(int c) { return c > ' ' && c <= '~' ? 32768 : 0; }),
    CPP(int isblank(int c) { return c == ' ' || c == 9; }),
    CPP(int iscntrl(int c) { return c >= 0 && c < 128 && !isprint(c) ? 2 : 0; }),
    CPP(int ispunct(int c) { return isgraph(c) && !isalnum(c) ? 4 : 0; }),
    CPP(int isalnum(int c) { return isalpha(c) || isdigit(c) ? 8 : 0; }),
    CPP(int toupper(int c) { return islower(c) ? c - 32 : c; }),
    CPP(int tolower(int c) { return isupper(c) ? c + 32 : c; }),

    // The same program must always give the same trace, so these clocks stand still.
    CPP(using time_t = long),
    CPP(using clock_t = long),
    CPP(long time(long *t) { return t ? *t = 0 : 0; }),
    CPP(long clock() { return 0; }),
};
// clang-format on

DEFINE_LIBRARY(std_c_library, LANG_SECTION("", globals));
