// Writing to a stream. library/std/stream.hpp describes the classes.
#include "native/std/std.h"

#include <string.h>

// The values are libstdc++'s, as are those of the constants in the header.
enum {
    BOOLALPHA = 1,
    DEC = 2,
    FIXED = 4,
    HEX = 8,
    INTERNAL = 16,
    LEFT = 32,
    OCT = 64,
    RIGHT = 128,
    SCIENTIFIC = 256,
    SHOWBASE = 512,
    SHOWPOINT = 1024,
    SHOWPOS = 2048,
    SKIPWS = 4096,
    UPPERCASE = 16384,
    BASEFIELD = DEC | HEX | OCT,
    ADJUSTFIELD = LEFT | RIGHT | INTERNAL,
    FLOATFIELD = FIXED | SCIENTIFIC,
};

// The fields of std::ostream. An istream's buffer follows them.
typedef struct Stream {
    int64_t width, precision;
    uint64_t write_at;
    int32_t flags;
    char fill;
    uint8_t has_buffer;
    int16_t state;
} Stream;

static Stream read_stream(LangPtr object) {
    Stream stream;
    memcpy(&stream, lang_read(object, sizeof stream), sizeof stream);
    return stream;
}

static void write_stream(LangPtr object, const Stream *stream) {
    memcpy(lang_write(object, sizeof *stream), stream, sizeof *stream);
}

static void put(LangPtr object, Stream *stream, Chars chars) {
    if (stream->state || !chars.length) return;
    if (!stream->has_buffer) {
        lang_output(chars.bytes, chars.length);
        return;
    }
    // A file may have been positioned past its end.
    LangPtr buffer = lang_offset(object, sizeof *stream);
    for (uint64_t size = read_span(buffer).size; size < stream->write_at; size++)
        string_splice(buffer, size, 0, (Chars){"", 1});
    string_splice(buffer, stream->write_at, chars.length, chars);
    stream->write_at += chars.length;
}

static void put_field(LangCall *call, Stream *stream, Chars chars, bool is_number) {
    Text padded = {0};
    if (stream->width > chars.length) {
        int adjust = stream->flags & ADJUSTFIELD;
        uint32_t split = adjust == LEFT ? chars.length : 0;
        if (adjust == INTERNAL && is_number) split = number_prefix_length(chars);
        add_padded(&padded, chars, stream->width, stream->fill, split);
        chars = chars_of(&padded);
    }
    put(call->self, stream, chars);
    stream->width = 0;
    write_stream(call->self, stream);
    text_free(&padded);
    call->result.p = call->self;
}

void native_insert_text(LangCall *call) {
    Stream stream = read_stream(call->self);
    if (call->types[0]->kind == TYPE_POINTER && !call->args[0].p)
        stop_aborted(CODE_INVALID_POINTER,
                     "Check the pointer first. A real stream would fail, and print nothing from here on.",
                     "a null pointer was printed as a C string");
    put_field(call, &stream, chars_arg(call, 0), false);
}

static char conversion_for(LangType *type, int flags) {
    if (is_real(type)) {
        int notation = flags & FLOATFIELD;
        if (notation == FIXED) return 'f';
        const char *letters = notation == SCIENTIFIC ? "eE" : notation ? "aA" : "gG";
        return letters[(flags & UPPERCASE) != 0];
    }
    if ((flags & BASEFIELD) == HEX) return flags & UPPERCASE ? 'X' : 'x';
    if ((flags & BASEFIELD) == OCT) return 'o';
    return is_signed(type) || type->kind == TYPE_BOOL ? 'd' : 'u';
}

void native_insert_number(LangCall *call) {
    Stream stream = read_stream(call->self);
    LangType *type = call->types[0];
    LangValue value = call->args[0];
    int flags = type->kind == TYPE_POINTER ? HEX | SHOWBASE : stream.flags;
    Text text = {0};
    if (type->kind == TYPE_BOOL && flags & BOOLALPHA) {
        text_add(&text, value.i ? "true" : "false");
    } else {
        char conversion = conversion_for(type, flags);
        int64_t precision = is_real(type) && (flags & FLOATFIELD) != FLOATFIELD ? stream.precision : -1;
        bool is_alternate =
            is_real(type) ? flags & SHOWPOINT : flags & SHOWBASE && conversion != 'd' && conversion != 'u';
        if (!is_real(type) && conversion != 'd') value.u &= UINT64_MAX >> (64 - 8 * lang_size(type));
        static const char *const printf_flags[] = {"", "#", "+", "+#"};
        add_number(&text, printf_flags[is_alternate + 2 * ((flags & SHOWPOS) != 0)], precision, conversion, value);
    }
    put_field(call, &stream, chars_of(&text), true);
    text_free(&text);
}

void native_end_line(LangCall *call) {
    Stream stream = read_stream(call->args[0].p);
    put(call->args[0].p, &stream, (Chars){"\n", 1});
    write_stream(call->args[0].p, &stream);
    call->result = call->args[0];
}
