// sscanf, and the scanning that fscanf shares.
#pragma once

// Whether `c` is among the characters of `%[set]`, given after its `[`.
bool __in_scan_set(const char *set, char c) {
    bool is_negated = *set == '^';
    set += is_negated;
    do {
        bool is_range = set[1] == '-' && set[2] != ']';
        if (is_range ? c >= *set && c <= set[2] : c == *set) return !is_negated;
        set += is_range ? 3 : 1;
    } while (*set != ']');
    return is_negated;
}

void __store_scanned(void *to, int size, long n) {
    if (to) memcpy(to, &n, size);
}

// The number of characters that one conversion takes from `s`; 0 if it does not match.
size_t __scan_one(const char *s, const char *conversion, size_t width, int size, void *to) {
    char kind = *conversion, digits[64] = {}, *end;
    size_t n = 0;
    if (kind == 's' || kind == 'c' || kind == '[') {
        if (!width) width = kind == 'c' ? 1 : -1;
        while (n < width && s[n] &&
               (kind == 'c' || (kind == 's' ? !isspace(s[n]) : __in_scan_set(conversion + 1, s[n]))))
            n++;
        if (to && n) memcpy(to, s, n);
        if (to && n && kind != 'c') ((char *)to)[n] = 0;
        return n;
    }
    strncpy(digits, s, width && width < 63 ? width : 63);
    if (strchr("fgeaFGE", kind)) {
        double x = size == 8 ? strtod(digits, &end) : strtof(digits, &end);
        if (to && end > digits) size == 8 ? *(double *)to = x : *(float *)to = x;
    } else if (strchr("diuxXo", kind)) {
        int base = kind == 'i' ? 0 : kind == 'o' ? 8 : kind == 'x' || kind == 'X' ? 16 : 10;
        long x = kind == 'd' || kind == 'i' ? strtol(digits, &end, base) : strtoul(digits, &end, base);
        if (end > digits) __store_scanned(to, size, x);
    } else {
        __fail("unsupported", nullptr, "the conversion `%%%c` of scanf is not supported here", kind);
    }
    return end - digits;
}

// Moves `s` past what it reads. `meets_end` says whether it had to look at the end of the text.
int __scan(const char *&s, const char *f, va_list &list, bool &meets_end) {
    const char *text = s;
    int count = 0;
    for (; *f; f++) {
        if (isspace(*f)) {
            while (isspace(*s)) s++;
            meets_end = !*s;
            continue;
        }
        if (*f != '%' || *++f == '%') {
            if (*s != *f) break;
            s++;
            continue;
        }
        bool is_skipped = *f == '*';
        size_t width = 0;
        int size = 4;
        for (f += is_skipped; isdigit(*f); f++) width = width * 10 + *f - '0';
        for (; *f && strchr("hljzt", *f); f++) size = *f == 'h' ? size / 2 : 8;
        void *to = is_skipped ? nullptr : __va_arg<void *>(list);
        if (*f == 'n') {
            __store_scanned(to, size, s - text);
            continue;
        }
        while (*f != 'c' && *f != '[' && isspace(*s)) s++;
        size_t taken = __scan_one(s, f, width, size, to);
        if (!taken) break;
        s += taken;
        meets_end = !*s && *f != 'c';
        count += !is_skipped;
        if (*f == '[') f = strchr(f + 2 + (f[1] == '^'), ']');
    }
    if (*f && !*s) meets_end = true;
    return !count && *f && !*s ? -1 : count;
}
int vsscanf(const char *text, const char *format, va_list &list) {
    bool meets_end;
    return __scan(text, format, list, meets_end);
}
int sscanf(const char *text, const char *format, ...) {
    va_list list = {__va_start(), 0};
    return vsscanf(text, format, list);
}
