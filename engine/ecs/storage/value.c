// A value's life: which of its type's special members flecs calls for each thing that is done to it, and its hooks.
#include "ecs/storage/value.h"

#include "ecs/storage/callbacks.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/id.h"
#include "ecs/storage/names/index.h"
#include "ecs/storage/owner.h"
#include "ecs/storage/stage.h"

#include <string.h>

const char *const ecs_hook_names[ECS_HOOKS] = {"on_add", "on_set", "on_remove", "on_replace", "on_validate"};

static bool is_hosted(const ecs_type *type) { return type->ops && !type->builtin_hooks; }

bool ecs_type_moves_by_code(const ecs_type *type) {
    if (type->moves_as_bytes) return false;
    return ecs_type_runs(type, ECS_DESTRUCT) || ecs_type_runs(type, ECS_MOVE_CONSTRUCT) ||
           ecs_type_runs(type, ECS_MOVE_ASSIGN);
}

static bool is_trivially_copyable(const ecs_type *type) {
    return !((type->nontrivial | type->missing) & ~(1 << ECS_CONSTRUCT));
}

ecs_value *ecs_value_new(ecs_type *type, ecs_id entity, ecs_id id, ecs_place place) {
    ecs_value *value = NEW(ecs_value);
    value->type = type;
    value->entity = entity;
    value->id = id;
    value->place = (uint8_t)place;
    spend(40);
    if (!type->builtin_hooks) value->bytes = heap_alloc((size_t)type->size);
    if (is_hosted(type)) type->ops->allocate(value);
    return value;
}

static void copy_builtin(ecs_value *to, const ecs_value *from, bool moves) {
    ecs_id component = to->type->component;
    if (component == ECS_POLY || (component == ECS_TREE_SPAWNER && !moves))
        stop_aborted(CODE_INVALID_ARGUMENT, "Create a second one instead.",
                     "%s cannot be copied: it holds a query, system, observer or prefab tree",
                     ecs_label(to->type->world, from->entity));
    char *old_text = component == ECS_IDENTIFIER ? to->as.identifier.text : NULL;
    to->as = from->as;
    char **text = &to->as.identifier.text;
    if (component == ECS_IDENTIFIER && *text) *text = heap_string(*text, strlen(*text));
    ecs_retire_identifier(old_text, "was a name that flecs freed when another was set");
}

static void apply(ecs_value_op op, ecs_value *to, ecs_value *from) {
    static const char *const members[] = {"default constructor", "destructor",       "copy assignment",
                                          "move assignment",     "copy constructor", "move constructor"};
    const ecs_type *type = to->type;
    if (to->released || (from && from->released))
        stop_aborted(CODE_UNSAFE_CHANGE,
                     "Do not remove a component from inside its own constructor, assignment or hook.",
                     "%s was removed while it was being written", ecs_label(type->world, to->id));
    if (!is_hosted(type)) {
        if (from) copy_builtin(to, from, op == ECS_MOVE_ASSIGN);
        return;
    }
    if (type->missing >> op & 1)
        stop_aborted(CODE_INVALID_COMPONENT,
                     op == ECS_CONSTRUCT
                         ? "Give the type a default constructor, or use emplace."
                         : "Give the type that constructor or operator, or avoid the operation that needs it.",
                     "flecs needs the %s of %s here, and the type has none", members[op],
                     ecs_label(type->world, type->component));
    if (op < ECS_COPY_BYTES && !ecs_type_runs(type, op)) {
        if (!from) return;
        op = ECS_COPY_BYTES;
    }
    ecs_run.callbacks++;
    type->ops->apply(op, to, from);
    ecs_run.callbacks--;
}

void ecs_value_construct(ecs_value *value) {
    const ecs_type *type = value->type;
    // flecs zeroes a type that it must copy by code but need not construct by code.
    bool zeroed =
        !ecs_type_runs(type, ECS_CONSTRUCT) && !ecs_type_runs(type, ECS_DESTRUCT) && !is_trivially_copyable(type);
    apply(zeroed ? ECS_ZERO_BYTES : ECS_CONSTRUCT, value, NULL);
    value->constructed = true;
}

void ecs_value_zero(ecs_value *value) { apply(ECS_ZERO_BYTES, value, NULL); }

void ecs_value_construct_from(ecs_value *value, ecs_value *from, bool move) {
    const ecs_type *type = value->type;
    ecs_value_op op = move ? ECS_MOVE_CONSTRUCT : ECS_COPY_CONSTRUCT;
    bool assigns_by_code = move ? ecs_type_runs(type, ECS_MOVE_ASSIGN) : !is_trivially_copyable(type);
    if (assigns_by_code && !ecs_type_runs(type, op) && !ecs_type_runs(type, ECS_DESTRUCT)) {
        ecs_value_construct(value);
        op = move ? ECS_MOVE_ASSIGN : ECS_COPY_ASSIGN;
    }
    apply(op, value, from);
    value->constructed = true;
}

