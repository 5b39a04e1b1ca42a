// The parts of <tuple>, <array>, <span>, <list>, <new>, <iomanip>, <limits> and <utility> that few programs use.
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
plus<> __make_plus() { return {}; }
minus<> __make_minus() { return {}; }
multiplies<> __make_multiplies() { return {}; }
equal_to<> __make_equal_to() { return {}; }
template <class K, class T> map<__bare(K), T> __make_map(initializer_list<pair<K, T>> a) {
    return {a.begin(), a.end()};
}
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

// Written, it is the text in quotes. Read, it takes them off again.
struct __quoted : string {
    string *__text;
    char __quote, __escape;
    istream &__read(istream &in) const {
        char c;
        if (!(in >> c)) return in;
        if (c != __quote) return in.unget() >> *__text;
        for (__text->clear(); in.get(c) && c != __quote;)
            if (c != __escape || in.get(c)) *__text += c;
        return in;
    }
};
__quoted quoted(string &text, char quote = '"', char escape = '\\') {
    return {std::quoted(string_view(text), quote, escape), &text, quote, escape};
}
string quoted(const __chars &text, char quote = '"', char escape = '\\') {
    string result(1, quote);
    for (char c : text) (c == quote || c == escape ? result += escape : result) += c;
    return result += quote;
}
string quoted(const char *text, char quote = '"', char escape = '\\') {
    return std::quoted(string_view(text), quote, escape);
}

template <class T> T to_integer(byte b) { return (T)b; }
template <class T> constexpr auto to_underlying(T a) { return (__target(T))a; }

template <class T, class U> constexpr bool cmp_less(T a, U b) { return (a < 0) == (b < 0) ? a < b : a < 0; }
template <class T, class U> constexpr bool cmp_greater(T a, U b) { return std::cmp_less(b, a); }
template <class T, class U> constexpr bool cmp_less_equal(T a, U b) { return !std::cmp_less(b, a); }
template <class T, class U> constexpr bool cmp_greater_equal(T a, U b) { return !std::cmp_less(a, b); }
template <class T, class U> constexpr bool cmp_equal(T a, U b) { return (a < 0) == (b < 0) && a == b; }
template <class T, class U> constexpr bool cmp_not_equal(T a, U b) { return !std::cmp_equal(a, b); }

[[members_of(numeric_limits)]] struct rare_limits {
    static constexpr bool is_exact = is_integer;
    static constexpr int radix = 2;
    static constexpr int max_exponent = is_integer ? 0 : __is_float ? 128 : 1024;
    static constexpr int min_exponent = is_integer ? 0 : __is_float ? -125 : -1021;
};

} // namespace std
