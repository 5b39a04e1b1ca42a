// An inquiry follows a whole run, however little of it is recorded, and notes why things were as they were.
// Its findings are a field of the trace. web/engine/findings.ts describes them.
#pragma once

#include "base/screen.h"
#include "ecs/ecs.h"
#include "trace/json.h"

// web/engine/findings.ts says what each topic takes and finds.
typedef enum { TOPIC_MATCHES, TOPIC_ENTITIES, TOPIC_VALUE, TOPIC_ORIGIN, TOPIC_SEARCH, TOPIC_READS } Topic;

enum { MAX_CONDITION_NODES = 128 };

// A condition is a list of these, each after its operands.
typedef struct {
    const char *op, *name;
    double number;
} ConditionNode;

// Each is 0 where it is not asked about.
typedef struct Asked {
    // A checkpoint leaves all before `topic` as it is.
    ecs_id entity;
    ecs_id component, target; // the halves of a pair, or the first alone
    int world, frame;
    int step; // one more than its number
    int follow_from, turn, offset;

    Topic topic;
    int line;
    const char *file; // of that line; "" for the main one
    const char *query;
    ConditionNode where[MAX_CONDITION_NODES];
    int where_count;
    bool pitfalls, tables;
    bool brief; // the run stops once the answer is known
} Asked;

// NULL asks nothing. Call it once the recorder has its listener.
void inquiry_start(const Asked *asked);
// For checkpoints. Until a world gets to the asked frame, it makes no difference which one that is.
void inquiry_set_aim(const Asked *asked);
int inquiry_highest_frame(void);
// Call it between the check and the run.
void inquiry_before_run(void);
// Give these to the ECS and the screen in place of the recorder's listeners, which they call.
void inquiry_on_report(const ecs_report *report);
void inquiry_on_screen(ScreenEvent event, const DrawCall *drawn);
// Call it once the run has ended, before its heap is released.
void inquiry_finish(Json *trace);
