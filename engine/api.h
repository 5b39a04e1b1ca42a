// The whole engine behind two functions. The WebAssembly module exports them; native programs link them.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Flags for engine_trace.
enum { ENGINE_PRE_FIX = 1, ENGINE_REVERSE_OBSERVERS = 2, ENGINE_SNAPSHOT = 4 };

// Runs `source`, which is UTF-8, and returns its trace as JSON, terminated. Each step stands on a line of its own, and
// the first and last lines hold everything else. A negative `max_steps` asks for the default.
const char *engine_trace(const char *source, size_t size, int flags, int max_steps);
// Gives back the last trace. The next engine_trace does so too.
void engine_release(void);
