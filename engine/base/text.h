// A growing string on the run's heap. A zeroed one is empty.
#pragma once

#include "base/run.h"

#include <stddef.h>

typedef struct Text {
    char *items;
    int count, capacity;
} Text;

void text_add_bytes(Text *text, const char *bytes, size_t size);
void text_add(Text *text, const char *string);
void text_add_char(Text *text, char character);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
// In the notation of values, this mark stands where one was cut short, and nowhere else.
#define CUT_MARK "…"
// Adds a byte of the program's own string to a value. One that completes the mark turns it into a C escape.
void text_add_string_byte(Text *text, char byte);
// The text so far, terminated. Never NULL; valid until the text grows.
char *text_string(Text *text);
void text_free(Text *text);

// Whether a name is in a list such as "get set ensure". A `*` at the start or end of an entry stands for any text.
bool is_listed(const char *list, const char *name);

// A new string on the run's heap.
char *format_string(const char *format, ...) PRINTF_LIKE(1, 2);
