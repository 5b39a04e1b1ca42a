// <cstddef>, <cstdint>, <utility>, <type_traits>, <limits>, <iterator>, and the helpers of the other parts.
#include "native/std/std.h"

#include <string.h>

static void same_object(LangCall *call) { call->result = call->args[0]; }

static void allocate(LangCall *call) {
    uint64_t count = call->args[0].u > UINT32_MAX ? UINT32_MAX : call->args[0].u;
    call->result.p = lang_alloc(count * call->args[1].u);
    spend_bytes(count * call->args[1].u);
}

static void release(LangCall *call) {
    if (!*call->cache) *call->cache = (void *)name_text(name_of(lang_string(call->args[1].p, NULL)));
    lang_kill(call->args[0].p, *call->cache);
}

static void fail(LangCall *call) {
    Text text = {0};
    add_formatted(&text, call, 0);
    char *message = text_string(&text);
    char *hint = strchr(lang_string(call->args[0].p, NULL), '|') ? strrchr(message, '|') : NULL;
    if (hint) *hint++ = '\0';
    stop_aborted(hint, "%s", message);
}

static void swap_bytes(LangCall *call) {
    uint64_t size = call->args[2].u;
    void *first = heap_copy(lang_read(call->args[0].p, size), (size_t)size);
    const void *second = lang_read(call->args[1].p, size);
    memmove(lang_write(call->args[0].p, size), second, (size_t)size);
    memcpy(lang_write(call->args[1].p, size), first, (size_t)size);
    heap_free(first);
}

_Static_assert(TYPE_BOOL == 1 && TYPE_ULLONG == 12 && TYPE_DOUBLE == 14 && TYPE_POINTER == 17 && TYPE_ARRAY == 20 &&
                   LANG_COPY == 1 && LANG_MOVE == 2 && LANG_DESTROY == 5 && LANG_TRIVIAL == 1,
               "the traits below spell these numbers out");

// clang-format off
static const LangEntry globals[] = {
    CPP(using size_t = unsigned long), CPP(using ssize_t = long), CPP(using ptrdiff_t = long),
    CPP(using intptr_t = long), CPP(using uintptr_t = unsigned long),
    CPP(using intmax_t = long), CPP(using uintmax_t = unsigned long),
    CPP(using int8_t = signed char), CPP(using uint8_t = unsigned char),
    CPP(using int16_t = short), CPP(using uint16_t = unsigned short),
    CPP(using int32_t = int), CPP(using uint32_t = unsigned),
    CPP(using int64_t = long), CPP(using uint64_t = unsigned long),
    CPP(using uint = unsigned),
    CPP(using nullptr_t = decltype(nullptr)),
    NATIVE(allocate, 0, void *__allocate(size_t count, size_t size)),
    // The cause completes "it ... on line N", and is a literal.
    NATIVE(release, 0, void __release(const void *, const char *cause)),
    // Aborts with a printf format, "message" or "message|hint".
    NATIVE(fail, 0, void __fail(const char *, ...)),
    NATIVE(swap_bytes, 0, void __swap_bytes(void *, void *, size_t)),
    CPP(void __assert_fail(const char *text) { __fail("assertion failed: %s", text); }),
};

