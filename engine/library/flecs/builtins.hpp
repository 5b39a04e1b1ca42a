// The entities that every world starts with.
#pragma once

namespace flecs {

/// In a pair or a query, matches every id, once for each.
[[value(ECS_WILDCARD)]] const entity_t Wildcard;

/// In a pair or a query, matches every id, once in all.
[[value(ECS_ANY)]] const entity_t Any;

/// The entity that a query matches.
[[value(ECS_THIS)]] const entity_t This;

/// The relationship of a child to its parent. Deleting the parent deletes the child.
[[value(ECS_CHILD_OF)]] const entity_t ChildOf;

/// The relationship of an instance to its prefab.
[[value(ECS_IS_A)]] const entity_t IsA;

/// The relationship that orders phases.
[[value(ECS_DEPENDS_ON)]] const entity_t DependsOn;

#if FLECS_VERSION_MINOR == 1
/// The relationship of a slot to its prefab.
[[value(ECS_SLOT_OF)]] const entity_t SlotOf;
#endif

/// Tags a template for other entities. Queries skip it.
[[value(ECS_PREFAB)]] const entity_t Prefab;

/// Tags an entity that queries skip.
[[value(ECS_DISABLED)]] const entity_t Disabled;

/// Tags a parent whose children keep their order.
[[value(ECS_ORDERED_CHILDREN)]] const entity_t OrderedChildren;

/// Tags what the entity is.
[[value(ECS_MODULE)]] const entity_t Module;
[[value(ECS_QUERY)]] const entity_t Query;
[[value(ECS_OBSERVER)]] const entity_t Observer;
[[value(ECS_SYSTEM)]] const entity_t System;
[[value(ECS_PIPELINE)]] const entity_t Pipeline;
[[value(ECS_PHASE)]] const entity_t Phase;
[[value(ECS_EMPTY)]] const entity_t Empty;
[[value(ECS_CONSTANT)]] const entity_t Constant;
[[value(ECS_PARENT_DEPTH)]] const entity_t ParentDepth;

/// The second half of an `Identifier` pair.
[[value(ECS_NAME)]] const entity_t Name;
[[value(ECS_SYMBOL)]] const entity_t Symbol;

/// The event of an id arriving. With `set`, it comes before the value is written.
[[value(ECS_ON_ADD)]] const entity_t OnAdd;

/// The event of a value having been written by `set`, or reported by `modified`.
[[value(ECS_ON_SET)]] const entity_t OnSet;

/// The event of an id leaving. Its value can still be read.
[[value(ECS_ON_REMOVE)]] const entity_t OnRemove;

/// The event of an entity starting or ceasing to match an observer's query.
[[value(ECS_MONITOR)]] const entity_t Monitor;

/// The event of a table being made or deleted.
[[value(ECS_ON_TABLE_CREATE)]] const entity_t OnTableCreate;
[[value(ECS_ON_TABLE_DELETE)]] const entity_t OnTableDelete;

/// Trait: an entity has at most one target for this relationship.
[[value(ECS_EXCLUSIVE)]] const entity_t Exclusive;

/// Trait: the target gets the pair the other way round.
[[value(ECS_SYMMETRIC)]] const entity_t Symmetric;

/// Trait: queries follow chains of this relationship.
[[value(ECS_TRANSITIVE)]] const entity_t Transitive;

/// Trait: in queries, every entity has this relationship to itself.
[[value(ECS_REFLEXIVE)]] const entity_t Reflexive;

/// Trait: the relationship has no cycles.
[[value(ECS_ACYCLIC)]] const entity_t Acyclic;

/// Trait: `up` and `cascade` may follow this relationship, and events travel along it.
[[value(ECS_TRAVERSABLE)]] const entity_t Traversable;

/// Trait: nothing may inherit from this entity.
[[value(ECS_FINAL)]] const entity_t Final;

/// Trait: queries for this component also match those that inherit from it.
[[value(ECS_INHERITABLE)]] const entity_t Inheritable;

/// Trait: pairs of this relationship have no value.
[[value(ECS_PAIR_IS_TAG)]] const entity_t PairIsTag;

/// Trait, as a pair: adding this id adds the target too.
[[value(ECS_WITH)]] const entity_t With;

/// Trait: the relationship's targets must be its children.
[[value(ECS_ONE_OF)]] const entity_t OneOf;

/// Trait: limits where in a pair the entity may stand.
[[value(ECS_RELATIONSHIP)]] const entity_t Relationship;
[[value(ECS_TARGET)]] const entity_t Target;
[[value(ECS_TRAIT)]] const entity_t Trait;

/// Trait: the component can be disabled on an entity, with no move.
[[value(ECS_CAN_TOGGLE)]] const entity_t CanToggle;

/// Trait: the component lives on its own entity, where queries look for it.
[[value(ECS_SINGLETON)]] const entity_t Singleton;

/// Trait: values are stored outside tables, so pointers to them survive moves.
[[value(ECS_SPARSE)]] const entity_t Sparse;

/// Trait: sparse, and adding or removing it does not move the entity.
[[value(ECS_DONT_FRAGMENT)]] const entity_t DontFragment;

/// Trait, as a pair: whether an instance copies a prefab's component, shares it, or goes without.
[[value(ECS_ON_INSTANTIATE)]] const entity_t OnInstantiate;
#if FLECS_VERSION_MINOR == 1
[[value(ECS_OVERRIDE)]] const entity_t Override;
#endif
[[value(ECS_INHERIT)]] const entity_t Inherit;
[[value(ECS_DONT_INHERIT)]] const entity_t DontInherit;

/// Trait, as a pair: what becomes of the entities that have this id when it, or its target, is deleted.
[[value(ECS_ON_DELETE)]] const entity_t OnDelete;
[[value(ECS_ON_DELETE_TARGET)]] const entity_t OnDeleteTarget;
[[value(ECS_REMOVE)]] const entity_t Remove;
[[value(ECS_DELETE)]] const entity_t Delete;
[[value(ECS_PANIC)]] const entity_t Panic;

/// The phase that runs once, before the first frame.
[[value(ECS_ON_START)]] const entity_t OnStart;

/// A phase. They run in the order PreFrame, OnLoad, PostLoad, PreUpdate, OnUpdate (the default), OnValidate,
/// PostUpdate, PreStore, OnStore, PostFrame.
[[value(ECS_PRE_FRAME)]] const entity_t PreFrame;
[[value(ECS_ON_LOAD)]] const entity_t OnLoad;
[[value(ECS_POST_LOAD)]] const entity_t PostLoad;
[[value(ECS_PRE_UPDATE)]] const entity_t PreUpdate;
[[value(ECS_ON_UPDATE)]] const entity_t OnUpdate;
[[value(ECS_ON_VALIDATE)]] const entity_t OnValidate;
[[value(ECS_POST_UPDATE)]] const entity_t PostUpdate;
[[value(ECS_PRE_STORE)]] const entity_t PreStore;
[[value(ECS_ON_STORE)]] const entity_t OnStore;
[[value(ECS_POST_FRAME)]] const entity_t PostFrame;

/// What the query language's `==`, `~=` and braces stand for.
[[value(ECS_PRED_EQ)]] const entity_t PredEq;
[[value(ECS_PRED_MATCH)]] const entity_t PredMatch;
[[value(ECS_PRED_LOOKUP)]] const entity_t PredLookup;
[[value(ECS_SCOPE_OPEN)]] const entity_t ScopeOpen;
[[value(ECS_SCOPE_CLOSE)]] const entity_t ScopeClose;

/// Where the built-in entities live.
[[value(ECS_FLECS)]] const entity_t Flecs;
[[value(ECS_FLECS_CORE)]] const entity_t FlecsCore;
[[value(ECS_WORLD)]] const entity_t World;

} // namespace flecs
