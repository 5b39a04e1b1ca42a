// The entity index: one slot for each index that has been used, in pages that never move.
#include "ecs/storage/entity_index.h"

#include "ecs/api/calls.h"
#include "ecs/storage/id.h"
#include "ecs/storage/rows.h"

enum { NEAR_PAGES = 1 << 15 };

static ecs_slot *find_slot(const ecs_world *world, ecs_id entity) {
    uint32_t number = ecs_index(entity) / ECS_PAGE_SLOTS;
    ecs_slot *page =
        number < (uint32_t)world->near_pages.count ? world->near_pages.items[number] : map_get(&world->pages, number);
    return page ? &page[ecs_index(entity) % ECS_PAGE_SLOTS] : NULL;
}

ecs_slot *ecs_any_slot(ecs_world *world, ecs_id entity) {
    ecs_slot *slot = find_slot(world, entity);
    if (slot) return slot;
    int number = (int)(ecs_index(entity) / ECS_PAGE_SLOTS);
    ecs_slot *page = NEW_ARRAY(ecs_slot, ECS_PAGE_SLOTS);
    map_put(&world->pages, (uint64_t)number, page);
    if (number < NEAR_PAGES) {
        if (number >= world->near_pages.count) VEC_RESIZE(world->near_pages, number + 1);
        world->near_pages.items[number] = page;
    }
    return &page[ecs_index(entity) % ECS_PAGE_SLOTS];
}

ecs_slot *ecs_slot_of(const ecs_world *world, ecs_id entity) {
    ecs_slot *slot = find_slot(world, entity);
    return slot && slot->table ? slot : NULL;
}

static ecs_id id_in(const ecs_slot *slot, ecs_id entity) { return (ecs_id)slot->version << 32 | ecs_index(entity); }

bool ecs_is_alive(const ecs_world *world, ecs_id entity) {
    const ecs_slot *slot = ecs_slot_of(world, entity);
    return slot && id_in(slot, entity) == entity;
}

bool ecs_is_valid(const ecs_world *world, ecs_id entity) { return ecs_is_alive(world, entity); }

bool ecs_exists(const ecs_world *world, ecs_id entity) {
    const ecs_slot *slot = find_slot(world, entity);
    return slot && slot->exists;
}

ecs_id ecs_get_alive(const ecs_world *world, ecs_id entity) {
    const ecs_slot *slot = ecs_slot_of(world, entity);
    if (!slot) return 0;
    return entity == ecs_index(entity) || entity == id_in(slot, entity) ? id_in(slot, entity) : 0;
}

void ecs_report_stale_use(ecs_world *world, ecs_id entity, bool by_operation) {
    if (ecs_listener && !(entity >> 48) && ecs_exists(world, entity) && !ecs_is_alive(world, entity))
        ECS_REPORT(world, STALE, .entity = entity, .other = ecs_get_alive(world, ecs_index(entity)),
                   .flag = by_operation);
}

void ecs_report_if_stale(ecs_world *world, ecs_id entity) { ecs_report_stale_use(world, entity, false); }

