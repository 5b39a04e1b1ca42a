// The state that every layer shares during a run: where the program is, what it may still spend, and how it ends.
#pragma once

#include "base/diagnostic.h"
#include "base/limits.h"

#include <stdbool.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
// For the hottest few functions, since the module is otherwise optimised for size.
#define ALWAYS_INLINE inline __attribute__((always_inline))

// The place in the user's source that steps and diagnostics name. The checker and the evaluator move it; the command
// queue saves it with each command.
extern Position here;

typedef enum RunStatus { RUN_OK, RUN_ERROR, RUN_ABORTED, RUN_LIMIT } RunStatus;

// Chooses words by the language of the main file, which is the one that the reader knows flecs in. A sentence that
// names a call is written out for each, since finished text, with the program's own names in it, is never edited.
const char *in_language(const char *cpp, const char *c) __attribute__((format_arg(1), format_arg(2)));
// Chooses advice by where it will be read, since the page has no options and the command line no buttons.
extern bool is_on_command_line;
static inline const char *in_host(const char *page, const char *command_line) {
    return is_on_command_line ? command_line : page;
}

// Each of these ends the run at `here`. A message says what is wrong, in lower case and without a full stop. A hint is
// a whole sentence that says what to do instead, or NULL.
// The program is refused before it runs.
_Noreturn void stop_with_error(DiagnosticCode code, const char *hint, const char *format, ...) PRINTF_LIKE(3, 4);
// The program does something wrong while it runs.
_Noreturn void stop_aborted(DiagnosticCode code, const char *hint, const char *format, ...) PRINTF_LIKE(3, 4);
_Noreturn void stop_at_limit(DiagnosticCode code, const char *hint, const char *format, ...) PRINTF_LIKE(3, 4);
// As stop_at_limit, for one that rises with `limit_factor` until that is `highest_factor`.
_Noreturn void stop_at_raisable_limit(int highest_factor, DiagnosticCode code, const char *hint, const char *format,
                                      ...) PRINTF_LIKE(4, 5);
// As stop_with_error, for an error that an edit may mend.
_Noreturn void stop_with_remedy(const Remedy *remedy, DiagnosticCode code, const char *hint, const char *format, ...)
    PRINTF_LIKE(4, 5);
// Raises again an error that run_attempt took back.
_Noreturn void stop_again(const Diagnostic *error);
// As stop_aborted, with words that were made earlier. It stops at `here` if they have no position.
_Noreturn void stop_aborted_with(const Diagnostic *error);
// Ends the run as ok, as exit() does.
_Noreturn void stop_finished(void);
// A warning at `here`. One that repeats an earlier one's line and message is dropped.
void warn(DiagnosticCode code, const char *hint, const char *format, ...) PRINTF_LIKE(3, 4);
void warn_with_remedy(const Remedy *remedy, DiagnosticCode code, const char *hint, const char *format, ...)
    PRINTF_LIKE(4, 5);
// As warn, for the few that say how the run was cut short. They are kept however many came before.
void warn_always(DiagnosticCode code, const char *hint, const char *format, ...) PRINTF_LIKE(3, 4);

// The only clock that a program can read. Frames and sleeps move it, so that every run is the same.
extern uint64_t simulated_nanoseconds;

// How many times the user has raised the limits, and how much of that goes for one that rises only so far.
extern int limit_factor;
static inline int limit_factor_up_to(int highest) { return limit_factor < highest ? limit_factor : highest; }

extern int work_left, nesting, nesting_limit;
_Noreturn void stop_out_of_work(void);
_Noreturn void stop_too_deep(void);

// Charges the work limit. One unit is about 10 ns.
static inline void spend(int units) {
    if ((work_left -= units) < 0) stop_out_of_work();
}

// Starts the work limit afresh, and returns how much had been spent.
int64_t renew_work(void);
// Adds to `work_left`, unless `times` the work limit has been granted since it was renewed.
void grant_work(int times);
enum { WORK_RUNS_LOW = LIMIT_WORK / 2 };

// Brackets recursion that a program can make deep. One level stands for about 200 bytes of the host's stack, which is
// two or three small C calls.
static inline void nest(void) {
    if (++nesting > nesting_limit) stop_too_deep();
}
static inline void unnest(void) { nesting--; }
// Whether the host may be short of stack.
static inline bool is_deeply_nested(void) { return nesting > LIMIT_SAFE_NESTING / 2 || nesting > nesting_limit / 2; }

// Calls `body`. False if that was left by a stop or by run_unwind, whose cause the caller either settles or passes on
// with run_unwind.
bool run_caught(void (*body)(void *), void *context);
_Noreturn void run_unwind(void);
// Calls `body`, and takes back the error, if one refuses it. Any other stop still ends the run.
bool run_attempt(void (*body)(void *), void *context, Diagnostic *error);

// For whoever hosts a run.

typedef struct RunResult {
    RunStatus status;
    int diagnostic_count;
    Diagnostic diagnostics[LIMIT_WARNINGS + 4]; // room for the error, and for what says that the run was cut short
    void (*on_warning)(const Diagnostic *warning);
} RunResult;
extern RunResult run_result;

// Calls `body` with fresh limits and diagnostics, and returns when it does or stops. The heap stays until released.
RunStatus run_guarded(void (*body)(void));
// Calls `body` after a run has ended, with fresh limits. If it stops as well, the run's result stays as it was.
void run_afterwards(void (*body)(void));
