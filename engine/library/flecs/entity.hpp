// flecs::id, entity_view and entity. reading.hpp and writing.hpp have the operations on one id.
#pragma once

namespace flecs {

/// A component, tag or pair, with the world that it belongs to.
[[shown_by(show_id)]] struct id {
    /// Wraps a raw id, or makes a pair.
    id() : world_(nullptr), id_(0) {}
    explicit id(id_t id) : world_(nullptr), id_(id) {}
    explicit id(world_t *world, id_t id = 0) : world_(world), id_(id) {}
    explicit id(world_t *world, id_t first, id_t second) : world_(world), id_(ecs_pair(first, second)) {}
    explicit id(id_t first, id_t second) : world_(nullptr), id_(ecs_pair(first, second)) {}
    explicit id(const Self &first, const Self &second) : world_(first.world_), id_(ecs_pair(first, second)) {}

    /// The 64-bit id.
    operator id_t() const { return id_; }
    id_t raw_id() const { return id_; }

    /// The world that it belongs to.
    flecs::world world() const { return flecs::world(world_); }

    /// Whether it is a pair.
    bool is_pair() const { return id_ >> 60 == 8; }

    /// Whether it is a plain entity, with no flags.
    bool is_entity() const { return id_ >> 60 == 0; }

    /// Whether it is or holds `Wildcard` or `Any`.
    [[native(is_wildcard)]] bool is_wildcard() const;

    /// The entity that it is. Aborts for a pair.
    flecs::entity entity() const {
        __require(is_entity(), "invalid-argument", "entity() was called on a pair or an id with flags",
                  "Check is_pair(), and use first() and second().");
        return flecs::entity(world_, id_);
    }

    /// A pair's relationship.
    [[native(pair_first)]] flecs::entity first() const;

    /// A pair's target.
    [[native(pair_second)]] flecs::entity second() const;

    /// Whether it is a pair with this relationship.
    bool has_relation(id_t first) const { return is_pair() && (id_ << 4 >> 36) == first; }

    /// The component whose type its value has, or null for a tag.
    [[native(type_id)]] flecs::entity type_id() const;

    /// As text, such as `Position` or `(Likes,Bob)`.
    [[native(id_text)]] string str() const;

    /// Its flags, such as `flecs::PAIR` and `flecs::AUTO_OVERRIDE`.
    flecs::entity flags() const { return flecs::entity(world_, id_ >> 60 << 60); }
    bool has_flags() const { return !is_entity(); }
    bool has_flags(id_t flags) const { return (id_ & flags) == flags; }
    flecs::entity add_flags(id_t flags) const { return flecs::entity(world_, id_ | flags); }
    flecs::entity remove_flags(id_t flags = 0) const { return flecs::entity(world_, id_ << 4 >> 4); }

    /// The index alone.
    flecs::entity remove_generation() const { return flecs::entity(world_, unsigned(id_)); }

  protected:
    world_t *world_;
    id_t id_;
};

/// An entity that can be read but not changed.
struct entity_view : id {
    /// Wraps a raw id.
    entity_view() {}
    entity_view(entity_t id) { id_ = id; }
    explicit entity_view(world_t *world, entity_t id) {
        world_ = world;
        id_ = id;
    }

    /// The 64-bit id: the index in the low 32 bits, and the version in the next 16.
    entity_t id() const { return id_; }

    /// Whether the entity exists, and this id has its current version.
    [[native(is_alive)]] bool is_alive() const;

    /// As `is_alive`, but also safe on a null handle.
    [[native(is_valid)]] bool is_valid() const;
    [[native(is_valid)]] explicit operator bool() const;

    /// Its name, or an empty string.
    [[native(get_name)]] string_view name() const;

    /// For a component, the name of its C++ type.
    [[native(get_symbol)]] string_view symbol() const;

    /// Its name with those of its parents, such as `::Sun::Earth`.
    [[native(path)]] string path(const char *separator = "::", const char *root = "::") const;

