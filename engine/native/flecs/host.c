#include "native/flecs/host.h"

#include "advice/migration/changes.h"
#include "native/flecs/missing.h"
#include "native/flecs/query/builder.h"
#include "native/flecs/state.h"
#include "native/flecs/value/cell.h"
#include "native/raylib/missing.h"
#include "native/std/missing.h"
#include "native/std/std.h"

extern const LangSection std_sections[], flecs_sections[], raylib_sections[]; // the indexes of engine/library

#define LIBRARIES(minor)                                                                                               \
    {std_sections, explain_missing_std, .folder = "bits/"},                                                            \
        {flecs_sections, explain_missing_flecs, "flecs.h flecs.hpp flecs.c", "flecs/", "ecs_", (minor)},               \
        {raylib_sections, explain_missing_raylib, .files = "raylib.h raymath.h rlgl.h rcamera.h", .is_closed = true},
static const LangLibrary libraries_4_1[] = {LIBRARIES(1){0}}, libraries_4_2[] = {LIBRARIES(2){0}};

static void stop_unwinding(const char *exception) {
    stop_aborted(
        CODE_UNCAUGHT_EXCEPTION,
        "flecs is a C library, and would be left with locked tables and an open queue. Catch it inside the callback.",
        "the exception %s would leave a callback and unwind through flecs", exception);
}

const LangHost *bind_host(void) {
    static LangHost host = {NULL, bind_cell_written, bind_cell_neighbour, stop_unwinding};
    host.libraries = ecs_build_in_use()->minor == 1 ? libraries_4_1 : libraries_4_2;
    return &host;
}

BindState bind_state;

void bind_start(const LangOptions *options) {
    bind_state = (BindState){0};
    forget_builders();
    forget_errno();
    migrate_to(ecs_build_in_use()->minor == 1 ? "4.1" : "4.2", options);
}
