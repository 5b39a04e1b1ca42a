// Cleanup: what becomes of the entities that have an id when the id goes, by a delete, delete_with or remove_all.
//
// It has three phases. Marking follows the Delete policies from the id to every other id that they doom. Then the
// marked ids' tables are emptied, last marked first, so that the deepest children go first. Then the tables and records
// go.
#include "ecs/world/cleanup.h"

#include "ecs/api/entity.h"
#include "ecs/api/reasons.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/record.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/stage.h"
#include "ecs/storage/table.h"
#include "ecs/world/entity.h"
#include "ecs/world/hierarchy.h"
#include "ecs/world/queue/queue.h"
#include "ecs/world/transition.h"

typedef struct {
    ecs_record *record;
    ecs_id action;   // ECS_DELETE, ECS_REMOVE, or 0 to ask each table's pairs
    bool id_is_gone; // false for delete_with and remove_all, which spare prefabs and keep the id
} marked_id;

struct ecs_cleanup {
    VEC(marked_id) marked;
    Map positions; // the marked records, by id
};

_Noreturn void ecs_stop_panic(ecs_world *world, ecs_id id) {
    bool is_target = ecs_is_pair(id) && ecs_second(id) != ECS_WILDCARD;
    ecs_id entity = !ecs_is_pair(id) ? id : is_target ? ecs_second(id) : ecs_first(id);
    ecs_id alive = ecs_get_alive(world, entity);
    stop_aborted(CODE_TRAIT_VIOLATION,
                 is_target ? "Remove the pairs that point to it first, or give the relationship another policy."
                           : "Remove the (OnDelete, Panic) trait first, or keep the entity.",
                 "%s cannot be deleted: %s", ecs_label(world, alive ? alive : entity),
                 is_target ? "it is the target of a relationship that has the (OnDeleteTarget, Panic) policy"
                           : "it has the (OnDelete, Panic) policy");
}

bool ecs_is_being_cleaned_up(const ecs_world *world, ecs_id id) {
    return world->cleanup && map_get(&world->cleanup->positions, id);
}

// The three policies are three bits, in the order of ECS_REMOVE, ECS_DELETE and ECS_PANIC.
static ecs_id policy(uint32_t flags, uint32_t removes) {
    return flags & removes << 2 ? ECS_PANIC : flags & removes << 1 ? ECS_DELETE : flags & removes ? ECS_REMOVE : 0;
}

// Delete wins over the other policies of a table's pairs with one target; otherwise the last pair decides.
static ecs_id target_policy(const ecs_table *table, ecs_id any_to_target) {
    ecs_id action = 0;
    for (int at = -1; action != ECS_DELETE && (at = ecs_table_find(table, any_to_target, at + 1)) >= 0;)
        action = policy(table->listings[at].record->flags, ECS_ID_TARGET_REMOVES);
    return action;
}

static void push(ecs_world *world, ecs_record *record, ecs_id action, bool id_is_gone) {
    record->flags |= ECS_ID_DOOMED;
    VEC_PUSH(world->cleanup->marked, (marked_id){record, action, id_is_gone});
    map_put(&world->cleanup->positions, record->id, record);
}

static void mark(ecs_world *world, ecs_id id, ecs_id action, bool id_is_gone);

static void mark_entity(ecs_world *world, ecs_id entity) {
    uint8_t uses = ecs_any_slot(world, entity)->flags;
    spend(1);
    if (uses & ECS_USED_AS_ID) {
        mark(world, entity, 0, true);
        mark(world, ecs_any_of(entity), 0, true);
    }
    if (uses & ECS_USED_AS_TARGET) {
        mark(world, ecs_any_to(entity), 0, true);
        mark(world, ecs_pair(ECS_FLAG, entity), 0, true);
    }
}

