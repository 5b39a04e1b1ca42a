// Describing types, in C++.
#pragma once

// The id of a type. flecs describes its own entity classes, and they are described here when they are first needed.
template <class T> ecs_entity_t __type_id(const ecs_world_t *in) {
    auto world = (ecs_world_t *)in;
    ecs_entity_t type = flecs::__id<T>(world);
    if constexpr (__is_same(T, flecs::entity) || __is_same(T, flecs::entity_view))
        if (!__meta<EcsOpaque>(world, type))
            flecs::opaque<T>(world)
                .as_type(flecs::Entity)
                .serialize([](const flecs::serializer *to, const T *e) { return to->value(flecs::Entity, &e->id_); })
                .assign_entity([](T *to, ecs_world_t *world, ecs_entity_t e) { *to = T(world, e); });
    return type;
}

namespace flecs {

/// The entity of a primitive type.
[[value(ECS_BOOL)]] const entity_t Bool;
[[value(ECS_CHAR)]] const entity_t Char;
[[value(ECS_BYTE)]] const entity_t Byte;
[[value(ECS_U8)]] const entity_t U8;
[[value(ECS_U16)]] const entity_t U16;
[[value(ECS_U32)]] const entity_t U32;
[[value(ECS_U64)]] const entity_t U64;
[[value(ECS_UPTR)]] const entity_t Uptr;
[[value(ECS_I8)]] const entity_t I8;
[[value(ECS_I16)]] const entity_t I16;
[[value(ECS_I32)]] const entity_t I32;
[[value(ECS_I64)]] const entity_t I64;
[[value(ECS_IPTR)]] const entity_t Iptr;
[[value(ECS_F32)]] const entity_t F32;
[[value(ECS_F64)]] const entity_t F64;
[[value(ECS_STRING)]] const entity_t String;
[[value(ECS_ENTITY_TYPE)]] const entity_t Entity;

/// The meta addon's C types, under their C++ names.
using bool_t = ecs_bool_t;
using char_t = ecs_char_t;
using u8_t = ecs_u8_t;
using u16_t = ecs_u16_t;
using u32_t = ecs_u32_t;
using u64_t = ecs_u64_t;
using uptr_t = ecs_uptr_t;
using i8_t = ecs_i8_t;
using i16_t = ecs_i16_t;
using i32_t = ecs_i32_t;
using i64_t = ecs_i64_t;
using iptr_t = ecs_iptr_t;
using f32_t = ecs_f32_t;
using f64_t = ecs_f64_t;
using member_t = ecs_member_t;
using Type = EcsType;
using Primitive = EcsPrimitive;
using Enum = EcsEnum;
using Bitmask = EcsBitmask;
using Struct = EcsStruct;
using Array = EcsArray;
using Vector = EcsVector;
using Unit = EcsUnit;
using serializer = ecs_serializer_t;

/// A type that is read and written through functions. It is described when this object goes.
template <class T, class Element = void> struct opaque {
    world_t *world;
    ecs_opaque_desc_t desc = {};

    Self(world_t *in = nullptr) : world(in) { desc.entity = in ? __id<T>(in) : 0; }
    ~Self() {
        if (world) ecs_opaque_init(world, &desc);
    }

    /// The type that it stands for.
    Self &as_type(id_t type) { return desc.type.as_type = type, *this; }

    /// Sets the function of that name in `EcsOpaque`.
    Self &serialize(int (*callback)(const serializer *, const T *)) { return __keep(desc.type.serialize, callback); }
    Self &serialize_member(int (*callback)(const serializer *, const T *, const char *)) {
        return __keep(desc.type.serialize_member, callback);
    }
    Self &serialize_element(int (*callback)(const serializer *, const T *, size_t)) {
        return __keep(desc.type.serialize_element, callback);
    }
    Self &assign_bool(void (*callback)(T *, bool)) { return __keep(desc.type.assign_bool, callback); }
    Self &assign_char(void (*callback)(T *, char)) { return __keep(desc.type.assign_char, callback); }
    Self &assign_int(void (*callback)(T *, long)) { return __keep(desc.type.assign_int, callback); }
    Self &assign_uint(void (*callback)(T *, unsigned long)) { return __keep(desc.type.assign_uint, callback); }
    Self &assign_float(void (*callback)(T *, double)) { return __keep(desc.type.assign_float, callback); }
    Self &assign_string(void (*callback)(T *, const char *)) { return __keep(desc.type.assign_string, callback); }
    Self &assign_entity(void (*callback)(T *, world_t *, entity_t)) {
        return __keep(desc.type.assign_entity, callback);
    }
    Self &assign_id(void (*callback)(T *, world_t *, id_t)) { return __keep(desc.type.assign_id, callback); }
    Self &assign_null(void (*callback)(T *)) { return __keep(desc.type.assign_null, callback); }
    Self &clear(void (*callback)(T *)) { return __keep(desc.type.clear, callback); }
    Self &ensure_element(Element *(*callback)(T *, size_t)) { return __keep(desc.type.ensure_element, callback); }
    Self &ensure_member(void *(*callback)(T *, const char *)) { return __keep(desc.type.ensure_member, callback); }
    Self &count(size_t (*callback)(const T *)) { return __keep(desc.type.count, callback); }
    Self &resize(void (*callback)(T *, size_t)) { return __keep(desc.type.resize, callback); }
    template <class F, class G> Self &__keep(F &kept, G callback) { return kept = (F)callback, *this; }
};

[[members_of(untyped_component)]] struct untyped_component_members {
    /// Describes the next member, or with a count an array. Values then start as zeros unless there is a constructor.
    Self &member(entity_t type, entity_t unit, const char *name, int count = 0, size_t offset = -1) {
        ecs_member_t member = {name, type, count, ~offset ? int(offset) : 0, unit, ~offset != 0};
        return ecs_struct_add_member(world_, id_, &member), *this;
    }
    Self &member(entity_t type, const char *name, int count = 0, size_t offset = -1) {
        return member(type, 0, name, count, offset);
    }
    template <class T> Self &member(entity_t unit, const char *name, int count = 0, size_t offset = -1) {
        return member(__type_id<T>(world_), unit, name, count, offset);
    }
    template <class T> Self &member(const char *name, int count = 0, size_t offset = -1) {
        return member<T>(0ul, name, count, offset);
    }
    template <class T, class Unit> Self &member(const char *name, int count = 0, size_t offset = -1) {
        return member<T>(__id<Unit>(world_), name, count, offset);
    }
    template <class T, class C> Self &member(T C::*field, const char *name, entity_t unit = 0) {
        auto object = (C *)malloc(sizeof(C));
        size_t offset = (char *)&(object->*field) - (char *)object;
        free(object);
        return member<__bare(std::remove_extent_t<T>)>(unit, name, std::extent_v<T>, offset);
    }
    template <class Unit, class T, class C> Self &member(T C::*field, const char *name) {
        return member(field, name, __id<Unit>(world_));
    }

    /// Gives the last member the range of its values, or the range outside which a value is a warning or an error.
    Self &range(double min, double max) { return __set_range(&ecs_member_t::range, min, max); }
    Self &warning_range(double min, double max) { return __set_range(&ecs_member_t::warning_range, min, max); }
    Self &error_range(double min, double max) { return __set_range(&ecs_member_t::error_range, min, max); }
    Self &__set_range(ecs_member_value_range_t ecs_member_t::*which, double min, double max) {
        if (__members(world_, id_).size()) __members(world_, id_).back().*which = {min, max};
        return *this;
    }

    /// Describes a constant of an enum, or of a bitmask.
    template <class T = int> Self &constant(const char *name, T value) {
        long number = (long)value;
        return __add_constant(world_, id_, __id<__if(__is_enum(T), __target(T), T)>(world_), name, &number), *this;
    }
    template <class T = unsigned> Self &bit(const char *name, T value) {
        long number = (long)value;
        return __add_constant(world_, id_, 0, name, &number), *this;
    }

    /// Describes the type as an array.
    template <class Element> Self &array(int count) {
        ecs_array_desc_t desc = {id_, __type_id<Element>(world_), count};
        return ecs_array_init(world_, &desc), *this;
    }
};

[[members_of(component)]] struct component_members {
    /// Describes the type as opaque: as standing for another type, or with a function that gives a `flecs::opaque`.
    template <class Element = void> flecs::opaque<T, Element> opaque(id_t type) {
        return flecs::opaque<T, Element>(world_).as_type(type);
    }
    template <class F>
    requires(__is_callable(const F &, flecs::world &)) Self &opaque(const F &describe) {
        flecs::world world(world_);
        auto described = describe(world);
        described.desc.entity = id_;
        return ecs_opaque_init(world_, &described.desc), *this;
    }
};

[[members_of(world)]] struct world_members {
    /// Makes a primitive type, an array type or a type for `ecs_vec_t`.
    flecs::entity primitive(ecs_primitive_kind_t kind) const {
        ecs_primitive_desc_t desc = {0, kind};
        return entity(ecs_primitive_init(world_, &desc));
    }
    flecs::entity array(entity_t element, int count) const {
        ecs_array_desc_t desc = {0, element, count};
        return entity(ecs_array_init(world_, &desc));
    }
    flecs::entity vector(entity_t element) const {
        ecs_vector_desc_t desc = {0, element};
        return entity(ecs_vector_init(world_, &desc));
    }
    template <class T> flecs::entity array(int count) const { return array(__type_id<T>(world_), count); }
    template <class T> flecs::entity vector() const { return vector(__type_id<T>(world_)); }
};

} // namespace flecs

