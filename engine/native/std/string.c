// <string> and <string_view>. Both derive from __chars, which has the members that only read.
// A string's characters are always in a block of their own, NUL-terminated; an empty one may have none.
#include "native/std/std.h"

#include <string.h>

// What libstdc++ keeps inside the string itself. Only capacity() shows it here.
enum { SHORT_CAPACITY = 15 };
enum { SPLICE_WORK = 8 };

typedef struct String {
    LangPtr data;
    uint64_t size, capacity, unused;
} String;

Span read_span(LangPtr object) {
    Span span;
    memcpy(&span, lang_read(object, sizeof span), sizeof span);
    return span;
}

Chars chars_at(LangPtr object) {
    Span span = read_span(object);
    return span.size ? (Chars){lang_read(span.data, span.size), (uint32_t)span.size} : (Chars){"", 0};
}

Chars chars_arg(LangCall *call, int index) {
    LangKind kind = call->types[index]->kind;
    LangValue *value = &call->args[index];
    if (kind <= TYPE_UCHAR) return (Chars){(const char *)value, 1}; // both hosts are little-endian
    if (kind != TYPE_POINTER) return chars_at(value->p);
    if (!value->p) stop_aborted("Check the pointer first.", "a null pointer was used as a string");
    Chars chars;
    chars.bytes = lang_string(value->p, &chars.length);
    return chars;
}

static void check_position(uint64_t at, uint64_t size) {
    if (at > size)
        stop_aborted(at == UINT64_MAX ? "find() returns npos when it finds nothing: check for that first." : NULL,
                     "position %llu is out of range for a string of length %llu", (unsigned long long)at,
                     (unsigned long long)size);
}

static void splice(LangPtr object, uint64_t at, uint64_t removed, Chars with, uint64_t least_capacity) {
    String string;
    memcpy(&string, lang_read(object, sizeof string), sizeof string);
    Chars old = chars_at(object);
    check_position(at, old.length);
    if (removed > old.length - at) removed = old.length - at;
    size_t tail = (size_t)(old.length - at - removed);
    string.size = at + with.length + tail;
    if (least_capacity < string.size) least_capacity = string.size;
    LangPtr old_data = string.data;
    if (least_capacity > string.capacity || (!old_data && string.size)) {
        uint64_t doubled = string.capacity * 2;
        if (least_capacity > string.capacity) string.capacity = least_capacity > doubled ? least_capacity : doubled;
        if (string.capacity < SHORT_CAPACITY) string.capacity = SHORT_CAPACITY;
        string.data = lang_alloc(string.capacity < UINT32_MAX ? string.capacity + 1 : UINT32_MAX);
        spend_bytes(string.capacity);
    }
    if (string.data) {
        char *bytes = lang_write(string.data, string.size + 1);
        // Moving the tail could overwrite the new text, if that is part of this string.
        void *copy = tail && with.length ? heap_copy(with.bytes, with.length) : NULL;
        if (string.data != old_data) memcpy(bytes, old.bytes, (size_t)at);
        memmove(bytes + at + with.length, old.bytes + at + removed, tail);
        memmove(bytes + at, copy ? copy : with.bytes, with.length);
        bytes[string.size] = '\0';
        heap_free(copy);
    }
    spend(SPLICE_WORK);
    if (string.data != old_data) lang_kill(old_data, "was moved when its string grew");
    memcpy(lang_write(object, sizeof string), &string, sizeof string);
}

void string_splice(LangPtr string, uint64_t at, uint64_t removed, Chars with) { splice(string, at, removed, with, 0); }

static void start_string(LangPtr object, Chars chars) {
    String empty = {.capacity = chars.length > SHORT_CAPACITY ? chars.length : SHORT_CAPACITY};
    memcpy(lang_write(object, sizeof empty), &empty, sizeof empty);
    if (chars.length) string_splice(object, 0, 0, chars);
}

static void construct(LangCall *call) { start_string(call->self, call->count ? chars_arg(call, 0) : (Chars){"", 0}); }

static void destroy(LangCall *call) { lang_kill(read_span(call->self).data, "was destroyed with its string"); }

// Moves, for the constructor and (with data) for assignment.
static void take(LangCall *call) {
    call->result.p = call->self;
    if (call->self == call->args[0].p) return;
    if (call->data) lang_kill(read_span(call->self).data, "was replaced when its string was assigned to");
    const void *from = lang_read(call->args[0].p, sizeof(String));
    memmove(lang_write(call->self, sizeof(String)), from, sizeof(String));
    start_string(call->args[0].p, (Chars){"", 0});
}

enum { ASSIGN, APPEND, INSERT, REPLACE };

