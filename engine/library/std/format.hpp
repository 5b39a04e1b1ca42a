// <format>, <print> and <charconv>. A format is checked when it is used, where a compiler would check it beforehand.
#pragma once

namespace std {

struct format_error : runtime_error {
    explicit Self(const string &text) : runtime_error(text) {}
};
void __bad_format(const char *what) {
    __offer<format_error>(what);
    __fail("invalid-argument", "Write {} for each argument, and {{ or }} for a brace.", "the format is not valid: %s",
           what);
}

// The fewest significant digits that read back as the same number, in plain or scientific notation as is shorter.
template <class T> string __shortest(T x) {
    char text[400];
    int digits = 0;
    do sprintf(text, "%.*e", digits, x);
    while (isfinite(x) && (sizeof x == 4 ? strtof(text, nullptr) : strtod(text, nullptr)) != x && ++digits);
    string scientific = text;
    if (isfinite(x)) sprintf(text, "%.*f", std::max(digits - atoi(strchr(text, 'e') + 1), 0), x);
    return strlen(text) <= scientific.size() ? text : scientific;
}
string __digits(size_t n, int base) {
    return (n >= base ? __digits(n / base, base) : "") + "0123456789abcdefghijklmnopqrstuvwxyz"[n % base];
}

struct __format_argument {
    const void *value;
    void (*write)(const void *value, format_parse_context &, format_context &);
    long integer; // for a width or a precision; -1 if it cannot be one
};
using format_args = vector<__format_argument>;

struct format_parse_context {
    const char *__at, *__end;
    int __next; // argument; -1 once the format has numbered one itself

    using iterator = const char *;
    using const_iterator = const char *;
    constexpr const char *begin() const { return __at; }
    constexpr const char *end() const { return __end; }
    constexpr void advance_to(const char *at) { __at = at; }
    char __peek(int ahead = 0) const { return __end - __at > ahead ? __at[ahead] : 0; }
    char __take(const char *any) { return __peek() && strchr(any, *__at) ? *__at++ : 0; }
    int __number() {
        int n = isdigit(__peek()) - 1;
        while (isdigit(__peek())) n = 10 * n + *__at++ - '0';
        return n;
    }
    int __argument() {
        int index = __number();
        if (index < 0 ? __next < 0 : __next > 0) __bad_format("it numbers some of its arguments, but not all");
        return index < 0 ? __next++ : (__next = -1, index);
    }
};
struct format_context {
    string *__text;
    const format_args *__arguments;

    using iterator = __inserter<string, 1>;
    iterator out() { return {__text}; }
    void advance_to(iterator) {}
    const __format_argument &__argument(size_t index) const {
        if (index >= __arguments->size()) __bad_format("it has more {} than there are arguments");
        return (*__arguments)[index];
    }
};

// [[fill] align] [sign] ["#"] ["0"] [width] ["." precision] ["L"] [type]
struct __format_spec {
    char __fill[5] = " ", __align = 0, __sign = 0, __type = 0;
    bool __is_alternate = false, __has_zeros = false;
    int __width = -1, __precision = -1; // below -1, the argument -2 - n holds it

    static int __read_count(format_parse_context &in) {
        if (!in.__take("{")) return in.__number();
        int index = in.__argument();
        return in.__take("}"), -2 - index;
    }
    static int __count(int written, format_context &context) {
        if (written < -1 && context.__argument(-2 - written).integer < 0)
            __bad_format("a width or a precision must be an integer that is not negative");
        return written < -1 ? context.__argument(-2 - written).integer : written;
    }
    constexpr const char *parse(format_parse_context &in) {
        int length = 1;
        while ((in.__peek(length) & 0xC0) == 0x80 && length < 4) length++;
        if (in.__peek() != '}' && in.__peek(length) && strchr("<^>", in.__peek(length)))
            memcpy(__fill, in.__at, length), in.__at += length;
        __align = in.__take("<^>");
        __sign = in.__take("+- ");
        __is_alternate = in.__take("#");
        __has_zeros = in.__take("0");
        __width = __read_count(in);
        if (in.__take(".")) __precision = __read_count(in);
        in.__take("L");
        __type = in.__take("aAbBcdeEfFgGopsxX");
        return in.__at;
    }

