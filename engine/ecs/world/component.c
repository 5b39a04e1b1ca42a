// The operations that add, remove and write an entity's components.
#include "ecs/world/component.h"

#include "ecs/api/calls.h"
#include "ecs/api/entity.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/stage.h"
#include "ecs/storage/table.h"
#include "ecs/storage/value.h"
#include "ecs/world/event.h"
#include "ecs/world/queue/waiting.h"
#include "ecs/world/transition.h"

static void require_both(ecs_world *world, ecs_id entity, ecs_id id, const char *operation) {
    ecs_require_alive(world, entity, operation);
    ecs_require_id(world, id, operation);
}

static ecs_type *require_data(ecs_world *world, ecs_id entity, ecs_id id, const char *operation) {
    require_both(world, entity, id, operation);
    // On one thread a queued write makes the id's record at once, so the id's traits are checked now.
    bool makes_record = ecs_is_deferred(world) && !world->is_threaded;
    ecs_type *type = makes_record ? ecs_record_ensure(world, id)->type : ecs_type_of(world, id);
    if (!type)
        stop_aborted(CODE_INVALID_COMPONENT,
                     "Use add and has for a tag. A pair holds data only if one half is a non-empty type and the "
                     "relationship lacks PairIsTag.",
                     "%s needs a component that holds data, but %s is a tag", ecs_call_name(operation, 0),
                     ecs_label(world, id));
    return type;
}

// For the operations that hand out a pointer to write through.
static ecs_type *require_open_data(ecs_world *world, ecs_id entity, ecs_id id, const char *operation) {
    ecs_type *type = require_data(world, entity, id, operation);
    if (type->hooks[ECS_HOOK_REPLACE].call)
        stop_aborted(CODE_INVALID_COMPONENT, "Use set or assign, so that the hook sees the old and the new value.",
                     "%s cannot be used on %s, which has an on_replace hook", ecs_call_name(operation, 0),
                     ecs_label(world, id));
    return type;
}

// False where flecs knows that nothing listens for the component's OnSet, and skips all that would lead to it.
static bool is_watched(const ecs_world *world, ecs_id id) { return id >= ECS_LOW_ID_END || world->set_is_watched[id]; }

void ecs_report_if_no_op(ecs_world *world, ecs_id entity, ecs_id id, bool removes) {
    if (ecs_listener && ecs_owns(world, entity, id) != removes)
        ECS_REPORT(world, NO_OP, .entity = entity, .id = id, .flag = !removes);
}

static void follow(ecs_world *world, ecs_id entity, ecs_id id, bool removes, ecs_arrival arrival) {
    const ecs_edge *edge = ecs_edge_of(ecs_rows_of(world, entity).table, id, removes);
    ecs_commit(world, entity, edge->to, &edge->diff, arrival);
}

void ecs_change_now(ecs_world *world, ecs_id entity, ecs_id id, bool removes) {
    ecs_hold(world);
    follow(world, entity, id, removes, (ecs_arrival){0});
    ecs_let_go(world);
}

static void change(ecs_world *world, ecs_id entity, ecs_id id, bool removes) {
    const char *operation = removes ? "remove" : "add";
    ecs_require_alive(world, entity, operation);
    if (!removes || !ecs_is_wildcard(id)) ecs_require_id(world, id, operation);
    if (ecs_queue_if_deferred(world, removes ? ECS_CMD_REMOVE : ECS_CMD_ADD, operation, entity, id)) return;
    ecs_operation_begin(world, operation, entity, id);
    ecs_report_if_no_op(world, entity, id, removes);
    ecs_change_now(world, entity, id, removes);
    ecs_operation_end(world);
}

void ecs_add(ecs_world *world, ecs_id entity, ecs_id id) { change(world, entity, id, false); }
void ecs_remove(ecs_world *world, ecs_id entity, ecs_id id) { change(world, entity, id, true); }

