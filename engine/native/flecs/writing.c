// Changing one id of one entity: add, remove, set and their kin. On a world they change the singleton.
#include "native/flecs/access.h"
#include "native/flecs/value/cell.h"
#include "native/flecs/value/types.h"

#include <string.h>

static void require_ability(LangType *type, LangSpecial special, const char *hint, const char *lack) {
    if (lang_ability(type, special) == LANG_MISSING)
        stop_with_error(CODE_INVALID_COMPONENT, hint, "`%s` %s", lang_type_name(type), lack);
}

// ---- Adding and removing

void native_check_addable(LangCall *call) {
    if (call->targ_count)
        require_ability(bind_actual(call->targs[0]), LANG_CONSTRUCT, "Give it one, or use emplace<T>(arguments).",
                        "cannot be added, since it has no default constructor");
}

static void add(LangCall *call, IdReader read_id) {
    Subject subject = take_subject(call, read_id);
    if (subject.id >= ECS_OVERRIDE && subject.id <= ECS_DONT_INHERIT)
        stop_aborted(
            CODE_INVALID_ARGUMENT,
            in_language(
                "Since flecs v4 it is the target of a pair, as in `add(flecs::OnInstantiate, flecs::DontInherit)`.",
                "Since flecs v4 it is the target of a pair, as in `ecs_pair(EcsOnInstantiate, EcsDontInherit)`."),
            "%s cannot be added on its own", ecs_label(subject.world, subject.id));
    ecs_add(subject.world, subject.entity, subject.id);
}
ID_NATIVES(add)

static void remove_from(Subject subject) {
    if (has_only_constant(subject))
        warn(CODE_LIKELY_MISTAKE, "Use `remove<T>(flecs::Wildcard)`.",
             "remove<%s>() does not remove the entity's enum constant, since that is stored as a pair",
             lang_type_name(subject.named));
    ecs_remove(subject.world, subject.entity, subject.id);
}

static void remove(LangCall *call, IdReader read_id) { remove_from(take_subject(call, read_id)); }
ID_NATIVES(remove)

static void add_if(LangCall *call, IdReader read_id) {
    bool holds = take_value(call).u;
    Subject subject = take_subject(call, read_id);
    ecs_world *world = subject.world;
    ecs_id id = subject.id;
    if (holds) return ecs_add(world, subject.entity, id);
    // Whatever the target of an exclusive relationship, it goes.
    if (ecs_is_pair(id) && (!ecs_second(id) || ecs_has(world, ecs_get_alive(world, ecs_first(id)), ECS_EXCLUSIVE)))
        subject.id = ecs_pair(ecs_first(id), ECS_WILDCARD);
    remove_from(subject);
}
ID_NATIVES(add_if)

static void mark_override(Subject subject) { ecs_add(subject.world, subject.entity, ECS_AUTO_OVERRIDE | subject.id); }

static void auto_override(LangCall *call, IdReader read_id) { mark_override(take_subject(call, read_id)); }
ID_NATIVES(auto_override)

// ---- Toggling

static void set_toggle(Subject subject, bool on) { ecs_toggle(subject.world, subject.entity, subject.id, on); }

void native_toggle(LangCall *call) {
    Subject subject = take_subject(call, take_id);
    set_toggle(subject, take_value(call).u);
}

static void toggle_on(LangCall *call, IdReader read_id) { set_toggle(take_subject(call, read_id), true); }
ID_NATIVES(toggle_on)

static void toggle_off(LangCall *call, IdReader read_id) { set_toggle(take_subject(call, read_id), false); }
ID_NATIVES(toggle_off)

// ---- Storing a value

void native_check_settable(LangCall *call) {
    LangType *type = call->types[call->count - 1]->target->plain;
    if (type->kind == TYPE_POINTER)
        stop_with_error(CODE_INVALID_COMPONENT, "Pass the value itself, or put the pointer in a struct.",
                        "a pointer cannot be a component");
    if (type->kind == TYPE_CLASS && lang_signature(type) && lang_is_empty(type))
        stop_with_error(CODE_OUTDATED_API, "Use `insert` to write components from a callback.",
                        "`set` no longer takes a callback");
    require_ability(type, LANG_MOVE_ASSIGN, "Use emplace<T>(arguments), or drop its const or reference members.",
                    "cannot be set, since it cannot be assigned to");
}

typedef void (*Store)(ecs_world *world, ecs_id entity, ecs_id id, ecs_value *from, ecs_set_mode mode);

ecs_value value_from_pointer(const ecs_type *type, BindCell *cell, LangPtr from) {
    size_t size = (size_t)type->size;
    const void *bytes = lang_read(from, size);
    ecs_value value = {.object = type->host ? cell : NULL};
    *cell = (BindCell){.pointer = from};
    if (type->host) return value;
    if (type->component < ECS_PARENT)
        stop_aborted(CODE_UNSUPPORTED,
                     in_language("Use set_name, set_alias or world.component<T>().",
                                 "Use ecs_set_name, ecs_set_alias or ECS_COMPONENT."),
                     "setting %s is not supported here", ecs_label(type->world, type->component));
    memcpy(&value.as, bytes, size < sizeof value.as ? size : sizeof value.as);
    return value;
}

