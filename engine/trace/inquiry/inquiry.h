// An inquiry follows a whole run, however little of it is recorded, and notes why things were as they were.
// Its findings are a field of the trace. web/engine/findings.ts describes them.
#pragma once

#include "ecs/ecs.h"
#include "trace/json.h"

// `asked` is eight numbers and the name of a file, with blanks between them: see Asked in internal.h.
// NULL asks nothing.
void inquiry_start(const char *asked);
// Give this to the ECS in place of the recorder's listener, which it calls.
void inquiry_on_report(const ecs_report *report);
// Call it once the run has ended, before its heap is released.
void inquiry_finish(Json *trace);
