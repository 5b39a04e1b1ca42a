// Turns raw tokens into the parser's: gives literals their values and types, and explains stray characters.
#include "base/heap.h"
#include "base/text.h"
#include "lang/lex/lexer.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_QUOTED = 40, NOT_A_DIGIT = 99 };

static _Noreturn void refuse_as(DiagnosticCode code, const RawToken *raw, const char *problem, const char *hint) {
    point_at(raw);
    int length = 0;
    while (length < (int)raw->length && length < LONGEST_QUOTED && raw->text[length] != '\n') length++;
    while (length && length < (int)raw->length && (raw->text[length] & 0xC0) == 0x80) length--;
    stop_with_error(code, hint, "%s: %.*s", problem, length, raw->text);
}

static _Noreturn void refuse(const RawToken *raw, const char *problem, const char *hint) {
    refuse_as(CODE_SYNTAX, raw, problem, hint);
}

static _Noreturn void refuse_stray(const RawToken *raw) {
    uint32_t code;
    int length = decode_utf8(raw->text, raw->text + raw->length, &code);
    point_at(raw);
    if (code == '/') stop_with_error(CODE_SYNTAX, "Close it with */.", "this comment is never closed");
    if (code == '\'') refuse(raw, "missing the closing ' of this character", NULL);
    if (code == '"' || (uint32_t)length < raw->length) {
        const char *rest = heap_string(raw->text, raw->length);
        if (strstr(rest, "”") || strstr(rest, "“"))
            refuse(raw, "this string ends in a curly quote, which is not C++",
                   "Replace it with a straight quote (\").");
        refuse(raw, "missing the closing \" of this string", NULL);
    }
    if (code >= 0x2018 && code <= 0x201F)
        stop_with_error(CODE_SYNTAX,
                        code < 0x201C ? "Replace the curly quotes with straight ones (')."
                                      : "Replace the curly quotes with straight ones (\").",
                        "the curly quote %.3s is not C++; word processors and chat programs put them in", raw->text);
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212)
        stop_with_error(CODE_SYNTAX, "Replace it with a minus sign (-).", "the dash %.3s is not C++", raw->text);
    if (code == 0x2026)
        stop_with_error(CODE_SYNTAX, "Fill in the code that was left out, or remove it.", "the ellipsis … is not C++");
    if (code > ' ' && code < 0x7F) stop_with_error(CODE_SYNTAX, NULL, "stray `%c` in the program", (char)code);
    stop_with_error(CODE_SYNTAX, code == 0 || code == 0xFFFD ? "Save the file as UTF-8 text." : NULL,
                    "stray character U+%04X in the program", (unsigned)code);
}

static unsigned digit_value(char c) {
    if (is_digit(c)) return (unsigned)(c - '0');
    unsigned letter = (unsigned)((c | 0x20) - 'a');
    return letter < 6 ? letter + 10 : NOT_A_DIGIT;
}

static _Noreturn void refuse_suffix(const RawToken *raw, const char *suffix) {
    refuse(raw, "this is not a valid number", strcmp(suffix, "f") ? NULL : "A float needs a point, as in 1.0f.");
}

void spend_on_real(const char *text, size_t length) {
    enum { SHORT_LENGTH = 20, SHORT_WORK = 150, LONG_WORK = 1500 };
    bool is_short = length <= SHORT_LENGTH && !memchr(text, 'e', length) && !memchr(text, 'E', length);
    spend(is_short ? SHORT_WORK : LONG_WORK + 4 * (int)length);
}

static void decode_floating(const RawToken *raw, const char *digits, Token *token) {
    char *suffix;
    spend_on_real(digits, strlen(digits));
    token->id = T_FLOATING;
    token->floating = strtod(digits, &suffix);
    token->literal = LITERAL_DOUBLE;
    if ((*suffix | 0x20) == 'f') {
        token->floating = strtof(digits, NULL); // rounding twice could differ in the last place
        token->literal = LITERAL_FLOAT;
        suffix++;
    } else if ((*suffix | 0x20) == 'l') {
        token->literal = LITERAL_LONG_DOUBLE;
        suffix++;
    }
    if (*suffix) refuse_suffix(raw, suffix);
}

