// What release v4.1.6 has, and flecs dropped or changed before a90efc492.
#pragma once

namespace flecs {

#if FLECS_VERSION_MINOR == 1
/// In v4.1.6: a world whose scope is set for as long as this object lives.
struct scoped_world : world {
    scoped_world(world_t *world, entity_t scope) : flecs::world(world), before_(ecs_set_scope(world, scope)) {}
    ~scoped_world() { ecs_set_scope(world_, before_); }

  private:
    entity_t before_;
};

[[members_of(world)]] struct world_members {
    /// In v4.1.6: sets the scope for as long as the result lives.
    scoped_world scope(id_t parent) const { return scoped_world(world_, parent); }
    scoped_world scope(const char *name) const { return scoped_world(world_, entity(name)); }
    template <class T> scoped_world scope() const { return scoped_world(world_, __id<T>(world_)); }
};

[[members_of(entity)]] struct entity_members {
    /// In v4.1.6: makes this entity the scope for as long as the result lives.
    scoped_world scope() const { return scoped_world(world_, id_); }

    /// In v4.1.6: makes an entity, as `world.entity` does, with a pair whose target is this one.
    template <class... Args> flecs::entity child(entity_t relationship = flecs::ChildOf, Args &&...args) {
        return world().entity(args...).add(relationship, id_);
    }
    template <class Relationship, class... Args> flecs::entity child(Args &&...args) {
        flecs::entity made = world().entity(args...);
        return made.add(__id<Relationship>(world_), id_);
    }
};

[[members_of(untyped_component)]] struct component_members {
    /// In v4.1.6 the name comes before the pointer to the member.
    template <class T, class C> Self &member(const char *name, T C::*pointer) { return member(pointer, name); }
};
#endif

} // namespace flecs
