// The part of rlgl.h that works on the graphics card itself. All of raylib's other names are in the library.
#include "native/raylib/missing.h"

#include "base/run.h"
#include "base/text.h"

#include <string.h>

static bool is_of_rlgl(const char *name) {
    bool is_function = !strncmp(name, "rl", 2) && name[2] >= 'A' && name[2] <= 'Z' && !is_listed("rlImGui* ", name);
    return is_function || is_listed("RL_* ", name);
}

void explain_missing_raylib(const char *scope, const char *name) {
    if (*scope) return;
    if (is_of_rlgl(name))
        stop_with_error(CODE_UNSUPPORTED, "Of rlgl, only the matrices, vertices and drawing modes are supported.",
                        "`%s` is not supported here", name);
    if (is_listed("Clamp Lerp Normalize Remap Wrap FloatEquals ", name))
        stop_with_error(CODE_UNKNOWN_NAME, "Include raymath.h.", "unknown name `%s`", name);
}
