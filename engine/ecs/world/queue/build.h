// A build of flecs, as the rules in which its command queue differs from the others'.
#pragma once

#include "ecs/api/world.h"

struct ecs_build {
    const char *name;
    // A queued remove of an override copies the prefab's value over it at once, since the batch may never move it.
    bool remove_resets_override;
    // A value that is queued behind a remove of its id waits in the queue, though the entity still has the id.
    bool value_waits_behind_remove;
    // A batch ends where an id that it has taken from the entity comes back.
    bool batch_ends_at_return;
    // A queued ensure is given the value that already waits for the same entity and id.
    bool ensure_shares_value;
};