void ecs_add_together(ecs_world *world, ecs_id entity, const ecs_id *ids, int32_t count) {
    for (int i = 0; i < count; i++) require_both(world, entity, ids[i], "add");
    if (!count) return;
    ecs_operation_begin(world, "add", entity, ids[0]);
    ecs_hold(world);
    ecs_diff diff = {0};
    ecs_table *table = ecs_slot_of(world, entity)->table;
    for (int i = 0; i < count; i++) table = ecs_follow_edge(table, ids[i], false, &diff);
    ecs_commit(world, entity, table, &diff, (ecs_arrival){0});
    ecs_diff_free(&diff);
    ecs_let_go(world);
    ecs_operation_end(world);
}

static ecs_value *require_kept(ecs_world *world, ecs_id entity, ecs_id id) {
    ecs_value *value = ecs_own_value(world, entity, id);
    if (!value)
        stop_aborted(
            CODE_UNSAFE_CHANGE,
            "A hook or an OnAdd observer must not remove the component, or delete the entity, that set, ensure, "
            "emplace or insert is about to write.",
            "%s was removed from %s while it was being added", ecs_label(world, id), ecs_label(world, entity));
    return value;
}

// flecs announces the callback's own components: none that comes along through With, and those that the entity has
// already as well, since it tells them from DontFragment ones by a flag that it has not initialised.
void ecs_add_for_insert(ecs_world *world, ecs_id entity, const ecs_id *ids, int32_t count) {
    for (int i = 0; i < count; i++) require_both(world, entity, ids[i], "add");
    ecs_table *from = ecs_slot_of(world, entity)->table, *to = from;
    for (int i = 0; i < count; i++) {
        to = ecs_edge_of(to, ids[i], false)->to;
        if (ecs_id_is_unfragmented(world, ids[i])) ecs_add(world, entity, ids[i]);
    }
    ecs_operation_begin(world, "add", entity, ids[0]);
    for (int i = 0; to != from && i < count; i++)
        if (ecs_owns(world, entity, ids[i]) && (ecs_flags_with_wildcards(world, ids[i]) & ECS_WATCH_ADD) &&
            ecs_audiences_of(world, ECS_ON_ADD, ids[i]).count)
            warn(
                CODE_FLECS_QUIRK,
                "In flecs it depends on uninitialised memory. Use set for each component, or make the observer safe to call twice.",
                "insert raises OnAdd for %s, which the entity has already, as flecs may; this contradicts flecs's manual",
                ecs_label(world, ids[i]));
    ecs_hold(world);
    ecs_diff diff = {.added = {(ecs_id *)ids, count, 0}, .add_flags = to->flags & ECS_ADD_FLAGS};
    if (to != from) ecs_commit(world, entity, to, &diff, (ecs_arrival){0});
    ecs_let_go(world);
    for (int i = 0; i < count; i++) require_kept(world, entity, ids[i]);
    ecs_operation_end(world);
}

ecs_value *ecs_ensure_now(ecs_world *world, ecs_id entity, ecs_id id) {
    ecs_value *value = ecs_own_value(world, entity, id);
    if (value && (value->place == ECS_IN_TABLE || id >= ECS_LOW_ID_END || ecs_owns(world, entity, id))) return value;
    follow(world, entity, id, false, (ecs_arrival){.value_follows = true});
    // What the hooks and observers queued runs before the caller's value is written.
    ecs_merge_and_hold(world);
    return require_kept(world, entity, id);
}

ecs_value *ecs_before_replace(ecs_world *world, ecs_value *value, ecs_value *incoming) {
    if (!value || !value->type->hooks[ECS_HOOK_REPLACE].call) return value;
    ecs_id entity = value->entity, id = value->id;
    ecs_call_hook(ECS_HOOK_REPLACE, value, incoming, NULL, 0);
    return ecs_own_value(world, entity, id);
}