// A parent that is the target of nothing but Parent components has its subtree deleted right away, in order.
static void mark_parent_children(ecs_world *world, const ecs_record *any_to_parent) {
    ecs_record *record = ecs_record_of(world, ecs_child_of(ecs_second(any_to_parent->id)));
    if (!record || !record->parent_children || (record->flags & ECS_ID_DOOMED)) return;
    bool is_only_use =
        any_to_parent->next[ECS_SAME_SECOND] == record && !record->next[ECS_SAME_SECOND] && !record->tables.count;
    push(world, record, ECS_DELETE, true);
    ecs_ids children = {0};
    ecs_ids_append(&children, record->children.items, record->children.count);
    for (int i = 0; i < children.count; i++) {
        ecs_id child = children.items[i];
        if (!ecs_is_alive(world, child)) continue;
        ECS_REASON(world, DOOMED, .entity = child, .id = record->id);
        mark(world, ecs_any_to(child), 0, true);
        if (is_only_use && ecs_is_alive(world, child)) ecs_destroy_entity(world, child);
    }
    VEC_FREE(children);
}

static void mark_pairs(ecs_world *world, ecs_record *wildcard) {
    int list = ecs_second(wildcard->id) == ECS_WILDCARD ? ECS_SAME_FIRST : ECS_SAME_SECOND;
    for (ecs_record *pair = wildcard; (pair = pair->next[list]);) {
        spend(1);
        if (list == ECS_SAME_SECOND && (pair->flags & ECS_ID_ORDERED)) continue;
        pair->flags |= ECS_ID_DOOMED;
        if ((pair->flags & ECS_ID_TRAVERSABLE) && !(pair->flags & ECS_ID_TARGET_DELETES) && pair->tables.count)
            ecs_tell_queries(world, &(ecs_ids){&pair->id, 1, 0});
    }
}

// The id to blame is the table's first that matches, and where its pairs were asked, that has the Delete policy.
static void tell_doomed(const ecs_table *table, ecs_id id, bool by_target_policy, bool is_delete_with) {
    for (int at = -1; (at = ecs_table_find(table, id, at + 1)) >= 0;) {
        if (by_target_policy && !(table->listings[at].record->flags & ECS_ID_TARGET_DELETES)) continue;
        for (int32_t row = 0; row < table->count; row++)
            ECS_REASON(table->world, DOOMED, .entity = table->entities[row], .id = table->ids[at],
                       .flag = is_delete_with);
        return;
    }
}

// The table's entities are deleted for having `id`, so what refers to them is cleaned up in turn.
static void doom_table(ecs_table *table, ecs_id id, ecs_id action, bool id_is_gone) {
    table->flags |= ECS_TABLE_DOOMED;
    if (ecs_reason_listener) tell_doomed(table, id, !action, !id_is_gone);
    for (int32_t row = 0; row < table->count; row++) mark_entity(table->world, table->entities[row]);
}

static void mark(ecs_world *world, ecs_id id, ecs_id action, bool id_is_gone) {
    ecs_record *record = ecs_record_of(world, id);
    if (!record || ecs_is_being_cleaned_up(world, record->id)) return;
    // A pair that a marked wildcard covers needs no entry of its own.
    if ((record->flags & ECS_ID_DOOMED) && world->cleanup->marked.count) return;
    bool is_target = ecs_is_pair_of(id, ECS_WILDCARD) || ecs_is_pair_of(id, ECS_FLAG);
    if (!action && !is_target) action = policy(record->flags, ECS_ID_DELETE_REMOVES);
    push(world, record, action, id_is_gone);
    nest();
    if (ecs_is_pair_of(id, ECS_WILDCARD)) mark_parent_children(world, record);
    for (int i = 0; i < record->tables.count; i++) {
        ecs_table *table = record->tables.items[i];
        spend(4);
        if (!table->count) table->flags |= ECS_TABLE_DOOMED;
        if ((table->flags & ECS_TABLE_DOOMED) || (!id_is_gone && (table->flags & ECS_TABLE_PREFAB))) continue;
        ecs_id verdict = action || !is_target ? action : target_policy(table, id);
        if (verdict == ECS_PANIC && world->life == ECS_RUNNING) ecs_stop_panic(world, id);
        if (verdict == ECS_DELETE) doom_table(table, id, action, id_is_gone);
    }
    unnest();
    if (ecs_is_pair(id) && ecs_is_wildcard(id)) mark_pairs(world, record);
}

