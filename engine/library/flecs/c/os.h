// The parts of flecs's OS layer that programs call themselves.
#pragma once

/// As the C library's function.
char *ecs_os_strdup(const char *text) { return text ? strdup(text) : nullptr; }
void *ecs_os_malloc(int size) { return malloc(size); }
void *ecs_os_calloc(int size) { return calloc(1, size); }
void *ecs_os_realloc(void *memory, int size) { return realloc(memory, size); }
void ecs_os_free(void *memory) { free(memory); }
#define ecs_os_memcpy memcpy
#define ecs_os_memmove memmove
#define ecs_os_memset memset
#define ecs_os_memcmp memcmp
#define ecs_os_strcmp strcmp
#define ecs_os_strncmp strncmp
#define ecs_os_strcpy strcpy
#define ecs_os_strcat strcat
#define ecs_os_snprintf snprintf
#define ecs_os_vsnprintf vsnprintf
#define ecs_os_strncpy strncpy
#define ecs_os_abort __abort_hook
#define ecs_os_strlen(text) ((int)strlen(text))

/// The same for one value of a type, or for `count` of them.
#define ecs_os_malloc_t(T) ((T *)malloc(sizeof(T)))
#define ecs_os_malloc_n(T, count) ((T *)malloc(sizeof(T) * (count)))
#define ecs_os_calloc_t(T) ((T *)calloc(1, sizeof(T)))
#define ecs_os_calloc_n(T, count) ((T *)calloc(count, sizeof(T)))
#define ecs_os_realloc_n(memory, T, count) ((T *)realloc(memory, sizeof(T) * (count)))
#define ecs_os_memcpy_t(to, from, T) memcpy(to, from, sizeof(T))
#define ecs_os_memcpy_n(to, from, T, count) memcpy(to, from, sizeof(T) * (count))
#define ecs_os_memmove_t(to, from, T) memmove(to, from, sizeof(T))
#define ecs_os_memmove_n(to, from, T, count) memmove(to, from, sizeof(T) * (count))
#define ecs_os_memcmp_t(a, b, T) memcmp(a, b, sizeof(T))
#define ecs_os_memdup_t(from, T) ecs_os_memdup(from, sizeof(T))
#define ecs_os_memdup_n(from, T, count) ecs_os_memdup(from, sizeof(T) * (count))
#define ecs_os_realloc_t(memory, T) ((T *)realloc(memory, sizeof(T)))
#define ecs_os_memset_t(to, byte, T) memset(to, byte, sizeof(T))
#define ecs_os_memset_n(to, byte, T, count) memset(to, byte, sizeof(T) * (count))
#define ecs_os_zeromem(pointer) memset(pointer, 0, sizeof *(pointer))

/// A new copy of some memory.
void *ecs_os_memdup(const void *from, int size) { return from ? memcpy(malloc(size), from, size) : nullptr; }

/// Frees a string, and puts a copy of another in its place.
void ecs_os_strset(char **text, const char *value) { free(std::exchange(*text, ecs_os_strdup(value))); }

/// Memory for the rest of a function. Here it lasts for the run.
#define ecs_os_alloca(size) malloc(size)
#define ecs_os_alloca_t ecs_os_malloc_t
#define ecs_os_alloca_n ecs_os_malloc_n

/// Changes a counter by one, without a race, and gives its new value.
int ecs_os_ainc(int *counter) { return std::__add_atomically(counter, 1); }
int ecs_os_adec(int *counter) { return std::__add_atomically(counter, -1); }
long ecs_os_lainc(long *counter) { return std::__add_atomically(counter, 1L); }
long ecs_os_ladec(long *counter) { return std::__add_atomically(counter, -1L); }

/// A mutex.
using ecs_os_mutex_t = unsigned long;
ecs_os_mutex_t ecs_os_mutex_new() { return (ecs_os_mutex_t) new std::mutex(); }
void ecs_os_mutex_free(ecs_os_mutex_t mutex) { delete (std::mutex *)mutex; }
void ecs_os_mutex_lock(ecs_os_mutex_t mutex) { ((std::mutex *)mutex)->lock(); }
void ecs_os_mutex_unlock(ecs_os_mutex_t mutex) { ((std::mutex *)mutex)->unlock(); }

/// Tells the running thread from the others.
using ecs_os_thread_id_t = unsigned long;
ecs_os_thread_id_t ecs_os_thread_self() { return std::__thread_number(); }
