// How a C++ type becomes a component: its name, its place, its lifecycle and, for an enum, its constants.
#include "native/flecs/value/types.h"

#include "native/flecs/value/cell.h"

#include <string.h>

typedef struct {
    const char *name;
    int64_t value;
} Constant;

// What LangType.host points at. In each world the type's id is at `slot`, and those of its constants follow.
typedef struct {
    int slot;
    bool is_pair;
    VEC(Constant) constants; // by value
    LangFunction *describe;  // of a type that ECS_STRUCT or a relative has declared
    bool is_bitmask;
} BindType;

static const struct {
    const char *name;
    uint16_t id;
} builtin_structs[] = {
    {"flecs::Component", ECS_COMPONENT},
    {"flecs::Identifier", ECS_IDENTIFIER},
    {"flecs::Poly", ECS_POLY},
    {"flecs::Parent", ECS_PARENT},
    {"flecs::Timer", ECS_TIMER},
    {"flecs::RateFilter", ECS_RATE_FILTER},
    {"flecs::TickSource", ECS_TICK_SOURCE},
    {"EcsType", ECS_META_TYPE},
    {"EcsPrimitive", ECS_META_PRIMITIVE},
    {"EcsEnum", ECS_META_ENUM},
    {"EcsBitmask", ECS_META_BITMASK},
    {"EcsStruct", ECS_META_STRUCT},
    {"EcsArray", ECS_META_ARRAY},
    {"EcsVector", ECS_META_VECTOR},
    {"EcsOpaque", ECS_META_OPAQUE},
    {"EcsUnit", ECS_META_UNIT},
    {"EcsUnitPrefix", ECS_META_UNIT_PREFIX},
    {"flecs::doc::Description", ECS_DOC_DESCRIPTION},
};

ecs_id bind_builtin_id(LangType *type) {
    static const uint16_t primitives[TYPE_NULLPTR] = {
        [TYPE_BOOL] = ECS_BOOL, [TYPE_CHAR] = ECS_CHAR,  [TYPE_SCHAR] = ECS_I8,  [TYPE_UCHAR] = ECS_U8,
        [TYPE_SHORT] = ECS_I16, [TYPE_USHORT] = ECS_U16, [TYPE_INT] = ECS_I32,   [TYPE_UINT] = ECS_U32,
        [TYPE_LONG] = ECS_I64,  [TYPE_ULONG] = ECS_U64,  [TYPE_FLOAT] = ECS_F32, [TYPE_DOUBLE] = ECS_F64,
    };
    if (type->kind < TYPE_NULLPTR) return type->number ? 0 : primitives[type->kind];
    for (int i = 0; i < COUNT_OF(builtin_structs); i++)
        if (lang_is(type, builtin_structs[i].name)) return builtin_structs[i].id;
    return 0;
}

LangType *bind_type_of(const ecs_type *type) {
    if (!type || type->host) return type ? type->host : NULL;
    for (int i = 0; i < COUNT_OF(builtin_structs); i++)
        if (type->component == builtin_structs[i].id) return lang_type(builtin_structs[i].name);
    return NULL;
}

static int by_value(const void *a, const void *b) {
    uint64_t left = (uint64_t)((const Constant *)a)->value, right = (uint64_t)((const Constant *)b)->value;
    return (left > right) - (left < right);
}

// flecs finds an enum's constants by trying the values 0 to 126 and the single bits, and keeps one name for each.
static void find_constants(LangType *type, BindType *info) {
    uint64_t mask = UINT64_MAX >> (64 - 8 * lang_size(type));
    Constant found;
    for (int i = 0; lang_enumerator(type, i, &found.name, &found.value); i++) {
        uint64_t bits = (uint64_t)found.value & mask;
        bool wanted = bits <= 126 || !(bits & (bits - 1));
        for (int j = 0; wanted && j < info->constants.count; j++)
            wanted = info->constants.items[j].value != found.value;
        if (wanted) VEC_PUSH(info->constants, found);
    }
    sort_stable(info->constants.items, info->constants.count, sizeof(Constant), by_value);
}

static LangType *stripped(LangType *type) {
    type = lang_bare(type);
    return type->kind == TYPE_POINTER ? type->target->plain : type;
}

static BindType *info_of(LangType *type) {
    if (type->host) return type->host;
    BindType *info = type->host = NEW(BindType);
    info->is_pair = lang_is(type, "flecs::pair");
    if (type->kind == TYPE_ENUM) find_constants(type, info);
    info->slot = bind_state.slot_count;
    bind_state.slot_count += 1 + info->constants.count;
    return info;
}

