// Types as components: asking about them, registering them, and their hooks.
#include "native/flecs/callbacks.h"
#include "native/flecs/value/cell.h"
#include "native/flecs/value/types.h"

#include <string.h>

void native_is_pair_type(LangCall *call) { call->result.u = bind_is_pair(call->targs[0]); }

void native_is_callback_type(LangCall *call) {
    LangType *type = lang_bare(call->targs[0]);
    call->result.u = lang_signature(type) ||
                     (type->kind == TYPE_CLASS && !strcmp(bind_local_name(lang_type_name(type)), "<lambda>"));
}

void native_id_of_type(LangCall *call) { call->result.u = bind_component(take_world(call), call->targs[0]); }

void native_id_if_registered(LangCall *call) { call->result.u = bind_registered(take_world(call), call->targs[0]); }

void native_enum_constant(LangCall *call) {
    ecs_world *world = take_world(call);
    call->result.u = bind_constant(world, call->targs[0], take_value(call).i);
}

// ---- Registering

void native_check_component_type(LangCall *call) {
    LangType *type = call->targs[0];
    if (type->kind == TYPE_POINTER || type->kind == TYPE_VOID)
        stop_with_error(CODE_INVALID_COMPONENT, "Put it in a struct.", "`%s` cannot be a component",
                        lang_type_name(type));
}

static void register_type(LangCall *call, BindRegistration how) {
    give_entity(call, bind_register(take_world(call), call->targs[0], how));
    heap_free((char *)how.name);
}

void native_register_component(LangCall *call) {
    BindRegistration how = {.name = take_text_copy(call), .scoped = true};
    how.tags = take_value(call).u;
    how.id = take_value(call).u;
    register_type(call, how);
}

void native_register_entity(LangCall *call) {
    register_type(call, (BindRegistration){.name = take_text_copy(call), .tags = true, .as_name = true});
}

void native_register_module(LangCall *call) { register_type(call, (BindRegistration){0}); }

void native_untyped_component(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_entity_desc desc = {.name = take_text(call), .low_id = true};
    desc.separator = take_text(call);
    desc.root_prefix = take_text(call);
    give_entity(call, ecs_entity_init(world, &desc));
}

// ---- Hooks

query_iter *bind_hook_result(const ecs_hook_call *hook) {
    static const uint16_t events[ECS_HOOKS] = {ECS_ON_ADD, ECS_ON_SET, ECS_ON_REMOVE, ECS_ON_SET, ECS_ON_SET};
    query_iter *it = NEW(query_iter); // too large for a frame that can recurse
    it->world = hook->world;
    it->stage = ecs_stage_for_callback(hook->world, NULL);
    it->table = hook->table;
    it->offset = hook->row;
    it->entities = hook->count > 1 ? ecs_table_entities(hook->table) + hook->row : &hook->entity;
    it->count = hook->count;
    it->field_count = 1;
    it->set_fields = 1;
    it->event = events[hook->kind];
    it->event_id = it->ids[0] = hook->id;
    return it;
}

static bool run_hook(void *context, const ecs_hook_call *hook) {
    const BindCallback *callback = context;
    query_iter *it = bind_hook_result(hook);
    LangValue values[] = {{.p = bind_pointer(hook->value)}, {.p = bind_pointer(hook->incoming)}};
    LangValue result = bind_call(callback->shape, callback->closure.object, it, hook->entity, values);
    heap_free(it);
    return hook->kind != ECS_HOOK_VALIDATE || result.u;
}

static void check_hook(LangCall *call, int leads, int value_count, LangType *result) {
    LangType *type = call->self_type->items[0];
    const char *name = lang_type_name(type);
    bind_shape(call, leads, type, value_count, result,
               format_string(value_count == 2 ? "(flecs::entity, %s& before, %s& after)" : "(flecs::entity, %s&)", name,
                             name));
}

void native_check_hook(LangCall *call) { check_hook(call, LEAD_ENTITY | LEAD_NOTHING | LEAD_ITER, 1, NULL); }
void native_check_replace_hook(LangCall *call) { check_hook(call, LEAD_ENTITY | LEAD_NOTHING | LEAD_ITER, 2, NULL); }
void native_check_validate_hook(LangCall *call) { check_hook(call, LEAD_ENTITY, 1, lang_basic(TYPE_BOOL)); }

static void set_hook(LangCall *call, ecs_hook_kind kind) {
    ecs_world *world = take_world(call);
    ecs_id component = take_entity(call);
    if (!ecs_type_of(world, component))
        stop_aborted(CODE_INVALID_COMPONENT, "Use an observer, or give the struct a member.",
                     "%s is a tag, and only components have hooks", ecs_label(world, component));
    ecs_set_hook(world, component, kind, (ecs_hook){run_hook, bind_callback(call), bind_callback_deleted});
}

void native_on_add(LangCall *call) { set_hook(call, ECS_HOOK_ADD); }
void native_on_set(LangCall *call) { set_hook(call, ECS_HOOK_SET); }
void native_on_remove(LangCall *call) { set_hook(call, ECS_HOOK_REMOVE); }
void native_on_replace(LangCall *call) { set_hook(call, ECS_HOOK_REPLACE); }
void native_on_validate(LangCall *call) { set_hook(call, ECS_HOOK_VALIDATE); }
