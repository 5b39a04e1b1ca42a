// The one list of builds.
#include "ecs/api/build.h"

#include "base/heap.h"

#include <string.h>

// flecs a90efc492, and release v4.1.6.
const ecs_build ecs_pre_fix = {.name = "pre-fix", .minor = 1, .remove_resets_override = true};

// The first two rules are the fix, flecs commit 9062901. The third is commit 23f2bc75c, which came before it.
const ecs_build ecs_post_fix = {
    .name = "post-fix",
    .minor = 1,
    .value_waits_behind_remove = true,
    .batch_ends_at_return = true,
    .ensure_shares_value = true,
};

// docs/fidelity.md gives the source of each rule.
static const ecs_build v4_2 = {
    .name = "v4.2",
    .minor = 2,
    .value_waits_behind_remove = true,
    .batch_ends_at_return = true,
    .ensure_shares_value = true,
    .only_stages_queue = true,
    .ensure_copies_for_replace = true,
    .enables_prefab_itself = true,
    .refuses_bare_relationship = true,
    .empty_observer_sees_any = true,
};

static const ecs_build *const builds[] = {&ecs_pre_fix, &ecs_post_fix, &v4_2};

const ecs_build *ecs_build_at(int32_t index) { return index >= 0 && index < COUNT_OF(builds) ? builds[index] : NULL; }

const char *ecs_build_name(const ecs_build *build) { return build->name; }

const ecs_build *ecs_build_named(const char *name) {
    for (int i = 0; i < COUNT_OF(builds); i++)
        if (!strcmp(builds[i]->name, name)) return builds[i];
    return NULL;
}
