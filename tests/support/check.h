// Assertions for the C tests. A test file is named *_test.c, and its main calls RUN on each test and returns finish().
#pragma once

#include "base/heap.h"
#include "base/run.h"

#include <stdio.h>
#include <string.h>

static int tests_passed, tests_failed;

// A failed check ends its test.
#define CHECK(condition)                                                                                               \
    ((condition) ? (void)0 : stop_with_error(CODE_ASSERTION_FAILED, NULL, "%s:%d: %s", __FILE__, __LINE__, #condition))
#define CHECK_TEXT(actual, expected) check_text(actual, expected, __FILE__, __LINE__)
#define RUN(test) run_test(#test, test, RUN_OK, "")
// The test must stop with this status, and with a message that holds `words`.
#define RUN_STOPS(test, status, words) run_test(#test, test, status, words)

static inline void check_text(const char *actual, const char *expected, const char *file, int line) {
    if (strcmp(actual, expected) == 0) return;
    printf("expected: %s\nactual:   %s\n", expected, actual);
    stop_with_error(CODE_ASSERTION_FAILED, NULL, "%s:%d: the texts differ", file, line);
}

static inline void run_test(const char *name, void (*test)(void), RunStatus expected, const char *words) {
    RunStatus status = run_guarded(test);
    const char *message = status == RUN_OK ? "" : run_result.diagnostics[run_result.diagnostic_count - 1].message;
    bool passed = status == expected && strstr(message, words);
    if (!passed) printf("FAILED %s: %s\n", name, status == RUN_OK ? "it did not stop" : message);
    *(passed ? &tests_passed : &tests_failed) += 1;
    heap_release();
}

static inline int finish(void) {
    printf("%d passed, %d failed\n", tests_passed, tests_failed);
    return tests_failed > 0;
}
