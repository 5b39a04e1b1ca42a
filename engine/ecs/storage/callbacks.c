#include "ecs/storage/callbacks.h"

#include "base/text.h"

struct ecs_run ecs_run;

const ecs_build *ecs_build_in_use(void) { return ecs_run.build; }

void ecs_retire(void *memory) {
    if (!ecs_run.callbacks)
        heap_free(memory);
    else if (memory)
        VEC_PUSH(ecs_run.retired, memory);
}

void ecs_watch_identifiers(void (*freed)(const char *text, const char *how)) { ecs_run.identifier_freed = freed; }

void ecs_retire_identifier(char *text, const char *how) {
    if (text && ecs_run.identifier_freed) ecs_run.identifier_freed(text, how);
    ecs_retire(text);
}

void ecs_free_retired(void) {
    while (ecs_run.retired.count) heap_free(VEC_POP(ecs_run.retired));
}

_Noreturn void ecs_stop_endless(ecs_world *world, const ecs_actor *cycle, int32_t count) {
    Text names = {0};
    for (int i = 0; i < count; i++) {
        if (i) text_add(&names, ", then ");
        const char *label = ecs_label(world, cycle[i].entity);
        if (cycle[i].hook)
            text_format(&names, "the %s hook of %s", cycle[i].hook, label);
        else if (label[0] == '#')
            text_format(&names, "the observer on line %d", cycle[i].line);
        else
            text_format(&names, "observer %s", label);
    }
    stop_at_limit(CODE_DEPTH_LIMIT,
                  "Make one of them check the value or state first, and do nothing once it is what it should be.",
                  "endless observer loop: %s%s", count ? text_string(&names) : "commands keep queuing more commands",
                  count > 1 ? ", and round again"
                  : count   ? " keeps triggering itself"
                            : "");
}

void ecs_actor_enter(ecs_world *world, ecs_actor actor) {
    int count = ecs_run.actors.count;
    if (count >= LIMIT_OBSERVER_DEPTH) {
        const ecs_actor *actors = ecs_run.actors.items;
        int start = count - 1;
        while (start > count - 8 && (actors[start].entity != actor.entity || actors[start].hook != actor.hook)) start--;
        ecs_stop_endless(world, &actors[start], count - start);
    }
    actor.through = ecs_through;
    VEC_PUSH(ecs_run.actors, actor);
    ecs_run.callbacks++;
    nest();
}

void ecs_actor_leave(void) {
    ecs_through = VEC_POP(ecs_run.actors).through;
    ecs_run.callbacks--;
    unnest();
}
