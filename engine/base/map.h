// A hash map from 64-bit keys to pointers, on the run's heap. A zeroed one is empty.
// Open addressing: a slot is free when its value is NULL, and at most half are in use.
// The order of slots is arbitrary: nothing that a program can observe may depend on it.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct MapSlot {
    uint64_t key;
    void *value;
} MapSlot;

typedef struct Map {
    MapSlot *slots;
    int count, capacity;
} Map;

// NULL if absent.
void *map_get(const Map *map, uint64_t key);
// Putting NULL removes the key.
void map_put(Map *map, uint64_t key, void *value);
void map_free(Map *map);

// For keys made of bytes. Different bytes can collide, so chain the values or compare them.
uint64_t hash_bytes(const void *bytes, size_t size);
