// The cursor, which reads and writes a described value by the names of its members. Each call gives 0, or -1 with a
// warning.
#pragma once

// A value, or with a count an array of them that is a member of a struct.
struct __place {
    ecs_entity_t type;
    char *at;
    int count;
    const ecs_member_t *member;
};

// A struct or a collection that the cursor has entered.
struct __level {
    __place whole;
    ecs_entity_t shape;   // its type, or the one that an opaque type stands for
    ecs_entity_t element; // 0 for a struct
    int index;
    int length; // that a vector will have when the cursor leaves; -1 if it stays as it is
};

/// A position in a described value.
struct ecs_meta_cursor_t {
    const ecs_world_t *world;
    __place __root;
    __level __levels[32];
    short depth;
    bool valid;
    ecs_entity_t (*lookup_action)(ecs_world_t *, const char *, void *);
    void *lookup_ctx;
};

/// Starts a cursor at a whole value.
ecs_meta_cursor_t ecs_meta_cursor(const ecs_world_t *world, ecs_entity_t type, void *value) {
    ecs_meta_cursor_t cursor = {world, {type, (char *)value}};
    cursor.valid = __type_kind(world, type) >= 0 || !__refuse_undescribed(world, type);
    return cursor;
}
int __refuse_undescribed(const ecs_world_t *world, ecs_entity_t type) {
    return __refuse("%s has not been described", __path(world, type).c_str());
}

// Where the cursor is. A vector grows to hold that element. `at` is null if there is no such place.
__place __current(const ecs_meta_cursor_t *cursor) {
    if (!cursor->depth) return cursor->valid ? cursor->__root : __place();
    const ecs_world_t *world = cursor->world;
    __level &level = (__level &)cursor->__levels[cursor->depth - 1];
    __place whole = level.whole;
    auto opaque = whole.count ? nullptr : __meta<EcsOpaque>(world, whole.type);
    if (!level.element) {
        const ecs_member_t *member = ecs_struct_get_nth_member(world, level.shape, level.index);
        if (!member || (opaque && !opaque->ensure_member)) return {};
        void *at = opaque ? opaque->ensure_member(whole.at, member->name) : whole.at + member->offset;
        return {member->type, (char *)at, member->count, member};
    }
    if (level.length >= 0) level.length = level.index + 1;
    if (opaque)
        return {level.element,
                opaque->ensure_element ? (char *)opaque->ensure_element(whole.at, level.index) : nullptr};
    int size = __size_of(world, level.element);
    if (whole.count || __meta<EcsArray>(world, level.shape)) return {level.element, whole.at + level.index * size};
    auto vector = (ecs_vec_t *)whole.at;
    while (vector->count <= level.index) memset(ecs_vec_append(nullptr, vector, size), 0, size);
    return {level.element, (char *)vector->array + level.index * size};
}

/// Enters a struct or a collection, at its first member or element; and leaves it.
int ecs_meta_push(ecs_meta_cursor_t *cursor) {
    __place place = __current(cursor);
    if (!place.at) return -1;
    auto opaque = __meta<EcsOpaque>(cursor->world, place.type);
    ecs_entity_t shape = opaque ? opaque->as_type : place.type;
    ecs_entity_t element = place.count ? place.type : __element_type(cursor->world, shape);
    if (!element && __type_kind(cursor->world, shape) != EcsStructType)
        return __refuse("%s has neither members nor elements", __path(cursor->world, shape).c_str());
    cursor->__levels[cursor->depth++] = {place, shape, element};
    return 0;
}
int ecs_meta_pop(ecs_meta_cursor_t *cursor) {
    if (!cursor->depth) return __refuse("the cursor has nothing to leave");
    __level &level = cursor->__levels[--cursor->depth];
    if (level.whole.count || level.length < 0 || !__meta<EcsVector>(cursor->world, level.shape)) return 0;
    auto opaque = __meta<EcsOpaque>(cursor->world, level.whole.type);
    if (!opaque)
        ((ecs_vec_t *)level.whole.at)->count = level.length;
    else if (!level.length && opaque->clear)
        opaque->clear(level.whole.at);
    else if (opaque->resize)
        opaque->resize(level.whole.at, level.length);
    return 0;
}

