#include "base/map.h"

#include "base/heap.h"

// A key is often two counts that grow together, so its halves are spread out before they are mixed.
static int home_of(const Map *map, uint64_t key) {
    key *= 0x9E3779B97F4A7C15U;
    return (int)(((key ^ key >> 32) * 0x9E3779B97F4A7C15U) >> 33) & (map->capacity - 1);
}

static MapSlot *slot_for(const Map *map, uint64_t key) {
    int at = home_of(map, key);
    while (map->slots[at].value && map->slots[at].key != key) at = (at + 1) & (map->capacity - 1);
    return &map->slots[at];
}

void *map_get(const Map *map, uint64_t key) { return map->count ? slot_for(map, key)->value : NULL; }

static void grow(Map *map) {
    Map grown = {NULL, map->count, map->capacity ? map->capacity * 2 : 8};
    grown.slots = NEW_ARRAY(MapSlot, grown.capacity);
    for (int i = 0; i < map->capacity; i++)
        if (map->slots[i].value) *slot_for(&grown, map->slots[i].key) = map->slots[i];
    heap_free(map->slots);
    *map = grown;
}

static void remove_key(Map *map, uint64_t key) {
    if (!map_get(map, key)) return;
    int mask = map->capacity - 1, gap = (int)(slot_for(map, key) - map->slots);
    // Later slots of the same run move up, so that a search never meets a gap before its key.
    for (int at = (gap + 1) & mask; map->slots[at].value; at = (at + 1) & mask) {
        if (((at - home_of(map, map->slots[at].key)) & mask) < ((at - gap) & mask)) continue;
        map->slots[gap] = map->slots[at];
        gap = at;
    }
    map->slots[gap].value = NULL;
    map->count--;
}

void map_put(Map *map, uint64_t key, void *value) {
    if (!value) {
        remove_key(map, key);
        return;
    }
    if (map->count * 2 >= map->capacity) grow(map);
    MapSlot *slot = slot_for(map, key);
    map->count += !slot->value;
    *slot = (MapSlot){key, value};
}

void map_free(Map *map) {
    heap_free(map->slots);
    *map = (Map){0};
}

uint64_t hash_bytes(const void *bytes, size_t size) {
    uint64_t hash = 0xCBF29CE484222325U; // FNV-1a
    for (size_t i = 0; i < size; i++) hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3U;
    return hash;
}