static void edit(LangCall *call) {
    uint64_t at = 0, removed = call->data == ASSIGN ? UINT64_MAX : 0;
    if (call->data == APPEND) at = read_span(call->self).size;
    if (call->data >= INSERT) at = call->args[0].u;
    if (call->data == REPLACE) removed = call->args[1].u;
    string_splice(call->self, at, removed, chars_arg(call, call->count - 1));
    call->result.p = call->self;
}

static void reserve(LangCall *call) {
    splice(call->self, read_span(call->self).size, 0, (Chars){"", 0}, call->args[0].u);
}

static Chars left_operand(LangCall *call) { return call->count == 2 ? chars_arg(call, 0) : chars_at(call->self); }

static void concatenate(LangCall *call) {
    Chars left = left_operand(call);
    start_string(call->result.p, left);
    string_splice(call->result.p, left.length, 0, chars_arg(call, call->count - 1));
}

int64_t compare_chars(Chars a, Chars b) {
    uint32_t same = 0, shared = a.length < b.length ? a.length : b.length;
    while (same < shared && a.bytes[same] == b.bytes[same]) same++;
    spend_bytes(2 * (uint64_t)same);
    return same < shared ? (uint8_t)a.bytes[same] - (uint8_t)b.bytes[same] : (int64_t)a.length - b.length;
}

// The entry's data says which outcomes make the operator true; with none, the result is compare()'s.
enum { LESS = 1, EQUAL = 2, GREATER = 4 };

static void compare(LangCall *call) {
    Chars left = left_operand(call);
    int64_t order = compare_chars(left, chars_arg(call, call->count - 1));
    int outcome = order < 0 ? LESS : order ? GREATER : EQUAL;
    call->result.i = call->data ? (call->data & outcome) != 0 : order;
}

enum { BACKWARDS = 1, ANY_OF = 2, NONE_OF = 4 };

static void find(LangCall *call) {
    Chars text = chars_at(call->self), wanted = chars_arg(call, 0);
    bool is_set = call->data & (ANY_OF | NONE_OF);
    uint32_t length = is_set ? 1 : wanted.length;
    call->result.u = UINT64_MAX;
    if (length > text.length) return;
    uint64_t at = call->args[1].u, last = text.length - length;
    if (call->data & BACKWARDS && at > last) at = last;
    for (; at <= last; at += call->data & BACKWARDS ? UINT64_MAX : 1) {
        spend(1 + (int)(wanted.length / 8));
        if (is_set ? !memchr(wanted.bytes, text.bytes[at], wanted.length) == (call->data >= NONE_OF)
                   : !memcmp(text.bytes + at, wanted.bytes, length)) {
            call->result.u = at;
            return;
        }
    }
}

static void part(LangCall *call) {
    Span span = read_span(call->self);
    uint64_t at = call->args[0].u;
    check_position(at, span.size);
    span.data = lang_offset(span.data, (int64_t)at);
    span.size = call->args[1].u < span.size - at ? call->args[1].u : span.size - at;
    memcpy(lang_result(call), &span, sizeof span);
}

static void number_to_string(LangCall *call) {
    Text text = {0};
    LangType *type = call->types[0];
    add_number(&text, "", -1, (char)(is_real(type) ? 'f' : is_signed(type) ? 'd' : 'u'), call->args[0]);
    start_string(call->result.p, chars_of(&text));
    text_free(&text);
}

// clang-format off
#define OVERLOAD(native, data, before, type, after) {(before type after), native, data}
// Overloads whose last text is a string or a view, a C string, and a character.
#define FOR_STRINGS(native, data, before, after) \
    OVERLOAD(native, data, before, "const __chars &", after), OVERLOAD(native, data, before, "const char *", after)
#define FOR_TEXTS(native, data, before, after) FOR_STRINGS(native, data, before, after), OVERLOAD(native, data, before, "char", after)
#define COMPARISONS(X) X("==", EQUAL), X("!=", LESS | GREATER), X("<", LESS), X("<=", LESS | EQUAL), X(">", GREATER), \
    X(">=", GREATER | EQUAL)
#define FREE_COMPARISON(name, outcomes) {"bool operator" name "(const char *, const __chars &)", compare, outcomes}
#define MEMBER_COMPARISON(name, outcomes) FOR_STRINGS(compare, outcomes, "bool operator" name "(", ") const")
#define INTEGER_PARSER(name, T) \
    CPP(T name(const string &s, size_t *used = nullptr, int base = 10) { return __parse(s, used, base, (T)0); })
#define REAL_PARSER(name, T) CPP(T name(const string &s, size_t *used = nullptr) { return __parse(s, used, 0, (T)0); })