static bool is_marked(ecs_world *world, ecs_id id) {
    if (ecs_is_pair(id)) {
        ecs_id patterns[ECS_MAX_PATTERNS];
        for (int i = ecs_patterns_of(id, patterns); --i;)
            if (ecs_is_being_cleaned_up(world, patterns[i]) && ecs_id_matches(id, patterns[i])) return true;
        return false;
    }
    if (ecs_is_being_cleaned_up(world, id)) return true;
    if (!(id & ECS_ID_FLAGS)) return ecs_is_being_cleaned_up(world, ECS_WILDCARD);
    return ecs_is_being_cleaned_up(world, ecs_pair(ECS_FLAG, ecs_second(id))) ||
           ((id & ECS_PAIR) && ecs_is_being_cleaned_up(world, ecs_pair(ECS_FLAG, ecs_first(id))));
}

// All of the table's entities lose all of its marked ids, in one move. No on_remove hook of a column is called.
static void strip_table(ecs_table *table) {
    ecs_world *world = table->world;
    ecs_diff diff = {.remove_flags = table->flags & ECS_REMOVE_FLAGS};
    ecs_ids kept = {0};
    for (int at = 0; at < table->id_count; at++)
        ecs_ids_append(is_marked(world, table->ids[at]) ? &diff.removed : &kept, &table->ids[at], 1);
    ecs_table *to = ecs_table_for(world, kept.items, kept.count);
    if (table->flags & ~to->flags & ECS_TABLE_CHILD_OF) diff.remove_flags |= ECS_DIFF_REPARENTS;
    if (to != table) {
        if (table->ancestors) ecs_tell_queries(world, &diff.removed);
        ecs_announce_removed((ecs_rows){table, 0, table->count}, to, &diff, ECS_REMOVED);
        int32_t first = to->count;
        ecs_rows_merge(to, table);
        if (ecs_table_parent(table) != ecs_table_parent(to) || (table->flags & ~to->flags & ECS_TABLE_PARENT))
            for (int32_t row = first; row < to->count; row++) ecs_parent_changed(world, to->entities[row], table);
    }
    VEC_FREE(kept);
    ecs_diff_free(&diff);
}

static void delete_table_entities(ecs_table *table) {
    ecs_require_unlocked(table, 0);
    ecs_diff diff = ecs_diff_of_all(table, true);
    ecs_announce_removed((ecs_rows){table, 0, table->count}, table->world->root, &diff, ECS_DELETED);
    ecs_rows_destroy(table);
}

static void empty_tables(ecs_world *world, marked_id marked) {
    ecs_record *record = marked.record;
    for (int i = 0; i < record->tables.count; i++) {
        ecs_table *table = record->tables.items[i];
        if (!table->count) continue;
        if (!marked.id_is_gone && (table->flags & ECS_TABLE_PREFAB))
            table->flags &= ~(uint32_t)ECS_TABLE_DOOMED;
        else if (marked.action == ECS_REMOVE || !(table->flags & ECS_TABLE_DOOMED))
            strip_table(table);
        else
            delete_table_entities(table);
    }
    for (int i = record->children.count; record->parent_children && i--;) {
        if (i >= record->children.count) continue;
        ECS_REASON(world, DOOMED, .entity = record->children.items[i], .id = record->id, .flag = !marked.id_is_gone);
        ecs_delete_now(world, record->children.items[i]);
    }
}

// These deletes are queued, so they happen after the cleanup.
static void delete_sparse_holders(ecs_world *world, const ecs_record *record, bool is_delete_with) {
    for (int i = 0; i < record->sparse.count; i++) {
        ECS_REASON(world, DOOMED, .entity = record->sparse.items[i].entity, .id = record->id, .flag = is_delete_with);
        ecs_queue_if_deferred(world, ECS_CMD_DELETE, "destruct", record->sparse.items[i].entity, 0);
    }
}

static void retire_id(ecs_world *world, marked_id marked) {
    ecs_record *record = marked.record;
    for (ecs_record *pair = record;
         (record->flags & ECS_ID_HAS_UNFRAGMENTED) && (pair = pair->next[ECS_SAME_SECOND]);) {
        if (!(pair->flags & ECS_ID_DONT_FRAGMENT)) continue;
        if (pair->flags & ECS_ID_TARGET_DELETES)
            delete_sparse_holders(world, pair, !marked.id_is_gone);
        else if ((pair->flags & ECS_ID_TARGET_PANICS) && world->life == ECS_RUNNING)
            ecs_stop_panic(world, record->id);
    }
    if (marked.action == ECS_DELETE && (record->flags & ECS_ID_DONT_FRAGMENT))
        delete_sparse_holders(world, record, !marked.id_is_gone);
    for (int i = 0; i < record->tables.count;) {
        ecs_table *table = record->tables.items[i];
        table->flags &= ~(uint32_t)ECS_TABLE_DOOMED;
        if (!table->count && table != world->root) ecs_table_delete(table);
        if (!table->dead) i++;
    }
    record->flags &= ~(uint32_t)ECS_ID_DOOMED;
    if (marked.id_is_gone) ecs_record_delete(world, record);
}

