// The order of hooks, observers and reports, and what the queue does to it.
#include "ecs/host.h"

static ecs_id foo, a;

static void log_report(const ecs_report *report) {
    static const char *const names[] = {
        [ECS_REPORT_MOVE] = "move",   [ECS_REPORT_ROW_DELETE] = "row-delete", [ECS_REPORT_WRITE] = "write",
        [ECS_REPORT_MERGE] = "merge", [ECS_REPORT_BATCH] = "batch",           [ECS_REPORT_SYSTEM] = NULL,
    };
    static const char *const fates[] = {"applied", "folded", "dropped"};
    if (names[report->kind]) text_format(&seen, "%s ", names[report->kind]);
    if (report->kind == ECS_REPORT_COMMAND)
        text_format(&seen, "%s:%s@%d ", report->text, fates[report->reason], here.line);
    if (report->kind == ECS_REPORT_OBSERVER_SKIPPED) text_format(&seen, "skipped:%d:%d ", report->reason, report->term);
}

static void begin(const ecs_build *build) {
    start_with((ecs_options){.build = build});
    foo = component("Foo");
    a = named("A");
}

static void steps_come_in_the_documented_order(void) {
    begin(&ecs_pre_fix);
    hook_all(foo);
    observe_all(foo);
    ecs_set_listener(log_report);
    set(a, foo, 50);
    CHECK_TEXT(take_seen(), "move on_add(A 0) row-delete OnAdd(A Foo 0) write on_set(A 50) OnSet(A Foo 50) ");
    set(a, foo, 60);
    CHECK_TEXT(take_seen(), "write on_set(A 60) OnSet(A Foo 60) ");
    ecs_remove(world, a, foo);
    CHECK_TEXT(take_seen(), "OnRemove(A Foo 60) move on_remove(A 60) row-delete ");
    ecs_add(world, a, foo);
    CHECK_TEXT(take_seen(), "move on_add(A 0) row-delete OnAdd(A Foo 0) ");
    ecs_delete(world, a);
    CHECK_TEXT(take_seen(), "OnRemove(A Foo 0) on_remove(A 0) row-delete ");
}

static const char *remove_set_remove(const ecs_build *build) {
    begin(build);
    set(a, foo, 40);
    observe_all(foo);
    ecs_defer_begin(world);
    here.line = 1;
    ecs_remove(world, a, foo);
    here.line = 2;
    set(a, foo, 50);
    here.line = 3;
    ecs_remove(world, a, foo);
    here.line = 4;
    ecs_set_listener(log_report);
    defer_end();
    CHECK(here.line == 4);
    return take_seen();
}

static void each_command_has_a_fate_and_a_line(void) {
    CHECK_TEXT(remove_set_remove(&ecs_pre_fix), "merge batch OnRemove(A Foo 50) OnRemove(A Foo 50) move row-delete "
                                                "remove:folded@1 set:folded@2 remove:folded@3 ");
    CHECK_TEXT(remove_set_remove(&ecs_post_fix),
               "merge batch OnRemove(A Foo 40) move row-delete remove:folded@1 batch set:folded@2 remove:folded@3 ");
}

static void a_command_for_a_dead_entity_is_dropped(void) {
    begin(&ecs_post_fix);
    ecs_id parent = named("P"), b = named("B");
    ecs_defer_begin(world);
    ecs_delete(world, parent);
    ecs_add(world, a, ecs_pair(ECS_CHILD_OF, parent));
    set(a, foo, 1);
    ecs_add(world, b, ecs_pair(foo, parent));
    ecs_set_listener(log_report);
    defer_end();
    CHECK_TEXT(take_seen(),
               "merge destruct:applied@1 row-delete batch row-delete add:dropped@1 set:dropped@1 add:dropped@1 ");
    CHECK(!ecs_is_alive(world, a) && ecs_is_alive(world, b) && live_cells == 0);
}

static void only_the_outermost_defer_end_merges(void) {
    begin(&ecs_post_fix);
    ecs_id tag = named("Tag");
    CHECK(ecs_defer_begin(world) && !ecs_defer_begin(world));
    set(a, foo, 1);
    ecs_defer_suspend(world);
    ecs_add(world, a, tag);
    CHECK(ecs_is_defer_suspended(world) && ecs_has(world, a, tag));
    ecs_defer_resume(world);
    defer_end();
    CHECK(get(a, foo) == -1);
    defer_end();
    CHECK(get(a, foo) == 1);
}

