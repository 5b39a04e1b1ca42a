#include "ecs/ecs.h"
#include "query_support.h"

static Text story;

static void listen(const ecs_report *report) {
    if (report->kind == ECS_REPORT_FRAME) text_format(&story, "%d: ", report->count);
    if (report->kind == ECS_REPORT_SYSTEM && report->subject >= ECS_BUILTIN_END)
        text_format(&story, "%s ", ecs_identifier(world, report->subject, ECS_NAME));
    if (report->kind != ECS_REPORT_MERGE) return;
    if (report->reason == ECS_MERGE_SYNC_POINT) text_add(&story, "sync ");
    if (report->reason == ECS_MERGE_FRAME_END) text_add(&story, "end ");
    if (report->reason == ECS_MERGE_SYSTEM) text_add(&story, "own ");
}

// Queues a command, so that every merge has something to report.
static void touch(ecs_system *system, query_iter *it) {
    (void)system;
    while (query_next(it)) continue;
    ecs_add(world, named("a"), named("Big"));
}

static ecs_id add_system(const char *name, const char *expression, system_desc desc) {
    query_refusal refusal = {0};
    desc.action = touch;
    if (!desc.phase) desc.phase = ECS_ON_UPDATE;
    ecs_id system =
        system_create(world, &(query_desc){.entity = named(name), .expression = expression}, &desc, &refusal);
    CHECK(system);
    return system;
}

static void start(void) {
    story = (Text){0};
    start_world(listen);
    give("a", "Red");
    named("Big");
    named("Unused");
}

static const char *frames(int count, float delta_time) {
    story.count = 0;
    while (count--) pipeline_progress(world, delta_time);
    return text_string(&story);
}

static void phases_come_before_ids(void) {
    start();
    add_system("Late", "Red", (system_desc){.phase = ECS_ON_STORE});
    add_system("First", "Red", (system_desc){0});
    add_system("Second", NULL, (system_desc){0});
    add_system("Idle", "Unused", (system_desc){0});
    add_system("Start", NULL, (system_desc){.phase = ECS_ON_START});
    CHECK_TEXT(frames(2, 1), "1: Start end First Second Late end 2: First Second Late end ");
}

static void a_write_syncs_only_before_a_read(void) {
    start();
    add_system("Writer", "Red, [out] Big()", (system_desc){0});
    add_system("Other", "Red", (system_desc){0});
    CHECK_TEXT(frames(1, 1), "1: Writer Other end ");
    add_system("Reader", "Big", (system_desc){0});
    CHECK_TEXT(frames(1, 1), "2: Writer Other sync Reader end ");
}

static void an_immediate_system_stands_between_merges(void) {
    start();
    add_system("Before", "Red", (system_desc){0});
    add_system("Now", "Red", (system_desc){.immediate = true});
    add_system("After", "Red", (system_desc){0});
    CHECK_TEXT(frames(1, 1), "1: Before sync Now own After end ");
}

static void intervals_carry_time_over(void) {
    start();
    add_system("Slow", NULL, (system_desc){.interval = 1});
    add_system("Third", NULL, (system_desc){.rate = 3});
    CHECK_TEXT(frames(4, 0.75F), "1: 2: Slow end 3: Slow Third end 4: Slow end ");
}

static void the_clock_is_simulated(void) {
    start();
    ecs_clock *clock = pipeline_clock(world);
    frames(1, 0);
    CHECK(clock->delta_time == 1.0F / 60);
    clock->target_fps = 4;
    clock->time_scale = 2;
    frames(1, 0);
    CHECK(clock->delta_time_raw == 0.25F);
    CHECK(clock->delta_time == 2 * clock->delta_time_raw && clock->frame_count == 2);
}

int main(void) {
    RUN(phases_come_before_ids);
    RUN(a_write_syncs_only_before_a_read);
    RUN(an_immediate_system_stands_between_merges);
    RUN(intervals_carry_time_over);
    RUN(the_clock_is_simulated);
    return finish();
}
