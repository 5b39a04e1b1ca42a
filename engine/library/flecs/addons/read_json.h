// Reading a value or an entity from JSON.
#pragma once

/// How JSON is read. Unless it is `strict`, a member or a component that is not described is skipped.
struct ecs_from_json_desc_t {
    const char *name, *expr;
    ecs_entity_t (*lookup_action)(ecs_world_t *, const char *name, void *context);
    void *lookup_ctx;
    bool strict;
};

// Each function that gives an int gives 0, or -1 with a warning.
struct __json_reader {
    ecs_world_t *world;
    const char *at;
    ecs_from_json_desc_t how;

    bool take(const char *word) {
        while (isspace(*at)) at++;
        return !strncmp(word, at, strlen(word)) && (at += strlen(word));
    }
    int expected(const char *what) const { return __refuse("the JSON needs %s before `%.20s`", what, at); }
    int expect(const char *word) { return take(word) ? 0 : expected(word); }

    int string(std::string &text) {
        if (expect("\"")) return -1;
        for (text.clear(); *at && *at != '"'; at++) {
            const char *letters = "abfnrtv", *found = *at == '\\' && at[1] ? strchr(letters, *++at) : nullptr;
            text += found ? "\a\b\f\n\r\t\v"[found - letters] : *at;
        }
        return expect("\"");
    }

    // After an opening bracket: calls back for each element, or with the name of each member.
    template <class F> int list(const char *end, F read_one) {
        if (take(end)) return 0;
        do {
            std::string name;
            if (*end == '}' && (string(name) || expect(":"))) return -1;
            if (read_one(name)) return -1;
        } while (take(","));
        return expect(end);
    }

    int skip() {
        std::string ignored;
        if (take("{") || take("[")) return list(at[-1] == '{' ? "}" : "]", [this](std::string &) { return skip(); });
        if (*at == '"') return string(ignored);
        return at += strcspn(at, ",]}"), 0;
    }

    int member(ecs_meta_cursor_t *cursor, const std::string &name) {
        short depth = cursor->depth;
        int status = !ecs_meta_try_dotmember(cursor, name.c_str()) ? value(cursor)
                     : how.strict ? __refuse("there is no member `%s` here", name.c_str())
                                  : skip();
        cursor->depth = depth;
        return status;
    }

    int value(ecs_meta_cursor_t *cursor) {
        if (take("{") || take("[")) {
            bool is_array = at[-1] == '[';
            if (ecs_meta_push(cursor)) return -1;
            if (is_array != ecs_meta_is_collection(cursor)) return at--, expected(is_array ? "{" : "[");
            int count = 0;
            auto read_one = [&](std::string &name) {
                return !is_array ? member(cursor, name) : __move_cursor(cursor, count++) ? -1 : value(cursor);
            };
            return list(is_array ? "]" : "}", read_one) ? -1 : ecs_meta_pop(cursor);
        }
        if (take("true")) return ecs_meta_set_bool(cursor, true);
        if (take("false")) return ecs_meta_set_bool(cursor, false);
        if (take("null")) return ecs_meta_set_null(cursor);
        std::string text;
        if (*at == '"') return string(text) ? -1 : ecs_meta_set_string(cursor, text.c_str());
        if (!isdigit(at[*at == '-'])) return expected("a value");
        const char *start = at;
        double number = strtod(start, (char **)&at);
        bool is_whole = strspn(start, "-0123456789") == at - start;
        return is_whole && fabs(number) > 1e15 ? ecs_meta_set_int(cursor, atol(start))
                                               : ecs_meta_set_float(cursor, number);
    }

    int value(ecs_entity_t type, void *into) {
        ecs_meta_cursor_t cursor = ecs_meta_cursor(world, type, into);
        cursor.lookup_action = how.lookup_action;
        cursor.lookup_ctx = how.lookup_ctx;
        return cursor.valid ? value(&cursor) : -1;
    }
};

