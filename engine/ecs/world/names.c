// Giving an entity a name, a path, a symbol or an alias. Each is listed in the index once its OnSet hook runs.
#include "ecs/world/names.h"

#include "base/text.h"
#include "ecs/storage/callbacks.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/id.h"
#include "ecs/storage/names/index.h"
#include "ecs/storage/names/path.h"
#include "ecs/storage/value.h"
#include "ecs/world/component.h"
#include "ecs/world/queue/queue.h"

#include <string.h>

bool ecs_on_set_identifier(void *context, const ecs_hook_call *call) {
    (void)context;
    if (call->id == ECS_NAME_PAIR && call->entity < ECS_BUILTIN_END &&
        (call->entity == ECS_FLECS || call->entity == ECS_FLECS_CORE || (call->table->flags & ECS_TABLE_BUILTIN)))
        stop_aborted(CODE_INVALID_ARGUMENT,
                     in_language("Give it an alias with world.use(entity, name) instead.",
                                 "Give it an alias with ecs_set_alias() instead."),
                     "a built-in entity cannot be renamed");
    const char *text = call->value->as.identifier.text;
    call->value->as.identifier.length = text ? (int32_t)strlen(text) : 0;
    ecs_list_name(call->world, call->entity, ecs_second(call->id), text);
    return true;
}

// Gives the old text, which the observers of this change may still read.
static char *write_text(ecs_value *value, char *text) {
    char *old = value->as.identifier.text;
    bool is_new = !old || strcmp(old, text) != 0;
    value->as.identifier.text = text;
    if (is_new) ecs_value_report(ECS_REPORT_WRITE, value, -1, 0);
    return old;
}

void ecs_set_identifier_now(ecs_world *world, ecs_id entity, ecs_id kind, const char *text) {
    ecs_id id = ecs_pair(ECS_IDENTIFIER, kind);
    char *copy = heap_string(text, strlen(text));
    ecs_hold(world);
    char *old = write_text(ecs_ensure_now(world, entity, id), copy);
    ecs_modified_now(world, entity, id);
    ecs_retire_identifier(old, "was a name that flecs freed when another was set");
    ecs_let_go(world);
}

void ecs_queue_name(ecs_world *world, ecs_id entity, ecs_id parent, const char *name) {
    ecs_queue_command(world, (ecs_command){.kind = ECS_CMD_NAME,
                                           .operation = "set_name",
                                           .entity = entity,
                                           .id = parent,
                                           .details = heap_string(name, strlen(name))});
}

static void repeat_name(ecs_stage *stage, ecs_id entity, const char *name) {
    ecs_stage *through = ecs_through;
    if (!ecs_run.build->only_stages_queue) ecs_through = stage;
    if (ecs_is_deferred(stage->world)) ecs_queue_name(stage->world, entity, 0, name);
    ecs_through = through;
}

// `stage` is the one that the name is repeated on, if that is deferred.
static void set_identifier(ecs_stage *stage, ecs_id entity, ecs_id kind, const char *text) {
    ecs_world *world = stage->world;
    const char *operation = kind == ECS_NAME ? "set_name" : kind == ECS_SYMBOL ? "set_symbol" : "set_alias";
    ecs_id id = ecs_pair(ECS_IDENTIFIER, kind);
    ecs_require_alive(world, entity, operation);
    if (!text) {
        ecs_remove(world, entity, id);
    } else if (ecs_is_deferred(world)) {
        ecs_value *value = ecs_ensure_as(world, entity, id, operation);
        if (kind == ECS_NAME) repeat_name(stage, entity, text);
        // The old text is gone at once, and the new one is listed only by the merge.
        if (value->as.identifier.text && value->place == ECS_IN_TABLE && strcmp(value->as.identifier.text, text) != 0)
            ecs_list_name(world, entity, kind, NULL);
        ecs_retire_identifier(write_text(value, heap_string(text, strlen(text))),
                              "was a name that flecs freed when another was set");
        ecs_modified(world, entity, id);
    } else {
        if (kind == ECS_NAME) repeat_name(stage, entity, text);
        ecs_operation_begin(world, operation, entity, id);
        ecs_set_identifier_now(world, entity, kind, text);
        ecs_operation_end(world);
    }
}

// Where the world can be deferred, flecs sets a name through it, whatever stage it is given.
void ecs_set_identifier(ecs_world *world, ecs_id entity, ecs_id kind, const char *text) {
    ecs_stage *through = ecs_through, *stage = ecs_stage_in_use(world);
    if (kind == ECS_NAME && !ecs_run.build->only_stages_queue) ecs_through = NULL;
    set_identifier(stage, entity, kind, text);
    ecs_through = through;
}

// On one thread a name takes effect at once even while deferred, so that it can be looked up. It is queued as well.
static void place(ecs_world *world, ecs_id entity, ecs_id parent, const char *name) {
    ecs_pause *pause = ecs_is_deferred(world) && !world->is_threaded ? ecs_pause_main_queue(world) : NULL;
    if (parent) ecs_add(world, entity, ecs_child_of(parent));
    if (pause && ecs_run.build->only_stages_queue) ecs_through = NULL;
    ecs_set_identifier(world, entity, ECS_NAME, name);
    ecs_unpause_queue(world, pause);
    if (pause) ecs_queue_name(world, entity, parent, name);
}

bool ecs_add_path(ecs_world *world, ecs_id entity, ecs_id parent, const ecs_entity_desc *desc) {
    const char *path = desc->name, *separator = desc->separator ? desc->separator : ".";
    bool is_absolute = false;
    if (!ecs_path_start(&path, separator, desc->root_prefix, &parent, &is_absolute)) return false;
    if (parent == ecs_index(parent) && ecs_slot_of(world, parent)) parent = ecs_get_alive(world, parent);
    Text name = {0}, following = {0};
    for (bool has_name = ecs_path_next(&path, separator, &name); has_name;) {
        has_name = ecs_path_next(&path, separator, &following);
        ecs_id child = ecs_lookup_child(world, parent, text_string(&name));
        if (!has_name && !child && !parent && is_absolute && ecs_parent(world, entity))
            ecs_remove(world, entity, ecs_any_of(ECS_CHILD_OF));
        if (has_name ? !child : child != entity) {
            child = has_name ? ecs_new(world) : entity;
            place(world, child, parent, text_string(&name));
        }
        parent = child;
        Text used = name;
        name = following;
        following = used;
    }
    text_free(&name);
    text_free(&following);
    return true;
}

ecs_id ecs_give_path(ecs_world *world, const ecs_entity_desc *desc) {
    ecs_id entity = desc->id;
    if (!entity && desc->name) return ecs_entity_init(world, desc);
    if (!entity) entity = ecs_new(world);
    ecs_require_alive(world, entity, "add_path");
    if (desc->name) return ecs_add_path(world, entity, desc->parent, desc) ? entity : 0;
    if (desc->parent) ecs_add(world, entity, ecs_child_of(desc->parent));
    return entity;
}
