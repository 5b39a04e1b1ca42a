// The log, as far as programs write to it themselves. flecs's own messages are left out.
#pragma once

/// The most detailed level that is printed: -3 for errors, -2 for warnings, -1 at first, 0 for `ecs_trace` and 1 for
/// `ecs_dbg`. Setting it gives the level before.
int ecs_log_set_level(int level) { return std::exchange(flecs::log::__level, level); }
int ecs_log_get_level() { return flecs::log::__level; }
bool ecs_should_log(int level) { return level <= flecs::log::__level; }

/// Has no effect: the log has no colours and no times here.
bool ecs_log_enable_colors(bool on) { return false; }
bool ecs_log_enable_timestamp(bool on) { return false; }
bool ecs_log_enable_timedelta(bool on) { return false; }

// A warning or an error says where it comes from.
void __print_log(int level, const char *file, int line, const char *text) {
    printf("%s: ", level >= 0 ? "info" : level == -2 ? "warning" : level == -3 ? "error" : level == -4 ? "fatal" : "");
    for (int i = 0; level >= 0 && i < flecs::log::__depth; i++) printf("| ");
    if (level < 0 && file) printf("%s: %d: ", strrchr(file, '/') ? strrchr(file, '/') + 1 : file, line);
    puts(text);
}
auto __log_hook = __print_log;
auto __abort_hook = abort;

// Marks such as `#[red]` would choose a colour.
void __log_line(int level, const char *file, int line, const char *format, va_list &arguments) {
    va_list again = arguments;
    std::string text(vsnprintf(nullptr, 0, format, again), 0);
    vsnprintf(text.data(), text.size() + !text.empty(), format, arguments);
    for (const char *colour :
         {"", "green", "red", "blue", "magenta", "cyan", "yellow", "grey", "white", "bold", "normal", "reset"})
        for (size_t at; ~(at = text.find("#[" + std::string(colour) + ']'));) text.erase(at, strlen(colour) + 3);
    if (__log_hook) __log_hook(level, file, line, text.c_str());
}
void ecs_logv_(int level, const char *file, int line, const char *format, va_list &arguments) {
    if (ecs_should_log(level)) __log_line(level, file, line, format, arguments);
}
void ecs_log_(int level, const char *file, int line, const char *format, ...) {
    va_list arguments = {__va_start(), 0};
    ecs_logv_(level, file, line, format, arguments);
}
void ecs_print_(int level, const char *file, int line, const char *format, ...) {
    va_list arguments = {__va_start(), 0};
    __log_line(level, file, line, format, arguments);
}

/// Prints a line, as `printf` does, if the log's level allows. `ecs_print` prints at any level.
#define ecs_log(level, ...) ecs_log_(level, __FILE__, __LINE__, __VA_ARGS__)
#define ecs_logv(level, ...) ecs_logv_(level, __FILE__, __LINE__, __VA_ARGS__)
#define ecs_print(level, ...) ecs_print_(level, __FILE__, __LINE__, __VA_ARGS__)
#define ecs_trace(...) ecs_log(0, __VA_ARGS__)
#define ecs_dbg(...) ecs_log(1, __VA_ARGS__)
#define ecs_dbg_1(...) ecs_log(1, __VA_ARGS__)
#define ecs_dbg_2(...) ecs_log(2, __VA_ARGS__)
#define ecs_dbg_3(...) ecs_log(3, __VA_ARGS__)
#define ecs_warn(...) ecs_log(-2, __VA_ARGS__)
#define ecs_err(...) ecs_log(-3, __VA_ARGS__)
#define ecs_fatal(...) ecs_log(-4, __VA_ARGS__)

/// Indents the log, up to the next `ecs_log_pop`.
#define ecs_log_push() flecs::log::push()
#define ecs_log_pop() flecs::log::pop()

/// Aborts, or aborts unless the condition holds. The error code and the message are not used.
#define ecs_abort(...) abort()
#define ecs_assert(condition, ...) assert(condition)
#define ecs_dbg_assert(condition, ...) assert(condition)
#define ecs_always_assert(condition, ...) assert(condition)

namespace flecs::log {

int __level = -1;
int __depth = 0;

/// The most detailed level that is printed: -1 at first, 0 for `trace`, 1 for `dbg`. flecs's own log is left out.
void set_level(int level) { __level = level; }
int get_level() { return __level; }

/// Prints a line, as `printf` does, if the level allows. As in flecs, a warning or an error names flecs's own header.
template <class... A> void dbg(const char *format, A... arguments) { ecs_log_(1, nullptr, 0, format, arguments...); }
template <class... A> void trace(const char *format, A... arguments) { ecs_log_(0, nullptr, 0, format, arguments...); }
template <class... A> void warn(const char *format, A... arguments) {
    ecs_log_(-2, "log.hpp", 88, format, arguments...);
}
template <class... A> void err(const char *format, A... arguments) {
    ecs_log_(-3, "log.hpp", 99, format, arguments...);
}

/// Indents the lines up to the next `pop`.
template <class... A> void push(const char *format, A... arguments) { trace(format, arguments...), push(); }
void push() { __depth += __level >= 0; }
void pop() { __depth -= __level >= 0; }

/// Has no effect: the log has no colours and no times here.
void enable_colors(bool on = true) {}
void enable_timestamp(bool on = true) {}
void enable_timedelta(bool on = true) {}

} // namespace flecs::log
