// <iostream>, <iomanip> and <sstream>. There is single inheritance only, so the classes form one line: ostream holds
// the formatting state (and is ios as well), istream adds a buffer, and the string streams add str().
#include "native/std/std.h"

#include <string.h>

// The values are libstdc++'s, as are those of the constants in the tables below.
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
    string_splice(lang_offset(object, sizeof *stream), stream->write_at, chars.length, chars);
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

static void insert_text(LangCall *call) {
    Stream stream = read_stream(call->self);
    if (call->types[0]->kind == TYPE_POINTER && !call->args[0].p)
        stop_aborted("Check the pointer first. A real stream would fail, and print nothing from here on.",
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

static void insert_number(LangCall *call) {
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

// The entry's data holds the flags to clear in its high half, and those to set in its low half.
static void change_flags(LangCall *call) {
    Stream stream = read_stream(call->args[0].p);
    stream.flags = (stream.flags & ~(call->data >> 16)) | (call->data & 0xFFFF);
    write_stream(call->args[0].p, &stream);
    call->result = call->args[0];
}

static void end_line(LangCall *call) {
    Stream stream = read_stream(call->args[0].p);
    put(call->args[0].p, &stream, (Chars){"\n", 1});
    write_stream(call->args[0].p, &stream);
    call->result = call->args[0];
}

// clang-format off
#define CHOICE(name, flag, field) NATIVE(change_flags, (field) << 16 | (flag), ostream &name(ostream &))
#define SWITCH(name, flag) CHOICE(name, flag, 0), CHOICE(no##name, 0, flag)

static const LangEntry streams[] = {
    CPP(struct ostream {
        long __width = 0, __precision = 6;
        size_t __write_at = 0;
        int __flags = 4098;
        char __fill = ' ';
        bool __has_buffer = false;
        short __state = 0;
    }),
    CPP(struct istream : ostream { string __buffer; size_t __read_at = 0; Self() { __has_buffer = true; } }),
    CPP(struct stringstream : istream {}),
    CPP(struct ostringstream : istream {}),
    CPP(struct istringstream : istream {}),
    CPP(using iostream = istream), CPP(using ios = ostream), CPP(using ios_base = ostream), CPP(using streamsize = long),
    CPP(ostream cout), CPP(ostream cerr), CPP(ostream clog), CPP(istream cin),
    NATIVE(end_line, 0, ostream &endl(ostream &)),
    CPP(ostream &ends(ostream &s) { return s.put(0); }),
    CPP(ostream &ws(ostream &s) { ((istream &)s).__skip_space(); return s; }),
    CHOICE(flush, 0, 0), SWITCH(unitbuf, 0),
    SWITCH(boolalpha, BOOLALPHA), SWITCH(showbase, SHOWBASE), SWITCH(showpoint, SHOWPOINT), SWITCH(showpos, SHOWPOS),
    SWITCH(uppercase, UPPERCASE), SWITCH(skipws, SKIPWS),
    CHOICE(dec, DEC, BASEFIELD), CHOICE(hex, HEX, BASEFIELD), CHOICE(oct, OCT, BASEFIELD),
    CHOICE(left, LEFT, ADJUSTFIELD), CHOICE(right, RIGHT, ADJUSTFIELD), CHOICE(internal, INTERNAL, ADJUSTFIELD),
    CHOICE(fixed, FIXED, FLOATFIELD), CHOICE(scientific, SCIENTIFIC, FLOATFIELD),
    CHOICE(hexfloat, FLOATFIELD, FLOATFIELD), CHOICE(defaultfloat, 0, FLOATFIELD),
    CPP(struct __setting { char what; int value, field; }),
    CPP(__setting setw(int n) { return {'w', n}; }),
    CPP(__setting setprecision(int n) { return {'p', n}; }),
    CPP(__setting setfill(char c) { return {'c', c}; }),
    CPP(__setting setiosflags(int f) { return {'f', f, f}; }),
    CPP(__setting resetiosflags(int f) { return {'f', 0, f}; }),
    CPP(__setting setbase(int n) { return {'f', n == 8 ? ios::oct : n == 16 ? ios::hex : ios::dec, ios::basefield}; }),
    CPP(istream &getline(istream &in, string &s, char end = '\n') {
        if (!in.__ready(false)) return in;
        size_t at = in.__buffer.find(end, in.__read_at);
        s = in.__buffer.substr(in.__read_at, at - in.__read_at);
        in.__read_at += s.size() + (at != string::npos);
        if (at == string::npos) in.__state |= ios::eofbit;
        return in;
    }),
};

static const LangEntry ostream[] = {
    CPP(Self() {}),
    CPP(explicit Self(nullptr_t) {}),
    CPP(Self(const Self &) = delete("a stream cannot be copied|Pass it by reference.")),
    NATIVE(insert_text, 0, ostream &operator<<(const char *)),
    NATIVE(insert_text, 0, ostream &operator<<(const __chars &)),
    NATIVE(insert_text, 0, ostream &operator<<(char)),
    NATIVE(insert_text, 0, ostream &operator<<(signed char)),
    NATIVE(insert_text, 0, ostream &operator<<(unsigned char)),
    NATIVE(insert_number, 0, ostream &operator<<(int)),
    NATIVE(insert_number, 0, ostream &operator<<(unsigned)),
    NATIVE(insert_number, 0, ostream &operator<<(long)),
    NATIVE(insert_number, 0, ostream &operator<<(unsigned long)),
    NATIVE(insert_number, 0, ostream &operator<<(long long)),
    NATIVE(insert_number, 0, ostream &operator<<(unsigned long long)),
    NATIVE(insert_number, 0, ostream &operator<<(short)),
    NATIVE(insert_number, 0, ostream &operator<<(double)),
    NATIVE(insert_number, 0, ostream &operator<<(bool)),
    NATIVE(insert_number, 0, ostream &operator<<(const void *)),
    CPP(ostream &operator<<(nullptr_t) { return *this << "nullptr"; }),
    CPP(ostream &operator<<(ostream &(*f)(ostream &)) { return f(*this); }),
    CPP(ostream &operator<<(__setting s) {
        if (s.what == 'w') __width = s.value;
        else if (s.what == 'p') __precision = s.value;
        else if (s.what == 'c') __fill = s.value;
        else setf(s.value, s.field);
        return *this;
    }),
    CPP(ostream &write(const char *s, long n) { long w = width(0); *this << string_view(s, n); __width = w; return *this; }),
    CPP(ostream &put(char c) { return write(&c, 1); }),
    CPP(ostream &flush() { return *this; }),
    CPP(long tellp() { return __write_at; }),
    CPP(long width() const { return __width; }),
    CPP(long width(long n) { return std::exchange(__width, n); }),
    CPP(long precision() const { return __precision; }),
    CPP(long precision(long n) { return std::exchange(__precision, n); }),
    CPP(char fill() const { return __fill; }),
    CPP(char fill(char c) { return std::exchange(__fill, c); }),
    CPP(int flags() const { return __flags; }),
    CPP(int flags(int f) { return std::exchange(__flags, f); }),
    CPP(int setf(int f) { return flags(__flags | f); }),
    CPP(int setf(int f, int field) { return flags((__flags & ~field) | (f & field)); }),
    CPP(void unsetf(int f) { __flags &= ~f; }),
    CPP(void copyfmt(const Self &s) { __width = s.__width; __precision = s.__precision; __flags = s.__flags; __fill = s.__fill; }),
    CPP(bool good() const { return !__state; }),
    CPP(bool eof() const { return __state & eofbit; }),
    CPP(bool bad() const { return __state & badbit; }),
    CPP(bool fail() const { return __state & ~eofbit; }),
    CPP(bool operator!() const { return fail(); }),
    CPP(explicit operator bool() const { return !fail(); }),
    CPP(void clear(int state = 0) { __state = state; }),
    CPP(void setstate(int state) { __state |= state; }),
    CPP(void tie(ostream *) {}),
    CPP(static bool sync_with_stdio(bool = true) { return true; }),
    CPP(using fmtflags = int),
    CPP(enum __flag { boolalpha = 1, dec = 2, fixed = 4, hex = 8, internal = 16, left = 32, oct = 64, right = 128,
                      scientific = 256, showbase = 512, showpoint = 1024, showpos = 2048, skipws = 4096, unitbuf = 8192,
                      uppercase = 16384, adjustfield = 176, basefield = 74, floatfield = 260, goodbit = 0, badbit = 1,
                      eofbit = 2, failbit = 4 }),
};

static const LangEntry istream[] = {
    CPP(int peek() { if (__read_at < __buffer.size()) return __buffer[__read_at] & 255; __state |= eofbit; return -1; }),
    CPP(void __skip_space() { while (isspace(peek())) __read_at++; }),
    CPP(bool __ready(bool skips = true) {
        if (!__state && skips && __flags & skipws) __skip_space();
        if (__state || peek() < 0) __state |= failbit;
        return !__state;
    }),
    CPP(int get() { return __ready(false) ? __buffer[__read_at++] & 255 : -1; }),
    CPP(istream &get(char &c) { if (__ready(false)) c = get(); return *this; }),
    CPP(istream &unget() { __read_at--; return *this; }),
    CPP(istream &ignore(long n = 1, int end = -1) { while (n-- && peek() >= 0 && get() != end) {} return *this; }),
    CPP(long tellg() { return __read_at; }),
    CPP(istream &seekg(long at) { __read_at = at; __state &= ~eofbit; return *this; }),
    CPP(istream &operator>>(char &c) { if (__ready()) c = get(); return *this; }),
    CPP(istream &operator>>(string &s) {
        if (__ready()) for (s.clear(); peek() >= 0 && !isspace(peek());) s += get();
        return *this;
    }),
    CPP(template<class T> requires(is_arithmetic_v<T>) istream &operator>>(T &n) {
        if (!__ready()) return *this;
        const char *start = __buffer.c_str() + __read_at;
        char *end;
        int base = __flags & hex ? 16 : __flags & oct ? 8 : 10;
        if constexpr (is_floating_point_v<T>) n = strtod(start, &end);
        else if constexpr (T(-1) > 0 && sizeof(T) > 1) n = strtoul(start, &end, base);
        else {
            long wide = strtol(start, &end, base);
            n = std::clamp<long>(wide, numeric_limits<T>::min(), numeric_limits<T>::max());
            if (n != wide) __state |= failbit;
        }
        if (end == start) __state |= failbit;
        __read_at += end - start;
        peek();
        return *this;
    }),
    CPP(istream &operator>>(ostream &(*f)(ostream &)) { f(*this); return *this; }),
};

static const LangEntry string_stream[] = {
    CPP(Self() {}),
    CPP(explicit Self(const string &s) { str(s); }),
    CPP(string str() const { return __buffer; }),
    CPP(string_view view() const { return __buffer; }),
    CPP(void str(const string &s) { __buffer = s; __read_at = __write_at = 0; }),
};

DEFINE_LIBRARY(std_stream,
    LANG_SECTION("std", streams),
    LANG_SECTION("std::ostream", ostream),
    LANG_SECTION("std::istream", istream),
    LANG_SECTION("std::stringstream std::ostringstream std::istringstream", string_stream));
// clang-format on
