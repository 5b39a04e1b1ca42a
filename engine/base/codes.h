// The kinds of diagnostic. Each name is public, as a diagnostic's `code`, and stays when the wording changes. Use the
// nearest one before adding another: docs/diagnostics.md explains them all in one table, and a test keeps it complete.
#pragma once

// clang-format off
#define DIAGNOSTIC_CODES(X)                                 \
    /* The program is not valid C or C++. */                \
    X(SYNTAX,               "syntax")                       \
    X(PREPROCESSOR,         "preprocessor")                 \
    X(UNKNOWN_NAME,         "unknown-name")                 \
    X(UNKNOWN_MEMBER,       "unknown-member")               \
    X(REDECLARED,           "redeclared")                   \
    X(MISSING_DEFINITION,   "missing-definition")           \
    X(INVALID_DECLARATION,  "invalid-declaration")          \
    X(TYPE_MISMATCH,        "type-mismatch")                \
    X(NO_MATCHING_CALL,     "no-matching-call")             \
    X(NOT_ALLOWED,          "not-allowed")                  \
    /* It may be valid, but not for this engine. */         \
    X(UNSUPPORTED,          "unsupported")                  \
    X(OUTDATED_API,         "outdated-api")                 \
    X(NEWER_API,            "newer-api")                    \
    X(MISSING_FILE,         "missing-file")                 \
    /* It breaks a rule of the language as it runs. */      \
    X(DANGLING_POINTER,     "dangling-pointer")             \
    X(INVALID_POINTER,      "invalid-pointer")              \
    X(OUT_OF_RANGE,         "out-of-range")                 \
    X(UNINITIALISED,        "uninitialised")                \
    X(UNDEFINED_BEHAVIOUR,  "undefined-behaviour")          \
    X(UNCAUGHT_EXCEPTION,   "uncaught-exception")           \
    X(ASSERTION_FAILED,     "assertion-failed")             \
    X(INVALID_ARGUMENT,     "invalid-argument")             \
    /* It breaks a rule of flecs. */                        \
    X(NOT_ALIVE,            "not-alive")                    \
    X(UNREGISTERED,         "unregistered")                 \
    X(MISSING_COMPONENT,    "missing-component")            \
    X(INVALID_COMPONENT,    "invalid-component")            \
    X(NAME_CONFLICT,        "name-conflict")                \
    X(INVALID_HIERARCHY,    "invalid-hierarchy")            \
    X(TRAIT_VIOLATION,      "trait-violation")              \
    X(ALREADY_IN_USE,       "already-in-use")               \
    X(WRONG_MODE,           "wrong-mode")                   \
    X(UNSAFE_CHANGE,        "unsafe-change")                \
    X(INVALID_QUERY,        "invalid-query")                \
    X(INVALID_ITERATOR,     "invalid-iterator")             \
    X(INVALID_FIELD,        "invalid-field")                \
    /* It is valid, but may not do what was meant. */       \
    X(LIKELY_MISTAKE,       "likely-mistake")               \
    X(FLECS_QUIRK,          "flecs-quirk")                  \
    /* The run or its record is cut short. */               \
    X(WORK_LIMIT,           "work-limit")                   \
    X(DEPTH_LIMIT,          "depth-limit")                  \
    X(MEMORY_LIMIT,         "memory-limit")                 \
    X(SIZE_LIMIT,           "size-limit")                   \
    X(FRAMES_STOPPED,       "frames-stopped")               \
    X(INTERRUPTED,          "interrupted")                  \
    X(RECORDING_STOPPED,    "recording-stopped")            \
    /* The fault is not the program's. */                   \
    X(INVALID_OPTION,       "invalid-option")               \
    X(ENGINE_FAILURE,       "engine-failure")
// clang-format on

#define AS_ENUMERATOR(constant, name) CODE_##constant,
typedef enum DiagnosticCode { DIAGNOSTIC_CODES(AS_ENUMERATOR) } DiagnosticCode;
#undef AS_ENUMERATOR

const char *code_name(DiagnosticCode code);
// For the libraries' headers, which give a code by its name. An unknown one is CODE_ENGINE_FAILURE.
DiagnosticCode code_named(const char *name);
