// The sorts and heaps of <algorithm>. The standard leaves the order of equal elements open, so these take the steps
// that libstdc++ takes, since programs print the result.
#pragma once

namespace std {

template <class I, class T, class L = less<>> void __sift_up(I a, long hole, long top, T &x, L &less) {
    for (long parent; hole > top && less(a[parent = (hole - 1) / 2], x); hole = parent) a[hole] = std::move(a[parent]);
    a[hole] = std::move(x);
}

// Fills the hole at `top` with x: the hole sinks to a leaf, and x rises from there.
template <class I, class L = less<>> void __refill(I a, long top, long n, __value_of<I> x, L &less) {
    long hole = top;
    for (long child; (child = 2 * hole + 1) < n; hole = child) {
        if (child + 1 < n && !less(a[child + 1], a[child])) child++;
        a[hole] = std::move(a[child]);
    }
    std::__sift_up(a, hole, top, x, less);
}
template <class I, class L = less<>> void __swap_top(I a, long n, I other, L &less) {
    __value_of<I> x = std::move(*other);
    *other = std::move(*a);
    std::__refill(a, 0, n, std::move(x), less);
}
template <class I, class L = less<>> void push_heap(I a, I b, L less = L()) {
    __value_of<I> x = std::move(b[-1]);
    std::__sift_up(a, b - a - 1, 0, x, less);
}
template <class I, class L = less<>> void pop_heap(I a, I b, L less = L()) {
    if (b - a > 1) std::__swap_top(a, b - a - 1, b - 1, less);
}
template <class I, class L = less<>> void make_heap(I a, I b, L less = L()) {
    for (long i = (b - a) / 2; i--;) std::__refill(a, i, b - a, std::move(a[i]), less);
}
template <class I, class L = less<>> void sort_heap(I a, I b, L less = L()) {
    for (; b - a > 1; --b) std::pop_heap(a, b, less);
}
template <class I, class L = less<>> void partial_sort(I a, I middle, I b, L less = L()) {
    std::make_heap(a, middle, less);
    for (I i = middle; i != b; ++i)
        if (less(*i, *a)) std::__swap_top(a, middle - a, i, less);
    std::sort_heap(a, middle, less);
}
template <class I, class L = less<>> void __insertion_sort(I a, I b, L &less) {
    if (a != b)
        for (I i = a; ++i != b;) {
            bool is_least = less(*i, *a);
            __value_of<I> x = std::move(*i);
            I hole = i;
            for (; hole != a && (is_least || less(x, hole[-1])); --hole) *hole = std::move(hole[-1]);
            *hole = std::move(x);
        }
}

// Partitions around the median of three, which goes to the front.
template <class I, class L = less<>> I __split(I a, I b, L &less) {
    I x = a + 1, y = a + (b - a) / 2, z = b - 1;
    std::iter_swap(a, less(*x, *y)   ? (less(*y, *z)   ? y
                                        : less(*x, *z) ? z
                                                       : x)
                      : less(*x, *z) ? x
                      : less(*y, *z) ? z
                                     : y);
    for (;; ++x) {
        while (less(*x, *a)) ++x;
        while (less(*a, *--b)) {
        }
        if (!(x < b)) return x;
        std::iter_swap(x, b);
    }
}
template <class I, class L = less<>> void __sort_roughly(I a, I b, int depth, L &less) {
    while (b - a > 16) {
        if (!depth--) return std::partial_sort(a, b, b, less);
        I cut = std::__split(a, b, less);
        std::__sort_roughly(cut, b, depth, less);
        b = cut;
    }
}
template <class I, class L = less<>> void sort(I a, I b, L less = L()) {
    int depth = 0;
    for (long n = b - a; n > 1; n /= 2) depth += 2;
    std::__sort_roughly(a, b, depth, less);
    std::__insertion_sort(a, b, less);
}

} // namespace std