// The entities that an entity's JSON names are made if they do not exist.
ecs_entity_t __find_or_make(ecs_world_t *world, const char *name, void *) {
    if (*name != '#') return __named(world, ecs_lookup(world, name), name);
    ecs_entity_t e = atol(name + 1);
    if (!ecs_exists(world, e)) ecs_make_alive(world, e);
    return ecs_is_alive(world, e) && !ecs_get_name(world, e) ? e : ecs_new(world);
}

struct __entity_reader : __json_reader {
    ecs_entity_t e;
    std::set<ecs_id_t> listed;

    ecs_entity_t find(const std::string &name) const { return how.lookup_action(world, name.c_str(), how.lookup_ctx); }
    void add(ecs_id_t id) { listed.insert(id), ecs_add_id(world, e, id); }

    // Reads the name of a tag, or of a target for the relationship.
    int add_named(ecs_entity_t relationship) {
        std::string name;
        if (string(name)) return -1;
        return add(relationship ? ecs_pair(relationship, find(name)) : find(name)), 0;
    }
    int add_each(ecs_entity_t relationship) {
        return take("[") ? list("]", [&](std::string &) { return add_named(relationship); }) : add_named(relationship);
    }

    int component(const std::string &name) {
        size_t comma = name.find(',');
        ecs_id_t id = find(name[0] == '(' ? name.substr(1, comma - 1) : name);
        if (name[0] == '(') {
            size_t start = name.find_first_not_of(' ', comma + 1);
            id = ecs_pair(id, find(name.substr(start, name.size() - start - 1)));
        }
        if (take("null")) return add(id), 0;
        listed.insert(id);
        const char *start = at;
        ecs_entity_t type = ecs_get_typeid(world, id);
        if (type && !value(type, ecs_ensure_id(world, e, id, __size_of(world, type))))
            return ecs_modified_id(world, e, id), 0;
        at = start;
        return how.strict ? __refuse("the value of %s cannot be read", name.c_str()) : skip();
    }

    int part(const std::string &key) {
        if (key == "parent") return add_named(EcsChildOf);
        if (key == "tags") return add_each(0);
        if (key == "id" || key == "version") return skip();
        if (key == "pairs" || key == "components") {
            auto read_one = [&](std::string &name) { return key == "pairs" ? add_each(find(name)) : component(name); };
            return expect("{") ? -1 : list("}", read_one);
        }
        std::string name;
        if (key != "name") return expected("a parent, name, id, tags, pairs or components");
        if (string(name)) return -1;
        if (name[0] != '#')
            ecs_set_name(world, e, name.c_str()), listed.insert(ecs_pair(FLECS_IDEcsIdentifierID_, EcsName));
        return 0;
    }
};

/// Reads JSON into a described value, whose other members stay as they are. Gives the rest of the text, or null with
/// a warning.
const char *ecs_ptr_from_json(const ecs_world_t *world, ecs_entity_t type, void *value, const char *json,
                              const ecs_from_json_desc_t *desc) {
    __json_reader in = {(ecs_world_t *)world, json};
    if (desc) in.how = *desc;
    return in.value(type, value) ? nullptr : in.at;
}

/// Gives an entity what its JSON lists. If that has `components`, the entity loses everything else.
const char *ecs_entity_from_json(ecs_world_t *world, ecs_entity_t e, const char *json,
                                 const ecs_from_json_desc_t *desc) {
    __entity_reader in = {{world, json}, e};
    if (desc) in.how = *desc;
    if (!in.how.lookup_action) in.how.lookup_action = __find_or_make;
    bool is_whole = false;
    auto read_part = [&](std::string &key) { return is_whole = key == "components", in.part(key); };
    if (in.expect("{") || in.list("}", read_part)) return nullptr;
    for (ecs_id_t id : __all_ids(world, e))
        if (is_whole && !in.listed.count(id)) ecs_remove_id(world, e, id);
    return in.at;
}
