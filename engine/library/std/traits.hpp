// <type_traits> and <concepts>.
#pragma once

namespace std {

template <class T, T V> struct integral_constant {
    using type = Self;
    using value_type = T;
    static constexpr T value = V;
    constexpr operator T() const { return V; }
    constexpr T operator()() const { return V; }
};
template <bool B> using bool_constant = integral_constant<bool, B>;
using true_type = bool_constant<true>;
using false_type = bool_constant<false>;

template <class T> constexpr bool __is_below_zero() {
    if constexpr (is_arithmetic_v<T>) return T(-1) < T(0);
    return false;
}

template <class T> constexpr bool is_void_v = __kind(T) == 0;
template <class T> constexpr bool is_integral_v = __kind(T) >= 1 && __kind(T) <= 12;
template <class T> struct is_integral : bool_constant<is_integral_v<T>> {};
template <class T> constexpr bool is_floating_point_v = __kind(T) == 13 || __kind(T) == 14;
template <class T> struct is_floating_point : bool_constant<is_floating_point_v<T>> {};
template <class T> constexpr bool is_arithmetic_v = __kind(T) >= 1 && __kind(T) <= 14;
template <class T> struct is_arithmetic : bool_constant<is_arithmetic_v<T>> {};
template <class T> constexpr bool is_signed_v = __is_below_zero<T>();
template <class T> constexpr bool is_unsigned_v = is_integral_v<T> && !is_signed_v<T>;
template <class T> constexpr bool is_pointer_v = __kind(T) == 17;
template <class T> struct is_pointer : bool_constant<is_pointer_v<T>> {};
template <class T> constexpr bool is_member_pointer_v = __kind(T) == 28;
template <class T> constexpr bool is_reference_v = !__is_same(T, __unref(T));
template <class T> struct is_reference : bool_constant<is_reference_v<T>> {};
template <class T> constexpr bool is_lvalue_reference_v = __kind(T) == 18;
template <class T> constexpr bool is_rvalue_reference_v = __kind(T) == 19;
template <class T> constexpr bool is_array_v = __kind(T) == 20;
template <class T> constexpr bool is_enum_v = __is_enum(T);
template <class T> struct is_enum : bool_constant<is_enum_v<T>> {};
template <class T> constexpr bool is_class_v = __is_class(T) && !__is_union(T);
template <class T> struct is_class : bool_constant<is_class_v<T>> {};
template <class T> constexpr bool is_empty_v = __is_empty(T);
template <class T> constexpr bool is_const_v = __is_const(T);
template <class T> struct is_const : bool_constant<is_const_v<T>> {};
template <class T> constexpr bool is_default_constructible_v = __is_constructible(T);
template <class T> constexpr bool is_copy_constructible_v = __ability(T, 1) != 0;
template <class T> constexpr bool is_move_constructible_v = __ability(T, 2) != 0;
template <class T> constexpr bool is_copy_assignable_v = __ability(T, 3) && !__is_const(T);
template <class T> constexpr bool is_move_assignable_v = __ability(T, 4) && !__is_const(T);
template <class T>
constexpr bool is_trivially_copyable_v = __ability(T, 1) < 2 && __ability(T, 2) < 2 && __ability(T, 3) < 2 &&
                                         __ability(T, 4) < 2 && __ability(T, 5) == 1;
template <class T> struct is_trivially_copyable : bool_constant<is_trivially_copyable_v<T>> {};
template <class T, class U> constexpr bool is_same_v = __is_same(T, U);
template <class T, class U> struct is_same : bool_constant<is_same_v<T, U>> {};
template <class T, class U> constexpr bool is_base_of_v = __is_base_of(T, U);
template <class T, class U> struct is_base_of : bool_constant<is_base_of_v<T, U>> {};
template <class T, class U> constexpr bool is_convertible_v = __is_convertible(T, U);
template <class T, class U> struct is_convertible : bool_constant<is_convertible_v<T, U>> {};
template <class T, class... A> constexpr bool is_constructible_v = __is_constructible(T, A...);
template <class T, class... A> struct is_constructible : bool_constant<is_constructible_v<T, A...>> {};
template <class T, class... A> constexpr bool __is_invocable() {
    if constexpr (is_member_pointer_v<__bare(T)>) return requires {
            std::invoke(__declval(T), __declval(A)...);
        };
    return __is_callable(T, A...);
}
template <class T, class... A> constexpr bool is_invocable_v = __is_invocable<T, A...>();
template <class T, class U> constexpr bool is_assignable_v = requires { __declval(T) = __declval(U); };

template <class T> using decay_t = __decay(T);
template <class T> struct decay { using type = decay_t<T>; };
template <class T> using remove_reference_t = __unref(T);
template <class T> struct remove_reference { using type = remove_reference_t<T>; };
template <class T> using remove_cvref_t = __bare(T);
template <class T> struct remove_cvref { using type = remove_cvref_t<T>; };
template <class T> using remove_const_t = __if(__is_volatile(T), volatile remove_cv_t<T>, remove_cv_t<T>);
template <class T> struct remove_const { using type = remove_const_t<T>; };
template <class T> using remove_cv_t = __if(is_reference_v<T>, T, __bare(T));
template <class T> struct remove_cv { using type = remove_cv_t<T>; };
template <class T> using remove_pointer_t = __if(is_pointer_v<T>, __target(T), T);
template <class T> struct remove_pointer { using type = remove_pointer_t<T>; };
template <class T> constexpr bool is_function_v = __kind(T) == 21;
template <class T> using type_identity_t = __if(true, T, T);
template <class T> struct type_identity { using type = type_identity_t<T>; };
template <class T> using underlying_type_t = __target(T);
template <class T> struct underlying_type { using type = underlying_type_t<T>; };
template <bool B, class T, class U> using conditional_t = __if(B, T, U);
template <bool B, class T, class U> struct conditional { using type = conditional_t<B, T, U>; };
template <class T, class U = T, class... V> struct common_type {
    using __first = __decay(decltype(true ? __declval(T) : __declval(U)));
    using type = typename __if(!sizeof...(V), type_identity<__first>, common_type<__first, V...>)::type;
};
template <class... T> using common_type_t = typename common_type<T...>::type;
template <class F, class... A> using invoke_result_t = decltype(std::invoke(std::declval<F>(), std::declval<A>()...));
template <class F, class... A> struct invoke_result { using type = invoke_result_t<F, A...>; };
template <bool B, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> { using type = T; };
template <bool B, class T = void> using enable_if_t = typename enable_if<B, T>::type;
template <class... T> using void_t = void;

template <class T, T... I> struct integer_sequence {
    static constexpr size_t size() { return sizeof...(I); }
};
template <size_t... I> using index_sequence = integer_sequence<size_t, I...>;
template <size_t N, size_t... I> struct __count_up : __count_up<N - 1, N - 1, I...> {};
template <size_t... I> struct __count_up<0, I...> { using type = index_sequence<I...>; };
template <size_t N> using make_index_sequence = typename __count_up<N>::type;
template <class... T> using index_sequence_for = make_index_sequence<sizeof...(T)>;
template <size_t I, class H, class... T> struct __nth : __nth<I - 1, T...> {};
template <class H, class... T> struct __nth<0, H, T...> { using type = H; };

template <class T>
concept integral = is_integral_v<T>;
template <class T>
concept floating_point = is_floating_point_v<T>;
template <class T, class U>
concept same_as = __is_same(T, U);
template <class T, class U>
concept derived_from = __is_base_of(U, T);
template <class T, class U>
concept convertible_to = __is_convertible(T, U);
template <class F, class... A>
concept invocable = is_invocable_v<F, A...>;

} // namespace std
