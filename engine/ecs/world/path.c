// Paths: finding and making entities by them, and writing entities and ids as text.
#include "ecs/internal.h"

static bool is_digit(char character) { return character >= '0' && character <= '9'; }

static bool skip_prefix(const char **text, const char *prefix) {
    size_t length = strlen(prefix);
    if (strncmp(*text, prefix, length) != 0) return false;
    *text += length;
    return true;
}

// Reads the digits after a '#'. 0 if they are too many for an index.
static ecs_id read_index(const char **text) {
    ecs_id index = 0;
    for (++*text; is_digit(**text); ++*text)
        if (index < UINT32_MAX) index = index * 10 + (ecs_id)(**text - '0');
    return index < UINT32_MAX ? index : 0;
}

bool ecs_name_as_id(const char *name, ecs_id *id) {
    if (name[0] != '#') return false;
    *id = read_index(&name);
    return !*name;
}

// Takes the path's next name. A separator is part of a name inside <>, or after a backslash.
static bool next_name(const char **path, const char *separator, Text *name) {
    const char *at = *path;
    name->count = 0;
    for (int depth = 0; *at && (depth || !*separator || !skip_prefix(&at, separator)); at++) {
        depth += (*at == '<') - (*at == '>' && depth);
        if (*at == '\\' && *separator && !*++at) break;
        text_add_char(name, *at);
    }
    spend((int)(at - *path) + 5);
    *path = at;
    return name->count || *at;
}

// Deals with a root prefix or a leading "#12". False if the path is malformed.
static bool find_start(const char **path, const char *separator, const char *root_prefix, ecs_id *parent,
                       bool *is_absolute) {
    *is_absolute = root_prefix && skip_prefix(path, root_prefix);
    if (*is_absolute) *parent = 0;
    if (**path != '#') return true;
    bool names_root = (*path)[1] == '0';
    *parent = read_index(path);
    *is_absolute = true;
    skip_prefix(path, separator);
    return *parent || names_root;
}

ecs_id ecs_lookup_child(ecs_world *world, ecs_id parent, const char *name) {
    ecs_id index = 0, entity = ecs_name_as_id(name, &index) ? ecs_get_alive(world, index) : 0;
    if (!entity) return ecs_find_name(world, ECS_NAME, parent, name);
    return !parent || ecs_index(ecs_parent(world, entity)) == ecs_index(parent) ? entity : 0;
}

static ecs_id follow_path(ecs_world *world, ecs_id entity, const char *path, const char *separator) {
    Text name = {0};
    while (next_name(&path, separator, &name) && (entity = ecs_lookup_child(world, entity, text_string(&name)))) {
    }
    text_free(&name);
    return entity;
}

ecs_id ecs_lookup(ecs_world *world, ecs_id parent, const char *path, const char *separator, const char *root_prefix,
                  bool recursive) {
    static const char specials[] = "*_.$"; // in the order of their ids
    ecs_require_world(world);
    if (!path) return 0;
    if (parent) ecs_require_alive(world, parent, "lookup");
    const char *special = path[0] && !path[1] ? strchr(specials, path[0]) : NULL;
    ecs_id found = special ? ECS_WILDCARD + (ecs_id)(special - specials) : ecs_find_name(world, ECS_ALIAS, 0, path);
    if (found) return found;

    bool is_absolute = false;
    if (!separator) separator = ".";
    if (!find_start(&path, separator, root_prefix, &parent, &is_absolute)) return 0;
    if (!is_absolute && !parent) parent = world->scope;
    if (parent && !(parent = ecs_get_alive(world, parent))) return 0;
    if (!*path) return parent;
    recursive = recursive && *separator;
    while (!(found = follow_path(world, parent, path, separator)) && recursive && parent)
        parent = ecs_parent(world, parent);
    for (int i = world->lookup_path.count; !found && recursive && i--;)
        found = follow_path(world, world->lookup_path.items[i], path, separator);
    return found;
}

// A name takes effect at once even while deferred, so that it can be looked up. It is queued as well.
static void place(ecs_world *world, ecs_id entity, ecs_id parent, const char *name) {
    ecs_pause *pause = ecs_is_deferred(world) ? ecs_pause_queue(world) : NULL;
    if (parent) ecs_add(world, entity, ecs_child_of(parent));
    ecs_set_identifier(world, entity, ECS_NAME, name);
    ecs_unpause_queue(world, pause);
    if (pause) ecs_queue_name(world, entity, parent, name);
}

bool ecs_add_path(ecs_world *world, ecs_id entity, ecs_id parent, const ecs_entity_desc *desc) {
    const char *path = desc->name, *separator = desc->separator ? desc->separator : ".";
    bool is_absolute = false;
    if (!find_start(&path, separator, desc->root_prefix, &parent, &is_absolute)) return false;
    if (parent == ecs_index(parent) && ecs_slot_of(world, parent)) parent = ecs_get_alive(world, parent);
    Text name = {0}, following = {0};
    for (bool has_name = next_name(&path, separator, &name); has_name;) {
        has_name = next_name(&path, separator, &following);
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

static void add_path(Text *text, ecs_world *world, ecs_id from, ecs_id entity, const char *separator,
                     const char *root_prefix) {
    const char *name = ecs_is_alive(world, entity) ? ecs_identifier(world, entity, ECS_NAME) : NULL;
    if (!name) {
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
    for (; *name; name++) {
        spend(1);
        if (*name == separator[0] && !separator[1]) text_add_char(text, '\\');
        text_add_char(text, *name);
    }
}

char *ecs_path(ecs_world *world, ecs_id from, ecs_id entity, const char *separator, const char *root_prefix) {
    ecs_require_world(world);
    if (separator && !*separator) stop_aborted("Pass a separator such as \".\".", "a path's separator cannot be empty");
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
