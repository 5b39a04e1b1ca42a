// The algorithms and function objects that few programs use.
#pragma once

namespace std {

template <class I, class F> I for_each_n(I a, long n, F f) {
    for (; n-- > 0; ++a) f(*a);
    return a;
}
template <class I, class J> I find_first_of(I a, I b, J c, J d) {
    return std::find_if(a, b, [&](auto &&x) { return std::find(c, d, x) != d; });
}
template <class I, class O, class F> O remove_copy_if(I a, I b, O to, F f) {
    return std::copy_if(a, b, to, std::not_fn(f));
}
template <class I, class O, class T> O remove_copy(I a, I b, O to, const T &unwanted) {
    return std::copy_if(a, b, to, [&](auto &&x) { return !(x == unwanted); });
}
template <class I, class O, class F = equal_to<>> O unique_copy(I a, I b, O to, F same = F()) {
    for (I kept = a; a != b; ++a)
        if (a == kept || !same(*kept, *a)) *to = *(kept = a), ++to;
    return to;
}
template <class I, class J> bool is_permutation(I a, I b, J c) {
    J d = std::next(c, std::distance(a, b));
    return std::all_of(a, b, [&](auto &&x) { return std::count(a, b, x) == std::count(c, d, x); });
}
template <class I, class J> bool is_permutation(I a, I b, J c, J d) {
    return std::distance(a, b) == std::distance(c, d) && std::is_permutation(a, b, c);
}
template <class I, class L = less<>> bool prev_permutation(I a, I b, L less = L()) {
    return std::next_permutation(a, b, [&](auto &&x, auto &&y) { return less(y, x); });
}
template <class I> I shift_left(I a, I b, long n) {
    return !n ? b : n < std::distance(a, b) ? std::move(std::next(a, n), b, a) : a;
}
template <class I> I shift_right(I a, I b, long n) {
    return !n ? a : n < std::distance(a, b) ? std::move_backward(a, std::prev(b, n), b) : b;
}
template <class I, class T, class F, class G> T transform_reduce(I a, I b, T sum, F add, G change) {
    for (; a != b; ++a) sum = add(sum, change(*a));
    return sum;
}
template <class I, class O> O inclusive_scan(I a, I b, O to) { return std::partial_sum(a, b, to); }
template <class I, class O, class T> O exclusive_scan(I a, I b, O to, T sum) {
    for (; a != b; ++a, ++to) *to = std::exchange(sum, sum + *a);
    return to;
}
template <class I, class O> O adjacent_difference(I a, I b, O to) {
    for (__value_of<I> last{}; a != b; ++a, ++to) {
        __value_of<I> before = std::exchange(last, *a);
        *to = last - before;
    }
    return to;
}

template <class T = void> struct bit_or {
    template <class A, class B> auto operator()(const A &a, const B &b) const { return __result<T>(a | b); }
};
template <class T = void> struct bit_and {
    template <class A, class B> auto operator()(const A &a, const B &b) const { return __result<T>(a & b); }
};
template <class T = void> struct bit_xor {
    template <class A, class B> auto operator()(const A &a, const B &b) const { return __result<T>(a ^ b); }
};
template <class T, class U> __if(__is_same(T, void), U, T) __result(U x) { return x; }
template <class F> auto not_fn(F f) {
    return [f](auto &&...a) { return !std::invoke((F &)f, (decltype(a))a...); };
}
template <class F, class... B> auto bind_front(F f, B &&...b) {
    return [f, kept = std::make_tuple((B &&) b...)](auto &&...a) -> decltype(auto) {
        auto given = std::forward_as_tuple((decltype(a))a...);
        auto first = std::apply([](auto &...k) { return std::tie(k...); }, (__bare(decltype(kept)) &)kept);
        return std::apply((F &)f, std::tuple_cat(first, std::move(given)));
    };
}

template <class I> struct move_iterator {
    I __at;
    I base() const { return __at; }
    decltype(auto) operator*() const { return std::move(*__at); }
    Self &operator++() { return ++__at, *this; }
    Self &operator--() { return --__at, *this; }
    bool operator==(const Self &b) const { return __at == b.__at; }
};
template <class I> move_iterator<I> make_move_iterator(I a) { return {a}; }
template <class I> move_iterator<I> __make_move_iterator(I a) { return {a}; }

} // namespace std
