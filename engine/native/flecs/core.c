// The namespace itself: its aliases, built-in entities and components, and what the other tables' C++ relies on.
#include "native/flecs/internal.h"

#include <string.h>

static void constant(LangCall *call) { call->result.u = (uint64_t)call->data; }

static void type_id(LangCall *call) { call->result.u = bind_component(bind_world(call->args[0].p), call->targs[0]); }

static void enum_constant(LangCall *call) {
    call->result.u = bind_constant(bind_world(call->args[0].p), call->targs[0], call->args[1].i);
}

static void is_pair(LangCall *call) { call->result.u = bind_is_pair(call->targs[0]); }

static void is_callback(LangCall *call) {
    LangType *type = lang_bare(call->targs[0]);
    call->result.u = lang_signature(type) ||
                     (type->kind == TYPE_CLASS && !strcmp(bind_local_name(lang_type_name(type)), "<lambda>"));
}

static void require(LangCall *call) {
    if (!call->args[0].u) stop_aborted(bind_text(call->args[2]), "%s", bind_text(call->args[1]));
}

// clang-format off
static const LangEntry globals[] = {
    {"namespace flecs {}"},
};

static const LangEntry snippet[] = {
    {"flecs::world world"},
    {"flecs::world &ecs = world"},
};

static const LangEntry types[] = {
    /// An entity, or any id, as a 64-bit number.
    {"using entity_t = unsigned long"}, {"using id_t = unsigned long"},
    /// What the C API points at.
    {"using world_t = ecs_world_t"}, {"using table_t = ecs_table_t"},
    /// Sets of flags.
    {"using flags32_t = unsigned"}, {"using flags64_t = unsigned long"},
    /// A pair as a type. Its value is a `First`, or a `Second` if `First` is a tag.
    {"template<class First, class Second> struct pair { using first = First; using second = Second; "
     "using type = __pair_value<First, Second>; private: type *value_; }"},
    {"template<class First, class Second> using pair_object = pair<First, Second>"},
    /// What every component's entity holds.
    {"struct Component { int size, alignment; }"},
    /// The text of a name, as `(Identifier, Name)`.
    {"struct Identifier { char *value; int length; }"},
    /// Holds an entity's parent as a value, so that the children of different parents share a table.
    {"struct Parent { entity_t value; }"},
    /// Marks the entity of a query, system or observer.
    {"struct Poly { void *poly; }"},
    /// What makes a system run at an interval or a rate.
    {"struct Timer { float timeout, time, overshoot; int fired_count; bool active, single_shot; }"},
    {"struct RateFilter { entity_t src; int rate, tick_count; float time_elapsed; }"},
    {"struct TickSource { bool tick; float time_elapsed; }"},
    /// For a component's `static constexpr auto on_instantiate` member.
    {"enum class on_instantiate { override, inherit, dont_inherit }"},
    /// The flags in an id's highest bits.
    {"constexpr id_t PAIR = 1ul << 63"}, {"constexpr id_t AUTO_OVERRIDE = 1ul << 62"},
    {"constexpr id_t TOGGLE = 1ul << 61"},
    /// The version in an id.
    {"unsigned get_generation(entity_t e) { return e >> 32 & 65535; }"},
    /// An id without its version.
    {"id_t strip_generation(entity_t e) { return e >> 60 ? e : unsigned(e); }"},

    {"template<class A, class B> using __pair_value = __if(__is_empty(A) && !__is_empty(B), B, A)"},
    {"template<class T> struct __unpair { using type = T; }"},
    {"template<class A, class B> struct __unpair<pair<A, B>> { using type = __pair_value<A, B>; }"},
    {"template<class T> using __actual = typename __unpair<__bare(T)>::type"},
    {"template<class T> constexpr bool __is_pair()", is_pair},
    {"template<class T> constexpr bool __is_callback()", is_callback},
    {"template<class T> id_t __id(world_t *)", type_id},
    {"template<class E> entity_t __constant(world_t *, E)", enum_constant},
    {"void __require(bool, const char *message, const char *hint)", require},
};

