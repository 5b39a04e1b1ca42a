// <source_location>. In a default argument, the built-ins tell of the call.
#pragma once

namespace std {

struct source_location {
    const char *__file = "", *__function = "";
    unsigned __line = 0, __column = 0;

    static constexpr Self current(const char *file = __builtin_FILE(), const char *function = __builtin_FUNCSIG(),
                                  unsigned line = __builtin_LINE(), unsigned column = __builtin_COLUMN()) {
        return {file, function, line, column};
    }
    constexpr const char *file_name() const { return __file; }
    constexpr const char *function_name() const { return __function; }
    constexpr unsigned line() const { return __line; }
    constexpr unsigned column() const { return __column; }
};

} // namespace std
