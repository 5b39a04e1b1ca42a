// Describing types, in C. A description is kept in components on the type's entity, as flecs keeps it.
#pragma once

// Where flecs would log an error and go on. A program that has silenced the log expects that. Gives -1.
template <class... A> int __refuse(const char *format, A... arguments) {
    if (flecs::log::__level >= -3) __warn("invalid-argument", nullptr, format, arguments...);
    return -1;
}

std::string __taken(char *text) {
    std::string copy = text ? text : "";
    free(text);
    return copy;
}
std::string __path(const ecs_world_t *world, ecs_entity_t e) {
    return e ? __taken(ecs_get_path_w_sep(world, 0, e, ".", "")) : "#0";
}

// An entity's own value, or null. Reading it is not a step of the run.
[[native(peek_value)]] void *__peek(const ecs_world_t *, ecs_entity_t, ecs_id_t);
template <class T> T *__meta(const ecs_world_t *world, ecs_entity_t type) {
    return (T *)__peek(world, type, flecs::__id<T>((ecs_world_t *)world));
}
int __size_of(const ecs_world_t *world, ecs_entity_t type) {
    auto component = __meta<flecs::Component>(world, type);
    return component ? component->size : 0;
}

int __open_descriptions = 0;
[[native(set_with)]] ecs_id_t __set_with(ecs_world_t *, ecs_id_t);

// While one lives, operations apply at once, outside any scope, and make one step of the run.
struct __describing {
    ecs_world_t *world;
    void *pause;
    ecs_entity_t scope, with, type;

    Self(const ecs_world_t *in, ecs_entity_t e)
        : world((ecs_world_t *)ecs_get_world(in)), pause(__open_descriptions++ ? nullptr : __begin_description(world)),
          scope(ecs_set_scope(world, 0)), with(__set_with(world, 0)), type(e ? e : ecs_new_low_id(world)) {}
    ~Self() {
        __set_with(world, with);
        ecs_set_scope(world, scope);
        if (!--__open_descriptions) __end_description(world, type, pause);
    }
    template <class T> T &ensure() const {
        if (!__meta<T>(world, type)) memset(ecs_ensure_id(world, type, flecs::__id<T>(world), sizeof(T)), 0, sizeof(T));
        return *__meta<T>(world, type);
    }

    // Makes the entity a type of this kind and size, or checks that the program's own type has room for that.
    int lay_out(ecs_type_kind_t kind, int size, int alignment) const {
        if (!__meta<EcsType>(world, type)) ensure<EcsType>() = {kind, __size_of(world, type) != 0};
        EcsType known = ensure<EcsType>();
        if (known.kind != kind) return __refuse("%s is already another sort of type", __path(world, type).c_str());
        if (!known.existing) __resize_type(world, type, size, alignment);
        __fill_with_zeros(world, type);
        flecs::Component actual = *__meta<flecs::Component>(world, type);
        ensure<EcsType>().partial = size < actual.size;
        if (size <= actual.size && alignment <= actual.alignment) return 0;
        return __refuse("%s is described as %d bytes aligned to %d, but has %d aligned to %d",
                        __path(world, type).c_str(), size, alignment, actual.size, actual.alignment);
    }
    ecs_entity_t lay_out_as(ecs_type_kind_t kind, ecs_entity_t element, int count = 1) const {
        if (__size_of(world, element))
            lay_out(kind, count * __size_of(world, element), __meta<flecs::Component>(world, element)->alignment);
        else
            __refuse("%s is not a type", __path(world, element).c_str());
        return type;
    }
};
[[native(begin_description)]] void *__begin_description(ecs_world_t *);
[[native(end_description)]] void __end_description(ecs_world_t *, ecs_entity_t, void *pause);
[[native(resize_type)]] void __resize_type(ecs_world_t *, ecs_entity_t, int size, int alignment);
[[native(fill_with_zeros)]] void __fill_with_zeros(ecs_world_t *, ecs_entity_t);

