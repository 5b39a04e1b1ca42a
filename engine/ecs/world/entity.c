// Operations on an entity as a whole: making, cloning, clearing and deleting it.
#include "ecs/world/entity.h"

#include "ecs/storage/entity_index.h"
#include "ecs/storage/id.h"
#include "ecs/storage/names/path.h"
#include "ecs/storage/read.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/sparse.h"
#include "ecs/storage/table.h"
#include "ecs/storage/value.h"
#include "ecs/world/cleanup.h"
#include "ecs/world/component.h"
#include "ecs/world/names.h"
#include "ecs/world/queue/queue.h"
#include "ecs/world/traits.h"
#include "ecs/world/transition.h"

#include <string.h>

ecs_id ecs_new(ecs_world *world) {
    bool recycled = false;
    ecs_require_unlocked(world->root, 0);
    ecs_id entity = ecs_take_index(world, &recycled);
    ecs_row_create(world->root, entity, recycled);
    return entity;
}

ecs_id ecs_new_low_id(ecs_world *world) {
    while (world->next_low_id < ECS_LOW_ID_END && ecs_exists(world, world->next_low_id)) world->next_low_id++;
    if (world->next_low_id >= ECS_LOW_ID_END) return ecs_new(world);
    ecs_id entity = world->next_low_id++;
    ecs_make_alive(world, entity);
    return entity;
}

static bool has_other_name(ecs_world *world, ecs_id entity, ecs_id scope, const ecs_entity_desc *desc) {
    if (desc->separator && !*desc->separator) return strcmp(ecs_identifier(world, entity, ECS_NAME), desc->name) != 0;
    const char *prefix = desc->root_prefix;
    bool is_absolute = prefix && !strncmp(desc->name, prefix, strlen(prefix));
    char *path = ecs_path(world, is_absolute ? 0 : scope, entity, desc->separator, is_absolute ? prefix : "");
    bool differs = strcmp(path, desc->name) != 0;
    heap_free(path);
    return differs;
}

static void give_symbol(ecs_world *world, ecs_id entity, const char *symbol) {
    if (!symbol || !*symbol) return;
    const char *current = ecs_identifier(world, entity, ECS_SYMBOL);
    if (current && !strcmp(current, symbol)) return;
    if (current && !ecs_is_deferred(world))
        stop_aborted(CODE_NAME_CONFLICT, "Give the two types different names.",
                     "%s stands for %s already, so it cannot stand for %s too", ecs_label(world, entity), current,
                     symbol);
    ecs_pause *pause = ecs_stage_count(world) == 1 ? ecs_pause_main_queue(world) : NULL;
    ecs_set_identifier(world, entity, ECS_SYMBOL, symbol);
    ecs_unpause_queue(world, pause);
}

// `desc->name` is NULL unless the entity still has to get it.
static bool furnish(ecs_world *world, ecs_id entity, ecs_id scope, const ecs_entity_desc *desc, bool is_new) {
    // Whatever stage flecs is given, it goes by the world's own mode and `with` here.
    bool is_deferred = ecs_is_world_deferred(world), takes_scope = is_new && scope && !desc->name;
    ecs_id with = ecs_main_stage(world)->with;
    ecs_stage *through = ecs_through;
    if (!is_deferred) ecs_through = NULL;
    ecs_ids ids = {0};
    for (const ecs_id *id = desc->add; id && *id; id++) VEC_PUSH(ids, *id);
    if (is_new && with) *VEC_INSERT(ids, is_deferred ? 0 : ids.count) = with;
    if (takes_scope) ecs_add(world, entity, ecs_child_of(scope));
    for (int i = 0; is_deferred && i < ids.count; i++) ecs_add(world, entity, ids.items[i]);
    give_symbol(world, entity, desc->symbol);
    bool is_named = !desc->name || ecs_add_path(world, entity, scope, desc);
    if (is_named && !is_deferred) ecs_add_together(world, entity, ids.items, ids.count);
    VEC_FREE(ids);
    ecs_through = through;
    return is_named;
}

