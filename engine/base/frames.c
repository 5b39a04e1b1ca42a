#include "base/frames.h"

#include "base/run.h"

#include <stdint.h>

Loops loops;
uint32_t frames_finished;

static struct {
    FrameLimit limit;
    int begun, refused;
    int64_t work_done;
    Position refused_at;
    bool gave_up;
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

// Any loop gets as much work as a run without a frame limit does. One that counts towards an end gets more.
static bool may_end_by_itself(void) {
    if (frames.begun == frames.limit.count && loops.endless) return false;
    return frames.work_done < LIMIT_WORK || (!loops.open_ended && frames.begun < LIMIT_SIMULATED_FRAMES);
}

static void refuse(void) {
    bool is_repeat = frames.refused && frames.refused_at.line == here.line && frames.refused_at.column == here.column;
    frames.refused_at = here;
    if (!frames.refused++)
        warn_always(CODE_FRAMES_STOPPED,
                    in_language("From here on, progress() runs no frame and returns false.",
                                "From here on, ecs_progress() runs no frame and returns false."),
                    "the run is stopped after %d frame%s", frames.begun, frames.begun == 1 ? "" : "s");
    if (frames.refused > LIMIT_SIMULATED_FRAMES || (is_repeat && loops.open_ended && frames.limit.ends_after_stop))
        frames_end_run();
}

bool frame_admit(void) {
    if (!frames.limit.applies) return true;
    if (!frames.refused) frames.work_done += renew_work();
    bool may_look_ahead = frames.limit.looks_ahead && !frames.refused;
    if (frames.begun < frames.limit.count || (may_look_ahead && may_end_by_itself())) {
        frames.begun++;
        return true;
    }
    frames.gave_up = frames.begun > frames.limit.count;
    if (frames.gave_up) stop_finished();
    refuse();
    return false;
}

void frames_end_run(void) {
    warn_always(CODE_FRAMES_STOPPED, "Nothing after this loop has run.",
                "the loop goes on without frames, so the run ends here");
    stop_finished();
}

void frame_finished(void) {
    frames_finished++;
    if (!frames.limit.applies) return;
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
