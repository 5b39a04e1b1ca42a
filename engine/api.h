// The whole engine behind two functions. The WebAssembly module exports them; native programs link them.
#pragma once

#include <stddef.h>

// A named value: a number, a text, some bytes, or an object or list of further values. A flag is true by being there.
// web/engine/memory.ts writes this layout.
typedef struct Option {
    const char *name; // in a list, its index
    const char *text; // terminated, unless only a file's `size` bytes are read from it
    const struct Option *items;
    size_t size; // of `text` in bytes, or how many `items` there are
    double number;
} Option;

// Runs `source` and returns its trace as JSON, terminated. Each step stands on a line of its own, and the first and
// last lines hold everything else. Texts are UTF-8.
// `options` is an object, whose fields request.c reads, or NULL for the defaults.
const char *engine_trace(const char *source, size_t size, const Option *options);
// Gives back the last trace. The next engine_trace does so too.
void engine_release(void);
