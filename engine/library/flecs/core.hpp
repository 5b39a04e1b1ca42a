// The namespace itself: its aliases, the built-in components, and what the other headers rely on.
#pragma once

namespace __snippet {

#ifdef __cplusplus
flecs::world world;
flecs::world &ecs = world;
#endif

} // namespace __snippet

namespace flecs {

/// An entity, or any id, as a 64-bit number.
using entity_t = unsigned long;
using id_t = unsigned long;

/// What the C API points at.
using world_t = ecs_world_t;
using table_t = ecs_table_t;

/// Sets of flags.
using flags32_t = unsigned;
using flags64_t = unsigned long;

/// A pair as a type. Its value is a `First`, or a `Second` if `First` is a tag.
template <class First, class Second> struct pair {
    using first = First;
    using second = Second;
    using type = __pair_value<First, Second>;

    pair(const type &value) : value_(const_cast<type *>(&value)) {}

    /// The pair's value.
    operator type &() const { return *value_; }
    type &operator*() const { return *value_; }
    type *operator->() const { return value_; }

  private:
    type *value_;
};
template <class First, class Second> using pair_object = pair<First, Second>;

/// What every component's entity holds.
struct Component {
    int size, alignment;
};

/// The text of a name, as `(Identifier, Name)`.
struct Identifier {
    char *value;
    int length;
};

/// Holds an entity's parent as a value, so that the children of different parents share a table.
struct Parent {
    entity_t value;
};

/// Marks the entity of a query, system or observer.
struct Poly {
    void *poly;
};

/// What makes a system run at an interval or a rate.
struct Timer {
    float timeout, time, overshoot;
    int fired_count;
    bool active, single_shot;
};
struct RateFilter {
    entity_t src;
    int rate, tick_count;
    float time_elapsed;
};
struct TickSource {
    bool tick;
    float time_elapsed;
};

/// For a component's `static constexpr auto on_instantiate` member.
enum class on_instantiate { override, inherit, dont_inherit };

/// The flags in an id's highest bits.
constexpr id_t PAIR = 1ul << 63;
constexpr id_t AUTO_OVERRIDE = 1ul << 62;
constexpr id_t TOGGLE = 1ul << 61;

/// The version in an id.
unsigned get_generation(entity_t e) { return e >> 32 & 65535; }

/// An id without its version.
id_t strip_generation(entity_t e) { return e >> 60 ? e : unsigned(e); }
template <class A, class B> using __pair_value = __if(__is_empty(A) && !__is_empty(B), B, A);
template <class T> struct __unpair { using type = T; };
template <class A, class B> struct __unpair<pair<A, B>> { using type = __pair_value<A, B>; };
template <class T> using __actual = typename __unpair<__bare(T)>::type;
template <class T> [[native(is_pair_type)]] constexpr bool __is_pair();
template <class T> [[native(is_callback_type)]] constexpr bool __is_callback();
template <class T> [[native(id_of_type)]] id_t __id(world_t *);
template <class E> [[native(enum_constant)]] entity_t __constant(world_t *, E);
[[native(require)]] void __require(bool, const char *code, const char *message, const char *hint);

} // namespace flecs