    void __allow(const char *types, bool takes_precision) const {
        if (!strchr(types, __type) || (__precision != -1 && !takes_precision))
            __bad_format("a {} does not suit the type of its argument");
    }

    // A width counts characters, and not the bytes of their UTF-8.
    void __pad(const string &text, char align, format_context &context) const {
        long spare = __count(__width, context);
        for (size_t i = 0; spare > 0 && i < text.size(); i++) spare -= (text[i] & 0xC0) != 0x80;
        if (__align) align = __align;
        long before = align == '>' ? spare : align == '^' ? spare / 2 : 0;
        for (long i = 0; i < before; i++) *context.__text += __fill;
        *context.__text += text;
        for (long i = before; i < spare; i++) *context.__text += __fill;
    }
    void __write_text(string_view text, format_context &context) const {
        size_t end = 0;
        for (size_t left = __count(__precision, context); ~left && end < text.size(); end++)
            if ((text[end] & 0xC0) != 0x80 && !left--) break;
        __pad(string(__precision == -1 ? text : text.substr(0, end)), '<', context);
    }
    void __write_number(bool is_negative, const char *base, string digits, format_context &context) const {
        string start = string(is_negative ? "-" : __sign == '+' ? "+" : __sign == ' ' ? " " : "") + base;
        long zeros = __count(__width, context) - long(start.size() + digits.size());
        if (__has_zeros && !__align && zeros > 0 && isxdigit(digits[0])) start.append(zeros, '0');
        start += digits;
        if (isupper(__type))
            for (char &c : start) c = toupper(c);
        __pad(start, '>', context);
    }
    void __write_integer(bool is_negative, size_t n, format_context &context) const {
        __allow("bBcdoxX", false);
        if (__type == 'c') return __pad(string(1, n), '<', context);
        int base = tolower(__type) == 'x' ? 16 : tolower(__type) == 'b' ? 2 : __type == 'o' ? 8 : 10;
        const char *mark = !__is_alternate ? "" : base == 16 ? "0x" : base == 2 ? "0b" : base == 8 && n ? "0" : "";
        __write_number(is_negative, mark, __digits(is_negative ? -n : n, base), context);
    }
    template <class T> void __write_real(T x, format_context &context) const {
        __allow("aAeEfFgG", true);
        int precision = __count(__precision, context);
        string digits;
        if (!__type && precision < 0) {
            digits = __shortest(std::fabs(x));
            if (__is_alternate && isfinite(x) && !digits.contains('.'))
                digits.insert(std::min(digits.find('e'), digits.size()), ".");
        } else {
            string format = string(__is_alternate ? "%#.*" : "%.*") + char(__type ? tolower(__type) : 'g');
            digits.resize(snprintf(nullptr, 0, format.c_str(), precision, std::fabs(x)));
            sprintf(digits.data(), format.c_str(), precision, std::fabs(x));
            if (digits.starts_with("0x")) digits.erase(0, 2);
        }
        __write_number(signbit(x), "", digits, context);
    }
};

template <class T, class Char = char> struct formatter : __format_spec {
    format_context::iterator format(const T &x, format_context &context) const {
        if constexpr (is_floating_point_v<T>) {
            __write_real(x, context);
        } else if constexpr (is_integral_v<T>) {
            if (__is_same(T, bool) && strchr("s", __type))
                __write_text(x ? "true" : "false", context);
            else if (__is_same(T, char) && !__type)
                __pad(string(1, x), '<', context);
            else
                __write_integer(x < 0, x, context);
        } else if constexpr (__is_base_of(__chars, T) || __is_same(T, const char *) || __is_same(T, char *)) {
            __allow("s", true);
            __write_text(x, context);
        } else {
            static_assert(is_pointer_v<T> || is_null_pointer_v<T>,
                          "no-matching-call|std::format does not know this type|Pass a number or a string, such as "
                          "its c_str(), or specialise std::formatter for it.");
            __write_number(false, "0x", __digits((size_t)(const void *)x, 16), context);
        }
        return context.out();
    }
};

template <class T> __format_argument __format_argument_of(const T &x) {
    long integer = -1;
    if constexpr (is_integral_v<T>) integer = x;
    auto write = [](const void *value, format_parse_context &in, format_context &context) {
        formatter<__if(is_array_v<T>, const char *, T)> how;
        in.__at = how.parse(in);
        how.format(*(const T *)value, context);
    };
    return {&x, write, integer};
}
template <class... A> format_args make_format_args(const A &...a) { return format_args{__format_argument_of(a)...}; }

string vformat(string_view format, const format_args &arguments) {
    string text;
    format_parse_context in = {format.begin(), format.end()};
    format_context context = {&text, &arguments};
    for (;;) {
        string_view rest(in.__at, in.__end - in.__at), plain = rest.substr(0, rest.find_first_of("{}"));
        text += plain;
        in.__at += plain.size();
        char brace = in.__take("{}");
        if (!brace) return text;
        if (in.__peek() == brace) {
            text += *in.__at++;
            continue;
        }
        if (brace == '}') __bad_format("a } has no {");
        const __format_argument &argument = context.__argument(in.__argument());
        if (!in.__take(":") && in.__peek() != '}') __bad_format("a { has no }");
        argument.write(argument.value, in, context);
        if (!in.__take("}")) __bad_format("a { has no }, or holds something that is not understood");
    }
}

struct __format_string : string_view {
    template <class S> constexpr Self(const S &text) : string_view(text) {}
    string_view get() const { return *this; }
};
template <class... A> using format_string = __format_string;

template <class... A> string format(string_view text, const A &...a) {
    return std::vformat(text, std::make_format_args(a...));
}
template <class... A> size_t formatted_size(string_view text, const A &...a) { return std::format(text, a...).size(); }
template <class O> O vformat_to(O out, string_view format, const format_args &arguments) {
    for (char c : std::vformat(format, arguments)) *out++ = c;
    return out;
}
template <class O, class... A> O format_to(O out, string_view text, const A &...a) {
    return std::vformat_to(out, text, std::make_format_args(a...));
}
template <class O> struct format_to_n_result {
    O out;
    long size;
};
template <class O, class... A> format_to_n_result<O> format_to_n(O out, long n, string_view format, const A &...a) {
    string text = std::format(format, a...);
    return {std::copy_n(text.begin(), std::min<long>(n, text.size()), out), long(text.size())};
}

template <class... A> void print(string_view text, const A &...a) { std::print(stdout, text, a...); }
template <class... A> void print(FILE *file, string_view text, const A &...a) {
    fputs(std::format(text, a...).c_str(), file);
}
template <class... A> void print(ostream &out, string_view text, const A &...a) { out << std::format(text, a...); }
template <class... A> void println(string_view text = "", const A &...a) { std::println(stdout, text, a...); }
template <class... A> void println(FILE *file, string_view text, const A &...a) {
    std::print(file, text, a...), fputc('\n', file);
}
template <class... A> void println(ostream &out, string_view text, const A &...a) {
    out << std::format(text, a...) << '\n';
}

enum class errc { invalid_argument = 22, result_out_of_range = 34, value_too_large = 75 };
struct to_chars_result {
    char *ptr;
    errc ec;
};
struct from_chars_result {
    const char *ptr;
    errc ec;
};
template <class T> to_chars_result to_chars(char *to, char *end, T x, int base = 10) {
    string text;
    if constexpr (is_floating_point_v<T>)
        text = __shortest(x);
    else
        text = x < 0 ? '-' + __digits(-(size_t)x, base) : __digits(x, base);
    if (text.size() > end - to) return {end, errc::value_too_large};
    return {std::copy(text.begin(), text.end(), to)};
}
template <class T> from_chars_result from_chars(const char *from, const char *end, T &x, int base = 10) {
    string text(from, end);
    if (base < 34) text.resize(std::min(text.find_first_of("xX"), text.size()));
    bool starts_well = !isspace(text[0]) && text[0] != '+' && (text[0] != '-' || is_signed_v<T>);
    T read;
    bool fits;
    size_t length = starts_well ? __read_number(text.c_str(), base, read, fits) : 0;
    if (!length) return {from, errc::invalid_argument};
    if (fits) x = read;
    return {from + length, fits ? errc() : errc::result_out_of_range};
}

} // namespace std
