// Operations on one id of one entity, in C.
#pragma once

/// Adds a component, tag or pair, if the entity lacks it. This moves the entity to another table.
#define ecs_add(world, e, T) ecs_add_id(world, e, ecs_id(T))
#define ecs_add_pair(world, e, first, second) ecs_add_id(world, e, ecs_pair(first, second))
[[native(add)]] void ecs_add_id(ecs_world_t *world, ecs_entity_t e, ecs_id_t id);

/// Removes a component, tag or pair, if the entity owns it. Wildcards match.
#define ecs_remove(world, e, T) ecs_remove_id(world, e, ecs_id(T))
#define ecs_remove_pair(world, e, first, second) ecs_remove_id(world, e, ecs_pair(first, second))
[[native(remove)]] void ecs_remove_id(ecs_world_t *world, ecs_entity_t e, ecs_id_t id);

/// On a prefab: its instances get a copy of their own of this id, even if it is inherited.
#define ecs_auto_override(world, e, T) ecs_auto_override_id(world, e, ecs_id(T))
#define ecs_auto_override_pair(world, e, first, second) ecs_auto_override_id(world, e, ecs_pair(first, second))
#define ecs_set_override(world, e, T, ...) (ecs_auto_override(world, e, T), ecs_set(world, e, T, __VA_ARGS__))
[[native(auto_override)]] void ecs_auto_override_id(ecs_world_t *world, ecs_entity_t e, ecs_id_t id);

/// Whether the entity has the id, itself or from a prefab. Wildcards match.
#define ecs_has(world, e, T) ecs_has_id(world, e, ecs_id(T))
#define ecs_has_pair(world, e, first, second) ecs_has_id(world, e, ecs_pair(first, second))
[[native(has)]] bool ecs_has_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id);

/// Whether the entity has the id itself, not from a prefab.
#define ecs_owns(world, e, T) ecs_owns_id(world, e, ecs_id(T))
#define ecs_owns_pair(world, e, first, second) ecs_owns_id(world, e, ecs_pair(first, second))
[[native(owns)]] bool ecs_owns_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id);

/// Adds the component if need be, stores the value, and runs `on_set` and `EcsOnSet`.
#define ecs_set(world, e, T, ...) ecs_set_id(world, e, ecs_id(T), sizeof(T), &(T)__VA_ARGS__)
#define ecs_set_ptr(world, e, T, pointer) ecs_set_id(world, e, ecs_id(T), sizeof(T), pointer)
#define ecs_set_pair(world, e, First, second, ...)                                                                     \
    ecs_set_id(world, e, ecs_pair_t(First, second), sizeof(First), &(First)__VA_ARGS__)
#define ecs_set_pair_second(world, e, first, Second, ...)                                                              \
    ecs_set_id(world, e, ecs_pair(first, ecs_id(Second)), sizeof(Second), &(Second)__VA_ARGS__)
[[native(set_from_pointer)]] void ecs_set_id(ecs_world_t *world, ecs_entity_t e, ecs_id_t id, size_t size,
                                             const void *value);

/// Points at a component, its own or an inherited one. Null if it is absent.
#define ecs_get(world, e, T) ((const T *)ecs_get_id(world, e, ecs_id(T)))
#define ecs_get_pair(world, e, First, second) ((const First *)ecs_get_id(world, e, ecs_pair_t(First, second)))
#define ecs_get_pair_second(world, e, first, Second)                                                                   \
    ((const Second *)ecs_get_id(world, e, ecs_pair(first, ecs_id(Second))))
[[native(try_get)]] const void *ecs_get_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id);

/// Points at an owned component, to change in place. Null if it is absent. Nobody is told until `ecs_modified`.
#define ecs_get_mut(world, e, T) ((T *)ecs_get_mut_id(world, e, ecs_id(T)))
#define ecs_get_mut_pair(world, e, First, second) ((First *)ecs_get_mut_id(world, e, ecs_pair_t(First, second)))
#define ecs_get_mut_pair_second(world, e, first, Second)                                                               \
    ((Second *)ecs_get_mut_id(world, e, ecs_pair(first, ecs_id(Second))))
[[native(try_get_mut)]] void *ecs_get_mut_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id);

/// Points at a sparse component.
void *ecs_get_sparse_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id, size_t size) {
    return ecs_get_mut_id(world, e, id);
}

