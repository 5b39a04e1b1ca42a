// Names, paths, and the strings that carry them.
#include "native/flecs/call.h"
#include "native/flecs/state.h"

#include <string.h>

static void end_identifier(const char *text, const char *how) {
    LangPtr *copy = map_get(&bind_state.identifiers, (uintptr_t)text);
    if (!copy) return;
    lang_kill(*copy, how);
    map_put(&bind_state.identifiers, (uintptr_t)text, NULL);
    heap_free(copy);
}

LangPtr bind_identifier_text(const char *text) {
    if (!text) return 0;
    LangPtr *copy = map_get(&bind_state.identifiers, (uintptr_t)text);
    if (copy) return *copy;
    ecs_watch_identifiers(end_identifier);
    map_put(&bind_state.identifiers, (uintptr_t)text, copy = NEW(LangPtr));
    return *copy = lang_new_string(text, strlen(text));
}

// A `const char *`, which is null if there is none; or a flecs::string_view, which is then empty.
static void give_identifier(LangCall *call, ecs_id kind) {
    ecs_world *world = take_world(call);
    const char *text = ecs_identifier(world, take_entity(call), kind);
    if (call->result_type->kind == TYPE_CLASS)
        bind_put_object(call->result.p, 0, text ? bind_identifier_text(text) : bind_lasting_text(""));
    else
        call->result.p = bind_identifier_text(text);
}

void native_get_name(LangCall *call) { give_identifier(call, ECS_NAME); }
void native_get_symbol(LangCall *call) { give_identifier(call, ECS_SYMBOL); }

static ecs_id set_identifier(LangCall *call, ecs_id kind) {
    ecs_world *world = take_world(call);
    ecs_id entity = take_entity(call);
    if (!entity && kind == ECS_SYMBOL) entity = ecs_new(world);
    char *text = take_text_copy(call);
    ecs_set_identifier(world, entity, kind, text);
    heap_free(text);
    return entity;
}

void native_set_name(LangCall *call) { set_identifier(call, ECS_NAME); }
void native_set_symbol(LangCall *call) { call->result.u = set_identifier(call, ECS_SYMBOL); }
void native_set_alias(LangCall *call) { set_identifier(call, ECS_ALIAS); }

static void give_path(LangCall *call, ecs_world *world, ecs_id from, ecs_id entity) {
    const char *separator = take_text(call);
    give_string(call, ecs_path(world, from, entity, separator, take_text(call)));
}

void native_path(LangCall *call) {
    ecs_world *world = take_world(call);
    give_path(call, world, 0, take_entity(call));
}

void native_path_from(LangCall *call) {
    Subject subject = take_subject(call, take_id);
    give_path(call, subject.world, subject.id, subject.entity);
}

void native_path_between(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id from = take_value(call).u;
    give_path(call, world, from, take_value(call).u);
}

static void look_up(LangCall *call, ecs_world *world, ecs_id parent) {
    const char *path = take_text(call), *separator = take_text(call), *root = take_text(call);
    give_entity(call, ecs_lookup(world, parent, path, separator, root, take_value(call).u));
}

void native_lookup(LangCall *call) { look_up(call, take_world(call), 0); }

void native_lookup_path(LangCall *call) {
    ecs_world *world = take_world(call);
    look_up(call, world, take_value(call).u);
}

void native_lookup_child(LangCall *call) {
    ecs_world *world = take_world(call);
    const char *name = bind_text(call->args[1]);
    call->result.u = name ? ecs_lookup_child(world, call->args[0].u, name) : 0;
}

void native_lookup_symbol(LangCall *call) {
    ecs_world *world = take_world(call);
    call->result.u = ecs_lookup_symbol(world, lang_string(call->args[0].p, NULL));
}

void native_lookup_below(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id parent = take_entity(call);
    ecs_require_alive(world, parent, "lookup");
    const char *path = take_text(call);
    give_entity(call, ecs_lookup(world, parent, path, "::", "::", take_value(call).u));
}

void native_set_lookup_path(LangCall *call) {
    ecs_world *world = take_world(call);
    LangPtr scopes = take_value(call).p;
    VEC(ecs_id) path = {0};
    do VEC_PUSH(path, scopes ? lang_load(lang_basic(TYPE_ULONG), lang_offset(scopes, 8LL * path.count)).u : 0);
    while (VEC_LAST(path));
    ecs_set_lookup_path(world, path.items);
    VEC_FREE(path);
    call->result.p = bind_world_state(world)->lookup_path;
    bind_world_state(world)->lookup_path = scopes;
}

void native_release_text(LangCall *call) {
    lang_kill(call->args[0].p, "was the text of a flecs::string, such as path() returns, which was destroyed");
}

void native_keep_text(LangCall *call) { call->result.p = bind_lasting_text(take_text(call)); }

void native_show_text(LangCall *call) {
    LangPtr fields[2];
    memcpy(fields, call->shown, sizeof fields);
    uint32_t size = lang_remaining(fields[1]);
    const char *text = size ? lang_peek(fields[1], size) : NULL;
    if (text)
        text_format(call->text, "\"%.*s\"", (int)(size < LIMIT_VALUE_TEXT ? size : LIMIT_VALUE_TEXT), text);
    else
        text_add(call->text, "?");
}
