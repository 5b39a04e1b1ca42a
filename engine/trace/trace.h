// Records a run as steps, and returns them as JSON. docs/trace-format.md describes the result.
#pragma once

#include "base/screen.h"
#include "ecs/ecs.h"
#include "lang/inspect.h"

// Which steps are recorded. A zeroed one takes all.
typedef struct {
    bool has_frames, has_steps; // a window from the `first` to the `last` of either
    int first, last;
    // From the outline, for a window of steps: those that its first is inside, and the first command that may wait.
    int inside[LIMIT_NESTING], inside_count, command;
    bool sifts; // a step must also meet all of these that are not 0
    uint64_t unwanted_kinds;
    ecs_id entity;
    int world, line, from;
    const char *file; // of that line; "" for the main one
    bool takes_calls; // a step inside an observer or a hook passes whatever its kind
    bool has_pictures;
    int first_picture, last_picture; // 0 for all; otherwise the run ends with the last
} TraceSelection;

typedef struct {
    const char *build;
    const struct Asked *inquiry; // what to find out in place of recording steps, or NULL
    bool reverse_observers, snapshot;
    int max_steps;
    int outline; // about how many steps each of its windows has; 0 for no outline
    // A run for a window makes an outline too, as far as that window, so that it can share an outline's checkpoints.
    bool gives_outline;
    bool is_preview;  // the run is interrupted where the outline's first window ends
    int stop_at_step; // it is interrupted before this one
    TraceSelection selection;
    // What only the bindings know: a cell's value as text, and the entity in a variable, or 0.
    void (*render)(Text *out, const ecs_value *value);
    ecs_id (*entity_in)(LangType *type, const void *bytes);
    // Reports writes that no watched block has caught: those to memory that a component owns.
    // Looking for them takes time, which can be charged to the work limit.
    void (*report_owned_writes)(bool is_charged);
    // Has the next read of the value reported. NULL ends that. With `words`, see lang_probe_words.
    void (*probe)(const ecs_value *value, uint64_t *words);
    LangPart (*part_of)(const ecs_value *value);
    // The value that the owner of a view stands for, and for races a write to one that the ECS has made by itself.
    const ecs_value *(*value_of_view)(const void *owner);
    void (*note_write)(const ecs_value *value);
    // Whether the entity is in a result that the program is looping over.
    bool (*is_iterated)(ecs_world *world, ecs_id entity);
    ecs_id (*row_listed_at)(LangPtr item, ecs_world **world);
} TraceSettings;

// Give these to the ECS, the screen and the evaluator.
void trace_on_report(const ecs_report *report);
void trace_on_screen(ScreenEvent event, const DrawCall *drawn);
extern LangListener trace_listener;

// The bits of `unwanted_kinds` for steps of this kind.
uint64_t trace_kind_bits(const char *name);

void trace_start(const TraceSettings *settings);
// For checkpoints: how far a run has got, and the most that it can have got before its window, the moment that it asks
// about or its last step makes any difference to it.
typedef struct {
    int step, pictures, frame, command;
} TraceMark;
TraceMark trace_mark(void);
TraceMark trace_reach(void);
// Changes those, in a run that is within reach of both the old and the new.
void trace_set_aim(const TraceSettings *settings);
// Says that the statements in progress lead to a loop in which frames finish.
void trace_note_frame_loop(void);

// Call once the run has ended, before its heap is released. The result lasts until trace_release.
const char *trace_finish(void);
// In place of trace_finish, for a run whose trace is not wanted.
void trace_abandon(void);
void trace_release(void);
