// The entities that every world starts with, by their names in C.
#pragma once

/// In a pair or a query, matches every id, once for each.
[[value(ECS_WILDCARD)]] const ecs_entity_t EcsWildcard;

/// In a pair or a query, matches every id, once in all.
[[value(ECS_ANY)]] const ecs_entity_t EcsAny;

/// The entity that a query matches.
[[value(ECS_THIS)]] const ecs_entity_t EcsThis;

/// The relationship of a child to its parent. Deleting the parent deletes the child.
[[value(ECS_CHILD_OF)]] const ecs_entity_t EcsChildOf;

/// The relationship of an instance to its prefab.
[[value(ECS_IS_A)]] const ecs_entity_t EcsIsA;

/// The relationship that orders phases.
[[value(ECS_DEPENDS_ON)]] const ecs_entity_t EcsDependsOn;

#if FLECS_VERSION_MINOR == 1
/// The relationship of a slot to its prefab.
[[value(ECS_SLOT_OF)]] const ecs_entity_t EcsSlotOf;
#endif

/// Tags a template for other entities. Queries skip it.
[[value(ECS_PREFAB)]] const ecs_entity_t EcsPrefab;

/// Tags an entity that queries skip.
[[value(ECS_DISABLED)]] const ecs_entity_t EcsDisabled;

/// Tags a parent whose children keep their order.
[[value(ECS_ORDERED_CHILDREN)]] const ecs_entity_t EcsOrderedChildren;

/// Tags what the entity is.
[[value(ECS_MODULE)]] const ecs_entity_t EcsModule;
[[value(ECS_QUERY)]] const ecs_entity_t EcsQuery;
[[value(ECS_OBSERVER)]] const ecs_entity_t EcsObserver;
[[value(ECS_SYSTEM)]] const ecs_entity_t EcsSystem;
[[value(ECS_PIPELINE)]] const ecs_entity_t EcsPipeline;
[[value(ECS_PHASE)]] const ecs_entity_t EcsPhase;
[[value(ECS_EMPTY)]] const ecs_entity_t EcsEmpty;
[[value(ECS_CONSTANT)]] const ecs_entity_t EcsConstant;
[[value(ECS_PARENT_DEPTH)]] const ecs_entity_t EcsParentDepth;

/// The second half of an `Identifier` pair.
[[value(ECS_NAME)]] const ecs_entity_t EcsName;
[[value(ECS_SYMBOL)]] const ecs_entity_t EcsSymbol;

/// The event of an id arriving. With `set`, it comes before the value is written.
[[value(ECS_ON_ADD)]] const ecs_entity_t EcsOnAdd;

/// The event of a value having been written by `set`, or reported by `modified`.
[[value(ECS_ON_SET)]] const ecs_entity_t EcsOnSet;

/// The event of an id leaving. Its value can still be read.
[[value(ECS_ON_REMOVE)]] const ecs_entity_t EcsOnRemove;

/// The event of an entity starting or ceasing to match an observer's query.
[[value(ECS_MONITOR)]] const ecs_entity_t EcsMonitor;

/// The event of a table being made or deleted.
[[value(ECS_ON_TABLE_CREATE)]] const ecs_entity_t EcsOnTableCreate;
[[value(ECS_ON_TABLE_DELETE)]] const ecs_entity_t EcsOnTableDelete;

/// Trait: an entity has at most one target for this relationship.
[[value(ECS_EXCLUSIVE)]] const ecs_entity_t EcsExclusive;

/// Trait: the target gets the pair the other way round.
[[value(ECS_SYMMETRIC)]] const ecs_entity_t EcsSymmetric;

/// Trait: queries follow chains of this relationship.
[[value(ECS_TRANSITIVE)]] const ecs_entity_t EcsTransitive;

/// Trait: in queries, every entity has this relationship to itself.
[[value(ECS_REFLEXIVE)]] const ecs_entity_t EcsReflexive;

/// Trait: the relationship has no cycles.
[[value(ECS_ACYCLIC)]] const ecs_entity_t EcsAcyclic;

/// Trait: `up` and `cascade` may follow this relationship, and events travel along it.
[[value(ECS_TRAVERSABLE)]] const ecs_entity_t EcsTraversable;

/// Trait: nothing may inherit from this entity.
[[value(ECS_FINAL)]] const ecs_entity_t EcsFinal;

/// Trait: queries for this component also match those that inherit from it.
[[value(ECS_INHERITABLE)]] const ecs_entity_t EcsInheritable;

