// Lets the host keep copies of a run, and go on from one in a later run. checkpoint.c says when that is right.
#pragma once

#include "request.h"

// Call it as a run starts, and again once its program is checked, both from one call of one function. The first may
// return with all of memory as it was at the second, and `current` with its aim alone unchanged.
void checkpoint_at_start(Request *current, bool is_checked);
