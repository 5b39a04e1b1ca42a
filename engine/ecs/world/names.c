// Names, symbols and aliases: Identifier components, and the index that finds an entity by one.
// A name is listed under its entity's parent, from the moment that its OnSet hook runs.
#include "ecs/queue.h"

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
        stop_aborted("A symbol or an alias names one entity in the whole world. Choose another.",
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

void ecs_rehome_name(ecs_world *world, ecs_id entity) {
    const char *name = ecs_identifier(world, entity, ECS_NAME);
    if (name) ecs_list_name(world, entity, ECS_NAME, name);
}

bool ecs_on_set_identifier(void *context, const ecs_hook_call *call) {
    (void)context;
    if (call->id == ECS_NAME_PAIR && call->entity < ECS_BUILTIN_END &&
        (call->entity == ECS_FLECS || call->entity == ECS_FLECS_CORE || (call->table->flags & ECS_TABLE_BUILTIN)))
        stop_aborted("Give it an alias with world.use(entity, name) instead.", "a built-in entity cannot be renamed");
    ecs_list_name(call->world, call->entity, ecs_second(call->id), call->value->as.identifier.text);
    return true;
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

static void write_text(ecs_value *value, char *text) {
    bool is_new = !value->as.identifier.text || strcmp(value->as.identifier.text, text) != 0;
    ecs_retire(value->as.identifier.text);
    value->as.identifier.text = text;
    if (is_new) ecs_value_report(ECS_REPORT_WRITE, value, -1, 0);
}

void ecs_set_identifier_now(ecs_world *world, ecs_id entity, ecs_id kind, const char *text) {
    ecs_id id = ecs_pair(ECS_IDENTIFIER, kind);
    char *copy = heap_string(text, strlen(text));
    ecs_hold(world);
    write_text(ecs_ensure_now(world, entity, id), copy);
    ecs_modified_now(world, entity, id);
    ecs_let_go(world);
}

void ecs_queue_name(ecs_world *world, ecs_id entity, ecs_id parent, const char *name) {
    ecs_queue_command(world, (ecs_command){.kind = ECS_CMD_NAME,
                                           .operation = "set_name",
                                           .entity = entity,
                                           .id = parent,
                                           .details = heap_string(name, strlen(name))});
}

void ecs_set_identifier(ecs_world *world, ecs_id entity, ecs_id kind, const char *text) {
    const char *operation = kind == ECS_NAME ? "set_name" : kind == ECS_SYMBOL ? "set_symbol" : "set_alias";
    ecs_id id = ecs_pair(ECS_IDENTIFIER, kind);
    ecs_require_alive(world, entity, operation);
    if (!text) {
        ecs_remove(world, entity, id);
    } else if (ecs_is_deferred(world)) {
        ecs_value *value = ecs_ensure_as(world, entity, id, operation);
        if (kind == ECS_NAME) ecs_queue_name(world, entity, 0, text);
        // The old text is gone at once, and the new one is listed only by the merge.
        if (value->as.identifier.text && value->place == ECS_IN_TABLE && strcmp(value->as.identifier.text, text) != 0)
            ecs_list_name(world, entity, kind, NULL);
        write_text(value, heap_string(text, strlen(text)));
        ecs_modified(world, entity, id);
    } else {
        ecs_operation_begin(world, operation, entity, id);
        ecs_set_identifier_now(world, entity, kind, text);
        ecs_operation_end(world);
    }
}

ecs_id ecs_lookup_symbol(ecs_world *world, const char *symbol) {
    return symbol ? ecs_find_name(world, ECS_SYMBOL, 0, symbol) : 0;
}