void ecs_require_alive(ecs_world *world, ecs_id entity, const char *operation) {
    if (ecs_is_alive(world, entity)) return;
    ecs_require_world(world);
    // Whether this happens depends on the order of teardown, which flecs does not specify.
    if (world->life > ECS_RUNNING) {
        warn(
            CODE_NOT_ALIVE,
            in_language(
                "Check is_alive() in OnRemove observers and on_remove hooks: while the world is being deleted, other entities may be gone already.",
                "Check ecs_is_alive() in OnRemove observers and on_remove hooks: while the world is being deleted, other entities may be gone already."),
            "%s was called on an entity that the world's teardown has deleted already; flecs would abort here",
            ecs_call_name(operation, 0));
        stop_finished();
    }
    if (!entity)
        stop_aborted(
            CODE_NOT_ALIVE,
            "An empty handle, or a lookup or target that found nothing, has id 0. Test it with `if (e)` first.",
            "%s was called on the null entity", ecs_call_name(operation, 0));
    const char *label = ecs_label(world, entity);
    if (entity >> 48 || !ecs_exists(world, entity))
        stop_aborted(
            CODE_INVALID_ARGUMENT,
            in_language("Use an id that world.entity() has returned.", "Use an id that ecs_new() has returned."),
            "%s was given %s, which is not an entity", ecs_call_name(operation, 0), label);
    ecs_report_stale_use(world, entity, true);
    ecs_id successor = ecs_get_alive(world, ecs_index(entity));
    stop_aborted(CODE_NOT_ALIVE,
                 in_language("Check is_alive() before using a handle to an entity that may have been deleted.",
                             "Check ecs_is_alive() before using a handle to an entity that may have been deleted."),
                 "%s was called on %s, which is not alive: it has been deleted%s%s", ecs_call_name(operation, 0), label,
                 successor ? ", and its index now belongs to " : "", successor ? ecs_label(world, successor) : "");
}

static void require_one_thread(const ecs_world *world) {
    ecs_require_one_thread(world, "an entity cannot be created",
                           "Create it in a system that is not multi_threaded, or beforehand.");
}

ecs_id ecs_take_index(ecs_world *world, bool *recycled) {
    ecs_require_world(world);
    require_one_thread(world);
    *recycled = world->free_ids.count > 0;
    if (*recycled) return VEC_POP(world->free_ids);
    if (world->last_index == UINT32_MAX)
        stop_aborted(CODE_INVALID_ARGUMENT,
                     in_language("Use smaller ids with make_alive.", "Use smaller ids with ecs_make_alive."),
                     "there is no entity id left above %u", UINT32_MAX);
    ecs_any_slot(world, ++world->last_index)->exists = true;
    return world->last_index;
}

bool ecs_take_this_index(ecs_world *world, ecs_id entity) {
    ecs_slot *slot = ecs_any_slot(world, entity);
    bool was_free = slot->exists && ecs_ids_drop(&world->free_ids, id_in(slot, entity));
    slot->exists = true;
    slot->version = (uint16_t)ecs_version(entity);
    if (ecs_index(entity) > world->last_index) world->last_index = ecs_index(entity);
    return was_free;
}

void ecs_free_index(ecs_world *world, ecs_id entity) {
    ecs_slot *slot = find_slot(world, entity);
    *slot = (ecs_slot){.version = (uint16_t)(slot->version + 1), .exists = true};
    VEC_PUSH(world->free_ids, id_in(slot, entity));
    ecs_report_on(world, ECS_REPORT_DELETE, entity, 0, NULL);
}

void ecs_free_entity_index(ecs_world *world) {
    for (int i = 0; i < world->pages.capacity; i++) heap_free(world->pages.slots[i].value);
    map_free(&world->pages);
    VEC_FREE(world->near_pages);
    VEC_FREE(world->free_ids);
}

void ecs_make_alive(ecs_world *world, ecs_id entity) {
    ecs_require_world(world);
    require_one_thread(world);
    ecs_id current = ecs_get_alive(world, ecs_index(entity));
    if (!ecs_index(entity) || entity >> 48) ecs_require_alive(world, entity, "make_alive");
    if (current == entity) return;
    if (current)
        stop_aborted(CODE_NOT_ALIVE,
                     in_language("Check is_alive() before using the id of an entity that may have been deleted.",
                                 "Check ecs_is_alive() before using the id of an entity that may have been deleted."),
                     "%s cannot be made alive: its index now belongs to %s", ecs_label(world, entity),
                     ecs_label(world, current));
    ecs_require_unlocked(world->root, 0);
    ecs_row_create(world->root, entity, ecs_take_this_index(world, entity));
}

void ecs_require_world(const ecs_world *world) {
    if (world->life == ECS_ENDED)
        stop_aborted(CODE_NOT_ALIVE, "Keep the world alive for as long as its entities, queries and systems are used.",
                     "the world has been deleted");
}
