// <functional>.
#include "native/std/std.h"

#include <string.h>

// MurmurHash64A with libstdc++'s seed, which decides the order of an unordered container with string keys.
static void hash_text(LangCall *call) {
    const uint64_t multiplier = 0xC6A4A7935BD1E995;
    Chars text = chars_arg(call, 0);
    uint64_t hash = 0xC70F6907 ^ text.length * multiplier;
    spend_bytes(text.length);
    for (uint32_t at = 0; at < text.length; at += 8) {
        uint64_t word = 0;
        bool is_whole = text.length - at >= 8;
        memcpy(&word, text.bytes + at, is_whole ? 8 : text.length - at);
        if (is_whole) {
            word *= multiplier;
            word = (word ^ word >> 47) * multiplier;
        }
        hash = (hash ^ word) * multiplier;
    }
    hash = (hash ^ hash >> 47) * multiplier;
    call->result.u = hash ^ hash >> 47;
}

// clang-format off
#define OPERATION(name, op) CPP(template<class T = void> struct name { \
    template<class A, class B> requires(__is_same(T, void)) auto operator()(const A &a, const B &b) const { return a op b; } \
    using __operand = __if(__is_same(T, void), int, T); \
    requires(!__is_same(T, void)) auto operator()(const __operand &a, const __operand &b) const { return a op b; } })

static const LangEntry types[] = {
    OPERATION(less, <), OPERATION(greater, >), OPERATION(less_equal, <=),
    OPERATION(greater_equal, >=), OPERATION(equal_to, ==), OPERATION(not_equal_to, !=),
    OPERATION(plus, +), OPERATION(minus, -), OPERATION(multiplies, *),
    OPERATION(divides, /),
    CPP(less<> __make_less() { return {}; }),
    CPP(greater<> __make_greater() { return {}; }),
    NATIVE(hash_text, 0, size_t __hash_text(const __chars &)),
    CPP(template<class T> struct hash {
        size_t operator()(const T &x) const {
            if constexpr (__is_base_of(__chars, T)) return __hash_text(x);
            else if constexpr (is_floating_point_v<T>) return x ? __hash_text(string_view((char *)&x, sizeof x)) : 0;
            else if constexpr (__has_member(T, __pointer)) return (size_t)x.__pointer;
            else {
                static_assert(!__is_class(T), "std::hash does not know this key type|Use an integer or a string as the key, or pass a struct whose operator() hashes it.");
                return (size_t)x;
            }
        }
    }),
    CPP(template<class T> struct reference_wrapper {
        T *__pointer;
        Self(T &x) : __pointer(&x) {}
        operator T &() const { return *__pointer; }
        T &get() const { return *__pointer; }
        template<class... A> decltype(auto) operator()(A &&...a) const { return get()((A &&)a...); }
    }),
    CPP(template<class T> reference_wrapper<T> ref(T &x) { return x; }),
    CPP(template<class T> reference_wrapper<const T> cref(const T &x) { return x; }),
    CPP(template<class F, class... A> auto invoke(F &&f, A &&...a) -> decltype(auto) { return f((A &&)a...); }),

    CPP(template<class S> struct function {}),
    CPP(template<class R, class... A> struct function<R(A...)> {
        void *__target = nullptr;
        R (*__call)(void *, A &&...) = nullptr;
        void *(*__clone)(void *) = nullptr;
        void (*__dispose)(void *) = nullptr;
    }),
    // What a std::function knows about the callable that it holds.
    CPP(template<class F, class R, class... A> struct __held {
        static R call(void *f, A &&...a) { if constexpr (__is_same(R, void)) (*(F *)f)((A &&)a...); else return (*(F *)f)((A &&)a...); }
        static void *clone(void *f) { return new (__allocate(1, sizeof(F))) F(*(const F *)f); }
        static void dispose(void *f) { ((F *)f)->~F(); __release(f, "was destroyed with its std::function"); }
    }),
};

static const LangEntry function[] = {
    CPP(using result_type = R),
    CPP(Self() {}),
    CPP(Self(nullptr_t) {}),
    CPP(Self(const Self &b) : __target(b ? b.__clone(b.__target) : nullptr), __call(b.__call), __clone(b.__clone), __dispose(b.__dispose) {}),
    CPP(Self(Self &&b) { swap(b); }),
    CPP(template<class F> requires(!__is_same(__bare(F), Self) && __is_callable(__decay(F) &, A &&...)) Self(F &&f) {
        using G = __decay(F);
        if constexpr (is_pointer_v<__bare(F)>) if (!f) return;
        __target = new (__allocate(1, sizeof(G))) G((F &&)f);
        __call = &__held<G, R, A...>::call;
        __clone = &__held<G, R, A...>::clone;
        __dispose = &__held<G, R, A...>::dispose;
    }),
    CPP(~Self() { if (__target) __dispose(__target); }),
    CPP(Self &operator=(const Self &b) { return *this = Self(b); }),
    CPP(Self &operator=(Self &&b) { Self((Self &&)b).swap(*this); return *this; }),
    CPP(void swap(Self &b) { __swap_bytes(this, &b, sizeof b); }),
    CPP(explicit operator bool() const { return __target; }),
    CPP(bool operator==(nullptr_t) const { return !__target; }),
    CPP(bool operator!=(nullptr_t) const { return __target; }),
    CPP(R operator()(A... a) const {
        if (!__target) __fail("an empty std::function was called|Check it with if (f) first.");
        return __call(__target, (A &&)a...);
    }),
};
// clang-format on

DEFINE_LIBRARY(std_functional, LANG_SECTION("std", types), LANG_SECTION("std::function", function));
