// The parts of <type_traits> and <concepts> that few programs use.
#pragma once

namespace std {

template <class T> struct is_void : bool_constant<is_void_v<T>> {};
template <class T> constexpr bool is_null_pointer_v = __kind(T) == 15;
template <class T> struct is_null_pointer : bool_constant<is_null_pointer_v<T>> {};
template <class T> constexpr bool is_fundamental_v = __kind(T) <= 15;
template <class T> struct is_fundamental : bool_constant<is_fundamental_v<T>> {};
template <class T> constexpr bool is_scalar_v = (__kind(T) >= 1 && __kind(T) <= 17) || is_member_pointer_v<T>;
template <class T> struct is_scalar : bool_constant<is_scalar_v<T>> {};
template <class T> struct is_signed : bool_constant<is_signed_v<T>> {};
template <class T> struct is_unsigned : bool_constant<is_unsigned_v<T>> {};
template <class T> struct is_member_pointer : bool_constant<is_member_pointer_v<T>> {};
template <class T> struct is_lvalue_reference : bool_constant<is_lvalue_reference_v<T>> {};
template <class T> struct is_rvalue_reference : bool_constant<is_rvalue_reference_v<T>> {};
template <class T> struct is_array : bool_constant<is_array_v<T>> {};
template <class T> struct is_empty : bool_constant<is_empty_v<T>> {};
template <class T> constexpr bool is_polymorphic_v = __is_polymorphic(T);
template <class T> struct is_polymorphic : bool_constant<is_polymorphic_v<T>> {};
template <class T> constexpr bool is_abstract_v = __is_abstract(T);
template <class T> struct is_abstract : bool_constant<is_abstract_v<T>> {};
template <class T> constexpr bool is_aggregate_v = __is_aggregate(T);
template <class T> struct is_aggregate : bool_constant<is_aggregate_v<T>> {};
template <class T> struct is_default_constructible : bool_constant<is_default_constructible_v<T>> {};
template <class T> struct is_copy_constructible : bool_constant<is_copy_constructible_v<T>> {};
template <class T> struct is_move_constructible : bool_constant<is_move_constructible_v<T>> {};
template <class T> struct is_copy_assignable : bool_constant<is_copy_assignable_v<T>> {};
template <class T> struct is_move_assignable : bool_constant<is_move_assignable_v<T>> {};
template <class T> constexpr bool is_destructible_v = __ability(T, 5) != 0;
template <class T> struct is_destructible : bool_constant<is_destructible_v<T>> {};
template <class T> constexpr bool is_nothrow_move_constructible_v = __is_nothrow_movable(T);
template <class T> struct is_nothrow_move_constructible : bool_constant<is_nothrow_move_constructible_v<T>> {};
template <class T> constexpr bool is_trivially_default_constructible_v = __ability(T, 0) == 1 && __ability(T, 5) == 1;
template <class T>
struct is_trivially_default_constructible : bool_constant<is_trivially_default_constructible_v<T>> {};
template <class T> constexpr bool is_trivially_copy_constructible_v = __ability(T, 1) == 1 && __ability(T, 5) == 1;
template <class T> struct is_trivially_copy_constructible : bool_constant<is_trivially_copy_constructible_v<T>> {};
template <class T> constexpr bool is_trivially_move_constructible_v = __ability(T, 2) == 1 && __ability(T, 5) == 1;
template <class T> struct is_trivially_move_constructible : bool_constant<is_trivially_move_constructible_v<T>> {};
template <class T> constexpr bool is_trivially_copy_assignable_v = __ability(T, 3) == 1;
template <class T> struct is_trivially_copy_assignable : bool_constant<is_trivially_copy_assignable_v<T>> {};
template <class T> constexpr bool is_trivially_move_assignable_v = __ability(T, 4) == 1;
template <class T> struct is_trivially_move_assignable : bool_constant<is_trivially_move_assignable_v<T>> {};
template <class T> constexpr bool is_trivially_destructible_v = __ability(T, 5) == 1;
template <class T> struct is_trivially_destructible : bool_constant<is_trivially_destructible_v<T>> {};
template <class T> constexpr bool is_trivial_v = __ability(T, 0) == 1 && is_trivially_copyable_v<T>;
template <class T> struct is_trivial : bool_constant<is_trivial_v<T>> {};
template <class T, class... A> struct is_invocable : bool_constant<is_invocable_v<T, A...>> {};
template <class T, class U> struct is_assignable : bool_constant<is_assignable_v<T, U>> {};
template <class... T> constexpr bool conjunction_v = (T::value && ...);
template <class... T> struct conjunction : bool_constant<conjunction_v<T...>> {};
template <class... T> constexpr bool disjunction_v = (T::value || ...);
template <class... T> struct disjunction : bool_constant<disjunction_v<T...>> {};
template <class T> constexpr bool negation_v = !T::value;
template <class T> struct negation : bool_constant<negation_v<T>> {};
template <class T> using remove_extent_t = __if(is_array_v<T>, __target(T), T);
template <class T> struct remove_extent { using type = remove_extent_t<T>; };
template <class T> struct extent : integral_constant<size_t, 0> {};
template <class T, size_t N> struct extent<T[N]> : integral_constant<size_t, N> {};
template <class T> constexpr size_t extent_v = extent<T>::value;
template <class T> struct rank : integral_constant<size_t, 0> {};
template <class T, size_t N> struct rank<T[N]> : integral_constant<size_t, 1 + rank<T>::value> {};
template <class T> constexpr size_t rank_v = rank<T>::value;
template <class T> struct is_function : bool_constant<is_function_v<T>> {};
template <class T>
using make_signed_t = __if(__kind(T) == 11 || __kind(T) == 12, long long,
                           __if(sizeof(T) == 8, long,
                                __if(sizeof(T) == 4, int, __if(sizeof(T) == 2, short, signed char))));
template <class T> struct make_signed { using type = make_signed_t<T>; };
template <class T>
using make_unsigned_t = __if(__kind(T) == 11 || __kind(T) == 12, unsigned long long,
                             __if(sizeof(T) == 8, size_t,
                                  __if(sizeof(T) == 4, unsigned, __if(sizeof(T) == 2, uint16_t, uint8_t))));
template <class T> struct make_unsigned { using type = make_unsigned_t<T>; };
template <class T> using add_lvalue_reference_t = T &;
template <class T> struct add_lvalue_reference { using type = T &; };
template <class T> using add_const_t = const T;
template <class T> struct add_const { using type = add_const_t<T>; };
template <class T> using add_pointer_t = __unref(T) *;
template <class T> struct add_pointer { using type = add_pointer_t<T>; };
template <class T>
concept signed_integral = integral<T> && is_signed_v<T>;
template <class T>
concept unsigned_integral = integral<T> && is_unsigned_v<T>;
template <class T>
concept default_initializable = is_default_constructible_v<T>;
template <class T>
concept copy_constructible = move_constructible<T> && is_copy_constructible_v<T>;
template <class T>
concept move_constructible = is_move_constructible_v<T>;
template <class T>
concept copyable = copy_constructible<T> && movable<T> && is_copy_assignable_v<T>;
template <class T>
concept movable = move_constructible<T> && is_move_assignable_v<T>;
template <class T>
concept equality_comparable = requires(const T &a) {
    a == a;
};
template <class T>
concept totally_ordered = equality_comparable<T> && requires(const T &a) {
    a < a;
    a > a;
    a <= a;
    a >= a;
};
template <class T, class... A>
concept constructible_from = __is_constructible(T, A...);
template <class F, class... A>
concept predicate = is_invocable_v<F, A...>;
template <class T> constexpr bool is_union_v = __is_union(T);
template <class T> constexpr bool is_object_v = !is_function_v<T> && !is_reference_v<T> && !is_void_v<T>;
template <class T> constexpr bool is_member_function_pointer_v = is_member_pointer_v<T> &&is_function_v<__target(T)>;
template <class T> constexpr size_t alignment_of_v = alignof(T);
template <class R, class F, class... A> constexpr bool is_invocable_r_v = __gives<R, F, A...>();
template <class T> constexpr bool is_nothrow_destructible_v = noexcept(__declval(T &).~T());
template <class T, class... A> constexpr bool __builds_safely() {
    if constexpr (is_constructible_v<T, A...>) return noexcept(T(__declval(A)...));
    return false;
}
template <class T, class... A> constexpr bool is_nothrow_constructible_v = __builds_safely<T, A...>();
template <class T> constexpr bool is_nothrow_default_constructible_v = __builds_safely<T>();
template <class T> constexpr bool is_nothrow_copy_constructible_v = __builds_safely<T, const T &>();
template <class T>
concept semiregular = copyable<T> && default_initializable<T>;
template <class T>
concept regular = semiregular<T> && equality_comparable<T>;
template <class T> constexpr bool is_volatile_v = __is_volatile(T);
template <class T> constexpr bool is_standard_layout_v = __is_standard_layout(T);
template <class T> constexpr bool is_pod_v = is_trivial_v<T> &&__is_standard_layout(T);
template <class T> constexpr bool is_member_object_pointer_v = is_member_pointer_v<T> && !is_function_v<__target(T)>;
template <class T> constexpr bool is_bounded_array_v = extent_v<T> > 0;
template <class T> constexpr bool is_swappable_v = is_move_constructible_v<T> &&is_move_assignable_v<T>;
template <class T, class U> constexpr bool __assigns_safely() {
    if constexpr (is_assignable_v<T, U>) return noexcept(__declval(T) = __declval(U));
    return false;
}
template <class T> constexpr bool is_nothrow_move_assignable_v = __assigns_safely<T &, T &&>();
template <class T> constexpr bool is_nothrow_copy_assignable_v = __assigns_safely<T &, const T &>();
template <class T> struct is_volatile : bool_constant<is_volatile_v<T>> {};
template <class T> struct is_standard_layout : bool_constant<is_standard_layout_v<T>> {};
template <class T> struct is_pod : bool_constant<is_pod_v<T>> {};
template <class T> struct is_union : bool_constant<is_union_v<T>> {};
template <class T> struct is_object : bool_constant<is_object_v<T>> {};
template <class T> struct is_member_function_pointer : bool_constant<is_member_function_pointer_v<T>> {};
template <class T> struct is_nothrow_move_assignable : bool_constant<is_nothrow_move_assignable_v<T>> {};
template <class R, class F, class... A> struct is_invocable_r : bool_constant<is_invocable_r_v<R, F, A...>> {};
template <class T> struct alignment_of : integral_constant<size_t, alignof(T)> {};

template <class T> using remove_volatile_t = __if(__is_const(T), const remove_cv_t<T>, remove_cv_t<T>);
template <class T> struct remove_volatile { using type = remove_volatile_t<T>; };
template <class T> using add_volatile_t = volatile T;
template <class T> using add_cv_t = const volatile T;
template <class T> using add_rvalue_reference_t = T &&;
template <class T> struct add_rvalue_reference { using type = T &&; };
template <class T> struct remove_all_extents { using type = T; };
template <class T, size_t N> struct remove_all_extents<T[N]> : remove_all_extents<T> {};
template <class T> using remove_all_extents_t = typename remove_all_extents<T>::type;

struct max_align_t {
    alignas(16) char __bytes[32];
};
template <size_t Size, size_t Alignment> struct __raw_storage { alignas(Alignment) unsigned char __bytes[Size]; };
template <size_t Size, size_t Alignment = 16> using aligned_storage_t = __raw_storage<Size, Alignment>;
template <size_t Size, size_t Alignment = 16> struct aligned_storage { using type = __raw_storage<Size, Alignment>; };

} // namespace std
