// JSON written straight into a buffer. Buffers are outside the run's heap, so that a trace outlives its run.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A zeroed one is empty.
typedef struct {
    char *bytes;
    size_t size, capacity;
} Json;

// Keys, brackets and raw text are the engine's own, and shorter than this.
enum { JSON_PIECE_BYTES = 32 };

void json_bytes(Json *json, const char *bytes, size_t size);
void json_raw(Json *json, const char *text);
// The inside of a string. Bytes that are not UTF-8 become U+FFFD. Returns the length as JavaScript counts it.
int json_escaped(Json *json, const char *text, size_t size);
// How many of the last bytes of `text` begin a character that is not complete yet.
int utf8_unfinished(const char *text, size_t size);

// Each of these writes a comma if one is due, then `key` unless that is NULL, then its value.
void json_open(Json *json, const char *key, const char *bracket);
void json_number(Json *json, const char *key, uint64_t number);
void json_integer(Json *json, const char *key, int32_t number);
void json_string(Json *json, const char *key, const char *text);
void json_list(Json *json, const char *key, const Json *items);
// Writes nothing if `set` is false.
void json_flag(Json *json, const char *key, bool set);

void json_free(Json *json);
