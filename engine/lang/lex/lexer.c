// Splits text into raw tokens. It never fails: what it cannot read becomes a stray token, which a skipped #if block or
// the prose around a Markdown fence may hold.
#include "lang/lex/lexer.h"
#include "base/heap.h"
#include "base/run.h"

#include <string.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD, LONGEST_RAW_DELIMITER = 16 };

bool is_spelled(const RawToken *token, const char *text) {
    return token->length == strlen(text) && !memcmp(token->text, text, token->length);
}

void point_at(const RawToken *token) {
    if (token->at.line) here = token->at;
}

int decode_utf8(const char *at, const char *end, uint32_t *code) {
    uint8_t lead = (uint8_t)*at;
    *code = lead;
    if (lead < 0x80) return 1;
    int length = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t value = lead & (0x7FU >> length);
    *code = REPLACEMENT_CHARACTER;
    if (lead < 0xC2 || lead > 0xF4 || end - at < length) return 1;
    for (int i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80) return 1;
        value = value << 6 | (at[i] & 0x3F);
    }
    *code = value;
    return length;
}

// Non-breaking, typographic and zero-width spaces, which web pages and chat programs put into code.
static bool is_pasted_space(uint32_t code) {
    return code == 0xA0 || (code >= 0x2000 && code <= 0x200F) || code == 0x2028 || code == 0x2029 || code == 0x202F ||
           code == 0x205F || code == 0x2060 || code == 0x3000 || code == 0xFEFF;
}

static bool is_foreign_letter(uint32_t code) {
    return (code >= 0xC0 && code < 0x2000 && code != 0xD7 && code != 0xF7) || (code >= 0x3040 && code < 0xD800);
}

static const char *skip_word(const char *at, const char *end) {
    while (at < end) {
        uint32_t code = (uint8_t)*at;
        if ((code | 0x20) - 'a' < 26 || is_digit(*at) || code == '_' || code == '$') {
            at++;
            continue;
        }
        if (code < 0x80) break;
        int length = decode_utf8(at, end, &code);
        if (!is_foreign_letter(code)) break;
        at += length;
    }
    return at;
}

// Moves over text that may hold line breaks.
static void advance_to(Lexer *lexer, const char *to) {
    for (; lexer->counted && lexer->at < to; lexer->at++) {
        if (*lexer->at != '\n') continue;
        lexer->position.line++;
        lexer->position.column = 1;
        lexer->counted = lexer->at + 1;
    }
    lexer->at = to;
}

// The line break after a backslash at `at`, or NULL. Compilers forgive spaces between the two.
static const char *spliced_break(const char *at, const char *end) {
    if (*at++ != '\\') return NULL;
    while (at < end && (*at == ' ' || *at == '\t')) at++;
    return at < end && *at == '\n' ? at : NULL;
}

// The end of the comment at `at`; NULL if there is none, or it is never closed.
static const char *skip_comment(const char *at, const char *end) {
    if (at[1] == '/') {
        for (; at < end && *at != '\n'; at++) {
            const char *splice = spliced_break(at, end);
            if (splice) at = splice;
        }
        return at;
    }
    if (at[1] != '*') return NULL;
    for (at += 2; at + 1 < end; at++)
        if (at[0] == '*' && at[1] == '/') return at + 2;
    return NULL;
}

static void skip_space(Lexer *lexer, RawToken *token) {
    while (lexer->at < lexer->end) {
        const char *at = lexer->at, *next = NULL;
        if (*at == ' ') {
            token->after_space = true;
            lexer->at++;
            continue;
        }
        if (*at >= '\t' && *at <= '\r') {
            token->starts_line |= *at == '\n';
            next = at + 1;
        } else if (*at == '/') {
            next = skip_comment(at, lexer->end);
        } else if (*at == '\\') {
            next = spliced_break(at, lexer->end);
            if (next) next++;
        } else if (*at & 0x80) {
            uint32_t code;
            int length = decode_utf8(at, lexer->end, &code);
            if (is_pasted_space(code)) next = at + length;
            lexer->saw_pasted_space |= code == 0xA0;
        }
        if (!next) return;
        token->after_space = true;
        advance_to(lexer, next);
    }
}

static const char *skip_number(const char *at, const char *end) {
    for (;;) {
        at = skip_word(at, end);
        if (at == end) return at;
        bool is_exponent_sign = (*at == '+' || *at == '-') && ((at[-1] | 0x20) == 'e' || (at[-1] | 0x20) == 'p');
        bool is_separator = *at == '\'' && skip_word(at + 1, end) > at + 1;
        if (*at != '.' && !is_exponent_sign && !is_separator) return at;
        at++;
    }
}

// These two start at the opening quote, and return the place after the closing one, or NULL.
static const char *skip_quoted(const char *at, const char *end) {
    char quote = *at++;
    for (; at < end && *at != '\n'; at++) {
        if (*at == quote) return at + 1;
        if (*at == '\\') at++;
    }
    return NULL;
}

