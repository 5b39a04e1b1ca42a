// Registering components and modules, hooks, and flecs::ref.
#pragma once

namespace flecs {

/// The entity behind a component whose type is not named.
struct untyped_component : entity {
    /// Wraps a component's id.
    untyped_component() {}
    explicit untyped_component(world_t *world, entity_t id) {
        world_ = world;
        id_ = id;
    }

    /// Sets how two values are ordered, or found equal.
    Self &on_compare(ecs_cmp_t callback) { return __set_comparison(__hooks(), callback, nullptr), *this; }
    Self &on_equals(ecs_equals_t callback) { return __set_comparison(__hooks(), nullptr, callback), *this; }
    ecs_type_hooks_t &__hooks() const {
        __require(ecs_get_hooks_id(world_, id_), "invalid-component", "a tag has no values to compare",
                  "Give the struct a member.");
        return *(ecs_type_hooks_t *)ecs_get_hooks_id(world_, id_);
    }
};

/// The entity behind a component. Add traits and hooks to it.
template <class T> struct component : untyped_component {
    /// As `world.component<T>()`.
    component(world_t *world, const char *name = nullptr, bool allow_tag = true, id_t id = 0) {
        world_ = world;
        id_ = flecs::world(world).component<T>(name, allow_tag, id);
    }

    /// Sets the hook that runs when the component is added: after its constructor, before `OnAdd`.
    template <class F> [[native(on_add), checked_by(check_hook)]] Self &on_add(F &&callback);

    /// Sets the hook that runs when a value has been stored, before `OnSet`.
    template <class F> [[native(on_set), checked_by(check_hook)]] Self &on_set(F &&callback);

    /// Sets the hook that runs when the component is removed: after `OnRemove`, before its destructor.
    template <class F> [[native(on_remove), checked_by(check_hook)]] Self &on_remove(F &&callback);

    /// Sets the hook that sees the old and the new value before a `set` stores it.
    template <class F> [[native(on_replace), checked_by(check_replace_hook)]] Self &on_replace(F &&callback);

    /// Sets the hook that checks a stored value. If it returns false, `on_set` and `OnSet` are skipped.
    template <class F> [[native(on_validate), checked_by(check_validate_hook)]] Self &on_validate(F &&callback);

    /// Sets how two values are ordered, or found equal. With no callback, the type's operators decide.
    Self &on_compare(int (*callback)(const T *, const T *, const type_info_t *)) {
        return untyped_component::on_compare((ecs_cmp_t)callback), *this;
    }
    Self &on_equals(bool (*callback)(const T *, const T *, const type_info_t *)) {
        return untyped_component::on_equals((ecs_equals_t)callback), *this;
    }
    Self &on_compare() {
        return on_compare([](const T *a, const T *b, const type_info_t *) -> int {
            if constexpr (requires { *a < *b; })
                return *a < *b ? -1 : *b < *a;
            else
                return *b > *a ? -1 : *a > *b;
        });
    }
    Self &on_equals() {
        return on_equals([](const T *a, const T *b, const type_info_t *) -> bool { return *a == *b; });
    }
};

/// A handle to a component whose type is not named.
[[shown_by(show_ref)]] struct untyped_ref {
    /// A null ref, or one to an entity's component.
    untyped_ref() {}
    untyped_ref(flecs::entity e, id_t id) { *this = e.get_ref(id); }

    /// Points at the component. Null if the entity has lost it or is deleted.
    void *get() { return __follow(world_, entity_, id_); }
    void *try_get() { return world_ ? get() : nullptr; }

    /// Whether the entity has the component now.
    bool has() { return try_get(); }
    operator bool() { return try_get(); }

    /// What it refers to.
    flecs::entity entity() const { return flecs::entity(world_, entity_); }
    flecs::id component() const { return flecs::id(world_, id_); }
    flecs::world world() const { return flecs::world(world_); }

  protected:
    world_t *world_ = nullptr;
    entity_t entity_ = 0;
    id_t id_ = 0;
};

/// A handle to one entity's component. Unlike a pointer, it stays good when the entity moves.
template <class T> struct ref : untyped_ref {
    /// A null ref, or one to an entity's component.
    ref() {}
    ref(flecs::entity e, id_t id = 0) { *this = e.get_ref_w_id<T>(id ? id : __id<T>(e.world_)); }
    ref(world_t *world, entity_t e, id_t id = 0) { *this = Self(flecs::entity(world, e), id); }

    /// Points at the component. Null if the entity has lost it or is deleted.
    T *get() { return static_cast<T *>(__follow(world_, entity_, id_)); }
    T *try_get() { return world_ ? get() : nullptr; }

    /// Reaches the component. Aborts if it is gone.
    T *operator->() {
        T *value = get();
        __require(value, "missing-component", "the component that this flecs::ref refers to is gone",
                  "Check has() first.");
        return value;
    }
};

/// Specialise one of these to give a type the trait when it is registered. A static member of the type does the same.
template <class T, class = void> struct sparse {
    static constexpr bool value = requires { requires T::sparse; };
};
template <class T, class = void> struct dont_fragment {
    static constexpr bool value = requires { requires T::dont_fragment; };
};
template <class T, class = void> struct on_instantiate_trait {
    static constexpr bool declared = requires { T::on_instantiate; };
    static constexpr on_instantiate __value() {
        if constexpr (declared) return T::on_instantiate;
        return on_instantiate::override;
    }
    static constexpr on_instantiate value = __value();
};

/// The C structs, under their C++ names.
using type_t = ecs_type_t;
using type_info_t = ecs_type_info_t;
using type_hooks_t = ecs_type_hooks_t;
using iter_t = ecs_iter_t;
using term_t = ecs_term_t;

/// As in the standard library.
template <class T, class U> using is_same = std::is_same<T, U>;
template <bool B, class T = void> using enable_if_t = std::enable_if_t<B, T>;

/// The entities of an enum and of its constants.
template <class E> struct enum_data {
    world_t *world_;

    /// The enum's own entity, or that of a constant.
    flecs::entity entity() const { return flecs::entity(world_, __id<E>(world_)); }
    flecs::entity entity(E constant) const { return flecs::entity(world_, __constant(world_, constant)); }
    flecs::entity entity(__target(E) value) const { return entity(E(value)); }
};
template <class E> enum_data<E> enum_type(world_t *world) {
    __id<E>(world);
    return {world};
}
[[native(follow_ref)]] void *__follow(world_t *, entity_t, id_t);

[[members_of(world)]] struct world_members {
    /// Registers a type as a component, if it is not one yet, and gives its entity. An empty struct becomes a tag.
    template <class T>
    [[native(register_component), checked_by(check_component_type)]] flecs::component<T>
    component(const char *name = nullptr, bool allow_tag = true, id_t id = 0) const;
    untyped_component component(entity_t id) const { return untyped_component(world_, id); }
    [[native(untyped_component)]] untyped_component
    component(const char *name, const char *separator = "::", const char *root = "::") const;

    /// The entity that a type stands for.
    template <class T>
    [[native(register_entity), checked_by(check_component_type)]] flecs::entity
    entity(const char *name = nullptr) const;

    /// The size and hooks of the value that a component or a pair has. Null for a tag.
    const type_info_t *type_info(id_t id) const { return ecs_get_type_info(world_, id); }
    const type_info_t *type_info(entity_t first, entity_t second) const { return type_info(pair(first, second)); }
    template <class T> const type_info_t *type_info() const { return type_info(__id<T>(world_)); }
    template <class First> const type_info_t *type_info(entity_t second) const {
        return type_info(__id<First>(world_), second);
    }
    template <class First, class Second> const type_info_t *type_info() const {
        return type_info<First>(__id<Second>(world_));
    }

    /// A type's id, or 0 if it has not been registered.
    template <class T> [[native(id_if_registered)]] id_t id_if_registered() const;

    /// Constructs a module, once, with the world as its argument. What it registers becomes its children.
    template <class M> flecs::entity import() {
        if (id_t known = id_if_registered<M>())
            if (entity(known).has(Module)) return entity(known);
        entity_t before = set_scope(0ul);
        flecs::entity m = component<M>(nullptr, false);
        m.add(Sparse).add(Singleton);
        set_scope(m);
        emplace<M>(*this);
        set_scope(before);
        return m.add(Module);
    }

    /// In a module's constructor: the module's entity. A path renames it.
    template <class M> flecs::entity module(const char *path = nullptr) const {
        flecs::entity m = __module<M>();
        if (path) __move_module(m, path);
        return m;
    }
    template <class M> [[native(register_module)]] flecs::entity __module() const;
    void __move_module(flecs::entity m, const char *path) const {
        entity_t before = set_scope(0ul);
        flecs::entity old = m.parent();
        std::string text = path;
        size_t end = text.rfind("::");
        if (end == 0 || end > text.size())
            m.remove(ChildOf, Wildcard);
        else
            m.child_of(entity(text.substr(0, end).c_str()));
        m.set_name(end > text.size() ? path : path + end + 2);
        set_scope(before);
        if (old != m.parent())
            while (old) {
                flecs::entity next = old.parent();
                old.destruct();
                set_version(old);
                old = next;
            }
    }
};

} // namespace flecs