static void decode_integer(const RawToken *raw, const char *at, unsigned base, Token *token) {
    uint64_t value = 0;
    if (digit_value(*at) >= base) refuse_suffix(raw, at);
    for (unsigned digit; (digit = digit_value(*at)) < base; at++) {
        if (value > (UINT64_MAX - digit) / base) refuse(raw, "this number is too large for any integer type", NULL);
        value = value * base + digit;
    }
    const char *suffix = at;
    bool is_unsigned = false;
    int longs = 0;
    for (; *at; at++) {
        if ((*at | 0x20) == 'u' && !is_unsigned)
            is_unsigned = true;
        else if ((*at | 0x20) == 'l' && (!longs || (longs == 1 && at[-1] == *at)))
            longs++;
        else
            refuse_suffix(raw, suffix);
    }
    if (!longs && value > (is_unsigned || base != 10 ? UINT32_MAX : INT32_MAX)) longs = 1;
    is_unsigned |= value > (uint64_t)(longs ? INT64_MAX : INT32_MAX);
    token->integer = value;
    token->literal = (uint8_t)(LITERAL_INT + 2 * longs + is_unsigned);
}

const char *const duration_suffixes[] = {"", "ns", "us", "ms", "min", "s", "h"};

static void decode_number(const RawToken *raw, Token *token) {
    char *digits = heap_alloc(raw->length + 1), *out = digits;
    for (uint32_t i = 0; i < raw->length; i++)
        if (raw->text[i] != '\'') *out++ = raw->text[i];
    for (int i = 1; i < COUNT_OF(duration_suffixes) && !token->suffix; i++) {
        char *start = out - strlen(duration_suffixes[i]);
        if (start > digits && !strcmp(start, duration_suffixes[i])) *start = '\0', token->suffix = (uint8_t)i;
    }
    int prefix = digits[0] == '0' ? digits[1] | 0x20 : 0;
    if (prefix == 'x' && !strpbrk(digits, "pP"))
        decode_integer(raw, digits + 2, 16, token);
    else if (prefix == 'b')
        decode_integer(raw, digits + 2, 2, token);
    else if (strpbrk(digits, ".eEpP"))
        decode_floating(raw, digits, token);
    else
        decode_integer(raw, digits, prefix ? 8 : 10, token);
    heap_free(digits);
}

static void add_utf8(Text *text, uint32_t code) {
    int trailing = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text_add_char(text, (char)(trailing ? 0xFF80U >> trailing | code >> 6 * trailing : code));
    while (trailing--) text_add_char(text, (char)(0x80 | (code >> 6 * trailing & 0x3F)));
}

static uint8_t encoding_of(const RawToken *raw) {
    char first = raw->text[0];
    if (first == 'u') return raw->text[1] == '8' ? ENCODING_UTF8 : ENCODING_UTF16;
    return first == 'L' ? ENCODING_WIDE : first == 'U' ? ENCODING_UTF32 : ENCODING_PLAIN;
}

static bool is_wide(const RawToken *raw) { return encoding_of(raw) && encoding_of(raw) != ENCODING_UTF8; }

// `at` is just after the backslash. The literal's closing quote ends any run of digits.
static const char *decode_escape(const RawToken *raw, const char *at, Text *text) {
    static const char letters[] = "abefnrtv", controls[] = "\a\b\033\f\n\r\t\v";
    char kind = *at;
    bool is_universal = kind == 'u' || kind == 'U';
    unsigned base = kind == 'x' || is_universal ? 16 : 8;
    if (base == 8 && digit_value(kind) >= 8) {
        const char *letter = memchr(letters, kind, sizeof letters - 1);
        if (kind != '\n') text_add_char(text, (char)(letter ? controls[letter - letters] : kind));
        return at + 1;
    }
    if (base == 16) at++;
    int most = kind == 'u' ? 4 : base == 8 ? 3 : kind == 'U' ? 8 : INT32_MAX, count = 0;
    uint32_t value = 0;
    for (; count < most && digit_value(*at) < base; count++) value = value * base + digit_value(*at++);
    if (!count || (is_universal && (count < most || value > 0x10FFFF)))
        refuse(raw, "this literal has an invalid escape sequence", "Write \\\\ for a backslash.");
    if (is_wide(raw) && value > 0x10FFFF)
        refuse_as(CODE_UNSUPPORTED, raw, "so large a character is not supported here", NULL);
    if (is_universal || is_wide(raw))
        add_utf8(text, value);
    else
        text_add_char(text, (char)value);
    return at;
}

