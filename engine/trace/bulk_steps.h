// Statements and writes in place are nearly all of a run's steps, and most of them are only counted. What every step
// does is inline here, so that those can do it without the rest of step_begin.
#pragma once

#include "trace/recorder.h"

void outline_make_room_for_line(void);

static ALWAYS_INLINE void outline_count(int kind, ecs_id entity) {
    Outline *outline = &recorder.outline;
    if (recorder.depth < outline->least_depth) outline->least_depth = recorder.depth;
    if (!here.file) {
        if (outline->lines.size <= (size_t)here.line) outline_make_room_for_line();
        outline->lines.bytes[here.line] = 1;
    }
    outline->kinds |= (uint64_t)1 << kind;
    uint32_t step = (uint32_t)kind + ((uint32_t)here.line << 6) + (uint32_t)entity * 40503;
    outline->digest = (outline->digest ^ step) * 16777619;
}

static ALWAYS_INLINE Ancestor *note_ancestor(int kind, bool is_recorded) {
    if (recorder.depth >= recorder.path.count) VEC_RESIZE(recorder.path, recorder.depth + 1);
    Ancestor *step = &recorder.path.items[recorder.depth];
    step->number = recorder.step_count;
    step->position = here;
    step->kind = (uint8_t)kind;
    step->is_recorded = is_recorded;
    step->call = recorder.frame_count - 1;
    return step;
}

// Before a window of steps, for the statement that is about to be numbered.
static ALWAYS_INLINE void set_aside_if_outside_flecs(void) {
    if (!recorder.openings.count && recorder.settings.selection.has_steps) set_aside_if_new();
}

static ALWAYS_INLINE void look_for_owned_writes(bool is_charged) {
    if (!*lang_change_count && is_charged == recorder.charges_looks) return;
    recorder.charges_looks = is_charged;
    recorder.settings.report_owned_writes(is_charged);
}

// Whether the next step, if it is of one of those two kinds, has only to be counted.
static ALWAYS_INLINE bool is_only_counted(void) {
    return recorder.step_count < recorder.counted_until && !recorder.starts_frame && !recorder.unshown_output.count &&
           !recorder.folded_end;
}

static ALWAYS_INLINE void count_statement(void) {
    if (recorder.outlines) outline_count(STEP_STATEMENT, 0);
    if (recorder.selects) {
        set_aside_if_outside_flecs();
        note_ancestor(STEP_STATEMENT, false);
    }
    recorder.step_count++;
}

static ALWAYS_INLINE void count_write(ecs_id entity) {
    if (recorder.outlines) outline_count(ECS_REPORT_MUTATE, entity);
    recorder.step_count++;
}
