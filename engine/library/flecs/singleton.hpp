// Singletons: a world does to a component's own entity what an entity does to itself.
#pragma once

namespace flecs {

[[members_of(world)]] struct singleton_members {
    /// Adds a singleton: a component or pair on the component's own entity.
    template <class T> [[native(add), checked_by(check_addable)]] void add() const;
    template <class First, class Second> [[native(add_pair), checked_by(check_addable)]] void add() const;
    template <class First> [[native(add_target), checked_by(check_addable)]] void add(entity_t second) const;
    [[native(add_pair)]] void add(entity_t first, entity_t second) const;
    template <class E>
    requires(__is_enum(E)) [[native(add_target)]] void add(E constant) const;

    /// Removes a singleton.
    template <class T> [[native(remove)]] void remove() const;
    template <class First, class Second> [[native(remove_pair)]] void remove() const;
    template <class First> [[native(remove_target)]] void remove(entity_t second) const;
    [[native(remove_pair)]] void remove(entity_t first, entity_t second) const;

    /// Whether the singleton is there.
    template <class T> [[native(has)]] bool has() const;
    template <class First, class Second> [[native(has_pair)]] bool has() const;
    template <class First> [[native(has_target)]] bool has(entity_t second) const;
    [[native(has_pair)]] bool has(entity_t first, entity_t second) const;
    template <class E>
    requires(__is_enum(E)) [[native(has_target)]] bool has(E constant) const;

    /// Stores a singleton's value.
    template <class T> [[native(set), checked_by(check_settable)]] void set(const __actual<T> &value) const;
    template <class T> [[native(set), checked_by(check_settable)]] void set(__actual<T> &&value) const;
    template <class T> [[native(set), checked_by(check_settable)]] void set(const T &value) const;
    template <class T> [[native(set), checked_by(check_settable)]] void set(T &&value) const;
    template <class First, class Second>
    [[native(set_pair), checked_by(check_settable)]] void set(const __pair_value<First, Second> &value) const;
    template <class First, class Second>
    [[native(set_pair), checked_by(check_settable)]] void set(__pair_value<First, Second> &&value) const;
    template <class First>
    [[native(set_target), checked_by(check_settable)]] void set(entity_t second, const First &value) const;
    template <class First>
    [[native(set_target), checked_by(check_settable)]] void set(entity_t second, First &&value) const;
    template <class First, class E>
    requires(__is_enum(E))
        [[native(set_copy_target), checked_by(check_settable)]] void set(E constant, const First &value) const;
    template <class First, class E>
    requires(__is_enum(E))
        [[native(set_copy_target), checked_by(check_settable)]] void set(E constant, First &&value) const;
    template <class F>
    requires(__is_callback<F>()) [[native(insert), checked_by(check_visitor)]] void set(F &&callback) const;

    /// Constructs a singleton in place from the arguments.
    template <class T, class... Args> void emplace(Args &&...arguments) const {
        singleton<T>().emplace<T>(static_cast<Args &&>(arguments)...);
    }

    /// Adds a singleton if need be and returns it, to change in place.
    template <class T> [[native(ensure)]] T &ensure() const;

    /// Reports that a singleton was changed in place.
    template <class T> [[native(modified_component)]] void modified() const;

    /// Reads a singleton. Aborts if it is absent.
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
    template <class F>
    requires(__is_callback<F>()) [[native(get_together), checked_by(check_visitor)]] void get(F &&callback) const;

    /// Points at a singleton. Null if it is absent.
    template <class T> [[native(try_get)]] const __actual<T> *try_get() const;
    template <class First, class Second> [[native(try_get_pair)]] const __pair_value<First, Second> *try_get() const;
    template <class First> [[native(try_get_target)]] const First *try_get(entity_t second) const;
    [[native(try_get)]] const void *try_get(id_t id) const;
    [[native(try_get_pair)]] const void *try_get(entity_t first, entity_t second) const;
    template <class First, class E>
    requires(__is_enum(E)) [[native(try_get_target)]] const First *try_get(E constant) const;

    /// A singleton, to change in place. Aborts if it is absent.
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

    /// Points at a singleton, to change in place. Null if it is absent.
    template <class T> [[native(try_get_mut)]] __actual<T> *try_get_mut() const;
    template <class First, class Second> [[native(try_get_mut_pair)]] __pair_value<First, Second> *try_get_mut() const;
    template <class First> [[native(try_get_mut_target)]] First *try_get_mut(entity_t second) const;
    [[native(try_get_mut)]] void *try_get_mut(id_t id) const;
    [[native(try_get_mut_pair)]] void *try_get_mut(entity_t first, entity_t second) const;
    template <class First, class E>
    requires(__is_enum(E)) [[native(try_get_mut_target)]] First *try_get_mut(E constant) const;

    /// A handle to a singleton that stays good when its entity moves.
    template <class T> [[native(get_ref)]] ref<T> get_ref() const;
};

} // namespace flecs
