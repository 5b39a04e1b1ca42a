// Components and their hooks, in C.
#pragma once

/// The type of a hook that makes, copies or moves `count` values.
using ecs_xtor_t = void (*)(void *values, int count, const ecs_type_info_t *type);
using ecs_copy_t = void (*)(void *to, const void *from, int count, const ecs_type_info_t *type);
using ecs_move_t = void (*)(void *to, void *from, int count, const ecs_type_info_t *type);
using ecs_on_validate_t = bool (*)(ecs_world_t *world, ecs_entity_t e, void *value);

using ecs_cmp_t = int (*)(const void *a, const void *b, const ecs_type_info_t *type);
using ecs_equals_t = bool (*)(const void *a, const void *b, const ecs_type_info_t *type);

/// In `flags`: the type has no `cmp`, or no `equals`. The other flags are not kept.
const unsigned ECS_TYPE_HOOK_CMP_ILLEGAL = 1 << 19;
const unsigned ECS_TYPE_HOOK_EQUALS_ILLEGAL = 1 << 20;

/// The functions that flecs calls for a component's values.
struct ecs_type_hooks_t {
    ecs_xtor_t ctor, dtor;
    ecs_copy_t copy;
    ecs_move_t move;
    ecs_copy_t copy_ctor;
    ecs_move_t move_ctor;
    ecs_cmp_t cmp;
    ecs_equals_t equals;
    unsigned flags;
    ecs_iter_action_t on_add, on_set, on_remove, on_replace;
    ecs_on_validate_t on_validate;
    void *ctx, *binding_ctx, *lifecycle_ctx;
    ecs_ctx_free_t ctx_free, binding_ctx_free, lifecycle_ctx_free;
};

/// A component's size and hooks.
struct ecs_type_info_t {
    int size, alignment;
    ecs_type_hooks_t hooks;
    ecs_entity_t component;
    const char *name;
    int __number_kind; // of an enum or a number
};

/// Describes a component whose type is known only by its size.
struct ecs_component_desc_t {
    int _canary;
    ecs_entity_t entity;
    ecs_type_info_t type;
};

/// Declares `ecs_id(T)`, and registers the type as a component under its name.
#define ECS_COMPONENT(world, T) ecs_entity_t ecs_id(T) = __define_component<T>(world, 0, #T)

/// The same in two parts, so that `ecs_id(T)` can be a global.
#define ECS_COMPONENT_DECLARE(T) ecs_entity_t ecs_id(T)
#define ECS_COMPONENT_DEFINE(world, T) ecs_id(T) = __define_component<T>(world, ecs_id(T), #T)
template <class T>
[[native(define_component)]] ecs_entity_t __define_component(ecs_world_t *, ecs_entity_t id, const char *name);

/// Registers a component. The debugger shows its values as bytes.
#define ecs_component(world, ...) ecs_component_init(world, &(ecs_component_desc_t)__VA_ARGS__)
#define ecs_component_t(world, T) __define_component<T>(world, 0, #T)
ecs_entity_t ecs_component_init(ecs_world_t *world, const ecs_component_desc_t *desc) {
    bool is_new = !desc->entity || !ecs_is_alive(world, desc->entity) ||
                  !ecs_has_id(world, desc->entity, FLECS_IDEcsComponentID_);
    ecs_entity_t component = __define_sized(world, desc->entity, desc->type.size, desc->type.alignment);
    if (is_new && desc->type.name && !ecs_get_name(world, component)) __named(world, component, desc->type.name);
    if (is_new && desc->type.size && !ecs_id_in_use(world, component))
        ecs_set_hooks_id(world, component, &desc->type.hooks);
    return component;
}
[[native(define_sized_component)]] ecs_entity_t __define_sized(ecs_world_t *, ecs_entity_t id, int size, int alignment);

/// The size and hooks of an id's value. Null for a tag.
const ecs_type_info_t *ecs_get_type_info(const ecs_world_t *world, ecs_id_t id) {
    auto type = (ecs_type_info_t *)__type_info(world, id, sizeof(ecs_type_info_t));
    if (!type) return type;
    if (!type->component) {
        type->hooks.flags = ECS_TYPE_HOOK_CMP_ILLEGAL | ECS_TYPE_HOOK_EQUALS_ILLEGAL;
        if ((type->__number_kind = __number_kind(world, id)))
            __set_comparison(type->hooks, __compare_as_numbers, nullptr);
    }
    type->component = ecs_get_typeid(world, id);
    type->name = ecs_get_symbol(world, type->component);
    return type;
}
const ecs_type_hooks_t *ecs_get_hooks_id(const ecs_world_t *world, ecs_id_t id) {
    const ecs_type_info_t *type = ecs_get_type_info(world, id);
    return type ? &type->hooks : nullptr;
}
#define ecs_get_hooks(world, T) ecs_get_hooks_id(world, ecs_id(T))
[[native(type_info)]] void *__type_info(const ecs_world_t *, ecs_id_t id, size_t size);

