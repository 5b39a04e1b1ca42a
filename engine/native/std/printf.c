// <cstdio>, <cstdarg>, and the formatting of numbers that streams share.
#include "native/std/std.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// A double has no more digits than this after its point.
enum { LONGEST_PRECISION = 1100, LONGEST_NUMBER = LONGEST_PRECISION + 320 };

typedef struct Conversion {
    const char *start;
    int length; // of its text in the format
    char flags[8], letter;
    int64_t width, precision;
    uint32_t size; // of the integer that it prints
} Conversion;

void add_padded(Text *out, Chars body, int64_t width, char fill, uint32_t split) {
    if (width > LIMIT_OUTPUT_BYTES)
        stop_at_limit(CODE_SIZE_LIMIT, NULL, "a field this wide is past the output limit of %d bytes",
                      LIMIT_OUTPUT_BYTES);
    spend_bytes(body.length);
    text_add_bytes(out, body.bytes, split);
    for (; width > body.length; width--) {
        spend(1);
        text_add_char(out, fill);
    }
    text_add_bytes(out, body.bytes + split, body.length - split);
}

void add_number(Text *out, const char *flags, int64_t precision, char conversion, LangValue value) {
    if (precision > LONGEST_PRECISION)
        stop_at_limit(CODE_SIZE_LIMIT, NULL, "the precision is past the output limit of %d digits for one number",
                      LONGEST_PRECISION);
    bool is_integer = strchr("diuoxX", conversion);
    char format[16] = "%", digits[LONGEST_NUMBER], *end = format + 1;
    while (*flags) *end++ = *flags++;
    memcpy(end, ".*ll", 4);
    end[is_integer ? 4 : 2] = conversion;
    if (!is_integer) end[3] = '\0';
    int places = precision < 0 ? -1 : (int)precision;
    int length = is_integer ? snprintf(digits, sizeof digits, format, places, (long long)value.i)
                            : snprintf(digits, sizeof digits, format, places, value.f);
    // Digits of very large and very small doubles take long arithmetic.
    int exponent = 0;
    if (!is_integer && isfinite(value.f)) (void)frexp(value.f, &exponent);
    spend(10 + length + (exponent < 0 ? -exponent : exponent));
    text_add_bytes(out, digits, (size_t)length);
}

uint32_t number_prefix_length(Chars number) {
    uint32_t sign = number.length && strchr("+- ", number.bytes[0]);
    return number.length > sign + 1 && (number.bytes[sign + 1] | 0x20) == 'x' ? sign + 2 : sign;
}

static _Noreturn void refuse_argument(const Conversion *conversion, LangType *type, const char *wanted) {
    const char *hint = "Print an int with %d, a size_t with %zu, an id with %llu, a float with %f and text with %s.";
    if (type->kind == TYPE_CLASS)
        hint = "printf does not convert objects: pass its .c_str(), its .id() or one of its fields.";
    stop_aborted(CODE_INVALID_ARGUMENT, hint, "the printf format `%.*s` needs %s, but its argument is of type `%s`",
                 conversion->length, conversion->start, wanted, lang_type_name(type));
}

static int take_argument(const LangCall *call, int *next, const Conversion *conversion) {
    if (*next >= call->count)
        stop_aborted(CODE_INVALID_ARGUMENT, "Pass one argument for each % in the format; %% prints a percent sign.",
                     "the printf format `%.*s` has no argument", conversion->length, conversion->start);
    return (*next)++;
}

static bool is_integer_type(const LangType *type) {
    return (type->kind >= TYPE_BOOL && type->kind <= TYPE_ULLONG) || type->kind == TYPE_ENUM;
}

// count = "*" | {digit}
static int64_t read_count(const LangCall *call, int *next, Conversion *conversion, const char **at) {
    if (**at == '*') {
        conversion->length = (int)(++*at - conversion->start);
        int index = take_argument(call, next, conversion);
        if (!is_integer_type(call->types[index])) refuse_argument(conversion, call->types[index], "an int");
        return (int32_t)call->args[index].i;
    }
    int64_t count = 0;
    for (; **at >= '0' && **at <= '9'; ++*at)
        if (count < INT32_MAX) count = count * 10 + **at - '0';
    return count;
}

