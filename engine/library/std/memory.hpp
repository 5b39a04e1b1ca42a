// <memory>: the smart pointers.
#pragma once

// Known to a program as `::operator new` and `::operator delete`, for arrays too.
void *__operator_new(size_t size) { return malloc(size); }
void *__operator_new(size_t size, const std::nothrow_t &) { return malloc(size); }
void *__operator_new(size_t, void *place) { return place; }
void __operator_delete(void *p, size_t = 0) { free(p); }

namespace std {

struct nothrow_t {};
const nothrow_t nothrow;

template <class T> struct __pointee { using type = T; };
template <class T> struct __pointee<T[]> { using type = T; };
template <class T> struct default_delete {
    Self() = default;
    template <class U> Self(const default_delete<U> &) {}
    void operator()(typename __pointee<T>::type *p) const {
        if constexpr (is_array_v<T>)
            delete[] p;
        else
            delete p;
    }
};

// A deleter with no state takes no room.
template <class D, bool = __is_empty(D)> struct __deleter_of {
    D __deleter;
    Self() : __deleter() {}
    Self(D deleter) : __deleter((D &&) deleter) {}
    D &get_deleter() const { return (D &)__deleter; }
};
template <class D> struct __deleter_of<D, true> {
    Self() {}
    Self(const D &) {}
    D &get_deleter() const { return *(D *)this; }
};

template <class T, class D = default_delete<T>> [[shown_by(show_pointer)]] struct unique_ptr : __deleter_of<D> {
    friend ostream &operator<<(ostream &out, const Self &p) { return out << p.__pointer; }
    typename __pointee<T>::type *__pointer = nullptr;

    using pointer = element_type *;
    using deleter_type = D;
    explicit unique_ptr(element_type *p) : __pointer(p) {}
    unique_ptr(element_type *p, D deleter) : __deleter_of<D>((D &&) deleter), __pointer(p) {}
    unique_ptr(Self &&b) : Self(b.release(), (D &&) b.get_deleter()) {}
    template <class U, class E>
    requires(__is_convertible(U *, T *)) unique_ptr(unique_ptr<U, E> &&b) : Self(b.release(), (E &&) b.get_deleter()) {}
    unique_ptr(const Self &) =
        delete ("not-allowed|a std::unique_ptr cannot be copied|Pass it by reference, or hand it over with std::move.");
    Self &
    operator=(const Self &) = delete ("not-allowed|a std::unique_ptr cannot be copied|Hand it over with std::move.");
    ~unique_ptr() {
        if (__pointer) this->get_deleter()(__pointer);
    }
    Self &operator=(Self &&b) {
        reset(b.release());
        if constexpr (!__is_empty(D)) this->get_deleter() = (D &&) b.get_deleter();
        return *this;
    }
    Self &operator=(nullptr_t) { return reset(), *this; }
    element_type *release() { return std::exchange(__pointer, nullptr); }
    void reset(element_type *p = nullptr) {
        if (element_type *old = std::exchange(__pointer, p)) this->get_deleter()(old);
    }
};
template <class T, class... A> T *__new(A &&...a) {
    if constexpr (!__is_constructible(T, A && ...) && __is_class(T))
        return new T{(A &&) a...};
    else
        return new T((A &&) a...);
}
template <class T, class... A> unique_ptr<T> make_unique(A &&...a) {
    if constexpr (is_array_v<T>)
        return unique_ptr<T>(new typename __pointee<T>::type[(a + ...)]());
    else
        return unique_ptr<T>(std::__new<T>((A &&) a...));
}

// `holders` counts the weak pointers, and one for all the owners together.
struct __shared {
    long owners, holders;
    function<void()> dispose;
    void release(bool owns) {
        if (owns && __add_atomically(&owners, -1L)) return;
        if (owns) dispose();
        if (!__add_atomically(&holders, -1L)) delete this;
    }
};

template <class T> [[shown_by(show_pointer)]] struct shared_ptr {
    friend ostream &operator<<(ostream &out, const Self &p) { return out << p.__pointer; }
    typename __pointee<T>::type *__pointer = nullptr;
    __shared *__count = nullptr;
    static constexpr bool __owns = true;

    template <class U, class D = default_delete<__if(is_array_v<T>, T, U)>>
    requires(!__is_same(D, __shared *)) explicit shared_ptr(U *p, D dispose = D())
        : __pointer(p), __count(new __shared{1, 1, [=]() mutable { dispose(p); }}) {
        if constexpr (__has_member(U, __self))
            if (p) p->__self = shared_ptr<U>(p, __count);
    }
    template <class D>
    requires(__is_callable(D &, element_type *)) shared_ptr(nullptr_t, D dispose)
        : Self((element_type *)nullptr, dispose) {}
    template <class U, class D>
    requires(__is_convertible(U *, T *)) shared_ptr(unique_ptr<U, D> &&b) {
        if (b) reset(b.release(), b.get_deleter());
    }
    template <class U>
    requires(__is_convertible(U *, T *)) shared_ptr(shared_ptr<U> &&b) : Self(b) { b.reset(); }
    template <class U> explicit shared_ptr(const weak_ptr<U> &b) : Self(b.lock()) {
        if (__count) return;
        __offer<bad_weak_ptr>();
        __fail("uncaught-exception", nullptr, "no std::shared_ptr owns this object, which throws std::bad_weak_ptr");
    }
    template <class U> shared_ptr(const shared_ptr<U> &owner, element_type *part) : Self(part, owner.__count) {}
    template <class U, class... D> void reset(U *p, D... dispose) { Self(p, dispose...).swap(*this); }
};

template <class T> [[shown_by(show_pointer)]] struct weak_ptr {
    T *__pointer = nullptr;
    __shared *__count = nullptr;
    static constexpr bool __owns = false;

    template <class U>
    requires(__is_convertible(U *, T *)) weak_ptr(const weak_ptr<U> &b) : Self(b.lock()) {}
    bool expired() const { return !use_count(); }
    shared_ptr<T> lock() const {
        if (expired()) return nullptr;
        return {__pointer, __count};
    }
};
template <class T> struct enable_shared_from_this {
    weak_ptr<T> __self;
    Self() {}
    Self(const Self &) {}
    Self &operator=(const Self &) { return *this; }
    weak_ptr<T> weak_from_this() const { return __self; }
    shared_ptr<T> shared_from_this() const { return shared_ptr<T>(__self); }
};
template <class T, class... A> shared_ptr<T> make_shared(A &&...a) {
    // It passes over the class's own `operator new`.
    if constexpr (__is_class(T))
        return shared_ptr<T>(std::construct_at((T *)__allocate(1, sizeof(T)), (A &&) a...),
                             [](T *p) { p->~T(), __release(p, "was deleted"); });
    else
        return shared_ptr<T>(std::make_unique<T>((A &&) a...).release());
}
template <class T, class U> shared_ptr<T> dynamic_pointer_cast(const shared_ptr<U> &p) {
    if (T *object = dynamic_cast<T *>(p.get())) return {object, p.__count};
    return {};
}
template <class T, class U> shared_ptr<T> static_pointer_cast(const shared_ptr<U> &p) {
    return {(T *)p.get(), p.__count};
}

template <class T, class U> shared_ptr<T> const_pointer_cast(const shared_ptr<U> &p) {
    return std::static_pointer_cast<T>(p);
}

[[members_of(unique_ptr, shared_ptr, weak_ptr)]] struct any_pointer_members {
    Self() {}
    void swap(Self &b) { __swap_bytes(this, &b, sizeof b); }
};

[[members_of(unique_ptr, shared_ptr)]] struct owner_members {
    using element_type = typename __pointee<T>::type;
    Self(nullptr_t) {}
    element_type *get() const { return __pointer; }
    element_type *operator->() const {
        if (!__pointer)
            __fail("invalid-pointer", "One that was moved from or reset is null.",
                   "a null smart pointer was dereferenced");
        return __pointer;
    }
    auto &operator*() const { return *operator->(); }
    auto &operator[](size_t i) const { return operator->()[i]; }
    explicit operator bool() const { return __pointer; }
    template <class P>
    requires(__has_member(P, __pointer)) bool operator==(const P &b) const { return __pointer == b.__pointer; }
    bool operator==(nullptr_t) const { return !__pointer; }
    bool operator<(const Self &b) const { return __pointer < b.__pointer; }
};

[[members_of(shared_ptr, weak_ptr)]] struct counted_members {
    template <class U> Self(U *p, __shared *count) : __pointer(p), __count(count) {
        if (count) __add_atomically(__owns ? &count->owners : &count->holders, 1L);
    }
    Self(const Self &b) : Self(b.__pointer, b.__count) {}
    Self(Self &&b) { swap(b); }
    Self &operator=(Self &&b) {
        Self((Self &&) b).swap(*this);
        return *this;
    }
    void reset() { Self().swap(*this); }
    template <class U>
    requires(__is_convertible(U *, T *)) Self(const shared_ptr<U> &b) : Self(b.__pointer, b.__count) {}
    Self &operator=(const Self &b) { return *this = Self(b); }
    ~Self() {
        if (__count) __count->release(__owns);
    }
    long use_count() const { return __count ? __add_atomically(&__count->owners, 0L) : 0; }
};

} // namespace std
