// How many frames a run may take. Under such a limit, the work limit applies to each frame and not to the whole run.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool applies;
    int count;
    bool looks_ahead; // a program that may yet end by itself goes on past `count`
    bool lasts_input; // `count` rises to the length of a game's recorded input
    int input_length; // in frames
} FrameLimit;

// The loops in progress, which the evaluator counts.
typedef struct {
    int uncounted;  // all but those that count, as `for (int i = 0; i < n; i++)` does
    int open_ended; // of those: their condition compares no numbers, as in `while (running)`
    int endless;    // of those: `while (true)` and `while (progress())` in a program that has no way out of them
    int depth;      // all of them
    // checkpoint.c notes these of the innermost, after the first of its turns in which a frame has finished.
    int first_frames;
    uint32_t fingerprint;
} Loops;
extern Loops loops;
// For the evaluator, between two turns of a loop, when `work_left` is under WORK_RUNS_LOW. False if it gets none.
bool loop_asks_for_work(void);

// For the evaluator, after a turn of a loop in which a frame has finished. It may return in a later turn of that loop,
// with all of memory replaced: see checkpoint.c.
extern void (*between_frames)(void);

void frames_start(FrameLimit limit);
// Replaces the limit. The run so far must be one that the new limit allows too.
void frames_set_limit(FrameLimit limit);
// The lowest count with which a limit would have allowed the run so far: one that looks ahead, or one that does not.
int frames_count_needed(bool looks_ahead);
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

extern int frames_finished; // of any kind
// As the user counts them: the window's, once there is one.
int frames_done(void);
// Whether this limit, or the program itself, is sure to end the frames.
bool frames_are_bounded(void);

// Ends the run here, because its host wants no more of it for now.
_Noreturn void stop_interrupted(void);

// Once the run has ended: whether it was interrupted; whether a frame was refused; and whether looking ahead found a
// limit instead of an end.
bool run_was_interrupted(void);
bool frames_were_stopped(void);
int frames_allowed(void);
bool frames_seem_endless(void);
