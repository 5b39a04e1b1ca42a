// Traits: what adding one of the built-in tags to a component or relationship does, and when it is too late to.
#include "ecs/world/traits.h"

#include "ecs/api/entity.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/trait_flags.h"
#include "ecs/world/cleanup.h"
#include "ecs/world/hierarchy.h"
#include "ecs/world/observer.h"

void ecs_require_deletable(ecs_world *world, ecs_id entity) {
    if (world->life == ECS_RUNNING && (map_get(&world->trait_locks, entity) || map_get(&world->delete_locks, entity)))
        stop_aborted(CODE_ALREADY_IN_USE, "Delete the queries, systems and observers that name it first.",
                     "%s cannot be deleted while a query, system or observer uses it", ecs_label(world, entity));
}

static void require_not_queried(ecs_world *world, ecs_id entity, ecs_id trait) {
    bool is_frozen = (ecs_any_slot(world, entity)->flags & ECS_TRAITS_FROZEN) != 0;
    if (is_frozen || map_get(&world->trait_locks, entity))
        stop_aborted(
            CODE_ALREADY_IN_USE,
            is_frozen
                ? "Add Symmetric or Singleton after the other traits: flecs makes an observer for these two, which counts as a query."
                : "Add traits before creating the queries, systems and observers that use the component.",
            "the trait %s cannot be added to %s, since it is already queried for", ecs_label(world, trait),
            ecs_label(world, entity));
}

static void require_unused(ecs_world *world, ecs_id entity, ecs_id trait) {
    if (world->life >= ECS_ENDING || ecs_is_being_cleaned_up(world, ecs_any_of(entity))) return;
    if (ecs_id_in_use(world, entity) || ecs_id_in_use(world, ecs_any_of(entity)))
        stop_aborted(CODE_ALREADY_IN_USE,
                     "Add traits right after registering a component or relationship, before any entity has it.",
                     "the trait %s of %s cannot change, since it is already in use", ecs_label(world, trait),
                     ecs_label(world, entity));
}

// Returns whether that changes the record.
static bool apply_trait(ecs_world *world, ecs_record *record, uint32_t flag, bool is_added) {
    if (!record || (record->flags & flag) == (is_added ? flag : 0) || (!is_added && (record->flags & ECS_ID_DOOMED)))
        return false;
    if (is_added)
        ecs_record_set_flags(world, record, flag);
    else
        record->flags &= ~flag;
    bool is_stored = record->tables.count || record->sparse.count;
    if (flag == ECS_ID_PAIR_IS_TAG && is_added && ecs_is_pair(record->id) && !is_stored) record->type = NULL;
    if (flag == ECS_ID_TRAVERSABLE && is_added && ecs_is_pair(record->id)) ecs_record_learn_traits(world, record);
    return true;
}

static void on_trait(const ecs_event *event, ecs_id entity) {
    ecs_world *world = event->rows.table->world;
    uint32_t flag = ecs_trait_flag(event->id);
    bool is_added = event->event == ECS_ON_ADD;
    if (is_added && flag != ECS_ID_WITH) require_not_queried(world, entity, event->id);
    bool changed = apply_trait(world, ecs_record_of(world, entity), flag, is_added);
    for (ecs_record *pair = ecs_record_of(world, ecs_any_of(entity)); pair; pair = pair->next[ECS_SAME_FIRST])
        changed |= apply_trait(world, pair, flag, is_added);
    if (changed) require_unused(world, entity, event->id);
}

typedef void (*reaction)(const ecs_event *event, ecs_id entity);
enum { ON_ADD = 1, ON_REMOVE = 2, VISIBLE_ONLY = ECS_TABLE_PREFAB | ECS_TABLE_DISABLED };

