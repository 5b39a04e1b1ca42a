// Entities, their names, ids and relationships, in C.
#pragma once

/// Describes an entity to find or make.
struct ecs_entity_desc_t {
    int _canary;
    ecs_entity_t id, parent;
    const char *name, *sep, *root_sep, *symbol;
    bool use_low_id;
#if FLECS_VERSION_MINOR == 1
    const ecs_id_t *add;
    const ecs_value_t *set;
    const char *add_expr;
#else
    const void *__unused[3];
#endif
};

/// Makes an entity. Given a name, it finds the entity if there is one.
#define ecs_entity(world, ...) ecs_entity_init(world, &(ecs_entity_desc_t)__VA_ARGS__)
[[native(entity_init)]] ecs_entity_t ecs_entity_init(ecs_world_t *world, const ecs_entity_desc_t *desc);

/// The lists that `.add` and `.set` take, and the values in the second.
#define ecs_ids(...)                                                                                                   \
    (ecs_id_t[]) { __VA_ARGS__, 0 }
#define ecs_values(...)                                                                                                \
    (ecs_value_t[]) {                                                                                                  \
        __VA_ARGS__, { 0, 0 }                                                                                          \
    }
#define ecs_value(T, ...) ((ecs_value_t){ecs_id(T), &(T)__VA_ARGS__})
#define ecs_value_ptr(T, pointer) ((ecs_value_t){ecs_id(T), pointer})
#define ecs_pair_value(First, second, ...) ((ecs_value_t){ecs_pair_t(First, second), &(First)__VA_ARGS__})
#define ecs_pair_value_2nd(first, Second, ...) ((ecs_value_t){ecs_pair(first, ecs_id(Second)), &(Second)__VA_ARGS__})

#if FLECS_VERSION_MINOR == 1
/// In 4.1: makes an entity with these values, in one move.
#define ecs_insert(world, ...) ecs_entity(world, {.set = ecs_values(__VA_ARGS__)})
#endif

/// Makes an empty entity, whatever the scope.
[[native(new_bare_entity)]] ecs_entity_t ecs_new(ecs_world_t *world);
[[native(new_low_id)]] ecs_entity_t ecs_new_low_id(ecs_world_t *world);

/// Makes an entity with one id.
#define ecs_new_w(world, T) ecs_new_w_id(world, ecs_id(T))
#define ecs_new_w_pair(world, first, second) ecs_new_w_id(world, ecs_pair(first, second))
[[native(new_with_id)]] ecs_entity_t ecs_new_w_id(ecs_world_t *world, ecs_id_t id);

/// Makes a child that holds its parent in the `EcsParent` component.
[[native(new_with_parent)]] ecs_entity_t ecs_new_w_parent(ecs_world_t *world, ecs_entity_t parent, const char *name);

/// Declares a variable, and makes a tag of that name.
#define ECS_TAG(world, name) ecs_entity_t name = __named(world, 0, #name), ecs_id(name) = name

/// Declares that variable alone, as a global.
#define ECS_DECLARE(name) ecs_entity_t name, ecs_id(name)
#define ECS_TAG_DECLARE ECS_DECLARE

/// Makes the tag for a variable that is declared already.
#define ECS_TAG_DEFINE(world, name) ecs_id(name) = name = __named(world, name, #name)

ecs_entity_t __named(ecs_world_t *world, ecs_entity_t id, const char *name) {
    ecs_entity_desc_t desc = {.id = id, .name = name};
    return __required_entity(ecs_entity_init(world, &desc), name);
}
ecs_entity_t __required_entity(ecs_entity_t id, const char *name) {
    if (!id)
        __fail("unregistered", "Every name after it must be that of an entity that exists.",
               "the entity %s cannot be made", name);
    return id;
}

#if FLECS_VERSION_MINOR == 1
/// As those for a tag, for an entity or a prefab with the ids that follow its name.
#define ECS_ENTITY(world, name, ...) ecs_entity_t name = __named(world, 0, #name, #__VA_ARGS__), ecs_id(name) = name
#define ECS_PREFAB(world, name, ...) ECS_ENTITY(world, name, Prefab, __VA_ARGS__)
#define ECS_ENTITY_DECLARE ECS_DECLARE
#define ECS_PREFAB_DECLARE ECS_DECLARE
#define ECS_ENTITY_DEFINE(world, name, ...) ecs_id(name) = name = __named(world, name, #name, #__VA_ARGS__)
#define ECS_PREFAB_DEFINE(world, name, ...) ECS_ENTITY_DEFINE(world, name, Prefab, __VA_ARGS__)
ecs_entity_t __named(ecs_world_t *world, ecs_entity_t id, const char *name, const char *ids) {
    ecs_entity_desc_t desc = {.id = id, .name = name, .add_expr = ids};
    return __required_entity(ecs_entity_init(world, &desc), name);
}
#endif

