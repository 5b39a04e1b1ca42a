// <bitset>.
#pragma once

namespace std {

struct __bit {
    unsigned long *__word, __mask;
    operator bool() const { return *__word & __mask; }
    bool operator~() const { return !(*__word & __mask); }
    Self &operator=(bool on) { return *__word = on ? *__word | __mask : *__word & ~__mask, *this; }
    Self &operator=(const Self &b) { return *this = (bool)b; }
    Self &flip() { return *this = ~*this; }
};

template <size_t N> [[shown_by(show_bitset)]] struct bitset {
    unsigned long __words[(N + 63) / 64] = {};

    using reference = __bit;
    constexpr bitset() {}
    constexpr bitset(unsigned long long bits) { __words[0] = N < 64 ? bits & ((1UL << N % 64) - 1) : bits; }
    explicit bitset(const string &digits) {
        size_t n = std::min(N, digits.size());
        for (size_t i = 0; i < n; i++) set(i, digits[n - 1 - i] == '1');
    }
    __bit operator[](size_t i) {
        if (i >= N) __fail("out-of-range", nullptr, "bit %zu is out of range for a bitset of size %zu", i, N);
        return {__words + i / 64, 1UL << i % 64};
    }
    bool operator[](size_t i) const { return (*(Self *)this)[i]; }
    __bit __checked(size_t i) const {
        if (i >= N) __offer_range("bitset::test: __position (which is %zu) >= _Nb (which is %zu)", i, N);
        return (*(Self *)this)[i];
    }
    bool test(size_t i) const { return __checked(i); }
    Self &set(size_t i, bool on = true) { return __checked(i) = on, *this; }
    Self &reset(size_t i) { return set(i, false); }
    Self &flip(size_t i) { return __checked(i).flip(), *this; }
    Self &set() { return reset().flip(); }
    Self &reset() { return *this = Self(); }
    Self &flip() {
        for (auto &word : __words) word = ~word;
        if (N % 64) __words[(N - 1) / 64] &= (1UL << N % 64) - 1;
        return *this;
    }
    constexpr size_t size() const { return N; }
    size_t count() const {
        size_t n = 0;
        for (auto word : __words)
            for (; word; word &= word - 1) n++;
        return n;
    }
    bool any() const { return count(); }
    bool none() const { return !count(); }
    bool all() const { return count() == N; }
    unsigned long to_ulong() const {
        if (N > 64 && (*this >> 64).any()) __offer<overflow_error>("_Base_bitset::_M_do_to_ulong");
        if (N > 64 && (*this >> 64).any())
            __fail("uncaught-exception", nullptr,
                   "this bitset does not fit in an integer, which throws std::overflow_error");
        return __words[0];
    }
    unsigned long long to_ullong() const { return to_ulong(); }
    string to_string(char zero = '0', char one = '1') const {
        string digits;
        for (size_t i = N; i--;) digits += (*this)[i] ? one : zero;
        return digits;
    }
    bool operator==(const Self &b) const { return !memcmp(__words, b.__words, sizeof __words); }
    Self operator~() const { return Self(*this).flip(); }
    Self &operator&=(const Self &b) {
        for (size_t i = 0; i * 64 < N; i++) __words[i] &= b.__words[i];
        return *this;
    }
    Self operator&(const Self &b) const { return Self(*this) &= b; }
    Self &operator|=(const Self &b) {
        for (size_t i = 0; i * 64 < N; i++) __words[i] |= b.__words[i];
        return *this;
    }
    Self operator|(const Self &b) const { return Self(*this) |= b; }
    Self &operator^=(const Self &b) {
        for (size_t i = 0; i * 64 < N; i++) __words[i] ^= b.__words[i];
        return *this;
    }
    Self operator^(const Self &b) const { return Self(*this) ^= b; }
    Self __moved(size_t from, size_t to) const {
        Self moved;
        for (; from < N && to < N; from++, to++) moved[to] = (*this)[from];
        return moved;
    }
    Self operator<<(size_t n) const { return __moved(0, n); }
    Self operator>>(size_t n) const { return __moved(n, 0); }
    Self &operator<<=(size_t n) { return *this = *this << n; }
    Self &operator>>=(size_t n) { return *this = *this >> n; }
    friend ostream &operator<<(ostream &out, const Self &bits) { return out << bits.to_string(); }
};

} // namespace std