[[native(number_kind)]] int __number_kind(const ecs_world_t *, ecs_id_t id);
[[native(compare_numbers)]] int __compare_numbers(int kind, const void *a, const void *b);
int __compare_as_numbers(const void *a, const void *b, const ecs_type_info_t *type) {
    return __compare_numbers(type->__number_kind, a, b);
}
bool __equal_by_order(const void *a, const void *b, const ecs_type_info_t *type) {
    return !type->hooks.cmp(a, b, type);
}

void __set_comparison(ecs_type_hooks_t &hooks, ecs_cmp_t cmp, ecs_equals_t equals) {
    if (cmp) hooks.cmp = cmp, hooks.flags &= ~ECS_TYPE_HOOK_CMP_ILLEGAL;
    if (equals || (cmp && !hooks.equals))
        hooks.equals = equals ? equals : __equal_by_order, hooks.flags &= ~ECS_TYPE_HOOK_EQUALS_ILLEGAL;
}

[[value(ECS_CONSTRUCT)]] const int __construct;
[[value(ECS_DESTRUCT)]] const int __destruct;
[[value(ECS_COPY_ASSIGN)]] const int __copy_assign;
[[value(ECS_MOVE_ASSIGN)]] const int __move_assign;
[[value(ECS_COPY_CONSTRUCT)]] const int __copy_construct;
[[value(ECS_MOVE_CONSTRUCT)]] const int __move_construct;

// A missing constructor zeroes, and one that copies or moves is made of the plain one and the assignment.
void __run_lifecycle(const ecs_type_info_t *type, int operation, void *to, void *from, int count) {
    const ecs_type_hooks_t &hooks = type->hooks;
    if (operation == __destruct) return hooks.dtor(to, count, type);
    if (operation == __copy_construct && hooks.copy_ctor) return hooks.copy_ctor(to, from, count, type);
    if (operation == __move_construct && hooks.move_ctor) return hooks.move_ctor(to, from, count, type);
    if (operation != __copy_assign && operation != __move_assign)
        (hooks.ctor ? hooks.ctor : flecs_default_ctor)(to, count, type);
    if (operation == __copy_assign || operation == __copy_construct) hooks.copy(to, from, count, type);
    if (operation == __move_assign || operation == __move_construct) hooks.move(to, from, count, type);
}

void __free_contexts(const ecs_type_info_t *type) {
    for (int i = 0; i < 3; i++)
        if ((&type->hooks.ctx)[i] && (&type->hooks.ctx_free)[i]) (&type->hooks.ctx_free)[i]((&type->hooks.ctx)[i]);
}

// `kind` counts the hooks from on_add.
bool __run_hook(const ecs_type_info_t *type, int kind, flecs::iter &result, void *value, void *incoming) {
    const ecs_type_hooks_t &hooks = type->hooks;
    ecs_iter_t it = __open_result(result);
    it.ctx = hooks.ctx;
    it.callback_ctx = it.binding_ctx = hooks.binding_ctx;
    it.__values[0] = value;
    it.__values[1] = incoming;
    if (kind == 3) it.field_count = 2;
    if (kind == 4) return hooks.on_validate(it.world, it.entities[0], value);
    (&hooks.on_add)[kind](&it);
    return true;
}

template <class F> int __merge_hook(F &kept, F given) {
    if (given) kept = given;
    return kept != nullptr;
}

