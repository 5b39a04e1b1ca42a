// Puts a pipeline's systems in order, and finds the sync points between them from what their terms read and write.
#include "ecs/api/entity.h"
#include "ecs/pipeline/internal.h"
#include "ecs/storage/ancestry.h"
#include "ecs/storage/record.h"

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
                     (scheduled_system){system, current_group,
                                        system->query ? !query_is_idle(system->query) : timers_exist(world, entity)});
        }
        spend(8 * it.count);
    }
    if (!query_is_sorted(query)) sort_from(found, group_start);
}

// The ids that systems since the last merge may have put in the queue.
typedef struct {
    ecs_id id, writer;
} queued_write;
typedef VEC(queued_write) queued_writes;

static queued_write find_write(const queued_writes *queued, ecs_id id) {
    spend(queued->count);
    for (int i = queued->count; i--;) {
        ecs_id written = queued->items[i].id;
        if (written == ECS_WILDCARD || id == ECS_WILDCARD || ecs_id_matches(written, id) || ecs_id_matches(id, written))
            return queued->items[i];
    }
    return (queued_write){0};
}

// Whether a term needs a merge first. Notes why, and what it writes through the queue.
static bool term_needs_merge(const query_term *term, scheduled_system *entry, queued_writes *queued) {
    if (term->access == ACCESS_FILTER) return false;
    queued_write earlier = find_write(queued, term->id);
    bool is_this = term_matches_this(term);
    int access = term->access == ACCESS_DEFAULT && !term_has_no_source(term) ? ACCESS_READ : term->access;
    // Storage that is matched is written in place; only other sources, and an id that is absent, go through the queue.
    bool queues = is_this ? !earlier.writer && term->oper == TERM_NOT && access == ACCESS_WRITE
                          : access == ACCESS_WRITE || access == ACCESS_READ_WRITE;
    if (queues && entry->is_active) VEC_PUSH(*queued, (queued_write){term->id, entry->system->entity});
    if (!earlier.writer || !(is_this || access == ACCESS_READ || access == ACCESS_READ_WRITE)) return false;
    if (!entry->sync.cause) entry->sync = (ecs_sync){ECS_SYNC_WRITE, earlier.writer, earlier.id, term->id};
    return true;
}

static bool needs_merge(scheduled_system *entry, queued_writes *queued) {
    const ecs_query *query = entry->system->query;
    bool needed = false;
    for (int is_this = 1; is_this >= 0; is_this--) {
        for (int i = 0; i < query->term_count; i++) {
            if (term_matches_this(&query->terms[i]) == is_this)
                needed |= term_needs_merge(&query->terms[i], entry, queued);
        }
    }
    return needed;
}

static ecs_sync_cause mode_change(const ecs_system *previous, const scheduled_system *entry) {
    const system_desc *desc = &entry->system->desc;
    if (previous && previous->desc.immediate) return ECS_SYNC_AFTER_IMMEDIATE;
    if (!entry->is_active) return ECS_SYNC_NONE;
    if (desc->immediate) return ECS_SYNC_IMMEDIATE;
    return previous && previous->desc.multi_threaded != desc->multi_threaded ? ECS_SYNC_THREADS : ECS_SYNC_NONE;
}

static void place_merges(schedule *systems) {
    queued_writes queued = {0};
    const ecs_system *previous = NULL; // the last active one
    bool merge_is_due = false;
    for (int i = 0; i < systems->count; i++) {
        scheduled_system *entry = &systems->items[i];
        if (!entry->system->query) continue;
        if (!needs_merge(entry, &queued))
            entry->sync = (ecs_sync){mode_change(previous, entry), previous ? previous->entity : 0};
        bool merges = entry->sync.cause;
        if (merges) {
            queued.count = 0;
            if (entry->is_active && needs_merge(entry, &queued)) {
                stop_aborted(
                    CODE_INVALID_QUERY,
                    in_language("Put read() before write(), or use one term with read_write().",
                                "Put [in] before [out], or use one [inout] term."),
                    "the system %s has a term that reads what one of its earlier terms writes, and flecs cannot merge in the middle of a system",
                    ecs_label(entry->system->query->world, entry->system->entity));
            }
        }
        merge_is_due |= merges;
        if (!entry->is_active) continue;
        entry->starts_stretch = merge_is_due || !previous;
        merge_is_due = false;
        previous = entry->system;
    }
    VEC_FREE(queued);
}

void schedule_make(ecs_query *query, schedule *made) {
    find_systems(query, made);
    place_merges(made);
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

void systems_drop_empty_tags(ecs_world *world) {
    ecs_ids tagged = {0};
    const ecs_record *record = ecs_record_of(world, ECS_EMPTY);
    if (record) ecs_collect_holders(record, &tagged);
    for (int i = 0; i < tagged.count; i++) {
        const ecs_query *query = query_of_entity(world, tagged.items[i]);
        if (query && !query_is_idle(query)) drop_empty_tag(world, tagged.items[i]);
    }
    VEC_FREE(tagged);
}
