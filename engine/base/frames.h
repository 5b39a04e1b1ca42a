// How many frames a run may take. Under such a limit, the work limit applies to each frame and not to the whole run.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool applies;
    int count;
    bool looks_ahead; // a program that may yet end by itself goes on past `count`
    bool lasts_input; // `count` rises to the length of a game's recorded input
} FrameLimit;

// The loops in progress, which the evaluator counts.
typedef struct {
    int uncounted;  // all but those that count, as `for (int i = 0; i < n; i++)` does
    int open_ended; // of those: their condition compares no numbers, as in `while (running)`
    int endless;    // of those: `while (true)` and `while (progress())` in a program that has no way out of them
} Loops;
extern Loops loops;
// For the evaluator, between two turns of a loop, when `work_left` is under WORK_RUNS_LOW. False if it gets none.
bool loop_asks_for_work(void);

void frames_start(FrameLimit limit);
// Says that the program listens for whether to go on, so that the next frame can be refused by telling it to quit.
void frames_expect_answer(void);
// Whether another frame may begin. Unless the program listens, a refusal ends the run: it never goes on with a world
// that stands still.
bool frame_admit(void);
// For a caller that cannot do without the frame that it was refused.
_Noreturn void frames_end_run(void);
void world_frame_finished(void);

// While a window is open, a frame ends when it is drawn, and a world's frames are only parts of it. The limit is met by
// telling the program to close the window.
void frames_open_window(void);
// The answer to whether the window should stay open, where the player wants it closed or not.
bool window_goes_on(bool is_closing);
// For a program that draws. It ends the run if no frame may begin.
void window_frame_require(void);
void window_frame_finished(void);

extern uint32_t frames_finished; // only its changes mean anything
// Whether this limit, or the program itself, is sure to end the frames.
bool frames_are_bounded(void);

// Once the run has ended: whether a frame was refused; and whether looking ahead found a limit instead of an end.
bool frames_were_stopped(void);
int frames_allowed(void);
bool frames_seem_endless(void);
