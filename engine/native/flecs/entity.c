// flecs::id, entity_view and entity, apart from the operations on one id, which are in access.c.
#include "ecs/storage.h"
#include "native/flecs/forms.h"
#include "native/flecs/internal.h"
#include "native/flecs/query/libraries.h"

#include <string.h>

// clang-format off
enum {
    IS_ALIVE, IS_VALID, FIRST, SECOND, IS_WILDCARD, // these need no world
    TYPE_ID, ID_TEXT, NAME, SYMBOL, PATH, LOOKUP, TARGET, TARGET_FOR, PARENT, DEPTH, CLONE, TABLE, ROW,
    SET_NAME, SET_ALIAS, SET_ENABLED, CLEAR, DESTRUCT, CHILD_ORDER, RELATE,
};
// clang-format on
enum { OPERATION = 0xFF, RELATIONSHIP_SHIFT = 12 };

static uint64_t inspect(int operation, ecs_world *world, ecs_id id) {
    if (operation == IS_WILDCARD) return ecs_is_wildcard(id);
    if (operation == FIRST && !ecs_is_pair(id))
        stop_aborted("Check is_pair() first.", "first() was called on an id that is not a pair");
    if (operation >= FIRST) {
        ecs_id half = operation == FIRST ? ecs_first(id) : ecs_second(id);
        return world ? ecs_get_alive(world, half) : half;
    }
    return world && bind_is_alive(world, id, operation == IS_VALID);
}

static void return_name(LangCall *call, ecs_world *world, ecs_id entity, ecs_id kind) {
    const char *text = ecs_identifier(world, entity, kind);
    LangPtr fields[] = {0, bind_lasting_text(text ? text : "")};
    memcpy(lang_result(call), fields, sizeof fields);
}

static void set_child_order(LangCall *call, ecs_world *world, ecs_id parent) {
    int32_t count = call->args[1].i > 0 ? (int32_t)call->args[1].i : 0;
    size_t size = heap_size_of((size_t)count, sizeof(ecs_id));
    ecs_id *children = count ? heap_copy(lang_read(call->args[0].p, size), size) : NULL;
    ecs_set_child_order(world, parent, children, count);
    heap_free(children);
}

static void method(LangCall *call) {
    BindEntity self = bind_entity_at(call->self);
    int operation = call->data & OPERATION;
    ecs_world *world = self.world || operation > IS_WILDCARD ? bind_world(self.world) : NULL;
    ecs_id entity = self.id;
    const LangValue *args = call->args;
    uint64_t result = 0;
    switch (operation) {
    case TYPE_ID: {
        const ecs_type *type = ecs_type_of(world, entity);
        result = type ? type->component : 0;
        break;
    }
    case ID_TEXT: bind_return_string(call, ecs_id_text(world, entity)); return;
    case NAME:
    case SYMBOL: return_name(call, world, entity, operation == NAME ? ECS_NAME : ECS_SYMBOL); return;
    case PATH: {
        ecs_id from = bind_id(call, world);
        const LangValue *separators = args + call->count - 2;
        bind_return_string(call, ecs_path(world, from, entity, bind_text(separators[0]), bind_text(separators[1])));
        return;
    }
    case LOOKUP:
        ecs_require_alive(world, entity, "lookup");
        result = ecs_lookup(world, entity, bind_text(args[0]), "::", "::", args[1].u);
        break;
    case TARGET: result = ecs_target(world, entity, bind_id(call, world), (int32_t)args[call->count - 1].i); break;
    case TARGET_FOR: result = ecs_target_for(world, entity, args[0].u, args[1].u); break;
    case PARENT: result = ecs_parent(world, entity); break;
    case DEPTH: result = (uint64_t)ecs_depth(world, entity, bind_id(call, world)); break;
    case CLONE: result = ecs_clone(world, args[1].u ? args[1].u : ecs_new(world), entity, args[0].u); break;
    case TABLE: result = bind_table_handle(world, ecs_table_of(world, entity)); break;
    case ROW:
        ecs_require_alive(world, entity, "range");
        result = (uint64_t)ecs_slot_of(world, entity)->row;
        break;
    case SET_NAME:
    case SET_ALIAS: {
        // Observers may run before the text is copied.
        char *text = args[0].p ? format_string("%s", bind_text(args[0])) : NULL;
        ecs_set_identifier(world, entity, operation == SET_NAME ? ECS_NAME : ECS_ALIAS, text);
        heap_free(text);
        break;
    }
    case SET_ENABLED: ecs_enable(world, entity, call->data >> RELATIONSHIP_SHIFT); break;
    case CLEAR: ecs_clear(world, entity); break;
    case DESTRUCT: ecs_delete(world, entity); break;
    case CHILD_ORDER: set_child_order(call, world, entity); break;
    case RELATE: ecs_add(world, entity, ecs_pair(call->data >> RELATIONSHIP_SHIFT, bind_id(call, world))); break;
    default: result = inspect(operation, world, entity);
    }
    bind_return(call, result);
}

