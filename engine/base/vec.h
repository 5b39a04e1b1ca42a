// Growable arrays on the run's heap. A zeroed one is empty. Pointers into one go stale when it grows.
#pragma once

#include <stddef.h>

#define VEC(Type)                                                                                                      \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        int count, capacity;                                                                                           \
    }

// `vec` is the vector itself, not its address, and may be evaluated more than once.
// The value is evaluated first, so it may read the vector, or push to it.
#define VEC_PUSH(vec, ...)                                                                                             \
    do {                                                                                                               \
        __typeof__(*(vec).items) pushed_ = __VA_ARGS__;                                                                \
        *VEC_ADD(vec) = pushed_;                                                                                       \
    } while (0)
// These two return the new, zeroed item.
#define VEC_ADD(vec) ((__typeof__((vec).items))vec_add(&(vec), sizeof *(vec).items))
#define VEC_INSERT(vec, index) ((__typeof__((vec).items))vec_insert(&(vec), sizeof *(vec).items, index))
// Keeps the order of the rest.
#define VEC_REMOVE(vec, index) vec_remove(&(vec), sizeof *(vec).items, index)
// New items are zeroed.
#define VEC_RESIZE(vec, new_count) vec_resize(&(vec), sizeof *(vec).items, new_count)
#define VEC_POP(vec) ((vec).items[--(vec).count])
#define VEC_LAST(vec) ((vec).items[(vec).count - 1])
#define VEC_FREE(vec) vec_free(&(vec))

void *vec_add(void *vec, size_t item_size);
void *vec_insert(void *vec, size_t item_size, int index);
void vec_remove(void *vec, size_t item_size, int index);
void vec_resize(void *vec, size_t item_size, int count);
void vec_free(void *vec);

// A stable merge sort, which gives the same order on every host.
void sort_stable(void *items, int count, size_t item_size, int (*compare)(const void *, const void *));
