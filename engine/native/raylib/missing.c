// The part of rlgl.h that works on the graphics card itself. All of raylib's other names are in the library.
#include "native/raylib/missing.h"

#include "base/run.h"

#include <string.h>

void explain_missing_raylib(const char *scope, const char *name) {
    if (!*scope && !strncmp(name, "rl", 2) && name[2] >= 'A' && name[2] <= 'Z' && strncmp(name, "rlImGui", 7) != 0)
        stop_with_error(CODE_UNSUPPORTED, "Of rlgl, only the matrices, vertices and drawing modes are supported.",
                        "`%s` is not supported here", name);
}