// Appends the bytes of a string or character literal, and returns the length of its suffix.
static int decode_quoted(const RawToken *raw, Text *text) {
    char quote = raw->id == T_STRING ? '"' : '\'';
    const char *at = memchr(raw->text, quote, raw->length), *last = raw->text + raw->length - 1, *end = last;
    while (*end != quote) end--;
    int suffix_length = (int)(last - end);
    if (suffix_length && (end[1] != 's' || (suffix_length == 2 && end[2] != 'v') || quote != '"'))
        refuse_as(CODE_UNSUPPORTED, raw, "this suffix is not supported here", NULL);
    if (at > raw->text && at[-1] == 'R') {
        for (; *at != '('; at++) end--;
        text_add_bytes(text, at + 1, (size_t)(end - at - 1));
        return suffix_length;
    }
    for (at++; at < end;) {
        if (*at == '\\')
            at = decode_escape(raw, at + 1, text);
        else
            text_add_char(text, *at++);
    }
    return suffix_length;
}

static void decode_character(const RawToken *raw, Token *token) {
    Text text = {0};
    decode_quoted(raw, &text);
    if (!text.count) refuse(raw, "a character literal cannot be empty", NULL);
    token->literal = LITERAL_CHAR;
    token->integer = (uint64_t)(int8_t)text.items[0];
    if ((token->encoding = encoding_of(raw))) {
        uint32_t code = (uint8_t)text.items[0];
        if ((is_wide(raw) ? decode_utf8(text.items, text.items + text.count, &code) : 1) < text.count)
            refuse(raw, "this literal must hold one character", NULL);
        token->integer = code;
    } else if (text.count > 1) {
        point_at(raw);
        warn(CODE_LIKELY_MISTAKE, "Use double quotes for a string.",
             "single quotes around several characters make an int, not a string");
        uint32_t packed = 0;
        for (int i = 0; i < text.count; i++) packed = packed << 8 | (uint8_t)text.items[i];
        token->literal = LITERAL_INT;
        token->integer = (uint64_t)(int32_t)packed;
    }
    text_free(&text);
}

Token decode_constant(const RawToken *raw) {
    Token token = {.id = raw->id, .at = raw->at};
    if (raw->id == T_INTEGER) decode_number(raw, &token);
    if (raw->id == T_CHARACTER) decode_character(raw, &token);
    if (raw->id == T_CHARACTER && token.literal == LITERAL_INT) token.id = T_INTEGER;
    return token;
}

static void append_string(Tokens *tokens, const RawToken *raw) {
    if (!tokens->count || VEC_LAST(*tokens).id != T_STRING)
        VEC_PUSH(*tokens, (Token){.id = T_STRING, .at = raw->at, .literal = LITERAL_C_STRING});
    Token *token = &VEC_LAST(*tokens);
    Text text = {0};
    int suffix_length = decode_quoted(raw, &text);
    if (suffix_length) token->literal = suffix_length == 1 ? LITERAL_STD_STRING : LITERAL_STRING_VIEW;
    bool is_plain = !is_wide(raw);
    for (int i = 0; encoding_of(raw) && i < text.count; i++) is_plain &= !(text.items[i] & 0x80);
    if (!is_plain) token->encoding = encoding_of(raw);
    // The room is always the power of two above the length, so that joining many pieces takes linear time.
    uint32_t before = token->string.length, after = before + (uint32_t)text.count;
    char *bytes = (char *)token->string.bytes;
    if (!bytes || __builtin_clz(after | 1) != __builtin_clz(before | 1))
        bytes = heap_resize(bytes, (size_t)2 << (31 - __builtin_clz(after | 1)));
    memcpy(bytes + before, text_string(&text), (size_t)text.count + 1);
    token->string.bytes = bytes;
    token->string.length = after;
    text_free(&text);
}