// As in flecs, a child's table is locked during the callback, unless the children are kept in a list of their own.
static void children(LangCall *call) {
    if (!call->args) {
        bind_shape(call, 1, LEAD_ENTITY | LEAD_NOTHING | LEAD_ITER, NULL, 0, NULL, "(flecs::entity child)");
        return;
    }
    ecs_world *world = bind_world_at(call->self);
    ecs_id parent = bind_entity_at(call->self).id, pair = ecs_pair(call->args[0].u, parent);
    if (parent == ECS_WILDCARD || parent == ECS_ANY) return;
    const ecs_record *record = ecs_record_of(world, pair);
    bool listed = record && record->flags & (ECS_ID_ORDERED | ECS_ID_SPARSE);
    int32_t count;
    ecs_id *found = ecs_children(world, call->args[0].u, parent, &count);
    query_iter *it = NEW(query_iter);
    it->world = world;
    it->count = it->field_count = 1;
    it->ids[0] = pair;
    for (int32_t i = 0; i < count; i++) {
        ecs_table *table = !listed && ecs_is_alive(world, found[i]) ? ecs_table_of(world, found[i]) : NULL;
        it->entities = &found[i];
        if (table) ecs_table_lock(table);
        bind_call(*call->cache, call->args[1].p, it, found[i], 0, NULL);
        if (table) ecs_table_unlock(table);
    }
    heap_free(it);
    heap_free(found);
}

static void show(LangCall *call) {
    BindEntity shown;
    memcpy(&shown, call->shown, sizeof shown);
    bind_show_id(call->text, shown.world, shown.id);
}

// clang-format off
static const LangEntry classes[] = {
    /// A component, tag or pair, with the world that it belongs to.
    {"struct id { protected: world_t *world_; id_t id_; }"},
    /// An entity that can be read but not changed.
    {"struct entity_view : id {}"},
    /// A handle to an entity: its id and its world. Copying the handle does not copy the entity.
    {"struct entity : entity_view {}"},
};

static const LangEntry id_methods[] = {
    /// Wraps a raw id, or makes a pair.
    {"Self() : world_(nullptr), id_(0) {}"},
    {"explicit Self(id_t id) : world_(nullptr), id_(id) {}"},
    {"explicit Self(world_t *world, id_t id = 0) : world_(world), id_(id) {}"},
    {"explicit Self(world_t *world, id_t first, id_t second) : world_(world), id_(ecs_pair(first, second)) {}"},
    {"explicit Self(id_t first, id_t second) : world_(nullptr), id_(ecs_pair(first, second)) {}"},
    {"explicit Self(const Self &first, const Self &second) : world_(first.world_), id_(ecs_pair(first, second)) {}"},
    /// The 64-bit id.
    {"operator id_t() const { return id_; }"}, {"id_t raw_id() const { return id_; }"},
    /// The world that it belongs to.
    {"flecs::world world() const { return flecs::world(world_); }"},
    /// Whether it is a pair.
    {"bool is_pair() const { return id_ >> 60 == 8; }"},
    /// Whether it is a plain entity, with no flags.
    {"bool is_entity() const { return id_ >> 60 == 0; }"},
    /// Whether it is or holds `Wildcard` or `Any`.
    {"bool is_wildcard() const", method, IS_WILDCARD},
    /// The entity that it is. Aborts for a pair.
    {"flecs::entity entity() const { __require(is_entity(), \"entity() was called on a pair or an id with flags\", "
     "\"Check is_pair(), and use first() and second().\"); return flecs::entity(world_, id_); }"},
    /// A pair's relationship.
    {"flecs::entity first() const", method, FIRST},
    /// A pair's target.
    {"flecs::entity second() const", method, SECOND},
    /// Whether it is a pair with this relationship.
    {"bool has_relation(id_t first) const { return is_pair() && (id_ << 4 >> 36) == first; }"},
    /// The component whose type its value has, or null for a tag.
    {"flecs::entity type_id() const", method, TYPE_ID},
    /// As text, such as `Position` or `(Likes,Bob)`.
    {"string str() const", method, ID_TEXT},
    /// Its flags, such as `flecs::PAIR` and `flecs::AUTO_OVERRIDE`.
    {"flecs::entity flags() const { return flecs::entity(world_, id_ >> 60 << 60); }"},
    {"bool has_flags() const { return !is_entity(); }"},
    {"bool has_flags(id_t flags) const { return (id_ & flags) == flags; }"},
    {"flecs::entity add_flags(id_t flags) const { return flecs::entity(world_, id_ | flags); }"},
    {"flecs::entity remove_flags(id_t flags = 0) const { return flecs::entity(world_, id_ << 4 >> 4); }"},
    /// The index alone.
    {"flecs::entity remove_generation() const { return flecs::entity(world_, unsigned(id_)); }"},
    {"__show", show},
};