int __move_cursor(ecs_meta_cursor_t *cursor, int index) {
    if (!cursor->depth) return __refuse("the cursor has not entered the value: call push first");
    __level &level = cursor->__levels[cursor->depth - 1];
    auto array = __meta<EcsArray>(cursor->world, level.shape);
    size_t end = level.whole.count ? level.whole.count
                 : array           ? array->count
                 : level.element   ? -1
                                   : __members(cursor->world, level.shape).size() + 1;
    if (index >= end) return __refuse("there is no element %d", index);
    level.index = index;
    return 0;
}

/// Goes to the next member or element, to an element, or to a member. A dotted name enters each member but the last.
int ecs_meta_next(ecs_meta_cursor_t *cursor) {
    return __move_cursor(cursor, cursor->depth ? cursor->__levels[cursor->depth - 1].index + 1 : 0);
}
int ecs_meta_elem(ecs_meta_cursor_t *cursor, int index) {
    if (!ecs_meta_is_collection(cursor)) return __refuse("the cursor is not in a collection");
    cursor->__levels[cursor->depth - 1].length = -1;
    return __move_cursor(cursor, index);
}
int ecs_meta_try_member(ecs_meta_cursor_t *cursor, const char *name) {
    if (!cursor->depth || ecs_meta_is_collection(cursor)) return -1;
    ecs_entity_t shape = cursor->__levels[cursor->depth - 1].shape;
    ecs_member_t *member = ecs_struct_get_member(cursor->world, shape, name);
    return member ? __move_cursor(cursor, member - __members(cursor->world, shape).data()) : -1;
}
int ecs_meta_try_dotmember(ecs_meta_cursor_t *cursor, const char *name) {
    for (const char *dot; (dot = strchr(name, '.')); name = dot + 1)
        if (ecs_meta_try_member(cursor, std::string(name, dot).c_str()) || ecs_meta_push(cursor)) return -1;
    return ecs_meta_try_member(cursor, name);
}
int ecs_meta_member(ecs_meta_cursor_t *cursor, const char *name) {
    return ecs_meta_try_member(cursor, name) ? __refuse("there is no member `%s` here", name) : 0;
}
int ecs_meta_dotmember(ecs_meta_cursor_t *cursor, const char *name) {
    return ecs_meta_try_dotmember(cursor, name) ? __refuse("there is no member `%s` here", name) : 0;
}

/// What the cursor is at, and whether it is inside a collection.
void *ecs_meta_get_ptr(ecs_meta_cursor_t *cursor) { return __current(cursor).at; }
ecs_entity_t ecs_meta_get_type(const ecs_meta_cursor_t *cursor) { return __current(cursor).type; }
ecs_entity_t ecs_meta_get_unit(const ecs_meta_cursor_t *cursor) {
    auto member = __current(cursor).member;
    return member ? member->unit : 0;
}
const char *ecs_meta_get_member(const ecs_meta_cursor_t *cursor) {
    auto member = __current(cursor).member;
    return member ? member->name : nullptr;
}
bool ecs_meta_is_collection(const ecs_meta_cursor_t *cursor) {
    return cursor->depth && cursor->__levels[cursor->depth - 1].element;
}

// A value on its way in. Its `kind` is the widest of its sort, such as EcsI64, or 0 for null.
struct __scalar {
    int kind;
    long integer;
    double real;
    const char *text;
};
template <class T> __scalar __number(int kind, T value) { return {kind, (long)value, (double)value}; }

