// <bit>, and the comparisons of <utility> that mind signs.
#pragma once

namespace std {

enum class endian { little = 1234, big = 4321, native = 1234 };
template <class T> constexpr int popcount(T x) { return x ? (x & 1) + std::popcount(T(x >> 1)) : 0; }
template <class T> constexpr int bit_width(T x) { return x ? 1 + std::bit_width(T(x >> 1)) : 0; }
template <class T> constexpr int countl_zero(T x) { return 8 * sizeof x - std::bit_width(x); }
template <class T> constexpr int countr_zero(T x) { return std::popcount(T(~x & (x - 1))); }
template <class T> constexpr int countl_one(T x) { return std::countl_zero(T(~x)); }
template <class T> constexpr int countr_one(T x) { return std::countr_zero(T(~x)); }
template <class T> constexpr bool has_single_bit(T x) { return std::popcount(x) == 1; }
template <class T> constexpr T bit_floor(T x) { return x ? T(1) << (std::bit_width(x) - 1) : 0; }
template <class T> constexpr T bit_ceil(T x) { return x > 1 ? T(1) << std::bit_width(T(x - 1)) : 1; }
template <class T> constexpr T rotl(T x, int n) {
    return x << (n & (8 * sizeof x - 1)) | x >> (-n & (8 * sizeof x - 1));
}
template <class T> constexpr T rotr(T x, int n) { return std::rotl(x, -n); }

template <class T, class U> constexpr bool cmp_less(T a, U b) { return (a < 0) != (b < 0) ? a < 0 : a < b; }
template <class T, class U> constexpr bool cmp_greater(T a, U b) { return std::cmp_less(b, a); }
template <class T, class U> constexpr bool cmp_less_equal(T a, U b) { return !std::cmp_less(b, a); }
template <class T, class U> constexpr bool cmp_greater_equal(T a, U b) { return !std::cmp_less(a, b); }
template <class T, class U> constexpr bool cmp_equal(T a, U b) { return (a < 0) == (b < 0) && a == b; }
template <class T, class U> constexpr bool cmp_not_equal(T a, U b) { return !std::cmp_equal(a, b); }

} // namespace std