// ---- Structs

/// Describes a struct. Without an `entity`, it makes a new type.
struct ecs_struct_desc_t {
    ecs_entity_t entity;
    ecs_member_t members[32];
    bool create_member_entities;
};

/// Describes a struct's members. From then on, its values start as zeros unless it has a constructor.
#define ecs_struct(world, ...) ecs_struct_init(world, &(ecs_struct_desc_t)__VA_ARGS__)
ecs_entity_t ecs_struct_init(ecs_world_t *world, const ecs_struct_desc_t *desc) {
    __describing it(world, desc->entity);
    it.ensure<EcsStruct>();
    for (const ecs_member_t &given : desc->members) {
        if (!given.name) break;
        ecs_member_t member = given;
        if (desc->create_member_entities) member.member = flecs::entity(it.world, it.type, member.name);
        if (ecs_struct_add_member(it.world, it.type, &member)) return ecs_delete(it.world, it.type), 0;
    }
    return it.type;
}
int ecs_struct_add_member(ecs_world_t *world, ecs_entity_t type, const ecs_member_t *given) {
    __describing it(world, type);
    flecs::__require(given->type != type, "invalid-component", "a struct cannot be a member of itself", nullptr);
    if (!__size_of(world, given->type)) return __refuse("the type of the member `%s` is not a type", given->name);
    if (given->unit && !__meta<EcsUnit>(world, given->unit))
        return __refuse("the unit of the member `%s` is not a unit: import the units module first", given->name);
    for (auto range : {given->range, given->error_range, given->warning_range})
        if (range.min > range.max) return __refuse("a range of the member `%s` ends before it starts", given->name);

    ecs_vec_t &members = it.ensure<EcsStruct>().members;
    ecs_member_t *member = ecs_struct_get_member(world, type, given->name);
    if (!member) member = (ecs_member_t *)ecs_vec_append(nullptr, &members, sizeof *member);
    *member = *given;
    member->name = strdup(given->name);
    member->size = __size_of(world, member->type) * std::max(member->count, 1);
    if (!member->unit && __meta<EcsUnit>(world, member->type)) member->unit = member->type;

    // A member without an offset has all the members laid out afresh, one after another.
    int size = 0, alignment = 1;
    for (ecs_member_t &each : __members(world, type)) {
        int own = __meta<flecs::Component>(world, each.type)->alignment;
        if (!given->offset && !given->use_offset) each.offset = (size + own - 1) / own * own;
        size = std::max(size, each.offset + each.size);
        alignment = std::max(alignment, own);
    }
    return it.lay_out(EcsStructType, (size + alignment - 1) / alignment * alignment, alignment);
}

std::span<ecs_member_t> __members(const ecs_world_t *world, ecs_entity_t type) {
    auto described = __meta<EcsStruct>(world, type);
    if (!described) return {};
    return {(ecs_member_t *)described->members.array, (size_t)described->members.count};
}

/// A member of a described struct, or null.
ecs_member_t *ecs_struct_get_member(const ecs_world_t *world, ecs_entity_t type, const char *name) {
    for (ecs_member_t &member : __members(world, type))
        if (!strcmp(member.name, name)) return &member;
    return nullptr;
}
ecs_member_t *ecs_struct_get_nth_member(const ecs_world_t *world, ecs_entity_t type, int index) {
    return index < __members(world, type).size() ? &__members(world, type)[index] : nullptr;
}

// ---- Enums and bitmasks. Each constant is a child, whose value is in a pair (Constant, underlying type).

/// A constant. One whose value is 0 gets the next free number, or the next bit.
struct ecs_enum_constant_t {
    const char *name;
    long value;
    unsigned long value_unsigned;
    ecs_entity_t constant;
};
using ecs_bitmask_constant_t = ecs_enum_constant_t;

/// Describes an enum or a bitmask.
struct ecs_enum_desc_t {
    ecs_entity_t entity;
    ecs_enum_constant_t constants[32];
    ecs_entity_t underlying_type;
};
using ecs_bitmask_desc_t = ecs_enum_desc_t;

