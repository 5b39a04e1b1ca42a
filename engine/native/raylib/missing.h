#pragma once

// For LangLibrary.missing.
void explain_missing_raylib(const char *scope, const char *name);
