// web/trace/state/calls.ts names the operations likewise.
#include "ecs/api/calls.h"

#include "base/heap.h"
#include "base/source.h"
#include "base/text.h"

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
