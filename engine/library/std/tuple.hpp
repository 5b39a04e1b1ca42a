// std::pair and <tuple>.
#pragma once

namespace std {

struct piecewise_construct_t {};
const piecewise_construct_t piecewise_construct;
template <class T, class U> [[shown_by(show_tuple)]] struct pair {
    T first;
    U second;

    using first_type = T;
    using second_type = U;
    requires(__is_constructible(T) && __is_constructible(U)) pair() : first(), second() {}
    template <class A = T, class B = U>
    requires(__is_constructible(T, A &&) && __is_constructible(U, B &&)) pair(A &&a, B &&b)
        : first((A &&) a), second((B &&) b) {}
    pair(const T &a, const U &b) : first(a), second(b) {}
    template <class... A, class... B>
    pair(piecewise_construct_t, tuple<A...> a, tuple<B...> b)
        : first(std::apply(__builder<__bare(T)>(), std::move(a))), second(std::apply(__builder<U>(), std::move(b))) {}
    template <class A, class B>
    requires(__is_constructible(T, const A &) && __is_constructible(U, const B &)) pair(const pair<A, B> &b)
        : first(b.first), second(b.second) {}
    template <class V> static constexpr size_t __index_of() { return !__is_same(V, T); }
    template <class A, class B>
    requires(__is_constructible(T, A &&) && __is_constructible(U, B &&)) pair(pair<A, B> &&b)
        : first((A &&) b.first), second((B &&) b.second) {}
    template <size_t I> auto &__get() {
        if constexpr (I)
            return second;
        else
            return first;
    }
    template <size_t I> auto &__get() const {
        if constexpr (I)
            return second;
        else
            return first;
    }
    pair(const Self &) = default;
    pair(Self &&) = default;
    requires(is_assignable_v<T &, const T &> &&is_assignable_v<U &, const U &>) Self &operator=(const Self &b) {
        return first = b.first, second = b.second, *this;
    }
    requires(is_assignable_v<T &, T &&> &&is_assignable_v<U &, U &&>) Self &operator=(Self &&b) {
        return first = (T &&) b.first, second = (U &&) b.second, *this;
    }
    void swap(Self &b) {
        std::iter_swap(std::addressof(first), std::addressof(b.first));
        std::iter_swap(std::addressof(second), std::addressof(b.second));
    }
    bool operator==(const Self &b) const { return first == b.first && second == b.second; }
    bool operator!=(const Self &b) const { return !(*this == b); }
    bool operator<(const Self &b) const { return first < b.first || (!(b.first < first) && second < b.second); }
};
template <class T, class U> void swap(pair<T, U> &a, pair<T, U> &b) { a.swap(b); }
template <class T> struct __unwrap { using type = T; };
template <class T> struct __unwrap<reference_wrapper<T>> { using type = T &; };
template <class T> using __unwrapped = typename __unwrap<__decay(T)>::type;
template <class T, class U> auto make_pair(T &&a, U &&b) {
    return pair<__unwrapped<T>, __unwrapped<U>>((T &&) a, (U &&) b);
}
template <class T, class U> pair<T, U> __make_pair(T a, U b) { return {(T &&) a, (U &&) b}; }

// The later elements come first, in memory and in construction, as in libstdc++.
template <class... T> struct __cells {
    template <size_t I> auto __get() const {
        static_assert(I < 0, "out-of-range|the tuple has no element with this index");
    }
    bool __equals(const Self &) const { return true; }
    bool __precedes(const Self &) const { return false; }
};
template <class H, class... T> struct __cells<H, T...> : __cells<T...> {
    using __rest = __cells<T...>;
    H __head;
    Self() : __head() {}
    template <class A, class... B>
    requires(sizeof...(B) > 0) Self(int, A &&a, B &&...b) : __rest(0, (B &&) b...), __head((A &&) a) {}
    template <class A> Self(int, A &&a) : __head((A &&) a) {}
    template <size_t I> auto &__get() {
        if constexpr (I)
            return __rest::template __get<I - 1>();
        else
            return __head;
    }
    template <size_t I> auto &__get() const {
        if constexpr (I)
            return __rest::template __get<I - 1>();
        else
            return __head;
    }
    template <class C> bool __equals(const C &b) const {
        return __head == b.__head && __rest::__equals((const typename C::__rest &)b);
    }
    template <class C> bool __precedes(const C &b) const {
        return __head < b.__head || (!(b.__head < __head) && __rest::__precedes((const typename C::__rest &)b));
    }
    template <class U> static constexpr size_t __index_of() {
        if constexpr (__is_same(U, H))
            return 0;
        else
            return 1 + __rest::template __index_of<U>();
    }
};

template <class... T> [[shown_by(show_tuple)]] struct tuple : __cells<T...> {
    using __base = __cells<T...>;
    template <class... A> static constexpr bool __converts_from() {
        if constexpr (sizeof...(A) == sizeof...(T)) return (__is_constructible(T, const A &) && ...);
        return false;
    }
    tuple() {}
    tuple(const T &...a) : __base(0, a...) {}
    template <class... A>
    requires(sizeof...(A) == sizeof...(T) && sizeof...(A) > 1) tuple(A &&...a) : __base(0, (A &&) a...) {}
    template <class A>
    requires(sizeof...(T) == 1 && !__has_member(A, __precedes) && (__is_constructible(T, A &&) && ...)) tuple(A &&a)
        : __base(0, (A &&) a) {}
    template <class... A>
    requires(__converts_from<A...>()) tuple(const tuple<A...> &b) : Self(std::apply(__builder<Self>(), b)) {}
    template <class A, class B> tuple(const pair<A, B> &b) : Self(b.first, b.second) {}
    tuple(const Self &) = default;
    tuple(Self &&) = default;
    template <class B, size_t... I> Self &__assign(B &&b, index_sequence<I...>) {
        return ((std::get<I>(*this) = std::get<I>((B &&) b)), ..., 0), *this;
    }
    Self &operator=(const Self &b) { return __assign(b, index_sequence_for<T...>()); }
    Self &operator=(Self &&b) { return __assign((Self &&) b, index_sequence_for<T...>()); }
    template <class B>
    requires(!__is_same(__bare(B), Self)) Self &operator=(B &&b) {
        return __assign((B &&) b, index_sequence_for<T...>());
    }
    template <size_t I = 0> void swap(Self &b) {
        if constexpr (I < sizeof...(T)) std::iter_swap(&std::get<I>(*this), &std::get<I>(b)), swap<I + 1>(b);
    }
    template <class... A> bool operator==(const tuple<A...> &b) const { return __equals(b); }
    template <class... A> bool operator!=(const tuple<A...> &b) const { return !__equals(b); }
    template <class... A> bool operator<(const tuple<A...> &b) const { return __precedes(b); }
    template <class... A> bool operator>(const tuple<A...> &b) const { return b < *this; }
    template <class... A> bool operator<=(const tuple<A...> &b) const { return !(b < *this); }
    template <class... A> bool operator>=(const tuple<A...> &b) const { return !(*this < b); }
};
template <class... T> void swap(tuple<T...> &a, tuple<T...> &b) { a.swap(b); }
template <class... T> auto make_tuple(T &&...a) { return tuple<__unwrapped<T>...>((T &&) a...); }
template <class... T> tuple<T...> __make_tuple(T... a) { return {(T &&) a...}; }
template <class... T> tuple<T &...> tie(T &...a) { return {a...}; }
template <class... T> tuple<T &&...> forward_as_tuple(T &&...a) { return {(T &&) a...}; }
template <class T> struct __builder {
    template <class... A> T operator()(A &&...a) const { return T((A &&) a...); }
};
struct __ignored {
    template <class T> void operator=(const T &) {}
};
__ignored ignore;
template <size_t I, class T> decltype(auto) get(T &&a) {
    auto &part = a.template __get<I>();
    if constexpr (is_reference_v<T>)
        return part;
    else if constexpr (is_lvalue_reference_v<tuple_element_t<I, __bare(T)>>)
        return part;
    else
        return std::move(part);
}
template <class U, class T> decltype(auto) get(T &&a) {
    return std::get<__bare(T)::template __index_of<U>()>((T &&) a);
}
template <class F, class T, size_t... I> decltype(auto) __apply(F &f, T &&a, index_sequence<I...>) {
    return std::invoke(f, std::get<I>((T &&) a)...);
}
template <class F, class T> decltype(auto) apply(F &&f, T &&a) {
    return std::__apply(f, (T &&) a, make_index_sequence<tuple_size_v<T>>());
}
template <class T> struct tuple_size {};
template <class T, size_t N> struct tuple_size<array<T, N>> : integral_constant<size_t, N> {};
template <class... T> struct tuple_size<tuple<T...>> : integral_constant<size_t, sizeof...(T)> {};
template <class T> struct tuple_size<const T> : tuple_size<T> {};
template <class T, class U> struct tuple_size<pair<T, U>> : integral_constant<size_t, 2> {};
template <class T> constexpr size_t tuple_size_v = tuple_size<__bare(T)>::value;
template <size_t I, class T> struct tuple_element {
    using type = __unref(decltype(__declval(T &).template __get<I>()));
};
template <size_t I, class... T> struct tuple_element<I, tuple<T...>> : __nth<I, T...> {};
template <size_t I, class T, class U> struct tuple_element<I, pair<T, U>> : __nth<I, T, U> {};
template <size_t I, class T> using tuple_element_t = typename tuple_element<I, T>::type;

} // namespace std
