// How long a run goes on before it matters which window it is to record, or which moment it asks about. Up to there,
// other runs can share its checkpoints.
#include "trace/inquiry/inquiry.h"
#include "trace/recorder.h"

// A window shows the variables of the statements that it is inside, and the one that calls the frame loop comes before
// every checkpoint. Nothing tells which that is until it is too late to read them. So they are set aside the first time
// that any statement is reached, and again whenever it has led to a frame loop.
void set_aside_if_new(void) {
    uint64_t key = position_key(here);
    if (recorder.depth >= MAX_SET_ASIDE || map_get(&recorder.statements_seen, key)) return;
    int work = work_left;
    work_left = LIMIT_WORK;
    map_put(&recorder.statements_seen, key, &recorder);

    SetAside *aside = &recorder.set_aside[recorder.depth];
    Frame blank = {.locals = aside->shown};
    blank.locals.count = 0;
    aside->fields.size = 0;
    write_locals(&aside->fields, &blank);
    aside->shown = blank.locals;
    aside->number = recorder.step_count;
    work_left = work;
}

SetAside *set_aside_for(int depth, int number) {
    SetAside *aside = depth < MAX_SET_ASIDE ? &recorder.set_aside[depth] : NULL;
    return aside && aside->fields.size && aside->number == number ? aside : NULL;
}

void trace_note_frame_loop(void) {
    for (int depth = 0; depth < recorder.depth && depth < recorder.path.count; depth++)
        map_put(&recorder.statements_seen, position_key(recorder.path.items[depth].position), NULL);
}

TraceMark trace_mark(void) {
    int begun =
        recorder.frames_begun > recorder.frames_before_screen ? recorder.frames_begun : recorder.frames_before_screen;
    int frame = recorder.settings.inquiry ? inquiry_highest_frame() : begun;
    return (TraceMark){recorder.step_count, screen.drawn, frame, recorder.first_command + recorder.commands.count};
}

// The steps that a window is inside are recorded as they come, unless they are set aside.
static int last_step_before(const TraceSelection *window) {
    for (int depth = 0; depth < window->inside_count; depth++)
        if (!set_aside_for(depth, window->inside[depth])) return window->inside[depth];
    return window->first;
}

TraceMark trace_reach(void) {
    const TraceSelection *selection = &recorder.settings.selection;
    const Asked *asked = recorder.settings.inquiry;
    TraceMark reach = {recorder.settings.stop_at_step, INT32_MAX, INT32_MAX, INT32_MAX};
    if (selection->last_picture) reach.pictures = selection->last_picture - 1;
    // Steps that are not numbered any more say nothing of how far the run has got.
    if (recorder.stopped) reach.step = -1;
    if ((selection->has_steps || selection->has_frames) && recorder.stretch != BEFORE_WINDOW) reach.step = -1;
    if (selection->has_frames) reach.frame = selection->first - 1;
    if (selection->has_steps) {
        lower(&reach.step, selection->first);
        lower(&reach.step, last_step_before(selection));
        reach.command = selection->command;
    }
    if (asked && asked->frame) lower(&reach.frame, asked->frame - 1);
    if (asked && asked->step) lower(&reach.step, asked->step - 1);
    if (asked && asked->topic == TOPIC_ORIGIN) lower(&reach.step, asked->follow_from - 1);
    return reach;
}

void trace_set_aim(const TraceSettings *settings) {
    recorder.settings = *settings;
    recorder.counted_until = 0;
    if (settings->inquiry) inquiry_set_aim(settings->inquiry);
}
