#include "base/heap.h"

#include "base/limits.h"
#include "base/run.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __EMSCRIPTEN__
#include <malloc.h>
#endif

// Small allocations are cut from chunks and recycled by size class; large ones and the chunks themselves come from
// malloc and are linked, to be released together. A sanitized build makes every allocation a large one, so that the
// sanitizer sees each.
#ifdef HEAP_UNPOOLED
enum { SMALL_MAX = 0 };
#else
enum { SMALL_MAX = 512 };
#endif
enum { GRAIN = 8, CHUNK_BYTES = 64 << 10 };

typedef uint64_t SizeHeader; // stands right before every allocation

typedef struct Large {
    struct Large *previous, *next;
    SizeHeader size;
} Large;

static struct {
    Large *large;
    char *chunk;
    size_t chunk_left, used;
    void *recycled[SMALL_MAX / GRAIN + 1];
} heap;

// Each time that the module's memory grows, the browser may collect its garbage, so a large heap grows in large steps.
static void grow_in_proportion(void) {
#ifdef __EMSCRIPTEN__
    enum { GRANULARITY_OPTION = -2, SHARE = 16 }; // dlmalloc's M_GRANULARITY, which takes a power of two
    size_t step = CHUNK_BYTES;
    while (step * SHARE < heap.used) step *= 2;
    mallopt(GRANULARITY_OPTION, (int)step);
#endif
}

static size_t rounded(size_t size) { return size ? (size + GRAIN - 1) / GRAIN * GRAIN : GRAIN; }

static size_t memory_limit(void) {
    return (size_t)LIMIT_MEMORY_BYTES * (size_t)limit_factor_up_to(LIMIT_MEMORY_FACTOR);
}

// `highest_factor` is 1 where raising the limit would not help.
static _Noreturn void out_of_memory(size_t limit, int highest_factor) {
    stop_at_raisable_limit(highest_factor, CODE_MEMORY_LIMIT,
                           "Make fewer or smaller objects, or look for a loop that never ends.",
                           "the program needs more than the memory limit of %d MB", (int)(limit >> 20));
}

static void *alloc_large(size_t size) {
    Large *block = size <= memory_limit() - heap.used ? calloc(1, sizeof(Large) + size) : NULL;
    if (!block) out_of_memory(memory_limit(), LIMIT_MEMORY_FACTOR);
    *block = (Large){NULL, heap.large, size};
    if (heap.large) heap.large->previous = block;
    heap.large = block;
    heap.used += size;
    return block + 1;
}

void *heap_alloc(size_t size) {
    if (size > LIMIT_MEMORY_BYTES) out_of_memory(LIMIT_MEMORY_BYTES, 1);
    size = rounded(size);
    // Zeroing takes time, so that a loop of huge allocations must meet the work limit. The charge depends on the size
    // alone, and not on when a chunk runs out.
    work_left -= 2 + (int)(size / 64);
    if (size > SMALL_MAX) return alloc_large(size);
    void **reused = heap.recycled[size / GRAIN];
    if (reused) {
        heap.recycled[size / GRAIN] = *reused;
        return memset(reused, 0, size);
    }
    size_t whole = sizeof(SizeHeader) + size;
    if (heap.chunk_left < whole) {
        grow_in_proportion();
        heap.chunk = alloc_large(CHUNK_BYTES);
        heap.chunk_left = CHUNK_BYTES;
    }
    SizeHeader *header = (SizeHeader *)heap.chunk;
    heap.chunk += whole;
    heap.chunk_left -= whole;
    *header = size;
    return header + 1;
}

void heap_free(void *memory) {
    if (!memory) return;
    size_t size = (size_t)((SizeHeader *)memory)[-1];
    if (size <= SMALL_MAX) {
        *(void **)memory = heap.recycled[size / GRAIN];
        heap.recycled[size / GRAIN] = memory;
        return;
    }
    Large *block = (Large *)memory - 1;
    *(block->previous ? &block->previous->next : &heap.large) = block->next;
    if (block->next) block->next->previous = block->previous;
    heap.used -= size;
    free(block);
}

void *heap_resize(void *memory, size_t size) {
    void *resized = heap_alloc(size);
    if (memory) {
        size_t old_size = (size_t)((SizeHeader *)memory)[-1];
        memcpy(resized, memory, old_size < size ? old_size : size);
        heap_free(memory);
    }
    return resized;
}

void heap_exempt(const void *memory) {
    size_t size = (size_t)((const SizeHeader *)memory)[-1];
    if (size > SMALL_MAX) heap.used -= size;
}

void *heap_copy(const void *bytes, size_t size) {
    void *copy = heap_alloc(size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *heap_string(const char *text, size_t length) {
    char *copy = heap_alloc(length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

size_t heap_size_of(size_t count, size_t size) { return size && count > SIZE_MAX / size ? SIZE_MAX : count * size; }

uint32_t heap_fingerprint(void) {
    return (uint32_t)(((uintptr_t)heap.chunk * 31 + (uintptr_t)heap.large) * 31 + heap.used);
}

void heap_release(void) {
    for (Large *block = heap.large, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    memset(&heap, 0, sizeof heap);
}
