// Entities and ids written as text.
// A copy of a prefab's child has the component before it has the name.
#include "base/text.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/id.h"
#include "ecs/storage/read.h"

#include <string.h>

static void add_name(Text *text, const ecs_value *value, const char *separator) {
    const char *name = value->constructed ? value->as.identifier.text : NULL;
    if (!name) {
        text_format(text, "#%u", ecs_index(value->entity));
        return;
    }
    bool escapes = !separator[1] && strchr(name, separator[0]);
    int32_t length = escapes ? INT32_MAX : value->as.identifier.length;
    for (int32_t i = 0; name[i]; i++) {
        spend(1);
        if (i == length) {
            warn(
                CODE_FLECS_QUIRK,
                in_language(
                    "Use name(), or ask for the path once the queue has been merged and OnSet has run.",
                    "Use ecs_get_name(), or ask for the path once the queue has been merged and OnSet has run."),
                "the path has \"%.*s\" for %s, as in flecs, which cuts a new name to the old one's length until the change is merged; this contradicts flecs's manual",
                length, name, name);
            return;
        }
        if (escapes && name[i] == separator[0]) text_add_char(text, '\\');
        text_add_char(text, name[i]);
    }
}

static void add_path(Text *text, ecs_world *world, ecs_id from, ecs_id entity, const char *separator,
                     const char *root_prefix) {
    const ecs_value *value = ecs_is_alive(world, entity) ? ecs_own_value(world, entity, ECS_NAME_PAIR) : NULL;
    if (!value) {
        text_format(text, "#%u", ecs_index(entity));
        return;
    }
    ecs_id parent = entity == ECS_WILDCARD || entity == ECS_ANY ? from : ecs_parent(world, entity);
    if (parent && parent != from && (parent != ECS_FLECS_CORE || root_prefix)) {
        nest();
        add_path(text, world, from, parent, separator, root_prefix);
        unnest();
        text_add(text, separator);
    } else if (!parent && root_prefix && entity != ECS_WILDCARD && entity != ECS_ANY) {
        text_add(text, root_prefix);
    }
    add_name(text, value, separator);
}

char *ecs_path(ecs_world *world, ecs_id from, ecs_id entity, const char *separator, const char *root_prefix) {
    ecs_require_world(world);
    if (separator && !*separator)
        stop_aborted(CODE_INVALID_ARGUMENT, "Pass a separator such as \".\".", "a path's separator cannot be empty");
    Text text = {0};
    if (!entity || entity != from) add_path(&text, world, from, entity, separator ? separator : ".", root_prefix);
    return text_string(&text);
}

typedef void (*entity_writer)(Text *text, ecs_world *world, ecs_id entity);

static void add_half(Text *text, ecs_world *world, ecs_id index, entity_writer add_entity) {
    ecs_id alive = ecs_get_alive(world, index);
    add_entity(text, world, alive ? alive : index);
}

static void add_id(Text *text, ecs_world *world, ecs_id id, const char *comma, entity_writer add_entity) {
    if (id & ECS_TOGGLE) text_add(text, "TOGGLE|");
    if (id & ECS_AUTO_OVERRIDE) text_add(text, "AUTO_OVERRIDE|");
    if (!(id & ECS_PAIR)) {
        add_entity(text, world, id & ~ECS_ID_FLAGS);
        return;
    }
    text_add_char(text, '(');
    add_half(text, world, ecs_first(id), add_entity);
    text_add(text, comma);
    if (ecs_is_value_pair(id))
        text_format(text, "@%u", ecs_second(id));
    else
        add_half(text, world, ecs_second(id), add_entity);
    text_add_char(text, ')');
}

static void add_full_name(Text *text, ecs_world *world, ecs_id entity) { add_path(text, world, 0, entity, ".", NULL); }

static void add_label(Text *text, ecs_world *world, ecs_id entity) {
    const ecs_value *value = ecs_is_alive(world, entity) ? ecs_own_value(world, entity, ECS_NAME_PAIR) : NULL;
    const char *name = value ? value->as.identifier.text : NULL;
    if (name && *name)
        text_add(text, name);
    else
        text_format(text, ecs_version(entity) ? "#%u v%u" : "#%u", ecs_index(entity), ecs_version(entity));
}

char *ecs_ids_text(ecs_world *world, const ecs_id *ids, int32_t count) {
    Text text = {0};
    for (int i = 0; i < count; i++) {
        if (i) text_add(&text, ", ");
        add_id(&text, world, ids[i], ",", add_full_name);
    }
    return text_string(&text);
}

char *ecs_id_text(ecs_world *world, ecs_id id) { return ecs_ids_text(world, &id, 1); }

char *ecs_label(ecs_world *world, ecs_id id) {
    Text text = {0};
    add_id(&text, world, id, ", ", add_label);
    return text_string(&text);
}