static const LangEntry view_methods[] = {
    /// Wraps a raw id.
    {"Self() {}"}, {"Self(entity_t id) { id_ = id; }"},
    {"explicit Self(world_t *world, entity_t id) { world_ = world; id_ = id; }"},
    /// The 64-bit id: the index in the low 32 bits, and the version in the next 16.
    {"entity_t id() const { return id_; }"},
    /// Whether the entity exists, and this id has its current version.
    {"bool is_alive() const", method, IS_ALIVE},
    /// As `is_alive`, but also safe on a null handle.
    {"bool is_valid() const", method, IS_VALID}, {"explicit operator bool() const", method, IS_VALID},
    /// Its name, or an empty string.
    {"string_view name() const", method, NAME},
    /// For a component, the name of its C++ type.
    {"string_view symbol() const", method, SYMBOL},
    /// Its name with those of its parents, such as `::Sun::Earth`.
    {"string path(" SEPARATORS ") const", method, PATH},
    /// Its path below an ancestor.
    {"string path_from(entity_t parent, " SEPARATORS ") const", method, PATH},
    {"template<class Parent> string path_from(" SEPARATORS ") const", method, PATH},
    /// Finds a descendant by its path. Gives a null handle if there is none.
    {"flecs::entity lookup(const char *path, bool search_parents = false) const", method, LOOKUP},
    /// Its parent, or a null handle.
    {"flecs::entity parent() const", method, PARENT},
    /// One of its targets for a relationship, or a null handle.
    {"template<class First> flecs::entity target(int index = 0) const", method, TARGET},
    {"flecs::entity target(entity_t first, int index = 0) const", method, TARGET},
    /// The nearest entity along a relationship, itself included, that has the id.
    {"flecs::entity target_for(entity_t relationship, id_t id) const", method, TARGET_FOR},
    {"template<class T> flecs::entity target_for(entity_t relationship) const "
     "{ return target_for(relationship, __id<T>(world_)); }"},
    {"template<class First, class Second> flecs::entity target_for(entity_t relationship) const "
     "{ return target_for<pair<First, Second>>(relationship); }"},
    /// How many steps it is from the root of an acyclic relationship.
    {"int depth(entity_t relationship) const", method, DEPTH},
    {"template<class Relationship> int depth() const", method, DEPTH},
    /// Calls back with each child.
    {"template<class F> void children(F &&callback) const { children(ChildOf, callback); }"},
    {"template<class F> [[check]] void children(entity_t relationship, F &&callback) const", children},
    {"template<class Relationship, class F> void children(F &&callback) const "
     "{ children(__id<Relationship>(world_), callback); }"},
    /// Calls back with each of its ids, as a `flecs::id`; or with each that matches a pattern.
    {"template<class F> void each(const F &callback) const "
     "{ for (id_t raw : type()) { flecs::id one(world_, raw); callback(one); } }"},
    {"template<class F> void each(id_t first, id_t second, const F &callback) const { "
     "for (id_t raw : type()) if (ecs_id_match(raw, second ? ecs_pair(first, second) : first)) "
     "{ flecs::id one(world_, raw); callback(one); } }"},
    /// Calls back with each of its targets for a relationship.
    {"template<class F> void each(const Self &relationship, const F &callback) const "
     "{ each(relationship.id_, Wildcard, [&](flecs::id one) { auto target = one.second(); callback(target); }); }"},
    {"template<class First, class F> void each(const F &callback) const "
     "{ each(Self(world_, __id<First>(world_)), callback); }"},
    /// The constant of an enum that it has as a relationship.
    {"template<class E> E get_constant() const { flecs::entity constant = target<E>(); __require(constant.id_, "
     "\"the entity has no constant of this enum\", \"Add one first, or check with has<E>().\"); "
     "return constant.to_constant<E>(); }"},
    /// The value of the enum constant that this entity stands for.
    {"template<class E> E to_constant() const { auto value = try_get_second<__target(E)>(Constant); "
     "__require(value, \"the entity is not a constant of this enum\", nullptr); return E(*value); }"},
    /// The ids that it has, in table order.
    {"flecs::type type() const { return flecs::type(world_, __table()); }"},
    /// The table that it is stored in.
    {"flecs::table table() const { return flecs::table(world_, __table()); }"},
    /// Its row of that table.
    {"table_range range() const { return table_range(world_, __table(), __row(), 1); }"},
    {"table_t *__table() const", method, TABLE}, {"int __row() const", method, ROW},
    /// A new entity with the same ids and values, but without the name.
    {"flecs::entity clone(bool copy_values = true, entity_t into = 0) const", method, CLONE},
    /// A handle through which it can be changed.
    {"flecs::entity mut(const flecs::world &stage) const { __require(!stage.is_readonly(), \"mut() was given a "
     "readonly world or stage\", \"Under progress(), pass the iterator. In a system run by hand, drop mut().\"); "
     "return flecs::entity(stage, id_); }"},
    {"flecs::entity mut(const iter &it) const { return mut(it.world()); }"},
    {"flecs::entity mut(const Self &other) const { return mut(other.world()); }"},
};

