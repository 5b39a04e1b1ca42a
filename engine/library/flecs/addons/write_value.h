// Writing a described value as JSON, or in the notation of flecs's expressions.
#pragma once

enum __notation { __as_json, __as_expression, __as_plain_text };

// flecs keeps ten decimals, and gives a number that ends in more than three zeros an exponent.
std::string __real_text(double x, const char *quote) {
    if (!isfinite(x)) return quote + std::string(x != x ? "NaN" : "Inf") + quote;
    std::string whole = x < 0 ? "-" : "", decimals;
    int exponent = 0;
    for (x = fabs(x) + 5e-11; x >= 0x1p63; x /= 1e9) exponent += 9;
    whole += std::to_string((long)x);
    for (int i = 0; i < 10; i++) decimals += '0' + int(x = (x - (long)x) * 10);
    decimals.erase(decimals.find_last_not_of('0') + 1);
    size_t digits = decimals.empty() ? whole.find_last_not_of('0') + 1 : whole.size() - 1;
    if (!exponent && decimals.size()) return whole + '.' + decimals;
    if (!exponent && whole.size() - digits <= 3) return whole;
    exponent += whole.size() - 1;
    whole.resize(digits);
    if (digits > 1) whole.insert(1, ".");
    return quote + whole + 'e' + std::to_string(exponent) + quote;
}

// flecs lists a bitmask's constants in the order of the hash table that it keeps them in, where the newest entry
// comes first in its bucket, and growing turns each bucket round.
std::vector<ecs_enum_constant_t> __in_hash_order(const std::vector<ecs_enum_constant_t> &constants) {
    std::vector<ecs_enum_constant_t> order;
    int bits = 1;
    for (const ecs_enum_constant_t &constant : constants) {
        if ((order.size() + 1) * 12 / 10 > 1 << bits) bits++, std::reverse(order.begin(), order.end());
        order.insert(order.begin(), constant);
        auto bucket = [=](const ecs_enum_constant_t &c) { return c.value * 0x9E3779B97F4A7C15 >> (64 - bits); };
        std::stable_sort(order.begin(), order.end(), [=](auto &a, auto &b) { return bucket(a) < bucket(b); });
    }
    return order;
}

// Each function that gives an int gives 0, or -1 with a warning.
struct __writer {
    const ecs_world_t *world;
    __notation notation;
    std::string text;

    // For the C functions, which give null on failure.
    char *result(int status) const { return status ? nullptr : strdup(text.c_str()); }
    const char *quote() const { return notation == __as_json ? "\"" : ""; }
    void word(const std::string &name) { text += quote() + name + quote(); }

    // Starts the next member or element.
    void separate() {
        if (text.size() && !strchr("{[: ", text.back())) text += ", ";
    }
    void key(const std::string &name) {
        separate();
        word(name);
        text += notation == __as_json ? ":" : ": ";
    }

    void string(const char *s) {
        if (!s || notation == __as_plain_text) return void(text += s ? s : "null");
        for (text += '"'; *s; s++) {
            char escape[8] = {*s};
            const char *special = "\"\\\b\f\n\r\t", *found = strchr(special, *s);
            if (found)
                sprintf(escape, "\\%c", "\"\\bfnrt"[found - special]);
            else if (*s > 0 && *s < ' ' && notation == __as_json)
                sprintf(escape, "\\u%04x", *s);
            text += escape;
        }
        text += '"';
    }

    void id(ecs_id_t id) {
        if (!id || notation != __as_json) return word(id ? __taken(ecs_id_str(world, id)) : "#0");
        text += '[';
        if (id >> 63) word(__path(world, ecs_get_alive(world, id << 4 >> 36))), text += ',';
        word(__path(world, ecs_get_alive(world, unsigned(id))));
        text += ']';
    }

    void primitive(int kind, const void *at) {
        if (kind == EcsString) return string(*(char **)at);
        if (kind == EcsF32 || kind == EcsF64)
            return void(text += __real_text(kind == EcsF32 ? *(float *)at : *(double *)at, quote()));
        long value = __load_integer(kind, at);
        char letter[] = {char(value), 0};
        std::string digits = __is_signed_kind(kind) ? std::to_string(value) : std::to_string((size_t)value);
        if (kind == EcsEntity)
            word(__path(world, value));
        else if (kind == EcsId)
            id(value);
        else if (kind == EcsChar && value)
            string(letter);
        else if ((kind == EcsI64 && value >> 31 > 0) || (kind == EcsU64 && value >> 31))
            word(digits); // JavaScript might round it
        else
            text += kind != EcsBool ? digits : value ? "true" : "false";
    }

