// A trace's errors and warnings, with their fixes.
#pragma once

#include "lang/lang.h"
#include "trace/json.h"

// Works out the fixes, after the run. `blockers` may be NULL.
void diagnostics_prepare(LangBlockers *blockers);
void write_diagnostics(Json *json);
