// Whole entities: their lives and their relationships.
#include "native/flecs/callbacks.h"

// ---- Lives

void native_new_entity(LangCall *call) {
    ecs_world *world = take_world(call);
    give_entity(call, ecs_get_scope(world) || ecs_get_with(world) ? ecs_entity_init(world, &(ecs_entity_desc){0})
                                                                  : ecs_new(world));
}

static void find_or_make(LangCall *call, ecs_world *world, ecs_id parent) {
    char *name = take_text_copy(call);
    ecs_entity_desc desc = {.parent = parent, .name = name, .separator = take_text(call)};
    desc.root_prefix = take_text(call);
    give_entity(call, ecs_entity_init(world, &desc));
    heap_free(name);
}

void native_named_entity(LangCall *call) { find_or_make(call, take_world(call), 0); }

void native_named_child(LangCall *call) {
    ecs_world *world = take_world(call);
    find_or_make(call, world, take_value(call).u);
}

void native_new_with_parent(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id parent = take_value(call).u;
    char *name = take_text_copy(call);
    give_entity(call, ecs_new_with_parent(world, parent, name));
    heap_free(name);
}

void native_make_alive(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id entity = take_entity(call);
    ecs_make_alive(world, entity);
    give_entity(call, entity);
}

void native_clone_entity(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id entity = take_entity(call);
    bool copies_values = take_value(call).u;
    ecs_id into = take_value(call).u;
    give_entity(call, ecs_clone(world, into ? into : ecs_new(world), entity, copies_values));
}

void native_clone(LangCall *call) {
    ecs_world *world = take_world(call);
    call->result.u = ecs_clone(world, call->args[0].u, call->args[1].u, call->args[2].u);
}

static void apply_to_entity(LangCall *call, void (*operation)(ecs_world *, ecs_id)) {
    ecs_world *world = take_world(call);
    operation(world, take_entity(call));
}

void native_set_version(LangCall *call) { apply_to_entity(call, ecs_set_version); }
void native_clear(LangCall *call) { apply_to_entity(call, ecs_clear); }
void native_delete(LangCall *call) { apply_to_entity(call, ecs_delete); }

static void set_enabled(LangCall *call, bool on) {
    ecs_world *world = take_world(call);
    ecs_enable(world, take_entity(call), on);
}

void native_set_enabled(LangCall *call) { set_enabled(call, call->args[2].u); }
void native_enable(LangCall *call) { set_enabled(call, true); }
void native_disable(LangCall *call) { set_enabled(call, false); }

void native_table_of(LangCall *call) {
    ecs_world *world = take_world(call);
    call->result.p = bind_table_handle(ecs_table_of(world, take_entity(call)));
}

void native_row_of(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id entity = take_entity(call);
    ecs_require_alive(world, entity, "range");
    call->result.i = ecs_row_of(world, entity);
}

// ---- Relationships

static void relate(LangCall *call, ecs_id relationship) {
    Subject subject = take_subject(call, take_id);
    ecs_add(subject.world, subject.entity, ecs_pair(relationship, subject.id));
}

void native_child_of(LangCall *call) { relate(call, ECS_CHILD_OF); }
void native_is_a(LangCall *call) { relate(call, ECS_IS_A); }
void native_depends_on(LangCall *call) { relate(call, ECS_DEPENDS_ON); }
void native_unfragmented_id(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id entity = take_entity(call);
    call->result.u = ecs_unfragmented_id(world, entity, (int32_t)take_value(call).i);
}

void native_slot_of(LangCall *call) { relate(call, ECS_SLOT_OF); }

void native_target(LangCall *call) {
    Subject subject = take_subject(call, take_id);
    give_entity(call, ecs_target(subject.world, subject.entity, subject.id, (int32_t)take_value(call).i));
}

void native_target_for(LangCall *call) {
    Subject subject = take_subject(call, take_id);
    give_entity(call, ecs_target_for(subject.world, subject.entity, subject.id, take_value(call).u));
}

void native_parent(LangCall *call) {
    ecs_world *world = take_world(call);
    give_entity(call, ecs_parent(world, take_entity(call)));
}

void native_depth(LangCall *call) {
    Subject subject = take_subject(call, take_id);
    call->result.i = ecs_depth(subject.world, subject.entity, subject.id);
}

void native_set_child_order(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id parent = take_entity(call);
    LangPtr list = take_value(call).p;
    int32_t count = call->args[0].i > 0 ? (int32_t)call->args[0].i : 0;
    size_t size = heap_size_of((size_t)count, sizeof(ecs_id));
    ecs_id *children = count ? heap_copy(lang_read(list, size), size) : NULL;
    ecs_set_child_order(world, parent, children, count);
    heap_free(children);
}

void native_check_child_callback(LangCall *call) {
    bind_shape(call, LEAD_ENTITY | LEAD_NOTHING | LEAD_ITER, NULL, 0, NULL, "(flecs::entity child)");
}

// As in flecs, a child's table is locked during the callback, unless the children are kept in a list of their own.
void native_each_child(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id parent = take_entity(call), relationship = take_value(call).u, pair = ecs_pair(relationship, parent);
    if (parent == ECS_WILDCARD || parent == ECS_ANY) return;
    bool listed = ecs_id_is_ordered(world, pair) || ecs_id_is_sparse(world, pair);
    int32_t count;
    ecs_id *found = ecs_children(world, relationship, parent, &count);
    query_iter *it = NEW(query_iter);
    it->world = world;
    it->stage = ecs_given_stage(world);
    it->count = it->field_count = 1;
    it->ids[0] = pair;
    for (int32_t i = 0; i < count; i++) {
        bool locks = !listed && !it->stage && ecs_is_alive(world, found[i]);
        ecs_table *table = locks ? ecs_table_of(world, found[i]) : NULL;
        it->entities = &found[i];
        ecs_table_lock(table);
        bind_call(*call->cache, call->args[0].p, it, found[i], NULL);
        ecs_table_unlock(table);
    }
    heap_free(it);
    heap_free(found);
}
