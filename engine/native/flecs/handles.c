#include "native/flecs/handles.h"

#include "native/flecs/value/types.h"

#include "native/flecs/host.h"

#include <string.h>

static const char table_tag;

LangType *bind_known(BindKnown which) {
    static const char *const names[] = {"flecs::entity &&", "flecs::iter &", "unsigned long", "flecs::world"};
    if (!bind_state.known[which]) bind_state.known[which] = lang_type(names[which]);
    return bind_state.known[which];
}

static void make_handle(BindStage *state) {
    state->handle = lang_handle(state, &bind_state);
    map_put(&bind_state.worlds, state->handle, state);
}

LangPtr bind_new_world(void) {
    BindWorld *state = NEW(BindWorld);
    make_handle(&state->self);
    state->self.world = ecs_world_new();
    ecs_world_set_host(state->self.world, state);
    bind_host_addon_types(state->self.world);
    return bind_state.newest_world = state->self.handle;
}

BindStage *bind_stage_owner(LangPtr handle) {
    if (!handle)
        stop_aborted(CODE_NOT_ALIVE,
                     "Get entities from a world, as in `world.entity()`. Test one that may be empty with `if (e)`.",
                     "this handle belongs to no world: it was default-constructed, moved from or made from a bare id");
    return lang_handle_owner(handle, &bind_state);
}

ecs_world *bind_world(LangPtr handle) {
    const BindStage *state = bind_stage_owner(handle);
    if (ecs_world_is_deleted(state->world))
        stop_aborted(CODE_NOT_ALIVE, "Keep the world alive for as long as its entities, queries and systems are used.",
                     "the world that this handle belongs to has been destroyed");
    if (state->stage && ecs_stage_is_freed(state->stage))
        stop_aborted(CODE_NOT_ALIVE,
                     "Keep a stage for as long as its handles are used, and get it again after the number of stages or "
                     "threads has changed.",
                     "the stage that this handle belongs to has been freed");
    ecs_through = state->stage;
    return state->world;
}

LangPtr bind_stage_handle(ecs_world *world, ecs_stage *stage) {
    if (!stage) return bind_world_state(world)->self.handle;
    BindStage *state = ecs_stage_host(stage);
    if (!state) {
        ecs_stage_set_host(stage, state = heap_copy(&(BindStage){world, stage}, sizeof *state));
        make_handle(state);
    }
    return state->handle;
}

LangPtr bind_world_handle(ecs_world *world) { return world ? bind_stage_handle(world, ecs_given_stage(world)) : 0; }

ecs_world *bind_world_at(LangPtr object) {
    LangPtr handle;
    memcpy(&handle, lang_read(object, sizeof handle), sizeof handle);
    return bind_world(handle);
}

BindEntity bind_entity_at(LangPtr object) {
    BindEntity entity;
    memcpy(&entity, lang_read(object, sizeof entity), sizeof entity);
    return entity;
}

ecs_id bind_entity_in(LangType *type, const void *bytes) {
    BindEntity entity = {0};
    while (type && type->kind == TYPE_CLASS && !lang_is(type, "flecs::entity_view")) type = lang_base(type);
    if (bytes && type && type->kind == TYPE_CLASS) memcpy(&entity, bytes, sizeof entity);
    return entity.id >> 48 ? 0 : entity.id;
}

void bind_put_entity(LangPtr object, ecs_world *world, ecs_id id) {
    bind_put_object(object, bind_world_handle(world), id);
}

void bind_add_label(Text *text, ecs_world *world, ecs_id id) {
    char *label = ecs_label(world, id);
    text_add(text, label);
    heap_free(label);
}

void bind_show_id(Text *text, LangPtr handle, ecs_id id) {
    const BindStage *state = map_get(&bind_state.worlds, handle);
    if (!id)
        text_add(text, "null");
    else if (id == LANG_UNWRITTEN * 0x0101010101010101ULL)
        text_add(text, "?");
    else if (state && !ecs_world_is_deleted(state->world))
        bind_add_label(text, state->world, id);
    else
        text_format(text, "#%u", (unsigned)ecs_index(id));
}

BindObject bind_object_at(LangPtr object) {
    BindObject held;
    memcpy(&held, lang_read(object, sizeof held), sizeof held);
    return held;
}

void bind_put_object(LangPtr object, LangPtr world, LangPtr handle) {
    memcpy(lang_write(object, sizeof(BindObject)), &(BindObject){world, handle}, sizeof(BindObject));
}

void *bind_state_at(LangPtr object, const void *tag) {
    return lang_handle_owner_at(lang_offset(object, offsetof(BindObject, handle)), tag);
}

LangPtr bind_table_handle(ecs_table *table) {
    if (!table) return 0;
    Map *tables = &bind_world_state(ecs_table_world(table))->tables;
    uint64_t serial = (uint64_t)ecs_table_serial(table);
    BindTable *state = map_get(tables, serial);
    if (!state) {
        map_put(tables, serial, state = NEW(BindTable));
        state->table = table;
        state->handle = lang_handle(state, &table_tag);
        map_put(&bind_state.tables, state->handle, table);
    }
    return state->handle;
}

BindTable *bind_table_state(LangPtr handle) { return handle ? lang_handle_owner(handle, &table_tag) : NULL; }

ecs_table *bind_table(LangPtr handle) { return handle ? bind_table_state(handle)->table : NULL; }

LangPtr bind_copy_ids(const ecs_id *ids, int32_t count) {
    size_t size = (size_t)count * sizeof *ids;
    if (!count) return 0;
    spend(count / 8);
    LangPtr copy = lang_alloc(size);
    memcpy(lang_write(copy, size), ids, size);
    return copy;
}

const char *bind_text(LangValue argument) { return argument.p ? lang_string(argument.p, NULL) : NULL; }

LangPtr bind_lasting_text(const char *text) {
    if (!text) return 0;
    size_t length = strlen(text);
    uint64_t key = hash_bytes(text, length);
    LangPtr *kept = map_get(&bind_state.texts, key);
    if (!kept) map_put(&bind_state.texts, key, kept = NEW(LangPtr));
    // The program can overwrite or free the text by casting its const away.
    const void *bytes = lang_peek(*kept, length + 1);
    if (!bytes || memcmp(bytes, text, length + 1) != 0) *kept = lang_new_string(text, length);
    return *kept;
}

LangPtr bind_table_entities(ecs_table *table) {
    BindTable *state = bind_table_state(bind_table_handle(table));
    if (!state->entities || state->changes != ecs_table_changes(table)) {
        lang_kill(state->entities, "was a table's list of entities, which had changed when it was asked for again");
        state->entities = bind_copy_ids(ecs_table_entities(table), ecs_table_count(table));
        state->changes = ecs_table_changes(table);
    }
    return state->entities;
}
