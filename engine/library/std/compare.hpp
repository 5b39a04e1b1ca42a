// <compare>, and `<=>` for the library's own types. An ordering holds -1, 0 or 1, or 2 for values that are unordered.
#pragma once

template <class O> constexpr int __number_of_ordering(O ordering) { return ordering.__number; }
template <class O> constexpr O __ordering_of_number(int number) { return O{number}; }

template <class A, class B> constexpr auto __compare_scalars(A a, B b) {
    if constexpr (std::is_floating_point_v<A> || std::is_floating_point_v<B>)
        return std::partial_ordering{a < b ? -1 : b < a ? 1 : a == b ? 0 : 2};
    else
        return std::strong_ordering{a < b ? -1 : b < a ? 1 : 0};
}

// With `<=>` if there is one, and otherwise with `<`.
template <class A, class B> constexpr auto __compare_somehow(const A &a, const B &b) {
    if constexpr (requires { a <=> b; })
        return a <=> b;
    else
        return std::weak_ordering{a < b ? -1 : b < a ? 1 : 0};
}

namespace std {

struct partial_ordering {
    int __number;
    static constexpr Self less = {-1};
    static constexpr Self equivalent = {0};
    static constexpr Self greater = {1};
    static constexpr Self unordered = {2};
};
struct weak_ordering {
    int __number;
    static constexpr Self less = {-1};
    static constexpr Self equivalent = {0};
    static constexpr Self greater = {1};
    constexpr operator partial_ordering() const { return {__number}; }
};
struct strong_ordering {
    int __number;
    static constexpr Self less = {-1};
    static constexpr Self equal = {0};
    static constexpr Self equivalent = {0};
    static constexpr Self greater = {1};
    constexpr operator partial_ordering() const { return {__number}; }
    constexpr operator weak_ordering() const { return {__number}; }
};

// The other operand is always the literal 0.
[[members_of(partial_ordering, weak_ordering, strong_ordering)]] struct __ordering {
    constexpr bool operator==(Self b) const { return __number == b.__number; }
    constexpr bool operator==(int) const { return __number == 0; }
    constexpr bool operator<(int) const { return __number < 0; }
    constexpr bool operator<=(int) const { return __number <= 0; }
    constexpr bool operator>(int) const { return __number == 1; }
    constexpr bool operator>=(int) const { return __number == 0 || __number == 1; }
    constexpr Self operator<=>(int) const { return *this; }
    constexpr Self __reversed() const { return {__number == 2 ? 2 : -__number}; }
};
template <class O>
requires(__has_member(O, __reversed)) constexpr O operator<=>(int, O a) { return a.__reversed(); }
template <class O>
requires(__has_member(O, __reversed)) constexpr bool operator<(int, O a) { return a > 0; }
template <class O>
requires(__has_member(O, __reversed)) constexpr bool operator<=(int, O a) { return a >= 0; }
template <class O>
requires(__has_member(O, __reversed)) constexpr bool operator>(int, O a) { return a < 0; }
template <class O>
requires(__has_member(O, __reversed)) constexpr bool operator>=(int, O a) { return a <= 0; }

constexpr bool is_eq(partial_ordering a) { return a == 0; }
constexpr bool is_neq(partial_ordering a) { return a != 0; }
constexpr bool is_lt(partial_ordering a) { return a < 0; }
constexpr bool is_lteq(partial_ordering a) { return a <= 0; }
constexpr bool is_gt(partial_ordering a) { return a > 0; }
constexpr bool is_gteq(partial_ordering a) { return a >= 0; }

struct compare_three_way {
    template <class A, class B> constexpr auto operator()(const A &a, const B &b) const { return a <=> b; }
};
template <class A, class B = A>
using compare_three_way_result_t = decltype(__declval(const A &) <=> __declval(const B &));
template <class T>
concept three_way_comparable = requires(const T &a) {
    a <=> a;
};

template <class T, class U>
using __ordering_of = decltype(::__compare_somehow(__declval(const T &), __declval(const U &)));
template <class A, class B>
using __weaker = __if(__is_same(A, partial_ordering) || __is_same(B, strong_ordering), A, B);

template <class I, class J> auto lexicographical_compare_three_way(I a, I a_end, J b, J b_end) {
    using Ordering = decltype(::__compare_somehow(*a, *b));
    for (; a != a_end && b != b_end; ++a, ++b)
        if (Ordering order = ::__compare_somehow(*a, *b); order != 0) return order;
    return Ordering{a != a_end ? 1 : b != b_end ? -1 : 0};
}

strong_ordering operator<=>(const __chars &a, const __chars &b) { return {a < b ? -1 : b < a ? 1 : 0}; }
strong_ordering operator<=>(const __chars &a, const char *b) { return {a < b ? -1 : b < a ? 1 : 0}; }

template <class C>
requires(__is_std_sequence<C>) auto operator<=>(const C &a, const C &b) {
    return std::lexicographical_compare_three_way(a.begin(), a.end(), b.begin(), b.end());
}
template <class C>
constexpr bool __is_std_sequence = __is_library(C) && __has_member(C, begin) && __has_member(C, operator<) &&
                                   !__is_base_of(__chars, C);

template <size_t I, size_t N, class T, class U> auto __compare_items(const T &a, const U &b) {
    if constexpr (I == N) {
        return strong_ordering{0};
    } else {
        auto first = ::__compare_somehow(a.template __get<I>(), b.template __get<I>());
        using Ordering = __weaker<decltype(first), decltype(std::__compare_items<I + 1, N>(a, b))>;
        return Ordering{first != 0 ? first.__number : std::__compare_items<I + 1, N>(a, b).__number};
    }
}
template <class A, class B, class C, class D> auto operator<=>(const pair<A, B> &a, const pair<C, D> &b) {
    return std::__compare_items<0, 2>(a, b);
}
template <class... A, class... B> auto operator<=>(const tuple<A...> &a, const tuple<B...> &b) {
    return std::__compare_items<0, sizeof...(A)>(a, b);
}
template <class T, class U> auto operator<=>(const optional<T> &a, const optional<U> &b) {
    return a && b ? ::__compare_somehow(*a, *b) : __ordering_of<T, U>{a.has_value() - b.has_value()};
}
template <class T>
requires(__is_library(T) && __has_member(T, get) && __has_member(T, operator<)) auto operator<=>(const T &a,
                                                                                                 const T &b) {
    return a.get() <=> b.get();
}

namespace chrono {
template <class R, class P, class S, class Q> constexpr auto operator<=>(duration<R, P> a, duration<S, Q> b) {
    return decltype(a.count() <=> b.count()){a < b ? -1 : b < a ? 1 : a == b ? 0 : 2};
}
template <class C, class D, class E> auto operator<=>(const time_point<C, D> &a, const time_point<C, E> &b) {
    return a.time_since_epoch() <=> b.time_since_epoch();
}
} // namespace chrono

} // namespace std
