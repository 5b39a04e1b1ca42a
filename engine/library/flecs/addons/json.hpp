// JSON and expressions, in C++.
#pragma once

namespace flecs {

/// The JSON addon's C structs, under their C++ names.
using from_json_desc_t = ecs_from_json_desc_t;
using entity_to_json_desc_t = ecs_entity_to_json_desc_t;

[[members_of(world)]] struct world_members {
    /// A described value as JSON. Empty, with a warning, on failure.
    string to_json(entity_t type, const void *value) const { return string(ecs_ptr_to_json(world_, type, value)); }
    template <class T> string to_json(const T *value) const { return to_json(__type_id<T>(world_), value); }
    string to_json() const {
        __fail("unsupported", "Write its entities one by one.", "a whole world's JSON is not supported here");
    }

    /// A described value as an expression, such as `{x: 10, y: 20}`.
    string to_expr(entity_t type, const void *value) const { return string(ecs_ptr_to_expr(world_, type, value)); }
    template <class T> string to_expr(const T *value) const { return to_expr(__type_id<T>(world_), value); }

    /// Reads JSON into a described value. Gives the rest of the text, or null with a warning.
    const char *from_json(entity_t type, void *value, const char *json, from_json_desc_t *desc = nullptr) const {
        return ecs_ptr_from_json(world_, type, value, json, desc);
    }
    template <class T> const char *from_json(T *value, const char *json, from_json_desc_t *desc = nullptr) const {
        return from_json(__type_id<T>(world_), value, json, desc);
    }
    const char *from_json(const char *json, from_json_desc_t *desc = nullptr) const { return to_json(), json; }
};

[[members_of(entity_view)]] struct view_members {
    /// Its name, tags, pairs and components as JSON. A value that is not described is `null`.
    string to_json(const entity_to_json_desc_t *desc = nullptr) const {
        return string(ecs_entity_to_json(world_, id_, desc));
    }
};

[[members_of(entity)]] struct entity_members {
    /// Takes on what the JSON lists. If that has `components`, it loses everything else.
    const char *from_json(const char *json) const { return ecs_entity_from_json(world_, id_, json, nullptr); }

    /// Adds a described component if need be, reads JSON into it, and reports the change.
    const Self &set_json(id_t id, const char *json, from_json_desc_t *desc = nullptr) const {
        entity_t type = ecs_get_typeid(world_, id);
        if (!type) return __refuse("a tag has no value to read JSON into"), *this;
        ecs_ptr_from_json(world_, type, ecs_ensure_id(world_, id_, id, __size_of(world_, type)), json, desc);
        return ecs_modified_id(world_, id_, id), *this;
    }
    const Self &set_json(entity_t first, entity_t second, const char *json, from_json_desc_t *desc = nullptr) const {
        return set_json(ecs_pair(first, second), json, desc);
    }
    template <class T> const Self &set_json(const char *json, from_json_desc_t *desc = nullptr) const {
        return set_json(__id<T>(world_), json, desc);
    }
    template <class First, class Second>
    const Self &set_json(const char *json, from_json_desc_t *desc = nullptr) const {
        return set_json(__id<pair<First, Second>>(world_), json, desc);
    }
    template <class First>
    const Self &set_json(entity_t second, const char *json, from_json_desc_t *desc = nullptr) const {
        return set_json(__id<First>(world_), second, json, desc);
    }
    template <class Second>
    const Self &set_json_second(entity_t first, const char *json, from_json_desc_t *desc = nullptr) const {
        return set_json(first, __id<Second>(world_), json, desc);
    }
};

} // namespace flecs
