// web/trace/state/calls.ts names the operations likewise.
#include "ecs/api/calls.h"

#include "base/heap.h"
#include "base/run.h"
#include "base/source.h"
#include "base/text.h"
#include "ecs/api/build.h"

#include <stdio.h>

bool ecs_call_splits_pair(const char *operation, ecs_id id) {
    return ecs_is_pair(id) && is_listed("add remove set ensure emplace modified", operation);
}

const char *ecs_call_name(const char *operation, ecs_id id) {
    // Any other operation only gains `ecs_`.
    static const struct {
        const char *operations, *in_c;
    } irregular[] = {
        {"destruct", "ecs_delete"},           {"name symbol table parent depth target target_for", "ecs_get_%s"},
        {"set_var set_group", "ecs_iter_%s"}, {"page worker", "ecs_%s_iter"},
        {"enabled", "ecs_is_enabled"},        {"get_ref", "ecs_ref_init"},
        {"clear_entities", "ecs_table_%s"},   {"entity(parent)", "ecs_entity"},
    };
    if (!sources.files[0].is_c) return operation;
    if (is_listed("enable disable", operation)) return id ? "ecs_enable_component" : "ecs_enable";
    const char *format = ecs_call_splits_pair(operation, id) ? "ecs_%s_pair" : "ecs_%s";
    for (int i = 0; i < COUNT_OF(irregular); i++)
        if (is_listed(irregular[i].operations, operation)) format = irregular[i].in_c;
    static char name[48];
    snprintf(name, sizeof name, format, operation);
    return name;
}

const char *ecs_how_to_queue(void) {
    if (ecs_build_in_use()->only_stages_queue)
        return in_language("Queue the change through a stage: it.stage() in a callback, or else get_stage(0), which "
                           "you merge() afterwards.",
                           "Queue the change through a stage: it->stage in a callback, or else ecs_get_stage(), "
                           "which you ecs_merge() afterwards.");
    return in_language("Put the loop, or the operation, between defer_begin() and defer_end(), so that the change is "
                       "queued until the end.",
                       "Put the loop, or the operation, between ecs_defer_begin() and ecs_defer_end(), so that the "
                       "change is queued until the end.");
}
