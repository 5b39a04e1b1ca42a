// Components of the C API. They are told apart by name, not by type, and their hooks are plain functions.
#include "native/flecs/access.h"
#include "native/flecs/c/entity.h"
#include "native/flecs/query/iter.h"
#include "native/flecs/value/cell.h"
#include "native/flecs/value/types.h"

#include <string.h>

static ecs_id define(ecs_world *world, ecs_id entity, LangType *type, int32_t size, int32_t alignment) {
    ecs_type described = {.size = size, .alignment = alignment, .ops = &bind_value_ops, .host = type};
    return ecs_component_init(world, entity, &described);
}

void native_define_component(LangCall *call) {
    ecs_world *world = take_world(call);
    LangType *type = call->targs[0]->plain;
    ecs_entity_desc desc = {.id = take_value(call).u, .symbol = take_text_copy(call), .low_id = true};
    desc.name = without_name_prefix(world, desc.symbol);
    int32_t size = lang_is_empty(type) ? 0 : (int32_t)lang_size(type);
    ecs_define_begin(world, "component");
    ecs_id entity = ecs_entity_init(world, &desc);
    if (!entity)
        stop_aborted(CODE_NAME_CONFLICT, "Choose another name.", "the component `%s` cannot be registered",
                     desc.symbol);
    call->result.u = define(world, entity, type, size, size ? (int32_t)lang_align(type) : 0);
    ecs_define_end(world, entity, NULL);
}

ecs_id define_sized_component(ecs_world *world, ecs_id entity, int32_t size, int32_t alignment) {
    if (size < 0 || !size != !alignment)
        stop_aborted(CODE_INVALID_COMPONENT, "Give both `.size` and `.alignment`.",
                     "a component cannot have this size");
    ecs_define_begin(world, "component");
    entity = define(world, entity, lang_array(lang_basic(TYPE_UCHAR), size), size, alignment);
    ecs_define_end(world, entity, NULL);
    return entity;
}

void native_define_sized_component(LangCall *call) {
    ecs_world *world = take_world(call);
    call->result.u = define_sized_component(world, call->args[0].u, (int32_t)call->args[1].i, (int32_t)call->args[2].i);
}

// Gives the type's ecs_type_info_t, which starts with its size and alignment.
void native_type_info(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id id = take_value(call).u;
    ecs_type *type = id & ECS_ID_FLAGS || ecs_is_alive(world, id) ? ecs_type_of(world, id) : NULL;
    if (!type) return;
    if (!type->host_hooks) {
        BindHooks *hooks = type->host_hooks = NEW(BindHooks);
        uint64_t size = take_value(call).u;
        memset(lang_write(hooks->info = lang_alloc(size), size), 0, (size_t)size);
        memcpy(lang_write(hooks->info, 2 * sizeof(int32_t)), (int32_t[]){type->size, type->alignment},
               2 * sizeof(int32_t));
    }
    call->result.p = ((BindHooks *)type->host_hooks)->info;
}

// flecs's reflection gives an order to numbers, and to the enums that C++ registers.
void native_number_kind(LangCall *call) {
    ecs_world *world = take_world(call);
    const ecs_type *stored = ecs_type_of(world, take_value(call).u);
    LangType *type = bind_type_of(stored);
    if (type && type->kind == TYPE_ENUM && ecs_has(world, stored->component, ECS_ONE_OF))
        call->result.i = type->target->kind;
    if (type && type->kind <= TYPE_DOUBLE && bind_builtin_id(type) == stored->component) call->result.i = type->kind;
}

void native_compare_numbers(LangCall *call) {
    int kind = call->args[0].i > TYPE_VOID && call->args[0].i <= TYPE_DOUBLE ? (int)call->args[0].i : TYPE_INT;
    LangValue a = lang_load(lang_basic(kind), call->args[1].p), b = lang_load(lang_basic(kind), call->args[2].p);
    call->result.i = kind < TYPE_INT                             ? a.i - b.i
                     : kind >= TYPE_FLOAT                        ? (a.f > b.f) - (a.f < b.f)
                     : kind == TYPE_ULONG || kind == TYPE_ULLONG ? (a.u > b.u) - (a.u < b.u)
                                                                 : (a.i > b.i) - (a.i < b.i);
}

// The header has asked for its type info before.
static ecs_type *take_type(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id component = take_entity(call);
    ecs_type *type = ecs_type_of(world, component);
    if (!type || !type->host_hooks || !type->host)
        stop_aborted(CODE_INVALID_COMPONENT, NULL, "%s cannot be given hooks", ecs_label(world, component));
    return type;
}

static void finish_type(ecs_type *type) {
    const BindHooks *hooks = type->host_hooks;
    lang_call(hooks->finish, &(LangValue){.p = hooks->info});
}

void native_set_lifecycle(LangCall *call) {
    ecs_type *type = take_type(call);
    uint8_t operations = (uint8_t)take_value(call).u;
    BindHooks *hooks = type->host_hooks;
    hooks->finish = take_function(call);
    type->deleted = finish_type;
    type->lacks_move_constructor = !take_value(call).u;
    if (operations == type->nontrivial || !operations) return;
    if (ecs_id_in_use(type->world, type->component) ||
        ecs_id_in_use(type->world, ecs_pair(type->component, ECS_WILDCARD)))
        stop_aborted(CODE_ALREADY_IN_USE, "Set its hooks straight after registering it.",
                     "the hooks of %s are set when it is already in use", ecs_label(type->world, type->component));
    type->nontrivial = operations;
    type->moves_in_phases = true;
    type->moves_as_bytes = !(operations & (1 << ECS_MOVE_ASSIGN | 1 << ECS_MOVE_CONSTRUCT));
    hooks->lifecycle = take_function(call);
}

static bool run_hook(void *context, const ecs_hook_call *hook) {
    const BindHooks *hooks = context;
    query_iter *it = bind_hook_result(hook);
    LangValue args[] = {{.p = hooks->info},
                        {.u = hook->kind},
                        {.p = bind_iter_open(it)},
                        {.p = bind_pointer(hook->value)},
                        {.p = bind_pointer(hook->incoming)}};
    bool is_valid = lang_call(hooks->notify, args).u;
    bind_iter_close(args[2].p);
    heap_free(it);
    return is_valid;
}

void native_set_c_hook(LangCall *call) {
    ecs_type *type = take_type(call);
    ecs_hook_kind kind = (ecs_hook_kind)(take_value(call).u % ECS_HOOKS);
    ((BindHooks *)type->host_hooks)->notify = take_function(call);
    ecs_set_hook(type->world, type->component, kind, (ecs_hook){run_hook, type->host_hooks, .takes_rows = true});
}
