// Asking an entity about one id: has, get and their kin.
#pragma once

namespace flecs {

[[members_of(entity_view)]] struct view_members {
    /// Whether the entity has the id, itself or from a prefab. Wildcards match.
    template <class T> [[native(has)]] bool has() const;
    template <class First, class Second> [[native(has_types)]] bool has() const;
    template <class First> [[native(has_target)]] bool has(entity_t second) const;
    [[native(has)]] bool has(id_t id) const;
    [[native(has_pair)]] bool has(entity_t first, entity_t second) const;
    template <class Second> [[native(has_second)]] bool has_second(entity_t first) const;
    template <class E>
    requires(__is_enum(E)) [[native(has_target)]] bool has(E constant) const;
    template <class First, class E>
    requires(__is_enum(E)) [[native(has_target)]] bool has(E constant) const;

    /// Whether the entity has the id itself, not from a prefab.
    template <class T> [[native(owns)]] bool owns() const;
    template <class First, class Second> [[native(owns_pair)]] bool owns() const;
    template <class First> [[native(owns_target)]] bool owns(entity_t second) const;
    [[native(owns)]] bool owns(id_t id) const;
    [[native(owns_pair)]] bool owns(entity_t first, entity_t second) const;
    template <class Second> [[native(owns_second)]] bool owns_second(entity_t first) const;

    /// Whether the entity is enabled; or, given an id, whether it has that id and has not toggled it off.
    bool enabled() const { return !has(Disabled); }
    template <class T> [[native(is_toggled_on)]] bool enabled() const;
    template <class First, class Second> [[native(is_toggled_on_types)]] bool enabled() const;
    template <class First> [[native(is_toggled_on_target)]] bool enabled(entity_t second) const;
    [[native(is_toggled_on)]] bool enabled(id_t id) const;
    [[native(is_toggled_on_pair)]] bool enabled(entity_t first, entity_t second) const;

    /// Reads a component, its own or an inherited one. Aborts if it is absent.
    template <class T>
    [[native(get)]] [[hint(
        "`get` returns a reference now. Use `try_get` for a pointer that may be null.")]] const __actual<T> &
    get() const;
    template <class First, class Second>
    [[native(get_pair)]] [[hint(
        "`get` returns a reference now. Use `try_get` for a pointer that may be null.")]] const __pair_value<First,
                                                                                                             Second> &
    get() const;
    template <class First>
    [[native(get_target)]] [[hint(
        "`get` returns a reference now. Use `try_get` for a pointer that may be null.")]] const First &
    get(entity_t second) const;
    [[native(get)]] const void *get(id_t id) const;
    [[native(get_pair)]] const void *get(entity_t first, entity_t second) const;
    template <class First, class E>
    requires(__is_enum(E)) [[native(get_target)]] [[hint(
        "`get` returns a reference now. Use `try_get` for a pointer that may be null.")]] const First &get(E constant)
        const;
    template <class Second>
    [[native(get_second)]] [[hint(
        "`get` returns a reference now. Use `try_get` for a pointer that may be null.")]] const Second &
    get_second(entity_t first) const;
    template <class First, class Second>
    [[native(get_pair)]] [[hint(
        "`get` returns a reference now. Use `try_get` for a pointer that may be null.")]] const Second &
    get_second() const;
    template <class... T> auto get_n() const { return __tuple<const T &...>{get<T>()...}; }

    /// Calls back with the components that the callback names. False if the entity does not own them all.
    template <class F>
    requires(__is_callback<F>()) [[native(get_together), checked_by(check_visitor)]] bool get(F &&callback) const;

    /// Points at a component, its own or an inherited one. Null if it is absent.
    template <class T> [[native(try_get)]] const __actual<T> *try_get() const;
    template <class First, class Second> [[native(try_get_pair)]] const __pair_value<First, Second> *try_get() const;
    template <class First> [[native(try_get_target)]] const First *try_get(entity_t second) const;
    [[native(try_get)]] const void *try_get(id_t id) const;
    [[native(try_get_pair)]] const void *try_get(entity_t first, entity_t second) const;
    template <class First, class E>
    requires(__is_enum(E)) [[native(try_get_target)]] const First *try_get(E constant) const;
    template <class Second> [[native(try_get_second)]] const Second *try_get_second(entity_t first) const;
    template <class First, class Second> [[native(try_get_pair)]] const Second *try_get_second() const;
    template <class... T> auto try_get_n() const { return __tuple<const T *...>{try_get<T>()...}; }

    /// An owned component, to change in place. Aborts if it is absent. Nobody is told until `modified`.
    template <class T>
    [[native(get_mut)]] [[hint(
        "`get_mut` returns a reference now. Use `try_get_mut` for a pointer, or `ensure` to add it too.")]] __actual<T>
        &get_mut() const;
    template <class First, class Second>
    [[native(get_mut_pair)]] [[hint(
        "`get_mut` returns a reference now. Use `try_get_mut` for a pointer, or `ensure` to add it too.")]] __pair_value<First,
                                                                                                                         Second>
        &get_mut() const;
    template <class First>
    [[native(get_mut_target)]] [[hint(
        "`get_mut` returns a reference now. Use `try_get_mut` for a pointer, or `ensure` to add it too.")]] First &
    get_mut(entity_t second) const;
    [[native(get_mut)]] void *get_mut(id_t id) const;
    [[native(get_mut_pair)]] void *get_mut(entity_t first, entity_t second) const;
    template <class First, class E>
    requires(__is_enum(E)) [[native(get_mut_target)]] [[hint(
        "`get_mut` returns a reference now. Use `try_get_mut` for a pointer, or `ensure` to add it too.")]] First
        &get_mut(E constant) const;
    template <class Second>
    [[native(get_mut_second)]] [[hint(
        "`get_mut` returns a reference now. Use `try_get_mut` for a pointer, or `ensure` to add it too.")]] Second &
    get_mut_second(entity_t first) const;
    template <class First, class Second>
    [[native(get_mut_pair)]] [[hint(
        "`get_mut` returns a reference now. Use `try_get_mut` for a pointer, or `ensure` to add it too.")]] Second &
    get_mut_second() const;
    template <class... T> auto get_mut_n() const { return __tuple<T &...>{get_mut<T>()...}; }

    /// Points at an owned component, to change in place. Null if it is absent.
    template <class T> [[native(try_get_mut)]] __actual<T> *try_get_mut() const;
    template <class First, class Second> [[native(try_get_mut_pair)]] __pair_value<First, Second> *try_get_mut() const;
    template <class First> [[native(try_get_mut_target)]] First *try_get_mut(entity_t second) const;
    [[native(try_get_mut)]] void *try_get_mut(id_t id) const;
    [[native(try_get_mut_pair)]] void *try_get_mut(entity_t first, entity_t second) const;
    template <class First, class E>
    requires(__is_enum(E)) [[native(try_get_mut_target)]] First *try_get_mut(E constant) const;
    template <class Second> [[native(try_get_mut_second)]] Second *try_get_mut_second(entity_t first) const;
    template <class First, class Second> [[native(try_get_mut_pair)]] Second *try_get_mut_second() const;
    template <class... T> auto try_get_mut_n() const { return __tuple<T *...>{try_get_mut<T>()...}; }
};

[[native(finish_emplace)]] void __placed(const void *value);
template <class... T> struct __tuple {
    static_assert(sizeof...(T) == 0, "no-matching-call|this takes two to six components");
};
template <class A, class B> struct __tuple<A, B> {
    A val1;
    B val2;
};
template <class A, class B, class C> struct __tuple<A, B, C> {
    A val1;
    B val2;
    C val3;
};
template <class A, class B, class C, class D> struct __tuple<A, B, C, D> {
    A val1;
    B val2;
    C val3;
    D val4;
};
template <class A, class B, class C, class D, class E> struct __tuple<A, B, C, D, E> {
    A val1;
    B val2;
    C val3;
    D val4;
    E val5;
};
template <class A, class B, class C, class D, class E, class F> struct __tuple<A, B, C, D, E, F> {
    A val1;
    B val2;
    C val3;
    D val4;
    E val5;
    F val6;
};

} // namespace flecs