// The primitive type in which a value is stored.
ecs_entity_t __underlying(const ecs_world_t *world, ecs_entity_t type) {
    if (auto described = __meta<EcsEnum>(world, type)) return described->underlying_type;
    return __meta<EcsBitmask>(world, type) ? FLECS_IDecs_u32_tID_ : type;
}

// In the order in which they were made.
std::vector<ecs_enum_constant_t> __constants(const ecs_world_t *world, ecs_entity_t type) {
    std::vector<ecs_enum_constant_t> found;
    ecs_entity_t number = __underlying(world, type), child;
    for (int i = 0; (child = __child_at(world, type, i)); i++)
        if (void *value = __peek(world, child, ecs_pair(EcsConstant, number)))
            found.push_back({ecs_get_name(world, child), __load_integer(__primitive_kind(world, number), value)});
    return found;
}
[[native(child_at)]] ecs_entity_t __child_at(const ecs_world_t *, ecs_entity_t parent, int index);

// `number` is the enum's underlying type, or 0 for a bitmask. Without a value, the constant gets the next one.
void __add_constant(ecs_world_t *world, ecs_entity_t type, ecs_entity_t number, const char *name, const long *value) {
    __describing it(world, type);
    if (!number) {
        it.ensure<EcsBitmask>();
    } else if (!__meta<EcsEnum>(world, type)) {
        it.ensure<EcsEnum>().underlying_type = number;
        for (ecs_entity_t trait : {EcsExclusive, EcsOneOf, EcsPairIsTag}) ecs_add_id(it.world, type, trait);
    }
    ecs_entity_t stored = __underlying(world, type);
    it.lay_out_as(number ? EcsEnumType : EcsBitmaskType, stored);
    long next = !number;
    for (ecs_enum_constant_t &other : __constants(world, type))
        next = number ? std::max(next, other.value + 1) : 2 * next;
    if (!value) value = &next;
    ecs_entity_t constant = flecs::entity(it.world, type, name);
    ecs_set_id(it.world, constant, ecs_pair(EcsConstant, stored), __size_of(world, stored), value);
}

ecs_entity_t __add_constants(ecs_world_t *world, const ecs_enum_desc_t *desc, ecs_entity_t number) {
    __describing it(world, desc->entity);
    if (!desc->constants->name) return __refuse("there are no constants"), ecs_delete(it.world, it.type), 0;
    for (const ecs_enum_constant_t &constant : desc->constants) {
        if (!constant.name) break;
        long value = constant.value | constant.value_unsigned;
        __add_constant(world, it.type, number, constant.name, value ? &value : nullptr);
    }
    return it.type;
}

/// Describes an enum or a bitmask, and makes an entity for each constant.
#define ecs_enum(world, ...) ecs_enum_init(world, &(ecs_enum_desc_t)__VA_ARGS__)
#define ecs_bitmask(world, ...) ecs_bitmask_init(world, &(ecs_bitmask_desc_t)__VA_ARGS__)
ecs_entity_t ecs_enum_init(ecs_world_t *world, const ecs_enum_desc_t *desc) {
    return __add_constants(world, desc, desc->underlying_type ? desc->underlying_type : FLECS_IDecs_i32_tID_);
}
ecs_entity_t ecs_bitmask_init(ecs_world_t *world, const ecs_bitmask_desc_t *desc) {
    return __add_constants(world, desc, 0);
}

// ---- The other sorts of type