#define RELATE_TO(name, relationship) \
    {"const Self &" name "(entity_t target) const", method, RELATE | (relationship) << RELATIONSHIP_SHIFT}, \
    {"template<class T> const Self &" name "() const", method, RELATE | (relationship) << RELATIONSHIP_SHIFT}

static const LangEntry entity_methods[] = {
    /// A null handle, a handle to a raw id, or a new entity.
    {"Self() {}"}, {"explicit Self(entity_t id) { id_ = id; }"},
    {"explicit Self(const world_t *world, entity_t id) { world_ = const_cast<world_t *>(world); id_ = id; }"},
    {"explicit Self(world_t *world) { *this = flecs::world(world).entity(); }"},
    {"explicit Self(world_t *world, const char *name, " SEPARATORS ") "
     "{ *this = flecs::world(world).entity(name, separator, root); }"},
    {"explicit Self(world_t *world, entity_t parent, const char *name, " SEPARATORS ") "
     "{ *this = flecs::world(world).entity(parent, name, separator, root); }"},
    /// A handle to no entity.
    {"static Self null(const world_t *world = nullptr) { return Self(world, entity_t(0)); }"},
    /// A handle through which it cannot be changed.
    {"entity_view view() const { return entity_view(world_ ? world().get_world().c_ptr() : world_, id_); }"},
    /// Deletes the entity, and its children first. Its index is used again, with a higher version.
    {"void destruct() const", method, DESTRUCT},
    /// Removes every id, the name too. The entity stays alive.
    {"void clear() const", method, CLEAR},
    /// Removes the `Disabled` tag.
    {"const Self &enable() const", method, SET_ENABLED | 1 << RELATIONSHIP_SHIFT},
    /// Adds the `Disabled` tag, so that queries skip the entity.
    {"const Self &disable() const", method, SET_ENABLED},
    /// Names the entity. Null takes the name away.
    {"const Self &set_name(const char *name) const", method, SET_NAME},
    /// Gives it a second name, which lookups find from any scope.
    {"const Self &set_alias(const char *alias) const", method, SET_ALIAS},
    /// Adds `(ChildOf, target)`.
    RELATE_TO("child_of", ECS_CHILD_OF),
    /// Adds `(IsA, target)`, which makes it an instance of a prefab.
    RELATE_TO("is_a", ECS_IS_A),
    /// Adds `(DependsOn, target)`.
    RELATE_TO("depends_on", ECS_DEPENDS_ON),
    {"template<class E> requires(__is_enum(E)) const Self &depends_on(E target) const "
     "{ return depends_on(__constant(world_, target)); }"},
    /// On a prefab's child: each instance of the target gets a pair that points at its own copy of this child.
    RELATE_TO("slot_of", ECS_SLOT_OF),
    {"const Self &slot() const { __require(parent().id_, \"slot() needs a parent\", \"Call child_of first.\"); "
     "return slot_of(parent()); }"},
    /// Reorders the children of an entity that has `OrderedChildren`.
    {"void set_child_order(entity_t *children, int count) const", method, CHILD_ORDER},
    /// Entities made in the callback become its children.
    {"template<class F> const Self &scope(const F &callback) const { world().scope(id_, callback); return *this; }"},
    /// Entities made in the callback get this entity as a tag, or as the target of a pair.
    {"template<class F> const Self &with(const F &callback) const { world().with(id_, callback); return *this; }"},
    {"template<class F> const Self &with(entity_t first, const F &callback) const "
     "{ world().with(first, id_, callback); return *this; }"},
    {"template<class First, class F> const Self &with(const F &callback) const "
     "{ return with(__id<First>(world_), callback); }"},
};
// clang-format on

static const LangSection sections[] = {
    LANG_SECTION("flecs", classes),
    LANG_SECTION("flecs::id", id_methods),
    LANG_SECTION("flecs::entity_view", view_methods),
    LANG_SECTION("flecs::entity", entity_methods),
};
BIND_LIBRARY(bind_entity_library, sections);
