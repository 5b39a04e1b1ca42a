// The components in which the meta addon keeps the description of a type, and the primitive types.
#pragma once

/// A primitive type that has no plainer name.
using ecs_bool_t = bool;
using ecs_char_t = char;
using ecs_byte_t = unsigned char;
using ecs_u8_t = unsigned char;
using ecs_u16_t = unsigned short;
using ecs_uptr_t = unsigned long;
using ecs_i8_t = signed char;
using ecs_i16_t = short;
using ecs_iptr_t = long;
using ecs_string_t = char *;

[[value(ECS_BOOL)]] const ecs_entity_t FLECS_IDecs_bool_tID_;
[[value(ECS_CHAR)]] const ecs_entity_t FLECS_IDecs_char_tID_;
[[value(ECS_BYTE)]] const ecs_entity_t FLECS_IDecs_byte_tID_;
[[value(ECS_U8)]] const ecs_entity_t FLECS_IDecs_u8_tID_;
[[value(ECS_U16)]] const ecs_entity_t FLECS_IDecs_u16_tID_;
[[value(ECS_U32)]] const ecs_entity_t FLECS_IDecs_u32_tID_;
[[value(ECS_U64)]] const ecs_entity_t FLECS_IDecs_u64_tID_;
[[value(ECS_UPTR)]] const ecs_entity_t FLECS_IDecs_uptr_tID_;
[[value(ECS_I8)]] const ecs_entity_t FLECS_IDecs_i8_tID_;
[[value(ECS_I16)]] const ecs_entity_t FLECS_IDecs_i16_tID_;
[[value(ECS_I32)]] const ecs_entity_t FLECS_IDecs_i32_tID_;
[[value(ECS_I64)]] const ecs_entity_t FLECS_IDecs_i64_tID_;
[[value(ECS_IPTR)]] const ecs_entity_t FLECS_IDecs_iptr_tID_;
[[value(ECS_F32)]] const ecs_entity_t FLECS_IDecs_f32_tID_;
[[value(ECS_F64)]] const ecs_entity_t FLECS_IDecs_f64_tID_;
[[value(ECS_STRING)]] const ecs_entity_t FLECS_IDecs_string_tID_;
[[value(ECS_ENTITY_TYPE)]] const ecs_entity_t FLECS_IDecs_entity_tID_;
[[value(ECS_ID_TYPE)]] const ecs_entity_t FLECS_IDecs_id_tID_;
[[value(ECS_META_TYPE)]] const ecs_entity_t FLECS_IDEcsTypeID_;
[[value(ECS_META_PRIMITIVE)]] const ecs_entity_t FLECS_IDEcsPrimitiveID_;
[[value(ECS_META_ENUM)]] const ecs_entity_t FLECS_IDEcsEnumID_;
[[value(ECS_META_BITMASK)]] const ecs_entity_t FLECS_IDEcsBitmaskID_;
[[value(ECS_META_STRUCT)]] const ecs_entity_t FLECS_IDEcsStructID_;
[[value(ECS_META_ARRAY)]] const ecs_entity_t FLECS_IDEcsArrayID_;
[[value(ECS_META_VECTOR)]] const ecs_entity_t FLECS_IDEcsVectorID_;
[[value(ECS_META_OPAQUE)]] const ecs_entity_t FLECS_IDEcsOpaqueID_;
[[value(ECS_META_UNIT)]] const ecs_entity_t FLECS_IDEcsUnitID_;
[[value(ECS_META_UNIT_PREFIX)]] const ecs_entity_t FLECS_IDEcsUnitPrefixID_;

/// The sorts of type that can be described.
enum ecs_type_kind_t {
    EcsPrimitiveType,
    EcsBitmaskType,
    EcsEnumType,
    EcsStructType,
    EcsArrayType,
    EcsVectorType,
    EcsOpaqueType
};

/// The primitive types.
// clang-format off
enum ecs_primitive_kind_t {
    EcsBool = 1, EcsChar, EcsByte, EcsU8, EcsU16, EcsU32, EcsU64, EcsI8, EcsI16, EcsI32, EcsI64, EcsF32, EcsF64,
    EcsUPtr, EcsIPtr, EcsString, EcsEntity, EcsId
};
// clang-format on

/// On every type that has been described. It is `existing` if the program has a type of its own for it.
struct EcsType {
    ecs_type_kind_t kind;
    bool existing, partial;
};

/// The values that a member may have.
struct ecs_member_value_range_t {
    double min, max;
};