static void require_constructed(const ecs_value *value) {
    if (!value->constructed && ecs_type_runs(value->type, ECS_DESTRUCT))
        stop_aborted(
            CODE_UNSAFE_CHANGE,
            "A hook runs while its entity is being moved between tables. Write to its other components from an observer instead.",
            "%s of %s is written to after its destructor has run", ecs_label(value->type->world, value->id),
            ecs_label(value->type->world, value->entity));
}

void ecs_value_assign(ecs_value *value, ecs_value *from, bool move) {
    require_constructed(value);
    apply(move ? ECS_MOVE_ASSIGN : ECS_COPY_ASSIGN, value, from);
}

void ecs_value_take(ecs_value *value, ecs_value *from) {
    bool by_code = ecs_type_runs(value->type, ECS_MOVE_ASSIGN);
    require_constructed(value);
    if (!by_code) ecs_value_destruct(value);
    apply(ECS_MOVE_ASSIGN, value, from);
    value->constructed = true;
    if (by_code) ecs_value_destruct(from);
}

void ecs_value_destruct(ecs_value *value) {
    if (!value->constructed || value->released) return;
    value->constructed = false;
    apply(ECS_DESTRUCT, value, NULL);
    if (value->type->component != ECS_POLY || value->place != ECS_IN_TABLE) return;
    ecs_run.callbacks++;
    value->type->world->owner->poly_destroyed(value);
    value->as.pointer = NULL;
    ecs_run.callbacks--;
}

static bool apply_to_all(ecs_value_op op, ecs_value **to, ecs_value **from, int32_t count) {
    if (count < 2 || !to[0] || !to[0]->type->moves_in_phases || !ecs_type_runs(to[0]->type, op)) return false;
    for (int32_t i = 0; i < count; i++)
        if (!to[i] || to[i]->released || (op == ECS_DESTRUCT && !to[i]->constructed)) return false;
    for (int32_t i = 0; i < count; i++) to[i]->constructed = op != ECS_DESTRUCT;
    ecs_run.callbacks++;
    to[0]->type->ops->apply_to_all(op, to, from, count);
    ecs_run.callbacks--;
    return true;
}

bool ecs_values_construct(ecs_value **values, int32_t count) {
    return apply_to_all(ECS_CONSTRUCT, values, NULL, count);
}
bool ecs_values_destruct(ecs_value **values, int32_t count) { return apply_to_all(ECS_DESTRUCT, values, NULL, count); }

bool ecs_values_move(ecs_value **values, ecs_value **from, int32_t count, bool constructs) {
    return apply_to_all(constructs ? ECS_MOVE_CONSTRUCT : ECS_MOVE_ASSIGN, values, from, count);
}

void ecs_value_relocate(ecs_value *value, ecs_cause_kind why, ecs_id by) {
    if (value->object) value->type->ops->relocate(value, &(ecs_cause){why, value->entity, value->id, by});
}

static void release_builtin(ecs_value *value, ecs_cause_kind why) {
    ecs_world *world = value->type->world;
    bool is_stored = value->place == ECS_IN_TABLE;
    if (value->id == ECS_COMPONENT && is_stored && why == ECS_DELETED) VEC_PUSH(world->lost_components, value->entity);
    if (value->type->component == ECS_IDENTIFIER) {
        if (is_stored && why != ECS_WORLD_ENDED) ecs_list_name(world, value->entity, ecs_second(value->id), NULL);
        if (is_stored && why == ECS_REMOVED && value->id == ECS_NAME_PAIR)
            ecs_report_on(world, ECS_REPORT_NAME, value->entity, 0, "");
        ecs_retire_identifier(value->as.identifier.text,
                              why == ECS_DELETED       ? "was a name that flecs freed with its entity"
                              : why == ECS_WORLD_ENDED ? "was a name that flecs freed with its world"
                                                       : "was a name that flecs freed when it was removed");
        value->as.identifier.text = NULL;
    }
}

