// <memory>: the smart pointers.
#include "native/std/std.h"

// clang-format off
static const LangEntry types[] = {
    CPP(template<class T> struct __pointee { using type = T; }),
    CPP(template<class T> struct __pointee<T[]> { using type = T; }),
    CPP(template<class T> struct default_delete {
        void operator()(typename __pointee<T>::type *p) const { if constexpr (is_array_v<T>) delete[] p; else delete p; }
    }),
    CPP(template<class T, class D = default_delete<T>> struct unique_ptr {
        static_assert(__is_empty(D), "a std::unique_ptr deleter with state is not supported here|Use a struct with only an operator().");
        typename __pointee<T>::type *__pointer = nullptr;
    }),
    CPP(template<class T, class... A> T *__new(A &&...a) {
        if constexpr (!__is_constructible(T, A &&...) && __is_class(T)) return new T{(A &&)a...};
        else return new T((A &&)a...);
    }),
    CPP(template<class T, class... A> unique_ptr<T> make_unique(A &&...a) {
        if constexpr (is_array_v<T>) return unique_ptr<T>(new typename __pointee<T>::type[(a + ...)]());
        else return unique_ptr<T>(std::__new<T>((A &&)a...));
    }),
    // `holders` counts the weak pointers, and one for all the owners together.
    CPP(struct __shared {
        long owners, holders;
        function<void()> dispose;
        void release(bool owns) {
            if (owns && --owners) return;
            if (owns) dispose();
            if (!--holders) delete this;
        }
    }),
    CPP(template<class T> struct shared_ptr {
        typename __pointee<T>::type *__pointer = nullptr; __shared *__count = nullptr; static constexpr bool __owns = true;
    }),
    CPP(template<class T> struct weak_ptr { T *__pointer = nullptr; __shared *__count = nullptr; static constexpr bool __owns = false; }),
    CPP(template<class T, class... A> shared_ptr<T> make_shared(A &&...a) { return shared_ptr<T>(std::__new<T>((A &&)a...)); }),
    CPP(template<class T, class U> shared_ptr<T> static_pointer_cast(const shared_ptr<U> &p) { return {(T *)p.get(), p.__count}; }),
};

static const LangEntry owner[] = {
    CPP(using element_type = typename __pointee<T>::type),
    CPP(Self(nullptr_t) {}),
    CPP(element_type *get() const { return __pointer; }),
    CPP(element_type *operator->() const {
        if (!__pointer) __fail("a null smart pointer was dereferenced|One that was moved from or reset is null.");
        return __pointer;
    }),
    CPP(auto &operator*() const { return *operator->(); }),
    CPP(auto &operator[](size_t i) const { return operator->()[i]; }),
    CPP(explicit operator bool() const { return __pointer; }),
    CPP(bool operator==(const Self &b) const { return __pointer == b.__pointer; }),
    CPP(bool operator!=(const Self &b) const { return __pointer != b.__pointer; }),
    CPP(bool operator<(const Self &b) const { return __pointer < b.__pointer; }),
};

static const LangEntry any_pointer[] = {
    CPP(Self() {}),
    CPP(Self(Self &&b) { swap(b); }),
    CPP(Self &operator=(Self &&b) { Self((Self &&)b).swap(*this); return *this; }),
    CPP(void swap(Self &b) { __swap_bytes(this, &b, sizeof b); }),
    CPP(void reset() { Self().swap(*this); }),
};

static const LangEntry unique[] = {
    CPP(explicit Self(element_type *p, D = D()) : __pointer(p) {}),
    CPP(template<class U> requires(__is_base_of(T, U)) Self(unique_ptr<U> &&b) : __pointer(b.release()) {}),
    CPP(Self(const Self &) = delete("a std::unique_ptr cannot be copied|Pass it by reference, or hand it over with std::move.")),
    CPP(Self &operator=(const Self &) = delete("a std::unique_ptr cannot be copied|Hand it over with std::move.")),
    CPP(~Self() { if (__pointer) D()(__pointer); }),
    CPP(element_type *release() { return std::exchange(__pointer, nullptr); }),
    CPP(void reset(element_type *p) { Self(p).swap(*this); }),
};

static const LangEntry counted[] = {
    CPP(template<class U> Self(U *p, __shared *count) : __pointer(p), __count(count) {
        if (count) ++(__owns ? count->owners : count->holders);
    }),
    CPP(Self(const Self &b) : Self(b.__pointer, b.__count) {}),
    CPP(template<class U> requires(__is_convertible(U *, T *)) Self(const shared_ptr<U> &b) : Self(b.__pointer, b.__count) {}),
    CPP(Self &operator=(const Self &b) { return *this = Self(b); }),
    CPP(~Self() { if (__count) __count->release(__owns); }),
    CPP(long use_count() const { return __count ? __count->owners : 0; }),
};

static const LangEntry shared[] = {
    CPP(template<class U, class D = default_delete<__if(is_array_v<T>, T, U)>> requires(!__is_same(D, __shared *))
        explicit Self(U *p, D dispose = D()) : __pointer(p), __count(new __shared{1, 1, [=]() mutable { dispose(p); }}) {}),
    CPP(template<class U> Self(unique_ptr<U> &&b) { if (b) reset(b.release()); }),
    CPP(template<class U> void reset(U *p) { Self(p).swap(*this); }),
};

static const LangEntry weak[] = {
    CPP(bool expired() const { return !use_count(); }),
    CPP(shared_ptr<T> lock() const { if (expired()) return nullptr; return {__pointer, __count}; }),
};

DEFINE_LIBRARY(std_memory,
    LANG_SECTION("std", types),
    LANG_SECTION("std::unique_ptr std::shared_ptr std::weak_ptr", any_pointer),
    LANG_SECTION("std::unique_ptr std::shared_ptr", owner),
    LANG_SECTION("std::unique_ptr", unique),
    LANG_SECTION("std::shared_ptr std::weak_ptr", counted),
    LANG_SECTION("std::shared_ptr", shared),
    LANG_SECTION("std::weak_ptr", weak));
// clang-format on