static const char *skip_raw_string(const char *at, const char *end) {
    const char *delimiter = ++at;
    while (at < end && *at != '(' && at - delimiter < LONGEST_RAW_DELIMITER) at++;
    if (at == end || *at != '(') return NULL;
    ptrdiff_t length = at - delimiter;
    for (; end - at > length + 1; at++)
        if (*at == ')' && at[length + 1] == '"' && !memcmp(at + 1, delimiter, (size_t)length)) return at + length + 2;
    return NULL;
}

// Whether the word from `at` to `quote` is empty, or one of u8, u, U and L, with or without R.
static bool is_literal_prefix(const char *at, const char *quote) {
    if (at < quote && quote[-1] == 'R' && *quote == '"') quote--;
    if (quote - at == 2) return at[0] == 'u' && at[1] == '8';
    return at == quote || (quote - at == 1 && (*at == 'u' || *at == 'U' || *at == 'L'));
}

// A literal that is never closed is one stray token, as far as the search for its end went.
static const char *scan_literal(const char *at, const char *quote, const char *end, Name *id) {
    bool is_raw = quote > at && quote[-1] == 'R';
    const char *after = is_raw ? skip_raw_string(quote, end) : skip_quoted(quote, end);
    if (!after) {
        while (quote < end && (is_raw || *quote != '\n' || quote[-1] == '\\')) quote++;
        return quote;
    }
    *id = *quote == '"' ? T_STRING : T_CHARACTER;
    // Any other word after a literal is a macro, as in "%"PRIu64.
    const char *suffix_end = skip_word(after, end);
    bool is_suffix = suffix_end > after && (*after == '_' || (*after == 's' && suffix_end - after <= 2));
    return is_suffix ? suffix_end : after;
}

static const char *scan(const char *at, const char *end, Name *id) {
    if (is_digit(*at) || (*at == '.' && at + 1 < end && is_digit(at[1]))) {
        *id = T_INTEGER;
        return skip_number(at + 1, end);
    }
    const char *after = skip_word(at, end);
    if (after < end && (*after == '"' || *after == '\'') && is_literal_prefix(at, after))
        return scan_literal(at, after, end, id);
    if (after > at) {
        *id = name_intern(at, (size_t)(after - at));
        return after;
    }
    if (at[0] == '/' && at[1] == '*') return end;
    uint32_t length, code;
    *id = match_punctuator(at, end, &length);
    return *id ? at + length : at + decode_utf8(at, end, &code);
}

RawToken lex(Lexer *lexer) {
    RawToken token = {0};
    skip_space(lexer, &token);
    token.text = lexer->at;
    for (; lexer->counted && lexer->counted < lexer->at; lexer->counted++) {
        uint8_t byte = (uint8_t)*lexer->counted;
        lexer->position.column += ((byte & 0xC0) != 0x80) + (byte >= 0xF0);
    }
    token.at = lexer->position;
    if (lexer->at == lexer->end) return token;
    const char *after = scan(lexer->at, lexer->end, &token.id);
    token.id = lexer->is_c ? resolve_in_c(token.id) : resolve_alternative(token.id);
    if (token.id < FIRST_PUNCTUATOR) advance_to(lexer, after);
    lexer->at = after;
    token.length = (uint32_t)(lexer->at - token.text);
    return token;
}

RawTokens lex_file(const SourceFile *file, Lexer *lexer) {
    lexer->at = lexer->counted = file->text;
    lexer->end = file->text + file->size;
    lexer->position = (Position){1, 1, (unsigned)(file - sources.files)};
    RawTokens tokens = {0};
    do VEC_PUSH(tokens, lex(lexer));
    while (!is_end(&VEC_LAST(tokens)));
    tokens.items[0].starts_line = VEC_LAST(tokens).starts_line = true;
    return tokens;
}

// The libraries' index writes its commonest keywords as the bytes 1 to 8. library/index/sections.mjs has the same list.
static RawToken lex_library(Lexer *lexer) {
    static const uint8_t short_keywords[] = {K_CONST, K_RETURN, K_TEMPLATE, K_CLASS,
                                             K_VOID,  K_BOOL,   K_CHAR,     K_UNSIGNED};
    unsigned byte = lexer->at < lexer->end ? (uint8_t)*lexer->at : 0;
    if (byte < 1 || byte > sizeof short_keywords) return lex(lexer);
    lexer->at++;
    return (RawToken){.id = short_keywords[byte - 1]};
}

Token *tokenize_library(const char *text, size_t length) {
    Lexer lexer = {.at = text, .end = text + length};
    Tokens tokens = {.capacity = (int)(length * 2 / 5 + 4)};
    tokens.items = NEW_ARRAY(Token, tokens.capacity);
    RawToken raw;
    do {
        raw = lex_library(&lexer);
        bool is_plain = raw.id >= FIRST_PUNCTUATOR && raw.id != P_SHR && tokens.count < tokens.capacity;
        if (is_plain)
            tokens.items[tokens.count++].id = raw.id;
        else
            append_token(&tokens, &raw);
    } while (!is_end(&raw));
    return tokens.items;
}