/// Describes a primitive type, an array, an `ecs_vec_t` or an opaque type.
struct ecs_primitive_desc_t {
    ecs_entity_t entity;
    ecs_primitive_kind_t kind;
};
struct ecs_array_desc_t {
    ecs_entity_t entity, type;
    int count;
};
struct ecs_vector_desc_t {
    ecs_entity_t entity, type;
};
struct ecs_opaque_desc_t {
    ecs_entity_t entity;
    EcsOpaque type;
};
#define ecs_primitive(world, ...) ecs_primitive_init(world, &(ecs_primitive_desc_t)__VA_ARGS__)
#define ecs_array(world, ...) ecs_array_init(world, &(ecs_array_desc_t)__VA_ARGS__)
#define ecs_vector(world, ...) ecs_vector_init(world, &(ecs_vector_desc_t)__VA_ARGS__)
#define ecs_opaque(world, ...) ecs_opaque_init(world, &(ecs_opaque_desc_t)__VA_ARGS__)
ecs_entity_t ecs_primitive_init(ecs_world_t *world, const ecs_primitive_desc_t *desc) {
    __describing it(world, desc->entity);
    it.ensure<EcsPrimitive>().kind = desc->kind;
    it.lay_out(EcsPrimitiveType, __primitive_size(desc->kind), __primitive_size(desc->kind));
    return it.type;
}
ecs_entity_t ecs_array_init(ecs_world_t *world, const ecs_array_desc_t *desc) {
    __describing it(world, desc->entity);
    it.ensure<EcsArray>() = {desc->type, desc->count};
    return it.lay_out_as(EcsArrayType, desc->type, desc->count);
}
ecs_entity_t ecs_vector_init(ecs_world_t *world, const ecs_vector_desc_t *desc) {
    __describing it(world, desc->entity);
    it.ensure<EcsVector>().type = desc->type;
    it.lay_out(EcsVectorType, sizeof(ecs_vec_t), alignof(ecs_vec_t));
    return it.type;
}
ecs_entity_t ecs_opaque_init(ecs_world_t *world, const ecs_opaque_desc_t *desc) {
    __describing it(world, desc->entity);
    it.ensure<EcsOpaque>() = desc->type;
    return it.lay_out_as(EcsOpaqueType, it.type);
}

// ---- Reading descriptions

int __primitive_size(int kind) { return "0111124812484888888"[kind] - '0'; }
bool __is_signed_kind(int kind) { return kind == EcsChar || (kind >= EcsI8 && kind <= EcsI64) || kind == EcsIPtr; }

// Of a primitive type, an enum or a bitmask; otherwise 0.
int __primitive_kind(const ecs_world_t *world, ecs_entity_t type) {
    auto primitive = __meta<EcsPrimitive>(world, __underlying(world, type));
    return primitive ? primitive->kind : 0;
}

long __load_integer(int kind, const void *at) {
    long value = 0;
    int unused = 64 - 8 * __primitive_size(kind);
    memcpy(&value, at, __primitive_size(kind));
    return __is_signed_kind(kind) ? value << unused >> unused : value;
}

// The type's ecs_type_kind_t, or -1. flecs's own components are described when they are first needed.
int __type_kind(const ecs_world_t *in, ecs_entity_t type) {
    if (auto described = __meta<EcsType>(in, type)) return described->kind;
    ecs_struct_desc_t desc = {type};
    if (type == FLECS_IDEcsComponentID_) {
        desc.members[0] = {"size", FLECS_IDecs_i32_tID_};
        desc.members[1] = {"alignment", FLECS_IDecs_i32_tID_};
    }
    if (type == FLECS_IDEcsParentID_) desc.members[0] = {"value", FLECS_IDecs_entity_tID_};
    if (type == FLECS_IDEcsDocDescriptionID_ || type == FLECS_IDEcsIdentifierID_)
        desc.members[0] = {"value", FLECS_IDecs_string_tID_};
    return desc.members->name && ecs_struct_init((ecs_world_t *)in, &desc) ? EcsStructType : -1;
}

// The type of the elements of an array or a vector; otherwise 0.
ecs_entity_t __element_type(const ecs_world_t *world, ecs_entity_t type) {
    if (auto array = __meta<EcsArray>(world, type)) return array->type;
    auto vector = __meta<EcsVector>(world, type);
    return vector ? vector->type : 0;
}