ecs_id ecs_entity_init(ecs_world *world, const ecs_entity_desc *desc) {
    ecs_require_world(world);
    ecs_entity_desc todo = *desc;
    ecs_id entity = todo.id, scope = todo.parent ? todo.parent : ecs_get_scope(world), numbered = 0;
    if (todo.name && ecs_name_as_id(todo.name, &numbered)) {
        if (!numbered || (entity && entity != numbered)) return 0;
        entity = numbered;
        todo.name = NULL;
    }
    if (todo.name && !*todo.name) todo.name = NULL;
    if (todo.parent) ecs_require_alive(world, todo.parent, "entity(parent)");

    bool is_new = false;
    if (entity) {
        ecs_make_alive(world, entity);
        if (todo.name && ecs_identifier(world, entity, ECS_NAME)) {
            if (has_other_name(world, entity, scope, &todo)) return 0;
            todo.name = NULL;
        }
    } else if ((entity =
                    ecs_lookup(world, todo.name ? scope : 0, todo.name, todo.separator, todo.root_prefix, false))) {
        todo.name = NULL;
    } else {
        entity = todo.low_id ? ecs_new_low_id(world) : ecs_new(world);
        is_new = true;
    }
    return furnish(world, entity, scope, &todo, is_new) ? entity : 0;
}

void ecs_set_version(ecs_world *world, ecs_id entity) {
    ecs_require_world(world);
    if (world->readonly || ecs_is_deferred(world))
        stop_aborted(CODE_WRONG_MODE, "Call it outside systems, observers and defer blocks.",
                     "set_version cannot be called while the world is deferred");
    if (!ecs_exists(world, entity) || ecs_is_alive(world, entity)) return;
    if (ecs_slot_of(world, entity))
        stop_aborted(CODE_UNSUPPORTED, "Delete the entity first.",
                     "changing the version of a living entity is not supported here");
    ecs_slot *slot = ecs_any_slot(world, entity);
    slot->version = (uint16_t)ecs_version(entity);
    spend(world->free_ids.count / 4);
    for (int i = 0; i < world->free_ids.count; i++)
        if (ecs_index(world->free_ids.items[i]) == ecs_index(entity))
            world->free_ids.items[i] = (ecs_id)slot->version << 32 | ecs_index(entity);
}

static void require_empty(ecs_world *world, ecs_id entity) {
    ecs_require_alive(world, entity, "clone");
    if (ecs_slot_of(world, entity)->table->id_count)
        stop_aborted(CODE_INVALID_ARGUMENT, "Clone into a new entity, and add to it only once the clone has been made.",
                     "%s cannot become a clone, since it already has components", ecs_label(world, entity));
}

// Sparse values are set through the queue.
static void clone_sparse(ecs_world *world, ecs_id to, ecs_id from, const ecs_record *record) {
    const ecs_sparse_entry *entry = ecs_sparse_find(record, from);
    if (entry && entry->value)
        ecs_set(world, to, record->id, entry->value, ECS_SET_C);
    else if (entry && (record->flags & ECS_ID_DONT_FRAGMENT))
        ecs_add(world, to, record->id);
}

static void clone_values(ecs_world *world, ecs_id to, ecs_id from, const ecs_table *table) {
    for (int c = 0; c < table->column_count; c++) {
        ecs_id id = table->columns[c].id;
        ecs_value *copy = ecs_get_mut(world, to, id), *original = ecs_own_value(world, from, id);
        if (!copy || !original) continue;
        ecs_value_assign(copy, original, false);
        ecs_value_report(ECS_REPORT_WRITE, copy, -1, from);
        ecs_announce_set(world, to, id);
    }
    for (int at = 0; at < table->id_count; at++) clone_sparse(world, to, from, table->listings[at].record);
}

void ecs_clone_now(ecs_world *world, ecs_id to, ecs_id from, bool copy_values) {
    require_empty(world, to);
    ecs_hold(world);
    ecs_table *table = ecs_slot_of(world, from)->table;
    if (table->flags & ECS_TABLE_NAME)
        table = ecs_table_without(ecs_table_without(table, ECS_NAME_PAIR), ecs_pair(ECS_IDENTIFIER, ECS_SYMBOL));
    ecs_diff diff = ecs_diff_of_all(table, false);
    ecs_commit(world, to, table, &diff, (ecs_arrival){0});
    if (copy_values) clone_values(world, to, from, table);
    ecs_records held = ecs_unfragmented_of(world, from);
    for (int i = 0; i < held.count; i++) clone_sparse(world, to, from, held.items[i]);
    VEC_FREE(held);
    ecs_let_go(world);
}