    /// Its path below an ancestor.
    [[native(path_from)]] string path_from(entity_t parent,
                                           const char *separator = "::", const char *root = "::") const;
    template <class Parent>
    [[native(path_from)]] string path_from(const char *separator = "::", const char *root = "::") const;

    /// Finds a descendant by its path. Gives a null handle if there is none.
    [[native(lookup_below)]] flecs::entity lookup(const char *path, bool search_parents = false) const;

    /// Its parent, or a null handle.
    [[native(parent)]] flecs::entity parent() const;

    /// One of its targets for a relationship, or a null handle.
    template <class First> [[native(target)]] flecs::entity target(int index = 0) const;
    [[native(target)]] flecs::entity target(entity_t first, int index = 0) const;

    /// The nearest entity along a relationship, itself included, that has the id.
    [[native(target_for)]] flecs::entity target_for(entity_t relationship, id_t id) const;
    template <class T> flecs::entity target_for(entity_t relationship) const {
        return target_for(relationship, __id<T>(world_));
    }
    template <class First, class Second> flecs::entity target_for(entity_t relationship) const {
        return target_for<pair<First, Second>>(relationship);
    }

    /// How many steps it is from the root of an acyclic relationship.
    [[native(depth)]] int depth(entity_t relationship) const;
    template <class Relationship> [[native(depth)]] int depth() const;

    /// Calls back with each child.
    template <class F> void children(F &&callback) const { children(ChildOf, callback); }
    template <class F>
    [[native(each_child), checked_by(check_child_callback)]] void children(entity_t relationship, F &&callback) const;
    template <class Relationship, class F> void children(F &&callback) const {
        children(__id<Relationship>(world_), callback);
    }

    /// Calls back with each of its ids, as a `flecs::id`; or with each that matches a pattern.
    template <class F> void each(const F &callback) const { each(entity_t(0), entity_t(0), callback); }
    template <class F> void each(id_t first, id_t second, const F &callback) const {
        auto visit = [&](id_t raw) {
            flecs::id one(world_, raw);
            if (!first || ecs_id_match(raw, second ? ecs_pair(first, second) : first)) callback(one);
        };
        for (id_t raw : type()) visit(raw);
        for (int i = 0; id_t raw = __listed_outside_table(i); i++) visit(raw);
    }
#if FLECS_VERSION_MINOR == 1
    id_t __listed_outside_table(int index) const { return 0; }
#else
    [[native(unfragmented_id)]] id_t __listed_outside_table(int index) const;
#endif

    /// Calls back with each of its targets for a relationship.
    template <class F> void each(const Self &relationship, const F &callback) const {
        each(relationship.id_, Wildcard, [&](flecs::id one) {
            auto target = one.second();
            callback(target);
        });
    }
    template <class First, class F> void each(const F &callback) const {
        each(Self(world_, __id<First>(world_)), callback);
    }

    /// The constant of an enum that it has as a relationship.
    template <class E> E get_constant() const {
        flecs::entity constant = target<E>();
        __require(constant.id_, "missing-component", "the entity has no constant of this enum",
                  "Add one first, or check with has<E>().");
        return constant.to_constant<E>();
    }

    /// The value of the enum constant that this entity stands for.
    template <class E> E to_constant() const {
        auto value = try_get_second<__target(E)>(Constant);
        __require(value, "invalid-argument", "the entity is not a constant of this enum", nullptr);
        return E(*value);
    }

    /// The ids that it has, in table order.
    flecs::type type() const { return flecs::type(world_, __table()); }

    /// The table that it is stored in.
    flecs::table table() const { return flecs::table(world_, __table()); }

    /// Its row of that table.
    table_range range() const { return table_range(world_, __table(), __row(), 1); }
    [[native(table_of)]] table_t *__table() const;
    [[native(row_of)]] int __row() const;