// conversion = "%" {flag} count ["." count] {size} letter
static Conversion read_conversion(const LangCall *call, int *next, const char *at) {
    Conversion conversion = {.start = at++, .precision = -1, .size = 4};
    for (; *at && strchr("-+ #0'", *at); at++)
        if (*at != '\'' && !strchr(conversion.flags, *at)) conversion.flags[strlen(conversion.flags)] = *at;
    conversion.width = read_count(call, next, &conversion, &at);
    if (*at == '.') {
        at++;
        conversion.precision = read_count(call, next, &conversion, &at);
    }
    for (; *at && strchr("hlLzjt", *at); at++) conversion.size = *at != 'h' ? 8 : conversion.size == 4 ? 2 : 1;
    conversion.letter = *at;
    conversion.length = (int)(at - conversion.start) + (*at != '\0');
    if (!*at || !strchr("diuoxXcspfFeEgGaA%", *at))
        stop_aborted(CODE_INVALID_ARGUMENT, "Write %% for a percent sign.", "`%.*s` is not a printf format",
                     conversion.length, conversion.start);
    return conversion;
}

// An integer of the wrong size prints properly on x86-64 as long as its value fits both, so that is only a warning.
static LangValue fit_integer(const Conversion *conversion, LangType *type, LangValue value) {
    if (!is_integer_type(type)) refuse_argument(conversion, type, "an integer");
    bool is_wide = lang_size(type) == 8, wants_signed = conversion->letter == 'd' || conversion->letter == 'i';
    uint32_t unused_bits = 64 - 8 * conversion->size;
    LangValue fitted = {.u = value.u << unused_bits};
    if (wants_signed)
        fitted.i >>= unused_bits;
    else
        fitted.u >>= unused_bits;
    if (is_wide != (conversion->size == 8)) {
        const char *wanted = is_wide ? "a 32-bit integer" : "a 64-bit integer";
        if (is_wide ? fitted.u != value.u : value.i < 0) refuse_argument(conversion, type, wanted);
        warn(CODE_INVALID_ARGUMENT, "Print an int with %d, a size_t with %zu and an id with %llu.",
             "the printf format `%.*s` needs %s, but its argument is of type `%s`", conversion->length,
             conversion->start, wanted, lang_type_name(type));
    }
    return fitted;
}

static void add_c_string(Text *body, const Conversion *conversion, LangType *type, LangPtr string) {
    if (type->kind != TYPE_POINTER || (type->target->kind != TYPE_VOID && lang_size(type->target) != 1))
        refuse_argument(conversion, type, "a C string");
    if (!string) {
        warn(CODE_INVALID_ARGUMENT, "Check the pointer first.",
             "printf was given a null pointer for %%s; other C libraries crash on it");
        text_add(body, "(null)");
    } else if (conversion->precision < 0) {
        text_add(body, lang_string(string, NULL));
    } else {
        for (int64_t i = 0; i < conversion->precision; i++) {
            char c = *(const char *)lang_read(lang_offset(string, i), 1);
            if (!c) break;
            spend(1);
            text_add_char(body, c);
        }
    }
}

static void add_pointer(Text *out, const Conversion *conversion, LangType *type, LangValue value) {
    if (type->kind != TYPE_POINTER && type->kind != TYPE_NULLPTR) refuse_argument(conversion, type, "a pointer");
    if (value.p)
        add_number(out, "#", -1, 'x', value);
    else
        text_add(out, "(nil)");
}

// True if it is to be padded with zeros, which C rules out for an integer with a precision, for infinity and for NaN.
static bool add_arithmetic(Text *out, const Conversion *conversion, LangType *type, LangValue value) {
    bool is_integer = strchr("diuoxX", conversion->letter);
    if (is_integer)
        value = fit_integer(conversion, type, value);
    else if (!is_real(type))
        refuse_argument(conversion, type, "a float or a double");
    add_number(out, conversion->flags, conversion->precision, conversion->letter, value);
    return strchr(conversion->flags, '0') && (is_integer ? conversion->precision < 0 : isfinite(value.f));
}