/// Trait: pairs of this relationship have no value.
[[value(ECS_PAIR_IS_TAG)]] const ecs_entity_t EcsPairIsTag;

/// Trait, as a pair: adding this id adds the target too.
[[value(ECS_WITH)]] const ecs_entity_t EcsWith;

/// Trait: the relationship's targets must be its children.
[[value(ECS_ONE_OF)]] const ecs_entity_t EcsOneOf;

/// Trait: limits where in a pair the entity may stand.
[[value(ECS_RELATIONSHIP)]] const ecs_entity_t EcsRelationship;
[[value(ECS_TARGET)]] const ecs_entity_t EcsTarget;
[[value(ECS_TRAIT)]] const ecs_entity_t EcsTrait;

/// Trait: the component can be disabled on an entity, with no move.
[[value(ECS_CAN_TOGGLE)]] const ecs_entity_t EcsCanToggle;

/// Trait: the component lives on its own entity, where queries look for it.
[[value(ECS_SINGLETON)]] const ecs_entity_t EcsSingleton;

/// Trait: values are stored outside tables, so pointers to them survive moves.
[[value(ECS_SPARSE)]] const ecs_entity_t EcsSparse;

/// Trait: sparse, and adding or removing it does not move the entity.
[[value(ECS_DONT_FRAGMENT)]] const ecs_entity_t EcsDontFragment;

/// Trait, as a pair: whether an instance copies a prefab's component, shares it, or goes without.
[[value(ECS_ON_INSTANTIATE)]] const ecs_entity_t EcsOnInstantiate;
#if FLECS_VERSION_MINOR == 1
[[value(ECS_OVERRIDE)]] const ecs_entity_t EcsOverride;
#endif
[[value(ECS_INHERIT)]] const ecs_entity_t EcsInherit;
[[value(ECS_DONT_INHERIT)]] const ecs_entity_t EcsDontInherit;

/// Trait, as a pair: what becomes of the entities that have this id when it, or its target, is deleted.
[[value(ECS_ON_DELETE)]] const ecs_entity_t EcsOnDelete;
[[value(ECS_ON_DELETE_TARGET)]] const ecs_entity_t EcsOnDeleteTarget;
[[value(ECS_REMOVE)]] const ecs_entity_t EcsRemove;
[[value(ECS_DELETE)]] const ecs_entity_t EcsDelete;
[[value(ECS_PANIC)]] const ecs_entity_t EcsPanic;

/// The phase that runs once, before the first frame.
[[value(ECS_ON_START)]] const ecs_entity_t EcsOnStart;

/// A phase. They run in the order PreFrame, OnLoad, PostLoad, PreUpdate, OnUpdate (the default), OnValidate,
/// PostUpdate, PreStore, OnStore, PostFrame.
[[value(ECS_PRE_FRAME)]] const ecs_entity_t EcsPreFrame;
[[value(ECS_ON_LOAD)]] const ecs_entity_t EcsOnLoad;
[[value(ECS_POST_LOAD)]] const ecs_entity_t EcsPostLoad;
[[value(ECS_PRE_UPDATE)]] const ecs_entity_t EcsPreUpdate;
[[value(ECS_ON_UPDATE)]] const ecs_entity_t EcsOnUpdate;
[[value(ECS_ON_VALIDATE)]] const ecs_entity_t EcsOnValidate;
[[value(ECS_POST_UPDATE)]] const ecs_entity_t EcsPostUpdate;
[[value(ECS_PRE_STORE)]] const ecs_entity_t EcsPreStore;
[[value(ECS_ON_STORE)]] const ecs_entity_t EcsOnStore;
[[value(ECS_POST_FRAME)]] const ecs_entity_t EcsPostFrame;

/// What the query language's `==`, `~=` and braces stand for.
[[value(ECS_PRED_EQ)]] const ecs_entity_t EcsPredEq;
[[value(ECS_PRED_MATCH)]] const ecs_entity_t EcsPredMatch;
[[value(ECS_PRED_LOOKUP)]] const ecs_entity_t EcsPredLookup;
[[value(ECS_SCOPE_OPEN)]] const ecs_entity_t EcsScopeOpen;
[[value(ECS_SCOPE_CLOSE)]] const ecs_entity_t EcsScopeClose;

/// Where the built-in entities live.
[[value(ECS_FLECS)]] const ecs_entity_t EcsFlecs;
[[value(ECS_FLECS_CORE)]] const ecs_entity_t EcsFlecsCore;
[[value(ECS_WORLD)]] const ecs_entity_t EcsWorld;
