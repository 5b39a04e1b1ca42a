#include "trace/json.h"

#include "base/run.h"

#include <stdlib.h>
#include <string.h>

static void grow(Json *json, size_t size) {
    json->capacity = (json->size + size) * 3 / 2 + 4096;
    char *grown = realloc(json->bytes, json->capacity);
    if (!grown) abort(); // the limits keep a trace far below what a host gives
    json->bytes = grown;
}

// Where the next `size` bytes may be written. `finish` then says how far the writing got.
static ALWAYS_INLINE char *reserve(Json *json, size_t size) {
    if (json->size + size >= json->capacity) grow(json, size);
    return json->bytes + json->size;
}

static ALWAYS_INLINE void finish(Json *json, const char *end) { json->size = (size_t)(end - json->bytes); }

// Most pieces are a few bytes, for which a loop is faster than a call.
static ALWAYS_INLINE char *append(char *to, const char *text) {
    while (*text) *to++ = *text++;
    return to;
}

void json_bytes(Json *json, const char *bytes, size_t size) {
    if (size) finish(json, (char *)memcpy(reserve(json, size), bytes, size) + size);
}

void json_raw(Json *json, const char *text) { finish(json, append(reserve(json, JSON_PIECE_BYTES), text)); }

static void add_digits(Json *json, uint64_t number) {
    char digits[21], *first = digits + sizeof digits - 1;
    *first = '\0';
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    json_raw(json, first);
}

// How long a character that starts with `lead` is, or 0 if none does.
static size_t promised_size(unsigned lead) {
    return lead < 0xC2 || lead > 0xF4 ? 0 : 2U + (lead >= 0xE0) + (lead >= 0xF0);
}

// The size of the well-formed character of several bytes at `at`, or 0.
static size_t character_size(const unsigned char *at, size_t left) {
    size_t size = promised_size(*at);
    if (!size || size > left) return 0;
    uint32_t code = *at & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (at[i] >> 6 != 2) return 0;
        code = code << 6 | (at[i] & 0x3FU);
    }
    bool overlong = code < (size == 4 ? 0x10000U : size == 3 ? 0x800U : 0x80U);
    return overlong || code > 0x10FFFF || code >> 11 == 0x1B ? 0 : size;
}

int utf8_unfinished(const char *text, size_t size) {
    for (size_t back = 1; back < 4 && back <= size; back++) {
        unsigned byte = (unsigned char)text[size - back];
        if (byte >> 6 != 2) return promised_size(byte) > back ? (int)back : 0;
    }
    return 0;
}

// Writes the character at `text`, which is not plain ASCII, and returns how many bytes it took.
static size_t add_special(Json *json, const char *text, size_t left) {
    unsigned byte = (unsigned char)*text;
    size_t size = byte < 0x80 ? 1 : character_size((const unsigned char *)text, left);
    if (size > 1)
        json_bytes(json, text, size);
    else if (!size)
        json_raw(json, "\xEF\xBF\xBD");
    else if (byte == '\n' || byte >= ' ')
        json_raw(json, (char[]){'\\', byte == '\n' ? 'n' : *text, 0});
    else
        json_raw(json, (char[]){'\\', 'u', '0', '0', byte < 16 ? '0' : '1', "0123456789abcdef"[byte & 15], 0});
    return size ? size : 1;
}

int json_escaped(Json *json, const char *text, size_t size) {
    const char *end = text + size;
    while (text < end) {
        char *to = reserve(json, (size_t)(end - text));
        while (text < end && (signed char)*text >= ' ' && *text != '"' && *text != '\\') *to++ = *text++;
        finish(json, to);
        if (text == end) break;
        size_t taken = add_special(json, text, (size_t)(end - text));
        size -= taken - (taken == 4 ? 2 : 1);
        text += taken;
    }
    return (int)size;
}

void json_open(Json *json, const char *key, const char *bracket) {
    char *to = reserve(json, (size_t)2 * JSON_PIECE_BYTES);
    if (json->size && to[-1] != '[' && to[-1] != '{') *to++ = ',';
    if (key) {
        *to++ = '"';
        to = append(to, key);
        *to++ = '"';
        *to++ = ':';
    }
    finish(json, append(to, bracket));
}

void json_number(Json *json, const char *key, uint64_t number) {
    json_open(json, key, "");
    add_digits(json, number);
}

void json_integer(Json *json, const char *key, int32_t number) {
    json_open(json, key, number < 0 ? "-" : "");
    add_digits(json, (uint64_t)(number < 0 ? -(int64_t)number : number));
}

void json_string(Json *json, const char *key, const char *text) {
    json_open(json, key, "\"");
    json_escaped(json, text, strlen(text));
    json_raw(json, "\"");
}

void json_list(Json *json, const char *key, const Json *items) {
    json_open(json, key, "[");
    json_bytes(json, items->bytes, items->size);
    json_raw(json, "]");
}

void json_flag(Json *json, const char *key, bool set) {
    if (set) json_open(json, key, "true");
}

void json_free(Json *json) {
    free(json->bytes);
    *json = (Json){0};
}