static const LangEntry strings[] = {
    CPP(struct __chars { char *__data; size_t __size; }),
    CPP(struct string_view : __chars {}),
    CPP(struct string : __chars { size_t __capacity, __unused; }),
    NATIVE(concatenate, 0, string operator+(const char *, const __chars &)),
    NATIVE(concatenate, 0, string operator+(char, const __chars &)),
    COMPARISONS(FREE_COMPARISON),
    NATIVE(number_to_string, 0, string to_string(int)),
    NATIVE(number_to_string, 0, string to_string(unsigned)),
    NATIVE(number_to_string, 0, string to_string(long)),
    NATIVE(number_to_string, 0, string to_string(unsigned long)),
    NATIVE(number_to_string, 0, string to_string(long long)),
    NATIVE(number_to_string, 0, string to_string(unsigned long long)),
    NATIVE(number_to_string, 0, string to_string(double)),
    CPP(template<class T> T __parse(const string &s, size_t *used, int base, T n) {
        const char *start = s.c_str();
        char *end;
        if constexpr (is_floating_point_v<T>) n = strtod(start, &end);
        else if constexpr (T(-1) > 0) n = strtoul(start, &end, base);
        else {
            long wide = n = strtol(start, &end, base);
            if (wide != strtol(start, &end, base) || (base == 10 && strtod(start, nullptr) / 2 > 0x1p62 && !*end))
                __fail("\"%.40s\" is out of range for this integer type, which throws std::out_of_range", start);
        }
        if (end == start) __fail("\"%.40s\" is not a number, which throws std::invalid_argument", start);
        if (used) *used = end - start;
        return n;
    }),
    INTEGER_PARSER(stoi, int), INTEGER_PARSER(stol, long), INTEGER_PARSER(stoll, long long),
    INTEGER_PARSER(stoul, unsigned long), INTEGER_PARSER(stoull, unsigned long long),
    REAL_PARSER(stof, float), REAL_PARSER(stod, double),
};

static const LangEntry chars[] = {
    CPP(using value_type = char),
    CPP(using iterator = char *),
    CPP(using const_iterator = const char *),
    CPP(static constexpr size_t npos = -1),
    CPP(size_t length() const { return __size; }),
    CPP(char *begin() { return __data; }),
    CPP(char *end() { return __data + __size; }),
    CPP(const char *begin() const { return __data; }),
    CPP(const char *end() const { return __data + __size; }),
    CPP(char *data() { return __data ? __data : (char *)""; }),
    CPP(const char *data() const { return __data ? __data : ""; }),
    CPP(char &__char_at(size_t i, size_t end) const {
        if (i >= end) __fail("index %ld is out of range for a string of length %zu", i, __size);
        return ((char *)data())[i];
    }),
    CPP(char &operator[](size_t i) { return __char_at(i, __size + 1); }),
    CPP(const char &operator[](size_t i) const { return __char_at(i, __size + 1); }),
    CPP(char &at(size_t i) { return __char_at(i, __size); }),
    CPP(const char &at(size_t i) const { return __char_at(i, __size); }),
    NATIVE(part, 0, string_view __part(size_t, size_t) const),
    COMPARISONS(MEMBER_COMPARISON),
    FOR_STRINGS(compare, 0, "int compare(", ") const"),
    CPP(int compare(size_t at, size_t n, string_view s) const { return __part(at, n).compare(s); }),
    FOR_TEXTS(find, 0, "size_t find(", ", size_t = 0) const"),
    FOR_TEXTS(find, ANY_OF, "size_t find_first_of(", ", size_t = 0) const"),
    FOR_TEXTS(find, NONE_OF, "size_t find_first_not_of(", ", size_t = 0) const"),
    FOR_TEXTS(find, BACKWARDS, "size_t rfind(", ", size_t = npos) const"),
    FOR_TEXTS(find, BACKWARDS | ANY_OF, "size_t find_last_of(", ", size_t = npos) const"),
    FOR_TEXTS(find, BACKWARDS | NONE_OF, "size_t find_last_not_of(", ", size_t = npos) const"),
    CPP(size_t find(const char *s, size_t at, size_t n) const { return find(string_view(s, n), at); }),
    CPP(template<class S> bool contains(const S &s) const { return find(s) != npos; }),
    CPP(template<class S> bool starts_with(const S &s) const { return !rfind(s, 0); }),
    CPP(template<class S> bool ends_with(const S &s) const {
        size_t n = (string() + s).size();
        return n <= __size && find(s, __size - n) != npos;
    }),
};

