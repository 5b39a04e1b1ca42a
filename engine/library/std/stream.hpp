// <iostream>, <iomanip> and <sstream>. The classes form one line: ostream holds
// the formatting state (and is ios as well), istream adds a buffer, and the string streams add str().
#pragma once

namespace std {

[[shown_by(show_stream)]] struct ostream {
    long __width = 0, __precision = 6;
    size_t __write_at = 0;
    int __flags = 4098;
    char __fill = ' ';
    bool __has_buffer = false;
    short __state = 0;

    ostream() {}
    explicit ostream(nullptr_t) {}
    ostream(const Self &) = delete ("not-allowed|a stream cannot be copied|Pass it by reference.");
    [[native(insert_text)]] ostream &operator<<(const char *);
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
    ostream &operator<<(__unread buffer) { return *this << buffer.text; }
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
    long tellp() { return __write_at; }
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
    void clear(int state = 0) { __state = state; }
    void setstate(int state) { __state |= state; }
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
        trunc = 32
    };
};

[[shown_by(show_stream)]] struct istream : ostream {
    string __buffer;
    size_t __read_at = 0;
    Self() { __has_buffer = true; }

    int peek() {
        if (__read_at < __buffer.size()) return __buffer[__read_at] & 255;
        __state |= eofbit;
        return -1;
    }
    void __skip_space() {
        while (isspace(peek())) __read_at++;
    }
    bool __ready(bool skips = true) {
        if (!__state && skips && __flags & skipws) __skip_space();
        if (__state || peek() < 0) __state |= failbit;
        return !__state;
    }
    int get() { return __ready(false) ? __buffer[__read_at++] & 255 : -1; }
    istream &get(char &c) {
        if (__ready(false)) c = get();
        return *this;
    }
    istream &unget() {
        __read_at--;
        return *this;
    }
    istream &ignore(long n = 1, int end = -1) {
        while (n-- && peek() >= 0 && get() != end) {
        }
        return *this;
    }
    istream &read(char *to, long n) {
        while (n-- && get(*to++)) {
        }
        return *this;
    }
    __unread rdbuf() { return {string_view(__buffer).substr(std::exchange(__read_at, __buffer.size()))}; }
    long tellg() { return __read_at; }
    istream &seekg(long at) {
        __read_at = at;
        __state &= ~eofbit;
        return *this;
    }
    istream &operator>>(char &c) {
        if (__ready()) c = get();
        return *this;
    }
    istream &operator>>(signed char &c) { return *this >> (char &)c; }
    istream &operator>>(unsigned char &c) { return *this >> (char &)c; }
    istream &operator>>(string &s) {
        if (__ready())
            for (s.clear(); peek() >= 0 && !isspace(peek());) s += get();
        return *this;
    }
    template <class T>
    requires(is_arithmetic_v<T>) istream &operator>>(T &n) {
        if (!__ready()) return *this;
        const char *start = __buffer.c_str() + __read_at;
        char *end;
        int base = __flags & hex ? 16 : __flags & oct ? 8 : 10;
        if constexpr (is_floating_point_v<T>)
            n = strtod(start, &end);
        else if constexpr (T(-1) > 0 && sizeof(T) > 1)
            n = strtoul(start, &end, base);
        else {
            long wide = strtol(start, &end, base);
            n = std::clamp<long>(wide, numeric_limits<T>::min(), numeric_limits<T>::max());
            if (n != wide) __state |= failbit;
        }
        if (end == start) __state |= failbit;
        __read_at += end - start;
        peek();
        return *this;
    }
    istream &operator>>(ostream &(*f)(ostream &)) {
        f(*this);
        return *this;
    }
};
[[shown_by(show_stream)]] struct stringstream : istream {};
[[shown_by(show_stream)]] struct ostringstream : istream {};
[[shown_by(show_stream)]] struct istringstream : istream {};
using iostream = istream;
using ios = ostream;
using ios_base = ostream;
using streamsize = long;
ostream cout;
ostream cerr;
ostream clog;
istream cin;
[[native(end_line)]] ostream &endl(ostream &);
ostream &ends(ostream &s) { return s.put(0); }
ostream &ws(ostream &s) {
    ((istream &)s).__skip_space();
    return s;
}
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
struct __unread {
    string_view text;
};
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
istream &getline(istream &in, string &s, char end = '\n') {
    if (!in.__ready(false)) return in;
    size_t at = in.__buffer.find(end, in.__read_at);
    s = in.__buffer.substr(in.__read_at, at - in.__read_at);
    in.__read_at += s.size() + (at != string::npos);
    if (at == string::npos) in.__state |= ios::eofbit;
    return in;
}

[[members_of(stringstream, ostringstream, istringstream)]] struct string_stream_members {
    Self() {}
    explicit Self(const string &s) { str(s); }
    string str() const { return __buffer; }
    string_view view() const { return __buffer; }
    void str(const string &s) {
        __buffer = s;
        __read_at = __write_at = 0;
    }
};

} // namespace std
