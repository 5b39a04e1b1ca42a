// The types and flags of flecs's C API.
#pragma once

/// An entity, or any id, as a 64-bit number.
using ecs_entity_t = unsigned long;
using ecs_id_t = unsigned long;

/// A number of some width.
using ecs_size_t = int;
using ecs_ftime_t = float;
using ecs_float_t = float;
using ecs_flags8_t = unsigned char;
using ecs_flags16_t = unsigned short;
using ecs_flags32_t = unsigned;
using ecs_flags64_t = unsigned long;
using ecs_termset_t = unsigned;
using ecs_i32_t = int;
using ecs_u32_t = unsigned;
using ecs_i64_t = long;
using ecs_u64_t = unsigned long;
using ecs_f32_t = float;
using ecs_f64_t = double;
using ecs_poly_t = void;

/// Holds all entities and components. A stage has this type too.
struct ecs_world_t {};

/// Stores all the entities that have the same ids.
struct ecs_table_t {};

/// A sorted list of ids.
struct ecs_type_t {
    ecs_id_t *array;
    int count;
};

/// A list of entities.
struct ecs_entities_t {
    const ecs_entity_t *ids;
    int count, alive_count;
};

/// A component's id, and a pointer to a value for it.
struct ecs_value_t {
    ecs_entity_t type;
    void *ptr;
};

/// The type of a callback.
using ecs_ctx_free_t = void (*)(void *);
using ecs_fini_action_t = void (*)(ecs_world_t *, void *);
using ecs_module_action_t = void (*)(ecs_world_t *);
using ecs_iter_action_t = void (*)(ecs_iter_t *);
using ecs_run_action_t = void (*)(ecs_iter_t *);
using ecs_iter_next_action_t = bool (*)(ecs_iter_t *);

/// A built-in component.
using EcsComponent = flecs::Component;
using EcsIdentifier = flecs::Identifier;
using EcsParent = flecs::Parent;
using EcsPoly = flecs::Poly;
using EcsTimer = flecs::Timer;
using EcsRateFilter = flecs::RateFilter;
using EcsTickSource = flecs::TickSource;

[[value(ECS_COMPONENT)]] const ecs_entity_t FLECS_IDEcsComponentID_;
[[value(ECS_IDENTIFIER)]] const ecs_entity_t FLECS_IDEcsIdentifierID_;
[[value(ECS_PARENT)]] const ecs_entity_t FLECS_IDEcsParentID_;
[[value(ECS_POLY)]] const ecs_entity_t FLECS_IDEcsPolyID_;
[[value(ECS_TREE_SPAWNER)]] const ecs_entity_t FLECS_IDEcsTreeSpawnerID_;
[[value(ECS_PIPELINE)]] const ecs_entity_t FLECS_IDEcsPipelineID_;
[[value(ECS_TIMER)]] const ecs_entity_t FLECS_IDEcsTimerID_;
[[value(ECS_RATE_FILTER)]] const ecs_entity_t FLECS_IDEcsRateFilterID_;
[[value(ECS_TICK_SOURCE)]] const ecs_entity_t FLECS_IDEcsTickSourceID_;

/// The variable that holds the id of a component, system or observer.
#define ecs_id(T) FLECS_ID##T##ID_

/// A flag in an id's highest bits.
#define ECS_PAIR flecs::PAIR
#define ECS_AUTO_OVERRIDE flecs::AUTO_OVERRIDE
#define ECS_TOGGLE flecs::TOGGLE
#define ECS_VALUE_PAIR (9ul << 60)

/// Selects a part of an id.
#define ECS_ENTITY_MASK 0xFFFFFFFFull
#define ECS_GENERATION_MASK (0xFFFFull << 32)
#define ECS_ID_FLAGS_MASK (0xFull << 60)
#define ECS_COMPONENT_MASK (~0ull >> 4)
#define ECS_GENERATION(e) ((ecs_id_t)(e) >> 32 & 65535)
#define ECS_PAIR_FIRST(id) ((unsigned)((ecs_id_t)(id) << 4 >> 36))
#define ECS_PAIR_SECOND(id) ((unsigned)(ecs_id_t)(id))
#define ecs_entity_t_lo(e) ((unsigned)(e))
#define ecs_entity_t_hi(e) ((unsigned)((e) >> 32))

/// Whether an id has a flag.
#define ECS_HAS_ID_FLAG(id, flag) ((id)&ECS_##flag)
#define ECS_IS_PAIR(id) ((ecs_id_t)(id) >> 60 == 8)

#define ECS_GENERATION_INC(e) (((e) & ~ECS_GENERATION_MASK) | (ECS_GENERATION(e) + 1 & 65535) << 32)
#define ecs_entity_t_comb(lo, hi) ((ecs_id_t)(hi) << 32 | (unsigned)(lo))
#define ECS_SIZEOF(T) ((int)sizeof(T))
#define ECS_ALIGNOF(T) ((long)alignof(T))
#define ECS_CAST(T, value) ((T)(value))
#define ECS_CONST_CAST(T, value) ((T)(value))
#define ECS_OFFSET(pointer, bytes) ((void *)((char *)(pointer) + (bytes)))
#define ECS_ELEM(pointer, size, index) ECS_OFFSET(pointer, (size) * (index))
#define ECS_MIN(a, b) ((a) < (b) ? (a) : (b))
#define ECS_MAX(a, b) ((a) > (b) ? (a) : (b))
#define FLECS_MOV(value) std::move(value)
#define FLECS_API
#define FLECS_HI_COMPONENT_ID 256
#define FLECS_TERM_COUNT_MAX 32
#define FLECS_VERSION_MAJOR 4
#if FLECS_VERSION_MINOR == 1
#define FLECS_VERSION_MINOR 1
#define FLECS_VERSION_PATCH 6
#define FLECS_VERSION "4.1.6"
#else
#define FLECS_VERSION_MINOR 2
#define FLECS_VERSION_PATCH 0
#define FLECS_VERSION "4.2.0"
#endif

// The addons of a default build.
#define FLECS_CPP
#define FLECS_MODULE
#define FLECS_SYSTEM
#define FLECS_PIPELINE
#define FLECS_TIMER
#define FLECS_META
#define FLECS_UNITS
#define FLECS_JSON
#define FLECS_DOC
#define FLECS_LOG
#define FLECS_APP
#define FLECS_OS_API_IMPL
#define FLECS_PARSER
#define FLECS_QUERY_DSL
#define FLECS_SCRIPT
#define FLECS_STATS
#define FLECS_METRICS
#define FLECS_ALERTS
#define FLECS_HTTP
#define FLECS_REST
