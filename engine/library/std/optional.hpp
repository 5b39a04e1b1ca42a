// <optional>.
#pragma once

namespace std {

struct nullopt_t {
    explicit Self(int) {}
};
const nullopt_t nullopt = nullopt_t(0);
struct in_place_t {
    explicit Self(int) {}
};
const in_place_t in_place = in_place_t(0);

template <class T> [[shown_by(show_optional)]] struct optional {
    alignas(T) char __bytes[sizeof(T)];
    bool __has_value = false;

    static constexpr bool __is_plain = is_trivially_copyable_v<T>;
    using value_type = T;
    optional() {}
    template <class... A> explicit optional(in_place_t, A &&...a) { emplace((A &&) a...); }
    optional(nullopt_t) {}
    requires(!__is_plain && is_copy_constructible_v<T>) optional(const Self &b) {
        if (b) emplace(*b);
    }
    requires(!__is_plain) optional(Self &&b) {
        if (b) emplace((T &&) * b);
    }
    template <class A = T>
    requires(__is_convertible(A &&, T) && !__is_same(__bare(A), Self)) optional(A &&a) { emplace((A &&) a); }
    template <class A>
    requires(!__is_same(A, T) && __is_constructible(T, const A &)) optional(const optional<A> &b) {
        if (b) emplace(*b);
    }
    requires(!__is_plain) ~optional() { reset(); }
    template <class A> Self &__store(A &&a) {
        if (__has_value)
            **this = (A &&) a;
        else
            emplace((A &&) a);
        return *this;
    }
    Self &operator=(nullopt_t) {
        reset();
        return *this;
    }
    requires(!__is_plain && is_copy_constructible_v<T>) Self &operator=(const Self &b) {
        return b ? __store(*b) : *this = nullopt;
    }
    requires(!__is_plain) Self &operator=(Self &&b) { return b ? __store((T &&) * b) : *this = nullopt; }
    template <class A = T>
    requires(__is_class(T) && __is_same(__bare(A), T)) Self &operator=(A &&a) { return __store((A &&) a); }
    template <class... A> T &emplace(A &&...a) {
        reset();
        std::construct_at((T *)__bytes, (A &&) a...);
        __has_value = true;
        return **this;
    }
    void reset() {
        if (__has_value) std::destroy_at((T *)__bytes);
        __has_value = false;
    }
    void swap(Self &b) { std::swap(*this, b); }
    bool has_value() const { return __has_value; }
    explicit operator bool() const { return __has_value; }
    T &&value() && { return (T &&) value(); }
    T &&operator*() && { return (T &&) * *this; }
    T &value() & {
        if (!__has_value) __offer<bad_optional_access>();
        return **this;
    }
    T &operator*() & {
        if (!__has_value) __fail("undefined-behaviour", "Check has_value() first.", "this std::optional has no value");
        return *(T *)__bytes;
    }
    const T &value() const & { return ((Self *)this)->value(); }
    const T &operator*() const & { return **(Self *)this; }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    template <class A = T> T value_or(A &&a) && { return __has_value ? (T &&) * *this : T((A &&) a); }
    template <class A = T> T value_or(A &&a) const & {
        if (__has_value) return **this;
        return (T)(A &&) a;
    }
    // `test` compares the values if both sides have one, and else whether they have.
    template <class A, class F> bool __compare(const A &b, F test) const {
        if constexpr (__is_same(A, nullopt_t))
            return test(__has_value, false);
        else if constexpr (__has_member(A, __has_value))
            return __has_value && b ? test(**this, *b) : test(__has_value, b.__has_value);
        else
            return __has_value ? test(**this, b) : test(false, true);
    }
    template <class A> bool operator==(const A &b) const { return __compare(b, equal_to<>()); }
    template <class A> bool operator!=(const A &b) const { return __compare(b, not_equal_to<>()); }
    template <class A> bool operator<(const A &b) const { return __compare(b, less<>()); }
    template <class A> bool operator>(const A &b) const { return __compare(b, greater<>()); }
    template <class A> bool operator<=(const A &b) const { return __compare(b, less_equal<>()); }
    template <class A> bool operator>=(const A &b) const { return __compare(b, greater_equal<>()); }
    template <class A, class O>
    requires(__is_same(O, Self) && !__has_member(A, __has_value)) friend bool operator<(const A &a, const O &b) {
        return b > a;
    }
    template <class A, class O>
    requires(__is_same(O, Self) && !__has_member(A, __has_value)) friend bool operator>(const A &a, const O &b) {
        return b < a;
    }
    template <class A, class O>
    requires(__is_same(O, Self) && !__has_member(A, __has_value)) friend bool operator<=(const A &a, const O &b) {
        return b >= a;
    }
    template <class A, class O>
    requires(__is_same(O, Self) && !__has_member(A, __has_value)) friend bool operator>=(const A &a, const O &b) {
        return b <= a;
    }
};
template <int = 0, class T> auto make_optional(T &&a) { return optional<__decay(T)>((T &&) a); }
template <class T, class... A> auto make_optional(A &&...a) { return optional<T>(in_place, (A &&) a...); }
template <class T> optional<T> __make_optional(T a) { return (T &&) a; }

} // namespace std