ecs_id ecs_clone(ecs_world *world, ecs_id to, ecs_id from, bool copy_values) {
    ecs_require_alive(world, from, "clone");
    if (to)
        require_empty(world, to);
    else
        to = ecs_new(world);
    if (ecs_is_deferred(world)) {
        ecs_queue_command(
            world,
            (ecs_command){.kind = ECS_CMD_CLONE, .operation = "clone", .entity = to, .id = from, .flag = copy_values});
        return to;
    }
    ecs_operation_begin(world, "clone", to, 0);
    ecs_clone_now(world, to, from, copy_values);
    ecs_operation_end(world);
    return to;
}

void ecs_clear_now(ecs_world *world, ecs_id entity) {
    ecs_hold(world);
    ecs_diff diff = ecs_diff_of_all(ecs_slot_of(world, entity)->table, true);
    ecs_commit(world, entity, world->root, &diff, (ecs_arrival){0});
    ecs_remove_unfragmented(world, entity, ECS_REMOVED);
    ecs_let_go(world);
}

void ecs_clear(ecs_world *world, ecs_id entity) {
    ecs_require_alive(world, entity, "clear");
    if (ecs_queue_if_deferred(world, ECS_CMD_CLEAR, "clear", entity, 0)) return;
    ecs_operation_begin(world, "clear", entity, 0);
    ecs_clear_now(world, entity);
    ecs_operation_end(world);
}

static void clean_up_references(ecs_world *world, ecs_id entity) {
    uint8_t uses = ecs_any_slot(world, entity)->flags;
    if (uses & ECS_USED_AS_TARGET) {
        ecs_clean_up(world, ecs_pair(ECS_FLAG, entity), 0);
        ecs_clean_up(world, ecs_any_to(entity), 0);
    }
    if (uses & ECS_USED_AS_ID) {
        ecs_clean_up(world, entity, 0);
        ecs_clean_up(world, ecs_any_of(entity), 0);
    }
}

void ecs_destroy_entity(ecs_world *world, ecs_id entity) {
    ecs_require_deletable(world, entity);
    ecs_rows rows = ecs_rows_of(world, entity);
    ecs_diff diff = ecs_diff_of_all(rows.table, true);
    ecs_announce_removed(rows, world->root, &diff, ECS_DELETED);
    ecs_remove_unfragmented(world, entity, ECS_DELETED);
    // An OnRemove observer may have referred to it anew.
    clean_up_references(world, entity);
    if (ecs_is_alive(world, entity)) ecs_row_destroy(world, entity);
}

void ecs_delete_now(ecs_world *world, ecs_id entity) {
    if (!ecs_is_alive(world, entity)) return;
    if (ecs_run.build->only_stages_queue) ecs_require_writable(world);
    if (ecs_slot_of(world, entity)->table->flags & ECS_TABLE_BUILTIN)
        stop_aborted(CODE_INVALID_ARGUMENT, "Delete only entities of your own.",
                     "the built-in entity %s cannot be deleted", ecs_label(world, entity));
    if (ecs_has_quietly(world, entity, ecs_pair(ECS_ON_DELETE, ECS_PANIC))) ecs_stop_panic(world, entity);
    ecs_hold(world);
    if (ecs_slot_of(world, entity)->flags) {
        clean_up_references(world, entity);
        ecs_merge_and_hold(world);
    }
    if (ecs_is_alive(world, entity)) ecs_destroy_entity(world, entity);
    ecs_let_go(world);
}

void ecs_delete(ecs_world *world, ecs_id entity) {
    ecs_require_world(world);
    if (!entity) ecs_require_alive(world, entity, "destruct");
    if (ecs_is_deferred(world)) ecs_report_stale_use(world, entity, true);
    if (ecs_queue_if_deferred(world, ECS_CMD_DELETE, "destruct", entity, 0)) return;
    ecs_operation_begin(world, "destruct", entity, 0);
    ecs_report_stale_use(world, entity, true);
    ecs_delete_now(world, entity);
    ecs_operation_end(world);
}

void ecs_enable(ecs_world *world, ecs_id entity, bool enabled) {
    ecs_require_alive(world, entity, enabled ? "enable" : "disable");
    if (ecs_run.build->enables_prefab_itself || !ecs_has(world, entity, ECS_PREFAB)) {
        (enabled ? ecs_remove : ecs_add)(world, entity, ECS_DISABLED);
        return;
    }
    // A prefab stands for the entities in its type.
    const ecs_table *table = ecs_slot_of(world, entity)->table;
    nest();
    for (int at = 0; at < table->id_count && !(table->ids[at] & ECS_ID_FLAGS); at++)
        if (!(table->listings[at].record->flags & ECS_ID_DONT_INHERIT)) ecs_enable(world, table->ids[at], enabled);
    unnest();
}
