// A checkpoint is a copy of the module's memory. The host keeps it (web/engine/checkpoints.ts), and may write it back
// in a later run, which so skips what lies between. That is right only while all of this holds:
//
// 1. Both runs are of one family: their requests differ at most in their aim, which is the fields that `take_aim`
// copies.
//    Until its aim makes a difference, each run of a family is the same computation, down to every address. The first
//    checkpoint makes it so, since it replaces whatever the instance held before.
// 2. The aim of neither run has made a difference by then. A Mark counts how far a run has got, and `reach` is the last
//    mark at which its aim cannot have made one. A checkpoint is taken, and used, only within reach.
// 3. It is written back at the place where it was taken: between two turns of the very same execution of a loop. The
//    host's stack is not in memory. But all that is on it there are the calls that lead to the loop, which wait in the
//    same state for as long as the loop lasts, whether they are evaluated or compiled.
// 4. The host installs again the code that had been compiled by then, and keeps no other state of a run.
// 5. Both runs have had the same input so far, which the host sees to. Memory holds none that is yet to come.
#include "checkpoint.h"

#include "base/heap.h"

#include <string.h>

// Each only grows as a run goes on.
typedef struct {
    TraceMark trace;
    int frame_limit, frame_limit_looking_ahead;
} Mark;

// web/engine/checkpoints.ts reads this layout.
typedef struct {
    int is_first; // at its place
    // These tell the place: how many loops are in progress, and the frames by the first offer in the innermost. The
    // fingerprint differs if the run has come there in another way after all, as when a host has refused to compile.
    int depth, first_frames;
    uint32_t fingerprint;
    Mark mark, reach;
} Offer;

typedef enum { GO_ON, RESTORE, PAUSE } Reply;

#ifdef __EMSCRIPTEN__
void *sbrk(intptr_t increment); // not in ISO C

// A checkpoint has the memory from `offer` up to `end`. The stack comes first, and grows down.
__attribute__((import_module("host"), import_name("offer"))) Reply host_offer(const Offer *offer, void *end);
__attribute__((import_module("host"), import_name("restore"))) void host_restore(void);
static void *memory_end(void) { return sbrk(0); }
#else
static Reply host_offer(const Offer *offer, void *end) { return (void)offer, (void)end, GO_ON; }
static void host_restore(void) {}
static void *memory_end(void) { return NULL; }
#endif

static Request *request;

static void take_aim(const Request *wanted) {
    TraceSelection *window = &request->trace.selection;
    const TraceSelection *wanted_window = &wanted->trace.selection;
    window->first = wanted_window->first;
    window->last = wanted_window->last;
    window->command = wanted_window->command;
    window->inside_count = wanted_window->inside_count;
    memcpy(window->inside, wanted_window->inside, sizeof window->inside);
    window->has_pictures = wanted_window->has_pictures;
    window->first_picture = wanted_window->first_picture;
    window->last_picture = wanted_window->last_picture;
    request->trace.gives_outline = wanted->trace.gives_outline;
    request->trace.stop_at_step = wanted->trace.stop_at_step;
    request->frames = wanted->frames;

    memcpy(&request->asked, &wanted->asked, offsetof(Asked, topic));

    frames_set_limit(request->frames);
    trace_set_aim(&request->trace);
}

// Apart, so that `wanted` is lower on the stack than all that is written back.
static __attribute__((noinline)) void restore(void) {
    Request wanted = *request;
    host_restore();
    take_aim(&wanted);
}

static Mark mark_now(void) { return (Mark){trace_mark(), frames_count_needed(false), frames_count_needed(true)}; }

static Mark reach_now(void) {
    Mark reach = {trace_reach(), INT32_MAX, INT32_MAX};
    FrameLimit limit = request->frames;
    if (limit.applies) *(limit.looks_ahead ? &reach.frame_limit_looking_ahead : &reach.frame_limit) = frames_allowed();
    return reach;
}

static __attribute__((noinline)) void make_offer(bool is_first) {
    Offer offer = {is_first, loops.depth, loops.first_frames, loops.fingerprint, mark_now(), reach_now()};
    Reply reply = host_offer(&offer, memory_end());
    if (reply == RESTORE) restore();
    if (reply == PAUSE) stop_interrupted();
}

static void offer_between_frames(void) {
    bool is_first = !loops.first_frames;
    if (is_first) {
        trace_note_frame_loop();
        loops.first_frames = frames_finished;
        loops.fingerprint = heap_fingerprint();
    }
    make_offer(is_first);
}

void checkpoint_at_start(Request *current, bool is_checked) {
    request = current;
    between_frames = offer_between_frames;
    make_offer(!is_checked);
}
