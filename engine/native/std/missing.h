#pragma once

// Stops if the name belongs to the standard library, and this engine lacks it.
void explain_missing_std(const char *scope, const char *name);
