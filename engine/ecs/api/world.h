// Worlds: their beginning and end, and the settings that new entities follow.
#pragma once

#include "ecs/api/report.h"

typedef struct ecs_build ecs_build;
// The builds of the command queue, which world/queue/builds.c lists.
const ecs_build *ecs_build_named(const char *name); // "pre-fix"; NULL if there is none
const char *ecs_build_name(const ecs_build *build);
const ecs_build *ecs_build_at(int32_t index); // oldest first; NULL past the last
extern const ecs_build ecs_pre_fix, ecs_post_fix;

typedef struct {
    const ecs_build *build;
    bool reverse_observers;
    void (*listener)(const ecs_report *report); // NULL: nothing is reported
} ecs_options;

// Call once per run, before the first world. The options hold for every world of the run.
void ecs_start(const ecs_options *options);

ecs_world *ecs_world_new(void);
// For a new world. flecs's C++ API makes entities of its own, so a C program's ids start lower.
void ecs_world_number_as_in_c(ecs_world *world);
// Every world has the entities of the addons. Those of a module that is not imported cannot be looked up.
void ecs_set_imported(ecs_world *world, ecs_id module, bool is_imported);
// Tears the world down. Its struct stays, so that a later use stops the run with a message.
void ecs_world_delete(ecs_world *world);
bool ecs_world_is_deleted(const ecs_world *world);
bool ecs_world_is_ending(const ecs_world *world); // teardown has deleted the program's entities, or is over
int32_t ecs_world_serial(const ecs_world *world); // counts the worlds of a run from 0
void *ecs_world_host(const ecs_world *world);     // the host's own; NULL at first
void ecs_world_set_host(ecs_world *world, void *host);
// `action` runs during teardown, after the program's entities are deleted.
void ecs_at_end(ecs_world *world, void (*action)(ecs_world *world, void *context), void *context);

// Each returns the previous setting.
ecs_id ecs_set_scope(ecs_world *world, ecs_id scope);
ecs_id ecs_set_with(ecs_world *world, ecs_id id);
ecs_id ecs_get_scope(const ecs_world *world);
ecs_id ecs_get_with(const ecs_world *world);
void ecs_set_lookup_path(ecs_world *world, const ecs_id *scopes); // ends with 0; copied