void ecs_mark_changed(ecs_world *world, ecs_id entity, ecs_id id) {
    const ecs_slot *slot = ecs_slot_of(world, entity);
    ecs_column *column = slot ? ecs_table_column(slot->table, id) : NULL;
    if (column) column->changes++;
}

void ecs_modified_now(ecs_world *world, ecs_id entity, ecs_id id) {
    ecs_hold(world);
    ecs_announce_set(world, entity, id);
    ecs_mark_changed(world, entity, id);
    ecs_let_go(world);
}

static void require_present(ecs_world *world, ecs_id entity, ecs_id id, bool is_present, const char *operation) {
    if (!is_present)
        stop_aborted(CODE_MISSING_COMPONENT,
                     in_language("Use set, which adds the component if it is missing.",
                                 "Use ecs_set, which adds the component if it is missing."),
                     "%s was called for %s, which %s does not have", ecs_call_name(operation, 0), ecs_label(world, id),
                     ecs_label(world, entity));
}

void ecs_modified(ecs_world *world, ecs_id entity, ecs_id id) {
    require_both(world, entity, id, "modified");
    if (!is_watched(world, id) || ecs_queue_if_deferred(world, ECS_CMD_MODIFIED, "modified", entity, id)) return;
    require_present(world, entity, id, ecs_has(world, entity, id), "modified");
    ecs_operation_begin(world, "modified", entity, id);
    ecs_modified_now(world, entity, id);
    ecs_operation_end(world);
}

static void write(ecs_world *world, ecs_value *value, ecs_value *from, ecs_set_mode mode, int32_t command) {
    if (!(value = ecs_before_replace(world, value, from))) return;
    ecs_value_assign(value, from, mode == ECS_SET_MOVE);
    ecs_value_report(ECS_REPORT_WRITE, value, command, 0);
}

static void set_deferred(ecs_world *world, ecs_command command, ecs_value *from, ecs_set_mode mode) {
    bool watched = is_watched(world, command.id);
    // Another stage's command could undo a write to storage. Only the C API takes care of that.
    bool must_wait = mode == ECS_SET_C && ecs_stage_count(world) > 1;
    ecs_value *stored = must_wait ? NULL : ecs_writable_value(world, command.entity, command.id);
    if (stored) {
        command.kind = watched ? ECS_CMD_ADD_MODIFIED : ECS_CMD_ADD;
        write(world, stored, from, mode, ecs_queue_open(world, command, from));
        ecs_report_end(world);
        return;
    }
    command.kind = watched ? ECS_CMD_SET : ECS_CMD_ENSURE;
    command.value = ecs_value_new(from->type, command.entity, command.id, ECS_IN_QUEUE);
    if (watched && mode != ECS_SET_C) {
        ecs_value_construct(command.value);
        ecs_value_assign(command.value, from, mode == ECS_SET_MOVE);
    } else {
        ecs_value_construct_from(command.value, from, false);
    }
    ecs_queue_command(world, command);
}

static void set_now(ecs_world *world, const ecs_command *set, ecs_value *from, ecs_set_mode mode) {
    ecs_id entity = set->entity, id = set->id;
    ecs_operation_begin(world, set->operation, entity, id);
    ecs_hold(world);
    ecs_value *value = ecs_ensure_now(world, entity, id);
    bool watched = is_watched(world, id);
    write(world, value, from, mode, -1);
    if (mode != ECS_SET_C) ecs_merge_and_hold(world);
    if (watched) {
        require_kept(world, entity, id);
        ecs_modified_now(world, entity, id);
    }
    ecs_let_go(world);
    ecs_operation_end(world);
}

static ecs_command prepare_write(ecs_world *world, ecs_id entity, ecs_id id, ecs_value *from, const char *operation) {
    ecs_type *type = require_data(world, entity, id, operation);
    if (!from->type) from->place = ECS_IN_TRANSIT;
    from->type = type;
    return (ecs_command){.kind = ECS_CMD_MODIFIED, .operation = operation, .entity = entity, .id = id};
}

