#include "base/text.h"

#include "base/heap.h"
#include "base/vec.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Makes room for `size` more bytes and a terminator, and returns where they go.
static char *extend(Text *text, size_t size) {
    int start = text->count;
    // A size past the memory limit is clamped to one that still stops the run, and fits an int.
    int added = size < LIMIT_MEMORY_BYTES ? (int)size : LIMIT_MEMORY_BYTES;
    if (start + added >= text->capacity) vec_resize(text, 1, start + added + 1);
    text->count = start + added;
    return text->items + start;
}

void text_add_bytes(Text *text, const char *bytes, size_t size) {
    if (size) memcpy(extend(text, size), bytes, size);
}

void text_add(Text *text, const char *string) { text_add_bytes(text, string, strlen(string)); }

void text_add_char(Text *text, char character) { *extend(text, 1) = character; }

static void add_formatted(Text *text, const char *format, va_list arguments) {
    char small[128];
    va_list again;
    va_copy(again, arguments);
    int size = vsnprintf(small, sizeof small, format, arguments);
    if (size >= (int)sizeof small) vsnprintf(extend(text, size), size + 1, format, again);
    if (size > 0 && size < (int)sizeof small) text_add_bytes(text, small, size);
    va_end(again);
}

void text_add_string_byte(Text *text, char byte) {
    enum { MARK_SIZE = sizeof CUT_MARK - 1 };
    text_add_char(text, byte);
    if (text->count < MARK_SIZE || memcmp(text->items + text->count - MARK_SIZE, CUT_MARK, MARK_SIZE) != 0) return;
    text->count -= MARK_SIZE;
    text_add(text, "\\u2026");
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

char *text_string(Text *text) {
    *extend(text, 0) = '\0';
    return text->items;
}

void text_free(Text *text) { vec_free(text); }

char *format_string(const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&text, format, arguments);
    va_end(arguments);
    return text_string(&text);
}

bool is_listed(const char *list, const char *name) {
    size_t name_length = strlen(name);
    for (size_t length; (length = strcspn(list, " ")); list += length + (list[length] == ' ')) {
        bool any_end = list[length - 1] == '*', any_start = !any_end && list[0] == '*';
        size_t fixed = length - (any_start || any_end);
        if (name_length < fixed || (name_length > fixed && fixed == length)) continue;
        if (!memcmp(any_start ? name + name_length - fixed : name, list + any_start, fixed)) return true;
    }
    return false;
}
