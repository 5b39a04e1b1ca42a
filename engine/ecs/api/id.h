// Ids, and the entities that every world starts with. Both have flecs's numbers, since a table's type is sorted by id.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// An entity: index in the low 32 bits, version in the next 16. A pair: the two indices, and ECS_PAIR.
typedef uint64_t ecs_id;

#define ECS_PAIR (1ULL << 63)
#define ECS_AUTO_OVERRIDE (1ULL << 62)
#define ECS_TOGGLE (1ULL << 61)
#define ECS_VALUE_PAIR (ECS_PAIR | 1ULL << 60) // its second half is a number, not an entity
#define ECS_ID_FLAGS (0xFULL << 60)

// clang-format off
enum {
    ECS_COMPONENT = 1, ECS_IDENTIFIER, ECS_POLY, ECS_PARENT, ECS_TREE_SPAWNER, ECS_PARENT_DEPTH,
    ECS_LOW_ID_END = 256, // ids below are kept for components
    ECS_QUERY = 256, ECS_OBSERVER, ECS_SYSTEM, ECS_WORLD, ECS_FLECS, ECS_FLECS_CORE,
    ECS_MODULE = 263,
    ECS_PREFAB = 265, ECS_DISABLED, ECS_NOT_QUERYABLE, ECS_SLOT_OF, ECS_FLAG, ECS_WILDCARD, ECS_ANY, ECS_THIS,
    ECS_VARIABLE, ECS_TRANSITIVE, ECS_REFLEXIVE, ECS_SYMMETRIC, ECS_FINAL, ECS_INHERITABLE, ECS_SINGLETON,
    ECS_ON_INSTANTIATE, ECS_OVERRIDE, ECS_INHERIT, ECS_DONT_INHERIT, ECS_PAIR_IS_TAG, ECS_EXCLUSIVE, ECS_ACYCLIC,
    ECS_TRAVERSABLE, ECS_WITH, ECS_ONE_OF, ECS_CAN_TOGGLE, ECS_TRAIT, ECS_RELATIONSHIP, ECS_TARGET, ECS_CHILD_OF,
    ECS_IS_A, ECS_DEPENDS_ON, ECS_NAME, ECS_SYMBOL, ECS_ALIAS, ECS_ON_ADD, ECS_ON_REMOVE, ECS_ON_SET, ECS_ON_DELETE,
    ECS_ON_DELETE_TARGET, ECS_ON_TABLE_CREATE, ECS_ON_TABLE_DELETE, ECS_TICK_SOURCE, ECS_TIMER, ECS_RATE_FILTER,
    ECS_REMOVE, ECS_DELETE, ECS_PANIC, ECS_SPARSE, ECS_DONT_FRAGMENT, ECS_DEFAULT_CHILD_COMPONENT,
    ECS_ORDERED_CHILDREN, ECS_PRED_EQ, ECS_PRED_MATCH, ECS_PRED_LOOKUP, ECS_SCOPE_OPEN, ECS_SCOPE_CLOSE, ECS_MONITOR,
    ECS_EMPTY, ECS_PIPELINE, ECS_ON_START, ECS_PRE_FRAME, ECS_ON_LOAD, ECS_POST_LOAD, ECS_PRE_UPDATE, ECS_ON_UPDATE,
    ECS_ON_VALIDATE, ECS_POST_UPDATE, ECS_PRE_STORE, ECS_ON_STORE, ECS_POST_FRAME, ECS_PHASE,
    // The meta and doc addons. The host gives their components types, apart from the summaries below.
    ECS_BOOL, ECS_CHAR, ECS_BYTE, ECS_U8, ECS_U16, ECS_U32, ECS_U64, ECS_UPTR, ECS_I8, ECS_I16, ECS_I32, ECS_I64,
    ECS_IPTR, ECS_F32, ECS_F64, ECS_STRING, ECS_ENTITY_TYPE, ECS_ID_TYPE,
    ECS_META_PRIMITIVE, ECS_META_ENUM, ECS_META_BITMASK,
    ECS_META_STRUCT = 361, ECS_META_ARRAY, ECS_META_VECTOR, ECS_META_OPAQUE,
    ECS_META_TYPE = 366, ECS_META_UNIT, ECS_META_UNIT_PREFIX, ECS_META_QUANTITY, ECS_CONSTANT,
    ECS_DOC_DESCRIPTION, ECS_DOC_BRIEF, ECS_DOC_DETAIL, ECS_DOC_LINK, ECS_DOC_COLOR, ECS_DOC_UUID,
    ECS_DOC_MODULE = 383,
    ECS_SYSTEM_MODULE = 384, ECS_PIPELINE_MODULE, ECS_TIMER_MODULE, ECS_META_MODULE, ECS_BUILTIN_PIPELINE,
    ECS_PHASE_ANCHOR, // nine unnamed entities, each depending on the one before; OnLoad to PostFrame depend on them
    ECS_PROGRESS_TIMERS = ECS_PHASE_ANCHOR + 9, ECS_PROGRESS_RATE_FILTERS, ECS_PROGRESS_TICK_SOURCE,
    ECS_BUILTIN_END,
};
// clang-format on

// The components of the meta addon whose values are kept in `as`: EcsType, EcsPrimitive and EcsEnum.
static inline bool ecs_is_type_summary(ecs_id id) {
    return id == ECS_META_TYPE || id == ECS_META_PRIMITIVE || id == ECS_META_ENUM;
}

static inline uint32_t ecs_index(ecs_id entity) { return (uint32_t)entity; }
static inline uint32_t ecs_version(ecs_id entity) { return (uint32_t)(entity >> 32) & 0xFFFF; }

static inline ecs_id ecs_pair(ecs_id first, ecs_id second) {
    return ECS_PAIR | (ecs_id)(uint32_t)first << 32 | (uint32_t)second;
}
// False for a pair that carries ECS_TOGGLE or ECS_AUTO_OVERRIDE.
static inline bool ecs_is_pair(ecs_id id) { return id >> 61 == 4; }
static inline bool ecs_is_value_pair(ecs_id id) { return (id & ECS_ID_FLAGS) == ECS_VALUE_PAIR; }
// The indices of a pair's halves; ecs_get_alive gives their versions back.
static inline uint32_t ecs_first(ecs_id pair) { return (uint32_t)((pair & ~ECS_ID_FLAGS) >> 32); }
static inline uint32_t ecs_second(ecs_id pair) { return (uint32_t)pair; }
static inline bool ecs_is_pair_of(ecs_id id, uint32_t first) { return ecs_is_pair(id) && ecs_first(id) == first; }

bool ecs_is_wildcard(ecs_id id); // * or _, alone or in a pair
bool ecs_id_matches(ecs_id id, ecs_id pattern);