void ecs_set(ecs_world *world, ecs_id entity, ecs_id id, ecs_value *from, ecs_set_mode mode) {
    ecs_command command = prepare_write(world, entity, id, from, "set");
    if (id == ECS_PARENT && !ecs_is_deferred(world)) ecs_require_alive(world, from->as.parent, "Parent");
    if (ecs_is_deferred(world))
        set_deferred(world, command, from, mode);
    else
        set_now(world, &command, from, mode);
}

void ecs_assign(ecs_world *world, ecs_id entity, ecs_id id, ecs_value *from, ecs_set_mode mode) {
    ecs_command command = prepare_write(world, entity, id, from, "assign");
    ecs_value *stored = ecs_own_value(world, entity, id);
    require_present(world, entity, id, stored != NULL, "assign");
    if (!ecs_is_deferred(world)) {
        set_now(world, &command, from, mode);
        return;
    }
    int32_t number = -1;
    if (is_watched(world, id))
        number = ecs_queue_open(world, command, from);
    else
        ecs_operation_begin(world, "assign", entity, id);
    write(world, stored, from, mode, number);
    ecs_report_end(world);
}

static ecs_value *new_waiting_value(ecs_world *world, const ecs_command *command, ecs_type *type) {
    ecs_value *replaced = ecs_writable_value(world, command->entity, command->id);
    ecs_value *value = ecs_value_new(type, command->entity, command->id, ECS_IN_QUEUE);
    if (command->kind == ECS_CMD_EMPLACE) {
        value->constructed = true;
        return value;
    }
    ecs_value *start = replaced ? replaced : ecs_starting_value(world, command->entity, command->id);
    if (start)
        ecs_value_construct_from(value, start, false);
    else
        ecs_value_construct(value);
    return value;
}

// Queues an ensure or an emplace, and returns the value to write to.
static ecs_value *reserve_deferred(ecs_world *world, ecs_command command, ecs_type *type, bool *is_new) {
    bool needs_copy = type->hooks[ECS_HOOK_REPLACE].call;
    ecs_value *stored = needs_copy ? NULL : ecs_writable_value(world, command.entity, command.id);
    if (is_new) *is_new = !stored;
    ecs_value *shared =
        !stored && command.kind == ECS_CMD_ENSURE ? ecs_shared_value(world, command.entity, command.id) : NULL;
    if (shared) {
        ECS_REPORT(world, SHARED_VALUE, .command = shared->command, .text = command.operation, .entity = command.entity,
                   .id = command.id, .value = shared);
        return shared;
    }
    if (stored)
        command.kind = ECS_CMD_ADD;
    else
        command.value = new_waiting_value(world, &command, type);
    ecs_queue_open(world, command, stored);
    ecs_report_end(world);
    return stored ? stored : command.value;
}

ecs_value *ecs_ensure_as(ecs_world *world, ecs_id entity, ecs_id id, const char *operation) {
    bool may_copy = ecs_run.build->ensure_copies_for_replace && ecs_is_deferred(world);
    ecs_type *type = (may_copy ? require_data : require_open_data)(world, entity, id, operation);
    ecs_command command = {.kind = ECS_CMD_ENSURE, .operation = operation, .entity = entity, .id = id};
    if (ecs_is_deferred(world)) return reserve_deferred(world, command, type, NULL);
    ecs_operation_begin(world, operation, entity, id);
    ecs_hold(world);
    ecs_ensure_now(world, entity, id);
    ecs_let_go(world);
    ecs_operation_end(world);
    return require_kept(world, entity, id);
}

ecs_value *ecs_ensure(ecs_world *world, ecs_id entity, ecs_id id) { return ecs_ensure_as(world, entity, id, "ensure"); }

