// What the meta addon needs of the ECS. library/flecs/addons has the addon itself.
#include "native/flecs/call.h"
#include "native/flecs/value/cell.h"
#include "native/flecs/value/types.h"

void native_peek_value(LangCall *call) {
    ecs_world *world = take_world(call);
    call->result.p = bind_pointer(ecs_stored_value(world, call->args[0].u, call->args[1].u));
}

void native_child_at(LangCall *call) {
    ecs_world *world = take_world(call);
    int32_t count;
    ecs_id *children = ecs_children(world, ECS_CHILD_OF, call->args[0].u, &count);
    call->result.u = call->args[1].i < count ? children[call->args[1].i] : 0;
    heap_free(children);
}

// Counts the ids of the entity's table, and then those that do not fragment. 0 past the last.
void native_id_at(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id entity = call->args[0].u;
    const ecs_table *table = ecs_table_of(world, entity);
    int32_t count = ecs_table_id_count(table);
    int64_t index = call->args[1].i;
    call->result.u = index < count ? ecs_table_ids(table)[index] : 0;
    for (ecs_sparse_cursor entry = {0}; !call->result.u && ecs_next_sparse(world, &entry);) {
        spend(1);
        if (entry.entity == entity && ecs_id_is_unfragmented(world, entry.id) && count++ == index)
            call->result.u = entry.id;
    }
}

static const char pause_tag;

void native_begin_description(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_define_begin(world, "description");
    ecs_pause *pause = ecs_pause_queue(world);
    call->result.p = pause ? lang_handle(pause, &pause_tag) : 0;
}

void native_end_description(LangCall *call) {
    ecs_world *world = take_world(call);
    LangPtr pause = call->args[1].p;
    ecs_unpause_queue(world, pause ? lang_handle_owner(pause, &pause_tag) : NULL);
    lang_kill(pause, "was used up");
    ecs_define_end(world, call->args[0].u, NULL);
}

// For a type that exists only as a description, and grows with each member.
void native_resize_type(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id entity = call->args[0].u;
    ecs_type wanted = {.size = (int32_t)call->args[1].i, .alignment = (int32_t)call->args[2].i, .ops = &bind_value_ops};
    wanted.host = lang_array(lang_basic(TYPE_UCHAR), wanted.size);
    ecs_type *type = ecs_type_of(world, entity);
    if (type && type->size != wanted.size) {
        if (ecs_id_in_use(world, entity) || ecs_id_in_use(world, ecs_pair(entity, ECS_WILDCARD)) ||
            ecs_id_in_use(world, ecs_pair(ECS_WILDCARD, entity)))
            stop_aborted(CODE_ALREADY_IN_USE, "Describe all its members before an entity gets it.",
                         "the type %s is changed when it is already in use", ecs_label(world, entity));
        type->size = wanted.size;
        type->host = wanted.host;
        type->host_hooks = NULL;
    }
    if (!type) {
        ecs_component_init(world, entity, &wanted);
        return;
    }
    type->alignment = wanted.alignment;
    ecs_set(world, entity, ECS_COMPONENT, &(ecs_value){.as.component = {wanted.size, wanted.alignment}}, ECS_SET_C);
}

void native_fill_with_zeros(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_type *type = ecs_type_of(world, call->args[0].u);
    if (type && !(type->nontrivial & 1 << ECS_CONSTRUCT)) type->starts_as_zeros = true;
}

void native_when_registered(LangCall *call) {
    bind_describe_with(call->targs[0], lang_function(call->args[0].p, call->types[0]->target), call->args[1].u);
}
