// <cstddef>, <cstdint>, <utility>, <limits>, <iterator>, and the helpers of the other parts.
#pragma once

using size_t = unsigned long;
using ssize_t = long;
using ptrdiff_t = long;
using intptr_t = long;
using uintptr_t = unsigned long;
using intmax_t = long;
using uintmax_t = unsigned long;
using int8_t = signed char;
using uint8_t = unsigned char;
using int16_t = short;
using uint16_t = unsigned short;
using int32_t = int;
using uint32_t = unsigned;
using int64_t = long;
using uint64_t = unsigned long;
using uint = unsigned;
using nullptr_t = decltype(nullptr);
[[native(allocate)]] void *__allocate(size_t count, size_t size);

// The cause completes "it ... on line N", and is a literal.
[[native(release)]] void __release(const void *, const char *cause);

// Aborts with a diagnostic: its code, a hint or nullptr, and its message as printf takes it.
[[native(fail)]] void __fail(const char *code, const char *hint, const char *format, ...);
// The same, for a warning.
[[native(warn)]] void __warn(const char *code, const char *hint, const char *format, ...);
[[native(swap_bytes)]] void __swap_bytes(void *, void *, size_t);
void __assert_fail(const char *text) { __fail("assertion-failed", nullptr, "assertion failed: %s", text); }