bool bind_is_pair(LangType *type) { return info_of(stripped(type))->is_pair; }

LangType *bind_actual(LangType *type) {
    type = stripped(type);
    if (!info_of(type)->is_pair) return type;
    return type->items[lang_is_empty(type->items[0]) && !lang_is_empty(type->items[1])]->plain;
}

static ecs_id *slot_in(ecs_world *world, int slot) {
    BindWorld *state = bind_world_state(world);
    if (slot >= state->ids.count) VEC_RESIZE(state->ids, bind_state.slot_count);
    return &state->ids.items[slot];
}

ecs_id bind_registered(ecs_world *world, LangType *type) {
    ecs_id id = *slot_in(world, info_of(type->plain)->slot);
    return id && ecs_is_alive(world, id) ? id : 0;
}

static ecs_type describe_type(LangType *type, bool tags) {
    static const uint8_t specials[] = {LANG_CONSTRUCT,   LANG_DESTROY, LANG_COPY_ASSIGN,
                                       LANG_MOVE_ASSIGN, LANG_COPY,    LANG_MOVE};
    ecs_type described = {.ops = &bind_value_ops, .host = type};
    if (tags && lang_is_empty(type)) return described;
    described.size = (int32_t)lang_size(type);
    described.alignment = (int32_t)lang_align(type);
    for (int op = 0; op < COUNT_OF(specials); op++) {
        LangAbility ability = lang_ability(type, specials[op]);
        described.nontrivial |= (ability == LANG_NONTRIVIAL) << op;
        described.missing |= (ability == LANG_MISSING) << op;
    }
    return described;
}

static const char *after_last(const char *text, const char *mark, const char *end) {
    const char *rest = text;
    for (const char *at = text; (at = strstr(at, mark)) && (!end || at < end);) rest = at += strlen(mark);
    return rest;
}

const char *bind_local_name(const char *name) {
    for (const char *at = name; *at; at++) {
        if (!strncmp(at, "<lambda>::", 10))
            name = (at += 9) + 1;
        else if (!strncmp(at, ")::", 3))
            name = (at += 2) + 1;
        else if (*at == '<')
            break;
    }
    return name;
}

// Compilers disagree on the name of a type that is local to a function. This is clang's, the bare name, unless another
// type has that already.
static const char *name_of_type(ecs_world *world, LangType *type) {
    const char *full = lang_type_name(type), *local = bind_local_name(full);
    return local != full && ecs_lookup_symbol(world, local) ? full : local;
}

static char *symbol_of(const char *name) {
    Text symbol = {0};
    for (; *name; name++) {
        bool separator = name[0] == ':' && name[1] == ':';
        text_add_char(&symbol, separator ? '.' : *name);
        name += separator;
    }
    return text_string(&symbol);
}

// Inside a scope a type loses its namespaces, apart from those below the one that the scope is named after.
static const char *name_in_scope(ecs_world *world, ecs_id scope, const char *name) {
    if (!scope) return name;
    char *path = ecs_path(world, 0, scope, "::", NULL);
    size_t length = strlen(path);
    bool inside = !strncmp(path, name, length) && name[length] == ':';
    heap_free(path);
    return inside ? name + length + 2 : after_last(name, "::", strchr(name, '<'));
}

static void require_same_type(ecs_world *world, ecs_id entity, const char *symbol, const char *name) {
    const char *other = ecs_identifier(world, entity, ECS_SYMBOL);
    if (other && strcmp(other, symbol) != 0 && ecs_has(world, entity, ECS_COMPONENT))
        stop_aborted(CODE_NAME_CONFLICT, "Give each component a name of its own.",
                     "the name `%s` already belongs to the component of type `%s`", name, other);
}

