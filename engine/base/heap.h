// The run's heap. Nothing has to be freed: heap_release gives everything back, however the run ended.
// Allocation never returns NULL; past LIMIT_MEMORY_BYTES it stops the run.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Zeroed, and aligned to 8 bytes.
void *heap_alloc(size_t size);
// As realloc, and the new bytes are zero. `memory` may be NULL.
void *heap_resize(void *memory, size_t size);
void heap_free(void *memory);
// For memory that a limit of its own bounds: it stops counting towards the memory limit, and must not be freed.
void heap_exempt(const void *memory);
void *heap_copy(const void *bytes, size_t size);
// A terminated copy of `length` bytes.
char *heap_string(const char *text, size_t length);
// count * size, saturated so that an overflow meets the memory limit.
size_t heap_size_of(size_t count, size_t size);
// Most likely differs between two runs that have not allocated alike.
uint32_t heap_fingerprint(void);
void heap_release(void);

#define NEW(Type) ((Type *)heap_alloc(sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)heap_alloc(heap_size_of((size_t)(count), sizeof(Type))))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
