// Reading a path, and finding the entity that it leads to.
#include "ecs/storage/names/path.h"

#include "base/text.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/names/index.h"
#include "ecs/storage/stage.h"

#include <string.h>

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

bool ecs_path_next(const char **path, const char *separator, Text *name) {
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

bool ecs_path_start(const char **path, const char *separator, const char *root_prefix, ecs_id *parent,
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
    while (ecs_path_next(&path, separator, &name) && (entity = ecs_lookup_child(world, entity, text_string(&name)))) {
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
    if (!ecs_path_start(&path, separator, root_prefix, &parent, &is_absolute)) return 0;
    if (!is_absolute && !parent) parent = ecs_stage_in_use(world)->scope;
    if (parent && !(parent = ecs_get_alive(world, parent))) return 0;
    if (!*path) return parent;
    recursive = recursive && *separator;
    while (!(found = follow_path(world, parent, path, separator)) && recursive && parent)
        parent = ecs_parent(world, parent);
    for (int i = world->lookup_path.count; !found && recursive && i--;)
        found = follow_path(world, world->lookup_path.items[i], path, separator);
    return found;
}