static void add_conversion(Text *out, const Conversion *conversion, LangType *type, LangValue value) {
    Text body = {0};
    bool takes_zeros = false;
    if (conversion->size == 8 && (conversion->letter == 's' || (conversion->letter == 'c' && value.u > 127)))
        stop_aborted(CODE_UNSUPPORTED, NULL, "printing wide text is not supported here");
    switch (conversion->letter) {
    case 's': add_c_string(&body, conversion, type, value.p); break;
    case 'p': add_pointer(&body, conversion, type, value); break;
    case 'c':
        if (!is_integer_type(type)) refuse_argument(conversion, type, "a character");
        text_add_char(&body, (char)value.i);
        break;
    default: takes_zeros = add_arithmetic(&body, conversion, type, value);
    }
    Chars chars = chars_of(&body);
    int64_t width = conversion->width;
    if (width < 0 || strchr(conversion->flags, '-'))
        add_padded(out, chars, width < 0 ? -width : width, ' ', chars.length);
    else
        add_padded(out, chars, width, takes_zeros ? '0' : ' ', takes_zeros ? number_prefix_length(chars) : 0);
    text_free(&body);
}

// `call` holds the arguments, from `next` on.
static void add_format(Text *out, LangPtr format, const LangCall *call, int next) {
    uint32_t length;
    const char *at = lang_string(format, &length);
    spend((int)length);
    while (*at) {
        if (*at != '%') {
            text_add_char(out, *at++);
            continue;
        }
        Conversion conversion = read_conversion(call, &next, at);
        at += conversion.length;
        if (conversion.letter == '%') {
            text_add_char(out, '%');
            continue;
        }
        int index = take_argument(call, &next, &conversion);
        add_conversion(out, &conversion, call->types[index], call->args[index]);
    }
    if (next < call->count) warn(CODE_INVALID_ARGUMENT, NULL, "printf was given more arguments than its format uses");
}

void add_formatted(Text *out, LangCall *call, int format_index) {
    add_format(out, call->args[format_index].p, call, format_index + 1);
}

// A va_list is a Span: the handle of a function's extra arguments, and how many have been read.
static const LangCall *listed_arguments(LangPtr list, int *next) {
    Span span = read_span(list);
    const LangCall *arguments = lang_variadic_args(span.data);
    *next = span.size < (uint64_t)arguments->count ? (int)span.size : arguments->count;
    return arguments;
}

void native_start_list(LangCall *call) { call->result.p = lang_variadic(); }

void native_listed_argument(LangCall *call) {
    int next;
    const LangCall *arguments = listed_arguments(call->args[0].p, &next);
    if (next == arguments->count) stop_aborted(CODE_INVALID_ARGUMENT, NULL, "va_arg reads past the last argument");
    LangType *given = arguments->types[next], *wanted = call->result_type;
    if (given->kind == TYPE_CLASS || is_real(given) != is_real(wanted) || lang_size(given) != lang_size(wanted))
        stop_aborted(CODE_INVALID_ARGUMENT, NULL, "va_arg asks for `%s`, but the argument is of type `%s`",
                     lang_type_name(wanted), lang_type_name(given));
    call->result = lang_decode(wanted, &arguments->args[next]);
}

static Text format_arguments(LangCall *call, int format_index) {
    Text text = {0};
    add_formatted(&text, call, format_index);
    return text;
}

// A va_list follows the format.
static Text format_list(LangCall *call, int format_index) {
    Text text = {0};
    int next;
    const LangCall *arguments = listed_arguments(call->args[format_index + 1].p, &next);
    add_format(&text, call->args[format_index].p, arguments, next);
    return text;
}

static void print(LangCall *call, Text text) {
    if (text.count) lang_output(text.items, (size_t)text.count);
    call->result.i = text.count;
    text_free(&text);
}

// The buffer is the first argument.
static void print_to_buffer(LangCall *call, Text text, uint64_t room) {
    uint64_t size = room <= (uint64_t)text.count ? room : (uint64_t)text.count + 1;
    if (size) {
        char *buffer = lang_write(call->args[0].p, size);
        memcpy(buffer, text_string(&text), (size_t)size);
        buffer[size - 1] = '\0';
    }
    call->result.i = text.count;
    text_free(&text);
}

void native_printf(LangCall *call) { print(call, format_arguments(call, 0)); }
void native_vprintf(LangCall *call) { print(call, format_list(call, 0)); }
void native_sprintf(LangCall *call) { print_to_buffer(call, format_arguments(call, 1), UINT64_MAX); }
void native_vsprintf(LangCall *call) { print_to_buffer(call, format_list(call, 1), UINT64_MAX); }
void native_snprintf(LangCall *call) { print_to_buffer(call, format_arguments(call, 2), call->args[1].u); }
void native_vsnprintf(LangCall *call) { print_to_buffer(call, format_list(call, 2), call->args[1].u); }
