// Reading from a stream, and the iterators over streams. stream.hpp describes the classes.
#pragma once

namespace std {

// Gives how many characters the number takes. One that does not fit becomes the nearest that does.
template <class T> size_t __read_number(const char *start, int base, T &n, bool &fits) {
    char *end;
    int before = std::exchange(__errno(), 0);
    if constexpr (is_floating_point_v<T>) {
        T read = sizeof n == 4 ? strtof(start, &end) : strtod(start, &end);
        fits = !__errno() || isfinite(read);
        n = fits ? read : copysign(numeric_limits<T>::max(), read);
    } else if constexpr (is_signed_v<T>) {
        long read = strtol(start, &end, base);
        n = std::clamp<long>(read, numeric_limits<T>::min(), numeric_limits<T>::max());
        fits = n == read && !__errno();
    } else {
        size_t read = strtoul(start, &end, base);
        fits = (*start == '-' ? -read : read) <= numeric_limits<T>::max() && !__errno();
        n = fits ? read : numeric_limits<T>::max();
    }
    __errno() = before;
    return end - start;
}

// A stream that only writes is no istream, since overloads may tell the two apart.
[[shown_by(show_stream)]] struct __buffered : ostream {
    string __buffer;
    size_t __read_at = 0, __taken = 0;
    size_t __sought = -1; // a file has one position for reading and writing: where both were last put; else -1
    int __throws = 0;
    Self() { __has_buffer = true; }
    __unread rdbuf() { return {this}; }
};

[[shown_by(show_stream)]] struct istream : __buffered {

    int __next() const { return __read_at < __buffer.size() ? __buffer[__read_at] & 255 : -1; }
    int __look() {
        if (__next() < 0) setstate(eofbit);
        return __next();
    }
    void __skip_space() {
        while (isspace(__look())) __read_at++;
    }
    bool __ready() {
        if (!__state && __flags & skipws) __skip_space();
        if (__state || __look() < 0) setstate(failbit);
        return !__state;
    }

    // Starts a read that skips nothing, and gives up to `n` characters, ending before `end`.
    string_view __take(size_t n, int end = -1) {
        __taken = 0;
        if (__state) return setstate(failbit), "";
        string_view rest = string_view(__buffer).substr(std::min(__read_at, __buffer.size())), part = rest.substr(0, n);
        if (end >= 0) part = part.substr(0, part.find(end));
        __read_at += __taken = part.size();
        if (rest.size() == __taken && (__taken < n || end >= 0)) __state |= eofbit;
        return part;
    }
    istream &__finish(bool has_failed) { return setstate(has_failed ? failbit : 0), *this; }

    // After a line: takes the character that ends it. False if that is not next, and the text has not ended either.
    bool __take_end(int end) {
        if (__state || __next() != end) return eof() && __taken;
        return __read_at++, ++__taken;
    }

    int peek() { return __take(0), __state ? -1 : __look(); }
    int get() {
        string_view one = __take(1);
        return __finish(!__taken), __taken ? one[0] & 255 : -1;
    }
    istream &get(char &c) {
        if (int read = get(); read >= 0) c = read;
        return *this;
    }
    istream &get(char *to, long n, char end = '\n') {
        string_view part = __take(n - 1, end & 255);
        ((char *)memcpy(to, part.data(), __taken))[__taken] = 0;
        return __finish(!__taken);
    }
    istream &getline(char *to, long n, char end = '\n') {
        string_view part = __take(n - 1, end & 255);
        ((char *)memcpy(to, part.data(), __taken))[__taken] = 0;
        return __finish(!__take_end(end & 255));
    }
    istream &read(char *to, long n) {
        string_view part = __take(n);
        return memcpy(to, part.data(), __taken), __finish(__taken < n);
    }
    istream &ignore(long n = 1, int end = -1) {
        if (__take(n, end).size() < n) __take_end(end);
        return __finish(false);
    }
    long gcount() const { return __taken; }
    istream &unget() {
        __state &= ~eofbit;
        if (__state || !__read_at) return setstate(__state ? failbit : badbit), *this;
        return __read_at--, *this;
    }
    istream &putback(char c) {
        if (unget()) __buffer[__read_at] = c;
        return *this;
    }

    long __tell(size_t own) const {
        return fail() ? -1 : !~__sought ? own : __read_at != __sought ? __read_at : __write_at;
    }
    istream &__seek(size_t &own, long offset, int origin) {
        __state &= ~eofbit;
        size_t at = offset + (origin == end ? __buffer.size() : origin == cur ? __tell(own) : 0);
        if (fail() || long(at) < 0 || (!~__sought && at > __buffer.size())) return __finish(true);
        if (~__sought) __sought = __read_at = __write_at = at;
        return own = at, *this;
    }
    long tellg() { return __finish(__state).__tell(__read_at); }
    istream &seekg(long offset, int origin = beg) { return __seek(__read_at, offset, origin); }

    istream &operator>>(char &c) {
        if (__ready()) c = __buffer[__read_at++];
        return *this;
    }
    istream &operator>>(signed char &c) { return *this >> (char &)c; }
    istream &operator>>(unsigned char &c) { return *this >> (char &)c; }
    istream &operator>>(string &s) {
        if (!__ready()) return *this;
        size_t most = __width > 0 ? __width : -1;
        for (s.clear(), __width = 0; s.size() < most && __look() >= 0 && !isspace(__next());)
            s += __buffer[__read_at++];
        return *this;
    }
    template <size_t N> istream &operator>>(char (&to)[N]) {
        string word;
        if (__width <= 0 || __width > N) __width = N;
        __width--;
        if (*this >> word) strcpy(to, word.c_str());
        return *this;
    }
    istream &operator>>(const __quoted &text) { return text.__read(*this); }
    istream &operator>>(bool &b) {
        if (!__ready()) return *this;
        if (!(__flags & boolalpha)) {
            long n;
            *this >> n;
            return b = n, __finish(n != b);
        }
        const char *word = (b = __next() == 't') ? "true" : "false";
        while (*word && __look() == *word) word++, __read_at++;
        return b &= !*word, __finish(*word);
    }
    template <class T>
    requires(is_arithmetic_v<T>) istream &operator>>(T &n) {
        if (!__ready()) return *this;
        // The C library would also take "inf", and a hexadecimal fraction.
        int base = __flags & hex ? 16 : __flags & oct ? 8 : __flags & dec ? 10 : 0;
        const char *allowed = is_floating_point_v<T> ? "+-.0123456789eE" : "+-0123456789abcdefxABCDEFX";
        string digits = __buffer.substr(__read_at, __buffer.find_first_not_of(allowed, __read_at) - __read_at);
        bool fits;
        size_t length = __read_number(digits.c_str(), base, n, fits);
        // An exponent without digits spoils the number.
        if (is_floating_point_v<T> && length && digits.find_first_of("eE") == length)
            length += 1 + (digits[length + 1] == '+' || digits[length + 1] == '-'), n = fits = false;
        __read_at += length;
        __look();
        return __finish(!length || !fits);
    }
    istream &operator>>(ostream &(*f)(ostream &)) { return f(*this), *this; }
    istream &operator>>(istream &(*f)(istream &)) { return f(*this); }
    istream &operator>>(__setting s) { return *this << s, *this; }
};

istream &getline(istream &in, string &s, char end = '\n') {
    bool was_good = in.good();
    string_view line = in.__take(-1, end & 255);
    if (was_good) s = line;
    return in.__finish(!was_good || !in.__take_end(end & 255));
}
istream &getline(istream &&in, string &s, char end = '\n') { return std::getline(in, s, end); }
istream &ws(istream &in) { return in.__skip_space(), in; }
template <class T> istream &operator>>(istream &&in, T &x) { return in >> x; }

// Each of these is the end if it has no stream, and can be gone through only once.
template <class T = char> struct istreambuf_iterator {
    istream *__stream = nullptr;
    Self() {}
    Self(istream &in) : __stream(&in) {}
    Self(__unread buffer) : __stream((istream *)buffer.source) {}
    bool __has_ended() const { return !__stream || __stream->__next() < 0; }
    T operator*() const { return __stream->__next(); }
    Self &operator++() { return __stream->__read_at++, *this; }
};
template <class T> struct istream_iterator {
    istream *__stream = nullptr;
    T __value = T();
    Self() {}
    Self(istream &in) : __stream(&in) { ++*this; }
    bool __has_ended() const { return !__stream || __stream->fail(); }
    const T &operator*() const { return __value; }
    Self &operator++() { return *__stream >> __value, *this; }
};
[[members_of(istreambuf_iterator, istream_iterator)]] struct input_iterator_members {
    bool operator==(const Self &b) const { return __has_ended() == b.__has_ended(); }
    bool operator!=(const Self &b) const { return !(*this == b); }
};
template <class T> struct ostream_iterator {
    ostream *__stream;
    const char *__after;
    Self(ostream &out, const char *after = "") : __stream(&out), __after(after) {}
    Self &operator*() { return *this; }
    Self &operator++() { return *this; }
    Self &operator++(int) { return *this; }
    Self &operator=(const T &x) { return *__stream << x << __after, *this; }
};

} // namespace std