// Reads text as a value of the type. Its kind stays EcsString if that fails.
__scalar __parse_scalar(const ecs_meta_cursor_t *cursor, ecs_entity_t type, int kind, const char *text) {
    const ecs_world_t *world = cursor->world;
    __scalar unread = {EcsString, 0, 0, text};
    if (__underlying(world, type) != type) {
        long value = 0;
        std::string names = text, name;
        for (std::istringstream list(names); std::getline(list >> std::ws, name, '|');) {
            if (name == "0") continue;
            ecs_entity_t constant = ecs_lookup_child(world, type, name.substr(0, name.find(' ')).c_str());
            void *bits = __peek(world, constant, ecs_pair(EcsConstant, __underlying(world, type)));
            if (!bits) return unread;
            value |= __load_integer(kind, bits);
        }
        return __number(EcsI64, value);
    }
    if (kind == EcsEntity || kind == EcsId) {
        if (!strcmp(text, "#0") || !strcmp(text, "0")) return {kind};
        ecs_id_t id = kind == EcsId           ? ecs_id_from_str(world, text)
                      : cursor->lookup_action ? cursor->lookup_action((ecs_world_t *)world, text, cursor->lookup_ctx)
                                              : ecs_lookup(world, text);
        return id ? __number(kind, id) : unread;
    }
    if (kind == EcsBool && !isdigit(*text))
        return !strcmp(text, "true") || !strcmp(text, "false") ? __number(kind, *text == 't') : unread;
    if (kind == EcsChar) return __number(kind, *text);
    if (kind == EcsF32 || kind == EcsF64) return __number(EcsF64, atof(text));
    return __is_signed_kind(kind) ? __number(EcsI64, atol(text)) : __number(EcsU64, strtoul(text, nullptr, 10));
}

// The function for the value's own kind is preferred, and then any that can hold it.
bool __assign_opaque(const ecs_meta_cursor_t *cursor, const EcsOpaque &type, void *at, __scalar value) {
    auto world = (ecs_world_t *)cursor->world;
    if (!value.kind) return type.assign_null && (type.assign_null(at), true);
    if (value.kind == EcsString) {
        if (type.assign_string) return type.assign_string(at, value.text), true;
        value = __parse_scalar(cursor, type.as_type, __primitive_kind(world, type.as_type), value.text);
        if (value.kind == EcsString) return false;
    }
    if (value.kind == EcsBool && type.assign_bool) return type.assign_bool(at, value.integer), true;
    if (value.kind == EcsChar && type.assign_char) return type.assign_char(at, value.integer), true;
    if (value.kind == EcsF64 && type.assign_float) return type.assign_float(at, value.real), true;
    if (value.kind == EcsU64 && type.assign_uint) return type.assign_uint(at, value.integer), true;
    if (value.kind == EcsId && type.assign_id) return type.assign_id(at, world, value.integer), true;
    if (type.assign_int) return type.assign_int(at, value.integer), true;
    if (type.assign_uint && value.real >= 0) return type.assign_uint(at, value.integer), true;
    if (type.assign_float) return type.assign_float(at, value.real), true;
    return type.assign_entity && (type.assign_entity(at, world, value.integer), true);
}

bool __assign_primitive(const ecs_meta_cursor_t *cursor, __place place, int kind, __scalar value) {
    if (kind == EcsString) {
        std::string text = value.kind == EcsString   ? value.text
                           : value.kind == EcsBool   ? value.integer ? "true" : "false"
                           : value.kind == EcsChar   ? std::string(1, value.integer)
                           : value.kind == EcsF64    ? std::to_string(value.real)
                           : value.kind == EcsEntity ? __path(cursor->world, value.integer)
                                                     : std::to_string(value.integer);
        return ecs_os_strset((char **)place.at, value.kind ? text.c_str() : nullptr), true;
    }
    if (value.kind == EcsString) value = __parse_scalar(cursor, place.type, kind, value.text);
    if (value.kind == EcsString || !value.kind) return false;
    if (kind == EcsF32) return *(float *)place.at = value.real, true;
    if (kind == EcsF64) return *(double *)place.at = value.real, true;
    if (kind == EcsBool) return *(bool *)place.at = value.real, true;
    if (__load_integer(kind, &value.integer) != value.integer || (value.real < 0 && !__is_signed_kind(kind)))
        return false;
    return memcpy(place.at, &value.integer, __primitive_size(kind));
}

