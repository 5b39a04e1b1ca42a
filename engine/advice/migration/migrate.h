// Brings a program for an older flecs up to date, all at once: one change without another could run wrongly.
#pragma once

#include "advice/fix.h"

// If an outdated use is the cause of one of the errors, gives the fix for the whole program, and sets `cause` to the
// first such error. An error that does not yet say that it has this cause is reworded. A program that runs, but would
// need the latest migration to mean the same, is given a warning as the cause.
Fix migration_for(Diagnostic *const *errors, int count, const Diagnostic **cause);
