// The `cause` of a merge step. A merge that seems to be a frame's last may give a later system something to match,
// and is then a sync point after all. That shows only once the merge is over, so the trace pauses before that field:
// what has been written is set aside, and the steps that follow wait in a buffer of their own until the cause is known.
#include "trace/recorder.h"

static void write_cause(ecs_merge_cause cause) {
    static const char *const causes[] = {
        [ECS_MERGE_DEFER_END] = "defer-end", [ECS_MERGE_OPERATION] = "operation-end",
        [ECS_MERGE_SYSTEM] = "system-end",   [ECS_MERGE_SYNC_POINT] = "sync-point",
        [ECS_MERGE_FRAME_END] = "frame-end", [ECS_MERGE_READONLY_END] = "readonly-end",
        [ECS_MERGE_FOLLOW_UP] = "nested",
    };
    json_string(&recorder.steps, "cause", causes[cause]);
}

void write_merge_cause(ecs_merge_cause cause) {
    if (cause != ECS_MERGE_FRAME_END || !recorder.open_frames) {
        write_cause(cause);
        return;
    }
    settle_merge_cause(ECS_MERGE_FRAME_END);
    recorder.paused = recorder.steps;
    recorder.paused_end = recorder.steps_end;
    recorder.steps = (Json){0};
    recorder.steps_end = 0;
}

void settle_merge_cause(ecs_merge_cause cause) {
    if (!recorder.paused.size) return;
    Json later = recorder.steps;
    recorder.steps = recorder.paused;
    recorder.paused = (Json){0};
    write_cause(cause);
    json_raw(&recorder.steps, ",");
    // If no step has been finished since, the run has stopped in the middle of the merge's own.
    recorder.steps_end = recorder.steps_end ? recorder.steps.size + recorder.steps_end : recorder.paused_end;
    json_bytes(&recorder.steps, later.bytes, later.size);
    json_free(&later);
}
