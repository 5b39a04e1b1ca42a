// The less used algorithms that reorder and replace elements, and those for sorted ranges.
#pragma once

namespace std {

template <class I, class L = less<>> pair<I, I> minmax_element(I a, I b, L less = L()) {
    I best = a;
    for (I i = a; i != b; ++i)
        if (!less(*i, *best)) best = i;
    return {std::min_element(a, b, less), best};
}
template <class I, class F = equal_to<>> I adjacent_find(I a, I b, F f = F()) {
    for (I i = a; a != b && ++i != b; ++a)
        if (f(*a, *i)) return a;
    return b;
}
template <class I, class O> O copy_backward(I a, I b, O to) {
    while (a != b) *--to = *--b;
    return to;
}
template <class I, class O> O reverse_copy(I a, I b, O to) {
    for (; a != b; ++to) *to = *--b;
    return to;
}
template <class I, class F> void generate(I a, I b, F f) {
    for (; a != b; ++a) *a = f();
}
template <class I, class F> I generate_n(I a, long n, F f) {
    for (; n-- > 0; ++a) *a = f();
    return a;
}
template <class I, class T> void replace(I a, I b, const T &old, const T &x) {
    for (; a != b; ++a)
        if (*a == old) *a = x;
}
template <class I, class F, class T> void replace_if(I a, I b, F f, const T &x) {
    for (; a != b; ++a)
        if (f(*a)) *a = x;
}
template <class I> I rotate(I a, I middle, I b) {
    I result = std::next(a, std::distance(middle, b));
    for (I i = middle; a != middle && middle != b;) {
        std::iter_swap(a++, i++);
        if (a == middle) middle = i;
        if (i == b) i = middle;
    }
    return result;
}
template <class I, class F> I partition_point(I a, I b, F f) {
    for (long n = std::distance(a, b); n > 0;) {
        I middle = std::next(a, n / 2);
        if (f(*middle))
            a = ++middle, n -= n / 2 + 1;
        else
            n /= 2;
    }
    return a;
}
template <class I, class T, class L = less<>> I lower_bound(I a, I b, const T &x, L less = L()) {
    return std::partition_point(a, b, [&](auto &&y) { return less(y, x); });
}
template <class I, class T, class L = less<>> I upper_bound(I a, I b, const T &x, L less = L()) {
    return std::partition_point(a, b, [&](auto &&y) { return !less(x, y); });
}
template <class I, class T, class L = less<>> pair<I, I> equal_range(I a, I b, const T &x, L less = L()) {
    return {std::lower_bound(a, b, x, less), std::upper_bound(a, b, x, less)};
}
template <class I, class T, class L = less<>> bool binary_search(I a, I b, const T &x, L less = L()) {
    a = std::lower_bound(a, b, x, less);
    return a != b && !less(x, *a);
}
template <class I, class L = less<>> void nth_element(I a, I nth, I b, L less = L()) {
    if (nth == b) return;
    while (b - a > 3) {
        I cut = std::__split(a, b, less);
        (nth < cut ? b : a) = cut;
    }
    std::__insertion_sort(a, b, less);
}
template <class I, class L = less<>> void stable_sort(I a, I b, L less = L()) {
    if (b - a < 8) return std::__insertion_sort(a, b, less);
    I middle = a + (b - a) / 2;
    std::stable_sort(a, middle, less);
    std::stable_sort(middle, b, less);
    vector<__value_of<I>> left;
    for (I i = a; i != middle; ++i) left.push_back(std::move(*i));
    for (auto &x : left) {
        while (middle != b && less(*middle, x)) *a++ = std::move(*middle++);
        *a++ = std::move(x);
    }
}
template <class I, class L = less<>> bool is_sorted(I a, I b, L less = L()) {
    return std::adjacent_find(a, b, [&](auto &&x, auto &&y) { return less(y, x); }) == b;
}

} // namespace std
