#pragma once

// Stops with the reason if flecs has renamed the name or never had it, or if this engine lacks it.
void explain_missing_flecs(const char *scope, const char *name);