// Where a suffix of the user's starts, as in `90_deg` or `"jump"_id`; or the token's end.
static const char *user_suffix(const RawToken *raw) {
    const char *end = raw->text + raw->length, *start = end;
    for (const char *at = end - 1; at > raw->text && *at != '"' && (*at != '\'' || raw->id == T_INTEGER); at--)
        if (*at == '_') start = at;
    return start;
}

// `operator""_id` becomes the name of a function, and `"jump"_id` a call of it.
static void append_user_literal(Tokens *tokens, RawToken literal, const char *suffix) {
    Token name = {.id = name_of(format_string("\"\"%.*s", (int)(literal.text + literal.length - suffix), suffix)),
                  .at = literal.at};
    literal.length = (uint32_t)(suffix - literal.text);
    if (tokens->count && VEC_LAST(*tokens).id == K_OPERATOR) {
        VEC_LAST(*tokens) = name;
        return;
    }
    int first = tokens->count - (tokens->count && VEC_LAST(*tokens).id == T_STRING);
    append_token(tokens, &literal);
    Token *value = &VEC_LAST(*tokens),
          length = {.id = T_INTEGER, .at = name.at, .literal = LITERAL_ULONG, .integer = value->string.length};
    if (value->id == T_STRING && is_wide(&literal))
        refuse_as(CODE_UNSUPPORTED, &literal, "a suffix on a wide string is not supported here", NULL);
    if (value->id == T_INTEGER) value->literal = LITERAL_ULLONG;
    if (value->id == T_STRING) {
        VEC_PUSH(*tokens, (Token){.id = P_COMMA, .at = name.at});
        VEC_PUSH(*tokens, length);
    }
    VEC_PUSH(*tokens, (Token){.id = P_RPAREN, .at = name.at});
    *VEC_INSERT(*tokens, first) = (Token){.id = P_LPAREN, .at = name.at};
    *VEC_INSERT(*tokens, first) = name;
}

// Whether the token goes on `operator new`, `operator delete[]` or the like, which the last token then stands for.
static bool extends_allocation_name(Tokens *tokens, Name id) {
    Token *last = &VEC_LAST(*tokens);
    if (last->id == K_OPERATOR && (id == K_NEW || id == K_DELETE))
        last->id = id == K_NEW ? NAME_NEW : NAME_DELETE;
    else if (id == P_RBRACKET && last->id == P_LBRACKET && tokens->count > 1 &&
             (last[-1].id == NAME_NEW || last[-1].id == NAME_DELETE))
        last[-1].id += NAME_NEW_ARRAY - NAME_NEW, tokens->count--;
    else
        return false;
    return true;
}

void append_token(Tokens *tokens, const RawToken *raw) {
    if (tokens->count && extends_allocation_name(tokens, raw->id)) return;
    const char *suffix = raw->id >= T_INTEGER && raw->id <= T_STRING ? user_suffix(raw) : NULL;
    if (suffix && suffix < raw->text + raw->length) return append_user_literal(tokens, *raw, suffix);
    // With a space before the suffix.
    if (raw->id >= FIRST_IDENTIFIER && tokens->count > 1 && tokens->items[tokens->count - 2].id == K_OPERATOR &&
        VEC_LAST(*tokens).id == T_STRING)
        return tokens->count--, append_user_literal(tokens, *raw, raw->text);
    if (raw->id == T_END && raw->length) refuse_stray(raw);
    if (raw->id == T_STRING) {
        append_string(tokens, raw);
        return;
    }
    Token token = decode_constant(raw);
    if (raw->id == P_SHR) {
        token.id = P_GT;
        token.glued = true;
        VEC_PUSH(*tokens, token);
        token.glued = false;
        token.at.column++;
    }
    VEC_PUSH(*tokens, token);
}
