// What flecs 4.2 has in place of the world's deferred mode, and of other things that it dropped.
#pragma once

namespace flecs {

#if FLECS_VERSION_MINOR == 2

[[members_of(iter)]] struct iter_members {
    /// In 4.2: the world itself. What is done to it happens at once, which only an immediate system may ask for.
    flecs::world world() const { return flecs::world(world_).get_world(); }

    /// In 4.2: what is done through this is queued.
    flecs::world stage() const { return flecs::world(world_); }
};

[[members_of(entity_view)]] struct entity_view_members {
    /// In 4.2: a handle to it that works through a stage, and so queues; or, given the world, one that does not.
    flecs::entity stage(const flecs::world &stage) const { return flecs::entity(stage, id_); }
    flecs::entity stage(const iter &it) const { return stage(it.stage()); }
    flecs::entity stage(const Self &other) const { return stage(other.world()); }
};

/// In 4.2: an instance copies the prefab's component.
[[value(ECS_OVERRIDE)]] const entity_t Copy;

#endif

} // namespace flecs

#if FLECS_VERSION_MINOR == 2

/// In 4.2: an instance copies the prefab's component.
[[value(ECS_OVERRIDE)]] const ecs_entity_t EcsCopy;

// Programs test for this to tell 4.2's API from 4.1's.
#define EcsIdOnInstantiateCopy (1u << 6)

/// In 4.2: whether this is a stage, through which operations are queued.
[[native(is_stage)]] bool ecs_is_stage(const ecs_world_t *world);

/// In 4.2: makes an entity, and gives it these values one after another.
#define ecs_insert(world, ...) ecs_insert_w_values(world, ecs_values(__VA_ARGS__))
ecs_entity_t ecs_insert_w_values(ecs_world_t *world, const ecs_value_t *values) {
    ecs_entity_t e = flecs::world(world).entity();
    for (; values && values->type; values++)
        values->ptr
            ? ecs_set_id(world, e, values->type, __size_of(world, ecs_get_typeid(world, values->type)), values->ptr)
            : ecs_add_id(world, e, values->type);
    return e;
}

#endif
