#include "base/frames.h"

#include "base/run.h"

#include <stdint.h>

Loops loops;
uint32_t frames_finished;

static struct {
    FrameLimit limit;
    int begun;
    int uncounted_outside; // loops round the frame in progress, which have no part in its work
    int64_t work_done;
    bool expects_answer, refused, gave_up;
} frames;

#ifdef __EMSCRIPTEN__
__attribute__((import_module("host"), import_name("progress"))) void host_progress(int frames_begun);
#else
static void host_progress(int frames_begun) { (void)frames_begun; }
#endif

void frames_start(FrameLimit limit) {
    frames = (__typeof__(frames)){limit};
    loops = (Loops){0};
}

bool loop_asks_for_work(void) {
    int before = work_left;
    grant_work(loops.uncounted > frames.uncounted_outside ? 1 : LIMIT_COUNTED_WORK_FACTOR);
    return work_left > before;
}

// Any loop gets as much work as a run without a frame limit does. The surer it is to end, the more it gets.
static bool may_end_by_itself(void) {
    if (frames.begun == frames.limit.count && loops.endless) return false;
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

bool frame_admit(void) {
    if (!frames.limit.applies) return true;
    if (!frames.refused) frames.work_done += renew_work();
    bool may_look_ahead = frames.limit.looks_ahead && !frames.refused;
    if (frames.begun < frames.limit.count || (may_look_ahead && may_end_by_itself())) {
        frames.begun++;
        frames.uncounted_outside = loops.uncounted;
        return true;
    }
    frames.gave_up = frames.begun > frames.limit.count;
    if (frames.gave_up) stop_finished();
    refuse();
    return false;
}

void frames_end_run(void) {
    warn_always(CODE_FRAMES_STOPPED, "Nothing after this has run.",
                "the program asks for another frame, so the run ends here");
    stop_finished();
}

void frame_finished(void) {
    frames_finished++;
    if (!frames.limit.applies) return;
    frames.uncounted_outside = 0;
    frames.expects_answer = false;
    frames.work_done += renew_work();
    host_progress(frames.begun);
}

bool frames_are_bounded(void) {
    return frames.limit.applies && (frames.begun <= frames.limit.count || !loops.open_ended);
}

bool frames_were_stopped(void) { return frames.refused; }

bool frames_seem_endless(void) {
    return frames.gave_up || (frames.begun > frames.limit.count && loops.open_ended && run_result.status == RUN_LIMIT);
}
