// Making an entity a component, and giving a component its hooks.
#include "ecs/world/types.h"

#include "ecs/api/entity.h"
#include "ecs/api/queue.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/value.h"

static void give_type(ecs_world *world, ecs_record *record, ecs_type *type) {
    if (!record || record->type == type || (record->flags & ECS_ID_PAIR_IS_TAG)) return;
    if (record->tables.count || record->sparse.count)
        stop_aborted(CODE_ALREADY_IN_USE, "Register the component before the entity is used as a tag or in a pair.",
                     "%s cannot become a component: %s is already in use as a tag", ecs_label(world, type->component),
                     ecs_label(world, record->id));
    record->type = type;
}

static void note_members(ecs_world *world, ecs_type *type, const ecs_type *described) {
    type->nontrivial = described->nontrivial;
    type->missing = described->missing;
    type->ops = described->ops;
    type->host = described->host;
    if (type->component < ECS_LOW_ID_END && ((type->nontrivial | type->missing) & ~(1 << ECS_CONSTRUCT)))
        world->set_is_watched[type->component] = true;
}

static void register_type(ecs_world *world, ecs_id component, const ecs_type *described) {
    ecs_type *type = NEW(ecs_type);
    *type =
        (ecs_type){.size = described->size, .alignment = described->alignment, .world = world, .component = component};
    note_members(world, type, described);
    map_put(&world->types, component, type);
    give_type(world, ecs_record_of(world, component), type);
    for (ecs_record *pair = ecs_record_of(world, ecs_any_of(component)); pair; pair = pair->next[ECS_SAME_FIRST])
        give_type(world, pair, type);
    for (ecs_record *pair = ecs_record_of(world, ecs_any_to(component)); pair && (pair = pair->next[ECS_SAME_SECOND]);)
        if (!pair->type) give_type(world, pair, type);
    if (type->missing & (1 << ECS_MOVE_ASSIGN | 1 << ECS_MOVE_CONSTRUCT)) ecs_add(world, component, ECS_SPARSE);
}

ecs_id ecs_component_init(ecs_world *world, ecs_id entity, const ecs_type *type) {
    const ecs_value *known = ecs_is_alive(world, entity) ? ecs_own_value(world, entity, ECS_COMPONENT) : NULL;
    // The component may have been added before it is set.
    if (known && (known->as.component.size || !type->size)) {
        if (known->as.component.size != type->size || known->as.component.alignment != type->alignment)
            stop_aborted(CODE_INVALID_COMPONENT, "Give the two types different names.",
                         "%s is already a component of another size or alignment", ecs_label(world, entity));
        ecs_type *existing = map_get(&world->types, entity);
        if (existing && !existing->ops) note_members(world, existing, type);
        return entity;
    }
    // The primitive types are components from the start in flecs.
    if (entity < ECS_BOOL || entity > ECS_F64)
        ecs_require_one_thread(world, "a component cannot be registered", "Register it before the first frame.");
    ecs_pause *pause = ecs_pause_queue(world);
    if (entity)
        ecs_make_alive(world, entity);
    else
        entity = ecs_new_low_id(world);
    ecs_set(world, entity, ECS_COMPONENT, &(ecs_value){.as.component = {type->size, type->alignment}}, ECS_SET_C);
    if (type->size && !map_get(&world->types, entity)) register_type(world, entity, type);
    if (entity >= world->next_low_id && entity < ECS_LOW_ID_END) world->next_low_id = ecs_index(entity) + 1;
    ecs_unpause_queue(world, pause);
    return entity;
}

void ecs_set_hook(ecs_world *world, ecs_id component, ecs_hook_kind kind, ecs_hook hook) {
    const char *name = ecs_hook_names[kind];
    ecs_require_alive(world, component, name);
    ecs_type *type = map_get(&world->types, component);
    const char *label = ecs_label(world, component);
    if (!type || type->builtin_hooks)
        stop_aborted(CODE_INVALID_COMPONENT, "Use an observer instead.", "%s cannot have an %s hook, since it is %s",
                     label, name, type ? "built in" : "a tag and holds no data");
    if (type->hooks[kind].call)
        stop_aborted(CODE_INVALID_COMPONENT,
                     "A component has at most one hook of each kind. Do both things in one hook, or use an observer.",
                     "%s already has an %s hook", label, name);
    if (ecs_id_in_use(world, component) || ecs_id_in_use(world, ecs_any_of(component)))
        stop_aborted(CODE_ALREADY_IN_USE, "Set hooks before the component is first added to an entity.",
                     "the %s hook of %s cannot be set, since the component is already in use", name, label);
    type->hooks[kind] = hook;
    if (component < ECS_LOW_ID_END && kind != ECS_HOOK_ADD && kind != ECS_HOOK_REMOVE)
        world->set_is_watched[component] = true;
}

static void forget_type(ecs_world *world, ecs_id component) {
    ecs_type *type = map_get(&world->types, component);
    if (!type) return;
    map_put(&world->types, component, NULL);
    for (int kind = 0; kind < ECS_HOOKS; kind++) {
        ecs_hook hook = type->hooks[kind];
        type->hooks[kind] = (ecs_hook){0};
        if (hook.deleted) hook.deleted(hook.context);
    }
    if (type->deleted) type->deleted(type);
}

void ecs_forget_lost_types(ecs_world *world) {
    while (world->lost_components.count) forget_type(world, VEC_POP(world->lost_components));
}

// In the order of the components' ids, since the program can see its callables being destroyed.
void ecs_forget_all_types(ecs_world *world) {
    ecs_ids components = {0};
    for (int i = 0; i < world->types.capacity; i++)
        if (world->types.slots[i].value) ecs_ids_insert(&components, world->types.slots[i].key);
    for (int i = 0; i < components.count; i++) forget_type(world, components.items[i]);
    VEC_FREE(components);
}