int __assign(const ecs_meta_cursor_t *cursor, __scalar value) {
    __place place = __current(cursor);
    if (!place.at || place.count) return __refuse("the cursor is not at a single value");
    int kind = __primitive_kind(cursor->world, place.type);
    auto opaque = __meta<EcsOpaque>(cursor->world, place.type);
    if (kind ? __assign_primitive(cursor, place, kind, value)
             : opaque && __assign_opaque(cursor, *opaque, place.at, value))
        return 0;
    return __refuse("this value does not fit the type %s", __path(cursor->world, place.type).c_str());
}

/// Stores a value, converted to the type that the cursor is at.
int ecs_meta_set_bool(ecs_meta_cursor_t *cursor, bool value) { return __assign(cursor, __number(EcsBool, value)); }
int ecs_meta_set_char(ecs_meta_cursor_t *cursor, char value) { return __assign(cursor, __number(EcsChar, value)); }
int ecs_meta_set_int(ecs_meta_cursor_t *cursor, long value) { return __assign(cursor, __number(EcsI64, value)); }
int ecs_meta_set_uint(ecs_meta_cursor_t *cursor, size_t value) { return __assign(cursor, __number(EcsU64, value)); }
int ecs_meta_set_float(ecs_meta_cursor_t *cursor, double value) { return __assign(cursor, __number(EcsF64, value)); }
int ecs_meta_set_entity(ecs_meta_cursor_t *cursor, ecs_entity_t e) { return __assign(cursor, __number(EcsEntity, e)); }
int ecs_meta_set_id(ecs_meta_cursor_t *cursor, ecs_id_t id) { return __assign(cursor, __number(EcsId, id)); }
int ecs_meta_set_null(ecs_meta_cursor_t *cursor) { return __assign(cursor, {}); }
int ecs_meta_set_string(ecs_meta_cursor_t *cursor, const char *text) {
    return __assign(cursor, {text ? EcsString : 0, 0, 0, text});
}

__scalar __load(const ecs_meta_cursor_t *cursor) {
    __place place = __current(cursor);
    int kind = __primitive_kind(cursor->world, place.type);
    flecs::__require(kind, __meta<EcsOpaque>(cursor->world, place.type) ? "unsupported" : "invalid-argument",
                     "the cursor is not at a primitive value, an enum or a bitmask", nullptr);
    if (kind == EcsF32) return __number(kind, *(float *)place.at);
    if (kind == EcsF64) return __number(kind, *(double *)place.at);
    if (kind != EcsString) return __number(kind, __load_integer(kind, place.at));
    const char *text = *(char **)place.at;
    return {kind, text ? atol(text) : 0, text ? atof(text) : 0, text};
}

/// The value that the cursor is at, converted.
bool ecs_meta_get_bool(const ecs_meta_cursor_t *cursor) { return __load(cursor).real || __load(cursor).text; }
char ecs_meta_get_char(const ecs_meta_cursor_t *cursor) { return __load(cursor).integer; }
long ecs_meta_get_int(const ecs_meta_cursor_t *cursor) { return __load(cursor).integer; }
size_t ecs_meta_get_uint(const ecs_meta_cursor_t *cursor) { return __load(cursor).integer; }
double ecs_meta_get_float(const ecs_meta_cursor_t *cursor) { return __load(cursor).real; }
const char *ecs_meta_get_string(const ecs_meta_cursor_t *cursor) { return __load(cursor).text; }
ecs_entity_t ecs_meta_get_entity(const ecs_meta_cursor_t *cursor) { return __load(cursor).integer; }
ecs_id_t ecs_meta_get_id(const ecs_meta_cursor_t *cursor) { return __load(cursor).integer; }
