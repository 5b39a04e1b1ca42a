// An inquiry follows a whole run, however little of it is recorded, and notes why things were as they were.
// Its findings are a field of the trace. web/engine/findings.ts describes them.
#pragma once

#include "ecs/ecs.h"
#include "trace/json.h"

// Each is 0 where it is not asked about.
typedef struct Asked {
    ecs_id entity;
    int world, frame;
    int step; // one more than its number
    int line;
    const char *file; // of that line; "" for the main one
    bool pitfalls, tables;
    bool brief; // the run stops once the frame or step has passed
} Asked;

// NULL asks nothing.
void inquiry_start(const Asked *asked);
// Give this to the ECS in place of the recorder's listener, which it calls.
void inquiry_on_report(const ecs_report *report);
// Call it once the run has ended, before its heap is released.
void inquiry_finish(Json *trace);
