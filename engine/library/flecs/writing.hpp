// Changing one id of an entity: add, remove, set and their kin.
#pragma once

namespace flecs {

[[members_of(entity)]] struct entity_members {
    /// Adds a component, tag or pair, if the entity lacks it. This moves the entity to another table.
    template <class T> [[native(add), checked_by(check_addable)]] const Self &add() const;
    template <class First, class Second> [[native(add_types), checked_by(check_addable)]] const Self &add() const;
    template <class First> [[native(add_target), checked_by(check_addable)]] const Self &add(entity_t second) const;
    [[native(add), checked_by(check_addable)]] const Self &add(id_t id) const;
    [[native(add_pair), checked_by(check_addable)]] const Self &add(entity_t first, entity_t second) const;
    template <class Second> [[native(add_second)]] const Self &add_second(entity_t first) const;
    template <class E>
    requires(__is_enum(E)) [[native(add_target)]] const Self &add(E constant) const;
    template <class First, class E>
    requires(__is_enum(E)) [[native(add_target), checked_by(check_addable)]] const Self &add(E constant) const;
    template <class T>
    requires(__is_class(T) && !__is_convertible(T, id_t)) void add(const T &) const =
        delete ("no-matching-call|`add` takes no value|Use `set` to store a value, or `add<T>()`.");

    /// Adds the id if the condition holds, and removes it if not.
    template <class T> [[native(add_if)]] const Self &add_if(bool condition) const;
    template <class First, class Second> [[native(add_if_types)]] const Self &add_if(bool condition) const;
    template <class First> [[native(add_if_target)]] const Self &add_if(bool condition, entity_t second) const;
    template <class E>
    requires(__is_enum(E)) [[native(add_if_target)]] const Self &add_if(bool condition, E constant) const;
    [[native(add_if)]] const Self &add_if(bool condition, id_t id) const;
    [[native(add_if_pair)]] const Self &add_if(bool condition, entity_t first, entity_t second) const;

    /// Removes a component, tag or pair, if the entity owns it. Wildcards match.
    template <class T> [[native(remove)]] const Self &remove() const;
    template <class First, class Second> [[native(remove_types)]] const Self &remove() const;
    template <class First> [[native(remove_target)]] const Self &remove(entity_t second) const;
    [[native(remove)]] const Self &remove(id_t id) const;
    [[native(remove_pair)]] const Self &remove(entity_t first, entity_t second) const;
    template <class Second> [[native(remove_second)]] const Self &remove_second(entity_t first) const;
    template <class First, class E>
    requires(__is_enum(E)) [[native(remove_target)]] const Self &remove(E constant) const;
    template <class T>
    requires(!__is_convertible(T, id_t)) void remove(const T &) const = delete (
        "no-matching-call|`remove` takes no value|Use `remove<T>()`, or for an enum's constant `remove<T>(flecs::Wildcard)`.");

    /// Adds the component if need be, stores the value, and runs `on_set` and `OnSet`.
    template <class First, class E>
    requires(__is_enum(E))
        [[native(set_copy_target), checked_by(check_settable)]] const Self &set(E constant, const First &value) const;
    template <class First, class E>
    requires(__is_enum(E))
        [[native(set_copy_target), checked_by(check_settable)]] const Self &set(E constant, First &&value) const;
    template <class T> [[native(set), checked_by(check_settable)]] const Self &set(const __actual<T> &value) const;
    template <class T> [[native(set), checked_by(check_settable)]] const Self &set(__actual<T> &&value) const;
    template <class T> [[native(set), checked_by(check_settable)]] const Self &set(const T &value) const;
    template <class T> [[native(set), checked_by(check_settable)]] const Self &set(T &&value) const;
    template <class First, class Second>
    [[native(set_pair), checked_by(check_settable)]] const Self &set(const __pair_value<First, Second> &value) const;
    template <class First, class Second>
    [[native(set_pair), checked_by(check_settable)]] const Self &set(__pair_value<First, Second> &&value) const;
    template <class First>
    [[native(set_target), checked_by(check_settable)]] const Self &set(entity_t second, const First &value) const;
    template <class First>
    [[native(set_target), checked_by(check_settable)]] const Self &set(entity_t second, First &&value) const;
    template <class Second>
    [[native(set_second), checked_by(check_settable)]] const Self &set_second(entity_t first,
                                                                              const Second &value) const;
    template <class Second>
    [[native(set_second), checked_by(check_settable)]] const Self &set_second(entity_t first, Second &&value) const;
    template <class First, class Second>
    [[native(set_pair), checked_by(check_settable)]] const Self &set_second(const Second &value) const;

    /// As `set`, for a component that the entity owns already. Aborts if it does not.
    template <class First, class E>
    requires(__is_enum(E)) [[native(assign_copy_target),
                             checked_by(check_settable)]] const Self &assign(E constant, const First &value) const;
    template <class First, class E>
    requires(__is_enum(E))
        [[native(assign_copy_target), checked_by(check_settable)]] const Self &assign(E constant, First &&value) const;
    template <class T>
    [[native(assign), checked_by(check_settable)]] const Self &assign(const __actual<T> &value) const;
    template <class T> [[native(assign), checked_by(check_settable)]] const Self &assign(__actual<T> &&value) const;
    template <class T> [[native(assign), checked_by(check_settable)]] const Self &assign(const T &value) const;
    template <class T> [[native(assign), checked_by(check_settable)]] const Self &assign(T &&value) const;
    template <class First, class Second>
    [[native(assign_pair), checked_by(check_settable)]] const Self &
    assign(const __pair_value<First, Second> &value) const;
    template <class First, class Second>
    [[native(assign_pair), checked_by(check_settable)]] const Self &assign(__pair_value<First, Second> &&value) const;
    template <class First>
    [[native(assign_target), checked_by(check_settable)]] const Self &assign(entity_t second, const First &value) const;
    template <class First>
    [[native(assign_target), checked_by(check_settable)]] const Self &assign(entity_t second, First &&value) const;
    template <class Second>
    [[native(assign_second), checked_by(check_settable)]] const Self &assign_second(entity_t first,
                                                                                    const Second &value) const;
    template <class Second>
    [[native(assign_second), checked_by(check_settable)]] const Self &assign_second(entity_t first,
                                                                                    Second &&value) const;
    template <class First, class Second>
    [[native(assign_pair), checked_by(check_settable)]] const Self &assign_second(const Second &value) const;

    /// As `set`, for a component that is known only by its id.
    const Self &set_ptr(id_t id, const void *value) const { return set_ptr(id, 0, value); }
    [[native(set_from_pointer)]] const Self &set_ptr(id_t id, size_t size, const void *value) const;

    /// Constructs the component in place from the arguments. The entity must not have it yet.
    template <class First, class Second, class... Args> const Self &emplace(Args &&...arguments) const {
        using V = __pair_value<First, Second>;
        __placed(new (__place<V>((__id<pair<First, Second>>(world_)))) V{static_cast<Args &&>(arguments)...});
        return *this;
    }
    template <class T, class... Args> const Self &emplace(Args &&...arguments) const {
        using V = __actual<T>;
        __placed(new (__place<V>(__id<T>(world_))) V{static_cast<Args &&>(arguments)...});
        return *this;
    }
    template <class First, class... Args> const Self &emplace_first(entity_t second, Args &&...arguments) const {
        using V = First;
        __placed(new (__place<V>(ecs_pair(__id<First>(world_), second))) V{static_cast<Args &&>(arguments)...});
        return *this;
    }
    template <class Second, class... Args> const Self &emplace_second(entity_t first, Args &&...arguments) const {
        using V = Second;
        __placed(new (__place<V>(ecs_pair(first, __id<Second>(world_)))) V{static_cast<Args &&>(arguments)...});
        return *this;
    }
    template <class V> [[native(start_emplace)]] V *__place(id_t id) const;

    /// Adds the component if need be and returns it, to change in place. Nobody is told until `modified`.
    template <class T> [[native(ensure)]] [[hint("`ensure` returns a reference.")]] __actual<T> &ensure() const;
    template <class First, class Second>
    [[native(ensure_pair)]] [[hint("`ensure` returns a reference.")]] __pair_value<First, Second> &ensure() const;
    template <class First>
    [[native(ensure_target)]] [[hint("`ensure` returns a reference.")]] First &ensure(entity_t second) const;
    [[native(ensure)]] void *ensure(id_t id) const;
    [[native(ensure_pair)]] void *ensure(entity_t first, entity_t second) const;
    template <class Second> [[native(ensure_second)]] Second &ensure_second(entity_t first) const;

    /// Adds the components that the callback names in one move, calls it, and then reports each as modified.
    template <class F> [[native(insert), checked_by(check_visitor)]] const Self &insert(F &&callback) const;

    /// Reports that a component was changed in place, which runs `on_set` and `OnSet`.
    template <class T> [[native(modified_component)]] void modified() const;
    template <class First, class Second> [[native(modified_pair)]] void modified() const;
    template <class First> [[native(modified_target)]] void modified(entity_t second) const;
    [[native(modified)]] void modified(id_t id) const;
    [[native(modified_pair)]] void modified(entity_t first, entity_t second) const;

    /// A handle to a component that stays good when the entity moves.
    template <class T> [[native(get_ref)]] ref<__actual<T>> get_ref() const;
    template <class First, class Second> [[native(get_ref_pair)]] ref<__pair_value<First, Second>> get_ref() const;
    template <class First> [[native(get_ref_target)]] ref<First> get_ref(entity_t second) const;
    template <class Second> [[native(get_ref_second)]] ref<Second> get_ref_second(entity_t first) const;
    [[native(get_ref)]] untyped_ref get_ref(id_t id) const;
    [[native(get_ref_pair)]] untyped_ref get_ref(entity_t first, entity_t second) const;
    template <class T> [[native(get_ref_with_id)]] ref<T> get_ref_w_id(id_t id) const;

    /// On a prefab: its instances get a copy of their own of this id, even if it is inherited.
    template <class T> [[native(auto_override)]] const Self &auto_override() const;
    template <class First, class Second> [[native(auto_override_types)]] const Self &auto_override() const;
    template <class First> [[native(auto_override_target)]] const Self &auto_override(entity_t second) const;
    [[native(auto_override)]] const Self &auto_override(id_t id) const;
    [[native(auto_override_pair)]] const Self &auto_override(entity_t first, entity_t second) const;
    template <class Second> [[native(auto_override_second)]] const Self &auto_override_second(entity_t first) const;

    /// `auto_override`, and then `set`.
    template <class T>
    [[native(set_auto_override), checked_by(check_settable)]] const Self &
    set_auto_override(const __actual<T> &value) const;
    template <class T>
    [[native(set_auto_override), checked_by(check_settable)]] const Self &set_auto_override(__actual<T> &&value) const;
    template <class T>
    [[native(set_auto_override), checked_by(check_settable)]] const Self &set_auto_override(const T &value) const;
    template <class T>
    [[native(set_auto_override), checked_by(check_settable)]] const Self &set_auto_override(T &&value) const;
    template <class First, class Second>
    [[native(set_auto_override_types), checked_by(check_settable)]] const Self &
    set_auto_override(const __pair_value<First, Second> &value) const;
    template <class First, class Second>
    [[native(set_auto_override_types), checked_by(check_settable)]] const Self &
    set_auto_override(__pair_value<First, Second> &&value) const;
    template <class First>
    [[native(set_auto_override_target), checked_by(check_settable)]] const Self &
    set_auto_override(entity_t second, const First &value) const;
    template <class First>
    [[native(set_auto_override_target), checked_by(check_settable)]] const Self &set_auto_override(entity_t second,
                                                                                                   First &&value) const;

    /// `auto_override`, and then `emplace`.
    template <class First, class Second, class... Args> const Self &emplace_auto_override(Args &&...arguments) const {
        auto_override<First, Second>();
        return emplace<First, Second>(static_cast<Args &&>(arguments)...);
    }
    template <class T, class... Args> const Self &emplace_auto_override(Args &&...arguments) const {
        auto_override<T>();
        return emplace<T>(static_cast<Args &&>(arguments)...);
    }

    /// Toggles a component on, with no move. It needs the `CanToggle` trait.
    template <class T> [[native(toggle_on)]] const Self &enable() const;
    template <class First, class Second> [[native(toggle_on_types)]] const Self &enable() const;
    template <class First> [[native(toggle_on_target)]] const Self &enable(entity_t second) const;
    [[native(toggle_on_pair)]] const Self &enable(entity_t first, entity_t second) const;
    [[native(toggle)]] const Self &enable(id_t id, bool on = true) const;

    /// Toggles a component off, so that queries skip it, with no move. It needs the `CanToggle` trait.
    template <class T> [[native(toggle_off)]] const Self &disable() const;
    template <class First, class Second> [[native(toggle_off_types)]] const Self &disable() const;
    template <class First> [[native(toggle_off_target)]] const Self &disable(entity_t second) const;
    [[native(toggle_off)]] const Self &disable(id_t id) const;
    [[native(toggle_off_pair)]] const Self &disable(entity_t first, entity_t second) const;
};

} // namespace flecs
