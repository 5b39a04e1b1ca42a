// <iostream>, <iomanip> and <sstream>. ostream holds the formatting state, and is ios as well. In input.hpp,
// __buffered adds a buffer to that, and istream reads from it. The string streams add str().
#pragma once

namespace std {

template <class Char> struct char_traits {
    static constexpr size_t length(const Char *s) {
        size_t n = 0;
        while (s[n]) n++;
        return n;
    }
    static constexpr int eof() { return -1; }
};

// For an operator<< that is written for any stream. Every one of these is the base of an ostream.
template <class Char, class Traits = char_traits<Char>> struct basic_ostream {
    operator ostream &() { return *(ostream *)this; }
    template <class T> ostream &operator<<(const T &x) { return *(ostream *)this << x; }
    ostream &operator<<(ostream &(*f)(ostream &)) { return f(*(ostream *)this); }
    ostream &write(const Char *s, long n) {
        static_assert(sizeof(Char) == 1, "unsupported|streams of wide characters are not supported here");
        return ((ostream *)this)->write(s, n);
    }
    ostream &put(Char c) { return write(&c, 1); }
};

[[shown_by(show_stream)]] struct ostream : basic_ostream<char> {
    long __width = 0, __precision = 6;
    size_t __write_at = 0;
    int __flags = 4098;
    char __fill = ' ';
    bool __has_buffer = false;
    short __state = 0;

    ostream() {}
    explicit ostream(nullptr_t) {}
    ostream(const Self &) = delete ("not-allowed|a stream cannot be copied|Pass it by reference.");
    ostream(Self &&) = default;
    Self &operator=(Self &&) = default;
    [[native(insert_text)]] ostream &operator<<(const char *);
    ostream &operator<<(const unsigned char *s) { return *this << (const char *)s; }
    [[native(insert_text)]] ostream &operator<<(const __chars &);
    [[native(insert_text)]] ostream &operator<<(char);
    [[native(insert_text)]] ostream &operator<<(signed char);
    [[native(insert_text)]] ostream &operator<<(unsigned char);
    [[native(insert_number)]] ostream &operator<<(int);
    [[native(insert_number)]] ostream &operator<<(unsigned);
    [[native(insert_number)]] ostream &operator<<(long);
    [[native(insert_number)]] ostream &operator<<(unsigned long);
    [[native(insert_number)]] ostream &operator<<(long long);
    [[native(insert_number)]] ostream &operator<<(unsigned long long);
    [[native(insert_number)]] ostream &operator<<(short);
    [[native(insert_number)]] ostream &operator<<(double);
    [[native(insert_number)]] ostream &operator<<(bool);
    [[native(insert_number)]] ostream &operator<<(const void *);
    ostream &operator<<(__unread buffer) { return *this << buffer.take(); }
    ostream &operator<<(nullptr_t) { return *this << "nullptr"; }
    ostream &operator<<(ostream &(*f)(ostream &)) { return f(*this); }
    ostream &operator<<(__setting s) {
        if (s.what == 'w')
            __width = s.value;
        else if (s.what == 'p')
            __precision = s.value;
        else if (s.what == 'c')
            __fill = s.value;
        else
            setf(s.value, s.field);
        return *this;
    }
    ostream &write(const char *s, long n) {
        long w = width(0);
        *this << string_view(s, n);
        __width = w;
        return *this;
    }
    ostream &put(char c) { return write(&c, 1); }
    ostream &flush() { return *this; }
    // `<<` on a temporary string stream gives that stream.
    string str() const { return __has_buffer ? ((istream *)this)->__buffer : ""; }
    long tellp() { return __has_buffer ? ((istream *)this)->__tell(__write_at) : -1; }
    ostream &seekp(long offset, int origin = beg) {
        return __has_buffer ? ((istream *)this)->__seek(__write_at, offset, origin) : (setstate(failbit), *this);
    }
    long width() const { return __width; }
    long width(long n) { return std::exchange(__width, n); }
    long precision() const { return __precision; }
    long precision(long n) { return std::exchange(__precision, n); }
    char fill() const { return __fill; }
    char fill(char c) { return std::exchange(__fill, c); }
    int flags() const { return __flags; }
    int flags(int f) { return std::exchange(__flags, f); }
    int setf(int f) { return flags(__flags | f); }
    int setf(int f, int field) { return flags((__flags & ~field) | (f & field)); }
    void unsetf(int f) { __flags &= ~f; }
    void copyfmt(const Self &s) {
        __width = s.__width;
        __precision = s.__precision;
        __flags = s.__flags;
        __fill = s.__fill;
    }
    bool good() const { return !__state; }
    bool eof() const { return __state & eofbit; }
    bool bad() const { return __state & badbit; }
    bool fail() const { return __state & ~eofbit; }
    bool operator!() const { return fail(); }
    explicit operator bool() const { return !fail(); }
    int rdstate() const { return __state; }
    void clear(int state = 0) {
        __state = state;
        if (!__has_buffer || !(state & ((istream *)this)->__throws)) return;
        __offer<failure>("basic_ios::clear: iostream error");
        __fail("uncaught-exception", nullptr, "the stream has failed, which throws std::ios::failure");
    }
    void setstate(int state) { clear(__state | state); }
    void exceptions(int states) {
        if (__has_buffer) ((istream *)this)->__throws = states;
        setstate(0);
    }
    using failure = __stream_failure;
    using iostate = int;
    using seekdir = int;
    using pos_type = long;
    using off_type = long;
    void tie(ostream *) {}
    static bool sync_with_stdio(bool = true) { return true; }
    using fmtflags = int;
    using openmode = int;
    enum __flag {
        boolalpha = 1,
        dec = 2,
        fixed = 4,
        hex = 8,
        internal = 16,
        left = 32,
        oct = 64,
        right = 128,
        scientific = 256,
        showbase = 512,
        showpoint = 1024,
        showpos = 2048,
        skipws = 4096,
        unitbuf = 8192,
        uppercase = 16384,
        adjustfield = 176,
        basefield = 74,
        floatfield = 260,
        goodbit = 0,
        badbit = 1,
        eofbit = 2,
        failbit = 4,
        app = 1,
        ate = 2,
        binary = 4,
        in = 8,
        out = 16,
        trunc = 32,
        beg = 0,
        cur = 1,
        end = 2
    };
};

[[shown_by(show_stream)]] struct stringstream : istream {};
[[shown_by(show_stream)]] struct ostringstream : __buffered {};
[[shown_by(show_stream)]] struct istringstream : istream {};
using iostream = istream;
template <class Char, class Traits = void> using basic_istream = __if(__is_same(Char, char), istream, __wide_stream);
struct __wide_stream {};
using ios = ostream;
using ios_base = ostream;
template <class Char, class Traits = void> using basic_ios = ostream;
using streamsize = long;
using streampos = long;
using streamoff = long;
struct __stream_failure : runtime_error {
    explicit Self(const string &text) : runtime_error(text) {}
};
ostream cout;
ostream cerr;
ostream clog;
istream cin;
[[native(end_line)]] ostream &endl(ostream &);
ostream &ends(ostream &s) { return s.put(0); }
ostream &flush(ostream &stream) { return stream; }
ostream &unitbuf(ostream &stream) { return stream; }
ostream &nounitbuf(ostream &stream) { return stream; }
ostream &boolalpha(ostream &stream) { return stream.setf(ios::boolalpha), stream; }
ostream &noboolalpha(ostream &stream) { return stream.unsetf(ios::boolalpha), stream; }
ostream &showbase(ostream &stream) { return stream.setf(ios::showbase), stream; }
ostream &noshowbase(ostream &stream) { return stream.unsetf(ios::showbase), stream; }
ostream &showpoint(ostream &stream) { return stream.setf(ios::showpoint), stream; }
ostream &noshowpoint(ostream &stream) { return stream.unsetf(ios::showpoint), stream; }
ostream &showpos(ostream &stream) { return stream.setf(ios::showpos), stream; }
ostream &noshowpos(ostream &stream) { return stream.unsetf(ios::showpos), stream; }
ostream &uppercase(ostream &stream) { return stream.setf(ios::uppercase), stream; }
ostream &nouppercase(ostream &stream) { return stream.unsetf(ios::uppercase), stream; }
ostream &skipws(ostream &stream) { return stream.setf(ios::skipws), stream; }
ostream &noskipws(ostream &stream) { return stream.unsetf(ios::skipws), stream; }
ostream &dec(ostream &stream) { return stream.setf(ios::dec, ios::basefield), stream; }
ostream &hex(ostream &stream) { return stream.setf(ios::hex, ios::basefield), stream; }
ostream &oct(ostream &stream) { return stream.setf(ios::oct, ios::basefield), stream; }
ostream &left(ostream &stream) { return stream.setf(ios::left, ios::adjustfield), stream; }
ostream &right(ostream &stream) { return stream.setf(ios::right, ios::adjustfield), stream; }
ostream &internal(ostream &stream) { return stream.setf(ios::internal, ios::adjustfield), stream; }
ostream &fixed(ostream &stream) { return stream.setf(ios::fixed, ios::floatfield), stream; }
ostream &scientific(ostream &stream) { return stream.setf(ios::scientific, ios::floatfield), stream; }
ostream &hexfloat(ostream &stream) { return stream.setf(ios::floatfield, ios::floatfield), stream; }
ostream &defaultfloat(ostream &stream) { return stream.unsetf(ios::floatfield), stream; }
struct __setting {
    char what;
    int value, field;
};
__setting setw(int n) { return {'w', n}; }
__setting setprecision(int n) { return {'p', n}; }
__setting setfill(char c) { return {'c', c}; }
__setting setiosflags(int f) { return {'f', f, f}; }
__setting resetiosflags(int f) { return {'f', 0, f}; }
__setting setbase(int n) { return {'f', n == 8 ? ios::oct : n == 16 ? ios::hex : ios::dec, ios::basefield}; }

[[members_of(stringstream, ostringstream, istringstream)]] struct string_stream_members {
    Self() {}
    explicit Self(int mode) {}
    explicit Self(const string &s, int mode = 0) {
        str(s);
        if (mode & (ios::ate | ios::app)) __write_at = s.size();
    }
    string str() const { return __buffer; }
    string_view view() const { return __buffer; }
    void str(const string &s) {
        __buffer = s;
        __read_at = __write_at = 0;
    }
};

// What rdbuf() gives: the text that a stream has not yet read.
struct __unread {
    void *source; // an istream, which is in the library's part: naming it here would load that for every `<<`
    string_view take() const {
        istream *stream = (istream *)source;
        string_view text = stream->__buffer;
        return text.substr(std::min(std::exchange(stream->__read_at, text.size()), text.size()));
    }
};

} // namespace std
