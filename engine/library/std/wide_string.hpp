// Strings of wchar_t, char8_t, char16_t and char32_t, with the common members. No stream takes them.
#pragma once

namespace std {

template <class C> struct __wide_view {
    const C *__data = nullptr;
    size_t __size = 0;

    Self() {}
    Self(const C *s, size_t n) : __data(s), __size(n) {}
    Self(const C *s) : Self(s, char_traits<C>::length(s)) {}
    const C *data() const { return __data; }
    size_t size() const { return __size; }
    const C &operator[](size_t i) const { return __data[i]; }
    void remove_prefix(size_t n) { *this = substr(n); }
    void remove_suffix(size_t n) { __size -= n; }
};

template <class C> struct __wide_string {
    vector<C> __units = vector<C>(1); // ends with a 0
    size_t __unused = 0;

    using iterator = C *;
    Self() {}
    Self(const C *s) { append(s); }
    Self(const C *s, size_t n) { append({s, n}); }
    explicit Self(__wide_view<C> s) { append(s); }
    Self(size_t n, C c) { resize(n, c); }
    Self(initializer_list<C> s) : Self(s.begin(), s.size()) {}
    template <class I>
    requires(!is_arithmetic_v<I>) Self(I a, I b) {
        for (; a != b; ++a) push_back(*a);
    }
    Self(const Self &) = default;
    Self(Self &&b) { swap(b); }
    Self &operator=(const Self &) = default;
    Self &operator=(Self &&b) { return clear(), swap(b), *this; }
    void swap(Self &b) { __units.swap(b.__units); }
    operator __wide_view<C>() const { return {data(), size()}; }
    C *data() { return __units.data(); }
    const C *data() const { return __units.data(); }
    const C *c_str() const { return data(); }
    size_t size() const { return __units.size() - 1; }
    C *begin() { return data(); }
    C *end() { return data() + size(); }
    C &operator[](size_t i) { return __units[i]; }
    const C &operator[](size_t i) const { return __units[i]; }
    void reserve(size_t n) { __units.reserve(n + 1); }
    void resize(size_t n, C c = 0) { __units.pop_back(), __units.resize(n, c), __units.push_back(0); }
    void clear() { resize(0); }
    void push_back(C c) { __units.back() = c, __units.push_back(0); }
    void pop_back() { erase(size() - 1); }
    Self &insert(size_t at, __wide_view<C> s) {
        vector<C> copy(s.begin(), s.end());
        return __units.insert(data() + at, copy.begin(), copy.end()), *this;
    }
    Self &erase(size_t at = 0, size_t n = npos) {
        return __units.erase(data() + at, data() + at + std::min(n, size() - at)), *this;
    }
    Self &append(__wide_view<C> s) { return insert(size(), s); }
    Self &operator+=(__wide_view<C> s) { return append(s); }
    Self &operator+=(C c) { return push_back(c), *this; }
    Self operator+(__wide_view<C> s) const { return Self(*this) += s; }
    Self operator+(C c) const { return Self(*this) += c; }
    friend Self operator+(const C *a, const Self &b) { return Self(a) += b; }
};

[[members_of(__wide_view, __wide_string)]] struct wide_text_members {
    using value_type = C;
    using size_type = size_t;
    using const_iterator = const C *;
    static constexpr size_t npos = -1;
    size_t length() const { return size(); }
    bool empty() const { return !size(); }
    const C *begin() const { return data(); }
    const C *end() const { return data() + size(); }
    const C &front() const { return (*this)[0]; }
    const C &back() const { return (*this)[size() - 1]; }
    Self substr(size_t at = 0, size_t n = npos) const {
        if (at <= size()) return Self(data() + at, std::min(n, size() - at));
        __offer_position("substr", at, size());
        __fail("out-of-range", nullptr, "position %zu is out of range for a string of length %zu", at, size());
    }
    size_t find(__wide_view<C> s, size_t at = 0) const {
        for (; at <= size() && s.size() <= size() - at; at++)
            if (std::equal(s.begin(), s.end(), data() + at)) return at;
        return npos;
    }
    size_t find(C c, size_t at = 0) const { return find({&c, 1}, at); }
    bool operator==(__wide_view<C> b) const { return std::equal(begin(), end(), b.begin(), b.end()); }
    bool operator<(__wide_view<C> b) const { return std::lexicographical_compare(begin(), end(), b.begin(), b.end()); }
    size_t hash_code() const { return __hash_text(string_view((const char *)data(), size() * sizeof(C))); }
};

using wstring = __wide_string<wchar_t>;
using u8string = __wide_string<char8_t>;
using u16string = __wide_string<char16_t>;
using u32string = __wide_string<char32_t>;
using wstring_view = __wide_view<wchar_t>;
using u8string_view = __wide_view<char8_t>;
using u16string_view = __wide_view<char16_t>;
using u32string_view = __wide_view<char32_t>;

} // namespace std