#define TRAIT(name, ...) CPP(template<class T> constexpr bool name##_v = __VA_ARGS__), \
    CPP(template<class T> struct name { static constexpr bool value = name##_v<T>; })
#define RELATION(name, ...) CPP(template<class T, class U> constexpr bool name##_v = __VA_ARGS__), \
    CPP(template<class T, class U> struct name { static constexpr bool value = name##_v<T, U>; })
#define TRANSFORM(name, ...) CPP(template<class T> using name##_t = __VA_ARGS__), \
    CPP(template<class T> struct name { using type = name##_t<T>; })

static const LangEntry utilities[] = {
    CPP(namespace literals {}), CPP(namespace string_literals {}), CPP(namespace string_view_literals {}),
    CPP(template<class T> struct initializer_list { const T *__data = nullptr; size_t __size = 0; }),
    NATIVE(same_object, 0, template<class T> auto move(T &&) -> __unref(T) &&),
    NATIVE(same_object, 0, template<class T, class U> T &&forward(U &&)),
    NATIVE(same_object, 0, template<class T> const T &as_const(T &)),
    NATIVE(same_object, 0, template<class T> T *addressof(T &)),
    CPP(template<class T> T &&declval()),
    CPP(template<class T> void swap(T &a, T &b) { T held((T &&)a); a = (T &&)b; b = (T &&)held; }),
    CPP(template<class T, size_t N> void swap(T (&a)[N], T (&b)[N]) { std::swap_ranges(a + 0, a + N, b + 0); }),
    CPP(template<class T, class U = T> T exchange(T &a, U &&b) { T old((T &&)a); a = (U &&)b; return old; }),
    CPP(template<class T> constexpr auto to_underlying(T a) { return (__target(T))a; }),
    // C++20 lets parentheses initialise an aggregate.
    CPP(template<class T, class... A> T *construct_at(T *at, A &&...a) {
        if constexpr (!__is_constructible(T, A &&...) && __is_class(T)) return new ((void *)at) T{(A &&)a...};
        else return new ((void *)at) T((A &&)a...);
    }),
    CPP(template<class T> void destroy_at(T *at) { at->~T(); }),
    CPP(template<class T> void destroy(T *a, T *b) { if constexpr (__ability(T, 5) != 1) for (; a != b; ++a) a->~T(); }),

    TRAIT(is_integral, __kind(T) >= 1 && __kind(T) <= 12),
    TRAIT(is_floating_point, __kind(T) == 13 || __kind(T) == 14),
    TRAIT(is_arithmetic, __kind(T) >= 1 && __kind(T) <= 14),
    TRAIT(is_pointer, __kind(T) == 17),
    TRAIT(is_reference, !__is_same(T, __unref(T))),
    TRAIT(is_array, __kind(T) == 20),
    TRAIT(is_enum, __is_enum(T)),
    TRAIT(is_class, __is_class(T)),
    TRAIT(is_empty, __is_empty(T)),
    TRAIT(is_const, __is_const(T)),
    TRAIT(is_default_constructible, __ability(T, 0) != 0),
    TRAIT(is_copy_constructible, __ability(T, 1) != 0),
    TRAIT(is_move_constructible, __ability(T, 2) != 0),
    TRAIT(is_trivially_destructible, __ability(T, 5) == 1),
    TRAIT(is_trivially_copyable, __ability(T, 1) < 2 && __ability(T, 2) < 2 && __ability(T, 3) < 2 &&
                                 __ability(T, 4) < 2 && __ability(T, 5) == 1),
    TRAIT(is_trivial, is_trivially_copyable_v<T> && __ability(T, 0) == 1),
    RELATION(is_same, __is_same(T, U)),
    RELATION(is_base_of, __is_base_of(T, U)),
    RELATION(is_convertible, __is_convertible(T, U)),
    TRANSFORM(decay, __decay(T)),
    TRANSFORM(remove_reference, __unref(T)),
    TRANSFORM(remove_cvref, __bare(T)),
    TRANSFORM(remove_const, __if(is_reference_v<T>, T, __bare(T))),
    TRANSFORM(underlying_type, __target(T)),
    CPP(template<bool B, class T, class U> using conditional_t = __if(B, T, U)),

    CPP(template<class T> struct numeric_limits {
        static constexpr bool is_integer = is_integral_v<T>, is_signed = T(-1) < T(0), has_infinity = !is_integer;
        static constexpr bool __is_float = __is_same(T, float);
        static constexpr int digits = __is_same(T, bool) ? 1 : is_integer ? 8 * sizeof(T) - is_signed : __is_float ? 24 : 53;
        static constexpr int digits10 = (digits - !is_integer) * 643 / 2136, max_digits10 = is_integer ? 0 : __is_float ? 9 : 17;
    }),

    CPP(template<class I> using __value_of = __bare(decltype(*__declval(I &)))),
    CPP(template<class C> auto begin(C &c) { return c.begin(); }),
    CPP(template<class C> auto end(C &c) { return c.end(); }),
    CPP(template<class T, size_t N> T *begin(T (&c)[N]) { return c; }),
    CPP(template<class T, size_t N> T *end(T (&c)[N]) { return c + N; }),
    CPP(template<class C> auto cbegin(const C &c) { return std::begin(c); }),
    CPP(template<class C> auto cend(const C &c) { return std::end(c); }),
    CPP(template<class C> auto rbegin(C &c) { return std::make_reverse_iterator(std::end(c)); }),
    CPP(template<class C> auto rend(C &c) { return std::make_reverse_iterator(std::begin(c)); }),
    CPP(template<class C> constexpr size_t size(const C &c) { return c.size(); }),
    CPP(template<class T, size_t N> constexpr size_t size(T (&)[N]) { return N; }),
    CPP(template<class C> long ssize(const C &c) { return std::size(c); }),
    CPP(template<class C> bool empty(const C &c) { return !std::size(c); }),
    CPP(template<class C> auto data(C &c) { return std::begin(c); }),
    CPP(template<class I> long distance(I a, I b) {
        if constexpr (is_pointer_v<I>) return b - a;
        else { long n = 0; for (; a != b; ++a) n++; return n; }
    }),
    CPP(template<class I> I next(I a, long n = 1) {
        if constexpr (is_pointer_v<I>) return a + n;
        else { for (; n > 0; n--) ++a; for (; n < 0; n++) --a; return a; }
    }),
    CPP(template<class I> I prev(I a, long n = 1) { return std::next(a, -n); }),
    CPP(template<class I> void advance(I &a, long n) { a = std::next(a, n); }),
    CPP(template<class I> struct __reversed {
        I __at;
        static constexpr long __step = -1;
        I base() const { return __at; }
        decltype(auto) operator*() const { I a = __at; return *--a; }
        template<class J> operator __reversed<J>() const { return {__at}; }
    }),
    CPP(template<class I> __reversed<I> make_reverse_iterator(I a) { return {a}; }),
    CPP(template<class C, int Where> struct __inserter {
        C *__into;
        Self &operator*() { return *this; }
        Self &operator++() { return *this; }
        Self &operator++(int) { return *this; }
        template<class T> requires(!__is_same(__bare(T), Self)) void operator=(T &&a) {
            if constexpr (Where) __into->push_back((T &&)a); else __into->push_front((T &&)a);
        }
    }),
    CPP(template<class C> __inserter<C, 1> back_inserter(C &c) { return {&c}; }),
    CPP(template<class C> __inserter<C, 0> front_inserter(C &c) { return {&c}; }),
    CPP(template<class C, class I> struct __inserter_at {
        C *__into;
        I __at;
        Self &operator*() { return *this; }
        Self &operator++() { return *this; }
        void operator=(const typename C::value_type &a) { __at = __into->insert(__at, a); ++__at; }
    }),
    CPP(template<class C, class I> __inserter_at<C, I> inserter(C &c, I at) { return {&c, at}; }),
};

static const LangEntry limits[] = {
    CPP(static constexpr T max() {
        if constexpr (is_integer) return ~0UL >> (64 - digits);
        else return __is_float ? 0x1.fffffep127 : 0x1.fffffffffffffp1023;
    }),
    CPP(static constexpr T lowest() { return is_signed ? -max() - is_integer : 0; }),
    CPP(static constexpr T min() { if constexpr (is_integer) return lowest(); else return __is_float ? 0x1p-126 : 0x1p-1022; }),
    CPP(static constexpr T epsilon() { return is_integer ? 0 : __is_float ? 0x1p-23 : 0x1p-52; }),
    CPP(static constexpr T infinity() { return is_integer ? 0 : 1e999; }),
    CPP(static T quiet_NaN() { return is_integer ? 0 : nan(""); }),
};

static const LangEntry initializer_list[] = {
    CPP(const T *begin() const { return __data; }),
    CPP(const T *end() const { return __data + __size; }),
    CPP(size_t size() const { return __size; }),
};

// For iterators that wrap another, `__at`, and go its way or against it.
static const LangEntry wrapping_iterator[] = {
    CPP(auto operator->() const { return &**this; }),
    CPP(auto operator[](long n) const -> decltype(auto) { return *(*this + n); }),
    CPP(Self &operator+=(long n) { __at = std::next(__at, n * __step); return *this; }),
    CPP(Self &operator-=(long n) { return *this += -n; }),
    CPP(Self &operator++() { return *this += 1; }),
    CPP(Self &operator--() { return *this += -1; }),
    CPP(Self operator+(long n) const { Self a = *this; return a += n; }),
    CPP(Self operator-(long n) const { return *this + -n; }),
    CPP(long operator-(const Self &b) const { return (__at - b.__at) * __step; }),
    CPP(bool operator<(const Self &b) const { return *this - b < 0; }),
};

static const LangEntry iterator[] = {
    CPP(Self operator++(int) { Self a = *this; ++*this; return a; }),
    CPP(Self operator--(int) { Self a = *this; --*this; return a; }),
    CPP(template<class J> bool operator==(const J &b) const { return __at == b.__at; }),
    CPP(template<class J> bool operator!=(const J &b) const { return __at != b.__at; }),
};

static const LangEntry ordered[] = {
    CPP(bool operator>(const Self &b) const { return b < *this; }),
    CPP(bool operator<=(const Self &b) const { return !(b < *this); }),
    CPP(bool operator>=(const Self &b) const { return !(*this < b); }),
};

static const LangEntry comparable_range[] = {
    CPP(bool operator==(const Self &b) const { return size() == b.size() && std::equal(begin(), end(), b.begin()); }),
    CPP(bool operator!=(const Self &b) const { return !(*this == b); }),
    CPP(bool operator<(const Self &b) const { return std::lexicographical_compare(begin(), end(), b.begin(), b.end()); }),
};

static const LangEntry range[] = {
    CPP(using size_type = size_t),
    CPP(using difference_type = long),
    CPP(using reference = value_type &),
    CPP(using const_reference = const value_type &),
    CPP(using reverse_iterator = __reversed<iterator>),
    CPP(using const_reverse_iterator = __reversed<const_iterator>),
    CPP(constexpr size_t size() const { return __size; }),
    CPP(bool empty() const { return !__size; }),
    CPP(const_iterator cbegin() const { return begin(); }),
    CPP(const_iterator cend() const { return end(); }),
    CPP(reverse_iterator rbegin() { return {end()}; }),
    CPP(reverse_iterator rend() { return {begin()}; }),
    CPP(const_reverse_iterator rbegin() const { return {end()}; }),
    CPP(const_reverse_iterator rend() const { return {begin()}; }),
    CPP(const_reverse_iterator crbegin() const { return {end()}; }),
    CPP(const_reverse_iterator crend() const { return {begin()}; }),
    CPP(void __need_item(const char *call) const {
        if (!__size) __fail("%s() was called on an empty container|Check empty() first.", call);
    }),
    CPP(value_type &front() { __need_item("front"); return *begin(); }),
    CPP(value_type &back() { __need_item("back"); auto a = end(); return *--a; }),
    CPP(const value_type &front() const { return ((Self *)this)->front(); }),
    CPP(const value_type &back() const { return ((Self *)this)->back(); }),
};

#define SORTED_RANGES "std::vector std::array std::deque std::list std::map std::multimap std::set std::multiset"
DEFINE_LIBRARY(std_utility,
    LANG_SECTION("", globals),
    LANG_SECTION("std", utilities),
    LANG_SECTION("std::numeric_limits", limits),
    LANG_SECTION("std::initializer_list", initializer_list),
    LANG_SECTION("std::__reversed std::__slot_iterator", wrapping_iterator),
    LANG_SECTION("std::__reversed std::__slot_iterator std::__node_iterator", iterator),
    LANG_SECTION(SORTED_RANGES " std::__reversed std::__slot_iterator std::pair std::tuple std::optional", ordered),
    LANG_SECTION(SORTED_RANGES, comparable_range),
    LANG_SECTION(SORTED_RANGES " std::unordered_map std::unordered_set std::span std::__chars", range));
// clang-format on