/// Describes many entities that have the same ids.
struct ecs_bulk_desc_t {
    int _canary;
    ecs_entity_t *entities;
    int count;
    ecs_id_t ids[32];
    void **data;
    ecs_table_t *table;
};

/// Makes many entities at once. The list that it gives lasts until the next such call.
#define ecs_bulk_new(world, T, count) ecs_bulk_new_w_id(world, ecs_id(T), count)
[[native(bulk_init)]] const ecs_entity_t *ecs_bulk_init(ecs_world_t *world, const ecs_bulk_desc_t *desc);
[[native(is_deferred)]] bool __is_deferred(const ecs_world_t *);
const ecs_entity_t *ecs_bulk_new_w_id(ecs_world_t *world, ecs_id_t id, int count) {
    bool waits = __is_deferred(world);
    ecs_bulk_desc_t desc = {.count = count, .ids = {waits ? 0 : id}};
    const ecs_entity_t *made = ecs_bulk_init(world, &desc);
    for (int i = 0; waits && id && i < count; i++) ecs_add_id(world, made[i], id);
    return made;
}

/// Gives `to`, or a new entity, the same ids as `from`, and its values if asked.
[[native(clone)]] ecs_entity_t ecs_clone(ecs_world_t *world, ecs_entity_t to, ecs_entity_t from, bool copy_values);

/// Deletes the entity, and its children first. Its index is used again, with a higher version.
[[native(delete)]] void ecs_delete(ecs_world_t *world, ecs_entity_t e);

/// Removes every id, the name too. The entity stays alive.
[[native(clear)]] void ecs_clear(ecs_world_t *world, ecs_entity_t e);

/// Deletes every entity that has the id.
#define ecs_delete_children(world, parent) ecs_delete_with(world, ecs_childof(parent))
[[native(delete_with)]] void ecs_delete_with(ecs_world_t *world, ecs_id_t id);

/// Removes the id from every entity.
[[native(remove_all)]] void ecs_remove_all(ecs_world_t *world, ecs_id_t id);

/// How many entities have the id.
#define ecs_count(world, T) ecs_count_id(world, ecs_id(T))
[[native(count)]] int ecs_count_id(const ecs_world_t *world, ecs_id_t id);

/// Removes or adds the `EcsDisabled` tag, with which queries skip the entity.
[[native(set_enabled)]] void ecs_enable(ecs_world_t *world, ecs_entity_t e, bool on);

/// Whether the entity exists, and this id has its current version. `ecs_is_valid` is also safe on 0.
[[native(is_alive)]] bool ecs_is_alive(const ecs_world_t *world, ecs_entity_t e);
[[native(is_valid)]] bool ecs_is_valid(const ecs_world_t *world, ecs_entity_t e);

/// Whether the id's index has ever been used.
[[native(exists)]] bool ecs_exists(const ecs_world_t *world, ecs_entity_t e);

/// The living entity at an index, with its version.
[[native(get_alive)]] ecs_entity_t ecs_get_alive(const ecs_world_t *world, ecs_entity_t index);

/// Brings a chosen id to life.
[[native(make_alive)]] void ecs_make_alive(ecs_world_t *world, ecs_entity_t e);

/// Reads, sets or drops the version in an id.
#define ecs_get_version flecs::get_generation
#define ecs_strip_generation flecs::strip_generation
[[native(set_version)]] void ecs_set_version(ecs_world_t *world, ecs_entity_t e);

/// The entity's name or symbol, or null.
[[native(get_name)]] const char *ecs_get_name(const ecs_world_t *world, ecs_entity_t e);
[[native(get_symbol)]] const char *ecs_get_symbol(const ecs_world_t *world, ecs_entity_t e);

/// Names the entity, or with 0 a new one. Null takes the name away.
ecs_entity_t ecs_set_name(ecs_world_t *world, ecs_entity_t e, const char *name) {
    ecs_entity_desc_t desc = {.name = name};
    return e ? flecs::entity(world, e).set_name(name).id() : ecs_entity_init(world, &desc);
}

/// Gives it a second name, which lookups find from any scope.
[[native(set_symbol)]] ecs_entity_t ecs_set_symbol(ecs_world_t *world, ecs_entity_t e, const char *symbol);
[[native(set_alias)]] void ecs_set_alias(ecs_world_t *world, ecs_entity_t e, const char *alias);

/// Its name with those of its parents, such as `Sun.Earth`. Free it with `ecs_os_free`.
#define ecs_get_path(world, e) ecs_get_path_w_sep(world, 0, e, ".", nullptr)
#define ecs_get_path_from(world, parent, e) ecs_get_path_w_sep(world, parent, e, ".", nullptr)
[[native(path_between)]] char *ecs_get_path_w_sep(const ecs_world_t *world, ecs_entity_t parent, ecs_entity_t e,
                                                  const char *separator, const char *root);

