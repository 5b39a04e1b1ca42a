// Records a run as steps, and returns them as JSON. docs/trace-format.md describes the result.
#pragma once

#include "ecs/ecs.h"
#include "lang/lang.h"

typedef struct {
    const char *build, *inquiry;
    bool reverse_observers, snapshot;
    int max_steps;
    // What only the bindings know: a cell's value as text, and the entity in a variable, or 0.
    void (*render)(Text *out, const ecs_value *value);
    ecs_id (*entity_in)(LangType *type, const void *bytes);
    // Reports writes that no watched block has caught: those to memory that a component owns.
    void (*report_owned_writes)(void);
    // Has the next read of the value reported. NULL ends that.
    void (*probe)(const ecs_value *value);
} TraceSettings;

// Give these to the ECS and to the evaluator.
void trace_on_report(const ecs_report *report);
extern LangListener trace_listener;

void trace_start(const TraceSettings *settings);
// Call once the run has ended, before its heap is released. The result lasts until trace_release.
const char *trace_finish(void);
void trace_release(void);