static void react_to(ecs_world *world, ecs_id id, int events, uint32_t hidden, reaction react) {
    // The index of a deleted relationship keeps its reactions, which check the trait for themselves.
    ecs_audiences known = ecs_audiences_of(world, ECS_ON_ADD, id);
    for (int a = 0; a < known.count; a++)
        for (int i = 0; i < known.items[a]->watches[ECS_ON_SELF].count; i++) {
            const ecs_watch *watch = known.items[a]->watches[ECS_ON_SELF].items[i];
            if (watch->id == id && watch->react == react) return;
        }
    ecs_watch *watch = NEW(ecs_watch);
    *watch = (ecs_watch){
        .react = react, .id = id, .hidden = hidden, .looks = ECS_ON_SELF, .rank = ecs_next_rank(world, false)};
    ecs_watch_add(world, watch, ECS_ON_ADD);
    if (events & ON_REMOVE) ecs_watch_add(world, watch, ECS_ON_REMOVE);
}

// flecs makes observer entities for the trait. Their ids are passed over, so that the program gets the same ones.
static void freeze_traits(ecs_world *world, ecs_id entity, uint32_t observer_count) {
    ecs_any_slot(world, entity)->flags |= ECS_TRAITS_FROZEN;
    if (world->last_index < UINT32_MAX - observer_count) world->last_index += observer_count;
}

static void mirror_pair(const ecs_event *event, ecs_id entity) {
    ecs_world *world = event->rows.table->world;
    ecs_id target = ecs_get_alive(world, ecs_second(event->id)), mirror = ecs_pair(ecs_first(event->id), entity);
    bool is_added = event->event == ECS_ON_ADD;
    if (target && ecs_has_quietly(world, ecs_first(mirror), ECS_SYMMETRIC) &&
        ecs_has(world, target, mirror) != is_added)
        (is_added ? ecs_add : ecs_remove)(world, target, mirror);
}

static void on_symmetric(const ecs_event *event, ecs_id relationship) {
    ecs_world *world = event->rows.table->world;
    require_unused(world, relationship, ECS_SYMMETRIC);
    freeze_traits(world, relationship, 1);
    react_to(world, ecs_any_of(relationship), ON_ADD | ON_REMOVE, VISIBLE_ONLY, mirror_pair);
}

static void check_singleton(const ecs_event *event, ecs_id entity) {
    ecs_world *world = event->rows.table->world;
    ecs_id component = ecs_is_pair(event->id) ? ecs_get_alive(world, ecs_first(event->id)) : event->id;
    if (entity != component && ecs_has_quietly(world, component, ECS_SINGLETON))
        stop_aborted(
            CODE_TRAIT_VIOLATION,
            in_language("A singleton lives on its own component entity: use world.set or world.add.",
                        "A singleton lives on its own component entity: use ecs_singleton_set or ecs_singleton_add."),
            "%s cannot be added to %s, since %s is a singleton", ecs_label(world, event->id), ecs_label(world, entity),
            ecs_label(world, component));
}

static void on_singleton(const ecs_event *event, ecs_id component) {
    ecs_world *world = event->rows.table->world;
    freeze_traits(world, component, 2);
    react_to(world, component, ON_ADD, VISIBLE_ONLY, check_singleton);
    react_to(world, ecs_any_of(component), ON_ADD, VISIBLE_ONLY, check_singleton);
}

static void on_final(const ecs_event *event, ecs_id entity) {
    ecs_world *world = event->rows.table->world;
    if (ecs_record_of(world, ecs_pair(ECS_IS_A, entity)))
        stop_aborted(CODE_ALREADY_IN_USE, "Add Final before anything inherits from the entity.",
                     "%s cannot be made Final, since it is already inherited from", ecs_label(world, entity));
    require_not_queried(world, entity, ECS_FINAL);
}

static void on_ordered_children(const ecs_event *event, ecs_id parent) {
    ecs_world *world = event->rows.table->world;
    if (event->event == ECS_ON_ADD) {
        ecs_order_children(ecs_record_ensure(world, ecs_child_of(parent)));
        return;
    }
    ecs_record *record = ecs_record_of(world, ecs_child_of(parent));
    if (!record || world->life >= ECS_ENDING || (record->flags & ECS_ID_DOOMED)) return;
    if (record->parent_children)
        stop_aborted(CODE_ALREADY_IN_USE, "Delete or reparent those children first.",
                     "OrderedChildren cannot be removed from %s, which has children that use the Parent component",
                     ecs_label(world, parent));
    record->children.count = 0;
    record->flags &= ~(uint32_t)ECS_ID_ORDERED;
}

