// The parts of <tuple>, <array>, <span>, <list>, <new>, <iomanip> and <type_traits> that few programs use.
#pragma once

namespace std {

template <class T, class U, size_t... I, size_t... J>
auto __join(T &&a, U &&b, index_sequence<I...>, index_sequence<J...>) {
    return tuple<tuple_element_t<I, __bare(T)>..., tuple_element_t<J, __bare(U)>...>(std::get<I>((T &&) a)...,
                                                                                     std::get<J>((U &&) b)...);
}
template <class T, class U, class... V> auto tuple_cat(T &&a, U &&b, V &&...rest) {
    auto both =
        std::__join((T &&) a, (U &&) b, make_index_sequence<tuple_size_v<T>>(), make_index_sequence<tuple_size_v<U>>());
    if constexpr (sizeof...(V))
        return std::tuple_cat(std::move(both), (V &&) rest...);
    else
        return both;
}
template <class T, class A> T make_from_tuple(A &&a) { return std::apply(__builder<T>(), (A &&) a); }
template <class T, size_t... I> integer_sequence<T, I...> __sequence_of(index_sequence<I...>);
template <class T, size_t N> using make_integer_sequence = decltype(std::__sequence_of<T>(make_index_sequence<N>()));

template <class T> span<const byte> as_bytes(span<T> s) { return {(const byte *)s.data(), s.size_bytes()}; }
template <class T> span<byte> as_writable_bytes(span<T> s) { return {(byte *)s.data(), s.size_bytes()}; }
constexpr size_t dynamic_extent = -1;

[[members_of(list)]] struct spliced_members {
    void splice(const_iterator at, Self &from, const_iterator a, const_iterator b) {
        while (a != b && a != at) {
            __node *moved = a++.__at;
            moved->unlink();
            moved->link_before(at.__at);
            from.__size--, __size++;
        }
    }
    void splice(const_iterator at, Self &from, const_iterator one) { splice(at, from, one, std::next(one)); }
    void splice(const_iterator at, Self &from) { splice(at, from, from.begin(), from.end()); }
};

// What a class template's arguments are deduced from.
template <class R, class... A> function<R(A...)> __function_like(R (*)(A...));
template <class R, class C, class... A> function<R(A...)> __function_like(R (C::*)(A...));
template <class R, class C, class... A> function<R(A...)> __function_like(R (C::*)(A...) const);
template <class F> auto __make_function(F f) {
    if constexpr (is_pointer_v<F>)
        return decltype(std::__function_like(f))(f);
    else
        return decltype(std::__function_like(&F::operator()))((F &&) f);
}
template <class T> reference_wrapper<T> __make_reference_wrapper(T &x) { return x; }
template <class T> weak_ptr<T> __make_weak_ptr(const shared_ptr<T> &p) { return p; }
template <class T> shared_ptr<T> __make_shared_ptr(unique_ptr<T> &&p) { return std::move(p); }
template <class T> atomic<T> __make_atomic(T x) { return atomic<T>(x); }
template <class T> deque<T> __make_deque(initializer_list<T> a) { return a; }
template <class T> list<T> __make_list(initializer_list<T> a) { return a; }
template <class T> unordered_set<T> __make_unordered_set(initializer_list<T> a) { return a; }

template <class T, size_t N> array<__bare(T), N> to_array(const T (&items)[N]) {
    return [&]<size_t... I>(index_sequence<I...>) { return array<__bare(T), N>{items[I]...}; }
    (make_index_sequence<N>());
}

template <class T> T *launder(T *p) { return p; }
void *align(size_t alignment, size_t size, void *&p, size_t &room) {
    size_t gap = -(size_t)p % alignment;
    if (size + gap > room) return nullptr;
    return room -= gap, p = (char *)p + gap;
}

string quoted(const __chars &text, char quote = '"', char escape = '\\') {
    string result(1, quote);
    for (char c : text) (c == quote || c == escape ? result += escape : result) += c;
    return result += quote;
}
string quoted(const char *text, char quote = '"', char escape = '\\') {
    return std::quoted(string_view(text), quote, escape);
}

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

} // namespace std