// Finds or makes the entity that stands for a type.
static ecs_id make_entity(ecs_world *world, LangType *type, BindRegistration how) {
    const char *type_name = name_of_type(world, type), *name = how.name;
    char *symbol = symbol_of(type_name);
    ecs_id outer_scope = ecs_set_scope(world, 0), with = ecs_set_with(world, 0);
    ecs_id scope = how.scoped ? outer_scope : 0, entity = how.id;
    const char *wanted = name ? name : type_name;
    if (!entity && how.scoped) entity = ecs_lookup(world, 0, wanted, "::", "::", false);
    if (entity && ecs_is_alive(world, entity))
        require_same_type(world, entity, symbol, wanted);
    else if (!entity && !name)
        entity = ecs_lookup_symbol(world, symbol);
    bool named = entity && ecs_is_alive(world, entity) && ecs_identifier(world, entity, ECS_NAME);
    if (named)
        name = NULL;
    else if (entity || !name)
        name = name_in_scope(world, scope, type_name);
    const char *own_symbol = named ? ecs_identifier(world, entity, ECS_SYMBOL) : NULL;
    ecs_set_scope(world, named ? 0 : scope);
    entity = ecs_entity_init(world, &(ecs_entity_desc){.id = entity,
                                                       .name = name,
                                                       .separator = "::",
                                                       .root_prefix = "::",
                                                       .symbol = own_symbol ? NULL : symbol,
                                                       .low_id = true});
    if (!entity)
        stop_aborted(CODE_NAME_CONFLICT, "Choose another name.", "the component `%s` cannot be registered", type_name);
    ecs_type described = describe_type(type, how.tags);
    // A unit's type is empty, and only names the entity.
    if (described.size || !(how.as_name || ecs_owns(world, entity, ECS_META_UNIT)))
        ecs_component_init(world, entity, &described);
    ecs_set_with(world, with);
    ecs_set_scope(world, outer_scope);
    heap_free(symbol);
    return entity;
}

static void describe_enum(ecs_world *world, ecs_id entity, ecs_id underlying) {
    // An EcsType of the kind EcsEnumType, with `existing` set.
    const uint64_t summary = 2 | 1ULL << 32;
    ecs_set(world, entity, ECS_META_ENUM, &(ecs_value){.as.words = {underlying}}, ECS_SET_C);
    ecs_set(world, entity, ECS_META_TYPE, &(ecs_value){.as.words = {summary}}, ECS_SET_C);
    ecs_type_of(world, entity)->starts_as_zeros = true;
}

static void register_constants(ecs_world *world, LangType *type, ecs_id entity) {
    const BindType *info = info_of(type);
    ecs_pause *pause = ecs_pause_queue(world);
    ecs_id scope = ecs_set_scope(world, 0), with = ecs_set_with(world, 0);
    ecs_id value_id = ecs_pair(ECS_CONSTANT, bind_component(world, type->target));
    describe_enum(world, entity, ecs_second(value_id));
    ecs_add(world, entity, ECS_EXCLUSIVE);
    ecs_add(world, entity, ECS_ONE_OF);
    ecs_add(world, entity, ECS_PAIR_IS_TAG);
    // While deferred, the enum's own name is still in the queue.
    const char *prefix = after_last(lang_type_name(type), "::", NULL);
    for (int i = 0; i < info->constants.count; i++) {
        Constant constant = info->constants.items[i];
        const char *name = constant.name;
        size_t length = strlen(prefix);
        if (!strncmp(name, prefix, length) && name[length]) name += length + (name[length] == '_');
        ecs_id id = ecs_entity_init(world, &(ecs_entity_desc){.parent = entity, .name = name});
        BindCell number = {.bytes = (uint8_t *)&constant.value};
        ecs_set(world, id, value_id, &(ecs_value){.object = &number}, ECS_SET_C);
        *slot_in(world, info->slot + 1 + i) = id;
    }
    ecs_set_with(world, with);
    ecs_set_scope(world, scope);
    ecs_unpause_queue(world, pause);
}

// The value of a trait that a struct declares, by a specialisation of `trait` or as a static member; or -1.
static int64_t declared_trait(LangType *type, const char *trait, const char *member) {
    LangType *special = lang_specialization(trait, type);
    int64_t value, is_declared;
    if (special && lang_static_constant(special, "declared", &is_declared) && !is_declared) return -1;
    return lang_static_constant(special ? special : type, special ? "value" : member, &value) ? value : -1;
}

static void add_declared_traits(ecs_world *world, LangType *type, ecs_id entity) {
    if (type->kind != TYPE_CLASS) return;
    if (declared_trait(type, "flecs::sparse", "sparse") > 0) ecs_add(world, entity, ECS_SPARSE);
    if (declared_trait(type, "flecs::dont_fragment", "dont_fragment") > 0) ecs_add(world, entity, ECS_DONT_FRAGMENT);
    int64_t policy = declared_trait(type, "flecs::on_instantiate_trait", "on_instantiate");
    if (policy >= 0 && policy <= 2) ecs_add(world, entity, ecs_pair(ECS_ON_INSTANTIATE, ECS_OVERRIDE + (ecs_id)policy));
}