/// Finds an entity by its path, name or symbol. Gives 0 if there is none.
#define ecs_lookup_from(world, parent, path) ecs_lookup_path_w_sep(world, parent, path, ".", nullptr, true)
ecs_entity_t ecs_lookup(const ecs_world_t *world, const char *path) {
    return ecs_lookup_path_w_sep(world, 0, path, ".", nullptr, true);
}
[[native(lookup_path)]] ecs_entity_t ecs_lookup_path_w_sep(const ecs_world_t *world, ecs_entity_t parent,
                                                           const char *path, const char *separator, const char *root,
                                                           bool search_parents);
[[native(lookup_child)]] ecs_entity_t ecs_lookup_child(const ecs_world_t *world, ecs_entity_t parent, const char *name);
ecs_entity_t ecs_lookup_symbol(const ecs_world_t *world, const char *symbol, bool as_path, bool search_parents) {
    ecs_entity_t e = symbol && as_path ? ecs_lookup_path_w_sep(world, 0, symbol, ".", nullptr, search_parents) : 0;
    return e || !symbol ? e : __lookup_symbol(world, symbol);
}
[[native(lookup_symbol)]] ecs_entity_t __lookup_symbol(const ecs_world_t *, const char *);

/// Finds or makes the entities along a path. The last is `e`, unless that is 0.
#define ecs_new_from_path(world, parent, path) ecs_add_path_w_sep(world, 0, parent, path, ".", nullptr)
#define ecs_new_from_path_w_sep(world, ...) ecs_add_path_w_sep(world, 0, __VA_ARGS__)
#define ecs_add_path(world, e, parent, path) ecs_add_path_w_sep(world, e, parent, path, ".", nullptr)
#define ecs_add_fullpath(world, e, path) ecs_add_path(world, e, 0, path)
[[native(add_path)]] ecs_entity_t ecs_add_path_w_sep(ecs_world_t *world, ecs_entity_t e, ecs_entity_t parent,
                                                     const char *path, const char *separator, const char *root);

/// The id of a pair.
[[native(pair_bits)]] constexpr ecs_id_t ecs_pair(ecs_id_t first, ecs_id_t second);
#define ecs_pair_t(First, second) ecs_pair(ecs_id(First), second)
#define ecs_make_pair ecs_pair
#define ecs_value_pair(first, number) (ECS_VALUE_PAIR | ecs_pair(first, number))
#define ecs_childof(parent) ecs_pair(EcsChildOf, parent)
#define ecs_isa(prefab) ecs_pair(EcsIsA, prefab)
#define ecs_dependson(phase) ecs_pair(EcsDependsOn, phase)
#define ecs_with(id) ecs_pair(EcsWith, id)

/// A half of a pair, with its version.
#define ecs_pair_first(world, pair) ecs_get_alive(world, ECS_PAIR_FIRST(pair))
#define ecs_pair_second(world, pair) ecs_get_alive(world, ECS_PAIR_SECOND(pair))
#define ecs_pair_relation ecs_pair_first
#define ecs_pair_target ecs_pair_second

/// What an id is.
bool ecs_id_is_pair(ecs_id_t id) { return id >> 63; }
[[native(is_wildcard)]] bool ecs_id_is_wildcard(ecs_id_t id);
/// Whether the id can be added: it is no wildcard, and has no half that is 0.
bool ecs_id_is_valid(const ecs_world_t *world, ecs_id_t id) {
    return id && !ecs_id_is_wildcard(id) && (!(id >> 63) || (id << 4 >> 36 && (unsigned(id) || id >> 60 & 1)));
}

[[native(id_is_tag)]] bool ecs_id_is_tag(const ecs_world_t *world, ecs_id_t id);
[[native(id_in_use)]] bool ecs_id_in_use(const ecs_world_t *world, ecs_id_t id);

