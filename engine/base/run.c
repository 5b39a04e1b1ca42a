#include "base/run.h"

#include "base/source.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#ifdef FUZZING
// Many mutants never end, and each would use up seconds.
enum { WORK_ALLOWED = LIMIT_WORK / 200 };
#else
enum { WORK_ALLOWED = LIMIT_WORK };
#endif

bool is_on_command_line;
Position here;
uint64_t simulated_nanoseconds;
int limit_factor = 1;
int work_left = LIMIT_WORK, nesting, nesting_limit = LIMIT_NESTING;
static int64_t work_granted;
RunResult run_result;
static bool has_ended;

#ifdef __EMSCRIPTEN__
// The host unwinds with a JavaScript exception, which costs less code and time than setjmp does in WebAssembly.
__attribute__((import_module("host"), import_name("guard"))) void host_guard(void (*body)(void));
__attribute__((import_module("host"), import_name("unwind"))) _Noreturn void unwind(void);

__attribute__((export_name("call_guarded"))) void call_guarded(void (*body)(void)) { body(); }

__attribute__((noinline)) static void guard(void (*body)(void)) {
    // A function with a frame of its own restores the stack pointer on return, which the unwound ones never did.
    void (*volatile in_frame[1])(void) = {body};
    host_guard(in_frame[0]);
    in_frame[0] = NULL;
}
#else
#include <setjmp.h>

static jmp_buf *landing;
static _Noreturn void unwind(void) { longjmp(*landing, 1); }
static void guard(void (*body)(void)) {
    jmp_buf own, *outer = landing;
    landing = &own;
    if (!setjmp(own)) body();
    landing = outer;
}
#endif

int64_t renew_work(void) {
    int64_t spent = work_granted - work_left;
    // What does not fit an int is granted later, as loops ask for it.
    work_granted = work_left = WORK_ALLOWED * limit_factor_up_to(INT32_MAX / LIMIT_WORK);
    return spent;
}

void grant_work(int times) {
    if (work_granted >= (int64_t)WORK_ALLOWED * limit_factor * times) return;
    work_granted += WORK_ALLOWED / 2;
    work_left += WORK_ALLOWED / 2;
}

static void guard_with_fresh_limits(void (*body)(void)) {
    renew_work();
    nesting = 0;
    guard(body);
}

RunStatus run_guarded(void (*body)(void)) {
    here = (Position){1, 1};
    run_result.status = RUN_OK;
    run_result.diagnostic_count = 0;
    simulated_nanoseconds = 0;
    has_ended = false;
    guard_with_fresh_limits(body);
    has_ended = true;
    return run_result.status;
}

void run_afterwards(void (*body)(void)) { guard_with_fresh_limits(body); }

typedef struct {
    void (*body)(void *);
    void *context;
    volatile bool has_returned;
} Caught;

static Caught *starting;

static void call_starting(void) {
    Caught *caught = starting;
    caught->body(caught->context);
    caught->has_returned = true;
}

bool run_caught(void (*body)(void *), void *context) {
    enum { HOST_LEVELS = 8, HOST_WORK = 10, UNWIND_WORK = 1000 }; // it passes through JavaScript
    Caught caught = {body, context, false};
    int outer_nesting = nesting;
    nesting += HOST_LEVELS;
    nest();
    spend(HOST_WORK);
    starting = &caught;
    guard(call_starting);
    nesting = outer_nesting;
    if (!caught.has_returned) work_left -= UNWIND_WORK;
    return caught.has_returned;
}

void run_unwind(void) { unwind(); }

bool run_attempt(void (*body)(void *), void *context, Diagnostic *error) {
    if (run_caught(body, context)) return true;
    if (run_result.status != RUN_ERROR || has_ended) unwind();
    run_result.status = RUN_OK;
    run_result.diagnostic_count--;
    if (error) *error = run_result.diagnostics[run_result.diagnostic_count];
    return false;
}

const char *in_language(const char *cpp, const char *c) { return sources.files[0].is_c ? c : cpp; }

