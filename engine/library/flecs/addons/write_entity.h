// Writing an entity as JSON.
#pragma once

/// What `ecs_entity_to_json` writes. The type info, alerts, refs and matches are not supported here.
struct ecs_entity_to_json_desc_t {
    bool serialize_entity_id, serialize_doc, serialize_full_paths, serialize_inherited, serialize_values,
        serialize_builtin, serialize_type_info, serialize_alerts;
    ecs_entity_t serialize_refs;
    bool serialize_matches;
    bool (*component_filter)(const ecs_world_t *, ecs_entity_t);
};
#define ECS_ENTITY_TO_JSON_INIT                                                                                        \
    (ecs_entity_to_json_desc_t) { .serialize_full_paths = true, .serialize_values = true }

// The ids of its table, and then those that do not fragment.
std::vector<ecs_id_t> __all_ids(const ecs_world_t *world, ecs_entity_t e) {
    std::vector<ecs_id_t> ids;
    while (ecs_id_t id = __id_at(world, e, ids.size())) ids.push_back(id);
    return ids;
}
[[native(id_at)]] ecs_id_t __id_at(const ecs_world_t *, ecs_entity_t, int index);

ecs_entity_t __first_of(const ecs_world_t *world, ecs_id_t id) {
    return ecs_get_alive(world, id >> 63 ? id << 4 >> 36 : unsigned(id));
}

struct __entity_writer : __writer {
    ecs_entity_to_json_desc_t wanted;

    std::string name_of(ecs_entity_t e) const {
        if (wanted.serialize_full_paths) return __path(world, e);
        const char *name = ecs_doc_get_name(world, e);
        return name ? name : '#' + std::to_string(unsigned(e));
    }
    std::string target_of(ecs_id_t pair) const {
        return pair >> 60 == 9 ? '@' + std::to_string(unsigned(pair)) : name_of(ecs_get_alive(world, unsigned(pair)));
    }
    std::string label(ecs_id_t id) const {
        std::string flag = id >> 62 & 1 ? "auto_override|" : id >> 61 & 1 ? "toggle|" : "";
        std::string first = name_of(__first_of(world, id));
        return flag + (id >> 63 ? '(' + first + ',' + target_of(id) + ')' : first);
    }

    void tags(const std::vector<ecs_id_t> &ids) {
        key("tags"), text += '[';
        for (ecs_id_t id : ids) separate(), word(label(id));
        text += ']';
    }

    // A relationship with several targets gets a list of them.
    void pairs(const std::vector<ecs_id_t> &ids) {
        key("pairs"), text += '{';
        for (size_t i = 0; i < ids.size(); i++) {
            bool starts = !i || ids[i - 1] >> 32 != ids[i] >> 32;
            bool ends = i + 1 == ids.size() || ids[i + 1] >> 32 != ids[i] >> 32;
            if (starts) key(name_of(__first_of(world, ids[i])));
            if (starts && !ends) text += '[';
            separate(), word(target_of(ids[i]));
            if (ends && !starts) text += ']';
        }
        text += '}';
    }

    int components(ecs_entity_t e, const std::vector<ecs_id_t> &ids) {
        key("components"), text += '{';
        for (ecs_id_t id : ids) {
            key(label(id));
            ecs_entity_t type = ecs_get_typeid(world, id);
            if (!wanted.serialize_values || __type_kind(world, type) < 0)
                text += "null";
            else if (value(type, __peek(world, e, id)))
                return -1;
        }
        return text += '}', 0;
    }

    // Of a prefab, only the ids that its instances share are written.
    int contents(ecs_entity_t e, bool is_prefab) {
        std::vector<ecs_id_t> plain, paired, valued;
        for (ecs_id_t id : __all_ids(world, e)) {
            bool is_built_in =
                id == ecs_pair(FLECS_IDEcsIdentifierID_, EcsName) || id >> 32 == ecs_pair(EcsChildOf, 0) >> 32;
            if (is_built_in && !wanted.serialize_builtin) continue;
            if (is_prefab && !ecs_owns_id(world, __first_of(world, id), ecs_pair(EcsOnInstantiate, EcsInherit)))
                continue;
            if (!__peek(world, e, id))
                (id >> 61 == 4 ? paired : plain).push_back(id);
            else if (!wanted.component_filter || wanted.component_filter(world, id))
                valued.push_back(id);
        }
        if (plain.size()) tags(plain);
        if (paired.size()) pairs(paired);
        if (!is_prefab && wanted.serialize_inherited && ecs_get_target(world, e, EcsIsA, 0)) {
            key("inherited"), text += '{';
            if (prefabs(e)) return -1;
            text += '}';
        }
        return valued.size() ? components(e, valued) : 0;
    }

    int prefabs(ecs_entity_t e) {
        for (int i = 0; ecs_entity_t prefab = ecs_get_target(world, e, EcsIsA, i); i++) {
            if (prefabs(prefab)) return -1;
            key(__path(world, prefab)), text += '{';
            if (contents(prefab, true)) return -1;
            text += '}';
        }
        return 0;
    }

    void doc(ecs_entity_t e, const char *name) {
        key("doc"), text += '{';
        const char *label = ecs_doc_get_name(world, e), *keys[] = {"label", "brief", "detail", "color", "link"};
        const char *texts[] = {label ? label : name, ecs_doc_get_brief(world, e), ecs_doc_get_detail(world, e),
                               ecs_doc_get_color(world, e), ecs_doc_get_link(world, e)};
        for (int i = 0; i < 5; i++)
            if (texts[i]) key(keys[i]), string(texts[i]);
        text += '}';
    }

    int entity(ecs_entity_t e) {
        text += '{';
        if (ecs_entity_t parent = ecs_get_parent(world, e)) key("parent"), word(__path(world, parent));
        std::string name = ecs_get_name(world, e) ? ecs_get_name(world, e) : '#' + std::to_string(unsigned(e));
        key("name"), word(name);
        if (wanted.serialize_entity_id) key("id"), text += std::to_string(unsigned(e));
        if (wanted.serialize_entity_id && e >> 32) key("version"), text += std::to_string(e >> 32);
        if (wanted.serialize_doc) doc(e, name.c_str());
        return contents(e, false) ? -1 : (text += '}', 0);
    }
};

/// An entity's name, tags, pairs and components as JSON. A value that is not described is `null`. Free it with
/// `ecs_os_free`.
char *ecs_entity_to_json(const ecs_world_t *world, ecs_entity_t e, const ecs_entity_to_json_desc_t *desc) {
    if (!ecs_is_valid(world, e)) return nullptr;
    __entity_writer out = {{world, __as_json}, {.serialize_full_paths = true, .serialize_values = true}};
    if (desc) out.wanted = *desc;
    flecs::__require(!out.wanted.serialize_type_info && !out.wanted.serialize_refs && !out.wanted.serialize_matches,
                     "unsupported", "an entity's JSON with type info, refs or matches is not supported here", nullptr);
    return out.result(out.entity(e));
}