namespace flecs::meta {

/// The kinds of type, and of primitive type.
using type_kind_t = ecs_type_kind_t;
using primitive_kind_t = ecs_primitive_kind_t;
constexpr auto PrimitiveType = EcsPrimitiveType;
constexpr auto BitmaskType = EcsBitmaskType;
constexpr auto EnumType = EcsEnumType;
constexpr auto StructType = EcsStructType;
constexpr auto ArrayType = EcsArrayType;
constexpr auto VectorType = EcsVectorType;
constexpr auto CustomType = EcsOpaqueType;
constexpr auto Bool = EcsBool;
constexpr auto Char = EcsChar;
constexpr auto Byte = EcsByte;
constexpr auto U8 = EcsU8;
constexpr auto U16 = EcsU16;
constexpr auto U32 = EcsU32;
constexpr auto U64 = EcsU64;
constexpr auto I8 = EcsI8;
constexpr auto I16 = EcsI16;
constexpr auto I32 = EcsI32;
constexpr auto I64 = EcsI64;
constexpr auto F32 = EcsF32;
constexpr auto F64 = EcsF64;
constexpr auto UPtr = EcsUPtr;
constexpr auto IPtr = EcsIPtr;
constexpr auto String = EcsString;
constexpr auto Entity = EcsEntity;

} // namespace flecs::meta
