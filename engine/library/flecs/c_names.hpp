// The names from flecs's C API that C++ programs commonly use.
#pragma once

/// The C API's name for a type.
using ecs_entity_t = unsigned long;
using ecs_id_t = unsigned long;
using ecs_size_t = int;
using ecs_ftime_t = float;
using ecs_float_t = float;
using ecs_flags32_t = unsigned;
using ecs_flags64_t = unsigned long;
struct ecs_world_t {};
struct ecs_table_t {};
using ecs_ctx_free_t = void (*)(void *);
using ecs_fini_action_t = void (*)(ecs_world_t *, void *);
using EcsComponent = flecs::Component;
using EcsIdentifier = flecs::Identifier;
using EcsParent = flecs::Parent;

/// The id of a pair.
ecs_id_t ecs_pair(ecs_id_t first, ecs_id_t second) { return 1ul << 63 | first << 32 | unsigned(second); }

/// Whether an id matches a pattern that may hold wildcards.
[[native(id_matches)]] bool ecs_id_match(ecs_id_t id, ecs_id_t pattern);

/// The position of the first match of an id in a table's type, or -1.
int ecs_search(const ecs_world_t *world, const ecs_table_t *table, ecs_id_t id, ecs_id_t *found) {
    flecs::table it(const_cast<ecs_world_t *>(world), const_cast<ecs_table_t *>(table));
    int at = table ? it.type_index(id) : -1;
    if (found && at >= 0) *found = it.type().get(at);
    return at;
}

/// As the method of `flecs::entity` or `flecs::world` that has a like name.
void ecs_add_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id) {
    flecs::entity it(world, e);
    it.add(id);
}
void ecs_add_pair(const ecs_world_t *world, ecs_entity_t e, ecs_entity_t first, ecs_entity_t second) {
    flecs::entity it(world, e);
    it.add(first, second);
}
void ecs_remove_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id) {
    flecs::entity it(world, e);
    it.remove(id);
}
void ecs_remove_pair(const ecs_world_t *world, ecs_entity_t e, ecs_entity_t first, ecs_entity_t second) {
    flecs::entity it(world, e);
    it.remove(first, second);
}
bool ecs_has_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id) {
    flecs::entity it(world, e);
    return it.has(id);
}
bool ecs_has_pair(const ecs_world_t *world, ecs_entity_t e, ecs_entity_t first, ecs_entity_t second) {
    flecs::entity it(world, e);
    return it.has(first, second);
}
bool ecs_owns_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id) {
    flecs::entity it(world, e);
    return it.owns(id);
}
void ecs_modified_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id) {
    flecs::entity it(world, e);
    it.modified(id);
}
const void *ecs_get_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id) {
    flecs::entity it(world, e);
    return it.try_get(id);
}
void *ecs_get_mut_id(const ecs_world_t *world, ecs_entity_t e, ecs_id_t id) {
    flecs::entity it(world, e);
    return it.try_get_mut(id);
}
void ecs_clear(const ecs_world_t *world, ecs_entity_t e) {
    flecs::entity it(world, e);
    it.clear();
}
void ecs_delete(const ecs_world_t *world, ecs_entity_t e) {
    flecs::entity it(world, e);
    it.destruct();
}
void ecs_enable(const ecs_world_t *world, ecs_entity_t e, bool on) {
    flecs::entity it(world, e);
    on ? it.enable() : it.disable();
}
bool ecs_is_alive(const ecs_world_t *world, ecs_entity_t e) {
    flecs::entity it(world, e);
    return it.is_alive();
}
bool ecs_is_valid(const ecs_world_t *world, ecs_entity_t e) {
    flecs::entity it(world, e);
    return it.is_valid();
}
const char *ecs_get_name(const ecs_world_t *world, ecs_entity_t e) {
    flecs::entity it(world, e);
    const char *name = it.name();
    return *name ? name : nullptr;
}
const char *ecs_get_symbol(const ecs_world_t *world, ecs_entity_t e) {
    flecs::entity it(world, e);
    const char *name = it.symbol();
    return *name ? name : nullptr;
}
ecs_entity_t ecs_get_parent(const ecs_world_t *world, ecs_entity_t e) {
    flecs::entity it(world, e);
    return it.parent();
}
ecs_entity_t ecs_get_target(const ecs_world_t *world, ecs_entity_t e, ecs_entity_t first, int index) {
    flecs::entity it(world, e);
    return it.target(first, index);
}
ecs_entity_t ecs_get_alive(ecs_world_t *world, ecs_entity_t index) {
    flecs::world it(world);
    return it.get_alive(index);
}
ecs_entity_t ecs_lookup(ecs_world_t *world, const char *path) {
    flecs::world it(world);
    return it.lookup(path, ".", nullptr);
}
int ecs_count_id(ecs_world_t *world, ecs_id_t id) {
    flecs::world it(world);
    return it.count(id);
}
void ecs_delete_with(ecs_world_t *world, ecs_id_t id) {
    flecs::world it(world);
    it.delete_with(id);
}
void ecs_remove_all(ecs_world_t *world, ecs_id_t id) {
    flecs::world it(world);
    it.remove_all(id);
}
bool ecs_defer_begin(ecs_world_t *world) {
    flecs::world it(world);
    return it.defer_begin();
}
bool ecs_defer_end(ecs_world_t *world) {
    flecs::world it(world);
    return it.defer_end();
}
bool ecs_is_deferred(ecs_world_t *world) {
    flecs::world it(world);
    return it.is_deferred();
}
bool ecs_progress(ecs_world_t *world, float delta_time) {
    flecs::world it(world);
    return it.progress(delta_time);
}

