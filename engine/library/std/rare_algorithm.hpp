// The algorithms and function objects that few programs use.
#pragma once

namespace std {

template <class I, class F> I partition(I a, I b, F f) {
    for (;; ++a) {
        while (a != b && f(*a)) ++a;
        do
            if (a == b || a == --b) return a;
        while (!f(*b));
        std::iter_swap(a, b);
    }
}
template <class I, class F> I stable_partition(I a, I b, F f) {
    vector<__value_of<I>> rest;
    for (I i = a; i != b; ++i) {
        if (!f(*i))
            rest.push_back(std::move(*i));
        else if (a++ != i)
            *std::prev(a) = std::move(*i);
    }
    std::move(rest.begin(), rest.end(), a);
    return a;
}
template <class I, class L = less<>> bool next_permutation(I a, I b, L less = L()) {
    I tail = b;
    if (a != b)
        while (--tail != a && !less(*std::prev(tail), *tail)) {
        }
    std::reverse(tail, b);
    if (tail != a) std::iter_swap(std::prev(tail), std::upper_bound(tail, b, *std::prev(tail), less));
    return tail != a;
}

// `both` is how many of a pair of equal elements to keep; with 2, the second range's comes after all of the first's.
template <class I, class J, class O, class L>
O __combine(I a, I b, J c, J d, O to, L &less, bool a_only, bool b_only, int both) {
    while (a != b || c != d) {
        if (a == b || (c != d && less(*c, *a))) {
            if (b_only) *to = *c, ++to;
            ++c;
            continue;
        }
        bool is_shared = both < 2 && c != d && !less(*a, *c);
        if (is_shared ? both : a_only) *to = *a, ++to;
        if (is_shared) ++c;
        ++a;
    }
    return to;
}
template <class I, class J, class O, class L = less<>> O merge(I a, I b, J c, J d, O to, L less = L()) {
    return std::__combine(a, b, c, d, to, less, 1, 1, 2);
}
template <class I, class J, class O, class L = less<>> O set_union(I a, I b, J c, J d, O to, L less = L()) {
    return std::__combine(a, b, c, d, to, less, 1, 1, 1);
}
template <class I, class J, class O, class L = less<>> O set_intersection(I a, I b, J c, J d, O to, L less = L()) {
    return std::__combine(a, b, c, d, to, less, 0, 0, 1);
}
template <class I, class J, class O, class L = less<>> O set_difference(I a, I b, J c, J d, O to, L less = L()) {
    return std::__combine(a, b, c, d, to, less, 1, 0, 0);
}
template <class I, class J, class O, class L = less<>>
O set_symmetric_difference(I a, I b, J c, J d, O to, L less = L()) {
    return std::__combine(a, b, c, d, to, less, 1, 1, 0);
}
template <class I, class J, class L = less<>> bool includes(I a, I b, J c, J d, L less = L()) {
    for (; a != b && c != d && !less(*c, *a); ++a)
        if (!less(*a, *c)) ++c;
    return c == d;
}
template <class I, class J, class T, class F = plus<>, class G = multiplies<>>
T inner_product(I a, I b, J c, T sum, F add = F(), G combine = G()) {
    for (; a != b; ++a, ++c) sum = add(sum, combine(*a, *c));
    return sum;
}
template <class I, class O, class F = plus<>> O partial_sum(I a, I b, O to, F add = F()) {
    if (a == b) return to;
    __value_of<I> sum = *a;
    for (*to = sum; ++to, ++a != b;) *to = sum = add(sum, *a);
    return to;
}
template <class T, class U> constexpr auto gcd(T x, U y) {
    common_type_t<T, U> a = x < 0 ? -x : x, b = y < 0 ? -y : y;
    while (b) {
        auto rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}
template <class T, class U> constexpr auto lcm(T x, U y) {
    return common_type_t<T, U>(x && y ? (x < 0 ? -x : x) / std::gcd(x, y) * (y < 0 ? -y : y) : 0);
}
template <class T> constexpr T midpoint(T a, T b) {
    if constexpr (is_integral_v<T>)
        return a > b ? a - (size_t(a) - b) / 2 : a + (size_t(b) - a) / 2;
    else if constexpr (is_pointer_v<T>)
        return a + (b - a) / 2;
    else
        return std::max(std::abs(a), std::abs(b)) <= numeric_limits<T>::max() / 2 ? (a + b) / 2 : a / 2 + b / 2;
}

template <size_t I> struct __placeholder {};
namespace placeholders {
const __placeholder<0> _1;
const __placeholder<1> _2;
const __placeholder<2> _3;
const __placeholder<3> _4;
} // namespace placeholders
template <class T, class G> T &__bound(T &kept, G &) { return kept; }
template <size_t I, class G> decltype(auto) __bound(__placeholder<I> &, G &given) { return std::get<I>((G &&) given); }
template <class F, class... B> struct __binder {
    mutable F __function;
    mutable tuple<B...> __kept;
    template <class... A>
    requires(requires { __declval(const Self &).__apply_to(__declval(A)...); }) decltype(auto)
    operator()(A &&...a) const {
        return __apply_to((A &&) a...);
    }
    template <class... A> decltype(auto) __apply_to(A &&...a) const {
        auto given = std::forward_as_tuple((A &&) a...);
        return std::apply(
            [&](auto &...k) -> decltype(auto) { return std::invoke(__function, std::__bound(k, given)...); }, __kept);
    }
};
template <class F, class... B, class G> decltype(auto) __bound(__binder<F, B...> &inner, G &given) {
    return std::apply(inner, given);
}
template <class F, class... B> auto bind(F f, B &&...b) {
    return __binder<F, __unwrapped<B>...>{(F &&) f, std::make_tuple((B &&) b...)};
}

template <class T, class L = less<>> pair<const T &, const T &> minmax(const T &a, const T &b, L less = L()) {
    bool is_reversed = less(b, a);
    return {is_reversed ? b : a, is_reversed ? a : b};
}
template <class T, class L = less<>> pair<T, T> minmax(initializer_list<T> a, L less = L()) {
    auto [least, most] = std::minmax_element(a.begin(), a.end(), less);
    return {*least, *most};
}
template <class I, class J, class F = equal_to<>>
requires(!__is_same(J, F)) pair<I, J> mismatch(I a, I b, J c, F same = F()) {
    while (a != b && same(*a, *c)) ++a, ++c;
    return {a, c};
}
template <class I, class J, class F = equal_to<>> pair<I, J> mismatch(I a, I b, J c, J d, F same = F()) {
    while (a != b && c != d && same(*a, *c)) ++a, ++c;
    return {a, c};
}
template <class I, class J, class F = equal_to<>> I search(I a, I b, J c, J d, F same = F()) {
    for (long n = std::distance(a, b) - std::distance(c, d); n-- >= 0; ++a)
        if (std::mismatch(a, b, c, d, same).second == d) return a;
    return b;
}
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
// Adds up what `next` gives. With random access libstdc++ takes four at a time, which shows in the rounding.
template <class I, class T, class F, class G> T __reduce(I a, I b, T sum, F &add, G next) {
    long n = std::distance(a, b);
    if constexpr (random_access_iterator<I>)
        for (; n >= 4; n -= 4) {
            auto &&w = next(), &&x = next();
            T first = add(w, x);
            auto &&y = next(), &&z = next();
            sum = add(sum, T(add(first, T(add(y, z)))));
        }
    while (n--) sum = add(sum, next());
    return sum;
}
template <class I, class T = __value_of<I>, class F = plus<>> T reduce(I a, I b, T sum = T(), F add = F()) {
    if constexpr (!random_access_iterator<I>) return std::accumulate(a, b, sum, add);
    return std::__reduce(a, b, sum, add, [&]() -> decltype(auto) { return *a++; });
}
template <class I, class T, class F, class G> T transform_reduce(I a, I b, T sum, F add, G change) {
    return std::__reduce(a, b, sum, add, [&] { return change(*a++); });
}
template <class I, class J, class T> T transform_reduce(I a, I b, J c, T sum) {
    return std::transform_reduce(a, b, c, sum, plus<>(), multiplies<>());
}
template <class I, class J, class T, class F, class G> T transform_reduce(I a, I b, J c, T sum, F add, G combine) {
    return std::__reduce(a, b, sum, add, [&] { return combine(*a++, *c++); });
}
template <class I, class O, class F = plus<>> O inclusive_scan(I a, I b, O to, F add = F()) {
    return std::partial_sum(a, b, to, add);
}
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

template <class T = void> struct negate {
    template <class A> auto operator()(const A &a) const { return __result<T>(-a); }
};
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
template <class F> struct __negated {
    mutable F __function;
    template <class... A>
    requires(is_invocable_v<F &, A...>) bool operator()(A &&...a) const {
        return !std::invoke(__function, (A &&) a...);
    }
};
template <class F> __negated<F> not_fn(F f) { return {(F &&) f}; }
template <class F, class... B> struct __front_binder {
    mutable F __function;
    mutable tuple<B...> __kept;
    template <class... A>
    requires(is_invocable_v<F &, B &..., A...>) decltype(auto) operator()(A &&...a) const {
        return std::apply([&](auto &...k) -> decltype(auto) { return std::invoke(__function, k..., (A &&) a...); },
                          __kept);
    }
};
template <class F, class... B> auto bind_front(F f, B &&...b) {
    return __front_binder<F, __unwrapped<B>...>{(F &&) f, std::make_tuple((B &&) b...)};
}

template <class I, class T> T *uninitialized_copy(I a, I b, T *to) {
    for (; a != b; ++a) std::construct_at(to++, *a);
    return to;
}
template <class I, class T> T *uninitialized_move(I a, I b, T *to) {
    return std::uninitialized_copy(std::make_move_iterator(a), std::make_move_iterator(b), to);
}
template <class T> T *destroy_n(T *a, long n) { return std::destroy(a, a + n), a + n; }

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