void ecs_clean_up(ecs_world *world, ecs_id id, ecs_id action) {
    const ecs_record *record = ecs_record_of(world, id);
    if (!record) return;
    if (!action && (record->flags & ECS_ID_DELETE_PANICS) && world->life == ECS_RUNNING) ecs_stop_panic(world, id);
    if (!world->cleanup) world->cleanup = NEW(struct ecs_cleanup);
    struct ecs_cleanup *cleanup = world->cleanup;
    // A cleanup that starts during another only adds to the other's marks.
    bool is_nested = cleanup->marked.count > 0;
    ecs_stage *stage = ecs_main_stage(world);
    int32_t defer = stage->defer;
    if (defer < 0) stage->defer = -defer;
    mark(world, id, action, !action);
    for (int retired = 0; !is_nested && retired < cleanup->marked.count;) {
        int first = retired;
        while (retired < cleanup->marked.count) {
            int count = cleanup->marked.count;
            for (int i = count; i-- > retired;) empty_tables(world, cleanup->marked.items[i]);
            retired = count;
        }
        for (int wildcards = 0; wildcards < 2; wildcards++)
            for (int i = first; i < retired; i++)
                if (ecs_is_wildcard(cleanup->marked.items[i].record->id) == wildcards)
                    retire_id(world, cleanup->marked.items[i]);
    }
    stage->defer = defer;
    if (is_nested) return;
    cleanup->marked.count = 0;
    map_free(&cleanup->positions);
}

static void clean_up_all(ecs_world *world, ecs_id id, ecs_id action) {
    const char *operation = action == ECS_DELETE ? "delete_with" : "remove_all";
    ecs_require_world(world);
    if (ecs_queue_if_deferred(world, action == ECS_DELETE ? ECS_CMD_DELETE_WITH : ECS_CMD_REMOVE_ALL, operation, 0, id))
        return;
    if (ecs_run.build->only_stages_queue && ecs_id_in_use(world, id)) ecs_require_writable(world);
    ecs_operation_begin(world, operation, 0, id);
    ecs_hold(world);
    ecs_clean_up(world, id, action);
    ecs_let_go(world);
    ecs_operation_end(world);
}

void ecs_delete_with(ecs_world *world, ecs_id id) { clean_up_all(world, id, ECS_DELETE); }
void ecs_remove_all(ecs_world *world, ecs_id id) { clean_up_all(world, id, ECS_REMOVE); }

void ecs_clear_table(ecs_table *table) {
    ecs_world *world = table->world;
    ecs_require_writable(world);
    for (int32_t row = 0; row < table->count; row++)
        if (ecs_slot_of(world, table->entities[row])->flags & (ECS_USED_AS_ID | ECS_USED_AS_TARGET) ||
            table->flags & ECS_TABLE_MODULE)
            stop_aborted(CODE_UNSUPPORTED,
                         in_language("Use delete_with(), which cleans up after each entity.",
                                     "Use ecs_delete_with(), which cleans up after each entity."),
                         "clearing a table is not supported here while anything refers to %s",
                         ecs_label(world, table->entities[row]));
    ecs_operation_begin(world, "clear_entities", 0, 0);
    ecs_hold(world);
    delete_table_entities(table);
    ecs_let_go(world);
    ecs_operation_end(world);
}

void ecs_age_empty_tables(ecs_world *world, int32_t clear_after, int32_t delete_after) {
    ecs_require_world(world);
    spend(world->tables.count);
    for (int i = 1; i < world->tables.count; i++) {
        ecs_table *table = world->tables.items[i];
        if (table->count) continue;
        table->age++;
        if (delete_after && table->age > delete_after) {
            ecs_table_delete(table);
            i -= table->dead;
        } else if (clear_after && table->age > clear_after) {
            table->capacity = 0;
        }
    }
}