/// Sets a component's hooks. Once an entity has it, a hook can be replaced, but none can be added.
#define ecs_set_hooks(world, T, ...) ecs_set_hooks_id(world, ecs_id(T), &(ecs_type_hooks_t)__VA_ARGS__)
void ecs_set_hooks_id(ecs_world_t *world, ecs_entity_t component, const ecs_type_hooks_t *given) {
    auto type = (ecs_type_info_t *)ecs_get_type_info(world, component);
    flecs::__require(type, "invalid-component", "a tag has no hooks", "Use an observer, or register a component.");
    ecs_type_hooks_t &hooks = type->hooks;
    __set_comparison(hooks, given->cmp, given->equals);
    int destroys = __merge_hook(hooks.dtor, given->dtor), copies = __merge_hook(hooks.copy, given->copy),
        moves = __merge_hook(hooks.move, given->move);
    int operations = (__merge_hook(hooks.ctor, given->ctor) | destroys | copies | moves) << __construct |
                     destroys << __destruct | copies << __copy_assign | moves << __move_assign |
                     (__merge_hook(hooks.copy_ctor, given->copy_ctor) | copies) << __copy_construct |
                     (__merge_hook(hooks.move_ctor, given->move_ctor) | moves) << __move_construct;
    __set_lifecycle(world, component, operations, __free_contexts, hooks.move_ctor, __run_lifecycle);
    for (int kind = 0; kind < 5; kind++) {
        auto &kept = (&hooks.on_add)[kind];
        if (!kept && (&given->on_add)[kind]) __set_hook(world, component, kind, __run_hook);
        __merge_hook(kept, (&given->on_add)[kind]);
    }
    for (int i = 0; i < 3; i++) {
        void *context = (&given->ctx)[i];
        if (context) (&hooks.ctx)[i] = context;
        if ((&given->ctx_free)[i]) (&hooks.ctx_free)[i] = (&given->ctx_free)[i];
    }
}
[[native(set_lifecycle)]] void __set_lifecycle(ecs_world_t *, ecs_entity_t, int operations,
                                               void (*)(const ecs_type_info_t *), bool has_move_ctor,
                                               void (*)(const ecs_type_info_t *, int, void *, void *, int));
[[native(set_c_hook)]] void __set_hook(ecs_world_t *, ecs_entity_t, int kind,
                                       bool (*)(const ecs_type_info_t *, int, flecs::iter &, void *, void *));

/// A constructor that zeroes.
void flecs_default_ctor(void *values, int count, const ecs_type_info_t *type) { memset(values, 0, type->size * count); }

#define __ECS_EACH(T, name, parameters, ...)                                                                           \
    void name parameters {                                                                                             \
        for (int i = 0; i < _count; i++) {                                                                             \
            __VA_ARGS__                                                                                                \
        }                                                                                                              \
    }
#define __ECS_XTOR(T, name, value, ...)                                                                                \
    __ECS_EACH(T, name, (void *_ptr, int _count, const ecs_type_info_t *type_info), T *value = (T *)_ptr + i;          \
               __VA_ARGS__)
#define __ECS_ASSIGN(T, name, constness, to, from, ...)                                                                \
    __ECS_EACH(T, name, (void *_dst_ptr, constness void *_src_ptr, int _count, const ecs_type_info_t *type_info),      \
               T *to = (T *)_dst_ptr + i;                                                                              \
               constness T *from = (constness T *)_src_ptr + i; __VA_ARGS__)
#define __ECS_HOOK(T, name, value, ...)                                                                                \
    void name(ecs_iter_t *_it) {                                                                                       \
        for (int i = 0; i < _it->count; i++) {                                                                         \
            ecs_entity_t entity = _it->entities[i];                                                                    \
            T *value = ecs_field(_it, T, 0) + i;                                                                       \
            __VA_ARGS__                                                                                                \
        }                                                                                                              \
    }

/// Defines a hook from the code for one value, which the names before it point at.
#define ECS_CTOR(T, value, ...) __ECS_XTOR(T, T##_ctor, value, __VA_ARGS__)
#define ECS_DTOR(T, value, ...) __ECS_XTOR(T, T##_dtor, value, __VA_ARGS__)
#define ECS_COPY(T, to, from, ...) __ECS_ASSIGN(T, T##_copy, const, to, from, __VA_ARGS__)
#define ECS_MOVE(T, to, from, ...) __ECS_ASSIGN(T, T##_move, , to, from, __VA_ARGS__)
#define ECS_ON_ADD(T, value, ...) __ECS_HOOK(T, T##_on_add, value, __VA_ARGS__)
#define ECS_ON_SET(T, value, ...) __ECS_HOOK(T, T##_on_set, value, __VA_ARGS__)
#define ECS_ON_REMOVE(T, value, ...) __ECS_HOOK(T, T##_on_remove, value, __VA_ARGS__)

/// The hook that such a macro has defined.
#define ecs_ctor(T) T##_ctor
#define ecs_dtor(T) T##_dtor
#define ecs_copy(T) T##_copy
#define ecs_move(T) T##_move
#define ecs_on_add(T) T##_on_add
#define ecs_on_set(T) T##_on_set
#define ecs_on_remove(T) T##_on_remove
