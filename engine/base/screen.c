#include "base/screen.h"

#include "base/run.h"

Screen screen;

// A program that leaves its loop with `break` has begun a frame too, but has drawn nothing in it.
bool screen_is_unfinished(void) { return screen.in_frame && (screen.has_calls || run_result.status != RUN_OK); }
