#include "trace/json.h"

#include <stdlib.h>
#include <string.h>

static char *extend(Json *json, size_t size) {
    if (json->size + size >= json->capacity) {
        json->capacity = (json->size + size) * 3 / 2 + 4096;
        char *grown = realloc(json->bytes, json->capacity);
        if (!grown) abort(); // the limits keep a trace far below what a host gives
        json->bytes = grown;
    }
    json->size += size;
    return json->bytes + json->size - size;
}

static void add_char(Json *json, char character) { *extend(json, 1) = character; }

void json_bytes(Json *json, const char *bytes, size_t size) {
    // Most pieces are a few bytes, for which a loop is faster than a call.
    for (char *to = extend(json, size); size--;) *to++ = *bytes++;
}

void json_raw(Json *json, const char *text) { json_bytes(json, text, strlen(text)); }

void json_digits(Json *json, uint64_t number) {
    char digits[20], *end = digits + sizeof digits, *first = end;
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    json_bytes(json, first, (size_t)(end - first));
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

int json_escaped(Json *json, const char *text, size_t size) {
    int length = 0;
    for (const char *end = text + size; text < end; length++) {
        unsigned byte = (unsigned char)*text;
        size_t taken = 1;
        if (byte >= 0x80) {
            taken = character_size((const unsigned char *)text, (size_t)(end - text));
            json_bytes(json, taken ? text : "\xEF\xBF\xBD", taken ? taken : 3);
            length += taken == 4;
        } else if (byte == '\n') {
            json_raw(json, "\\n");
        } else if (byte < ' ') {
            json_raw(json, byte < 16 ? "\\u000" : "\\u001");
            add_char(json, "0123456789abcdef"[byte & 15]);
        } else {
            if (byte == '"' || byte == '\\') add_char(json, '\\');
            add_char(json, *text);
        }
        text += taken ? taken : 1;
    }
    return length;
}

void json_open(Json *json, const char *key, const char *bracket) {
    int last = json->size ? json->bytes[json->size - 1] : '[';
    if (last != '[' && last != '{') add_char(json, ',');
    if (key) {
        add_char(json, '"');
        json_raw(json, key);
        json_bytes(json, "\":", 2);
    }
    json_raw(json, bracket);
}

void json_number(Json *json, const char *key, uint64_t number) {
    json_open(json, key, "");
    json_digits(json, number);
}

void json_string(Json *json, const char *key, const char *text) {
    json_open(json, key, "\"");
    json_escaped(json, text, strlen(text));
    add_char(json, '"');
}

void json_list(Json *json, const char *key, const Json *items) {
    json_open(json, key, "[");
    json_bytes(json, items->bytes, items->size);
    add_char(json, ']');
}

void json_flag(Json *json, const char *key, bool set) {
    if (set) json_open(json, key, "true");
}

void json_free(Json *json) {
    free(json->bytes);
    *json = (Json){0};
}
