#include "native/flecs/call.h"

#include "native/flecs/value/types.h"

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

LangPtr take_object(LangCall *call) {
    if (!call->self_type) return take_value(call).p;
    if (call->result_type->kind == TYPE_LVALUE_REF) call->result.p = call->self;
    return call->self;
}

ecs_world *take_world(LangCall *call) { return (call->self_type ? bind_world_at : bind_world)(take_object(call)); }

void require_real_world(const ecs_world *world, const char *operation) {
    if (ecs_given_stage(world))
        stop_aborted(CODE_INVALID_ARGUMENT,
                     ecs_build_in_use()->only_stages_queue
                         ? in_language("The world itself is it.world(), or the stage's get_world().",
                                       "The world itself is it->world, or ecs_get_world(stage).")
                         : in_language("A system's it.world() is a stage. Call get_world() on it for the world itself.",
                                       "A system's it->world is a stage. The world itself is it->real_world."),
                     "%s needs the world itself, but is given a stage", ecs_call_name(operation, 0));
}

ecs_world *take_real_world(LangCall *call, const char *operation) {
    ecs_world *world = take_world(call);
    require_real_world(world, operation);
    return world;
}

static bool is_on_world(const LangCall *call) { return call->self_type && call->self_type == bind_known(BIND_WORLD); }

ecs_id take_entity(LangCall *call) {
    return call->self_type && !is_on_world(call) ? bind_entity_at(call->self).id : take_value(call).u;
}

ecs_id take_id(LangCall *call, ecs_world *world) {
    if (!call->targ_count) return take_value(call).u;
    call->targ_count--;
    return bind_component(world, *call->targs++);
}

ecs_id take_pair(LangCall *call, ecs_world *world) {
    ecs_id first = take_id(call, world);
    return ecs_pair(first, take_id(call, world));
}

ecs_id take_types(LangCall *call, ecs_world *world) {
    ecs_id second = bind_component(world, call->targs[1]);
    return ecs_pair(bind_component(world, call->targs[0]), second);
}

ecs_id take_target(LangCall *call, ecs_world *world) {
    LangType *type = *call->types;
    LangValue value = take_value(call);
    ecs_id second = type->kind == TYPE_ENUM ? bind_constant(world, type, value.i) : value.u;
    return ecs_pair(take_id(call, world), second);
}

ecs_id take_second(LangCall *call, ecs_world *world) {
    ecs_id second = take_id(call, world);
    return ecs_pair(take_value(call).u, second);
}

Subject take_subject(LangCall *call, IdReader read_id) {
    Subject subject = {.named = call->targ_count ? call->targs[0] : NULL, .is_singleton = is_on_world(call)};
    subject.world = take_world(call);
    if (!subject.is_singleton) subject.entity = take_entity(call);
    subject.id = read_id(call, subject.world);
    if (subject.is_singleton)
        subject.entity = ecs_is_pair(subject.id) ? ecs_get_alive(subject.world, ecs_first(subject.id)) : subject.id;
    return subject;
}

void give_entity(LangCall *call, ecs_id id) {
    if (call->result_type->kind != TYPE_CLASS) {
        call->result.u = id;
        return;
    }
    LangPtr world;
    memcpy(&world, lang_read(call->self, sizeof world), sizeof world);
    bind_put_object(call->result.p, world, id);
}

void give_entity_of(LangCall *call, ecs_world *world, ecs_id id) {
    if (call->result_type->kind == TYPE_CLASS)
        bind_put_entity(call->result.p, world, id);
    else
        call->result.u = id;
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
