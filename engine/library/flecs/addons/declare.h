// ECS_STRUCT and its relatives, which declare a type and keep its text to describe it from.
#pragma once

#ifdef __cplusplus
/// Declares a type that is described when it is registered. In C, register it with `ECS_META_COMPONENT`.
#define ECS_STRUCT(name, ...) __ECS_META(struct, name, EcsStructType, #__VA_ARGS__, __VA_ARGS__)
#define ECS_ENUM(name, ...) __ECS_META(enum, name, EcsEnumType, #__VA_ARGS__, __VA_ARGS__)
#define ECS_BITMASK(name, ...) __ECS_META(enum, name, EcsBitmaskType, #__VA_ARGS__, __VA_ARGS__)
#define __ECS_META(keyword, name, kind, text, ...)                                                                     \
    keyword name __VA_ARGS__;                                                                                          \
    inline const bool FLECS__##name##_is_described = __describe_later<name>(kind, text)
#else
#define ECS_STRUCT(name, ...) __ECS_META(struct, name, EcsStructType, #__VA_ARGS__, __VA_ARGS__)
#define ECS_ENUM(name, ...) __ECS_META(enum, name, EcsEnumType, #__VA_ARGS__, __VA_ARGS__)
#define ECS_BITMASK(name, ...) __ECS_META(enum, name, EcsBitmaskType, #__VA_ARGS__, __VA_ARGS__)
#define __ECS_META(keyword, name, kind, text, ...)                                                                     \
    __ECS_LINKAGE(ECS_META_IMPL) ecs_entity_t FLECS_ID##name##ID_;                                                     \
    static const char *const FLECS__##name##_desc = text;                                                              \
    enum { FLECS__##name##_kind = kind };                                                                              \
    typedef keyword name __VA_ARGS__ name
#endif

// A program sets ECS_META_IMPL to say which of its files defines `ecs_id(T)`.
#define __ECS_LINKAGE(mode) __ECS_LINKAGE_OF(mode)
#define __ECS_LINKAGE_OF(mode) __ECS_LINKAGE_##mode
#define __ECS_LINKAGE_ECS_META_IMPL
#define __ECS_LINKAGE_IMPL
#define __ECS_LINKAGE_DECLARE
#define __ECS_LINKAGE_EXTERN extern

/// In `ECS_STRUCT`: the members after it are not described.
#define ECS_PRIVATE

/// Registers a type that one of those macros has declared, and describes it.
#define ECS_META_COMPONENT(world, name)                                                                                \
    ecs_meta_from_desc(world, ECS_COMPONENT_DEFINE(world, name), (ecs_type_kind_t)FLECS__##name##_kind,                \
                       FLECS__##name##_desc)

template <class T> bool __describe_later(ecs_type_kind_t given_kind, const char *given_text) {
    static ecs_type_kind_t kind = given_kind;
    static const char *text = given_text;
    __when_registered<T>([](ecs_world_t *world, ecs_entity_t type) { ecs_meta_from_desc(world, type, kind, text); },
                         kind == EcsBitmaskType);
    return true;
}
template <class T>
[[native(when_registered)]] void __when_registered(void (*)(ecs_world_t *, ecs_entity_t), bool is_bitmask);

// Cuts a declaration's text into names, numbers and single marks.
struct __words {
    const char *at;

    std::string next() {
        while (isspace(*at)) at++;
        const char *start = at;
        while (isalnum(*at) || *at == '_' || *at == ':' || *at == '-') at++;
        if (at == start && *at) at++;
        return std::string(start, at);
    }
    bool take(const char *word) {
        const char *start = at;
        return next() == word || (at = start, false);
    }
};

// flecs knows the types of fixed width, but not `int` or `unsigned`.
ecs_entity_t __read_type(ecs_world_t *world, __words &words) {
    // In the order of their ids.
    static const char *const primitives[] = {
        "bool",     "char",  "flecs::byte", "uint8_t",       "uint16_t",     "uint32_t",
        "uint64_t", "",      "int8_t",      "int16_t",       "int32_t",      "int64_t",
        "",         "float", "double",      "flecs::string", "ecs_entity_t", "ecs_id_t"};
    words.take("const");
    std::string name = words.next();
    ecs_entity_t type = ecs_lookup_symbol(world, name.c_str(), true, true);
    if (name == "ecs_vec" || name == "ecs_vector" || name == "ecs_array") {
        words.next();
        ecs_array_desc_t desc = {0, __read_type(world, words)};
        if (words.take(",")) desc.count = atoi(words.next().c_str());
        words.next();
        return desc.count ? ecs_array_init(world, &desc) : ecs_vector_init(world, (ecs_vector_desc_t *)&desc);
    }
    for (int i = 0; i < 18; i++)
        if (name == primitives[i]) type = FLECS_IDecs_bool_tID_ + i;
    if (words.take("*")) return name == "char" ? FLECS_IDecs_string_tID_ : FLECS_IDecs_uptr_tID_;
    if (!type)
        __refuse("flecs does not know the type `%s`: use int32_t and the like, or describe it first", name.c_str());
    return type;
}

int __read_members(ecs_world_t *world, ecs_entity_t type, __words &words) {
    while (!words.take("}") && !words.take("ECS_PRIVATE")) {
        ecs_member_t member = {.type = __read_type(world, words)};
        if (!member.type) return -1;
        std::string name = words.next();
        member.name = name.c_str();
        if (words.take("[")) member.count = strtol(words.next().c_str(), nullptr, 0), words.take("]");
        if (!words.take(";")) return __refuse("flecs expects a `;` after the member `%s`", member.name);
        if (ecs_struct_add_member(world, type, &member)) return -1;
    }
    return 0;
}

// A constant loses the world's name prefix, and then the type's name.
int __read_constants(ecs_world_t *world, ecs_entity_t type, bool is_enum, __words &words) {
    for (long value = 0; !words.take("}"); value++) {
        std::string name = words.next();
        for (const char *prefix : {(const char *)__context(world, 2), ecs_get_name(world, type)})
            if (prefix && name.starts_with(prefix)) name.erase(0, strlen(prefix));
        if (words.take("="))
            value = strtol(words.next().c_str(), nullptr, 0);
        else if (!is_enum)
            return __refuse("the constant `%s` of a bitmask needs a value", name.c_str());
        __add_constant(world, type, is_enum ? FLECS_IDecs_i32_tID_ : 0, name.c_str(), &value);
        if (!words.take(","))
            return words.take("}") ? 0 : __refuse("flecs expects a plain number for the constant `%s`", name.c_str());
    }
    return 0;
}

/// Describes a type from the text of its declaration, braces included. Gives 0, or -1 with a warning.
int ecs_meta_from_desc(ecs_world_t *world, ecs_entity_t type, ecs_type_kind_t kind, const char *text) {
    __describing it(world, type);
    __words words = {text};
    words.take("{");
    if (kind == EcsStructType) return __read_members(it.world, type, words);
    return __read_constants(it.world, type, kind == EcsEnumType, words);
}
