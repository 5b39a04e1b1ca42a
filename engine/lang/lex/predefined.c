// The macros of the compiler and the standard library, with their values on x86-64 Linux.
#include "base/text.h"
#include "lang/lex/preprocess.h"

#include <string.h>

static const char capital_macros[] = "__cplusplus 202002L\n"
                                     "__FILE__ \"main.cpp\"\n"
                                     "__LINE__ 0\n"
                                     "__DATE__ \"Jan  1 1970\"\n"
                                     "__TIME__ \"00:00:00\"\n"
                                     "__FUNCTION__ __func__\n"
                                     "__PRETTY_FUNCTION__ __func__\n"
                                     "__attribute__(a)\n"
                                     "__declspec(a)\n"
                                     "__restrict\n"
                                     "__restrict__\n"
                                     "_Pragma(a)\n"
                                     "__has_include(a) 1\n"
                                     "__has_cpp_attribute(a) 0\n"
                                     "__has_builtin(a) 0\n"
                                     "__builtin_expect(a,b) (a)\n"
                                     "NULL nullptr\n"
                                     "EOF (-1)\n"
                                     "EXIT_SUCCESS 0\n"
                                     "EXIT_FAILURE 1\n"
                                     "RAND_MAX 2147483647\n"
                                     "CLOCKS_PER_SEC 1000000L\n"
                                     "CHAR_BIT 8\n"
                                     "CHAR_MIN (-128)\n"
                                     "CHAR_MAX 127\n"
                                     "SCHAR_MIN (-128)\n"
                                     "SCHAR_MAX 127\n"
                                     "UCHAR_MAX 255\n"
                                     "SHRT_MIN (-32768)\n"
                                     "SHRT_MAX 32767\n"
                                     "USHRT_MAX 65535\n"
                                     "INT_MIN (-INT_MAX-1)\n"
                                     "INT_MAX 2147483647\n"
                                     "UINT_MAX 4294967295U\n"
                                     "LONG_MIN (-LONG_MAX-1)\n"
                                     "LONG_MAX 9223372036854775807L\n"
                                     "ULONG_MAX 18446744073709551615UL\n"
                                     "LLONG_MIN (-LLONG_MAX-1)\n"
                                     "LLONG_MAX 9223372036854775807LL\n"
                                     "ULLONG_MAX 18446744073709551615ULL\n"
                                     "INT8_MIN (-128)\n"
                                     "INT8_MAX 127\n"
                                     "UINT8_MAX 255\n"
                                     "INT16_MIN (-32768)\n"
                                     "INT16_MAX 32767\n"
                                     "UINT16_MAX 65535\n"
                                     "INT32_MIN INT_MIN\n"
                                     "INT32_MAX INT_MAX\n"
                                     "UINT32_MAX UINT_MAX\n"
                                     "INT64_MIN LONG_MIN\n"
                                     "INT64_MAX LONG_MAX\n"
                                     "UINT64_MAX ULONG_MAX\n"
                                     "SIZE_MAX ULONG_MAX\n"
                                     "INTPTR_MAX LONG_MAX\n"
                                     "UINTPTR_MAX ULONG_MAX\n"
                                     "PTRDIFF_MAX LONG_MAX\n"
                                     "INT32_C(n) n\n"
                                     "UINT32_C(n) n##U\n"
                                     "INT64_C(n) n##L\n"
                                     "UINT64_C(n) n##UL\n"
                                     "FLT_MAX 0x1.fffffep127F\n"
                                     "FLT_MIN 0x1p-126F\n"
                                     "FLT_EPSILON 0x1p-23F\n"
                                     "FLT_DIG 6\n"
                                     "DBL_MAX 0x1.fffffffffffffp1023\n"
                                     "DBL_MIN 0x1p-1022\n"
                                     "DBL_EPSILON 0x1p-52\n"
                                     "DBL_DIG 15\n"
                                     "INFINITY 1e99F\n"
                                     "HUGE_VAL 1e999\n"
                                     "HUGE_VALF 1e99F\n"
                                     "NAN nanf(\"\")\n"
                                     "M_E 2.718281828459045\n"
                                     "M_LOG2E 1.4426950408889634\n"
                                     "M_LOG10E 0.4342944819032518\n"
                                     "M_LN2 0.6931471805599453\n"
                                     "M_LN10 2.302585092994046\n"
                                     "M_PI 3.141592653589793\n"
                                     "M_PI_2 1.5707963267948966\n"
                                     "M_PI_4 0.7853981633974483\n"
                                     "M_1_PI 0.3183098861837907\n"
                                     "M_2_PI 0.6366197723675814\n"
                                     "M_SQRT2 1.4142135623730951\n"
                                     "M_SQRT1_2 0.7071067811865476\n";

static const char lower_case_macros[] = "assert(...) ((__VA_ARGS__) ? void(0) : __assert_fail(#__VA_ARGS__))\n"
                                        "offsetof(type,member) __builtin_offsetof(type,member)\n"
                                        "va_start(list,last) void(list = {__va_start(), 0})\n"
                                        "va_arg(list,type) __va_arg<type>(list)\n"
                                        "va_copy(to,from) void(to = from)\n"
                                        "va_end(list) void(0)\n";

const char *macro_in_table(const char *table, const char *name) {
    size_t length = strlen(name);
    for (const char *line = table; *line;) {
        if (*line == *name && !strncmp(line, name, length) && strchr(" (\n", line[length])) return line + length;
        line = strchr(line, '\n');
        if (!line++) break;
    }
    return NULL;
}

// PRId32, PRIx64 and the rest of <cinttypes>.
static const char *format_macro(const char *name) {
    if (strncmp(name, "PRI", 3) != 0 || !name[3] || !strchr("diouxX", name[3])) return NULL;
    const char *length = macro_in_table("8\n16\n32\n64 l\nPTR l\nMAX l\n", name + 4);
    return length ? format_string(" \"%s%c\"", *length == ' ' ? "l" : "", name[3]) : NULL;
}

const char *predefined_macro(const char *name) {
    if (name[0] >= 'a') return macro_in_table(lower_case_macros, name);
    if (name[1] >= 'a') return NULL;
    const char *text = format_macro(name);
    return text ? text : macro_in_table(capital_macros, name);
}
