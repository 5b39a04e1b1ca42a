// Worlds, entities and strings as the program holds them.
#include "ecs/report.h"
#include "ecs/storage.h"
#include "native/flecs/bind.h"
#include "native/flecs/internal.h"

#include <string.h>

BindState bind_state;

BindWorld *bind_world_state(ecs_world *world) { return world->host; }

LangPtr bind_new_world(void) {
    BindWorld *state = NEW(BindWorld);
    state->handle = lang_handle(state, &bind_state);
    state->stage = lang_handle(state, &bind_state);
    map_put(&bind_state.worlds, state->handle, state);
    map_put(&bind_state.worlds, state->stage, state);
    state->world = ecs_world_new();
    state->world->host = state;
    return state->handle;
}

BindWorld *bind_world_owner(LangPtr handle) {
    if (!handle)
        stop_aborted("Get entities from a world, as in `world.entity()`. Test one that may be empty with `if (e)`.",
                     "this handle belongs to no world: it was default-constructed, moved from or made from a bare id");
    return lang_handle_owner(handle, &bind_state);
}

ecs_world *bind_world(LangPtr handle) {
    ecs_world *world = bind_world_owner(handle)->world;
    if (world->stage == ECS_ENDED)
        stop_aborted("Keep the flecs::world alive for as long as its entities and queries are used.",
                     "the world that this handle belongs to has been destroyed");
    return world;
}

LangPtr bind_world_handle(ecs_world *world) {
    if (!world) return 0;
    const BindWorld *state = bind_world_state(world);
    return world->readonly || state->manual_runs ? state->stage : state->handle;
}

void bind_count_manual_run(ecs_world *world, int change) { bind_world_state(world)->manual_runs += change; }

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
    BindEntity entity = {bind_world_handle(world), id};
    memcpy(lang_write(object, sizeof entity), &entity, sizeof entity);
}

void bind_return(LangCall *call, uint64_t value) {
    switch (call->result_type->kind) {
    case TYPE_CLASS: {
        BindEntity entity = {.id = value};
        memcpy(&entity.world, lang_read(call->self, sizeof entity.world), sizeof entity.world);
        memcpy(lang_result(call), &entity, sizeof entity);
        break;
    }
    case TYPE_LVALUE_REF: call->result.p = call->self; break;
    default: call->result.u = value;
    }
}

bool bind_is_alive(ecs_world *world, ecs_id entity, bool may_be_null) {
    if (!entity && may_be_null) return false;
    if (!entity)
        stop_aborted("A lookup or target that finds nothing gives id 0. Test it with is_valid() or `if (e)`.",
                     "is_alive was called on the null entity");
    ecs_report_if_stale(world, entity);
    return may_be_null ? ecs_is_valid(world, entity) : ecs_is_alive(world, entity);
}

void bind_add_label(Text *text, ecs_world *world, ecs_id id) {
    char *label = ecs_label(world, id);
    text_add(text, label);
    heap_free(label);
}

void bind_show_id(Text *text, LangPtr handle, ecs_id id) {
    const BindWorld *state = map_get(&bind_state.worlds, handle);
    if (!id)
        text_add(text, "null");
    else if (id == LANG_UNWRITTEN * 0x0101010101010101ULL)
        text_add(text, "?");
    else if (state && state->world->stage != ECS_ENDED)
        bind_add_label(text, state->world, id);
    else
        text_format(text, "#%u", (unsigned)ecs_index(id));
}

static bool is_id_part(const LangType *type) { return type->kind == TYPE_ULONG || type->kind == TYPE_ENUM; }

ecs_id bind_id(const LangCall *call, ecs_world *world) {
    ecs_id given[2], parts[2] = {0};
    int given_count = 0, type_count = 0;
    for (int i = call->count && call->types[0]->kind == TYPE_BOOL; i < call->count && given_count < 2; i++) {
        LangType *type = call->types[i];
        if (!is_id_part(type)) break;
        given[given_count++] = type->kind == TYPE_ENUM ? bind_constant(world, type, call->args[i].i) : call->args[i].u;
    }
    int types_at_most = call->targ_count - !!(call->data & ID_CALLBACK);
    while (type_count < types_at_most && type_count + given_count < 2 && call->targs[type_count]->kind != TYPE_PACK)
        type_count++;
    for (int i = 0; i < type_count; i++) {
        int at = call->data & ID_SECOND_FIRST ? type_count - 1 - i : i;
        parts[at] = bind_component(world, call->targs[at]);
    }
    for (int i = 0; i < given_count; i++) parts[type_count + i] = given[i];
    if (type_count + given_count < 2) return parts[0];
    return call->data & ID_TYPE_IS_SECOND ? ecs_pair(parts[1], parts[0]) : ecs_pair(parts[0], parts[1]);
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

void bind_return_string(LangCall *call, char *text) {
    LangPtr owned = text ? lang_new_string(text, strlen(text)) : 0;
    LangPtr fields[] = {owned, owned ? owned : bind_lasting_text("")};
    memcpy(lang_result(call), fields, sizeof fields);
    heap_free(text);
}
