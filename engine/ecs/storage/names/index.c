// The index that finds an entity by its name, symbol or alias. A name is listed under its entity's parent.
#include "ecs/storage/names/index.h"

#include "ecs/storage/id.h"
#include "ecs/storage/read.h"

#include <string.h>

typedef struct listing {
    ecs_id entity;
    uint64_t key;
    uint32_t kind, parent;
    struct listing *same_key; // newest first: of two siblings with one name, the later is found
    char text[];
} listing;

static uint64_t key_of(ecs_id kind, uint32_t parent, const char *text) {
    size_t length = strlen(text);
    spend((int)(length / 8));
    return hash_bytes(text, length) + (kind << 32 | parent);
}

ecs_id ecs_find_name(ecs_world *world, ecs_id kind, ecs_id parent, const char *text) {
    const listing *found = map_get(&world->names, key_of(kind, ecs_index(parent), text));
    while (found && (found->kind != kind || found->parent != ecs_index(parent) || strcmp(found->text, text) != 0))
        found = found->same_key;
    return found ? found->entity : 0;
}

static uint64_t owner_key(ecs_id entity, ecs_id kind) { return kind << 32 | ecs_index(entity); }

static void unlist(ecs_world *world, ecs_id entity, ecs_id kind) {
    listing *old = map_get(&world->names_by_owner, owner_key(entity, kind));
    if (!old) return;
    listing *first = map_get(&world->names, old->key), **link = &first;
    while (*link != old) link = &(*link)->same_key;
    *link = old->same_key;
    map_put(&world->names, old->key, first);
    map_put(&world->names_by_owner, owner_key(entity, kind), NULL);
    heap_free(old);
}

void ecs_list_name(ecs_world *world, ecs_id entity, ecs_id kind, const char *text) {
    unlist(world, entity, kind);
    if (!text) return;
    spend(120);
    ecs_id parent = kind == ECS_NAME ? ecs_parent(world, entity) : 0;
    ecs_id rival = ecs_find_name(world, kind, parent, text);
    if (rival && kind != ECS_NAME)
        stop_aborted(CODE_NAME_CONFLICT, "A symbol or an alias names one entity in the whole world. Choose another.",
                     "the %s \"%s\" already belongs to %s", kind == ECS_SYMBOL ? "symbol" : "alias", text,
                     ecs_label(world, rival));
    if (rival) unlist(world, rival, kind);
    size_t size = strlen(text) + 1;
    listing *entry = heap_alloc(sizeof *entry + size);
    entry->entity = entity;
    entry->key = key_of(kind, ecs_index(parent), text);
    entry->kind = ecs_index(kind);
    entry->parent = ecs_index(parent);
    entry->same_key = map_get(&world->names, entry->key);
    memcpy(entry->text, text, size);
    map_put(&world->names, entry->key, entry);
    map_put(&world->names_by_owner, owner_key(entity, kind), entry);
}

void ecs_measure_name_again(ecs_world *world, ecs_id entity) {
    const char *name = ecs_identifier(world, entity, ECS_NAME);
    if (name) ecs_own_value(world, entity, ECS_NAME_PAIR)->as.identifier.length = (int32_t)strlen(name);
}

void ecs_rehome_name(ecs_world *world, ecs_id entity) {
    const char *name = ecs_identifier(world, entity, ECS_NAME);
    if (!name) return;
    size_t known_length = (size_t)ecs_own_value(world, entity, ECS_NAME_PAIR)->as.identifier.length;
    if (known_length && known_length != strlen(name))
        stop_aborted(
            CODE_FLECS_QUIRK, "Change its name and its parent in separate defer blocks or frames.",
            "%s gets another parent while its new name is still queued, and flecs fails an assertion of its own on that",
            name);
    ecs_list_name(world, entity, ECS_NAME, name);
}

void ecs_free_names(ecs_world *world) {
    for (int i = 0; i < world->names_by_owner.capacity; i++) heap_free(world->names_by_owner.slots[i].value);
    map_free(&world->names_by_owner);
    map_free(&world->names);
}

const char *ecs_identifier(ecs_world *world, ecs_id entity, ecs_id kind) {
    ecs_require_alive(world, entity, kind == ECS_NAME ? "name" : "symbol");
    const ecs_value *value = ecs_own_value(world, entity, ecs_pair(ECS_IDENTIFIER, kind));
    return value && value->constructed ? value->as.identifier.text : NULL;
}

ecs_id ecs_lookup_symbol(ecs_world *world, const char *symbol) {
    return symbol ? ecs_find_name(world, ECS_SYMBOL, 0, symbol) : 0;
}
