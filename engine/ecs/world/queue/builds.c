// The one list of builds. A new one is a file that fills in an ecs_build, and an entry here.
#include "ecs/world/queue/queue.h"

#include <string.h>

static const ecs_build *const builds[] = {&ecs_pre_fix, &ecs_post_fix};

const ecs_build *ecs_build_at(int32_t index) { return index >= 0 && index < COUNT_OF(builds) ? builds[index] : NULL; }

const char *ecs_build_name(const ecs_build *build) { return build->name; }

const ecs_build *ecs_build_named(const char *name) {
    for (int i = 0; i < COUNT_OF(builds); i++)
        if (!strcmp(builds[i]->name, name)) return builds[i];
    return NULL;
}
