// The `cause` of a merge step. A merge that seems to be a frame's last may give a later system something to match,
// and is then a sync point after all. That shows only once the merge is over, so the trace pauses before that field:
// what has been written is set aside, and the steps that follow wait in a buffer of their own until the cause is known.
// Each stage that is merged there pauses it again.
#include "trace/recorder.h"

static void write_cause(ecs_merge_cause cause) {
    static const char *const causes[] = {
        [ECS_MERGE_DEFER_END] = "defer-end", [ECS_MERGE_OPERATION] = "operation-end",
        [ECS_MERGE_SYSTEM] = "system-end",   [ECS_MERGE_SYNC_POINT] = "sync-point",
        [ECS_MERGE_FRAME_END] = "frame-end", [ECS_MERGE_READONLY_END] = "readonly-end",
        [ECS_MERGE_STAGE] = "stage-merge",   [ECS_MERGE_FOLLOW_UP] = "nested",
    };
    json_string(&recorder.steps, "cause", causes[cause]);
}

void write_merge_cause(ecs_merge_cause cause) {
    if (cause != ECS_MERGE_FRAME_END || !recorder.open_frames) {
        write_cause(cause);
        return;
    }
    VEC_PUSH(recorder.paused, (PausedSteps){recorder.steps, recorder.steps_end});
    recorder.paused_size += recorder.steps.size;
    recorder.steps = (Json){0};
    recorder.steps_end = 0;
}

void settle_merge_cause(ecs_merge_cause cause) {
    while (recorder.paused.count) {
        PausedSteps earlier = VEC_POP(recorder.paused);
        Json later = recorder.steps;
        recorder.steps = earlier.steps;
        write_cause(cause);
        json_raw(&recorder.steps, ",");
        // If no step has been finished since, the run has stopped in the middle of the merge's own.
        recorder.steps_end = recorder.steps_end ? recorder.steps.size + recorder.steps_end : earlier.end;
        json_bytes(&recorder.steps, later.bytes, later.size);
        json_free(&later);
    }
    recorder.paused_size = 0;
}