namespace std {

namespace literals {}
namespace string_literals {}
namespace string_view_literals {}
namespace chrono_literals {}

template <class T> [[shown_by(show_block)]] struct initializer_list {
    const T *__data = nullptr;
    size_t __size = 0;

    using value_type = T;
    using iterator = const T *;
    using const_iterator = const T *;
    const T *begin() const { return __data; }
    const T *end() const { return __data + __size; }
    size_t size() const { return __size; }
};
template <class T> [[native(same_object)]] auto move(T &&) -> __unref(T) &&;
template <class T, class U> [[native(same_object)]] T &&forward(U &&);
template <class T> [[native(same_object)]] const T &as_const(T &);
template <class T> [[native(same_object)]] T *addressof(T &);
enum class byte : unsigned char {};
byte operator|(byte a, byte b) { return byte(int(a) | int(b)); }
byte operator&(byte a, byte b) { return byte(int(a) & int(b)); }
byte operator^(byte a, byte b) { return byte(int(a) ^ int(b)); }
byte operator~(byte a) { return byte(~int(a)); }
byte operator<<(byte a, int n) { return byte(int(a) << n); }
byte operator>>(byte a, int n) { return byte(int(a) >> n); }
byte &operator|=(byte &a, byte b) { return a = a | b; }
byte &operator&=(byte &a, byte b) { return a = a & b; }
byte &operator^=(byte &a, byte b) { return a = a ^ b; }
byte &operator<<=(byte &a, int n) { return a = a << n; }
byte &operator>>=(byte &a, int n) { return a = a >> n; }
template <class T> T &&declval();
template <class T> void swap(T &a, T &b) {
    T held((T &&) a);
    a = (T &&) b;
    b = (T &&) held;
}
template <class T, size_t N> void swap(T (&a)[N], T (&b)[N]) { std::swap_ranges(a + 0, a + N, b + 0); }
template <class T, class U = T> T exchange(T &a, U &&b) {
    T old((T &&) a);
    a = (U &&) b;
    return old;
}
template <class T, class U> T bit_cast(const U &from) { return *(const T *)&from; }

// It is only a name: the containers get their memory for themselves, and take no other allocator.
template <class T> struct allocator {
    using value_type = T;
    T *allocate(size_t n) { return (T *)__allocate(n, sizeof(T)); }
    void deallocate(T *p, size_t) { free(p); }
};

// C++20 lets parentheses initialise an aggregate.
template <class T, class... A> T *construct_at(T *at, A &&...a) {
    if constexpr (!__is_constructible(T, A && ...) && __is_class(T))
        return new ((void *)at) T{(A &&) a...};
    else
        return new ((void *)at) T((A &&) a...);
}
template <class T> void destroy_at(T *at) { at->~T(); }
template <class T> void destroy(T *a, T *b) {
    if constexpr (__ability(T, 5) != 1)
        for (; a != b; ++a) a->~T();
}

template <class T> struct numeric_limits {
    static constexpr bool is_integer = is_integral_v<T>;
    static constexpr bool is_signed = T(-1) < T(0);
    static constexpr bool is_specialized = is_arithmetic_v<T>;
    static constexpr bool is_iec559 = !is_integer;
    static constexpr bool has_infinity = !is_integer;
    static constexpr bool has_quiet_NaN = !is_integer;
    static constexpr bool __is_float = __is_same(__bare(T), float);
    static constexpr int digits = __is_same(__bare(T), bool) ? 1
                                  : is_integer               ? 8 * sizeof(T) - is_signed
                                  : __is_float               ? 24
                                                             : 53;
    static constexpr int digits10 = (digits - !is_integer) * 643 / 2136;
    static constexpr int max_digits10 = is_integer ? 0 : __is_float ? 9 : 17;

    static constexpr T max() {
        if constexpr (is_integer)
            return ~0UL >> (64 - digits);
        else
            return __is_float ? 0x1.fffffep127 : 0x1.fffffffffffffp1023;
    }
    static constexpr T lowest() { return is_signed ? -max() - is_integer : 0; }
    static constexpr T min() {
        if constexpr (is_integer)
            return lowest();
        else
            return __is_float ? 0x1p-126 : 0x1p-1022;
    }
    static constexpr T epsilon() { return is_integer ? 0 : __is_float ? 0x1p-23 : 0x1p-52; }
    static constexpr T infinity() { return is_integer ? 0 : 1e999; }
    static constexpr T denorm_min() { return is_integer ? 0 : min() * epsilon(); }
    static T quiet_NaN() { return is_integer ? 0 : nan(""); }
};
template <class T> using __unproxied = __if(__has_member(T, __bit), bool, T);
template <class I> using __value_of = __unproxied<__bare(decltype(*__declval(I &)))>;
template <class C> auto begin(C &c) { return c.begin(); }
template <class C> auto end(C &c) { return c.end(); }
template <class T, size_t N> T *begin(T (&c)[N]) { return c; }
template <class T, size_t N> T *end(T (&c)[N]) { return c + N; }
template <class C> auto cbegin(const C &c) { return std::begin(c); }
template <class C> auto cend(const C &c) { return std::end(c); }
template <class C> auto rbegin(C &c) { return std::make_reverse_iterator(std::end(c)); }
template <class C> auto rend(C &c) { return std::make_reverse_iterator(std::begin(c)); }
template <class C>
requires(__has_member(C, size)) constexpr size_t size(const C &c) { return c.size(); }
template <class T, size_t N> constexpr size_t size(T (&)[N]) { return N; }
template <class C> long ssize(const C &c) { return std::size(c); }
template <class C> bool empty(const C &c) { return !std::size(c); }
template <class C> auto data(C &c) { return std::begin(c); }
template <class I> using reverse_iterator = __reversed<I>;
template <class I> long distance(I a, I b) {
    if constexpr (is_pointer_v<I>)
        return b - a;
    else {
        long n = 0;
        for (; a != b; ++a) n++;
        return n;
    }
}
template <class I> I next(I a, long n = 1) {
    if constexpr (is_pointer_v<I>)
        return a + n;
    else {
        for (; n > 0; n--) ++a;
        if constexpr (__has_member(I, operator--))
            for (; n < 0; n++) --a;
        return a;
    }
}
template <class I> I prev(I a, long n = 1) { return std::next(a, -n); }
template <class I> void advance(I &a, long n) { a = std::next(a, n); }
template <class I> [[shown_by(show_iterator)]] struct __reversed {
    I __at;
    static constexpr long __step = -1;
    I base() const { return __at; }
    decltype(auto) operator*() const {
        I a = __at;
        return *--a;
    }
    template <class J> operator __reversed<J>() const { return {__at}; }
};
template <class I> __reversed<I> make_reverse_iterator(I a) { return {a}; }
template <class C, int Where> struct __inserter {
    C *__into;
    Self &operator*() { return *this; }
    Self &operator++() { return *this; }
    Self &operator++(int) { return *this; }
    template <class T>
    requires(!__is_same(__bare(T), Self)) void operator=(T &&a) {
        if constexpr (Where)
            __into->push_back((T &&) a);
        else
            __into->push_front((T &&) a);
    }
};
template <class C> __inserter<C, 1> back_inserter(C &c) { return {&c}; }

// For iterators that wrap another, `__at`, and go its way or against it.
[[members_of(__reversed, __slot_iterator, __bit_iterator)]] struct wrapping_iterator_members {
    auto operator->() const { return &**this; }
    auto operator[](long n) const -> decltype(auto) { return *(*this + n); }
    Self &operator+=(long n) {
        __at = std::next(__at, n * __step);
        return *this;
    }
    Self &operator-=(long n) { return *this += -n; }
    Self &operator++() { return *this += 1; }
    Self &operator--() { return *this += -1; }
    Self operator+(long n) const {
        Self a = *this;
        return a += n;
    }
    Self operator-(long n) const { return *this + -n; }
    template <class J>
    requires(__has_member(J, __at)) long operator-(const J &b) const { return (__at - b.__at) * __step; }
    bool operator<(const Self &b) const { return *this - b < 0; }
};

[[members_of(__reversed, __slot_iterator, __node_iterator, __bit_iterator)]] struct iterator_members {
    Self operator++(int) {
        Self a = *this;
        ++*this;
        return a;
    }
    Self operator--(int) {
        Self a = *this;
        --*this;
        return a;
    }
};

[[members_of(__reversed, __slot_iterator, __node_iterator)]] struct compared_iterator_members {
    template <class J> bool operator==(const J &b) const { return __at == b.__at; }
    template <class J> bool operator!=(const J &b) const { return __at != b.__at; }
};

[[members_of(vector, array, deque, list, map, multimap, set, multiset, __reversed, __slot_iterator, pair, variant,
             unique_ptr, shared_ptr, type_index, __wide_view, __wide_string)]] struct ordered_members {
    bool operator>(const Self &b) const { return b < *this; }
    bool operator<=(const Self &b) const { return !(b < *this); }
    bool operator>=(const Self &b) const { return !(*this < b); }
};

[[members_of(vector, array, deque, list, map, multimap, set, multiset)]] struct comparable_range_members {
    bool operator==(const Self &b) const { return size() == b.size() && std::equal(begin(), end(), b.begin()); }
    bool operator!=(const Self &b) const { return !(*this == b); }
    bool operator<(const Self &b) const { return std::lexicographical_compare(begin(), end(), b.begin(), b.end()); }
};

[[members_of(vector, array, deque, list, map, multimap, set, multiset, unordered_map, unordered_set, unordered_multimap,
             unordered_multiset, span, __chars)]] struct range_members {
    using size_type = size_t;
    using difference_type = long;
    using pointer = value_type *;
    using const_pointer = const value_type *;
    using reference = value_type &;
    using const_reference = const value_type &;
    using reverse_iterator = __reversed<iterator>;
    using const_reverse_iterator = __reversed<const_iterator>;
    constexpr size_t size() const { return __size; }
    bool empty() const { return !__size; }
    const_iterator cbegin() const { return begin(); }
    const_iterator cend() const { return end(); }
    reverse_iterator rbegin() { return {end()}; }
    reverse_iterator rend() { return {begin()}; }
    const_reverse_iterator rbegin() const { return {end()}; }
    const_reverse_iterator rend() const { return {begin()}; }
    const_reverse_iterator crbegin() const { return {end()}; }
    const_reverse_iterator crend() const { return {begin()}; }
    void __need_item(const char *call) const {
        if (!__size)
            __fail("undefined-behaviour", "Check empty() first.", "%s() was called on an empty container", call);
    }
    value_type &front() {
        __need_item("front");
        return *begin();
    }
    value_type &back() {
        __need_item("back");
        auto a = end();
        return *--a;
    }
    const value_type &front() const { return ((Self *)this)->front(); }
    const value_type &back() const { return ((Self *)this)->back(); }
};

} // namespace std