static void a_failed_term_is_named(void) {
    begin(&ecs_post_fix);
    ecs_id bar = component("Bar");
    observe_terms((query_term[]){{.id = foo}, {.id = bar}}, 2, (ecs_observer_desc){.events = {ECS_ON_ADD}});
    ecs_set_listener(log_report);
    ecs_add(world, a, foo);
    CHECK_TEXT(take_seen(), format_string("move row-delete skipped:%d:1 ", ECS_SKIP_TERM));
    ecs_add(world, a, bar);
    CHECK_TEXT(take_seen(), "move row-delete OnAdd(A Bar 0) ");
}

static const char *two_observers(bool reverse) {
    start_with((ecs_options){.build = &ecs_post_fix, .reverse_observers = reverse});
    foo = component("Foo");
    observe(foo, (ecs_observer_desc){.events = {ECS_ON_ADD}, .context = "1"});
    observe(foo, (ecs_observer_desc){.events = {ECS_ON_ADD}, .context = "2"});
    ecs_add(world, named("A"), foo);
    return take_seen();
}

static void the_order_of_observers_can_be_reversed(void) {
    CHECK_TEXT(two_observers(false), "1OnAdd(A Foo 0) 2OnAdd(A Foo 0) ");
    CHECK_TEXT(two_observers(true), "2OnAdd(A Foo 0) 1OnAdd(A Foo 0) ");
}

static void a_disabled_module_silences_its_observers(void) {
    begin(&ecs_post_fix);
    ecs_id inner = named("Outer.Inner"), outer = ecs_parent(world, inner);
    ecs_add(world, inner, ECS_MODULE);
    ecs_set_scope(world, inner);
    observe_all(foo);
    ecs_set_scope(world, 0);
    ecs_enable(world, outer, false);
    set(a, foo, 1);
    ecs_enable(world, outer, true);
    set(a, foo, 2);
    CHECK_TEXT(take_seen(), "OnSet(A Foo 2) ");
}

static void set_the_id_in_context(void *context, query_iter *it) { set(query_entity(it, 0), *(ecs_id *)context, 1); }

static ecs_id observe_as(const char *name, ecs_id id, ecs_id event, void (*callback)(void *, query_iter *),
                         void *context) {
    ecs_id observer = observe(id, (ecs_observer_desc){.events = {event}, .callback = callback, .context = context});
    ecs_set_identifier(world, observer, ECS_NAME, name);
    return observer;
}

static void two_observers_that_trigger_each_other(void) {
    static ecs_id bar;
    begin(&ecs_post_fix);
    bar = component("Bar");
    ecs_id starter = component("Starter");
    observe_as("Once", starter, ECS_ON_SET, set_the_id_in_context, &foo);
    observe_as("Ping", foo, ECS_ON_SET, set_the_id_in_context, &bar);
    observe_as("Pong", bar, ECS_ON_SET, set_the_id_in_context, &foo);
    set(a, starter, 1);
}

static void an_observer_loop_that_doubles(void) {
    begin(&ecs_post_fix);
    observe_as("Left", foo, ECS_ON_SET, set_the_id_in_context, &foo);
    observe_as("Right", foo, ECS_ON_SET, set_the_id_in_context, &foo);
    set(a, foo, 1);
}

static void emit_again(void *context, query_iter *it) {
    (void)context;
    ecs_emit(world, &(ecs_event_desc){.event = it->event, .ids = &foo, .id_count = 1, .entity = a});
}

static void an_observer_that_emits_its_own_event(void) {
    begin(&ecs_post_fix);
    observe_as("Echo", foo, ECS_ON_SET, emit_again, NULL);
    set(a, foo, 1);
}

int main(void) {
    RUN(steps_come_in_the_documented_order);
    RUN(each_command_has_a_fate_and_a_line);
    RUN(a_command_for_a_dead_entity_is_dropped);
    RUN(only_the_outermost_defer_end_merges);
    RUN(a_failed_term_is_named);
    RUN(the_order_of_observers_can_be_reversed);
    RUN(a_disabled_module_silences_its_observers);
    RUN_STOPS(two_observers_that_trigger_each_other, RUN_LIMIT, "loop: observer Pong, then observer Ping, and");
    RUN_STOPS(an_observer_loop_that_doubles, RUN_LIMIT, "endless observer loop: observer Left, then observer Right");
    RUN_STOPS(an_observer_that_emits_its_own_event, RUN_LIMIT, "observer Echo keeps triggering itself");
    return finish();
}