static void store_from(Subject subject, const ecs_type *type, LangPtr from, Store store, ecs_set_mode mode) {
    if (subject.id == ECS_COMPONENT) {
        int32_t given[2];
        memcpy(given, lang_read(from, sizeof given), sizeof given);
        ecs_require_alive(subject.world, subject.entity, "set");
        define_sized_component(subject.world, subject.entity, given[0], given[1]);
        return;
    }
    BindCell source;
    ecs_value value = value_from_pointer(type, &source, from);
    if (type->host && lang_owner(from) && !(type->nontrivial >> ECS_COPY_ASSIGN & 1)) {
        // flecs reads the source after the move that may invalidate it, and mostly finds the old bytes still there.
        source.bytes = heap_copy(lang_read(from, (size_t)type->size), (size_t)type->size);
        if (mode == ECS_SET_MOVE) mode = ECS_SET_COPY;
    }
    store(subject.world, subject.entity, subject.id, &value, mode);
    if (source.bytes && !lang_alive(from))
        warn(CODE_UNSAFE_CHANGE, "Copy the value into a variable first.",
             "this call moved the component that its argument refers to; flecs may read freed memory here");
    heap_free(source.bytes);
}

// Takes the value, which is a reference. A temporary is moved from, if the call `may_move`.
static void store_argument(LangCall *call, Subject subject, Store store, bool may_move) {
    LangType *given = *call->types;
    const ecs_type *type = require_component(subject, given->target->plain, false);
    bool moves = (may_move && given->kind == TYPE_RVALUE_REF && !given->target->is_const) ||
                 type->missing >> ECS_COPY_ASSIGN & 1;
    store_from(subject, type, take_value(call).p, store, moves ? ECS_SET_MOVE : ECS_SET_COPY);
}

static void set(LangCall *call, IdReader read_id) { store_argument(call, take_subject(call, read_id), ecs_set, true); }
ID_NATIVES(set)

static void assign(LangCall *call, IdReader read_id) {
    store_argument(call, take_subject(call, read_id), ecs_assign, true);
}
ID_NATIVES(assign)

// With an enum's constant as the target, flecs copies even a temporary.
void native_set_copy_target(LangCall *call) { store_argument(call, take_subject(call, take_target), ecs_set, false); }

void native_assign_copy_target(LangCall *call) {
    store_argument(call, take_subject(call, take_target), ecs_assign, false);
}

static void set_auto_override(LangCall *call, IdReader read_id) {
    Subject subject = take_subject(call, read_id);
    mark_override(subject);
    store_argument(call, subject, ecs_set, true);
}
ID_NATIVES(set_auto_override)

void set_from_pointer(Subject subject, LangPtr from) {
    store_from(subject, require_component(subject, NULL, false), from, ecs_set, ECS_SET_C);
}

// The size that the program takes the value to have, or 0.
static void take_size(LangCall *call, Subject subject) {
    uint64_t size = take_value(call).u;
    ecs_require_alive(subject.world, subject.entity, "set");
    if (!subject.id)
        stop_aborted(CODE_UNREGISTERED, "Register the component first: ECS_COMPONENT_DECLARE alone leaves its id 0.",
                     "the id 0 is no component");
    int32_t actual = require_component(subject, NULL, false)->size;
    if (size && size != (uint64_t)actual)
        stop_aborted(CODE_INVALID_COMPONENT,
                     "A pair holds its first element's type, or its second's if the first is a tag.",
                     "%s has %d bytes, not %d", ecs_label(subject.world, subject.id), actual, (int)size);
}

void native_set_from_pointer(LangCall *call) {
    Subject subject = take_subject(call, take_id);
    take_size(call, subject);
    set_from_pointer(subject, take_value(call).p);
}

// ---- Writing in place

static void ensure(LangCall *call, IdReader read_id) {
    Subject subject = take_subject(call, read_id);
    require_component(subject, call->result_type->target, false);
    call->result.p = bind_pointer(ecs_ensure(subject.world, subject.entity, subject.id));
}
ID_NATIVES(ensure)

static void modified(LangCall *call, IdReader read_id) {
    Subject subject = take_subject(call, read_id);
    ecs_modified(subject.world, subject.entity, subject.id);
}
ID_NATIVES(modified)

void native_modified_component(LangCall *call) {
    Subject subject = take_subject(call, take_id);
    require_component(subject, NULL, false);
    ecs_modified(subject.world, subject.entity, subject.id);
}

void native_emplace(LangCall *call) {
    Subject subject = take_subject(call, take_id);
    take_size(call, subject);
    LangPtr answer = take_value(call).p;
    bool is_new = false;
    call->result.p = bind_pointer(ecs_emplace(subject.world, subject.entity, subject.id, answer ? &is_new : NULL));
    if (answer) lang_store(lang_basic(TYPE_BOOL), answer, (LangValue){.u = is_new});
}

// Gives raw storage to construct in. Its template argument is only the type of the value.
void native_start_emplace(LangCall *call) {
    call->targ_count = 0;
    Subject subject = take_subject(call, take_id);
    if (!require_component(subject, call->result_type->target, false)->host)
        stop_aborted(CODE_UNSUPPORTED, "Use set.", "emplace on a built-in component is not supported here");
    call->result.p = bind_quiet_pointer(ecs_emplace(subject.world, subject.entity, subject.id, NULL));
}

void native_finish_emplace(LangCall *call) {
    lang_read(call->args[0].p, 1);
    ecs_value *value = ((BindCell *)lang_owner(call->args[0].p))->value;
    ecs_value_written(value);
    ecs_modified(value->type->world, value->entity, value->id);
}
