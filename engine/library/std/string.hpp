// <string> and <string_view>. Both derive from __chars, which has the members that only read.
// A string's characters are always in a block of their own, NUL-terminated; an empty one may have none.
#pragma once

namespace std {

struct __chars {
    char *__data;
    size_t __size;

    using value_type = char;
    using iterator = char *;
    using const_iterator = const char *;
    static constexpr size_t npos = -1;
    size_t length() const { return __size; }
    char *begin() { return __data; }
    char *end() { return __data + __size; }
    const char *begin() const { return __data; }
    const char *end() const { return __data + __size; }
    char *data() { return __data ? __data : (char *)""; }
    const char *data() const { return __data ? __data : ""; }
    char &__char_at(size_t i, size_t end) const {
        if (i >= end)
            __fail("out-of-range", nullptr, "index %ld is out of range for a string of length %zu", i, __size);
        return ((char *)data())[i];
    }
    char &operator[](size_t i) { return __char_at(i, __size + 1); }
    const char &operator[](size_t i) const { return __char_at(i, __size + 1); }
    char &at(size_t i) {
        if (i >= __size)
            __offer_range("basic_string::at: __n (which is %zu) >= this->size() (which is %zu)", i, __size);
        return __char_at(i, __size);
    }
    const char &at(size_t i) const { return ((Self *)this)->at(i); }
    // Throws for a position past the end if that will be caught. If not, the native that gets it aborts.
    size_t __checked(size_t at, const char *member) const {
        if (at > __size) __offer_position(member, at, __size);
        return at;
    }
    [[native(string_part)]] string_view __part(size_t, size_t) const;
    [[native(string_equal)]] bool operator==(const __chars &) const;
    [[native(string_equal)]] bool operator==(const char *) const;
    [[native(string_unequal)]] bool operator!=(const __chars &) const;
    [[native(string_unequal)]] bool operator!=(const char *) const;
    [[native(string_less)]] bool operator<(const __chars &) const;
    [[native(string_less)]] bool operator<(const char *) const;
    [[native(string_at_most)]] bool operator<=(const __chars &) const;
    [[native(string_at_most)]] bool operator<=(const char *) const;
    [[native(string_greater)]] bool operator>(const __chars &) const;
    [[native(string_greater)]] bool operator>(const char *) const;
    [[native(string_at_least)]] bool operator>=(const __chars &) const;
    [[native(string_at_least)]] bool operator>=(const char *) const;
    [[native(string_compare)]] int compare(const __chars &) const;
    [[native(string_compare)]] int compare(const char *) const;
    int compare(size_t at, size_t n, string_view s) const { return __part(__checked(at, "compare"), n).compare(s); }
    [[native(string_find)]] size_t find(const __chars &, size_t = 0) const;
    [[native(string_find)]] size_t find(const char *, size_t = 0) const;
    [[native(string_find)]] size_t find(char, size_t = 0) const;
    [[native(string_find_first_of)]] size_t find_first_of(const __chars &, size_t = 0) const;
    [[native(string_find_first_of)]] size_t find_first_of(const char *, size_t = 0) const;
    [[native(string_find_first_of)]] size_t find_first_of(char, size_t = 0) const;
    [[native(string_find_first_not_of)]] size_t find_first_not_of(const __chars &, size_t = 0) const;
    [[native(string_find_first_not_of)]] size_t find_first_not_of(const char *, size_t = 0) const;
    [[native(string_find_first_not_of)]] size_t find_first_not_of(char, size_t = 0) const;
    [[native(string_rfind)]] size_t rfind(const __chars &, size_t = npos) const;
    [[native(string_rfind)]] size_t rfind(const char *, size_t = npos) const;
    [[native(string_rfind)]] size_t rfind(char, size_t = npos) const;
    [[native(string_find_last_of)]] size_t find_last_of(const __chars &, size_t = npos) const;
    [[native(string_find_last_of)]] size_t find_last_of(const char *, size_t = npos) const;
    [[native(string_find_last_of)]] size_t find_last_of(char, size_t = npos) const;
    [[native(string_find_last_not_of)]] size_t find_last_not_of(const __chars &, size_t = npos) const;
    [[native(string_find_last_not_of)]] size_t find_last_not_of(const char *, size_t = npos) const;
    [[native(string_find_last_not_of)]] size_t find_last_not_of(char, size_t = npos) const;
    template <class... A> int compare(size_t at, size_t n, string_view s, A... part) const {
        return compare(at, n, sizeof...(A) == 1 ? s.substr(0, (part + ...)) : s.substr(part...));
    }
    size_t copy(char *to, size_t n, size_t at = 0) const {
        string_view part = __part(__checked(at, "copy"), n);
        return memcpy(to, part.data(), part.size()), part.size();
    }
    size_t find(const char *s, size_t at, size_t n) const { return find(string_view(s, n), at); }
    template <class S> bool contains(const S &s) const { return find(s) != npos; }
    template <class S> bool starts_with(const S &s) const { return !rfind(s, 0); }
    template <class S> bool ends_with(const S &s) const {
        size_t n = (string() + s).size();
        return n <= __size && find(s, __size - n) != npos;
    }
};

[[shown_by(show_chars)]] struct string_view : __chars {
    constexpr string_view(const char *s, size_t n) : __chars{(char *)s, n} {}
    template <class C> string_view(C *a, C *b) : Self(a, size_t(b - a)) {}
    constexpr string_view() : Self(nullptr, 0) {}
    constexpr string_view(const char *s) : Self(s, strlen(s)) {}
    string_view(const string &s) : Self(s.data(), s.__size) {}
    string_view substr(size_t at = 0, size_t n = npos) const {
        if (at > __size)
            __offer_range("basic_string_view::substr: __pos (which is %zu) > __size (which is %zu)", at, __size);
        return __part(at, n);
    }
    const char *data() const { return __data; }
    void remove_prefix(size_t n) { *this = __part(n, npos); }
    void remove_suffix(size_t n) { __size = __part(n, npos).__size; }
};

[[shown_by(show_chars)]] struct string : __chars {
    size_t __capacity, __unused;

    [[native(construct_empty_string)]] string();
    [[native(construct_string)]] string(const char *);
    [[native(construct_string)]] string(const Self &);
    [[native(construct_string)]] explicit string(const string_view &);
    [[native(move_construct_string)]] string(Self &&);
    string(const char *s, size_t n) : Self(string_view(s, n)) {}
    string(const __chars &s, size_t at, size_t n = npos) : Self(s.__part(s.__checked(at, "basic_string"), n)) {}
    string(const char *s, size_t at, size_t n) : Self(string_view(s), at, n) {}
    string(size_t n, char c) : Self() { __capacity = n > 15 ? n : 15, resize(n, c); }
    string(initializer_list<char> s) : Self(s.begin(), s.size()) {}
    template <class I>
    requires(!is_arithmetic_v<I>) string(I a, I b) : Self() {
        for (; a != b; ++a) *this += *a;
    }
    [[native(destroy_string)]] ~string();
    [[native(string_assign)]] Self &operator=(const Self &);
    [[native(move_assign_string)]] Self &operator=(Self &&);
    Self &operator=(initializer_list<char> s) { return *this = Self(s); }
    [[native(string_assign)]] Self &operator=(const __chars &);
    [[native(string_assign)]] Self &operator=(const char *);
    [[native(string_assign)]] Self &operator=(char);
    [[native(string_append)]] Self &operator+=(const __chars &);
    [[native(string_append)]] Self &operator+=(const char *);
    [[native(string_append)]] Self &operator+=(char);
    [[native(concatenate)]] Self operator+(const __chars &) const;
    [[native(concatenate)]] Self operator+(const char *) const;
    [[native(concatenate)]] Self operator+(char) const;
    template <class T>
    requires(is_arithmetic_v<T>) Self operator+(T) const =
        delete ("no-matching-call|a number cannot be added to a string|Convert it with std::to_string.");
    [[native(string_assign)]] Self &assign(const __chars &);
    [[native(string_assign)]] Self &assign(const char *);
    [[native(string_append)]] Self &append(const __chars &);
    [[native(string_append)]] Self &append(const char *);
    [[native(string_replace)]] Self &__replace(size_t, size_t, const __chars &);
    [[native(string_replace)]] Self &__replace(size_t, size_t, const char *);
    Self &replace(size_t at, size_t n, const __chars &s) { return __replace(__checked(at, "replace"), n, s); }
    Self &replace(size_t at, size_t n, const char *s) { return __replace(__checked(at, "replace"), n, s); }
    Self &insert(size_t at, const __chars &s) { return replace(at, 0, s); }
    Self &insert(size_t at, const char *s) { return replace(at, 0, s); }
    [[native(string_append)]] void push_back(char);
    [[native(string_reserve)]] void reserve(size_t);
    template <class A, class B, class... C> Self &assign(const A &a, const B &b, C... c) {
        return *this = Self(a, b, c...);
    }
    template <class A, class B, class... C> Self &append(const A &a, const B &b, C... c) {
        return *this += Self(a, b, c...);
    }
    Self &operator+=(initializer_list<char> s) { return *this += Self(s); }
    Self &append(initializer_list<char> s) { return *this += s; }
    Self &assign(initializer_list<char> s) { return *this = s; }
    char *insert(const char *at, initializer_list<char> s) { return insert(at, s.begin(), s.end()); }
    template <class A, class B, class... C> Self &insert(size_t at, const A &a, const B &b, C... c) {
        return insert(at, Self(a, b, c...));
    }
    template <class A, class B, class... C> Self &replace(size_t at, size_t n, const A &a, const B &b, C... c) {
        return replace(at, n, Self(a, b, c...));
    }
    template <class P> char *insert(P *at, char c) {
        long i = at - __data;
        insert(i, 1, c);
        return __data + i;
    }
    template <class P, class... A> char *insert(P *at, const A &...a) {
        long i = at - __data;
        insert(i, Self(a...));
        return __data + i;
    }
    template <class P, class... A> Self &replace(P *a, const char *b, const A &...s) {
        return replace(a - __data, b - a, Self(s...));
    }
    Self &erase(size_t at = 0, size_t n = npos) { return __replace(__checked(at, "erase"), n, ""); }
    char *erase(const char *a, const char *b) {
        erase(a - __data, b - a);
        return (char *)a;
    }
    char *erase(const char *at) { return erase(at, at + 1); }
    void pop_back() {
        __need_item("pop_back");
        erase(__size - 1);
    }
    void clear() { erase(); }
    void resize(size_t n, char c = 0) {
        if (n <= __size) return (void)erase(n);
        reserve(n);
        push_back(c);
        memset(end(), c, n - __size);
        __data[__size = n] = 0;
    }
    void swap(Self &s) { __swap_bytes(this, &s, sizeof s); }
    void shrink_to_fit() { Self(*this).swap(*this); }
    size_t capacity() const { return __capacity < 15 ? 15 : __capacity; }
    const char *c_str() const { return __data ? __data : ""; }
    Self substr(size_t at = 0, size_t n = npos) const { return Self(__part(__checked(at, "substr"), n)); }
};
template <class C, class... Ignored> using basic_string = __if(__is_same(C, char), string, __wide_string<C>);
template <class C, class... Ignored> using basic_string_view = __if(__is_same(C, char), string_view, __wide_view<C>);
[[native(concatenate)]] string operator+(const char *, const __chars &);
[[native(concatenate)]] string operator+(char, const __chars &);
[[native(string_equal)]] bool operator==(const char *, const __chars &);
[[native(string_unequal)]] bool operator!=(const char *, const __chars &);
[[native(string_less)]] bool operator<(const char *, const __chars &);
[[native(string_at_most)]] bool operator<=(const char *, const __chars &);
[[native(string_greater)]] bool operator>(const char *, const __chars &);
[[native(string_at_least)]] bool operator>=(const char *, const __chars &);
[[native(number_to_string)]] string to_string(int);
[[native(number_to_string)]] string to_string(unsigned);
[[native(number_to_string)]] string to_string(long);
[[native(number_to_string)]] string to_string(unsigned long);
[[native(number_to_string)]] string to_string(long long);
[[native(number_to_string)]] string to_string(unsigned long long);
[[native(number_to_string)]] string to_string(double);
template <class T> T __parse(const string &s, size_t *used, int base, T n, const char *name) {
    const char *start = s.c_str();
    char *end;
    int before = std::exchange(__errno(), 0);
    if constexpr (is_floating_point_v<T>)
        n = sizeof n == 4 ? strtof(start, &end) : strtod(start, &end);
    else if constexpr (T(-1) > 0)
        n = strtoul(start, &end, base);
    else if (long wide = strtol(start, &end, base); (n = wide) != wide)
        __errno() = 34;
    if (std::exchange(__errno(), before))
        __offer<out_of_range>(name),
            __fail("uncaught-exception", nullptr,
                   "\"%.40s\" is out of range for this type, which throws std::out_of_range", start);
    if (end == start)
        __offer<invalid_argument>(name), __fail("uncaught-exception", nullptr,
                                                "\"%.40s\" is not a number, which throws std::invalid_argument", start);
    if (used) *used = end - start;
    return n;
}
int stoi(const string &s, size_t *used = nullptr, int base = 10) { return __parse(s, used, base, (int)0, "stoi"); }
long stol(const string &s, size_t *used = nullptr, int base = 10) { return __parse(s, used, base, (long)0, "stol"); }
long long stoll(const string &s, size_t *used = nullptr, int base = 10) {
    return __parse(s, used, base, (long long)0, "stoll");
}
unsigned long stoul(const string &s, size_t *used = nullptr, int base = 10) {
    return __parse(s, used, base, (unsigned long)0, "stoul");
}
unsigned long long stoull(const string &s, size_t *used = nullptr, int base = 10) {
    return __parse(s, used, base, (unsigned long long)0, "stoull");
}
float stof(const string &s, size_t *used = nullptr) { return __parse(s, used, 0, (float)0, "stof"); }
double stod(const string &s, size_t *used = nullptr) { return __parse(s, used, 0, (double)0, "stod"); }

} // namespace std