/// As the C library's function.
char *ecs_os_strdup(const char *text) { return text ? strcpy((char *)malloc(strlen(text) + 1), text) : nullptr; }
void *ecs_os_malloc(int size) { return malloc(size); }
void ecs_os_free(void *memory) { free(memory); }

/// Returns at once: time is simulated here.
void ecs_os_sleep(int seconds, int nanoseconds) {}
void ecs_sleepf(double seconds) {}

/// As `flecs::log::set_level`.
int ecs_log_set_level(int level) {
    int before = flecs::log::__level;
    flecs::log::__level = level;
    return before;
}

#define ecs_assert(condition, ...) assert(condition)
#define ecs_trace(...) flecs::log::trace(__VA_ARGS__)
#define ecs_dbg(...) flecs::log::dbg(__VA_ARGS__)
#define ecs_warn(...) flecs::log::warn(__VA_ARGS__)
#define ecs_err(...) flecs::log::err(__VA_ARGS__)
#define ecs_childof(e) ecs_pair(flecs::ChildOf, e)
#define ecs_isa(e) ecs_pair(flecs::IsA, e)
#define ecs_dependson(e) ecs_pair(flecs::DependsOn, e)
#define ecs_pair_first(world, pair) ecs_get_alive(world, ECS_PAIR_FIRST(pair))
#define ecs_pair_second(world, pair) ecs_get_alive(world, ECS_PAIR_SECOND(pair))
#define ecs_strip_generation flecs::strip_generation
#define ecs_get_version flecs::get_generation
#define ecs_entity_t_lo(e) unsigned(e)
#define ecs_entity_t_hi(e) unsigned((e) >> 32)
#define ECS_PAIR flecs::PAIR
#define ECS_AUTO_OVERRIDE flecs::AUTO_OVERRIDE
#define ECS_TOGGLE flecs::TOGGLE
#define ECS_IS_PAIR(id) (ecs_id_t(id) >> 60 == 8)
#define ECS_PAIR_FIRST(id) unsigned(ecs_id_t(id) << 4 >> 36)
#define ECS_PAIR_SECOND(id) unsigned(ecs_id_t(id))
#define ECS_GENERATION(e) (ecs_id_t(e) >> 32 & 65535)
#define ECS_ENTITY_MASK 0xFFFFFFFFull
#define ECS_GENERATION_MASK (0xFFFFull << 32)
#define ECS_ID_FLAGS_MASK (0xFull << 60)
#define ECS_COMPONENT_MASK (~0ull >> 4)
#define FLECS_MOV(value) std::move(value)
#define FLECS_HI_COMPONENT_ID 256
#define FLECS_VERSION_MAJOR 4
#define FLECS_VERSION_MINOR 1
#define EcsWildcard flecs::Wildcard
#define EcsAny flecs::Any
#define EcsThis flecs::This
#define EcsChildOf flecs::ChildOf
#define EcsIsA flecs::IsA
#define EcsDependsOn flecs::DependsOn
#define EcsSlotOf flecs::SlotOf
#define EcsPrefab flecs::Prefab
#define EcsDisabled flecs::Disabled
#define EcsOrderedChildren flecs::OrderedChildren
#define EcsModule flecs::Module
#define EcsQuery flecs::Query
#define EcsObserver flecs::Observer
#define EcsSystem flecs::System
#define EcsPipeline flecs::Pipeline
#define EcsPhase flecs::Phase
#define EcsEmpty flecs::Empty
#define EcsConstant flecs::Constant
#define EcsParentDepth flecs::ParentDepth
#define EcsName flecs::Name
#define EcsSymbol flecs::Symbol
#define EcsOnAdd flecs::OnAdd
#define EcsOnSet flecs::OnSet
#define EcsOnRemove flecs::OnRemove
#define EcsMonitor flecs::Monitor
#define EcsOnTableCreate flecs::OnTableCreate
#define EcsOnTableDelete flecs::OnTableDelete
#define EcsExclusive flecs::Exclusive
#define EcsSymmetric flecs::Symmetric
#define EcsTransitive flecs::Transitive
#define EcsReflexive flecs::Reflexive
#define EcsAcyclic flecs::Acyclic
#define EcsTraversable flecs::Traversable
#define EcsFinal flecs::Final
#define EcsInheritable flecs::Inheritable
#define EcsPairIsTag flecs::PairIsTag
#define EcsWith flecs::With
#define EcsOneOf flecs::OneOf
#define EcsRelationship flecs::Relationship
#define EcsTarget flecs::Target
#define EcsTrait flecs::Trait
#define EcsCanToggle flecs::CanToggle
#define EcsSingleton flecs::Singleton
#define EcsSparse flecs::Sparse
#define EcsDontFragment flecs::DontFragment
#define EcsOnInstantiate flecs::OnInstantiate
#define EcsOverride flecs::Override
#define EcsInherit flecs::Inherit
#define EcsDontInherit flecs::DontInherit
#define EcsOnDelete flecs::OnDelete
#define EcsOnDeleteTarget flecs::OnDeleteTarget
#define EcsRemove flecs::Remove
#define EcsDelete flecs::Delete
#define EcsPanic flecs::Panic
#define EcsOnStart flecs::OnStart
#define EcsPreFrame flecs::PreFrame
#define EcsOnLoad flecs::OnLoad
#define EcsPostLoad flecs::PostLoad
#define EcsPreUpdate flecs::PreUpdate
#define EcsOnUpdate flecs::OnUpdate
#define EcsOnValidate flecs::OnValidate
#define EcsPostUpdate flecs::PostUpdate
#define EcsPreStore flecs::PreStore
#define EcsOnStore flecs::OnStore
#define EcsPostFrame flecs::PostFrame
#define EcsPredEq flecs::PredEq
#define EcsPredMatch flecs::PredMatch
#define EcsPredLookup flecs::PredLookup
#define EcsScopeOpen flecs::ScopeOpen
#define EcsScopeClose flecs::ScopeClose
#define EcsFlecs flecs::Flecs
#define EcsFlecsCore flecs::FlecsCore
#define EcsWorld flecs::World
