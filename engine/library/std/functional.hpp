// <functional>.
#pragma once

namespace std {

template <class T = void> struct less {
    template <class A, class B>
    requires(__is_same(T, void)) auto operator()(const A &a, const B &b) const { return a < b; }
    using __operand = __if(__is_same(T, void), int, T);
    requires(!__is_same(T, void)) auto operator()(const __operand &a, const __operand &b) const { return a < b; }
};
template <class T = void> struct greater {
    template <class A, class B>
    requires(__is_same(T, void)) auto operator()(const A &a, const B &b) const { return a > b; }
    using __operand = __if(__is_same(T, void), int, T);
    requires(!__is_same(T, void)) auto operator()(const __operand &a, const __operand &b) const { return a > b; }
};
template <class T = void> struct less_equal {
    template <class A, class B>
    requires(__is_same(T, void)) auto operator()(const A &a, const B &b) const { return a <= b; }
    using __operand = __if(__is_same(T, void), int, T);
    requires(!__is_same(T, void)) auto operator()(const __operand &a, const __operand &b) const { return a <= b; }
};
template <class T = void> struct greater_equal {
    template <class A, class B>
    requires(__is_same(T, void)) auto operator()(const A &a, const B &b) const { return a >= b; }
    using __operand = __if(__is_same(T, void), int, T);
    requires(!__is_same(T, void)) auto operator()(const __operand &a, const __operand &b) const { return a >= b; }
};
template <class T = void> struct equal_to {
    template <class A, class B>
    requires(__is_same(T, void)) auto operator()(const A &a, const B &b) const { return a == b; }
    using __operand = __if(__is_same(T, void), int, T);
    requires(!__is_same(T, void)) auto operator()(const __operand &a, const __operand &b) const { return a == b; }
};
template <class T = void> struct not_equal_to {
    template <class A, class B>
    requires(__is_same(T, void)) auto operator()(const A &a, const B &b) const { return a != b; }
    using __operand = __if(__is_same(T, void), int, T);
    requires(!__is_same(T, void)) auto operator()(const __operand &a, const __operand &b) const { return a != b; }
};
template <class T = void> struct plus {
    template <class A, class B>
    requires(__is_same(T, void)) auto operator()(const A &a, const B &b) const { return a + b; }
    using __operand = __if(__is_same(T, void), int, T);
    requires(!__is_same(T, void)) __operand operator()(const __operand &a, const __operand &b) const { return a + b; }
};
template <class T = void> struct minus {
    template <class A, class B>
    requires(__is_same(T, void)) auto operator()(const A &a, const B &b) const { return a - b; }
    using __operand = __if(__is_same(T, void), int, T);
    requires(!__is_same(T, void)) __operand operator()(const __operand &a, const __operand &b) const { return a - b; }
};
template <class T = void> struct multiplies {
    template <class A, class B>
    requires(__is_same(T, void)) auto operator()(const A &a, const B &b) const { return a * b; }
    using __operand = __if(__is_same(T, void), int, T);
    requires(!__is_same(T, void)) __operand operator()(const __operand &a, const __operand &b) const { return a * b; }
};
template <class T = void> struct divides {
    template <class A, class B>
    requires(__is_same(T, void)) auto operator()(const A &a, const B &b) const { return a / b; }
    using __operand = __if(__is_same(T, void), int, T);
    requires(!__is_same(T, void)) __operand operator()(const __operand &a, const __operand &b) const { return a / b; }
};
less<> __make_less() { return {}; }
greater<> __make_greater() { return {}; }
[[native(hash_text)]] size_t __hash_text(const __chars &);
template <class T> struct hash {
    requires(!__is_class(T) || __is_library(T)) size_t operator()(const T &x) const {
        if constexpr (__is_base_of(__chars, T))
            return __hash_text(x);
        else if constexpr (is_floating_point_v<T>)
            return x ? __hash_text(string_view((char *)&x, sizeof x)) : 0;
        else if constexpr (__has_member(T, hash_code))
            return x.hash_code();
        else if constexpr (__has_member(T, __words))
            return __hash_text(string_view((char *)&x, (x.size() + 7) / 8));
        else if constexpr (__has_member(T, __pointer))
            return (size_t)x.__pointer;
        else {
            static_assert(
                !__is_class(T),
                "no-matching-call|std::hash does not know this key type|Use an integer or a string as the key, or pass a struct whose operator() hashes it.");
            return (size_t)x;
        }
    }
    requires(__is_class(T) && !__is_library(T)) size_t operator()(const T &) const = delete (
        "no-matching-call|std::hash does not know this key type|Use an integer or a string as the key, or pass a struct whose operator() hashes it.");
};
template <class T> [[shown_by(show_pointer)]] struct reference_wrapper {
    using type = T;
    T *__pointer;
    Self(T &x) : __pointer(&x) {}
    operator T &() const { return *__pointer; }
    T &get() const { return *__pointer; }
    template <class... A>
    requires(__is_callable(T &, A...)) decltype(auto) operator()(A &&...a) const { return get()((A &&) a...); }
};
template <class T> reference_wrapper<T> ref(T &x) { return x; }
template <class T> reference_wrapper<const T> cref(const T &x) { return x; }
template <class F, class... A> auto invoke(F &&f, A &&...a) -> decltype(auto) { return f((A &&) a...); }
template <class M, class O, class... A>
requires(__kind(M) == 28) auto invoke(M member, O &&object, A &&...a) -> decltype(auto) {
    if constexpr (__kind(__bare(O)) == 17 || __has_member(O, __pointer))
        return std::invoke(member, *object, (A &&) a...);
    else if constexpr (__kind(__target(M)) != 21)
        return (object.*member);
    else
        return (object.*member)((A &&) a...);
}
template <class M> auto mem_fn(M member) {
    return [member](auto &&...a) -> decltype(auto) { return std::invoke(member, (decltype(a))a...); };
}

template <class R, class F, class... A> constexpr bool __gives() {
    if constexpr (!is_void_v<R> && is_invocable_v<F, A...>) return __is_convertible(invoke_result_t<F, A...>, R);
    return is_invocable_v<F, A...>;
}

template <class S> struct function {};
template <class R, class... A> struct function<R(A...)> {
    void *__target = nullptr;
    R (*__call)(void *, A &&...) = nullptr;
    void *(*__clone)(void *) = nullptr;
    void (*__dispose)(void *) = nullptr;
};

// What a std::function knows about the callable that it holds.
template <class F, class R, class... A> struct __held {
    static R call(void *f, A &&...a) {
        if constexpr (__is_same(R, void))
            (*(F *)f)((A &&) a...);
        else
            return (*(F *)f)((A &&) a...);
    }
    static void *clone(void *f) { return new (__allocate(1, sizeof(F))) F(*(const F *)f); }
    static void dispose(void *f) {
        ((F *)f)->~F();
        __release(f, "was destroyed with its std::function");
    }
};

[[members_of(function), shown_by(show_function)]] struct function_members {
    using result_type = R;
    Self() {}
    Self(nullptr_t) {}
    Self(const Self &b)
        : __target(b ? b.__clone(b.__target) : nullptr), __call(b.__call), __clone(b.__clone), __dispose(b.__dispose) {}
    Self(Self &&b) { swap(b); }
    template <class F>
    requires(!__is_same(__bare(F), Self) && __is_callable(__decay(F) &, A &&...) && __gives<R, __decay(F) &, A &&...>())
        Self(F &&f) {
        using G = __decay(F);
        if constexpr (is_pointer_v<__bare(F)> || __has_member(F, __call))
            if (!f) return;
        __target = new (__allocate(1, sizeof(G))) G((F &&) f);
        __call = &__held<G, R, A...>::call;
        __clone = &__held<G, R, A...>::clone;
        __dispose = &__held<G, R, A...>::dispose;
    }
    template <class M>
    requires(is_member_pointer_v<M>) Self(M member) : Self(std::mem_fn(member)) {}
    ~Self() {
        if (__target) __dispose(__target);
    }
    Self &operator=(const Self &b) { return *this = Self(b); }
    Self &operator=(Self &&b) {
        Self((Self &&) b).swap(*this);
        return *this;
    }
    void swap(Self &b) { __swap_bytes(this, &b, sizeof b); }
    explicit operator bool() const { return __target; }
    bool operator==(nullptr_t) const { return !__target; }
    bool operator!=(nullptr_t) const { return __target; }
    R operator()(A... a) const {
        if (!__target) __offer<bad_function_call>();
        if (!__target) __fail("invalid-pointer", "Check it with if (f) first.", "an empty std::function was called");
        return __call(__target, (A &&) a...);
    }
};

} // namespace std
