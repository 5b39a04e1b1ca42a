// std::pair, <tuple> and <optional>.
#include "native/std/std.h"

// clang-format off
static const LangEntry types[] = {
    CPP(template<class T, class U> struct pair { T first; U second; }),
    CPP(template<class T, class U> auto make_pair(T &&a, U &&b) { return pair<__decay(T), __decay(U)>((T &&)a, (U &&)b); }),
    CPP(template<class T, class U> pair<T, U> __make_pair(T a, U b) { return {(T &&)a, (U &&)b}; }),

    // The later elements come first, in memory and in construction, as in libstdc++.
    CPP(template<class... T> struct __cells {
        template<size_t I> auto __get() const { static_assert(I < 0, "the tuple has no element with this index"); }
        void __assign(const Self &) {}
        bool __equals(const Self &) const { return true; }
        bool __precedes(const Self &) const { return false; }
    }),
    CPP(template<class H, class... T> struct __cells<H, T...> : __cells<T...> {
        using __rest = __cells<T...>;
        H __head;
        Self() : __head() {}
        template<class A, class... B> requires(sizeof...(B) > 0) Self(int, A &&a, B &&...b) : __rest(0, (B &&)b...), __head((A &&)a) {}
        template<class A> Self(int, A &&a) : __head((A &&)a) {}
        template<size_t I> auto &__get() { if constexpr (I) return __rest::template __get<I - 1>(); else return __head; }
        template<size_t I> auto &__get() const { if constexpr (I) return __rest::template __get<I - 1>(); else return __head; }
        template<class C> void __assign(const C &b) { __head = b.__head; __rest::__assign((const typename C::__rest &)b); }
        template<class C> bool __equals(const C &b) const { return __head == b.__head && __rest::__equals((const typename C::__rest &)b); }
        template<class C> bool __precedes(const C &b) const {
            return __head < b.__head || (!(b.__head < __head) && __rest::__precedes((const typename C::__rest &)b));
        }
        template<class F, class... A> decltype(auto) __apply(F &f, A &...a) {
            if constexpr (sizeof...(T)) return __rest::__apply(f, a..., __head); else return f(a..., __head);
        }
        template<class U> U &__find() { if constexpr (__is_same(U, H)) return __head; else return __rest::template __find<U>(); }
    }),
    CPP(template<class... T> struct tuple : __cells<T...> {}),
    CPP(template<class... T> auto make_tuple(T &&...a) { return tuple<__decay(T)...>((T &&)a...); }),
    CPP(template<class... T> tuple<T...> __make_tuple(T... a) { return {(T &&)a...}; }),
    CPP(template<class... T> tuple<T &...> tie(T &...a) { return {a...}; }),
    CPP(template<class T> struct __builder { template<class... A> T operator()(A &...a) const { return T(a...); } }),
    CPP(struct __ignored { template<class T> void operator=(const T &) {} }),
    CPP(__ignored ignore),
    CPP(template<size_t I, class T> auto &get(T &&a) { return a.template __get<I>(); }),
    CPP(template<class U, class... T> U &get(const tuple<T...> &a) { return ((tuple<T...> &)a).template __find<U>(); }),
    CPP(template<class F, class... T> auto apply(F &&f, const tuple<T...> &a) -> decltype(auto) { return ((tuple<T...> &)a).__apply(f); }),

    CPP(struct nullopt_t { explicit Self(int) {} }),
    CPP(const nullopt_t nullopt = nullopt_t(0)),
    CPP(template<class T> struct optional {
        using __unit = __if(alignof(T) == 1, char, __if(alignof(T) == 2, short, __if(alignof(T) == 4, int, long)));
        __unit __bytes[sizeof(T) / sizeof(__unit)];
        bool __has_value = false;
    }),
    CPP(template<class T> bool operator==(const T &a, const optional<T> &b) { return b == a; }),
    CPP(template<class T> auto make_optional(T &&a) { return optional<__decay(T)>((T &&)a); }),
    CPP(template<class T> optional<T> __make_optional(T a) { return (T &&)a; }),
};

static const LangEntry pair[] = {
    CPP(using first_type = T),
    CPP(using second_type = U),
    CPP(Self() : first(), second() {}),
    CPP(template<class A = T, class B = U> requires(__is_constructible(T, A &&) && __is_constructible(U, B &&))
        Self(A &&a, B &&b) : first((A &&)a), second((B &&)b) {}),
    CPP(Self(const T &a, const U &b) : first(a), second(b) {}),
    CPP(template<class A, class B> Self(const pair<A, B> &b) : first(b.first), second(b.second) {}),
    CPP(template<class A, class B> Self(pair<A, B> &&b) : first((A &&)b.first), second((B &&)b.second) {}),
    CPP(template<size_t I> auto &__get() { if constexpr (I) return second; else return first; }),
    CPP(template<size_t I> auto &__get() const { if constexpr (I) return second; else return first; }),
    CPP(void swap(Self &b) { std::swap(first, b.first); std::swap(second, b.second); }),
    CPP(bool operator==(const Self &b) const { return first == b.first && second == b.second; }),
    CPP(bool operator!=(const Self &b) const { return !(*this == b); }),
    CPP(bool operator<(const Self &b) const { return first < b.first || (!(b.first < first) && second < b.second); }),
};