    /// A new entity with the same ids and values, but without the name.
    [[native(clone_entity)]] flecs::entity clone(bool copy_values = true, entity_t into = 0) const;

#if FLECS_VERSION_MINOR == 1
    /// A handle to it that works through a stage.
    flecs::entity mut(const flecs::world &stage) const {
        __require(!stage.is_readonly(), "wrong-mode", "mut() was given a readonly world or stage",
                  "Under progress(), pass the iterator. In a system run by hand, drop mut().");
        return flecs::entity(stage, id_);
    }
    flecs::entity mut(const iter &it) const { return mut(it.world()); }
    flecs::entity mut(const Self &other) const { return mut(other.world()); }
#endif
};

/// A handle to an entity: its id and its world. Copying the handle does not copy the entity.
struct entity : entity_view {
    /// A null handle, a handle to a raw id, or a new entity.
    entity() {}
    explicit entity(entity_t id) { id_ = id; }
    explicit entity(const world_t *world, entity_t id) {
        world_ = const_cast<world_t *>(world);
        id_ = id;
    }
    explicit entity(world_t *world) { *this = flecs::world(world).entity(); }
    explicit entity(world_t *world, const char *name, const char *separator = "::", const char *root = "::") {
        *this = flecs::world(world).entity(name, separator, root);
    }
    explicit entity(world_t *world, entity_t parent, const char *name,
                    const char *separator = "::", const char *root = "::") {
        *this = flecs::world(world).entity(parent, name, separator, root);
    }

    /// A handle to no entity.
    static Self null(const world_t *world = nullptr) { return Self(world, entity_t(0)); }

    /// A handle through which it cannot be changed.
    entity_view view() const { return entity_view(world_ ? world().get_world().c_ptr() : world_, id_); }

    /// Deletes the entity, and its children first. Its index is used again, with a higher version.
    [[native(delete)]] void destruct() const;

    /// Removes every id, the name too. The entity stays alive.
    [[native(clear)]] void clear() const;

    /// Removes the `Disabled` tag.
    [[native(enable)]] const Self &enable() const;

    /// Adds the `Disabled` tag, so that queries skip the entity.
    [[native(disable)]] const Self &disable() const;

    /// Names the entity. Null takes the name away.
    [[native(set_name)]] const Self &set_name(const char *name) const;

    /// Gives it a second name, which lookups find from any scope.
    [[native(set_alias)]] const Self &set_alias(const char *alias) const;

    /// Adds `(ChildOf, target)`.
    [[native(child_of)]] const Self &child_of(entity_t target) const;
    template <class T> [[native(child_of)]] const Self &child_of() const;

    /// Adds `(IsA, target)`, which makes it an instance of a prefab.
    [[native(is_a)]] const Self &is_a(entity_t target) const;
    template <class T> [[native(is_a)]] const Self &is_a() const;

    /// Adds `(DependsOn, target)`.
    [[native(depends_on)]] const Self &depends_on(entity_t target) const;
    template <class T> [[native(depends_on)]] const Self &depends_on() const;
    template <class E>
    requires(__is_enum(E)) const Self &depends_on(E target) const { return depends_on(__constant(world_, target)); }

#if FLECS_VERSION_MINOR == 1
    /// On a prefab's child: each instance of the target gets a pair that points at its own copy of this child.
    [[native(slot_of)]] const Self &slot_of(entity_t target) const;
    template <class T> [[native(slot_of)]] const Self &slot_of() const;
    const Self &slot() const {
        __require(parent().id_, "invalid-hierarchy", "slot() needs a parent", "Call child_of first.");
        return slot_of(parent());
    }
#endif

    /// Reorders the children of an entity that has `OrderedChildren`.
    [[native(set_child_order)]] void set_child_order(entity_t *children, int count) const;

    /// Entities made in the callback become its children.
    template <class F> const Self &scope(const F &callback) const {
        world().scope(id_, callback);
        return *this;
    }

#if FLECS_VERSION_MINOR == 1
    /// Entities made in the callback get this entity as a tag, or as the target of a pair.
    template <class F> const Self &with(const F &callback) const {
        world().with(id_, callback);
        return *this;
    }
    template <class F> const Self &with(entity_t first, const F &callback) const {
        world().with(first, id_, callback);
        return *this;
    }
    template <class First, class F> const Self &with(const F &callback) const {
        return with(__id<First>(world_), callback);
    }
#endif
};

} // namespace flecs