static void on_slot(const ecs_event *event, ecs_id slot) {
    ecs_add(event->rows.table->world, slot, ECS_DONT_FRAGMENT);
    ecs_add(event->rows.table->world, slot, ECS_EXCLUSIVE);
}

static void on_module(const ecs_event *event, ecs_id module) {
    ecs_world *world = event->rows.table->world;
    ecs_id parent = ecs_parent(world, module);
    if (parent) ecs_add(world, parent, ECS_MODULE);
}

static void on_prefab(const ecs_event *event, ecs_id prefab) {
    ecs_world *world = event->rows.table->world;
    int32_t count = 0;
    ecs_id *children = ecs_children(world, ECS_CHILD_OF, prefab, &count);
    for (int i = 0; i < count; i++) ecs_add(world, children[i], ECS_PREFAB);
    heap_free(children);
}

static void disable_module(ecs_world *world, ecs_id module, bool disabled) {
    int32_t count = 0;
    ecs_id *children = ecs_children(world, ECS_CHILD_OF, module, &count);
    nest();
    for (int i = 0; i < count; i++) {
        bool is_module = ecs_owns(world, children[i], ECS_MODULE) && !ecs_owns(world, children[i], ECS_DISABLED);
        if (is_module)
            disable_module(world, children[i], disabled);
        else
            ecs_observer_disable(world, children[i], true, disabled);
    }
    unnest();
    heap_free(children);
}

static void on_disabled(const ecs_event *event, ecs_id entity) {
    ecs_world *world = event->rows.table->world;
    ecs_observer_disable(world, entity, false, event->event == ECS_ON_ADD);
    if (ecs_owns(world, entity, ECS_MODULE)) disable_module(world, entity, event->event == ECS_ON_ADD);
}

// flecs's own modules watch these. Nothing comes of it directly, but an event that is emitted for their sake reaches
// other observers too, and leaves lists of reachable ids behind, which changes what later events reach.
static void watch_as_the_modules_do(ecs_world *world) {
    static const uint16_t watched[][2] = {
        {ECS_CHILD_OF, ECS_ON_TABLE_CREATE},
        {ECS_CHILD_OF, ECS_ON_TABLE_DELETE},
        {ECS_DEPENDS_ON, ECS_ON_TABLE_CREATE},
        {ECS_DEPENDS_ON, ECS_ON_TABLE_DELETE},
        {ECS_IS_A, ECS_ON_ADD},
        {ECS_IS_A, ECS_ON_REMOVE},
        {ECS_IS_A, ECS_ON_SET},
    };
    for (int i = 0; i < COUNT_OF(watched); i++) ecs_count_watcher(world, watched[i][1], ecs_any_of(watched[i][0]), 1);
}

void ecs_watch_traits(ecs_world *world) {
    watch_as_the_modules_do(world);
    for (int i = 0; i < ECS_TRAIT_COUNT; i++) {
        uint16_t trait = ecs_traits[i].first;
        bool can_go = trait == ECS_ON_DELETE || trait == ECS_ON_DELETE_TARGET || trait == ECS_TRAVERSABLE ||
                      trait == ECS_PAIR_IS_TAG;
        if (!ecs_traits[i].only_for_new_ids)
            react_to(world, ecs_traits[i].second ? ecs_any_of(trait) : trait, can_go ? ON_ADD | ON_REMOVE : ON_ADD, 0,
                     on_trait);
    }
    react_to(world, ECS_SYMMETRIC, ON_ADD, 0, on_symmetric);
    react_to(world, ECS_SINGLETON, ON_ADD, 0, on_singleton);
    react_to(world, ECS_FINAL, ON_ADD, 0, on_final);
    react_to(world, ECS_ORDERED_CHILDREN, ON_ADD | ON_REMOVE, 0, on_ordered_children);
    react_to(world, ecs_any_of(ECS_SLOT_OF), ON_ADD, 0, on_slot);
    react_to(world, ECS_MODULE, ON_ADD, 0, on_module);
    react_to(world, ECS_PREFAB, ON_ADD, ECS_TABLE_DISABLED, on_prefab);
    react_to(world, ECS_DISABLED, ON_ADD | ON_REMOVE, ECS_TABLE_PREFAB, on_disabled);
}