void ecs_value_release(ecs_value *value, ecs_cause_kind why, ecs_id by) {
    if (value->released) return;
    value->released = true;
    if (value->type->builtin_hooks) release_builtin(value, why);
    // It is the merge that ends a queued value, not the line that queued it.
    Position position = here;
    if (why == ECS_MERGED && ecs_run.merge_position.line) here = ecs_run.merge_position;
    if (value->object) value->type->ops->release(value, &(ecs_cause){why, value->entity, value->id, by});
    here = position;
    if (!value->column) heap_free(value->bytes);
    value->object = value->bytes = NULL;
    value->column = NULL;
    ecs_retire(value);
}

void ecs_value_discard(ecs_value *value, ecs_cause_kind why, ecs_id by) {
    if (!value) return;
    ecs_value_destruct(value);
    ecs_value_release(value, why, by);
}

// These are by far the most frequent, and clearing a report takes longer than counting one. No listener causes another.
static void report_mutation(ecs_value *value) {
    static ecs_report report = {.kind = ECS_REPORT_MUTATE, .command = -1};
    report.world = value->type->world;
    report.entity = value->entity;
    report.id = value->id;
    report.value = value;
    ecs_listener(&report);
}

void ecs_value_report(ecs_report_kind kind, ecs_value *value, int32_t command, ecs_id source) {
    value->rewritten = true;
    if (!ecs_listener || value->released) return;
    if (kind == ECS_REPORT_MUTATE && value->place != ECS_IN_QUEUE && value->id != ECS_NAME_PAIR)
        return report_mutation(value);
    ecs_report report = {.kind = kind, .world = value->type->world, .entity = value->entity, .id = value->id};
    report.value = value;
    report.command = command;
    report.other = source;
    if (value->place == ECS_IN_QUEUE) {
        report.kind = ECS_REPORT_QUEUED_VALUE;
        report.command = value->command;
    } else if (value->id == ECS_NAME_PAIR) {
        report.kind = ECS_REPORT_NAME;
        report.text = value->as.identifier.text;
        if (!report.text) return;
    }
    ecs_listener(&report);
}

void ecs_value_written(ecs_value *value) {
    if (!value->type || value->place == ECS_IN_TRANSIT) return;
    ecs_value_report(value->awaits_emplace ? ECS_REPORT_WRITE : ECS_REPORT_MUTATE, value, -1, 0);
    value->awaits_emplace = false;
}

static bool call_hook(ecs_hook_kind kind, ecs_value *value, ecs_value *incoming, ecs_table *table, int32_t row,
                      int32_t count) {
    if (!value || value->released || !value->type->hooks[kind].call) return true;
    const ecs_type *type = value->type;
    ecs_world *world = type->world;
    if (!table) {
        const ecs_slot *slot = ecs_slot_of(world, value->entity);
        if (!slot) return true;
        table = slot->table;
        row = slot->row;
    }
    ecs_hook_call call = {world, kind, value->entity, value->id, table, row, value, incoming, count};
    const char *name = ecs_hook_names[kind];
    bool is_reported = !type->builtin_hooks;
    if (is_reported)
        ECS_REPORT(world, HOOK, .text = name, .entity = value->entity, .id = value->id, .value = value,
                   .reason = (int32_t)kind);
    // What a hook does is queued even while the queue is suspended.
    ecs_stage *stage = ecs_main_stage(world);
    int32_t defer = stage->defer;
    if (defer < 0) stage->defer = -defer;
    ecs_actor_enter(world, (ecs_actor){type->component, name, 0});
    if (type->builtin_hooks) ecs_through = ecs_stage_for_callback(world, ecs_given_stage(world));
    bool result = type->hooks[kind].call(type->hooks[kind].context, &call);
    ecs_actor_leave();
    stage->defer = defer;
    if (is_reported) ecs_report_end(world);
    return result;
}

bool ecs_call_hook(ecs_hook_kind kind, ecs_value *value, ecs_value *incoming, ecs_table *table, int32_t row) {
    return call_hook(kind, value, incoming, table, row, 1);
}

void ecs_call_hook_on_rows(ecs_hook_kind kind, ecs_table *table, int column, int32_t row, int32_t count) {
    const ecs_hook *hook = &table->columns[column].type->hooks[kind];
    if (!hook->call || !count) return;
    if (hook->takes_rows) call_hook(kind, table->columns[column].cells[row], NULL, table, row, count);
    for (int32_t at = row + hook->takes_rows; at < row + count && at < table->count; at++) {
        ecs_value *value = table->columns[column].cells[at];
        if (!hook->takes_rows) {
            call_hook(kind, value, NULL, table, at, 1);
        } else if (value) {
            // The one call served this entity too, so its history shows it.
            ECS_REPORT(table->world, HOOK, .text = ecs_hook_names[kind], .entity = value->entity, .id = value->id,
                       .value = value);
            ecs_report_end(table->world);
        }
    }
}
