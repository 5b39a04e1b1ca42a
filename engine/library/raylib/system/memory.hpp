// Memory, the log, and the help that the rest of this library gets from outside.
#pragma once

/// Memory from the heap. `MemAlloc` fills it with zeros.
void *MemAlloc(unsigned size) { return calloc(size, 1); }
void *MemRealloc(void *ptr, unsigned size) { return realloc(ptr, size); }
void MemFree(void *ptr) { free(ptr); }

template <class T> T *__zeros(size_t count) { return (T *)calloc(count, sizeof(T)); }

// Null for no items.
template <class T> T *__heap_copy(const T *items, size_t count) {
    return count ? (T *)memcpy(malloc(count * sizeof(T)), items, count * sizeof(T)) : nullptr;
}

[[native(is_alive_block)]] bool __is_alive(const void *);
// A pointer to data that cannot be given here. Using it stops the run.
[[native(left_out)]] void *__left_out();

void __unsupported(const char *what) { __fail("unsupported", nullptr, "%s is not supported here", what); }

// web/engine/media does the jobs that need a decoder or much speed. The caller frees the bytes of an answer.
struct __host_answer {
    unsigned char *bytes;
    int size;
    int refusal; // if not 0, the bytes say why
    int numbers[4];
};
[[native(ask_host)]] void __call_host(const char *job, const void *bytes, int size, const int *numbers, int count,
                                      __host_answer &answer);

// `name` is what an error calls the bytes.
__host_answer __ask_host(const char *job, const char *name, const void *bytes, int size, const int *numbers = nullptr,
                         int count = 0) {
    const char *codes[] = {"invalid-argument", "size-limit", "unsupported"};
    __host_answer answer;
    __call_host(job, bytes, size, numbers, count, answer);
    if (answer.refusal) __fail(codes[answer.refusal - 1], nullptr, "%.200s %.*s", name, answer.size, answer.bytes);
    return answer;
}

int __log_level = LOG_INFO;
TraceLogCallback __log_callback = nullptr;

/// Sets the least serious level that is logged, or a function that takes the messages.
void SetTraceLogLevel(int logLevel) { __log_level = logLevel; }
void SetTraceLogCallback(TraceLogCallback callback) { __log_callback = callback; }

/// Prints a line, formatted as by `printf`, after its level. `LOG_FATAL` ends the program.
void TraceLog(int logLevel, const char *text, ...) {
    if (logLevel < __log_level || !text) return;
    va_list list = {__va_start(), 0};
    if (__log_callback) return __log_callback(logLevel, text, list);
    const char *labels[] = {"", "TRACE: ", "DEBUG: ", "INFO: ", "WARNING: ", "ERROR: ", "FATAL: "};
    char format[256];
    sprintf(format, "%s%.244s\n", labels[unsigned(logLevel) <= LOG_FATAL ? logLevel : 0], text);
    vprintf(format, list);
    if (logLevel == LOG_FATAL) exit(1);
}
