// <any>.
#pragma once

namespace std {

struct bad_any_cast : bad_cast {
    virtual const char *what() const { return "bad any_cast"; }
};

[[shown_by(show_any)]] struct any {
    void *__value = nullptr;
    void *(*__clone)(void *) = nullptr;
    void (*__dispose)(void *) = nullptr;
    const type_info *__type = &typeid(void);

    Self() {}
    Self(const Self &b)
        : __value(b.__value ? b.__clone(b.__value) : nullptr), __clone(b.__clone), __dispose(b.__dispose),
          __type(b.__type) {}
    Self(Self &&b) { swap(b); }
    template <class A>
    requires(!__is_same(__bare(A), Self)) Self(A &&a) { emplace<__decay(A)>((A &&) a); }
    ~Self() {
        if (__value) __dispose(__value);
    }
    Self &operator=(const Self &b) { return *this = Self(b); }
    Self &operator=(Self &&b) { return Self((Self &&) b).swap(*this), *this; }
    void swap(Self &b) { __swap_bytes(this, &b, sizeof b); }
    template <class T, class... A> T &emplace(A &&...a) {
        reset();
        __value = std::construct_at((T *)__allocate(1, sizeof(T)), (A &&) a...);
        __clone = &__held<T, void>::clone;
        __dispose = &__held<T, void>::dispose;
        __type = &typeid(T);
        return *(T *)__value;
    }
    void reset() { *this = Self(); }
    bool has_value() const { return __value; }
    const type_info &type() const { return *__type; }
};
template <class T, class... A> any make_any(A &&...a) {
    any made;
    made.emplace<T>((A &&) a...);
    return made;
}
template <class T> T *any_cast(const any *a) { return a && a->type() == typeid(T) ? (T *)a->__value : nullptr; }
template <class T> T any_cast(const any &a) {
    if (auto value = std::any_cast<__bare(T)>(&a)) return (T)*value;
    __offer<bad_any_cast>();
    __fail("uncaught-exception", "Cast its address, and check that for null.",
           "this std::any holds another type, which throws std::bad_any_cast");
}

} // namespace std