/// The traits of an id that is in use, as the flags below.
[[native(id_traits)]] ecs_flags32_t ecs_id_get_flags(const ecs_world_t *world, ecs_id_t id);
constexpr ecs_flags32_t EcsIdOnDeleteRemove = 1 << 0;
constexpr ecs_flags32_t EcsIdOnDeleteDelete = 1 << 1;
constexpr ecs_flags32_t EcsIdOnDeletePanic = 1 << 2;
constexpr ecs_flags32_t EcsIdOnDeleteTargetRemove = 1 << 3;
constexpr ecs_flags32_t EcsIdOnDeleteTargetDelete = 1 << 4;
constexpr ecs_flags32_t EcsIdOnDeleteTargetPanic = 1 << 5;
constexpr ecs_flags32_t EcsIdOnInstantiateOverride = 1 << 6;
constexpr ecs_flags32_t EcsIdOnInstantiateInherit = 1 << 7;
constexpr ecs_flags32_t EcsIdOnInstantiateDontInherit = 1 << 8;
constexpr ecs_flags32_t EcsIdExclusive = 1 << 9;
constexpr ecs_flags32_t EcsIdTraversable = 1 << 10;
constexpr ecs_flags32_t EcsIdPairIsTag = 1 << 11;
constexpr ecs_flags32_t EcsIdWith = 1 << 12;
constexpr ecs_flags32_t EcsIdCanToggle = 1 << 13;
constexpr ecs_flags32_t EcsIdIsTransitive = 1 << 14;
constexpr ecs_flags32_t EcsIdInheritable = 1 << 15;
constexpr ecs_flags32_t EcsIdSparse = 1 << 21;
constexpr ecs_flags32_t EcsIdDontFragment = 1 << 22;
constexpr ecs_flags32_t EcsIdOrderedChildren = 1 << 24;
constexpr ecs_flags32_t EcsIdSingleton = 1 << 25;

/// Whether an id matches a pattern that may hold wildcards.
[[native(id_matches)]] bool ecs_id_match(ecs_id_t id, ecs_id_t pattern);

/// The component whose type an id's value has, or 0 for a tag.
[[native(type_id)]] ecs_entity_t ecs_get_typeid(const ecs_world_t *world, ecs_id_t id);

/// An id as text, such as `(Likes,Bob)`. Free it with `ecs_os_free`.
[[native(id_text)]] char *ecs_id_str(const ecs_world_t *world, ecs_id_t id);

/// The id that such a text stands for, or 0.
[[native(parse_id)]] ecs_id_t ecs_id_from_str(const ecs_world_t *world, const char *text);

/// The name of an id's flag.
const char *ecs_id_flag_str(ecs_id_t flag) {
    return flag >> 63 ? "PAIR" : flag >> 62 ? "AUTO_OVERRIDE" : flag >> 61 ? "TOGGLE" : "UNKNOWN";
}

/// Its parent, or one of its targets for a relationship; 0 if there is none.
[[native(parent)]] ecs_entity_t ecs_get_parent(const ecs_world_t *world, ecs_entity_t e);
[[native(target)]] ecs_entity_t ecs_get_target(const ecs_world_t *world, ecs_entity_t e, ecs_entity_t first, int index);

/// The nearest entity along a relationship, itself included, that has the id.
#define ecs_get_target_for(world, e, relationship, T) ecs_get_target_for_id(world, e, relationship, ecs_id(T))
[[native(target_for)]] ecs_entity_t ecs_get_target_for_id(const ecs_world_t *world, ecs_entity_t e,
                                                          ecs_entity_t relationship, ecs_id_t id);

/// How many steps it is from the root of an acyclic relationship.
[[native(depth)]] int ecs_get_depth(const ecs_world_t *world, ecs_entity_t e, ecs_entity_t relationship);

/// The children of an entity that has `EcsOrderedChildren`, and a new order for them.
[[native(ordered_children)]] ecs_entities_t ecs_get_ordered_children(const ecs_world_t *world, ecs_entity_t parent);
[[native(set_child_order)]] void ecs_set_child_order(ecs_world_t *world, ecs_entity_t parent,
                                                     const ecs_entity_t *children, int count);

/// The table that an entity is stored in.
[[native(table_of)]] ecs_table_t *ecs_get_table(const ecs_world_t *world, ecs_entity_t e);

/// The ids that an entity or a table has, in order.
const ecs_type_t *ecs_get_type(const ecs_world_t *world, ecs_entity_t e) {
    return ecs_table_get_type(ecs_get_table(world, e));
}
[[native(table_type)]] const ecs_type_t *ecs_table_get_type(const ecs_table_t *table);

/// Those ids as text, such as `Position, (Identifier,Name)`. Free it with `ecs_os_free`.
[[native(type_text)]] char *ecs_type_str(const ecs_world_t *world, const ecs_type_t *type);
char *ecs_table_str(const ecs_world_t *world, const ecs_table_t *table) {
    return table ? ecs_type_str(world, ecs_table_get_type(table)) : nullptr;
}
char *ecs_entity_str(const ecs_world_t *world, ecs_entity_t e) {
    char *path = ecs_get_path_w_sep(world, 0, e, ".", nullptr), *ids = ecs_table_str(world, ecs_get_table(world, e));
    std::string text = std::string(path) + " [" + (ids ? ids : "") + "]";
    free(path);
    free(ids);
    return strdup(text.c_str());
}