/// Adds the component if need be and points at it, to change in place. Nobody is told until `ecs_modified`.
#define ecs_ensure(world, e, T) ((T *)ecs_ensure_id(world, e, ecs_id(T), sizeof(T)))
#define ecs_ensure_pair(world, e, First, second)                                                                       \
    ((First *)ecs_ensure_id(world, e, ecs_pair_t(First, second), sizeof(First)))
#define ecs_ensure_pair_second(world, e, first, Second)                                                                \
    ((Second *)ecs_ensure_id(world, e, ecs_pair(first, ecs_id(Second)), sizeof(Second)))
[[native(ensure)]] void *ecs_ensure_id(ecs_world_t *world, ecs_entity_t e, ecs_id_t id, size_t size);

/// As `ecs_ensure`, but no constructor runs. `is_new` may be null if the entity lacks the component.
#define ecs_emplace(world, e, T, is_new) ((T *)ecs_emplace_id(world, e, ecs_id(T), sizeof(T), is_new))
#define ecs_emplace_pair(world, e, First, second, is_new)                                                              \
    ((First *)ecs_emplace_id(world, e, ecs_pair_t(First, second), sizeof(First), is_new))
[[native(emplace)]] void *ecs_emplace_id(ecs_world_t *world, ecs_entity_t e, ecs_id_t id, size_t size, bool *is_new);

/// Reports that a component was changed in place, which runs `on_set` and `EcsOnSet`.
#define ecs_modified(world, e, T) ecs_modified_id(world, e, ecs_id(T))
#define ecs_modified_pair(world, e, first, second) ecs_modified_id(world, e, ecs_pair(first, second))
[[native(modified)]] void ecs_modified_id(ecs_world_t *world, ecs_entity_t e, ecs_id_t id);

/// Toggles a component on or off, with no move. It needs the `EcsCanToggle` trait.
#define ecs_enable_component(world, e, T, on) ecs_enable_id(world, e, ecs_id(T), on)
#define ecs_enable_pair(world, e, First, second, on) ecs_enable_id(world, e, ecs_pair_t(First, second), on)
[[native(toggle)]] void ecs_enable_id(ecs_world_t *world, ecs_entity_t e, ecs_id_t id, bool on);

/// Whether the entity has the id, and has not toggled it off.
#define ecs_is_enabled(world, e, T) ecs_is_enabled_id(world, e, ecs_id(T))
#define ecs_is_enabled_pair(world, e, First, second) ecs_is_enabled_id(world, e, ecs_pair_t(First, second))
[[native(is_toggled_on)]] bool ecs_is_enabled_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id);

/// The same operations on a singleton: a component on its own entity.
#define ecs_singleton_add(world, T) ecs_add(world, ecs_id(T), T)
#define ecs_singleton_remove(world, T) ecs_remove(world, ecs_id(T), T)
#define ecs_singleton_get(world, T) ecs_get(world, ecs_id(T), T)
#define ecs_singleton_get_mut(world, T) ecs_get_mut(world, ecs_id(T), T)
#define ecs_singleton_set(world, T, ...) ecs_set(world, ecs_id(T), T, __VA_ARGS__)
#define ecs_singleton_set_ptr(world, T, pointer) ecs_set_ptr(world, ecs_id(T), T, pointer)
#define ecs_singleton_ensure(world, T) ecs_ensure(world, ecs_id(T), T)
#define ecs_singleton_emplace(world, T, is_new) ecs_emplace(world, ecs_id(T), T, is_new)
#define ecs_singleton_modified(world, T) ecs_modified(world, ecs_id(T), T)

/// A handle to one entity's component. Unlike a pointer, it stays good when the entity moves.
struct ecs_ref_t {
    ecs_entity_t entity;
    ecs_id_t id;
};
#define ecs_ref_init(world, e, T) ecs_ref_init_id(world, e, ecs_id(T))
ecs_ref_t ecs_ref_init_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id) {
    flecs::entity(world, e).get_ref(id);
    return {e, id};
}

/// Points at a ref's component. Null if the entity has lost it or is deleted.
#define ecs_ref_get(world, ref, T) ((T *)ecs_ref_get_id(world, ref, ecs_id(T)))
void *ecs_ref_get_id(const ecs_world_t *world, ecs_ref_t *ref, ecs_id_t id) {
    flecs::__require(ref->entity && id == ref->id, "invalid-argument", "this ref was not made for this component",
                     "Make it with ecs_ref_init, and the same type.");
    return flecs::__follow((ecs_world_t *)world, ref->entity, id);
}
void ecs_ref_update(const ecs_world_t *world, ecs_ref_t *ref, ecs_id_t id = 0) {}