ecs_value *ecs_emplace_now(ecs_world *world, ecs_id entity, ecs_id id, bool *is_new) {
    bool is_present = ecs_owns(world, entity, id);
    if (is_new) *is_new = !is_present;
    if (!is_present) {
        ecs_hold(world);
        follow(world, entity, id, false, (ecs_arrival){.emplaced = id, .value_follows = true});
        ecs_let_go(world);
    }
    return require_kept(world, entity, id);
}

ecs_value *ecs_emplace(ecs_world *world, ecs_id entity, ecs_id id, bool *is_new) {
    ecs_type *type = require_open_data(world, entity, id, "emplace");
    ecs_command command = {.kind = ECS_CMD_EMPLACE, .operation = "emplace", .entity = entity, .id = id};
    if (ecs_is_deferred(world)) return reserve_deferred(world, command, type, is_new);
    if (!is_new && ecs_has(world, entity, id))
        stop_aborted(CODE_INVALID_COMPONENT, "Use set to replace a value, or remove the component first.",
                     "emplace cannot construct %s, which %s already has", ecs_label(world, id),
                     ecs_label(world, entity));
    ecs_operation_begin(world, "emplace", entity, id);
    ecs_value *value = ecs_emplace_now(world, entity, id, is_new);
    ecs_operation_end(world);
    return value;
}

ecs_value *ecs_get_mut(ecs_world *world, ecs_id entity, ecs_id id) {
    ecs_value *value = ecs_is_alive(world, entity) && !ecs_is_wildcard(id) ? ecs_own_value(world, entity, id) : NULL;
    if (!value || value->type->hooks[ECS_HOOK_REPLACE].call) require_open_data(world, entity, id, "get_mut");
    return value;
}

void ecs_toggle_now(ecs_world *world, ecs_id entity, ecs_id id, bool enabled) {
    ecs_change_now(world, entity, ECS_TOGGLE | id, false);
    ecs_record *toggle = ecs_record_of(world, ECS_TOGGLE | id);
    if (!toggle || !ecs_is_alive(world, entity)) return;
    map_put(&toggle->enabled, ecs_index(entity), enabled ? toggle : NULL);
    ECS_REPORT(world, TOGGLE, .entity = entity, .id = id, .flag = enabled);
}

void ecs_toggle(ecs_world *world, ecs_id entity, ecs_id id, bool enabled) {
    const char *operation = enabled ? "enable" : "disable";
    require_both(world, entity, id, operation);
    if (!(ecs_traits_of(world, id) & ECS_ID_CAN_TOGGLE))
        stop_aborted(CODE_TRAIT_VIOLATION,
                     in_language("Add flecs::CanToggle to the component before it is first used.",
                                 "Add EcsCanToggle to the component before it is first used."),
                     "%s cannot be enabled or disabled, since it lacks the CanToggle trait", ecs_label(world, id));
    if (ecs_queue_if_deferred(world, ECS_CMD_ADD, "add", entity, ECS_TOGGLE | id)) {
        ecs_queue_if_deferred(world, enabled ? ECS_CMD_ENABLE : ECS_CMD_DISABLE, operation, entity, id);
        return;
    }
    ecs_operation_begin(world, operation, entity, id);
    ecs_toggle_now(world, entity, id, enabled);
    ecs_operation_end(world);
}

ecs_value *ecs_bind_poly(ecs_world *world, ecs_id entity, ecs_id tag) {
    if (!ecs_has(world, entity, tag)) ecs_add(world, entity, tag);
    ecs_suspension suspension = ecs_suspend_hold(world);
    ecs_value *poly = ecs_ensure(world, entity, ecs_pair(ECS_POLY, tag));
    ecs_resume_hold(suspension);
    return poly;
}

ecs_table *ecs_table_after(ecs_table *table, ecs_id id, bool removes) {
    if (!removes || !ecs_is_wildcard(id)) ecs_require_id(table->world, id, removes ? "remove" : "add");
    return ecs_edge_of(table, id, removes)->to;
}