static void call_describe(ecs_world *world, LangFunction *describe, ecs_id entity) {
    ecs_stage *through = ecs_through;
    lang_call(describe, (LangValue[]){{.p = bind_world_handle(world)}, {.u = entity}});
    ecs_through = through;
}

ecs_id bind_register(ecs_world *world, LangType *type, BindRegistration how) {
    type = bind_actual(type);
    ecs_id entity = bind_registered(world, type);
    if (entity) return entity;
    int slot = info_of(type)->slot;
    if ((entity = bind_builtin_id(type))) {
        ecs_type *stored = ecs_type_of(world, entity);
        if (!stored->builtin_hooks) stored->host = type;
        return *slot_in(world, slot) = entity;
    }
    if (ecs_is_threaded(world))
        ecs_require_one_thread(
            world, format_string("`%s` cannot be registered, as its first use needs,", lang_type_name(type)),
            "Register it before the first frame, with world.component<T>().");
    // A type's first use registers it even where the world is readonly.
    ecs_stage *through = ecs_through;
    if (ecs_is_readonly(world)) ecs_through = ecs_stage_for_callback(world, ecs_given_stage(world));
    ecs_define_begin(world, how.as_name && lang_is_empty(type) ? "entity" : "component");
    entity = make_entity(world, type, how);
    *slot_in(world, slot) = entity;
    const BindType *info = info_of(type);
    if (type->kind == TYPE_ENUM && !info->is_bitmask)
        register_constants(world, type, entity);
    else if (info->describe)
        call_describe(world, info->describe, entity);
    add_declared_traits(world, type, entity);
    ecs_define_end(world, entity, NULL);
    ecs_through = through;
    return entity;
}

void bind_describe_with(LangType *type, LangFunction *describe, bool is_bitmask) {
    info_of(type)->describe = describe;
    info_of(type)->is_bitmask = is_bitmask;
}

void bind_host_addon_types(ecs_world *world) {
    static const uint8_t primitives[] = {TYPE_BOOL,  TYPE_CHAR,  TYPE_UCHAR,  TYPE_UCHAR, TYPE_USHORT, TYPE_UINT,
                                         TYPE_ULONG, TYPE_ULONG, TYPE_SCHAR,  TYPE_SHORT, TYPE_INT,    TYPE_LONG,
                                         TYPE_LONG,  TYPE_FLOAT, TYPE_DOUBLE, TYPE_CHAR,  TYPE_ULONG,  TYPE_ULONG};
    for (ecs_id id = ECS_BOOL; id <= ECS_DOC_DESCRIPTION; id++) {
        ecs_type *type = ecs_is_alive(world, id) ? ecs_type_of(world, id) : NULL;
        if (!type || type->builtin_hooks) continue;
        // A struct stays bytes until the program uses it, so that its header is not read for nothing.
        type->host =
            id <= ECS_ID_TYPE ? lang_basic(primitives[id - ECS_BOOL]) : lang_array(lang_basic(TYPE_UCHAR), type->size);
        if (id == ECS_STRING) type->host = lang_derive(TYPE_POINTER, type->host);
        type->ops = &bind_value_ops;
        type->starts_as_zeros = true;
    }
}

ecs_id bind_component(ecs_world *world, LangType *type) {
    type = stripped(type);
    if (info_of(type)->is_pair) {
        ecs_id first = bind_component(world, type->items[0]);
        return ecs_pair(first, bind_component(world, type->items[1]));
    }
    ecs_id id = bind_registered(world, type);
    return id ? id : bind_register(world, type, (BindRegistration){.tags = true});
}

ecs_id bind_constant(ecs_world *world, LangType *type, int64_t value) {
    type = stripped(type);
    bind_component(world, type);
    const BindType *info = info_of(type);
    for (int i = 0; i < info->constants.count; i++)
        if (info->constants.items[i].value == value) return *slot_in(world, info->slot + 1 + i);
    stop_aborted(CODE_INVALID_ARGUMENT,
                 "flecs finds only the constants from 0 to 126, and powers of two. Store any other value with set().",
                 "%lld is not a constant of `%s` that flecs knows", (long long)value, lang_type_name(type));
}