// Fills the next free diagnostic, without counting it yet.
static Diagnostic *draft(const Remedy *remedy, DiagnosticCode code, const char *hint, const char *format,
                         va_list arguments) {
    Diagnostic *diagnostic = &run_result.diagnostics[run_result.diagnostic_count];
    diagnostic->code = code;
    diagnostic->is_error = false;
    diagnostic->position = (Position){here.line > 0 ? here.line : 1, here.column > 0 ? here.column : 1, here.file};
    vsnprintf(diagnostic->message, sizeof diagnostic->message, format, arguments);
    snprintf(diagnostic->hint, sizeof diagnostic->hint, "%s", hint ? hint : "");
    diagnostic->remedy = remedy ? *remedy : (Remedy){0};
    return diagnostic;
}

static _Noreturn void stop(RunStatus status, const Remedy *remedy, DiagnosticCode code, const char *hint,
                           const char *format, va_list arguments) {
    if (!has_ended) {
        draft(remedy, code, hint, format, arguments)->is_error = true;
        run_result.diagnostic_count++;
        run_result.status = status;
    }
    unwind();
}

static _Noreturn void stop_as(RunStatus status, const Remedy *remedy, DiagnosticCode code, const char *hint,
                              const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    stop(status, remedy, code, hint, format, arguments);
}

void stop_again(const Diagnostic *error) {
    run_result.diagnostics[run_result.diagnostic_count++] = *error;
    run_result.status = RUN_ERROR;
    unwind();
}

void stop_with_remedy(const Remedy *remedy, DiagnosticCode code, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    stop(RUN_ERROR, remedy, code, hint, format, arguments);
}

void stop_with_error(DiagnosticCode code, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    stop(RUN_ERROR, NULL, code, hint, format, arguments);
}

void stop_aborted(DiagnosticCode code, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    stop(RUN_ABORTED, NULL, code, hint, format, arguments);
}

void stop_aborted_with(const Diagnostic *error) {
    if (error->position.line) here = error->position;
    stop_as(RUN_ABORTED, &error->remedy, error->code, error->hint, "%s", error->message);
}

void stop_at_limit(DiagnosticCode code, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    stop(RUN_LIMIT, NULL, code, hint, format, arguments);
}

void stop_at_raisable_limit(int highest_factor, DiagnosticCode code, const char *hint, const char *format, ...) {
    Remedy remedy = {0};
    if (limit_factor < highest_factor) remedy.limit_factor = 10 * limit_factor_up_to(LIMIT_FACTOR / 10);
    va_list arguments;
    va_start(arguments, format);
    stop(RUN_LIMIT, &remedy, code, hint, format, arguments);
}

void stop_finished(void) { unwind(); }

void stop_out_of_work(void) {
    stop_at_raisable_limit(LIMIT_FACTOR, CODE_WORK_LIMIT, "Look for a loop that never ends, or do less work.",
                           "the program ran past the instruction limit of %d million", (int)(work_granted / 1000000));
}

void stop_too_deep(void) {
    stop_at_limit(
        CODE_DEPTH_LIMIT,
        "This engine has a smaller stack than a compiled program. Use a loop, or look for recursion that never ends.",
        "calls and expressions go past the nesting limit of %d", nesting_limit);
}

static void keep_warning(const Diagnostic *warning) {
    run_result.diagnostic_count++;
    if (run_result.on_warning) run_result.on_warning(warning);
}

static void warn_once(const Remedy *remedy, DiagnosticCode code, const char *hint, const char *format,
                      va_list arguments) {
    if (has_ended || run_result.diagnostic_count >= LIMIT_WARNINGS) return;
    spend(20);
    const Diagnostic *warning = draft(remedy, code, hint, format, arguments);
    for (const Diagnostic *earlier = run_result.diagnostics; earlier < warning; earlier++)
        if (earlier->position.line == warning->position.line && earlier->position.file == warning->position.file &&
            !strcmp(earlier->message, warning->message))
            return;
    keep_warning(warning);
}

void warn(DiagnosticCode code, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    warn_once(NULL, code, hint, format, arguments);
    va_end(arguments);
}

void warn_with_remedy(const Remedy *remedy, DiagnosticCode code, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    warn_once(remedy, code, hint, format, arguments);
    va_end(arguments);
}

void warn_always(DiagnosticCode code, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Diagnostic *warning = draft(NULL, code, hint, format, arguments);
    va_end(arguments);
    keep_warning(warning);
}
