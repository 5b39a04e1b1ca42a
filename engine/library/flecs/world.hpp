// flecs::world. Singletons, components, queries and systems add to it in their own headers.
#pragma once

namespace flecs {

/// Holds all entities and components. Copies share one world, which is torn down when the last of them goes.
[[shown_by(show_world)]] struct world {
    world_t *world_;

    /// Makes a world, or shares one.
    explicit world() : world_(__new_world()) { __claim(world_); }
    explicit world(int argc, char *argv[]) : world_(__new_world()) { __claim(world_); }
    explicit world(world_t *world) : world_(world) { __claim(world_); }
    world(const Self &other) : world_(other.world_) { __claim(world_); }
    world(Self &&other) : world_(other.world_) { other.world_ = nullptr; }
    Self &operator=(Self other) {
        release();
        world_ = other.world_;
        other.world_ = nullptr;
        return *this;
    }
    ~world() { __release(world_); }

    /// Lets go of the world, which is torn down if this was its last owner.
    void release() {
        __release(world_);
        world_ = nullptr;
    }

    /// Tears the world down and starts an empty one.
    void reset() {
        __require(__owners() == 1, "invalid-argument", "reset() would invalidate the other copies of this world",
                  "Pass the world by reference.");
        release();
        __claim(world_ = __new_world());
    }
    [[native(world_owners)]] int __owners() const;

    /// The pointer that the C API takes.
    world_t *c_ptr() const { return world_; }
    operator world_t *() const { return world_; }

    /// A handle to an existing id, or to an enum's constant.
    [[native(id)]] flecs::entity entity(entity_t id) const;
    template <class E>
    requires(__is_enum(E)) flecs::entity entity(E constant)
    const { return to_entity(constant); }
    template <class E>
    requires(__is_enum(E)) flecs::entity to_entity(E constant)
    const { return entity(__constant(world_, constant)); }

    /// Makes an entity. Given a name or path, it finds the entity if there is one.
    [[native(new_entity)]] flecs::entity entity() const;
    [[native(named_entity)]] flecs::entity entity(const char *name,
                                                  const char *separator = "::", const char *root = "::") const;
    [[native(named_child)]] flecs::entity entity(entity_t parent, const char *name,
                                                 const char *separator = "::", const char *root = "::") const;
    flecs::entity entity(const Parent &parent, const char *name = nullptr) const {
        return __with_parent(parent.value, name);
    }
    [[native(new_with_parent)]] flecs::entity __with_parent(entity_t parent, const char *name) const;

    /// Makes an entity with the `Prefab` tag: a template for others, which queries skip.
    flecs::entity prefab() const { return entity().add(Prefab); }
    flecs::entity prefab(const char *name, const char *separator = "::", const char *root = "::") const {
        return entity(name, separator, root).add(Prefab);
    }
    flecs::entity prefab(entity_t parent, const char *name,
                         const char *separator = "::", const char *root = "::") const {
        return entity(parent, name, separator, root).add(Prefab);
    }
    flecs::entity prefab(const Parent &parent, const char *name = nullptr) const {
        return entity(parent, name).add(Prefab);
    }
    flecs::entity prefab(entity_t id) const { return entity(id).add(Prefab); }
    template <class T> flecs::entity prefab(const char *name = nullptr) const { return entity<T>(name).add(Prefab); }

    /// The id of a type, an entity, a pair, an enum's constant, or a text such as `(Likes, Bob)`.
    template <class T> [[native(id)]] flecs::id id() const;
    [[native(id)]] flecs::id id(id_t id = 0) const;
    [[native(id_pair)]] flecs::id id(entity_t first, entity_t second) const;
    [[native(id_from_text)]] flecs::id id(const char *text) const;
    template <class E>
    requires(__is_enum(E)) flecs::id id(E constant)
    const { return to_entity(constant); }

    /// The id of a pair.
    template <class First, class Second> [[native(pair_of_types)]] flecs::id pair() const;
    template <class First> [[native(pair_of_target)]] flecs::id pair(entity_t second) const;
    [[native(pair_of_ids)]] flecs::id pair(entity_t first, entity_t second) const;

    /// The entity that holds a singleton, which is the component's own.
    template <class T> [[native(id)]] flecs::entity singleton() const;

    /// A target of a singleton's relationship.
    template <class First> flecs::entity target(int index = 0) const { return singleton<First>().target<First>(index); }
    template <class T> flecs::entity target(entity_t first, int index = 0) const {
        return singleton<T>().target(first, index);
    }
    flecs::entity target(entity_t first, int index = 0) const { return entity(first).target(first, index); }

    /// Finds an entity by its path. Gives a null handle if there is none.
    [[native(lookup)]] flecs::entity
    lookup(const char *path, const char *separator = "::", const char *root = "::", bool search_parents = true) const;

    /// Sets further scopes that lookups search, as a list that ends with 0. Returns the list before.
    [[native(set_lookup_path)]] entity_t *set_lookup_path(const entity_t *scopes) const;

    /// Gives an entity an alias, by default its own name, which lookups find from any scope.
    void use(flecs::entity e, const char *alias = nullptr) const { e.set_alias(alias ? alias : e.name().c_str()); }
    flecs::entity use(const char *path, const char *alias = nullptr) const { return lookup(path).set_alias(alias); }
    template <class T> flecs::entity use(const char *alias = nullptr) const {
        use(singleton<T>(), alias);
        return singleton<T>();
    }

    /// Calls back with each entity that has no parent.
    template <class F> void children(F &&callback) const { entity(0ul).children(callback); }

    /// Whether the entity exists, and this id has its current version.
    [[native(is_alive)]] bool is_alive(entity_t e) const;
    [[native(is_valid)]] bool is_valid(entity_t e) const;

    /// Whether the id's index has ever been used.
    [[native(exists)]] bool exists(entity_t e) const;

    /// The living entity at an index, with its version.
    [[native(get_alive)]] flecs::entity get_alive(entity_t index) const;

    /// Brings a chosen id to life.
    [[native(make_alive)]] flecs::entity make_alive(entity_t e) const;
    void ensure(entity_t) const =
        delete ("outdated-api|`ensure(entity)` is from an older version of flecs|Use `make_alive`.");

    /// The version in an id.
    unsigned get_version(entity_t e) const { return get_generation(e); }

    /// Gives the id's index the id's version.
    [[native(set_version)]] void set_version(entity_t e) const;

    /// How many entities have the id.
    template <class T> [[native(count)]] int count() const;
    template <class First, class Second> [[native(count_pair)]] int count() const;
    template <class First> [[native(count_target)]] int count(entity_t second) const;
    [[native(count)]] int count(id_t id) const;
    [[native(count_pair)]] int count(entity_t first, entity_t second) const;

    /// Deletes every entity that has the id.
    template <class T> [[native(delete_with)]] void delete_with() const;
    template <class First, class Second> [[native(delete_with_pair)]] void delete_with() const;
    template <class First> [[native(delete_with_target)]] void delete_with(entity_t second) const;
    [[native(delete_with)]] void delete_with(id_t id) const;
    [[native(delete_with_pair)]] void delete_with(entity_t first, entity_t second) const;

    /// Removes the id from every entity.
    template <class T> [[native(remove_all)]] void remove_all() const;
    template <class First, class Second> [[native(remove_all_pair)]] void remove_all() const;
    template <class First> [[native(remove_all_target)]] void remove_all(entity_t second) const;
    [[native(remove_all)]] void remove_all(id_t id) const;
    [[native(remove_all_pair)]] void remove_all(entity_t first, entity_t second) const;

    /// New entities become children of the scope, and lookups start there. Returns the scope before.
    [[native(set_scope)]] flecs::entity set_scope(entity_t scope) const;
    template <class T> [[native(set_scope)]] flecs::entity set_scope() const;

    /// The current scope.
    [[native(get_scope)]] flecs::entity get_scope() const;

    /// Entities made in the callback become children of the parent.
    template <class F> void scope(id_t parent, const F &callback) const {
        entity_t before = set_scope(parent);
        callback();
        set_scope(before);
    }
    template <class T, class F> void scope(const F &callback) const { scope(__id<T>(world_), callback); }

#if FLECS_VERSION_MINOR == 1
    /// Entities made in the callback get the id.
    template <class F> void with(id_t id, const F &callback) const {
        id_t before = __set_with(id);
        callback();
        __set_with(before);
    }
    template <class F> void with(id_t first, id_t second, const F &callback) const {
        with(ecs_pair(first, second), callback);
    }
    template <class T, class F> void with(const F &callback) const { with(__id<T>(world_), callback); }
    template <class First, class F> void with(id_t second, const F &callback) const {
        with(__id<First>(world_), second, callback);
    }
    template <class First, class Second, class F> void with(const F &callback) const {
        with(pair<First, Second>().raw_id(), callback);
    }
    [[native(set_with)]] id_t __set_with(id_t id) const;

    /// Starts to queue operations rather than apply them. Calls nest.
    [[native(defer_begin)]] bool defer_begin() const;

    /// Ends a `defer_begin`. The outermost one merges the queue.
    [[native(defer_end)]] bool defer_end() const;

    /// Calls back between `defer_begin` and `defer_end`.
    template <class F> void defer(const F &callback) const {
        defer_begin();
        callback();
        defer_end();
    }

    /// Applies operations at once until `defer_resume`. The queue waits.
    [[native(defer_suspend)]] void defer_suspend() const;
    [[native(defer_resume)]] void defer_resume() const;

    /// Whether operations are being queued.
    [[native(is_deferred)]] bool is_deferred() const;

    /// Whether `defer_suspend` is in effect.
    [[native(is_defer_suspended)]] bool is_defer_suspended() const;
#endif

    /// Enters the mode that systems run in, where storage cannot change shape.
    [[native(readonly_begin)]] bool readonly_begin(bool multi_threaded = false) const;

    /// Leaves readonly mode and merges the queues of its stages, from stage 0 up.
    [[native(readonly_end)]] void readonly_end() const;

    /// A pointer of the program's own that the world keeps.
    void set_ctx(void *context, ecs_ctx_free_t release = nullptr) const {
        __context(0, context);
        if (release) __at_end([=] { release(context); });
    }
    void *get_ctx() const { return __context(0); }
    void set_binding_ctx(void *context, ecs_ctx_free_t release = nullptr) const {
        __context(1, context);
        if (release) __at_end([=] { release(context); });
    }
    void *get_binding_ctx() const { return __context(1); }
    [[native(world_context)]] void *__context(int which) const;
    [[native(set_world_context)]] void __context(int which, void *context) const;

    /// Calls a function when the world is torn down.
    void atfini(ecs_fini_action_t action, void *context = nullptr) const {
        world_t *world = world_;
        __at_end([=] { action(world, context); });
    }
    template <class F> [[native(at_end), checked_by(check_at_end)]] void __at_end(F &&) const;

    /// Reserves room for entities, which changes nothing that a program can see.
    void dim(int count) const {}
};
[[native(new_world)]] world_t *__new_world();
[[native(claim_world)]] void __claim(world_t *);
[[native(release_world)]] void __release(world_t *);

} // namespace flecs