    int constant(ecs_entity_t type, bool is_bitmask, long value) {
        if (is_bitmask && !value) return text += '0', 0;
        std::string names;
        for (auto &each : is_bitmask ? __in_hash_order(__constants(world, type)) : __constants(world, type)) {
            if (is_bitmask ? each.value & ~value : each.value != value) continue;
            names += (names.empty() ? "" : "|") + std::string(each.name);
            value -= each.value;
            if (!is_bitmask) break;
        }
        word(names);
        return value || names.empty() ? __refuse("%s has no constant for %ld", __path(world, type).c_str(), value) : 0;
    }

    int elements(ecs_entity_t type, const void *first, int count) {
        text += '[';
        for (int i = 0; i < count; i++)
            if (value(type, (char *)first + i * __size_of(world, type))) return -1;
        return text += ']', 0;
    }

    int members(ecs_entity_t type, const char *at) {
        text += '{';
        for (ecs_member_t &member : __members(world, type)) {
            key(member.name);
            if (member.count ? elements(member.type, at + member.offset, member.count)
                             : value(member.type, at + member.offset))
                return -1;
        }
        return text += '}', 0;
    }

    int opaque(const EcsOpaque &type, const void *at) {
        if (!type.serialize) return __refuse("an opaque type has no `serialize` function");
        ecs_serializer_t to = {
            [](const ecs_serializer_t *to, ecs_entity_t type, const void *at) {
                return ((__writer *)to->ctx)->value(type, at);
            },
            [](const ecs_serializer_t *to, const char *name) { return ((__writer *)to->ctx)->key(name), 0; }, world,
            this};
        const char *brackets = __element_type(world, type.as_type)      ? "[]"
                               : __meta<EcsStruct>(world, type.as_type) ? "{}"
                                                                        : nullptr;
        if (brackets) text += brackets[0];
        if (type.serialize(&to, at)) return -1;
        if (brackets) text += brackets[1];
        return 0;
    }

    int value(ecs_entity_t type, const void *at) {
        separate();
        int kind = __type_kind(world, type), stored = __primitive_kind(world, type);
        ecs_entity_t element = __element_type(world, type);
        switch (kind) {
        case EcsPrimitiveType: return primitive(stored, at), 0;
        case EcsBitmaskType:
        case EcsEnumType: return constant(type, kind == EcsBitmaskType, __load_integer(stored, at));
        case EcsStructType: return members(type, (char *)at);
        case EcsArrayType: return elements(element, at, __meta<EcsArray>(world, type)->count);
        case EcsVectorType: return elements(element, ((ecs_vec_t *)at)->array, ((ecs_vec_t *)at)->count);
        case EcsOpaqueType: return opaque(EcsOpaque(*__meta<EcsOpaque>(world, type)), at);
        }
        return __refuse_undescribed(world, type);
    }
};

char *__written(const ecs_world_t *world, __notation notation, ecs_entity_t type, const void *values, int count = 0) {
    __writer out = {world, notation};
    return out.result(count ? out.elements(type, values, count) : out.value(type, values));
}

/// A described value, or an array of them, as JSON. Null, with a warning, on failure. Free it with `ecs_os_free`.
char *ecs_ptr_to_json(const ecs_world_t *world, ecs_entity_t type, const void *value) {
    return __written(world, __as_json, type, value);
}
char *ecs_array_to_json(const ecs_world_t *world, ecs_entity_t type, const void *values, int count) {
    return __written(world, __as_json, type, values, count);
}

/// A described value as an expression, such as `{x: 10, y: 20}`; or the same with no quotes round a string.
char *ecs_ptr_to_expr(const ecs_world_t *world, ecs_entity_t type, const void *value) {
    return __written(world, __as_expression, type, value);
}
char *ecs_ptr_to_str(const ecs_world_t *world, ecs_entity_t type, const void *value) {
    return __written(world, __as_plain_text, type, value);
}
