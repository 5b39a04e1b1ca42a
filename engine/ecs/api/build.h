// A build of flecs, as the rules in which it differs from the others'.
#pragma once

#include "ecs/api/world.h"

struct ecs_build {
    const char *name;
    int minor; // it has the API of flecs 4.minor
    // A queued remove of an override copies the prefab's value over it at once, since the batch may never move it.
    bool remove_resets_override;
    // A value that is queued behind a remove of its id waits in the queue, though the entity still has the id.
    bool value_waits_behind_remove;
    // A batch ends where an id that it has taken from the entity comes back.
    bool batch_ends_at_return;
    // A queued ensure is given the value that already waits for the same entity and id.
    bool ensure_shares_value;
    // The world has no deferred mode: an operation is queued if it goes through a stage. See world/queue/hold.c.
    bool only_stages_queue;
    // A queued ensure of a component with an on_replace hook is given a copy, which waits in the queue.
    bool ensure_copies_for_replace;
    // Enabling or disabling a prefab does so to the prefab, and not to the entities in its type.
    bool enables_prefab_itself;
    // A query refuses an entity with the Relationship trait as a plain component.
    bool refuses_bare_relationship;
    // An observer with no terms has the term Any.
    bool empty_observer_sees_any;
};

const ecs_build *ecs_build_in_use(void);
