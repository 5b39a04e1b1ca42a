// Puts a pipeline's systems in order, and finds the sync points between them from what their terms read and write.
#include "ecs/api/entity.h"
#include "ecs/pipeline/internal.h"

static int by_entity(const void *a, const void *b) {
    ecs_id left = ((const scheduled_system *)a)->system->entity, right = ((const scheduled_system *)b)->system->entity;
    return (left > right) - (left < right);
}

static void sort_from(schedule *found, int start) {
    if (found->count > start) sort_stable(found->items + start, found->count - start, sizeof *found->items, by_entity);
}

// Group by group, which for the built-in pipeline is phase by phase; within a group, by id.
static void find_systems(ecs_query *query, schedule *found) {
    ecs_world *world = query->world;
    query_iter it;
    uint64_t group = 0, current_group = 0;
    int group_start = 0;
    for (query_begin(&it, query); query_next(&it);) {
        if (query_result_group(&it, &group) && group != current_group) {
            sort_from(found, group_start);
            group_start = found->count;
            current_group = group;
        }
        for (int row = 0; row < it.count; row++) {
            ecs_id entity = query_entity(&it, row), timer = entity - ECS_PROGRESS_TIMERS;
            ecs_system *system = timer < 3 ? &world->pipelines->timers[timer] : system_of_entity(world, entity);
            if (!system) continue;
            VEC_PUSH(*found,
                     (scheduled_system){
                         system, system->query ? !query_is_idle(system->query) : timers_exist(world, entity), false});
        }
        spend(8 * it.count);
    }
    if (!query_is_sorted(query)) sort_from(found, group_start);
}

// `queued` holds the ids that systems since the last merge may have put in the queue.
static bool is_queued(const ecs_ids *queued, ecs_id id) {
    spend(queued->count);
    for (int i = 0; i < queued->count; i++) {
        ecs_id written = queued->items[i];
        if (written == ECS_WILDCARD || id == ECS_WILDCARD || ecs_id_matches(written, id) || ecs_id_matches(id, written))
            return true;
    }
    return false;
}

// Whether a term needs a merge first. Notes what it writes through the queue.
static bool term_needs_merge(const query_term *term, bool is_active, ecs_ids *queued) {
    if (term->access == ACCESS_FILTER) return false;
    bool was_queued = is_queued(queued, term->id), is_this = term_matches_this(term);
    if (is_this && was_queued) return true;
    // Storage that is matched is written in place; only other sources, and an id that is absent, go through the queue.
    if (is_this && (term->oper != TERM_NOT || term->access != ACCESS_WRITE)) return false;
    int access = term->access == ACCESS_DEFAULT && !term_has_no_source(term) ? ACCESS_READ : term->access;
    if (is_active && (access == ACCESS_WRITE || access == ACCESS_READ_WRITE)) VEC_PUSH(*queued, term->id);
    return was_queued && (access == ACCESS_READ || access == ACCESS_READ_WRITE);
}

static bool needs_merge(const scheduled_system *entry, ecs_ids *queued) {
    const ecs_query *query = entry->system->query;
    bool needed = false;
    for (int is_this = 1; is_this >= 0; is_this--) {
        for (int i = 0; i < query->term_count; i++) {
            if (term_matches_this(&query->terms[i]) == is_this)
                needed |= term_needs_merge(&query->terms[i], entry->is_active, queued);
        }
    }
    return needed;
}

static void place_merges(schedule *systems) {
    ecs_ids queued = {0};
    const system_desc *previous = NULL; // of the last active system
    bool merge_is_due = false;
    for (int i = 0; i < systems->count; i++) {
        scheduled_system *entry = &systems->items[i];
        if (!entry->system->query) continue;
        const system_desc *desc = &entry->system->desc;
        bool merges = needs_merge(entry, &queued) || (previous && previous->immediate);
        if (entry->is_active)
            merges |= desc->immediate || (previous && previous->multi_threaded != desc->multi_threaded);
        if (merges) {
            queued.count = 0;
            if (entry->is_active && needs_merge(entry, &queued)) {
                stop_aborted(
                    "Put read() before write(), or use one term with read_write().",
                    "the system %s reads what an earlier term of its own writes, and no merge can come between them",
                    ecs_label(entry->system->query->world, entry->system->entity));
            }
        }
        merge_is_due |= merges;
        if (!entry->is_active) continue;
        entry->starts_stretch = merge_is_due || !previous;
        merge_is_due = false;
        previous = desc;
    }
    VEC_FREE(queued);
}

// flecs takes the tag off as soon as a table matches. That is in the middle of another operation, so here it waits.
static void drop_empty_tag(ecs_world *world, ecs_id system) {
    if (!ecs_is_alive(world, system) || !ecs_owns(world, system, ECS_EMPTY)) return;
    ecs_define_begin(world, "system activity");
    ecs_remove(world, system, ECS_EMPTY);
    ecs_define_end(world, system, NULL);
}

bool schedule_update(ecs_query *query, schedule *current) {
    schedule found = {0};
    find_systems(query, &found);
    bool changed = found.count != current->count;
    for (int i = 0; i < found.count && !changed; i++) {
        changed = found.items[i].system != current->items[i].system ||
                  found.items[i].is_active != current->items[i].is_active;
    }
    if (!changed) {
        VEC_FREE(found);
        return false;
    }
    place_merges(&found);
    VEC_FREE(*current);
    *current = found;
    query->world->pipelines->clock.pipeline_builds++;
    for (int i = 0; i < current->count; i++) {
        if (current->items[i].is_active) drop_empty_tag(query->world, current->items[i].system->entity);
    }
    return true;
}
