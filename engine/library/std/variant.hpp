// <variant>.
#pragma once

namespace std {

struct monostate {
    bool operator==(monostate) const { return true; }
    bool operator<(monostate) const { return false; }
};

template <class... N> constexpr size_t __largest(N... sizes) {
    size_t most = 0;
    ((most = sizes > most ? sizes : most), ...);
    return most;
}

constexpr size_t __round_up(size_t size, size_t step) { return (size + step - 1) / step * step; }

template <class T> struct in_place_type_t {};
template <class T> constexpr in_place_type_t<T> in_place_type = {};
template <size_t I> struct in_place_index_t {};
template <size_t I> constexpr in_place_index_t<I> in_place_index = {};

// The index of the first of the highest ranks, or past the end if all are 0.
template <class... N> constexpr size_t __best(N... ranks) {
    size_t index = 0, best = sizeof...(N), highest = 0;
    ((ranks > highest ? (highest = ranks, best = index++) : index++), ...);
    return best;
}

// How well a value suits an alternative: best as it is, then promoted, converted, and by a constructor. A number is not
// narrowed, and nothing but a bool becomes one.
template <class A, class T> constexpr size_t __suits() {
    if constexpr (__is_same(__decay(A), __bare(T)))
        return 4;
    else if constexpr (__is_enum(__bare(A)) && is_arithmetic_v<T> && __is_convertible(A, int))
        return std::min<size_t>(__suits<decltype(+__declval(A)), T>(), 3);
    else if constexpr (is_arithmetic_v<__bare(A)> && is_arithmetic_v<T>)
        return is_integral_v<__bare(A)> == is_integral_v<T> && !__is_same(T, bool) &&
                       (is_signed_v<T> == is_signed_v<__bare(A)> ? sizeof(T) >= sizeof(A)
                                                                 : is_signed_v<T> && sizeof(T) > sizeof(A))
                   ? 2 + (is_signed_v<T> && sizeof(T) == 4)
                   : 0;
    else
        return !__is_same(T, bool) && __is_convertible(A, T) ? 1 + !__is_class(T) : 0;
}

template <class... T> [[shown_by(show_variant)]] struct variant {
    alignas(__largest(alignof(T)...)) char __bytes[__round_up(__largest(sizeof(T)...), __largest(alignof(T)...))];
    unsigned char __index;

    static constexpr bool __is_plain = (is_trivially_copyable_v<T> && ...);
    static constexpr bool __copies = (is_copy_constructible_v<T> && ...);
    template <class U> static constexpr size_t __index_of() { return __best(__is_same(U, T)...); }
    template <class A> static constexpr size_t __index_for() { return __best(__suits<A, T>()...); }
    template <size_t I> auto &__at() { return *(typename __nth<I, T...>::type *)__bytes; }
    template <size_t I> auto &__at() const { return *(const typename __nth<I, T...>::type *)__bytes; }
    template <size_t I, class... A> auto &__start(A &&...a) {
        __index = I;
        return *std::construct_at((typename __nth<I, T...>::type *)__bytes, (A &&) a...);
    }
    void __end() {
        std::__visit<0>([](auto &a) { std::destroy_at(&a); }, *this);
    }

    requires(is_default_constructible_v<typename __nth<0, T...>::type>) variant() { __start<0>(); }
    template <class A>
    requires(!__is_same(__bare(A), Self) && __index_for<A &&>() < sizeof...(T)) variant(A &&a) {
        __start<__index_for<A &&>()>((A &&) a);
    }
    template <class U, class... A> explicit variant(in_place_type_t<U>, A &&...a) {
        __start<__index_of<U>()>((A &&) a...);
    }
    template <size_t I, class... A> explicit variant(in_place_index_t<I>, A &&...a) { __start<I>((A &&) a...); }
    requires(!__is_plain && __copies) variant(const Self &b) : __index(b.__index) {
        std::__visit<0>([this](auto &a) { std::construct_at((__bare(decltype(a)) *)__bytes, a); }, b);
    }
    requires(!__is_plain) variant(Self &&b) : __index(b.__index) {
        std::__visit<0>([this](auto &a) { std::construct_at((__bare(decltype(a)) *)__bytes, std::move(a)); }, b);
    }
    requires(!__is_plain) ~variant() { __end(); }
    requires(!__is_plain && __copies) Self &operator=(const Self &b) {
        if (__index != b.__index) return __end(), *new (this) Self(b);
        std::__visit<0>([this](auto &a) { *(__bare(decltype(a)) *)__bytes = a; }, b);
        return *this;
    }
    requires(!__is_plain) Self &operator=(Self &&b) {
        if (__index != b.__index) return __end(), *new (this) Self((Self &&) b);
        std::__visit<0>([this](auto &a) { *(__bare(decltype(a)) *)__bytes = std::move(a); }, b);
        return *this;
    }
    template <class A>
    requires(!__is_same(__bare(A), Self) && __index_for<A &&>() < sizeof...(T)) Self &operator=(A &&a) {
        constexpr size_t I = __index_for<A &&>();
        using U = typename __nth<I, T...>::type;
        if (__index == I)
            __at<I>() = (A &&) a;
        else if constexpr (__is_nothrow_movable(U) && !__is_same(A, U))
            emplace<I>(U((A &&) a));
        else
            emplace<I>((A &&) a);
        return *this;
    }
    template <size_t I, class... A> auto &emplace(A &&...a) { return __end(), __start<I>((A &&) a...); }
    template <class U, class... A> U &emplace(A &&...a) { return emplace<__index_of<U>()>((A &&) a...); }
    size_t index() const { return __index; }
    bool valueless_by_exception() const { return false; }
    void swap(Self &b) { std::swap(*this, b); }
    template <size_t I> auto &__get() { return __need(I), __at<I>(); }
    template <size_t I> auto &__get() const { return __need(I), __at<I>(); }
    void __need(size_t index) const {
        if (index == __index) return;
        __offer<bad_variant_access>("std::get: wrong index for variant");
        __fail("uncaught-exception", "Use std::get_if, or std::visit.",
               "this std::variant holds another alternative, which throws std::bad_variant_access");
    }
    bool operator==(const Self &b) const {
        return __index == b.__index && std::__visit<0>([this](auto &a) { return *(decltype(&a))__bytes == a; }, b);
    }
    bool operator<(const Self &b) const {
        return __index != b.__index ? __index < b.__index
                                    : std::__visit<0>([this](auto &a) { return *(decltype(&a))__bytes < a; }, b);
    }
    static constexpr size_t __count = sizeof...(T);
};

template <size_t I, class F, class V> decltype(auto) __visit(F &&f, V &v) {
    if constexpr (I + 1 < V::__count)
        if (v.__index != I) return std::__visit<I + 1>(f, v);
    return f(v.template __at<I>());
}
template <class F, class V> decltype(auto) visit(F &&f, V &&v) {
    if constexpr (is_reference_v<V>)
        return std::__visit<0>(f, v);
    else
        return std::__visit<0>([&f](auto &a) -> decltype(auto) { return f(std::move(a)); }, v);
}
template <class F, class V, class W, class... X> decltype(auto) visit(F &&f, V &&v, W &&w, X &&...rest) {
    return std::visit(
        [&](auto &&a) -> decltype(auto) {
            return std::visit([&](auto &&...b) -> decltype(auto) { return f((decltype(a))a, (decltype(b))b...); },
                              (W &&) w, (X &&) rest...);
        },
        (V &&) v);
}
template <class U, class... T> bool holds_alternative(const variant<T...> &v) {
    return v.__index == v.template __index_of<U>();
}
template <size_t I, class V> auto get_if(V *v) { return v && v->__index == I ? &v->template __at<I>() : nullptr; }
template <class U, class V> auto get_if(V *v) { return std::get_if<V::template __index_of<U>()>(v); }
template <class V> constexpr size_t variant_size_v = __bare(V)::__count;
template <size_t I, class V> using variant_alternative_t = __unref(decltype(__declval(V &).template __at<I>()));

template <class V> struct variant_size : integral_constant<size_t, variant_size_v<V>> {};
template <size_t I, class V> struct variant_alternative { using type = variant_alternative_t<I, V>; };

} // namespace std
