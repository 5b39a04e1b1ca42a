#include "base/frames.h"

#include "base/run.h"
#include "base/screen.h"

#include <stddef.h>
#include <stdint.h>

Loops loops;
int frames_finished;
void (*between_frames)(void);

static struct {
    FrameLimit limit;
    int begun;
    int needed[2];         // see frames_count_needed
    int uncounted_outside; // loops round the frame in progress, which have no part in its work
    int64_t work_done;
    bool expects_answer, refused, gave_up, is_interrupted;
    // With a window.
    bool is_admitted; // the frame that is being drawn
    bool asks_window; // the program has asked whether it should close
    bool world_is_running, draws_in_world;
} frames;

#ifdef __EMSCRIPTEN__
// True if the run is to stop.
__attribute__((import_module("host"), import_name("progress"))) bool host_progress(int finished);
#else
static bool host_progress(int finished) { return (void)finished, false; }
#endif

void frames_start(FrameLimit limit) {
    frames = (__typeof__(frames)){limit};
    loops = (Loops){0};
    frames_finished = 0;
}

void frames_set_limit(FrameLimit limit) { frames.limit = limit; }

int frames_count_needed(bool looks_ahead) { return frames.needed[looks_ahead]; }

int frames_allowed(void) {
    FrameLimit limit = frames.limit;
    return screen.title && limit.lasts_input && limit.input_length > limit.count ? limit.input_length : limit.count;
}

int frames_done(void) { return screen.title ? screen.drawn : frames_finished; }

void stop_interrupted(void) {
    frames.is_interrupted = true;
    stop_finished();
}

bool loop_asks_for_work(void) {
    if (host_progress(frames_done())) stop_interrupted();
    int before = work_left;
    grant_work(loops.uncounted > frames.uncounted_outside ? 1 : LIMIT_COUNTED_WORK_FACTOR);
    return work_left > before;
}

// Any loop gets as much work as a run without a frame limit does. The surer it is to end, the more it gets.
static bool may_end_by_itself(void) {
    int64_t work = frames.work_done / limit_factor;
    int begun = frames.begun / limit_factor;
    if (work < LIMIT_WORK) return true;
    if (!loops.open_ended && begun < LIMIT_SIMULATED_FRAMES) return true;
    return !loops.uncounted && begun < LIMIT_COUNTED_FRAMES && work < (int64_t)LIMIT_WORK * LIMIT_COUNTED_RUN_FACTOR;
}

static void warn_of_stop(const char *hint) {
    frames.refused = true;
    warn_always(CODE_FRAMES_STOPPED, hint, "the run is stopped after %d frame%s", frames.begun,
                frames.begun == 1 ? "" : "s");
}

static void refuse(void) {
    if (frames.refused) frames_end_run();
    if (!frames.expects_answer) {
        warn_of_stop("It ends here, and nothing after this has run.");
        stop_finished();
    }
    warn_of_stop(in_language("Here progress() runs no frame and returns false, as if the program had quit.",
                             "Here ecs_progress() runs no frame and returns false, as if the program had quit."));
}

void frames_expect_answer(void) { frames.expects_answer = true; }

static void need_count(bool looks_ahead, int count) {
    if (count > frames.needed[looks_ahead]) frames.needed[looks_ahead] = count;
}

static bool is_within_limit(void) {
    if (!frames.limit.applies) return true;
    if (!frames.refused) frames.work_done += renew_work();
    // A game that runs until its player leaves has nobody to wait for.
    bool is_endless = screen.is_open ? loops.open_ended : loops.endless;
    bool may_end = may_end_by_itself();
    bool looks_ahead = frames.limit.looks_ahead && !frames.refused;
    int allowed = frames_allowed();
    if (frames.begun < allowed || (looks_ahead && may_end && !(is_endless && frames.begun == allowed))) {
        frames.begun++;
        frames.uncounted_outside = loops.uncounted;
        bool is_in_doubt = is_endless || !may_end || (loops.open_ended && frames.begun > LIMIT_SIMULATED_FRAMES);
        need_count(false, frames.begun);
        if (is_in_doubt) need_count(true, frames.begun);
        return true;
    }
    frames.needed[false] = frames.needed[true] = INT32_MAX;
    frames.gave_up = frames.begun > allowed;
    if (frames.gave_up) stop_finished();
    return false;
}

static bool admit_window_frame(void) {
    if (!frames.is_admitted) frames.is_admitted = is_within_limit();
    screen.in_frame |= frames.is_admitted;
    if (frames.is_admitted && !screen.has_begun) {
        screen.has_begun = true;
        screen.listener(SCREEN_BEGUN, NULL);
    }
    return frames.is_admitted;
}

// A program may ask whether to close in the middle of a frame, and finish that frame all the same.
static bool may_draw_once_more(void) { return frames.asks_window && screen.drawn <= frames.begun; }

static bool admit_world_frame(void) {
    if (screen.is_open) return admit_window_frame() || may_draw_once_more() || !frames.draws_in_world;
    // A game that has closed its window when it was told to may run its world to shut down.
    return (frames.asks_window && frames.refused) || is_within_limit();
}

bool frame_admit(void) {
    bool is_admitted = admit_world_frame();
    if (!is_admitted) refuse();
    return frames.world_is_running = is_admitted;
}

void frames_end_run(void) {
    warn_always(CODE_FRAMES_STOPPED, "Nothing after this has run.",
                "the program asks for another frame, so the run ends here");
    stop_finished();
}

static void frame_finished(void) {
    frames_finished++;
    if (host_progress(frames_done())) stop_interrupted();
    if (!frames.limit.applies) return;
    frames.uncounted_outside = 0;
    frames.expects_answer = false;
    frames.work_done += renew_work();
}

void world_frame_finished(void) {
    frames.world_is_running = false;
    if (!screen.is_open) frame_finished();
}

void frames_open_window(void) { frames.begun = 0; }

bool window_goes_on(bool is_closing) {
    frames.asks_window = true;
    if (!is_closing && admit_window_frame()) return true;
    if (!is_closing && !frames.refused)
        warn_of_stop("Here WindowShouldClose() returns true, as if the window had been closed.");
    screen.in_frame = false;
    return false;
}

void window_frame_require(void) {
    frames.draws_in_world = frames.world_is_running;
    if (!admit_window_frame() && !may_draw_once_more()) {
        frames.expects_answer = false;
        refuse();
    }
    screen.in_frame = true;
}

void window_frame_finished(void) {
    frames.is_admitted = false;
    int limit = LIMIT_SIMULATED_FRAMES * limit_factor;
    if (!frames.limit.applies && screen.drawn > limit)
        stop_at_raisable_limit(LIMIT_FACTOR, CODE_WORK_LIMIT,
                               "A game's main loop never ends. Limit its frames, or end its input with WINDOW_CLOSE.",
                               "the program reached the limit of %d frames on the simulated clock", limit);
    frame_finished();
}

bool frames_are_bounded(void) {
    return frames.limit.applies && (frames.begun <= frames_allowed() || !loops.open_ended);
}

bool run_was_interrupted(void) { return frames.is_interrupted; }

bool frames_were_stopped(void) { return frames.refused; }

bool frames_seem_endless(void) {
    return frames.gave_up || (frames.begun > frames_allowed() && loops.open_ended && run_result.status == RUN_LIMIT);
}
