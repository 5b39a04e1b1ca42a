// The hooks of flecs's OS layer that a program can replace here, and its clock.
#pragma once

/// The type of a function that takes each line of the log, or that is called in place of `abort`.
using ecs_os_api_log_t = void (*)(int level, const char *file, int line, const char *message);
using ecs_os_api_abort_t = void (*)();

/// The log's hook gets what the program logs itself, and the other is called by `ecs_os_abort`.
struct ecs_os_api_t {
    ecs_os_api_log_t log_;
    ecs_os_api_abort_t abort_;
    int log_level_;
    int log_indent_;
};

bool __has_os_api = false;

/// Has no effect: the hooks have their usual values from the start.
void ecs_os_set_api_defaults() {}
void ecs_os_init() {}
void ecs_os_fini() {}

/// The hooks that are in use.
ecs_os_api_t ecs_os_get_api() { return {__log_hook, __abort_hook, flecs::log::__level, flecs::log::__depth}; }

/// Replaces the hooks. Only the first call counts.
void ecs_os_set_api(ecs_os_api_t *api) {
    if (std::exchange(__has_os_api, true)) return;
    __log_hook = api->log_;
    __abort_hook = api->abort_;
    flecs::log::__level = api->log_level_;
    flecs::log::__depth = api->log_indent_;
}

/// A moment, or a span of time.
struct ecs_time_t {
    unsigned sec;
    unsigned nanosec;
};
ecs_time_t __time_of(long nanoseconds) {
    return {unsigned(nanoseconds / 1000000000), unsigned(nanoseconds % 1000000000)};
}

/// Reads the simulated clock.
unsigned long ecs_os_now() { return __pass_time(1000); }
void ecs_os_get_time(ecs_time_t *now) { *now = __time_of(ecs_os_now()); }

/// A span in seconds.
double ecs_time_to_double(ecs_time_t span) { return span.sec + span.nanosec / 1e9; }

/// The span between two moments.
ecs_time_t ecs_time_sub(ecs_time_t end, ecs_time_t start) {
    return __time_of((long(end.sec) - start.sec) * 1000000000 + end.nanosec - start.nanosec);
}

/// The seconds since `start`, which it then sets to now.
double ecs_time_measure(ecs_time_t *start) {
    ecs_time_t before = *start;
    ecs_os_get_time(start);
    return ecs_time_to_double(ecs_time_sub(*start, before));
}

/// Returns at once, and moves the simulated clock on.
void ecs_os_sleep(int seconds, int nanoseconds) { __pass_time(seconds * 1000000000L + nanoseconds); }
void ecs_sleepf(double seconds) { __pass_time(seconds > 0 ? seconds * 1e9 : 0); }
