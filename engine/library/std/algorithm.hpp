// The commonest parts of <algorithm> and <numeric>.
#pragma once

namespace std {

template <class T> constexpr const T &min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> constexpr const T &max(const T &a, const T &b) { return a < b ? b : a; }
template <class T, class L> const T &min(const T &a, const T &b, L less) { return less(b, a) ? b : a; }
template <class T, class L> const T &max(const T &a, const T &b, L less) { return less(a, b) ? b : a; }
template <class T, class L = less<>> T min(initializer_list<T> a, L less = L()) {
    return *std::min_element(a.begin(), a.end(), less);
}
template <class T, class L = less<>> T max(initializer_list<T> a, L less = L()) {
    return *std::max_element(a.begin(), a.end(), less);
}
template <class T> constexpr const T &clamp(const T &a, const T &low, const T &high) {
    return a < low ? low : high < a ? high : a;
}
template <class T, class L> const T &clamp(const T &a, const T &low, const T &high, L less) {
    return less(a, low) ? low : less(high, a) ? high : a;
}
template <class I, class L = less<>> I min_element(I a, I b, L less = L()) {
    I best = a;
    if (a != b)
        while (++a != b)
            if (less(*a, *best)) best = a;
    return best;
}
template <class I, class L = less<>> I max_element(I a, I b, L less = L()) {
    I best = a;
    if (a != b)
        while (++a != b)
            if (less(*best, *a)) best = a;
    return best;
}
template <class I, class F> F for_each(I a, I b, F f) {
    for (; a != b; ++a) f(*a);
    return f;
}
template <class I, class T> I find(I a, I b, const T &x) {
    while (a != b && !(*a == x)) ++a;
    return a;
}
template <class I, class F> I find_if(I a, I b, F f) {
    while (a != b && !f(*a)) ++a;
    return a;
}
template <class I, class F> I find_if_not(I a, I b, F f) {
    while (a != b && f(*a)) ++a;
    return a;
}
template <class I, class F> bool all_of(I a, I b, F f) { return std::find_if_not(a, b, f) == b; }
template <class I, class F> bool any_of(I a, I b, F f) { return std::find_if(a, b, f) != b; }
template <class I, class F> bool none_of(I a, I b, F f) { return std::find_if(a, b, f) == b; }
template <class I, class T> long count(I a, I b, const T &x) {
    long n = 0;
    for (; a != b; ++a)
        if (*a == x) n++;
    return n;
}
template <class I, class F> long count_if(I a, I b, F f) {
    long n = 0;
    for (; a != b; ++a)
        if (f(*a)) n++;
    return n;
}
template <class I, class J, class F = equal_to<>>
requires(!__is_same(J, F)) bool equal(I a, I b, J c, F f = F()) {
    for (; a != b; ++a, ++c)
        if (!f(*a, *c)) return false;
    return true;
}
template <class I, class J, class F = equal_to<>> bool equal(I a, I b, J c, J d, F f = F()) {
    return std::distance(a, b) == std::distance(c, d) && std::equal(a, b, c, f);
}
template <class I, class J, class L = less<>> bool lexicographical_compare(I a, I b, J c, J d, L less = L()) {
    for (; c != d; ++a, ++c) {
        if (a == b || less(*a, *c)) return true;
        if (less(*c, *a)) break;
    }
    return false;
}
template <class I, class O> O copy(I a, I b, O to) {
    for (; a != b; ++a, ++to) *to = *a;
    return to;
}
template <class I, class O> O copy_n(I a, long n, O to) {
    for (; n > 0; ++to)
        if (*to = *a, --n) ++a;
    return to;
}
template <class I, class O, class F> O copy_if(I a, I b, O to, F f) {
    for (; a != b; ++a)
        if (f(*a)) *to = *a, ++to;
    return to;
}
template <class I, class O> O move(I a, I b, O to) {
    if constexpr (is_pointer_v<I> && __is_same(I, O) && is_trivially_copyable_v<__value_of<I>>)
        return (O)memmove(to, a, (b - a) * sizeof *a) + (b - a);
    for (; a != b; ++a, ++to) *to = std::move(*a);
    return to;
}
template <class I, class O> O move_backward(I a, I b, O to) {
    if constexpr (is_pointer_v<I> && __is_same(I, O) && is_trivially_copyable_v<__value_of<I>>)
        return (O)memmove(to - (b - a), a, (b - a) * sizeof *a);
    while (a != b) *--to = std::move(*--b);
    return to;
}
template <class I, class O, class F> O transform(I a, I b, O to, F f) {
    for (; a != b; ++a, ++to) *to = f(*a);
    return to;
}
template <class I, class J, class O, class F> O transform(I a, I b, J c, O to, F f) {
    for (; a != b; ++a, ++c, ++to) *to = f(*a, *c);
    return to;
}
template <class I, class T> void fill(I a, I b, const T &x) {
    for (; a != b; ++a) *a = x;
}
template <class I, class T> I fill_n(I a, long n, const T &x) {
    for (; n-- > 0; ++a) *a = x;
    return a;
}
template <class I, class F> I remove_if(I a, I b, F f) {
    while (a != b && !f(*a)) ++a;
    if (a != b)
        for (I i = a; ++i != b;)
            if (!f(*i)) *a = std::move(*i), ++a;
    return a;
}
template <class I, class T> I remove(I a, I b, const T &x) {
    return std::remove_if(a, b, [&](auto &&y) { return y == x; });
}
template <class I, class F = equal_to<>> I unique(I a, I b, F f = F()) {
    if (a == b) return b;
    for (I i = a; ++i != b;)
        if (!f(*a, *i) && ++a != i) *a = std::move(*i);
    return ++a;
}
template <class I, class J> void iter_swap(I a, J b) { swap(*a, *b); }
template <class I, class J> J swap_ranges(I a, I b, J c) {
    for (; a != b; ++a, ++c) std::iter_swap(a, c);
    return c;
}
template <class I> void reverse(I a, I b) {
    for (; a != b && a != --b; ++a) std::iter_swap(a, b);
}

template <class I, class T, class F = plus<>> T accumulate(I a, I b, T sum, F f = F()) {
    for (; a != b; ++a) sum = f(std::move(sum), *a);
    return sum;
}
template <class I, class T> void iota(I a, I b, T x) {
    for (; a != b; ++a, ++x) *a = x;
}

} // namespace std