static const LangEntry string_view[] = {
    CPP(constexpr Self(const char *s, size_t n) : __chars{(char *)s, n} {}),
    CPP(constexpr Self() : Self(nullptr, 0) {}),
    CPP(constexpr Self(const char *s) : Self(s, strlen(s)) {}),
    CPP(Self(const string &s) : Self(s.data(), s.__size) {}),
    NATIVE(part, 0, string_view substr(size_t = 0, size_t = npos) const),
    CPP(void remove_prefix(size_t n) { *this = substr(n); }),
    CPP(void remove_suffix(size_t n) { __size = substr(n).__size; }),
};

static const LangEntry string[] = {
    NATIVE(construct, 0, Self()),
    NATIVE(construct, 0, Self(const char *)),
    NATIVE(construct, 0, Self(const Self &)),
    NATIVE(construct, 0, explicit Self(const string_view &)),
    NATIVE(take, 0, Self(Self &&)),
    CPP(Self(const char *s, size_t n) : Self(string_view(s, n)) {}),
    CPP(Self(const Self &s, size_t at, size_t n = npos) : Self(s.__part(at, n)) {}),
    CPP(Self(size_t n, char c) : Self() { resize(n, c); }),
    CPP(Self(initializer_list<char> s) : Self(s.begin(), s.size()) {}),
    CPP(template<class I> requires(!is_arithmetic_v<I>) Self(I a, I b) : Self() { for (; a != b; ++a) *this += *a; }),
    NATIVE(destroy, 0, ~Self()),
    NATIVE(edit, ASSIGN, Self &operator=(const Self &)),
    NATIVE(take, 1, Self &operator=(Self &&)),
    CPP(Self &operator=(initializer_list<char> s) { return *this = Self(s); }),
    FOR_TEXTS(edit, ASSIGN, "Self &operator=(", ")"),
    FOR_TEXTS(edit, APPEND, "Self &operator+=(", ")"),
    FOR_TEXTS(concatenate, 0, "Self operator+(", ") const"),
    CPP(template<class T> requires(is_arithmetic_v<T>) Self operator+(T) const =
        delete("a number cannot be added to a string|Convert it with std::to_string.")),
    FOR_STRINGS(edit, ASSIGN, "Self &assign(", ")"),
    FOR_STRINGS(edit, APPEND, "Self &append(", ")"),
    FOR_STRINGS(edit, INSERT, "Self &insert(size_t, ", ")"),
    FOR_STRINGS(edit, REPLACE, "Self &replace(size_t, size_t, ", ")"),
    NATIVE(edit, APPEND, void push_back(char)),
    NATIVE(reserve, 0, void reserve(size_t)),
    CPP(template<class A, class B, class... C> Self &assign(const A &a, const B &b, C... c) { return *this = Self(a, b, c...); }),
    CPP(template<class A, class B, class... C> Self &append(const A &a, const B &b, C... c) { return *this += Self(a, b, c...); }),
    CPP(Self &insert(size_t at, size_t n, char c) { return insert(at, Self(n, c)); }),
    CPP(char *insert(const char *at, char c) { long i = at - __data; insert(i, 1, c); return __data + i; }),
    CPP(template<class... A> char *insert(const char *at, const A &...a) { long i = at - __data; insert(i, Self(a...)); return __data + i; }),
    CPP(template<class... A> Self &replace(const char *a, const char *b, const A &...s) { return replace(a - __data, b - a, Self(s...)); }),
    CPP(Self &erase(size_t at = 0, size_t n = npos) { return replace(at, n, ""); }),
    CPP(char *erase(const char *a, const char *b) { erase(a - __data, b - a); return (char *)a; }),
    CPP(char *erase(const char *at) { return erase(at, at + 1); }),
    CPP(void pop_back() { __need_item("pop_back"); erase(__size - 1); }),
    CPP(void clear() { erase(); }),
    CPP(void resize(size_t n, char c = 0) {
        if (n <= __size) return (void)erase(n);
        reserve(n);
        push_back(c);
        memset(end(), c, n - __size);
        __data[__size = n] = 0;
    }),
    CPP(void swap(Self &s) { __swap_bytes(this, &s, sizeof s); }),
    CPP(void shrink_to_fit() { Self(*this).swap(*this); }),
    CPP(size_t capacity() const { return __capacity; }),
    CPP(const char *c_str() const { return __data ? __data : ""; }),
    CPP(Self substr(size_t at = 0, size_t n = npos) const { return Self(__part(at, n)); }),
};

DEFINE_LIBRARY(std_string,
    LANG_SECTION("std", strings),
    LANG_SECTION("std::__chars", chars),
    LANG_SECTION("std::string_view", string_view),
    LANG_SECTION("std::string", string));
// clang-format on
