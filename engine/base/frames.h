// How many frames a run may take. Under such a limit, the work limit applies to each frame and not to the whole run.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool applies;
    int count;
    bool looks_ahead;     // a program that may yet end by itself goes on past `count`
    bool ends_after_stop; // a loop that goes on after a frame is refused ends the run
} FrameLimit;

// The loops in progress, which the evaluator counts.
typedef struct {
    int open_ended; // their condition counts towards no end, as in `while (running)`
    int endless;    // of those: `while (true)` and `while (progress())` in a program that has no way out of them
} Loops;
extern Loops loops;

void frames_start(FrameLimit limit);
// Whether another frame may begin. The first refusal is a warning.
bool frame_admit(void);
// For a caller that cannot do without the frame that it was refused.
_Noreturn void frames_end_run(void);
void frame_finished(void);
extern uint32_t frames_finished; // only its changes mean anything
// Whether this limit, or the program itself, is sure to end the frames.
bool frames_are_bounded(void);

// Once the run has ended: whether a frame was refused; and whether looking ahead found a limit instead of an end.
bool frames_were_stopped(void);
bool frames_seem_endless(void);