static const LangEntry pair_methods[] = {
    {"Self(const type &value) : value_(const_cast<type *>(&value)) {}"},
    /// The pair's value.
    {"operator type &() const { return *value_; }"}, {"type &operator*() const { return *value_; }"},
    {"type *operator->() const { return value_; }"},
};

#define CONSTANT_PREFIX "const entity_t "
#define ENTITY(name, id) {CONSTANT_PREFIX name, constant, id}

static const LangEntry entities[] = {
    /// In a pair or a query, matches every id, once for each.
    ENTITY("Wildcard", ECS_WILDCARD),
    /// In a pair or a query, matches every id, once in all.
    ENTITY("Any", ECS_ANY),
    /// The entity that a query matches.
    ENTITY("This", ECS_THIS),
    /// The relationship of a child to its parent. Deleting the parent deletes the child.
    ENTITY("ChildOf", ECS_CHILD_OF),
    /// The relationship of an instance to its prefab.
    ENTITY("IsA", ECS_IS_A),
    /// The relationship that orders phases.
    ENTITY("DependsOn", ECS_DEPENDS_ON),
    /// The relationship of a slot to its prefab.
    ENTITY("SlotOf", ECS_SLOT_OF),
    /// Tags a template for other entities. Queries skip it.
    ENTITY("Prefab", ECS_PREFAB),
    /// Tags an entity that queries skip.
    ENTITY("Disabled", ECS_DISABLED),
    /// Tags a parent whose children keep their order.
    ENTITY("OrderedChildren", ECS_ORDERED_CHILDREN),
    /// Tags what the entity is.
    ENTITY("Module", ECS_MODULE), ENTITY("Query", ECS_QUERY), ENTITY("Observer", ECS_OBSERVER),
    ENTITY("System", ECS_SYSTEM), ENTITY("Pipeline", ECS_PIPELINE), ENTITY("Phase", ECS_PHASE),
    ENTITY("Empty", ECS_EMPTY), ENTITY("Constant", ECS_CONSTANT), ENTITY("ParentDepth", ECS_PARENT_DEPTH),
    /// The second half of an `Identifier` pair.
    ENTITY("Name", ECS_NAME), ENTITY("Symbol", ECS_SYMBOL),
    /// The event of an id arriving. With `set`, it comes before the value is written.
    ENTITY("OnAdd", ECS_ON_ADD),
    /// The event of a value having been written by `set`, or reported by `modified`.
    ENTITY("OnSet", ECS_ON_SET),
    /// The event of an id leaving. Its value can still be read.
    ENTITY("OnRemove", ECS_ON_REMOVE),
    /// The event of an entity starting or ceasing to match an observer's query.
    ENTITY("Monitor", ECS_MONITOR),
    /// The event of a table being made or deleted.
    ENTITY("OnTableCreate", ECS_ON_TABLE_CREATE), ENTITY("OnTableDelete", ECS_ON_TABLE_DELETE),
    /// Trait: an entity has at most one target for this relationship.
    ENTITY("Exclusive", ECS_EXCLUSIVE),
    /// Trait: the target gets the pair the other way round.
    ENTITY("Symmetric", ECS_SYMMETRIC),
    /// Trait: queries follow chains of this relationship.
    ENTITY("Transitive", ECS_TRANSITIVE),
    /// Trait: in queries, every entity has this relationship to itself.
    ENTITY("Reflexive", ECS_REFLEXIVE),
    /// Trait: the relationship has no cycles.
    ENTITY("Acyclic", ECS_ACYCLIC),
    /// Trait: `up` and `cascade` may follow this relationship, and events travel along it.
    ENTITY("Traversable", ECS_TRAVERSABLE),
    /// Trait: nothing may inherit from this entity.
    ENTITY("Final", ECS_FINAL),
    /// Trait: queries for this component also match those that inherit from it.
    ENTITY("Inheritable", ECS_INHERITABLE),
    /// Trait: pairs of this relationship have no value.
    ENTITY("PairIsTag", ECS_PAIR_IS_TAG),
    /// Trait, as a pair: adding this id adds the target too.
    ENTITY("With", ECS_WITH),
    /// Trait: the relationship's targets must be its children.
    ENTITY("OneOf", ECS_ONE_OF),
    /// Trait: limits where in a pair the entity may stand.
    ENTITY("Relationship", ECS_RELATIONSHIP), ENTITY("Target", ECS_TARGET), ENTITY("Trait", ECS_TRAIT),
    /// Trait: the component can be disabled on an entity, with no move.
    ENTITY("CanToggle", ECS_CAN_TOGGLE),
    /// Trait: the component lives on its own entity, where queries look for it.
    ENTITY("Singleton", ECS_SINGLETON),
    /// Trait: values are stored outside tables, so pointers to them survive moves.
    ENTITY("Sparse", ECS_SPARSE),
    /// Trait: sparse, and adding or removing it does not move the entity.
    ENTITY("DontFragment", ECS_DONT_FRAGMENT),
    /// Trait, as a pair: whether an instance copies a prefab's component, shares it, or goes without.
    ENTITY("OnInstantiate", ECS_ON_INSTANTIATE), ENTITY("Override", ECS_OVERRIDE), ENTITY("Inherit", ECS_INHERIT),
    ENTITY("DontInherit", ECS_DONT_INHERIT),
    /// Trait, as a pair: what becomes of the entities that have this id when it, or its target, is deleted.
    ENTITY("OnDelete", ECS_ON_DELETE), ENTITY("OnDeleteTarget", ECS_ON_DELETE_TARGET), ENTITY("Remove", ECS_REMOVE),
    ENTITY("Delete", ECS_DELETE), ENTITY("Panic", ECS_PANIC),
    /// The phase that runs once, before the first frame.
    ENTITY("OnStart", ECS_ON_START),
    /// A phase. They run in the order PreFrame, OnLoad, PostLoad, PreUpdate, OnUpdate (the default), OnValidate,
    /// PostUpdate, PreStore, OnStore, PostFrame.
    ENTITY("PreFrame", ECS_PRE_FRAME), ENTITY("OnLoad", ECS_ON_LOAD), ENTITY("PostLoad", ECS_POST_LOAD),
    ENTITY("PreUpdate", ECS_PRE_UPDATE), ENTITY("OnUpdate", ECS_ON_UPDATE), ENTITY("OnValidate", ECS_ON_VALIDATE),
    ENTITY("PostUpdate", ECS_POST_UPDATE), ENTITY("PreStore", ECS_PRE_STORE), ENTITY("OnStore", ECS_ON_STORE),
    ENTITY("PostFrame", ECS_POST_FRAME),
    /// What the query language's `==`, `~=` and braces stand for.
    ENTITY("PredEq", ECS_PRED_EQ), ENTITY("PredMatch", ECS_PRED_MATCH), ENTITY("PredLookup", ECS_PRED_LOOKUP),
    ENTITY("ScopeOpen", ECS_SCOPE_OPEN), ENTITY("ScopeClose", ECS_SCOPE_CLOSE),
    /// Where the built-in entities live.
    ENTITY("Flecs", ECS_FLECS), ENTITY("FlecsCore", ECS_FLECS_CORE), ENTITY("World", ECS_WORLD),
};
// clang-format on

bool bind_has_constant(const char *name) {
    for (int i = 0; i < COUNT_OF(entities); i++)
        if (!strcmp(entities[i].text + strlen(CONSTANT_PREFIX), name)) return true;
    return false;
}

static const LangSection sections[] = {
    LANG_SECTION("", globals),       LANG_SECTION("<snippet>", snippet),        LANG_SECTION("flecs", types),
    LANG_SECTION("flecs", entities), LANG_SECTION("flecs::pair", pair_methods),
};
const LangLibrary bind_core_library = {sections, COUNT_OF(sections), bind_missing};
