#include "native/flecs/call.h"

#include "native/flecs/support.h"

#include <string.h>

LangValue take_value(LangCall *call) {
    call->count--;
    call->types++;
    return *call->args++;
}

const char *take_text(LangCall *call) { return bind_text(take_value(call)); }

char *take_text_copy(LangCall *call) {
    const char *text = take_text(call);
    return text ? heap_copy(text, strlen(text) + 1) : NULL;
}

ecs_world *take_world(LangCall *call) {
    if (!call->self) return bind_world(take_value(call).p);
    if (call->result_type->kind == TYPE_LVALUE_REF) call->result.p = call->self;
    return bind_world_at(call->self);
}

ecs_id take_entity(LangCall *call) {
    return call->self && call->self_type != bind_known(BIND_WORLD) ? bind_entity_at(call->self).id : take_value(call).u;
}

ecs_id take_id(LangCall *call, ecs_world *world) {
    if (call->targ_count) {
        call->targ_count--;
        return bind_component(world, *call->targs++);
    }
    LangType *type = *call->types;
    LangValue value = take_value(call);
    return type->kind == TYPE_ENUM ? bind_constant(world, type, value.i) : value.u;
}

ecs_id take_pair(LangCall *call, ecs_world *world) {
    ecs_id first = take_id(call, world);
    return ecs_pair(first, take_id(call, world));
}

ecs_id take_two_types(LangCall *call, ecs_world *world) {
    ecs_id second = bind_component(world, call->targs[1]);
    return ecs_pair(bind_component(world, call->targs[0]), second);
}

ecs_id take_second(LangCall *call, ecs_world *world) {
    ecs_id second = take_id(call, world);
    return ecs_pair(take_value(call).u, second);
}

void give_entity(LangCall *call, ecs_id id) {
    if (call->result_type->kind != TYPE_CLASS) {
        call->result.u = id;
        return;
    }
    BindEntity entity = {.id = id};
    memcpy(&entity.world, lang_read(call->self, sizeof entity.world), sizeof entity.world);
    memcpy(lang_result(call), &entity, sizeof entity);
}

void give_string(LangCall *call, char *text) {
    LangPtr owned = text ? lang_new_string(text, strlen(text)) : 0;
    heap_free(text);
    if (call->result_type->kind != TYPE_CLASS) {
        call->result.p = owned;
        return;
    }
    LangPtr fields[] = {owned, owned ? owned : bind_lasting_text("")};
    memcpy(lang_result(call), fields, sizeof fields);
}