/// One member of a struct. With a `count`, it is an array.
struct ecs_member_t {
    const char *name;
    ecs_entity_t type;
    int count, offset;
    ecs_entity_t unit;
    bool use_offset;
    ecs_member_value_range_t range, error_range, warning_range;
    int size;
    ecs_entity_t member;
};

/// The description of one sort of type.
struct EcsPrimitive {
    ecs_primitive_kind_t kind;
};
struct EcsEnum {
    ecs_entity_t underlying_type;
};
struct EcsBitmask {
    int dummy_;
};
struct EcsStruct {
    ecs_vec_t members;
};
struct EcsArray {
    ecs_entity_t type;
    int count;
};
struct EcsVector {
    ecs_entity_t type;
};

/// What the `serialize` function of an opaque type hands its members and values to.
#ifdef __cplusplus
struct ecs_serializer_t {
    int (*value_)(const ecs_serializer_t *, ecs_entity_t type, const void *value);
    int (*member_)(const ecs_serializer_t *, const char *name);
    const ecs_world_t *world;
    void *ctx;

    int value(ecs_entity_t type, const void *data) const { return value_(this, type, data); }
    template <class T> int value(const T &data) const { return value(__type_id<T>(world), &data); }
    int member(const char *name) const { return member_(this, name); }
};
#else
struct ecs_serializer_t {
    int (*value)(const ecs_serializer_t *, ecs_entity_t type, const void *value);
    int (*member)(const ecs_serializer_t *, const char *name);
    const ecs_world_t *world;
    void *ctx;
};
#endif
using ecs_meta_serialize_t = int (*)(const ecs_serializer_t *, const void *);

/// A type that is read and written through functions, as if it were `as_type`.
struct EcsOpaque {
    ecs_entity_t as_type;
    ecs_meta_serialize_t serialize;
    int (*serialize_member)(const ecs_serializer_t *, const void *, const char *);
    int (*serialize_element)(const ecs_serializer_t *, const void *, size_t);
    void (*assign_bool)(void *, bool);
    void (*assign_char)(void *, char);
    void (*assign_int)(void *, long);
    void (*assign_uint)(void *, unsigned long);
    void (*assign_float)(void *, double);
    void (*assign_string)(void *, const char *);
    void (*assign_entity)(void *, ecs_world_t *, ecs_entity_t);
    void (*assign_id)(void *, ecs_world_t *, ecs_id_t);
    void (*assign_null)(void *);
    void (*clear)(void *);
    void *(*ensure_element)(void *, size_t);
    void *(*ensure_member)(void *, const char *);
    size_t (*count)(const void *);
    void (*resize)(void *, size_t);
};

/// flecs's growing array. The allocator is not used here.
struct ecs_vec_t {
    void *array;
    int count, size;
};
void ecs_vec_init(void *allocator, ecs_vec_t *vec, int size, int room) {
    *vec = {room ? malloc(size * room) : nullptr, 0, room};
}
void ecs_vec_fini(void *allocator, ecs_vec_t *vec, int size) { free(std::exchange(*vec, {}).array); }
void ecs_vec_clear(ecs_vec_t *vec) { vec->count = 0; }
int ecs_vec_count(const ecs_vec_t *vec) { return vec->count; }
void *ecs_vec_first(const ecs_vec_t *vec) { return vec->array; }
void *ecs_vec_get(const ecs_vec_t *vec, int size, int index) {
    if (index < 0 || index >= vec->count)
        __fail("out-of-range", nullptr, "index %d is out of range for a vector of size %d", index, vec->count);
    return (char *)vec->array + size * index;
}
void *ecs_vec_append(void *allocator, ecs_vec_t *vec, int size) {
    if (vec->count == vec->size) vec->array = realloc(vec->array, size * (vec->size = vec->size ? 2 * vec->size : 2));
    return ecs_vec_get(vec, size, vec->count++);
}
#define ecs_vec(T) ecs_vec_t
#define ecs_vec_init_t(allocator, vec, T, room) ecs_vec_init(allocator, vec, sizeof(T), room)
#define ecs_vec_fini_t(allocator, vec, T) ecs_vec_fini(allocator, vec, sizeof(T))
#define ecs_vec_first_t(vec, T) ((T *)ecs_vec_first(vec))
#define ecs_vec_get_t(vec, T, index) ((T *)ecs_vec_get(vec, sizeof(T), index))
#define ecs_vec_append_t(allocator, vec, T) ((T *)ecs_vec_append(allocator, vec, sizeof(T)))
