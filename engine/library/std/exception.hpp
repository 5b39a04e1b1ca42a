// <exception> and <stdexcept>.
#pragma once

[[native(has_handlers)]] constexpr bool __has_handlers();
template <class E> [[native(would_catch)]] bool __would_catch();

// Throws only if that will be caught. If not, the caller goes on to an abort that says more than `what` does.
template <class E, class... A> void __offer(A... what) {
    if constexpr (__has_handlers())
        if (__would_catch<E>()) throw E(what...);
}
template <class... A> void __offer_range(const char *format, A... values) {
    if constexpr (__has_handlers()) {
        char what[140];
        snprintf(what, sizeof what, format, values...);
        __offer<std::out_of_range>(what + 0);
    }
}
void __offer_position(const char *member, size_t at, size_t size) {
    __offer_range("basic_string::%s: __pos (which is %zu) > this->size() (which is %zu)", member, at, size);
}
template <class T> T *__require_cast(T *object) {
    if (object) return object;
    __offer<std::bad_cast>();
    __fail("uncaught-exception", "Cast a pointer, and check it for null.",
           "the object is not of this class, which throws std::bad_cast");
}

namespace std {

struct exception {
    virtual ~exception() {}
    virtual const char *what() const { return "std::exception"; }
};
struct bad_alloc : exception {
    virtual const char *what() const { return "std::bad_alloc"; }
};
struct bad_cast : exception {
    virtual const char *what() const { return "std::bad_cast"; }
};
struct bad_optional_access : exception {
    virtual const char *what() const { return "bad optional access"; }
};
struct bad_weak_ptr : exception {
    virtual const char *what() const { return "bad_weak_ptr"; }
};
struct bad_function_call : exception {
    virtual const char *what() const { return "bad_function_call"; }
};
[[shown_by(show_message)]] struct __explained_error : exception {
    string message;
    explicit Self(const string &text) : message(text) {}
    virtual const char *what() const { return message.c_str(); }
};
struct bad_variant_access : __explained_error {
    explicit Self(const string &text) : __explained_error(text) {}
};
struct logic_error : __explained_error {
    explicit Self(const string &text) : __explained_error(text) {}
};
struct runtime_error : __explained_error {
    explicit Self(const string &text) : __explained_error(text) {}
};
struct invalid_argument : logic_error {
    explicit Self(const string &text) : logic_error(text) {}
};
struct domain_error : logic_error {
    explicit Self(const string &text) : logic_error(text) {}
};
struct length_error : logic_error {
    explicit Self(const string &text) : logic_error(text) {}
};
struct out_of_range : logic_error {
    explicit Self(const string &text) : logic_error(text) {}
};
struct range_error : runtime_error {
    explicit Self(const string &text) : runtime_error(text) {}
};
struct overflow_error : runtime_error {
    explicit Self(const string &text) : runtime_error(text) {}
};
struct underflow_error : runtime_error {
    explicit Self(const string &text) : runtime_error(text) {}
};
void terminate() { __fail("uncaught-exception", nullptr, "std::terminate was called"); }

} // namespace std
