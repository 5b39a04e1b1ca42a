#include "base/vec.h"

#include "base/heap.h"
#include "base/run.h"

#include <string.h>

// Every VEC has this layout; the engine is built without strict aliasing.
typedef VEC(char) Bytes;

void vec_resize(void *any_vec, size_t item_size, int count) {
    Bytes *vec = any_vec;
    if (count > vec->capacity) {
        int doubled = vec->capacity ? vec->capacity * 2 : 4;
        int capacity = count > doubled ? count : doubled;
        vec->items = heap_resize(vec->items, heap_size_of((size_t)capacity, item_size));
        vec->capacity = capacity;
    }
    if (count > vec->count) memset(vec->items + vec->count * item_size, 0, (count - vec->count) * item_size);
    vec->count = count;
}

void *vec_add(void *any_vec, size_t item_size) {
    Bytes *vec = any_vec;
    if (vec->count < vec->capacity) return memset(vec->items + vec->count++ * item_size, 0, item_size);
    vec_resize(vec, item_size, vec->count + 1);
    return vec->items + (vec->count - 1) * item_size;
}

void *vec_insert(void *any_vec, size_t item_size, int index) {
    Bytes *vec = any_vec;
    vec_add(vec, item_size);
    char *slot = vec->items + index * item_size;
    spend((vec->count - index) / 32);
    memmove(slot + item_size, slot, (vec->count - 1 - index) * item_size);
    return memset(slot, 0, item_size);
}

void vec_remove(void *any_vec, size_t item_size, int index) {
    Bytes *vec = any_vec;
    char *slot = vec->items + index * item_size;
    spend((vec->count - index) / 32);
    memmove(slot, slot + item_size, (--vec->count - index) * item_size);
}

void vec_free(void *any_vec) {
    Bytes *vec = any_vec;
    heap_free(vec->items);
    *vec = (Bytes){0};
}

void sort_stable(void *items, int count, size_t item_size, int (*compare)(const void *, const void *)) {
    if (count < 2) return;
    spend(count);
    int half = count / 2;
    char *out = items, *right = out + half * item_size, *right_end = out + count * item_size;
    sort_stable(out, half, item_size, compare);
    sort_stable(right, count - half, item_size, compare);
    char *copy = heap_copy(out, half * item_size), *left = copy;
    for (; out < right; out += item_size) {
        char **from = right < right_end && compare(right, left) < 0 ? &right : &left;
        memcpy(out, *from, item_size);
        *from += item_size;
    }
    heap_free(copy);
}