static const LangEntry tuple[] = {
    CPP(using __base = __cells<T...>),
    CPP(Self() {}),
    CPP(Self(const T &...a) : __base(0, a...) {}),
    CPP(template<class... A> requires(sizeof...(A) == sizeof...(T) && sizeof...(A) > 1) Self(A &&...a) : __base(0, (A &&)a...) {}),
    CPP(template<class... A> Self(const tuple<A...> &b) : Self(std::apply(__builder<Self>(), b)) {}),
    CPP(Self(const Self &) = default),
    CPP(Self(Self &&) = default),
    CPP(Self &operator=(const Self &b) { __assign(b); return *this; }),
    CPP(template<class... A> Self &operator=(const tuple<A...> &b) { __assign(b); return *this; }),
    CPP(template<class A, class B> Self &operator=(const pair<A, B> &b) { return *this = std::tie(b.first, b.second); }),
    CPP(template<class... A> bool operator==(const tuple<A...> &b) const { return __equals(b); }),
    CPP(template<class... A> bool operator!=(const tuple<A...> &b) const { return !__equals(b); }),
    CPP(template<class... A> bool operator<(const tuple<A...> &b) const { return __precedes(b); }),
};

static const LangEntry optional[] = {
    CPP(using value_type = T),
    CPP(Self() {}),
    CPP(Self(nullopt_t) {}),
    CPP(requires(is_copy_constructible_v<T>) Self(const Self &b) { if (b) emplace(*b); }),
    CPP(Self(Self &&b) { if (b) emplace((T &&)*b); }),
    CPP(template<class A = T> requires(__is_convertible(A &&, T) && !__is_same(__bare(A), Self)) Self(A &&a) { emplace((A &&)a); }),
    CPP(template<class A> Self(const optional<A> &b) { if (b) emplace(*b); }),
    CPP(~Self() { reset(); }),
    CPP(template<class A> Self &__store(A &&a) { if (__has_value) **this = (A &&)a; else emplace((A &&)a); return *this; }),
    CPP(Self &operator=(nullopt_t) { reset(); return *this; }),
    CPP(requires(is_copy_constructible_v<T>) Self &operator=(const Self &b) { return b ? __store(*b) : *this = nullopt; }),
    CPP(Self &operator=(Self &&b) { return b ? __store((T &&)*b) : *this = nullopt; }),
    CPP(template<class A = T> requires(__is_class(T) && __is_same(__bare(A), T)) Self &operator=(A &&a) { return __store((A &&)a); }),
    CPP(template<class... A> T &emplace(A &&...a) {
        reset();
        std::construct_at((T *)__bytes, (A &&)a...);
        __has_value = true;
        return **this;
    }),
    CPP(void reset() { if (__has_value) std::destroy_at((T *)__bytes); __has_value = false; }),
    CPP(void swap(Self &b) { std::swap(*this, b); }),
    CPP(bool has_value() const { return __has_value; }),
    CPP(explicit operator bool() const { return __has_value; }),
    CPP(T &value() {
        if (!__has_value) __fail("this std::optional has no value|Check has_value() first.");
        return *(T *)__bytes;
    }),
    CPP(const T &value() const { return ((Self *)this)->value(); }),
    CPP(T &operator*() { return value(); }),
    CPP(const T &operator*() const { return value(); }),
    CPP(T *operator->() { return &value(); }),
    CPP(const T *operator->() const { return &value(); }),
    CPP(template<class A = T> T value_or(A &&a) const { if (__has_value) return **this; return (T)(A &&)a; }),
    CPP(template<class A> bool operator==(const A &b) const {
        if constexpr (__is_same(A, nullopt_t)) return !__has_value;
        else if constexpr (__is_same(A, Self)) return b ? *this == *b : !__has_value;
        else return __has_value && **this == b;
    }),
    CPP(template<class A> bool operator!=(const A &b) const { return !(*this == b); }),
    CPP(bool operator<(const Self &b) const { return b && (!__has_value || **this < *b); }),
};

DEFINE_LIBRARY(std_tuple,
    LANG_SECTION("std", types),
    LANG_SECTION("std::pair", pair),
    LANG_SECTION("std::tuple", tuple),
    LANG_SECTION("std::optional", optional));
// clang-format on
