// The whole engine behind three functions. The WebAssembly module exports them; native programs link them.
#pragma once

#include <stddef.h>

// Sets an option for the next run. Both texts must last until that has ended, and be terminated.
//   build          "pre-fix" or "post-fix"
//   observerOrder  "registration" or "reverse"
//   language       "cpp" or "c", of the main file
//   maxSteps       a number
//   stopAfterFrames, stopEndlessAfter, outline   a number
//   endAfterStop   anything
//   frames         "FIRST LAST"
//   window         "FIRST LAST COMMAND INSIDE...", from an outline
//   only           "ENTITY WORLD LINE FROM IN_CALLS", with 0 for any
//   onlyFile       the file of that line
//   onlyKind       a kind of step, with `only`; may be repeated
//   snapshot       anything
//   inquiry        what to find out, in place of recording steps: see trace/inquiry/inquiry.h
//   include        a folder to look for headers in, by its path from the main file; may be repeated
//   /PATH          the text of a further file, which is UTF-8, by its path from the main file
void engine_option(const char *name, const char *value, size_t size);
// Runs `source`, which is UTF-8, and returns its trace as JSON, terminated. Each step stands on a line of its own, and
// the first and last lines hold everything else. The options then go back to their defaults.
const char *engine_trace(const char *source, size_t size);
// Gives back the last trace. The next engine_trace does so too.
void engine_release(void);
